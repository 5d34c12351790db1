"""What the Hostile Turn would bring if the Soldiers finished now."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod
from typing import NamedTuple

from engine.advice.odds import NEVER
from engine.hostile_turn import attacks, gunfire
from engine.rules import noise
from engine.rules.modifiers import total
from engine.state.board import Board
from engine.state.pieces import Bonus, Hostile, HostileTag, Soldier, SoldierTag

_D6, _D10, _D20 = range(1, 7), range(1, 11), range(1, 21)


class Danger(NamedTuple):
    """From one roll, before any defence. `wound` and `suppress` exclude each other."""

    soldier: SoldierTag
    wound: Fraction
    suppress: Fraction
    down: Fraction  # part of `wound`


class Volley(NamedTuple):
    hostile: HostileTag
    dangers: tuple[Danger, ...]  # the target's first, then those of anyone else who can be hit
    again: Fraction  # that a second roll follows


@dataclass(frozen=True, slots=True)
class Forecast:
    """As things stand: reinforcements and the Hostiles' own movement are not foreseen."""

    volleys: tuple[Volley, ...]
    holding_fire: tuple[HostileTag, ...]  # Aware, but pinned, unarmed or with no shot
    arriving: tuple[HostileTag, ...]  # runners with one step to go
    searchers: tuple[Bonus, ...]
    activity: int


def forecast(board: Board) -> Forecast:
    rally = attacks.inspired(board)
    hunters = [
        replace(hostile, suppress=max(0, hostile.suppress - rally))
        for hostile in board.hostiles.values()
        if hostile.target
    ]
    running = () if board.on_alert else board.countdowns.values()
    return Forecast(
        volleys=tuple(_volley(board, h) for h in hunters if attacks.will_fire(board, h)),
        holding_fire=tuple(h.tag for h in hunters if not attacks.will_fire(board, h)),
        arriving=tuple(countdown.runner for countdown in running if countdown.left == 1),
        searchers=noise.searchers(board),
        activity=noise.activity(board),
    )


def _volley(board: Board, hostile: Hostile) -> Volley:
    assert hostile.target
    target = board.soldier(hostile.target)
    harms = [hostile.face.harm(roll, hostile.open_reticles) for roll in _D10]
    nearby = board.soldiers_in(target.slot) if any(harm.all for harm in harms) else []
    exposed = [target, *(soldier for soldier in nearby if soldier is not target)]
    defeats = [list(_defeats(board, hostile, soldier)) for soldier in exposed]

    dangers, covers = [], len(_D6) * len(_D20)
    rolls = len(_D10) * covers
    for soldier, by_roll in zip(exposed, defeats, strict=True):
        through = sum(by_roll)
        aimed = [harm for harm in harms if harm.all or soldier is target]
        hit = sum(harm.wounds > 0 for harm in aimed)
        lethal = sum(harm.wounds >= soldier.health for harm in aimed)
        suppress = hit * (covers - through) + (len(aimed) - hit) * through
        falls = hit * through, suppress, lethal * through
        dangers.append(Danger(soldier.tag, *(Fraction(each, rolls) for each in falls)))

    repeats = (harm for harm in harms if harm.again)
    again = sum((_anyone(defeats if harm.all else defeats[:1]) for harm in repeats), NEVER)
    return Volley(hostile.tag, tuple(dangers), again / len(_D10))


def _defeats(board: Board, hostile: Hostile, soldier: Soldier) -> Iterator[int]:
    """For each face of the d6, on how many faces of body armour's d20 Cover is defeated."""
    modifiers = total(gunfire.cover_bonuses(board, hostile, soldier))
    covers = Counter(cover + modifiers for cover in gunfire.base_covers(soldier, _D20))
    for roll in _D6:
        yield sum(n for cover, n in covers.items() if gunfire.defeats(hostile, roll, cover))


def _anyone(defeats: list[list[int]]) -> Fraction:
    """Soldiers share the d6, and each rolls their own armour."""
    spared = sum(prod(len(_D20) - n for n in faces) for faces in zip(*defeats, strict=True))
    return 1 - Fraction(spared, len(_D6) * len(_D20) ** len(defeats))
