"""Handing over, dropping, picking up and discarding gear. All are free."""

from collections.abc import Iterator

from engine.cards.gear import WeaponCard
from engine.errors import Refusal, Rule
from engine.rules.bills import Bill
from engine.rules.gear import carried, recount_resources, weapon_of, with_attachments
from engine.rules.plans import Plan
from engine.rules.wounds import able, unsuppressed
from engine.squad.limits import overloaded
from engine.state.actions import Drop, Give, GiveAmmo, Lighten, PickUp
from engine.state.board import Board
from engine.state.events.soldiers import GearHandled
from engine.state.game import Game
from engine.state.pieces import Gear, Soldier


class GivePlan(Plan[Give]):
    def __init__(self, board: Board, action: Give) -> None:
        self.giver, self.taker = _player(board, action.soldier), board.soldier(action.to)
        _check_side_by_side(self.giver, self.taker)
        _check_player(self.taker)
        self.gear = _loose(carried(self.giver, action.gear), self.giver.gear)
        _check_room(board, self.taker, self.gear)
        self.bill = Bill()

    @staticmethod
    def options(board: Board) -> Iterator[Give]:
        for giver, gear in _unused_gear(board):
            for taker in board.soldiers_in(giver.slot):
                if taker is not giver and taker.is_player:
                    yield Give(giver.number, gear.serial, taker.number)

    def perform(self, game: Game) -> None:
        _shift(self.gear, self.giver.gear, self.taker.gear)
        game.tell(GearHandled(self.giver.tag, "gave", self.gear[0].name, self.taker.tag))


class GiveAmmoPlan(Plan[GiveAmmo]):
    def __init__(self, board: Board, action: GiveAmmo) -> None:
        self.giver, self.taker = _player(board, action.soldier), board.soldier(action.to)
        _check_side_by_side(self.giver, self.taker)
        self.source, card = weapon_of(self.giver, action.weapon)
        self.ammo = action.ammo
        if self.ammo not in self.source.spare:
            raise Refusal(Rule.AMMO, f"{self.source.name} has no spare {self.ammo} ammo.")
        if (weapon := _takes_ammo(self.taker, card)) is None:
            raise Refusal(
                Rule.TRADE, f"{self.taker.name} has no weapon with room for {card.name} ammo."
            )
        self.weapon = weapon
        self.bill = Bill()

    @staticmethod
    def options(board: Board) -> Iterator[GiveAmmo]:
        for giver in able(board):
            for gear in giver.gear:
                if gear.spare and giver.is_player and isinstance(gear.card, WeaponCard):
                    for taker in board.soldiers_in(giver.slot):
                        if taker is not giver and _takes_ammo(taker, gear.card):
                            for ammo in dict.fromkeys(gear.spare):
                                yield GiveAmmo(giver.number, gear.serial, ammo, taker.number)

    def perform(self, game: Game) -> None:
        self.source.spare.remove(self.ammo)
        self.weapon.spare.append(self.ammo)
        game.tell(GearHandled(self.giver.tag, "gave", self.weapon.name, self.taker.tag, self.ammo))


class DropPlan(Plan[Drop]):
    def __init__(self, board: Board, action: Drop) -> None:
        self.soldier = _player(board, action.soldier)
        self.gear = _loose(carried(self.soldier, action.gear), self.soldier.gear)
        self.bill = Bill()

    @staticmethod
    def options(board: Board) -> Iterator[Drop]:
        return (Drop(soldier.number, gear.serial) for soldier, gear in _unused_gear(board))

    def perform(self, game: Game) -> None:
        _shift(self.gear, self.soldier.gear, game.board.slot(self.soldier.slot).gear, cached=True)
        game.tell(GearHandled(self.soldier.tag, "dropped", self.gear[0].name))


class PickUpPlan(Plan[PickUp]):
    def __init__(self, board: Board, action: PickUp) -> None:
        self.soldier = _player(board, action.soldier)
        self.slot = board.slot(self.soldier.slot)
        found = next((gear for gear in self.slot.gear if gear.serial == action.gear), None)
        if found is None:
            raise Refusal(Rule.TRADE, f"That is not lying in {self.slot.name}.")
        self.gear = _loose(found, self.slot.gear)
        _check_room(board, self.soldier, self.gear)
        self.bill = Bill()

    @staticmethod
    def options(board: Board) -> Iterator[PickUp]:
        for soldier in able(board):
            for gear in board.slot(soldier.slot).gear:
                yield PickUp(soldier.number, gear.serial)

    def perform(self, game: Game) -> None:
        _shift(self.gear, self.slot.gear, self.soldier.gear)
        game.tell(GearHandled(self.soldier.tag, "picked_up", self.gear[0].name))


class LightenPlan(Plan[Lighten]):
    def __init__(self, board: Board, action: Lighten) -> None:
        self.soldier = _player(board, action.soldier)
        self.gear = with_attachments(carried(self.soldier, action.gear), self.soldier.gear)
        if not any(gear.worth for gear in self.gear):
            raise Refusal(
                Rule.LIGHTEN_THE_LOAD,
                f"{self.gear[0].name} cost nothing, so discarding it would not lighten the load.",
            )
        self.bill = Bill()

    @staticmethod
    def options(board: Board) -> Iterator[Lighten]:
        for soldier in able(board):
            for gear in soldier.gear if soldier.is_player else ():
                yield Lighten(soldier.number, gear.serial)

    def perform(self, game: Game) -> None:
        _shift(self.gear, self.soldier.gear, [])
        game.tell(GearHandled(self.soldier.tag, "discarded", self.gear[0].name))
        recount_resources(game)


def _player(board: Board, number: int) -> Soldier:
    soldier = unsuppressed(board, number)
    _check_player(soldier)
    return soldier


def _check_player(soldier: Soldier) -> None:
    if not soldier.is_player:
        raise Refusal(Rule.TRADE, f"{soldier.name} is not a Player Soldier, and keeps their gear.")


def _check_side_by_side(giver: Soldier, taker: Soldier) -> None:
    if giver is taker or giver.slot != taker.slot:
        raise Refusal(
            Rule.TRADE, f"{giver.name} can only trade with another Soldier in their Location."
        )


def _check_room(board: Board, soldier: Soldier, gear: list[Gear]) -> None:
    if refusal := overloaded(soldier, board.loadout_modifier, sum(item.weight for item in gear)):
        raise refusal


def _loose(gear: Gear, among: list[Gear]) -> list[Gear]:
    """A piece of gear that is free to change hands, and what is attached to it."""
    if gear.mount is not None:
        raise Refusal(Rule.TRADE, f"{gear.name} goes with the weapon that it is on.")
    if gear.used:
        raise Refusal(Rule.TRADE, f"{gear.name} has been used this turn.")
    return with_attachments(gear, among)


def _unused_gear(board: Board) -> Iterator[tuple[Soldier, Gear]]:
    for soldier in able(board):
        for gear in soldier.gear if soldier.is_player else ():
            if not gear.used and gear.mount is None:
                yield soldier, gear


def _takes_ammo(soldier: Soldier, source: WeaponCard) -> Gear | None:
    for gear in soldier.gear:
        card = gear.card
        fits = isinstance(card, WeaponCard) and (card.calibre or card.id) == (
            source.calibre or source.id
        )
        if fits and len(gear.magazines) < gear.capacity:
            return gear
    return None


def _shift(gear: list[Gear], source: list[Gear], to: list[Gear], *, cached: bool = False) -> None:
    for item in gear:
        source.remove(item)
        item.bipod, item.cached = False, cached
        to.append(item)
