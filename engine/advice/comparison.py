"""Each of a Soldier's weapons against one Hostile, whether or not they can attack right now."""

from dataclasses import replace
from typing import NamedTuple

from engine.advice.quote import Quote, quote
from engine.cards.gear import Ammo
from engine.errors import Refusal
from engine.rules.attack_profile import UNARMED
from engine.soldier_turn.attack import arms_of
from engine.state.actions import Attack
from engine.state.board import Board
from engine.state.pieces import Gear

_PLENTY = 1000  # of Actions


class Matchup(NamedTuple):
    attack: Attack
    result: Quote | Refusal  # a Refusal only for what Actions and a Reload would not mend
    ammo: Ammo | None = None  # what the odds assume


def compare(board: Board, soldier: int, letter: str) -> list[Matchup]:
    """As if the Soldier had the Actions and no Suppress, and any empty gun had been reloaded."""
    shooter, hostile = board.soldier(soldier), board.hostile(letter)
    ready = replace(shooter, actions=_PLENTY, suppress=0, gear=list(map(_loaded, shooter.gear)))
    soldiers = [ready if other is shooter else other for other in board.soldiers]
    supposed = replace(board, soldiers=soldiers, pending=None)
    ammo: dict[int | None, Ammo | None] = {gear.serial: gear.loaded for gear in ready.gear}

    matchups = []
    for serial, card in arms_of(ready).items():
        if card is UNARMED and hostile.slot != ready.slot:
            continue  # nobody needs telling that bare hands do not reach
        for door in (False, True) if hostile.face.door and not hostile.door_open else (False,):
            attack = Attack(soldier, letter, serial, door=door)
            try:
                matchups.append(Matchup(attack, quote(supposed, attack), ammo.get(serial)))
            except Refusal as refused:
                matchups.append(Matchup(attack, refused))
                break
    return matchups


def _loaded(gear: Gear) -> Gear:
    """With its best spare, or else with the ammo that comes free."""
    if not gear.empty:
        return gear
    return replace(gear, loaded=next((a for a in Ammo if a in gear.spare), Ammo.SUBSONIC))
