"""The three ways in which the engine says no."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from pydantic import ValidationError


class Rule(StrEnum):
    """The id of the rule page that explains a refusal."""

    ACTION_CARDS = "action-cards"
    ACTIONS = "actions"
    ACTIVATE = "activate"
    ADJUST = "adjust"
    AIRBORNE = "airborne"
    AMMO = "ammo"
    ATTACK = "attack"
    BIPOD = "bipod"
    CAMPAIGNS = "campaigns"
    DECISIONS = "decisions"
    DEFENCE = "defence"
    DISCARD_AND_DRAW = "discard-and-draw"
    DISTRACTION = "distraction"
    DOOR = "door"
    ENTRANCE_COST = "entrance-cost"
    ENVIRONMENT = "environment"
    ESCAPE = "escape"
    EVADE = "evade"
    EXTRACTION = "extraction"
    FIRST_AID = "first-aid"
    GOGGLES = "goggles"
    HAND_TO_HAND = "hand-to-hand"
    HOLD_THE_LINE = "hold-the-line"
    HOLDING_ACTION = "holding-action"
    HOSTILES = "hostiles"
    JTAC = "jtac"
    K9 = "k9"
    LIGHTEN_THE_LOAD = "lighten-the-load"
    LOADOUT = "loadout"
    LOCATIONS = "locations"
    LURE = "lure"
    CALM = "calm"
    SURE_KILL = "sure-kill"
    MOVE = "move"
    MULTIPLE_OBJECTIVES = "multiple-objectives"
    NATIONS = "nations"
    OBSTRUCTED = "obstructed"
    PICK_AND_HACK = "pick-and-hack"
    PROMOTIONS = "promotions"
    RAID = "raid"
    RANGE = "range"
    RELOAD = "reload"
    RESOURCES = "resources"
    RETAIN = "retain"
    REVEAL = "reveal"
    ROSTER = "roster"
    SCREENED = "screened"
    SELF_DEFENSE = "self-defense"
    SET_UP = "set-up"
    SOLDIER_DOWN = "soldier-down"
    SQUAD = "squad"
    STALL = "stall"
    SUPPRESS = "suppress"
    TRADE = "trade"
    WINNING = "winning"
    XP = "xp"


class Lack(NamedTuple):
    """What an action that is otherwise allowed cannot be paid with."""

    of: Literal["actions", "xp", "cards"]
    needed: int
    held: int


class Refusal(Exception):
    """The rules do not allow this. Nothing has changed."""

    def __init__(self, rule: Rule, reason: str, lack: Lack | None = None) -> None:
        super().__init__(reason)
        self.rule, self.reason, self.lack = rule, reason, lack


class PackError(ValueError):
    """A pack cannot be read or played. The message has a line for each problem."""


class SaveError(ValueError):
    """A saved game, view or event cannot be read."""


def problems(error: ValidationError) -> str:
    """One line for each problem, led by the path to its field."""
    lines = []
    for problem in error.errors():
        path = ".".join(map(str, problem["loc"]))
        message = problem["msg"].removeprefix("Value error, ")
        lines.append(f"{path}: {message}" if path else message)
    return "\n".join(lines)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str], last: str = "and") -> str:
    """A, B and C."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
