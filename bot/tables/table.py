"""One mission, loaded for the length of one interaction."""

from datetime import datetime
from functools import cached_property
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

import engine
from bot.narration.service_record import at_level
from bot.store.campaigns import CampaignRow
from bot.store.records import Changes, Guest, Mission, Post, PostKind, Seat, Status
from bot.tables.packs import FrozenPack
from bot.tables.state import Denied, Lobby, Pace, TableState
from bot.tables.thinking import Answers
from engine.cards.pack import Pack
from engine.queries import levels
from engine.state.actions import Held, Payment
from engine.state.board import Board
from engine.state.game import Game
from engine.state.progress import Progress
from engine.state.save import VIEWS
from engine.state.view import View

M = TypeVar("M", bound=BaseModel)


class LoadedGame(NamedTuple):
    snapshot: str
    game: Game
    view: View


class Table:
    """Its parts are read only when asked for, so a damaged mission can still be abandoned."""

    def __init__(self, mission: Mission, frozen_pack: FrozenPack, now: datetime) -> None:
        self.mission = mission
        self.frozen_pack = frozen_pack
        self.now = now
        self.changes = Changes()
        self.changed = False
        self.answers = Answers()
        self.news: list[str] = []  # of this edit, for teammates who are looking elsewhere
        self.shown: LoadedGame | None = None  # by this edit, if the game moved on
        self._view: View | None = None

    @property
    def pack(self) -> Pack:
        return self.frozen_pack.pack

    @cached_property
    def lobby(self) -> Lobby:
        return _read(Lobby, self.mission.lobby)

    @cached_property
    def state(self) -> TableState:
        return _read(TableState, self.mission.state)

    @cached_property
    def game(self) -> Game:
        if self.mission.snapshot is None:
            self.require(Status.PLAYING)
        return engine.load(self.mission.snapshot or "", self.pack)

    @property
    def campaign(self) -> CampaignRow:
        if self.mission.campaign is None:
            raise Denied("That mission is not part of a campaign.")
        return self.mission.campaign

    @cached_property
    def progress(self) -> Progress:
        """As its campaign stands now, which may be some missions on."""
        return _read(Progress, self.campaign.progress)

    @property
    def board(self) -> Board:
        return self.game.board

    @property
    def view(self) -> View:
        self._view = self._view or engine.view(self.game)
        return self._view

    @property
    def title(self) -> str:
        lobby, mark = self.lobby, " (practice)" * self.is_practice
        if lobby.campaign:
            return self.pack.chapters[lobby.campaign.chapter].name
        if lobby.scenario:
            return at_level(self.pack.scenarios[lobby.scenario].name, self.level) + mark
        name = self.pack.missions[lobby.orders.mission].name
        return "Weekly challenge: " * bool(lobby.challenge) + name + mark

    @property
    def is_practice(self) -> bool:
        """A retry, or a game of a challenge that is not its players' first attempt."""
        entry = self.mission.challenge
        return bool(self.lobby.practice or (entry and entry.practice))

    @property
    def level(self) -> int | None:
        """None unless it is a ready mission, with no Twist added but its level's hardships."""
        if not (scenario := self.lobby.scenario):
            return None
        return levels.level_of(self.pack, self.pack.scenarios[scenario], self.lobby.orders)

    @property
    def first_turn(self) -> int:
        return self.lobby.practice.turn if self.lobby.practice else 1

    @property
    def status(self) -> Status:
        return self.mission.status

    @property
    def seats(self) -> list[Seat]:
        return self.mission.seats

    @property
    def guests(self) -> list[Guest]:
        return self.mission.guests

    @property
    def people(self) -> list[Seat | Guest]:
        return [*self.seats, *self.guests]

    @property
    def post(self) -> Post:
        return self.mission.post

    @property
    def by_post(self) -> bool:
        return self.lobby.pace is Pace.POST

    @property
    def reporting(self) -> bool:
        """The newest post is a Hostile Turn report: the next Soldier Turn has not been opened."""
        return self.post.kind is PostKind.HOSTILE_TURN

    def require(self, *allowed: Status) -> None:
        if self.status in allowed:
            return
        if self.status is Status.LOBBY:
            raise Denied("The mission has not started. Press Start, or use `/mission start`.")
        if self.status is Status.PLAYING:
            raise Denied("The mission has already started.")
        if self.mission.campaign and self.campaign.live:
            raise Denied("That mission is over. `/campaign status` shows what comes next.")
        raise Denied("That mission is over. Begin another with `/mission new`.")

    def find_seat(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def seat_of(self, user_id: int) -> Seat:
        if seat := self.find_seat(user_id):
            return seat
        raise Denied("You are watching this mission. Use `/mission join` to take a Soldier.")

    @property
    def host(self) -> Seat:
        return next(seat for seat in self.seats if seat.number == self.state.host)

    def owner(self, soldier: int) -> Seat:
        return next(seat for seat in self.seats if soldier in seat.soldiers)

    def name_of(self, soldier: int) -> str:
        """It needs no game, so it serves a briefing too."""
        card = self.pack.soldiers[self.lobby.soldier_ids[soldier - 1]]
        callsigns = {each.soldier: each.callsign for each in self.lobby.veterans}
        return callsigns.get(card.id) or card.name

    def living(self, seat: Seat) -> list[int]:
        if self.mission.snapshot is None:
            return seat.soldiers
        return [number for number in seat.soldiers if not self.board.soldiers[number - 1].down]

    def in_charge(self, seat: Seat) -> bool:
        """Whether a player is running a living Soldier from this seat."""
        return seat.number not in self.state.autopilot and bool(self.living(seat))

    def on_autopilot(self, seat: Seat) -> bool:
        """The autopilot never plays on alone. With no player left in the fight, it hands back."""
        return seat.number in self.state.autopilot and any(map(self.in_charge, self.seats))

    def payment(self, seat: Seat, discards: tuple[Held, ...] | None = None) -> Payment:
        """A seat pays from its own Soldiers first, and never from a seat that does not share."""
        private = [other for other in self.seats if other is not seat and not other.shares]
        withheld = tuple(soldier for other in private for soldier in other.soldiers)
        return Payment(discards, tuple(seat.soldiers), withheld)

    def touch(self) -> None:
        """Something changed: store it, and bring the newest post up to date."""
        self.changed = True
        if self.post.number not in self.changes.posts:
            self.post.revision += 1
            self.changes.posts[self.post.number] = self.post

    def mark_assisted(self) -> None:
        if not self.state.assisted:
            self.state.assisted = self.changed = True

    def begin_post(self, kind: PostKind, turn: int = 0) -> None:
        """The post before it stays as the record of its turn, without its controls."""
        self.touch()
        self.post.calling = []
        self.mission.post = Post(self.post.number + 1, kind, turn)
        self.changes.posts[self.post.number] = self.post

    def show_game(self) -> None:
        """The game has moved on: save it, and put it on the newest post's board."""
        self.touch()
        self._view = None
        self.mission.snapshot = engine.save(self.game)
        self.post.view = VIEWS.dump(self.view, self.pack)
        self.shown = LoadedGame(self.mission.snapshot, self.game, self.view)
        if self.board.outcome:
            self.mission.status = Status.FINISHED

    def share(self, position: LoadedGame) -> None:
        self.game, self._view = position.game, position.view

    def debrief_if_finished(self) -> None:
        """Comes last in an edit, so that the final turn's post has all of its story."""
        debriefed = self.post.kind in (PostKind.DEBRIEF, PostKind.AFTERMATH, PostKind.GIVEN_UP)
        if self.status is Status.FINISHED and not debriefed:
            self.begin_post(PostKind.DEBRIEF)

    def write_back(self) -> None:
        """Put the parts that were read back into the mission's row."""
        if "lobby" in vars(self):
            self.mission.lobby = self.lobby.model_dump_json()
        if "state" in vars(self):
            self.mission.state = self.state.model_dump_json()


def _read(model: type[M], stored: str) -> M:
    try:
        return model.model_validate_json(stored)
    except ValidationError as error:
        raise engine.SaveError(f"The mission's {model.__name__} cannot be read.") from error
