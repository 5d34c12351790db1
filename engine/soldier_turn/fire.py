"""Finishing an Attack: the Fire Mode, the dice and what follows from them."""

from collections.abc import Iterator

from engine.cards.numbers import Sight
from engine.errors import Refusal, Rule
from engine.rules import alertness, hostiles, noise
from engine.rules.attack_profile import (
    damage,
    defeats_cover,
    dice_to_reroll,
    free_kill,
    hits,
    with_counter,
)
from engine.rules.bills import Bill
from engine.rules.gear import carried, expend, mark_helpers, with_attachments
from engine.rules.plans import Plan, pending
from engine.state.actions import Fire, HoldFire
from engine.state.board import Board
from engine.state.decisions import Aiming
from engine.state.events.soldiers import Fired, FireHeld
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Soldier


class FirePlan(Plan[Fire]):
    answers = (Aiming,)

    def __init__(self, board: Board, action: Fire) -> None:
        self.aiming = aiming = pending(board, Aiming)
        self.mode = action.mode
        check_mode(aiming.profile.weapon, len(aiming.profile.modes), action.mode)
        for_xp = aiming.counter is not None and aiming.counter.sight is Sight.KILL_FOR_XP
        self.bill = Bill(board.soldier(aiming.soldier), free_actions=aiming.ticks, xp=int(for_xp))

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Fire]:
        return map(Fire, range(len(pending(board, Aiming).profile.modes)))

    def perform(self, game: Game) -> None:
        resolve(game, self.aiming, self.mode)


class HoldFirePlan(Plan[HoldFire]):
    answers = (Aiming,)

    def __init__(self, board: Board, action: HoldFire) -> None:
        aiming = pending(board, Aiming)
        self.soldier = board.soldier(aiming.soldier)
        self.bill = Bill(free_actions=aiming.ticks)

    @staticmethod
    def options(board: Board, given: Given) -> list[HoldFire]:
        return [HoldFire()]

    def perform(self, game: Game) -> None:
        game.tell(FireHeld(self.soldier.tag))


def check_mode(weapon: str, modes: int, mode: int) -> None:
    if not 0 <= mode < modes:
        raise Refusal(Rule.ATTACK, f"{weapon} has no such Fire Mode.")


def resolve(game: Game, aiming: Aiming, mode_number: int) -> None:
    board, counter = game.board, aiming.counter
    soldier, hostile = board.soldier(aiming.soldier), board.hostile(aiming.hostile)
    profile = with_counter(aiming.profile, counter)
    mode, loudness = profile.modes[mode_number]
    sight = counter.sight if counter else Sight.BONUS

    skip_dice = sight is Sight.KILL_NO_RELOAD or (sight is not Sight.BONUS and not profile.reload)
    rolls = () if skip_dice else tuple(game.roll() for _ in range(mode.dice))
    if sight is Sight.BONUS:
        hitting = sum(hits(profile, roll) for roll in rolls)
        rerolls = tuple(game.roll() for _ in range(dice_to_reroll(profile, mode, hitting)))
        hitting += sum(hits(profile, roll) for roll in rerolls)
        cover_roll = game.roll(6)
        result = damage(profile, mode, hitting, defeats_cover(profile, cover_roll))
    else:
        rerolls, cover_roll, result = (), None, free_kill(profile, mode)
    emptied = any(roll <= profile.reload for roll in rolls)
    mark_helpers(soldier, profile.attack_bonuses + profile.cover_bonuses)
    mark_helpers(soldier, profile.dice_bonuses + profile.kill_bonuses)
    if aiming.weapon is not None:
        _use_weapon(soldier, aiming.weapon, emptied)
    game.tell(
        Fired(
            soldier.tag,
            hostile.tag,
            aiming.door,
            profile,
            mode,
            rolls,
            cover_roll,
            *result,
            emptied,
            rerolls,
        )
    )

    if aiming.door:
        hostile.door_open = result.kills > 0
    elif result.missed:
        alertness.pause(game, hostile)
    else:
        hostiles.strike(game, soldier, hostile, result.kills, result.suppress)
    if sight is Sight.KILL_WITH_WITNESS and (witnesses := board.hostiles_in(hostile.slot)):
        alertness.go_for_alarm(game, game.pick(witnesses))
    noise.make_noise(game, loudness, soldier.slot, hostile.slot)


def _use_weapon(soldier: Soldier, serial: int, emptied: bool) -> None:
    weapon = carried(soldier, serial)
    for gear in with_attachments(weapon, soldier.gear):
        gear.used = True
    if emptied:
        weapon.loaded = None
    if weapon.card.expended:
        expend(soldier, weapon)
