"""Declaring an Attack, up to the Unaware Target counter."""

from collections.abc import Iterator
from functools import cached_property

from engine.cards.effects import AttackType, Window
from engine.cards.gear import WeaponCard
from engine.cards.hostiles import Door
from engine.cards.numbers import Sight
from engine.cards.soldiers import SoldierKind
from engine.errors import Refusal, Rule, listed
from engine.rules.attack_profile import obstruction, own_weapon, profile_of
from engine.rules.bills import Bill, cards_for
from engine.rules.gear import weapon_of
from engine.rules.hostiles import check_killable, check_unscreened
from engine.rules.modifiers import total
from engine.rules.payment import Cost
from engine.rules.plans import Plan
from engine.rules.wounds import able, unsuppressed
from engine.soldier_turn import fire
from engine.state.actions import Attack
from engine.state.board import Board
from engine.state.decisions import Aiming, AttackProfile
from engine.state.events.soldiers import CounterDrawn, FireHeld
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Gear, Hostile, Soldier


class AttackPlan(Plan[Attack]):
    means = "weapon", "cards", "mode", "door"

    def __init__(self, board: Board, action: Attack) -> None:
        self.board, self.action = board, action
        self.soldier = soldier = unsuppressed(board, action.soldier)
        self.hostile = hostile = board.hostile(action.hostile)
        self.weapon, self.card = armed_with(soldier, action.weapon)
        if action.mode is not None:
            fire.check_mode(self.card.name, len(self.card.modes), action.mode)
        _check_reach(board, soldier, hostile, self.card)
        _check_exposed(board, hostile, action.door)
        if self.weapon:
            _check_loaded(soldier, self.weapon)

        place = board.slot(soldier.slot).card
        engaging = self.card.attack_type is AttackType.HAND_TO_HAND
        if engaging and soldier.card.kind is SoldierKind.SQUAD:
            raise Refusal(Rule.HAND_TO_HAND, "Squad Soldiers do not fight hand-to-hand.")
        self.bill = Bill.of(soldier, place.engage if place and engaging else 1)
        for play in action.cards:
            card = self.bill.add_card(board, play, soldier, Window.ATTACK).card
            if card.attack_types and self.card.attack_type not in card.attack_types:
                kinds = listed([kind.replace("_", "-") for kind in card.attack_types], "or")
                raise Refusal(Rule.ACTION_CARDS, f"{card.name} is only for {kinds} attacks.")

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Attack]:
        if not board.hostiles:
            raise Refusal(Rule.HOSTILES, "There are no Hostiles to attack.")
        ready = (s for s in able(board) if s.actions or any(cards_for(board, s, Window.ATTACK)))
        arms = [
            (soldier, serial, armed_with(soldier, serial)[1])
            for soldier in given.soldiers(board, ready)
            for serial in given.each("weapon", arms_of(soldier))
        ]
        for hostile in map(board.hostile, given.each("hostile", _most_pressing_first(board))):
            shut = hostile.face.door and not hostile.door_open
            for soldier, serial, card in arms:
                if given.particular or abs(hostile.slot - soldier.slot) < len(card.kill):
                    mode = _mode_named(card, given.fire_mode)
                    for door in given.each("door", (False, True) if shut else (False,)):
                        yield Attack(soldier.number, hostile.letter, serial, (), mode, door)

    def price(self, cost: Cost) -> tuple[float, ...]:
        """The handiest weapon: one that is not used up, that is quick, and then the surest."""
        profile = self.profile
        misses = min(10, max(0, profile.kill - total(profile.attack_bonuses) - 1)) / 10
        through = min(6, max(0, 7 - profile.cover + total(profile.cover_bonuses)))
        kills = (1 - misses ** self.card.modes[self.action.mode or 0].dice) * through
        return self.action.door, *super().price(cost), self.card.expended, cost.ticks, -kills

    @cached_property
    def profile(self) -> AttackProfile:
        return profile_of(
            self.board,
            self.soldier,
            self.hostile,
            weapon=self.weapon,
            card=self.card,
            played=self.bill.played,
            at_door=self.action.door,
        )

    def perform(self, game: Game) -> None:
        board, action, soldier = game.board, self.action, self.soldier
        counter = game.pick(board.numbers.counters) if self.profile.draws_counter else None
        aiming = Aiming(
            soldier=soldier.number,
            hostile=self.hostile.letter,
            weapon=action.weapon,
            door=action.door,
            profile=self.profile,
            counter=counter,
            ticks=self.bill.ticks,
        )
        if counter is None:
            if action.mode is None and len(self.profile.modes) > 1:
                board.pending = aiming
            else:
                fire.resolve(game, aiming, action.mode or 0)
            return

        game.tell(CounterDrawn(soldier.tag, self.hostile.tag, counter))
        if counter.sight is Sight.NO_SHOT:
            return
        if counter.sight is Sight.KILL_FOR_XP and not any(s.xp for s in board.living):
            game.tell(FireHeld(soldier.tag))
        elif counter.sight is Sight.BONUS and action.mode is not None:
            fire.resolve(game, aiming, action.mode)
        else:
            board.pending = aiming


def arms_of(soldier: Soldier) -> dict[int | None, WeaponCard]:
    """By serial. Bare hands only for want of a blade."""
    arms: dict[int | None, WeaponCard] = {
        gear.serial: gear.card for gear in soldier.gear if isinstance(gear.card, WeaponCard)
    }
    has_blade = any(card.attack_type is AttackType.HAND_TO_HAND for card in arms.values())
    if soldier.card.kind is SoldierKind.SQUAD or not has_blade:
        arms[None] = own_weapon(soldier)
    return arms


def check_door(hostile: Hostile) -> Door:
    if not hostile.face.door or hostile.door_open:
        raise Refusal(Rule.DOOR, f"{hostile.name} is not behind a shut Door.")
    return hostile.face.door


def armed_with(soldier: Soldier, serial: int | None) -> tuple[Gear | None, WeaponCard]:
    return (None, own_weapon(soldier)) if serial is None else weapon_of(soldier, serial)


def _mode_named(card: WeaponCard, name: str | None) -> int | None:
    """A weapon that lacks the Fire Mode gets a number past its last, and is refused for it."""
    return None if name is None else [*(mode.name for mode in card.modes), name].index(name)


def _most_pressing_first(board: Board) -> list[str]:
    def calm(letter: str) -> tuple[int, bool, bool, str]:
        hostile, countdown = board.hostiles[letter], board.countdowns.get(letter)
        left = countdown.left if countdown else board.numbers.alarm_at
        return left, hostile.target is None, not hostile.objective, letter

    return sorted(board.hostiles, key=calm)


def _check_loaded(soldier: Soldier, weapon: Gear) -> None:
    if weapon.empty:
        advice = "Reload it first." if weapon.spare else "There is no ammo left for it."
        raise Refusal(Rule.RELOAD, f"{soldier.name}'s {weapon.name} is empty. {advice}")


def _check_reach(board: Board, soldier: Soldier, hostile: Hostile, card: WeaponCard) -> None:
    distance = abs(soldier.slot - hostile.slot)
    if distance and card.attack_type is AttackType.HAND_TO_HAND:
        raise Refusal(Rule.HAND_TO_HAND, f"{soldier.name} has to be in {hostile.name}'s Location.")
    if distance >= len(card.kill):
        raise Refusal(
            Rule.RANGE,
            f"{hostile.name} is at Range {distance}, and {soldier.name}'s {card.name} "
            f"reaches Range {len(card.kill) - 1}.",
        )
    if blocked := obstruction(board, soldier.slot, hostile.slot):
        raise Refusal(Rule.OBSTRUCTED, f"No attack passes through {blocked.name}.")


def _check_exposed(board: Board, hostile: Hostile, at_door: bool) -> None:
    check_killable(board, hostile)
    if at_door:
        check_door(hostile)
    check_unscreened(board, hostile)
