"""The effect vocabulary: all that a card can say beyond its keywords."""

from collections import Counter
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from engine.cards.base import Adjustment, CardId, Count, Data, Few, Several


class Stat(StrEnum):
    """A number that a modifier adds to."""

    ATTACK = auto()
    DEFEAT_COVER = auto()
    NOISE = auto()  # for each attack die
    DICE = auto()  # attack dice, in any Fire Mode
    KILLS = auto()  # added to an attack that kills
    MOVE = auto()
    SHADOWS = auto()
    COVER = auto()
    ENVIRONMENT = auto()
    FIRST_AID = auto()
    PICK = auto()
    HACK = auto()
    LANDING = auto()
    GUIDANCE = auto()
    HANDLER = auto()  # added to each of a dog's four senses
    BOMB = auto()
    FRIENDLY = auto()
    RESCUE = auto()
    THREAT = auto()


SENSES = (Stat.BOMB, Stat.FRIENDLY, Stat.RESCUE, Stat.THREAT)


class AttackType(StrEnum):
    RANGED = auto()
    THROWN = auto()
    MINE = auto()
    HAND_TO_HAND = auto()


class Condition(StrEnum):
    """When a modifier counts. The attack types are conditions under the same names."""

    ALWAYS = auto()
    ON_DUTY = auto()
    ON_ALERT = auto()
    UNAWARE = auto()  # the target is Unaware or Paused
    RUNNER = auto()
    REVEALED = auto()
    RANGE_0 = auto()
    AT_RANGE = auto()
    BIPOD = auto()
    WOUNDED = auto()  # the Soldier has a Wound counter
    ALONE = auto()  # no other Soldier is in their Location
    RANGED = auto()
    THROWN = auto()
    MINE = auto()
    HAND_TO_HAND = auto()


class Modifier(Data):
    stat: Stat
    amount: Adjustment
    when: Condition = Condition.ALWAYS


Modifiers = Annotated[tuple[Modifier, ...], Field(max_length=8)]


class Window(StrEnum):
    """The moment at which an Action card is played."""

    TURN = auto()  # by itself, between other actions
    MOVE = auto()
    ATTACK = auto()
    DEFENCE = auto()  # before a Hostile rolls
    AFTER_HIT = auto()  # after a Hostile's roll would wound or Suppress
    MARKER = auto()  # never: a Location Marker is swapped or discarded


class Do(StrEnum):
    """A one-shot effect."""

    FREE_ACTION = auto()
    REROLL = auto()
    CANCEL_ATTACK = auto()
    SOFTEN = auto()
    RALLY = auto()
    HEAL = auto()
    RELOAD = auto()
    RESUPPLY = auto()
    GAIN_ACTION = auto()
    GAIN_XP = auto()
    GAIN_TIME = auto()
    DRAW = auto()
    RECON = auto()
    QUIET = auto()
    MAKE_NOISE = auto()
    REVEAL = auto()
    PIN = auto()
    PIN_ALL = auto()
    STALL = auto()
    LURE = auto()
    SLIP_PAST = auto()
    CALM = auto()
    SURE_KILL = auto()
    WOUND = auto()
    SUPPRESS = auto()
    LOSE_CARDS = auto()
    LOSE_TIME = auto()
    AMBUSH = auto()


Aimed = Literal[
    Do.REVEAL, Do.PIN, Do.PIN_ALL, Do.STALL, Do.LURE, Do.SLIP_PAST, Do.CALM, Do.SURE_KILL
]
AIMED_AT_A_HOSTILE: frozenset[Do] = frozenset(get_args(Aimed))
FOR_THE_WHOLE_TEAM = frozenset({Do.GAIN_TIME, Do.LOSE_TIME, Do.QUIET, Do.MAKE_NOISE, Do.AMBUSH})
SETBACKS = frozenset({Do.WOUND, Do.SUPPRESS, Do.LOSE_CARDS, Do.LOSE_TIME, Do.AMBUSH})

_REACTIONS = {
    Window.MOVE: frozenset({Do.FREE_ACTION}),
    Window.ATTACK: frozenset({Do.FREE_ACTION, Do.REROLL}),
    Window.DEFENCE: frozenset({Do.CANCEL_ATTACK}),
    Window.AFTER_HIT: frozenset({Do.CANCEL_ATTACK, Do.SOFTEN}),
    Window.MARKER: frozenset(),
}
_UNPROMPTED = frozenset(Do).difference(*_REACTIONS.values())
EFFECTS_BY_WINDOW = _REACTIONS | {Window.TURN: _UNPROMPTED - SETBACKS}


class Effect(Data):
    do: Do
    amount: Several = 1
    range: Count | None = None  # how far it reaches a Hostile; no limit if left out
    card: CardId | None = None  # the Location that Recon names


Effects = Annotated[tuple[Effect, ...], Field(max_length=8)]


def _needs_no_choice(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    for effect in effects:
        if effect.do not in _UNPROMPTED - AIMED_AT_A_HOSTILE:
            raise ValueError(f"only an Action card can have the effect {effect.do}")
    return effects


# What befalls Soldiers after a roll or a drawn card.
Consequences = Annotated[Effects, AfterValidator(_needs_no_choice)]


class Text(Data):
    """What playing a card does."""

    modifiers: Modifiers = ()
    effects: Effects = ()

    def amount(self, do: Do) -> int:
        return self._amounts.get(do, 0)

    @cached_property
    def aimed(self) -> bool:
        """Whether it needs a Hostile."""
        return any(effect.do in AIMED_AT_A_HOSTILE for effect in self.effects)

    @cached_property
    def frees(self) -> bool:
        """Whether the Move or Attack that it is played on takes no Action."""
        return bool(self.amount(Do.FREE_ACTION))

    @cached_property
    def _amounts(self) -> Counter[Do]:
        return sum((Counter({effect.do: effect.amount}) for effect in self.effects), Counter())


class Price(Data):
    """What a Location or a Retain asks for."""

    actions: Few = 0  # from the Soldier who holds the card
    team_actions: Few = 0  # from any Soldiers
    xp: Few = 0
    discards: Few = 0
