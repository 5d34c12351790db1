"""The cards that Airborne, K9 and JTAC missions bring."""

from enum import StrEnum, auto
from typing import Literal

from pydantic import Field

from engine.cards.base import CardId, Count, Data, Few, GameCard, Positive, Several
from engine.cards.effects import Consequences, Stat
from engine.cards.gear import SkillCard

Sense = Literal[Stat.BOMB, Stat.FRIENDLY, Stat.RESCUE, Stat.THREAT]


class Airborne(Data):
    """Makes an Insertion a drop, and holds what a scenario may change about it."""

    landing_zones: tuple[CardId, ...] = ()  # resolved in place of a drawn one
    draws: Several = 1  # Enemy Lines cards each turn
    ignores: dict[CardId, tuple[CardId, ...]] = Field(default_factory=dict)  # cards, by Skill


class Whom(StrEnum):
    EVERYONE = auto()
    SOMEONE = auto()
    LEADER = auto()  # the front-most Soldier


class DropCard(GameCard):
    """A Landing Zone or Enemy Lines card."""

    whom: Whom = Whom.SOMEONE
    effects: Consequences = ()
    draw_again: bool = False
    copies: Positive = 1


class K9Card(SkillCard):
    """A dog. It is bought like a Skill, and its modifiers are its senses."""

    handler: CardId
    move: Count
    discipline: Few = 0


class EncounterCard(GameCard):
    value: Count  # counts toward its Location's Hostile value
    sense: Sense
    need: Positive
    discipline: Count = 0  # what each Discipline counter adds to the roll
    reward: Consequences = ()
    failure: Consequences = ()
    copies: Positive = 1


class PlatformCard(SkillCard):
    """What a JTAC calls in. It is bought like a Skill, and then belongs to the whole squad."""

    attacks: int = Field(ge=1, le=12)
    hit: Positive  # on a d10 plus Guidance
    damage: Positive = 1  # for each hit
