"""Handing over, dropping, picking up and discarding gear and ammo. All are free."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from engine.cards.gear import Ammo, WeaponCard
from engine.errors import Refusal, Rule
from engine.rules.bills import Bill
from engine.rules.gear import carried, recount_resources, with_attachments
from engine.rules.plans import Plan
from engine.rules.wounds import able, unsuppressed
from engine.squad.limits import overloaded
from engine.state.actions import Drop, Give, GiveAmmo, Lighten, PickUp, TakeAmmo
from engine.state.board import Board
from engine.state.events.soldiers import GearHandled
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Gear, Soldier, SoldierTag


class _Handling:
    """What a Soldier moves: a piece of gear with its attachments, or some counters of a stack."""

    def __init__(self, board: Board, action: Give | Drop | PickUp | Lighten) -> None:
        self.soldier = soldier = _player(board, action.soldier)
        if isinstance(action, PickUp):
            self.source, stack = board.slot(soldier.slot).gear, _lying(board, soldier, action.gear)
        else:
            self.source, stack = soldier.gear, carried(soldier, action.gear)
        if not isinstance(action, Lighten):
            _check_loose(stack)
        self.stack, self.gear = stack, with_attachments(stack, self.source)
        if (count := action.count) is not None and count != stack.count:
            if not 0 < count < stack.count:
                raise Refusal(Rule.TRADE, f"That cannot be done with {count} of {stack.count}.")
            # Bought counters go first, since only they Lighten the Load.
            issued = max(0, count - (stack.count - stack.issued))
            self.gear = [replace(stack, count=count, issued=issued)]
        self.bill = Bill()

    def _shift(
        self,
        game: Game,
        how: Literal["gave", "dropped", "picked_up", "discarded"],
        pile: list[Gear],
        to: SoldierTag | None = None,
    ) -> None:
        board, stack, part = game.board, self.stack, self.gear[0]
        count = part.count if stack.count > 1 else None
        game.tell(GearHandled(self.soldier.tag, how, part.name, to, count=count))
        if part is not stack:
            stack.count -= part.count
            stack.issued -= part.issued
            board.last_serial = max(board.last_serial, *(gear.serial for gear in board.gear)) + 1
            part.serial = board.last_serial
            self.source.append(part)
        for item in self.gear:
            self.source.remove(item)
            item.bipod, item.cached = False, how == "dropped"
            _put(item, pile)


class GivePlan(_Handling, Plan[Give]):
    def __init__(self, board: Board, action: Give) -> None:
        super().__init__(board, action)
        self.taker = _teammate(board, self.soldier, action.to)
        _check_player(self.taker)
        _check_room(board, self.taker, sum(item.weight for item in self.gear))

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Give]:
        for giver, gear, count in _lots(board):
            for taker in board.soldiers_in(giver.slot):
                if taker is not giver and taker.is_player and not gear.used and gear.mount is None:
                    yield Give(giver.number, gear.serial, taker.number, count)

    def perform(self, game: Game) -> None:
        self._shift(game, "gave", self.taker.gear, self.taker.tag)


class DropPlan(_Handling, Plan[Drop]):
    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Drop]:
        for soldier, gear, count in _lots(board):
            if not gear.used and gear.mount is None:
                yield Drop(soldier.number, gear.serial, count)

    def perform(self, game: Game) -> None:
        self._shift(game, "dropped", game.board.slot(self.soldier.slot).gear)


class PickUpPlan(_Handling, Plan[PickUp]):
    def __init__(self, board: Board, action: PickUp) -> None:
        super().__init__(board, action)
        _check_room(board, self.soldier, sum(item.weight for item in self.gear))

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[PickUp]:
        for soldier in able(board):
            for gear in board.slot(soldier.slot).gear:
                yield from (PickUp(soldier.number, gear.serial, count) for count in _counts(gear))

    def perform(self, game: Game) -> None:
        self._shift(game, "picked_up", self.soldier.gear)


class LightenPlan(_Handling, Plan[Lighten]):
    def __init__(self, board: Board, action: Lighten) -> None:
        super().__init__(board, action)
        if not any(gear.worth for gear in self.gear):
            raise Refusal(
                Rule.LIGHTEN_THE_LOAD,
                f"{self.stack.name} cost nothing, so discarding it would not lighten the load.",
            )

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Lighten]:
        return (Lighten(soldier.number, gear.serial, n) for soldier, gear, n in _lots(board))

    def perform(self, game: Game) -> None:
        self._shift(game, "discarded", [])
        recount_resources(game)


class GiveAmmoPlan(Plan[GiveAmmo]):
    def __init__(self, board: Board, action: GiveAmmo) -> None:
        self.giver = _player(board, action.soldier)
        self.taker = _teammate(board, self.giver, action.to)
        self.source, self.ammo = carried(self.giver, action.weapon), action.ammo
        if self.ammo not in self.source.spare:
            raise Refusal(Rule.AMMO, f"{self.source.name} has no spare {self.ammo} ammo.")
        self.weapon = _gun_for(board, self.taker, self.source, self.ammo)
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[GiveAmmo]:
        for giver, gear, _ in _lots(board):
            for taker in board.soldiers_in(giver.slot) if gear.spare else ():
                if taker is not giver and _sharing_ammo(taker, gear):
                    for ammo in dict.fromkeys(gear.spare):
                        yield GiveAmmo(giver.number, gear.serial, ammo, taker.number)

    def perform(self, game: Game) -> None:
        self.source.spare.remove(self.ammo)
        self.weapon.spare.append(self.ammo)
        game.tell(GearHandled(self.giver.tag, "gave", self.weapon.name, self.taker.tag, self.ammo))


class TakeAmmoPlan(Plan[TakeAmmo]):
    def __init__(self, board: Board, action: TakeAmmo) -> None:
        self.soldier = _player(board, action.soldier)
        self.source, self.ammo = _lying(board, self.soldier, action.weapon), action.ammo
        if self.ammo not in self.source.magazines:
            raise Refusal(Rule.AMMO, f"{self.source.name} has no {self.ammo} ammo.")
        self.weapon = _gun_for(board, self.soldier, self.source, self.ammo)
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[TakeAmmo]:
        for soldier in able(board):
            for gear in board.slot(soldier.slot).gear:
                for ammo in dict.fromkeys(gear.magazines):
                    yield TakeAmmo(soldier.number, gear.serial, ammo)

    def perform(self, game: Game) -> None:
        if self.ammo in self.source.spare:
            self.source.spare.remove(self.ammo)
        else:
            self.source.loaded = None
        self.weapon.spare.append(self.ammo)
        game.tell(GearHandled(self.soldier.tag, "picked_up", self.weapon.name, ammo=self.ammo))


def _player(board: Board, number: int) -> Soldier:
    soldier = unsuppressed(board, number)
    _check_player(soldier)
    return soldier


def _check_player(soldier: Soldier) -> None:
    if not soldier.is_player:
        raise Refusal(Rule.TRADE, f"{soldier.name} is not a Player Soldier, and keeps their gear.")


def _teammate(board: Board, giver: Soldier, number: int) -> Soldier:
    taker = board.soldier(number)
    if giver is taker or giver.slot != taker.slot:
        raise Refusal(
            Rule.TRADE, f"{giver.name} can only trade with another Soldier in their Location."
        )
    return taker


def _lying(board: Board, soldier: Soldier, serial: int) -> Gear:
    slot = board.slot(soldier.slot)
    for gear in slot.gear:
        if gear.serial == serial:
            return gear
    raise Refusal(Rule.TRADE, f"That is not lying in {slot.name}.")


def _check_room(board: Board, soldier: Soldier, weight: int) -> None:
    if refusal := overloaded(soldier, board.loadout_modifier, weight):
        raise refusal


def _check_loose(gear: Gear) -> None:
    if gear.mount is not None:
        raise Refusal(Rule.TRADE, f"{gear.name} goes with the weapon that it is on.")
    if gear.used:
        raise Refusal(Rule.TRADE, f"{gear.name} has been used this turn.")


def _counts(gear: Gear) -> tuple[int | None, ...]:
    return None, *range(1, gear.count)


def _lots(board: Board) -> Iterator[tuple[Soldier, Gear, int | None]]:
    """All that Player Soldiers could part with: each piece whole, and each part of a stack."""
    for soldier in able(board):
        for gear in soldier.gear if soldier.is_player else ():
            for count in _counts(gear):
                yield soldier, gear, count


def _put(item: Gear, pile: list[Gear]) -> None:
    """Counters join a stack of their kind, unless only one of the two counts toward Resources."""
    for stack in pile if item.card.expended else ():
        if (stack.card.id, stack.cached, stack.mount) == (item.card.id, item.cached, item.mount):
            stack.count += item.count
            stack.issued += item.issued
            return
    pile.append(item)


def _sharing_ammo(soldier: Soldier, source: Gear) -> list[Gear]:
    def calibre(gear: Gear) -> str | None:
        return gear.card.calibre or gear.card.id if isinstance(gear.card, WeaponCard) else None

    return [gear for gear in soldier.gear if gear.capacity and calibre(gear) == calibre(source)]


def _gun_for(board: Board, soldier: Soldier, source: Gear, ammo: Ammo) -> Gear:
    """Only Loadout limits a Player Soldier's ammo, so it goes where it weighs least."""

    def burden(gun: Gear) -> int:
        return replace(gun, spare=[*gun.spare, ammo]).weight - gun.weight

    guns = _sharing_ammo(soldier, source)
    if not (guns := [g for g in guns if soldier.is_player or len(g.magazines) < g.capacity]):
        raise Refusal(Rule.TRADE, f"{soldier.name} has no weapon with room for {source.name} ammo.")
    gun = min(guns, key=burden)
    _check_room(board, soldier, burden(gun))
    return gun
