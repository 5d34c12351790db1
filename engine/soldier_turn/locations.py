"""Playing a Location, and Activating the Objective."""

from collections.abc import Iterator

from engine.cards.places import LocationCard
from engine.errors import Refusal, Rule
from engine.missions import objectives
from engine.missions.add_ons import add_ons_of
from engine.missions.routes import route_of
from engine.rules import hands, hostiles
from engine.rules.bills import Bill
from engine.rules.plans import Plan
from engine.rules.wounds import unsuppressed
from engine.state.actions import Activate, Held, PlayLocation
from engine.state.board import Board, Stage
from engine.state.events.mission import LocationPlayed
from engine.state.game import Game
from engine.state.given import Given


class PlayLocationPlan(Plan[PlayLocation]):
    means = ("location",)

    def __init__(self, board: Board, action: PlayLocation) -> None:
        self.owner = board.soldier(action.location.owner)
        card = hands.find(self.owner, action.location.card)
        if not isinstance(card, LocationCard):
            raise Refusal(Rule.LOCATIONS, f"{card.name} is not a Location.")
        route = route_of(board)
        if (slot := route.next_empty()) is None:
            raise Refusal(Rule.LOCATIONS, "The route is complete. Locations are only discards now.")
        if board.location_played:
            raise Refusal(Rule.LOCATIONS, "The team has played its one Location for this turn.")
        front = board.slot(route.before(slot.number))
        if not board.soldiers_in(front.number):
            raise Refusal(Rule.LOCATIONS, f"A Soldier has to reach {front.name} first.")
        _check_approach(board, card, slot.number)
        if card.price.actions:
            unsuppressed(board, self.owner.number)
        self.card, self.slot = card, slot
        self.bill = Bill(self.owner, reserved=(action.location,))
        self.bill.add_price(self.owner, card.price)

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[PlayLocation]:
        wanted = board.empty_slots and not (board.location_played or given.plays)
        for owner in given.holders(board):
            for card in dict.fromkeys(c.id for c in owner.hand if type(c) is LocationCard):
                if wanted or given.names(card):
                    yield PlayLocation(Held(owner.number, card))

    def perform(self, game: Game) -> None:
        self.owner.hand.remove(self.card)
        self.slot.card = self.card
        game.board.location_played = True
        game.tell(LocationPlayed(self.owner.tag, self.slot.number, self.card))
        game.show_text(self.card)
        found = sum(add_on.location_laid(game, self.slot) for add_on in add_ons_of(game.board))
        hostiles.draw_guards(game, self.slot.number, already=found)


def _check_approach(board: Board, card: LocationCard, slot: int) -> None:
    """An Objective can insist on the Location before it, and a last copy is kept for that."""
    for reserved, wanted in board.approaches().items():
        objective = board.slot(reserved + 1).name
        copies = sum(held is card for soldier in board.living for held in soldier.hand)
        if reserved == slot and card.id != wanted:
            raise Refusal(
                Rule.MULTIPLE_OBJECTIVES,
                f"{card.name} does not lead to {objective}. Its card names the Location that does.",
            )
        if reserved != slot and card.id == wanted and copies == 1:
            raise Refusal(
                Rule.MULTIPLE_OBJECTIVES,
                f"{card.name} has to go in slot {reserved}, before {objective}.",
            )


class ActivatePlan(Plan[Activate]):
    def __init__(self, board: Board, action: Activate) -> None:
        # Nobody can pass an inactive Objective, so only the first can be next to anyone.
        objective = next((o for o in board.objectives if o.stage is Stage.INACTIVE), None)
        if objective is None:
            raise Refusal(Rule.ACTIVATE, f"{board.objective.name} has already been Activated.")
        self.objective, name = objective, objective.card.name
        approach = route_of(board).before(objective.slot)
        there = board.soldiers_in(approach)
        if not there:
            raise Refusal(Rule.ACTIVATE, f"A Soldier has to be in slot {approach}, next to {name}.")
        unsuppressed(board, min(there, key=lambda soldier: soldier.suppress).number)
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> list[Activate]:
        return [Activate()]

    def perform(self, game: Game) -> None:
        objectives.activate(game, self.objective)
