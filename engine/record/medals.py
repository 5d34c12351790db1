"""Medals for things worth trying. Their ids are stored, so none may change its meaning."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from engine.cards.effects import AttackType
from engine.cards.pack import Pack
from engine.cards.scenarios import Difficulty, Setup
from engine.record.score import peak_noise, time_spare
from engine.rules.attack_profile import UNARMED
from engine.squad.equipped import EquippedSquad
from engine.state.board import Board
from engine.state.events import Event, add_ons, hostiles, mission, soldiers
from engine.state.events.hostiles import Departure
from engine.state.progress import Progress

E = TypeVar("E")


@dataclass(frozen=True, slots=True)
class Played:
    """A finished mission, as a medal is judged."""

    pack: Pack
    setup: Setup
    board: Board
    events: Sequence[Event]
    difficulty: Difficulty | None
    level: int
    kills: int
    campaign: Progress | None  # as it ended, if this was its last mission

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def kill_shots(self) -> list[soldiers.Fired]:
        return [shot for shot in self.every(soldiers.Fired) if shot.kills and not shot.door]


class Medal(NamedTuple):
    id: str
    name: str
    how: str
    test: Callable[[Played], object]
    needs_win: bool = True


def _hush(played: Played) -> bool:
    board = played.board
    return not board.on_alert and 3 * peak_noise(board, played.events) <= board.numbers.alarm_at


def _loud_way_out(played: Played) -> bool:
    caught = any(not alarm.blast for alarm in played.every(mission.AlarmSounded))
    return caught and played.board.living == played.board.soldiers


def _shoestring(played: Played) -> bool:
    squad = EquippedSquad(played.pack, played.setup.orders, played.setup.squad)
    return 3 * squad.spent <= 2 * squad.briefing.resources


def _close_quarters(played: Played) -> bool:
    weapons = UNARMED, *played.pack.weapons.values()
    by_hand = {card.name for card in weapons if card.attack_type is AttackType.HAND_TO_HAND}
    return sum(shot.kills for shot in played.kill_shots if shot.profile.weapon in by_hand) >= 3


def _nick_of_time(played: Played) -> bool:
    countdowns: dict[str, int | None] = {}
    for event in played.events:
        match event:
            case hostiles.AlertnessChanged():
                countdowns[event.hostile.letter] = event.countdown
            case hostiles.CountdownMoved():
                countdowns[event.hostile.letter] = event.after
            case hostiles.HostileLeft():
                left = countdowns.pop(event.hostile.letter, None)
                if left == 1 and event.departure is Departure.KILLED:
                    return True
            case mission.AlarmSounded():
                break
    return False


def _never_there(played: Played) -> bool:
    return sum(e.departure is Departure.EVADED for e in played.every(hostiles.HostileLeft)) >= 6


MEDALS = (
    Medal("ghost", "Ghost", "Win without the alarm.", lambda p: not p.board.on_alert),
    Medal("hush", "Hush", "Win with Noise never over a third of the way to the alarm.", _hush),
    Medal("clean-hands", "Clean Hands", "Win without a kill.", lambda p: not p.kills),
    Medal(
        "unscathed",
        "Unscathed",
        "Win under fire, with nobody wounded.",
        lambda p: p.every(hostiles.HostileFired) and not p.every(soldiers.Wounded),
    ),
    Medal(
        "loud-way-out",
        "Loud Way Out",
        "Bring everyone home after the Hostiles raise the alarm.",
        _loud_way_out,
    ),
    Medal(
        "last-one-out",
        "Last One Out",
        "Win with one Soldier left of three or more.",
        lambda p: len(p.board.living) == 1 and len(p.board.soldiers) >= 3,
    ),
    Medal(
        "eleventh-hour",
        "Eleventh Hour",
        "Get out on the very last turn.",
        lambda p: not (p.board.defending or time_spare(p.board)),
    ),
    Medal(
        "home-early",
        "Home Early",
        "Get out with a third of the Time to spare.",
        lambda p: time_spare(p.board) >= 1 / 3,
    ),
    Medal("alone", "Alone", "Win with a squad of one.", lambda p: len(p.board.soldiers) == 1),
    Medal("shoestring", "Shoestring", "Win with a third of the Resources unspent.", _shoestring),
    Medal("hard-won", "Hard Won", "Win a hard mission.", lambda p: p.difficulty is Difficulty.HARD),
    Medal("level-five", "Level Five", "Win a mission at level 5.", lambda p: p.level >= 5),
    Medal(
        "close-quarters",
        "Close Quarters",
        "Make three kills hand to hand.",
        _close_quarters,
        needs_win=False,
    ),
    Medal(
        "long-shot",
        "Long Shot",
        "Kill from Range 2 or more.",
        lambda p: any(shot.profile.range >= 2 for shot in p.kill_shots),
        needs_win=False,
    ),
    Medal(
        "three-at-once",
        "Three at Once",
        "Make three kills with one attack.",
        lambda p: any(shot.kills >= 3 for shot in p.kill_shots),
        needs_win=False,
    ),
    Medal(
        "nick-of-time",
        "Nick of Time",
        "Kill a runner whose countdown is at 1.",
        _nick_of_time,
        needs_win=False,
    ),
    Medal("never-there", "Never There", "Evade six Hostiles.", _never_there, needs_win=False),
    Medal(
        "trapper",
        "Trapper",
        "Set off a Distraction.",
        lambda p: any(each.how == "triggered" for each in p.every(soldiers.GearHandled)),
        needs_win=False,
    ),
    Medal(
        "field-medic",
        "Field Medic",
        "Heal a teammate with first aid.",
        lambda p: any(e.healed and e.soldier != e.patient for e in p.every(soldiers.Treated)),
        needs_win=False,
    ),
    Medal(
        "good-dog",
        "Good Dog",
        "Pass three K9 Encounters.",
        lambda p: sum(met.succeeded for met in p.every(add_ons.EncounterMet)) >= 3,
        needs_win=False,
    ),
    Medal("campaigner", "Campaigner", "Win a campaign.", lambda p: p.campaign),
    Medal(
        "clean-sweep",
        "Clean Sweep",
        "Win a campaign, and every mission of it.",
        lambda p: p.campaign and p.campaign.wins == len(p.campaign.played),
    ),
    Medal(
        "second-wind",
        "Second Wind",
        "Win a campaign after losing one of its missions.",
        lambda p: p.campaign and p.campaign.wins < len(p.campaign.played),
    ),
    Medal(
        "all-present",
        "All Present",
        "Win a campaign with no Soldier lost.",
        lambda p: p.campaign and not p.campaign.lost,
    ),
)


def earned(played: Played) -> tuple[str, ...]:
    won = bool(played.board.outcome and played.board.outcome.won)
    return tuple(m.id for m in MEDALS if (won or not m.needs_win) and m.test(played))
