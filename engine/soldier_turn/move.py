"""Move."""

from collections.abc import Iterator
from functools import cached_property

from engine.cards.effects import Stat, Window
from engine.cards.gear import GearKeyword
from engine.errors import Refusal, Rule
from engine.missions.add_ons import add_ons_of
from engine.missions.routes import route_of
from engine.rules import noise
from engine.rules.bills import Bill, cards_for, free_pass
from engine.rules.discards import spare_cards
from engine.rules.gear import mark_helpers
from engine.rules.modifiers import bonuses, total
from engine.rules.payment import affordable
from engine.rules.plans import Plan
from engine.rules.wording import count, listed
from engine.rules.wounds import able, unsuppressed
from engine.soldier_turn import goggles
from engine.state.actions import Move, Payment, Play, Spend
from engine.state.board import Board
from engine.state.events.soldiers import Moved, Roll
from engine.state.game import Game
from engine.state.pieces import Bonus, Soldier

SHADOWS_NOISE = 1

_HOWEVER_PAID = (Rule.MOVE, Rule.ACTIVATE, Rule.EXTRACTION)  # refusals that no card can mend


def guard_penalty(board: Board, slot: int) -> int:
    return sum(hostile.entrance_penalty for hostile in board.hostiles_in(slot))


class MovePlan(Plan[Move]):
    def __init__(self, board: Board, action: Move) -> None:
        self.board = board
        self.soldier = soldier = unsuppressed(board, action.soldier)
        self.slot = slot = board.slot(action.slot)
        if soldier.moved:
            raise Refusal(Rule.MOVE, f"{soldier.name} has already Moved this turn.")
        route_of(board).check_entry(soldier, slot)
        if slot.card is None:
            raise Refusal(Rule.LOCATIONS, f"Slot {slot.number} is empty. Scout a Location there.")

        self.bill = Bill.of(soldier)
        played = [self.bill.add_card(board, play, soldier, Window.MOVE) for play in action.cards]
        self.goggles = action.goggles
        if self.goggles is Spend.ACTION:
            raise Refusal(Rule.GOGGLES, "Goggles paid with an Action are used before the Move.")
        if self.goggles:
            goggles.charge_night_vision(self.bill, soldier, self.goggles)

        self.entrance, self.guards = slot.card.entrance, guard_penalty(board, slot.number)
        self.night = 0 if self.goggles or soldier.night_vision else slot.card.night
        extra = bonuses(board, soldier, Stat.MOVE, played=played)
        self.movement = (Bonus("Move", soldier.card.move), *extra)
        self.companions = [
            pal for add_on in add_ons_of(board) for pal in add_on.companions(soldier)
        ]
        short = self._discards(total(self.movement))
        for companion in self.companions:
            short += self._discards(companion.amount)
        self.bill.add_discards(soldier, short)
        if short and len(soldier.hand) < len(self.bill.discards) + len(played):
            self._check_enough_cards(board, short)

    @staticmethod
    def options(board: Board) -> Iterator[Move]:
        route = route_of(board)
        for soldier in able(board):
            if not soldier.moved and (soldier.actions or free_pass(board, soldier, Window.MOVE)):
                for slot in route.destinations(soldier):
                    if board.slot(slot).card:
                        yield Move(soldier.number, slot)

    @staticmethod
    def afford(board: Board, action: Move, payment: Payment) -> Move:
        return propose(board, board.soldier(action.soldier), action.slot, payment)

    @classmethod
    def listed(cls, board: Board, candidate: Move, payment: Payment) -> Move | None:
        """Finding the cheapest way in has checked it already."""
        return _cheapest_way(board, board.soldier(candidate.soldier), candidate.slot, payment)

    @cached_property
    def shadows(self) -> tuple[Bonus, ...]:
        return bonuses(self.board, self.soldier, Stat.SHADOWS, played=self.bill.played)

    @property
    def costs(self) -> tuple[Bonus, ...]:
        extras = Bonus("guards", self.guards), Bonus("night", self.night)
        return Bonus("entrance", self.entrance), *(part for part in extras if part.amount)

    def perform(self, game: Game) -> None:
        soldier, slot, shadows = self.soldier, self.slot, self.shadows  # read where they stand now
        if self.goggles:
            goggles.lower(game, soldier)
        soldier.slot, soldier.moved = slot.number, True
        for gear in soldier.gear:
            gear.bipod = False
        mark_helpers(soldier, self.movement + shadows)
        roll, need = Roll(game.roll(), shadows), soldier.card.shadows
        game.tell(Moved(soldier.tag, slot.number, slot.name, self.costs, self.movement, roll, need))
        if roll.total < need:
            noise.make_noise(game, SHADOWS_NOISE, slot.number)
        for add_on in add_ons_of(game.board):
            add_on.entered(game, soldier, slot)

    def _discards(self, movement: int) -> int:
        """Movement never pays for the dark: only discards do."""
        return max(0, self.entrance + self.guards - max(0, movement)) + self.night

    def _check_enough_cards(self, board: Board, short: int) -> None:
        soldier, spare = self.soldier, spare_cards(board, self.bill)
        held = len(spare[soldier.number]) if soldier.is_player else sum(map(len, spare.values()))
        cards = held - (self.bill.discards.count(self.bill.discards[-1]) - short)
        if cards >= short:
            return
        sums = [str(self.entrance)]
        advice = ["Draw more cards"]
        if self.night:
            sums.append(f"{self.night} for the dark")
        if self.night > 1 and soldier.gear_with(GearKeyword.GOGGLES):
            advice.append("use the Goggles")
        if self.guards:
            sums.append(f"{self.guards} for its guards")
            blocking = [h.letter for h in board.hostiles_in(self.slot.number) if h.entrance_penalty]
            advice.append(f"Suppress {listed(blocking, 'or')} to lower it")
        parts = f" ({' + '.join(sums)})" if len(sums) > 1 else ""
        parts += "".join(f", and again for {name} (Move {move})" for name, move in self.companions)
        raise Refusal(
            Rule.ENTRANCE_COST,
            f"{self.slot.name} costs {total(self.costs)} to enter{parts}. {soldier.name} has "
            f"Move {total(self.movement)} and {count(max(0, cards), 'card')} to discard. "
            f"{listed(advice, 'or')}.",
        )


def propose(board: Board, soldier: Soldier, slot: int, payment: Payment) -> Move:
    """The way in that spends the fewest cards, and XP only when nothing else will do."""
    return _cheapest_way(board, soldier, slot, payment) or Move(soldier.number, slot)


def _cheapest_way(board: Board, soldier: Soldier, slot: int, payment: Payment) -> Move | None:
    best, lowest = None, None
    for plays, spend in _ways_in(board, soldier, slot):
        at_least = int(spend is Spend.XP), len(plays) + (spend is Spend.CARD)
        if lowest is not None and lowest <= at_least:
            continue
        move = Move(soldier.number, slot, plays, spend)
        try:
            bill = MovePlan(board, move).bill
        except Refusal as refused:
            if refused.rule in _HOWEVER_PAID:
                break
            continue
        price = bill.xp, len(bill.discards) + len(bill.played)
        if (lowest is None or price < lowest) and affordable(board, bill, payment):
            best, lowest = move, price
            if price <= (0, 1):
                break
    return best


def _ways_in(
    board: Board, soldier: Soldier, slot: int
) -> Iterator[tuple[tuple[Play, ...], Spend | None]]:
    """The plain Move, and then with one card, the Goggles, or both."""
    yield (), None
    place = board.slot(slot).card
    dark = place is not None and place.night and not soldier.night_vision
    spends = (Spend.CARD, Spend.XP) if dark and soldier.gear_with(GearKeyword.GOGGLES) else ()
    yield from (((), spend) for spend in spends)
    for owner, card in dict.fromkeys(cards_for(board, soldier, Window.MOVE)):
        plays = (Play(owner, card.id),)
        yield from ((plays, spend) for spend in (None, *spends))
