"""Where to stand on a line that has to be held."""

from math import prod

from engine.advice.autopilot.outlook import Advice, Outlook
from engine.advice.odds import chance_of
from engine.cards.gear import WeaponCard
from engine.rules.attack_profile import obstruction, own_weapon
from engine.state.actions import Deploy
from engine.state.board import Board
from engine.state.decisions import Deploying
from engine.state.pieces import Slot, Soldier

WANDERERS = 1  # some come even to a slot that never reinforces
EXPOSURE = 0.05  # of a Soldier's fire, lost for each point of an Environment's need


def deploy(outlook: Outlook, deploying: Deploying) -> Advice:
    """Where the Soldier's gun covers most of what those already posted would let through."""
    board = outlook.board
    soldier = board.soldier(deploying.soldier)
    posted = [other for other in outlook.squad if other.number < soldier.number]

    def leak(slot: Slot) -> float:
        arrivals = WANDERERS + (
            slot.card.reinforce.high if slot.card and slot.card.reinforce else 0
        )
        return arrivals * prod(1 - _cover(board, other, other.slot, slot) for other in posted)

    def worth(post: Slot) -> float:
        weather = post.card.environment if post.card else None
        exposed = weather.need if weather and not soldier.hardy.get(weather.name) else 0
        covered = sum(
            leak(slot) * _cover(board, soldier, post.number, slot) for slot in board.slots
        )
        return covered * (1 - EXPOSURE * exposed)

    post = max(board.slots, key=worth)
    reason = f"From {post.name}, {soldier.name} covers most of what is still unguarded."
    return Advice(Deploy(post.number), reason)


def _cover(board: Board, soldier: Soldier, post: int, slot: Slot) -> float:
    """The chance of a hit with the Soldier's best gun."""
    if obstruction(board, post, slot.number):
        return 0
    guns = [gear.card for gear in soldier.gear if gear.loaded and isinstance(gear.card, WeaponCard)]
    distance = abs(post - slot.number)
    kills = [gun.kill[distance] for gun in (*guns, own_weapon(soldier)) if distance < len(gun.kill)]
    return float(chance_of(min(kills))) if kills else 0
