"""Move."""

from collections.abc import Iterator

from engine.cards.effects import Stat, Window
from engine.cards.gear import GearKeyword
from engine.errors import Lack, Refusal, Rule, count, listed
from engine.missions.add_ons import add_ons_of
from engine.missions.routes import route_of
from engine.rules import effects, noise
from engine.rules.bills import Bill, cards_for
from engine.rules.gear import mark_helpers
from engine.rules.modifiers import bonuses, total
from engine.rules.payment import spare_cards
from engine.rules.plans import Plan
from engine.rules.wounds import able, unsuppressed
from engine.soldier_turn import goggles
from engine.state.actions import Move, Spend
from engine.state.board import Board
from engine.state.events.soldiers import Moved, Roll
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Bonus

SHADOWS_NOISE = 1


def guard_penalty(board: Board, slot: int) -> int:
    return sum(hostile.entrance_penalty for hostile in board.hostiles_in(slot))


class MovePlan(Plan[Move]):
    means = "cards", "goggles"

    def __init__(self, board: Board, action: Move) -> None:
        self.board, self.goggles = board, action.goggles
        self.soldier = soldier = unsuppressed(board, action.soldier)
        self.slot = slot = board.slot(action.slot)
        if soldier.moved:
            raise Refusal(Rule.MOVE, f"{soldier.name} has already Moved this turn.")
        route_of(board).check_entry(soldier, slot)
        if slot.card is None:
            raise Refusal(Rule.LOCATIONS, f"Slot {slot.number} is empty. Scout a Location there.")

        self.on_entry = slot.card.on_entry
        self.bill = bill = Bill.of(soldier)
        for play in action.cards:
            bill.add_card(board, play, soldier, Window.MOVE)
        if self.goggles is Spend.ACTION:
            raise Refusal(Rule.GOGGLES, "Goggles paid with an Action are used before the Move.")
        if self.goggles:
            goggles.charge_night_vision(bill, soldier, self.goggles)

        self.printed, self.guards = slot.card.entrance, guard_penalty(board, slot.number)
        self.night = 0 if self.goggles or soldier.night_vision else slot.card.night
        helps = bonuses(board, soldier, Stat.MOVE, played=bill.played)
        self.movement = Bonus("Move", soldier.card.move), *helps
        self.companions = tuple(
            c for add_on in add_ons_of(board) for c in add_on.companions(soldier)
        )
        # Movement never pays for the dark: only discards do.
        moves = total(self.movement), *(companion.amount for companion in self.companions)
        short = sum(
            max(0, self.printed + self.guards - max(0, move)) + self.night for move in moves
        )
        bill.add_discards(soldier, short)
        if short and len(soldier.hand) < len(bill.discards) + len(bill.played):
            self._check_enough_cards(short)

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Move]:
        unmoved = (soldier for soldier in able(board) if not soldier.moved)
        ready = (s for s in unmoved if s.actions or any(cards_for(board, s, Window.MOVE)))
        for soldier in given.soldiers(board, ready):
            for slot in given.each("slot", route_of(board).destinations(soldier)):
                if not ((place := board.slot(slot).card) or given.particular):
                    continue
                dark = place and place.night and not soldier.night_vision
                spends = (Spend.CARD, Spend.XP) * bool(
                    dark and soldier.gear_with(GearKeyword.GOGGLES)
                )
                for spend in given.each("goggles", (None, *spends)):
                    yield Move(soldier.number, slot, (), spend)

    @property
    def costs(self) -> tuple[Bonus, ...]:
        extras = Bonus("guards", self.guards), Bonus("night", self.night)
        return Bonus("entrance", self.printed), *(part for part in extras if part.amount)

    @property
    def shadows(self) -> tuple[Bonus, ...]:
        return bonuses(self.board, self.soldier, Stat.SHADOWS, played=self.bill.played)

    def perform(self, game: Game) -> None:
        soldier, slot, shadows = self.soldier, self.slot, self.shadows
        if self.goggles:
            goggles.lower(game, soldier)
        origin, soldier.slot, soldier.moved = soldier.slot, slot.number, True
        for gear in soldier.gear:
            gear.bipod = False
        mark_helpers(soldier, self.movement + shadows)
        roll, need = Roll(game.roll(), shadows), soldier.card.shadows
        costs, movement = self.costs, self.movement
        game.tell(Moved(soldier.tag, slot.number, slot.name, costs, movement, roll, need, origin))
        if roll.total < need:
            noise.make_noise(game, SHADOWS_NOISE, slot.number)
        effects.befall(game, self.on_entry, [soldier])
        for add_on in () if soldier.down else add_ons_of(game.board):
            add_on.entered(game, soldier, slot)

    def _check_enough_cards(self, short: int) -> None:
        """Paying would refuse this too, but could not show the sum."""
        board, soldier, bill = self.board, self.soldier, self.bill
        spare = spare_cards(board, bill)
        held = len(spare[soldier.number]) if soldier.is_player else sum(map(len, spare.values()))
        cards = held - (bill.discards.count(bill.discards[-1]) - short)
        if cards >= short:
            return
        # Move is set against the entrance and its guards alone, so the dark is told apart.
        entrance, move = self.printed + self.guards, max(0, total(self.movement))
        parts = f" ({self.printed} + {self.guards} for its guards)" * bool(self.guards)
        parts += f", and {count(self.night, 'discard')} for the dark" * bool(self.night)
        for name, pace in self.companions:
            parts += f", and again for {name} (Move {pace})"
        advice = ["Draw more cards"]
        own = (card for n, card in cards_for(board, soldier, Window.MOVE) if n == soldier.number)
        speeds = any(modifier.stat is Stat.MOVE for card in own for modifier in card.modifiers)
        if speeds and entrance > move and not bill.played:
            advice.append("play Move cards")
        if self.night > 1 and soldier.gear_with(GearKeyword.GOGGLES):
            advice.append("use the Goggles")
        if self.guards and entrance > move:
            blocking = [h.letter for h in board.hostiles_in(self.slot.number) if h.entrance_penalty]
            advice.append(f"Suppress {listed(blocking, 'or')} to lower it")
        raise Refusal(
            Rule.ENTRANCE_COST,
            f"{self.slot.name} costs {entrance} to enter{parts}. With Move {move} that is "
            f"{count(short, 'discard')}, and {soldier.name} has {max(0, cards)}. "
            f"{listed(advice, 'or')}.",
            Lack("cards", short, max(0, cards)),
        )
