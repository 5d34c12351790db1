"""A table on which a test sets a position, scripts the dice and plays through `engine.apply`.

The route is Drill in slot 1, bare Lanes in 2 and 3, the Hut in 4 and the Boat in 5. Hands start
empty. Unless a test says otherwise the squad is Ash (Health 6, Cover 3, Move 2, Shadows 7+) with a
Whisper, which kills on 6/9/10, empties on 2 or less and makes no Noise.
"""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import pytest

import engine
from engine.cards.action_cards import ActionCard
from engine.cards.gear import SkillCard, WeaponCard
from engine.cards.hostiles import Face
from engine.cards.numbers import Sight, TargetCounter
from engine.cards.pack import Pack
from engine.cards.places import LocationCard
from engine.cards.scenarios import MissionCards, Purchase, Recruit, Setup, Squad
from engine.errors import Refusal, Rule
from engine.play.checks import check
from engine.play.ways import ways
from engine.rules.hostiles import letter_for
from engine.state.actions import Action, Attack, EndTurn, Payment, Play, PlayCard
from engine.state.board import Board, Stage
from engine.state.dice import Deck, Dice
from engine.state.given import Given
from engine.state.pieces import Alertness, Countdown, Gear, HandCard, Hostile, Soldier

T = TypeVar("T")

HERE = Path(__file__).parent
BASE_TOML = (HERE.parent / "pack.toml").read_text(encoding="utf-8")
TOML = BASE_TOML + (HERE / "cards.toml").read_text(encoding="utf-8")
PACK = engine.load_pack(TOML)
_DATA = tomllib.loads(TOML)

DRILL = {"insertion": "walk-in", "mission": "drill", "objective": "hut", "extraction": "boat"}
PROPOSED = Payment()

PLUS_TWO = TargetCounter(attack=2, cover=1)
PLUS_ONE = TargetCounter(attack=1)
NO_RELOAD = TargetCounter(sight=Sight.KILL_NO_RELOAD)
FOR_XP = TargetCounter(sight=Sight.KILL_FOR_XP)
WITNESS = TargetCounter(sight=Sight.KILL_WITH_WITNESS)
NO_SHOT = TargetCounter(sight=Sight.NO_SHOT)


class ScriptedDice(Dice):
    """Gives only what the test has scripted. A pick names a letter, a number or a counter."""

    def __init__(self, **script: Any) -> None:
        super().__init__(seed=0)
        self.script = {
            die: list(results) if isinstance(results, list) else [results]
            for die, results in script.items()
        }

    def roll(self, sides: int) -> int:
        return self._next(f"d{sides}")

    def pick(self, choices: Sequence[T]) -> T:
        wanted = self._next("pick")
        for choice in choices:
            if wanted == getattr(choice, "letter", getattr(choice, "number", choice)):
                return choice
        pytest.fail(f"{wanted!r} is not among the choices")

    def check_spent(self) -> None:
        if left := {die: results for die, results in self.script.items() if results}:
            pytest.fail(f"scripted but never rolled: {left}")

    def _next(self, die: str) -> Any:
        if not self.script.get(die):
            pytest.fail(f"a {die} was not scripted")
        return self.script[die].pop(0)


def recruit(soldier: str, *gear: str | Purchase, skills: tuple[str, ...] = ()) -> Recruit:
    """A gun given by name carries only black ammo."""
    bought = [
        Purchase(card=item, black=getattr(PACK.gear[item], "ammo", 0))
        if isinstance(item, str)
        else item
        for item in gear
    ]
    return Recruit(soldier=soldier, gear=tuple(bought), skills=skills)


ASH, BIRCH = recruit("ash", "whisper"), recruit("birch", "whisper")
CEDAR, DOGWOOD, ELM = recruit("cedar"), recruit("dogwood"), recruit("elm", "whisper")


def setup_of(*soldiers: Recruit, jam: bool = False, **orders: str) -> Setup:
    return Setup(orders=MissionCards(**DRILL | orders), squad=Squad(soldiers=soldiers), jam=jam)


def pack_with(**changes: dict[str, Any]) -> Pack:
    """The test pack with some fields changed: `pack_with(missions={"drill": {"time": 2}})`."""
    data = dict(_DATA)
    for section, cards in changes.items():
        old = data.get(section, {})
        data[section] = old | {name: old.get(name, {}) | new for name, new in cards.items()}
    return Pack.model_validate(data)


# Kept out of PACK, where one more card in the deck would change the dice of every seeded game.
FULL_PACK = pack_with(
    actions={
        "retry": {"name": "Retry", "window": "attack", "effects": [{"do": "reroll", "amount": 2}]},
        "salve": {"name": "Salve", "window": "turn", "effects": [{"do": "heal", "amount": 2}]},
        "dazzle": {"name": "Dazzle", "window": "turn", "effects": [{"do": "pin_all"}]},
        "choke": {"name": "Choke", "window": "turn", "effects": [{"do": "sure_kill"}]},
        "soothe": {"name": "Soothe", "window": "turn", "effects": [{"do": "calm"}]},
        "cache": {"name": "Cache", "window": "turn", "effects": [{"do": "resupply"}]},
    },
    locations={"wire": {"name": "Wire", "on_entry": [{"do": "wound", "amount": 2}]}},
)


def card(window: str = "turn", **fields: Any) -> ActionCard:
    return ActionCard(id="trick", name="Trick", window=window, **fields)


def location(**fields: Any) -> LocationCard:
    return LocationCard(id="lane", name="Lane", **fields)


def modifier(stat: str, amount: int, when: str = "always") -> dict[str, Any]:
    return {"stat": stat, "amount": amount, "when": when}


def only(events: Sequence[object], kind: type[T]) -> T:
    (event,) = every(events, kind)
    return event


def every(events: Sequence[object], kind: type[T]) -> list[T]:
    return [event for event in events if isinstance(event, kind)]


def ids(cards: Sequence[HandCard]) -> list[str]:
    return sorted(held.id for held in cards)


def legal(board: Board, *kinds: type, payment: Payment = PROPOSED) -> list[Any]:
    return ways(board, Given(*kinds), payment).actions


def refusal(board: Board, action: Action, payment: Payment = PROPOSED) -> Refusal | None:
    try:
        check(board, action, payment)
    except Refusal as refused:
        return refused
    return None


class Table:
    """Each of the four mission cards is given by id, or as changes to the usual one."""

    def __init__(self, *soldiers: Recruit, laid: bool = True, jam: bool = False, **orders: Any):
        named = {kind: name for kind, name in orders.items() if isinstance(name, str)}
        changes = {f"{k}s": {DRILL[k]: new} for k, new in orders.items() if k not in named}
        pack = pack_with(**changes) if changes else PACK
        self.game = engine.start_game(pack, setup_of(*soldiers or [ASH], jam=jam, **named), seed=1)
        self.clear_the_decks()
        for slot in self.board.empty_slots if laid else ():
            slot.card = location()

    # Setting a position.

    def clear_the_decks(self) -> None:
        self.board, self.secrets = self.game.board, self.game.secrets
        self.one, self.two = self.board.soldiers[0], self.board.soldiers[:2][-1]
        for soldier in self.board.soldiers:
            soldier.hand.clear()
        self.stack("actions", *["aim"] * 20)
        self.stack("locations", *["meadow"] * 8)
        self.stack("hostiles", *["sentry"] * 12)

    def stack(self, deck: str, *top_first: str) -> None:
        setattr(self.secrets, deck, Deck([PACK.cards[name] for name in reversed(top_first)]))

    def deal(self, *cards: str | HandCard, to: int = 1) -> None:
        hand = self.board.soldier(to).hand
        hand += [PACK.cards[held] if isinstance(held, str) else held for held in cards]

    def lay(self, slot: int, **fields: Any) -> None:
        self.board.slot(slot).card = location(**fields)

    def gather(self, slot: int) -> None:
        for soldier in self.board.soldiers:
            soldier.slot = slot

    def teach(self, stat: str, amount: int, when: str = "always") -> None:
        modifiers = [modifier(stat, amount, when)]
        self.one.skills.append(SkillCard(id="knack", name="Knack", cost=0, modifiers=modifiers))

    def sound_alarm(self) -> None:
        self.board.alarm_turn = self.board.turn

    def complete_objective(self) -> None:
        self.board.focus.stage = Stage.COMPLETE

    def hostile(self, slot: int = 1, **fields: Any) -> Hostile:
        """Revealed, Unaware and Stationary, with one reticle, Cover 3, value 1 and Alarm 5."""
        usual = {"value": 1, "cover": 3, "reticles": 1, "alarm": 5}
        face = Face(id="guard", name="Guard", **usual | fields)
        return self._enter(face, slot, revealed=True)

    def aware(self, slot: int = 1, target: int = 1, **fields: Any) -> Hostile:
        hostile = self.hostile(slot, **fields)
        hostile.alertness, hostile.target = Alertness.AWARE, target
        return hostile

    def shooter(self, harm: str = "1", slot: int = 1, **fields: Any) -> Hostile:
        """Aware, and misses on 1-5."""
        return self.aware(slot, attack={"1-5": ["miss"], "6-10": [harm]}, **fields)

    def runner(self, left: int, slot: int = 1, **fields: Any) -> Hostile:
        return self.set_running(self.hostile(slot, **fields), left)

    def set_running(self, hostile: Hostile, left: int) -> Hostile:
        hostile.alertness = Alertness.RUNNING
        self.board.countdowns[hostile.letter] = Countdown(hostile.tag, left)
        return hostile

    def unrevealed(self, name: str = "sentry", slot: int = 1) -> Hostile:
        beneath = PACK.hostiles[name]
        hostile = self._enter(PACK.unrevealed[beneath.unrevealed], slot, revealed=False)
        self.secrets.face_down[hostile.letter] = beneath
        return hostile

    def _enter(self, face: Face, slot: int, revealed: bool) -> Hostile:
        hostile = Hostile(letter_for(self.board.hostiles_seen), face, slot, revealed)
        self.board.hostiles_seen += 1
        self.board.hostiles[hostile.letter] = hostile
        return hostile

    # Playing. The dice are scripted as d10=, d6=, d20= and pick=, each one result or a list.

    def do(self, action: Action, payment: Payment = PROPOSED, **dice: Any) -> list[Any]:
        self.secrets.dice = scripted = ScriptedDice(**dice)
        events = engine.apply(self.game, action, payment)
        scripted.check_spent()
        return events

    def end_turn(self, **dice: Any) -> list[Any]:
        return self.do(EndTurn(), **dice)

    def shoot(self, mode: int = 0, cards: tuple[Play, ...] = (), **dice: Any) -> list[Any]:
        return self.do(self.attack(mode=mode, cards=cards), **dice)

    def play(self, held: str | HandCard, hostile: str | None = None, **dice: Any) -> list[Any]:
        """Deal Soldier 1 a card, and play it."""
        self.deal(held)
        return self.do(PlayCard(Play(1, self.one.hand[-1].id), 1, hostile), **dice)

    def refuses(self, action: Action, payment: Payment = PROPOSED) -> Rule:
        before = engine.view(self.game)
        self.secrets.dice = ScriptedDice()
        with pytest.raises(Refusal) as refused:
            engine.apply(self.game, action, payment)
        assert engine.view(self.game) == before
        return refused.value.rule

    # Reading.

    def attack(self, hostile: str = "A", **fields: Any) -> Attack:
        """By Soldier 1, with their first weapon."""
        weapon = next(gear for gear in self.one.gear if isinstance(gear.card, WeaponCard))
        return Attack(1, hostile, weapon.serial, **fields)

    def gear(self, name: str, of: Soldier | None = None) -> Gear:
        return next(gear for gear in (of or self.one).gear if gear.card.id == name)

    def legal(self, kind: type[T]) -> list[T]:
        return every(engine.legal_actions(self.game), kind)

    @property
    def countdowns(self) -> dict[str, int]:
        return {letter: countdown.left for letter, countdown in self.board.countdowns.items()}
