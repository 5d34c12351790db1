"""Move."""

from collections.abc import Iterable, Iterator

from engine.cards.effects import Stat, Window
from engine.cards.gear import GearKeyword
from engine.errors import Refusal, Rule
from engine.missions.add_ons import add_ons_of
from engine.missions.routes import route_of
from engine.rules import noise
from engine.rules.bills import cards_for, free_pass
from engine.rules.discards import spare_cards
from engine.rules.gear import mark_helpers
from engine.rules.modifiers import bonuses, total
from engine.rules.plans import Plan
from engine.rules.wording import count, listed
from engine.rules.wounds import able
from engine.soldier_turn import goggles
from engine.soldier_turn.entrance import Entrance, cheapest_way
from engine.state.actions import Move, Payment
from engine.state.board import Board
from engine.state.events.soldiers import Moved, Roll
from engine.state.game import Game
from engine.state.pieces import Bonus, Soldier

SHADOWS_NOISE = 1


class MovePlan(Plan[Move]):
    def __init__(self, board: Board, action: Move) -> None:
        self.entrance = entrance = Entrance(board, action.soldier, action.slot)
        self.soldier, self.slot, self.goggles = entrance.soldier, entrance.slot, action.goggles
        self.bill = bill = entrance.bill(action.cards, action.goggles)
        self.night = 0 if self.goggles else entrance.night
        self.movement = entrance.movement(bill.played)
        self.shadows = bonuses(board, self.soldier, Stat.SHADOWS, played=bill.played)
        if len(self.soldier.hand) < len(bill.discards) + len(bill.played):
            self._check_enough_cards(board)

    @staticmethod
    def options(board: Board) -> Iterator[Move]:
        route = route_of(board)
        for soldier in able(board):
            if not soldier.moved and (soldier.actions or free_pass(board, soldier, Window.MOVE)):
                for slot in route.destinations(soldier):
                    if board.slot(slot).card:
                        yield Move(soldier.number, slot)

    @classmethod
    def sift(cls, board: Board, candidates: Iterable[Move], payment: Payment) -> Iterator[Move]:
        """Finding the cheapest way in is a check already."""
        return filter(None, [cheapest_way(board, m.soldier, m.slot, payment) for m in candidates])

    @property
    def costs(self) -> tuple[Bonus, ...]:
        extras = Bonus("guards", self.entrance.guards), Bonus("night", self.night)
        return Bonus("entrance", self.entrance.printed), *(part for part in extras if part.amount)

    def perform(self, game: Game) -> None:
        soldier, slot = self.soldier, self.slot
        if self.goggles:
            goggles.lower(game, soldier)
        soldier.slot, soldier.moved = slot.number, True
        for gear in soldier.gear:
            gear.bipod = False
        mark_helpers(soldier, self.movement + self.shadows)
        roll, need = Roll(game.roll(), self.shadows), soldier.card.shadows
        game.tell(Moved(soldier.tag, slot.number, slot.name, self.costs, self.movement, roll, need))
        if roll.total < need:
            noise.make_noise(game, SHADOWS_NOISE, slot.number)
        for add_on in add_ons_of(game.board):
            add_on.entered(game, soldier, slot)

    def _check_enough_cards(self, board: Board) -> None:
        """Paying would refuse this too, but could not show the sum."""
        soldier, entrance, bill = self.soldier, self.entrance, self.bill
        if not (short := entrance.discards(bill.played, self.goggles)):
            return
        spare = spare_cards(board, bill)
        held = len(spare[soldier.number]) if soldier.is_player else sum(map(len, spare.values()))
        cards = held - (bill.discards.count(bill.discards[-1]) - short)
        if cards >= short:
            return
        sums = [str(entrance.printed)]
        advice = ["Draw more cards"]
        cards_to_play = cards_for(board, soldier, Window.MOVE)
        if not bill.played and any(n == soldier.number and c.modifiers for n, c in cards_to_play):
            advice.append("play Move cards")
        if self.night:
            sums.append(f"{self.night} for the dark")
        if self.night > 1 and soldier.gear_with(GearKeyword.GOGGLES):
            advice.append("use the Goggles")
        if entrance.guards:
            sums.append(f"{entrance.guards} for its guards")
            blocking = [h.letter for h in board.hostiles_in(self.slot.number) if h.entrance_penalty]
            advice.append(f"Suppress {listed(blocking, 'or')} to lower it")
        parts = f" ({' + '.join(sums)})" if len(sums) > 1 else ""
        for name, move in entrance.companions:
            parts += f", and again for {name} (Move {move})"
        raise Refusal(
            Rule.ENTRANCE_COST,
            f"{self.slot.name} costs {total(self.costs)} to enter{parts}. {soldier.name} has "
            f"Move {total(self.movement)} and {count(max(0, cards), 'card')} to discard. "
            f"{listed(advice, 'or')}.",
        )


def propose(board: Board, soldier: Soldier, slot: int, payment: Payment) -> Move:
    """The cheapest way in, or else the plain Move, whose refusal says why there is none."""
    return cheapest_way(board, soldier.number, slot, payment) or Move(soldier.number, slot)
