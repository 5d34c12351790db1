"""Playing a Location, and Activating the Objective."""

from collections.abc import Iterator

from engine.cards.places import LocationCard
from engine.errors import Refusal, Rule
from engine.missions import objectives
from engine.missions.routes import route_of
from engine.rules import hands, hostiles
from engine.rules.bills import Bill
from engine.rules.plans import Plan
from engine.rules.wounds import unsuppressed
from engine.state.actions import Activate, Held, PlayLocation
from engine.state.board import Board, Stage
from engine.state.events.mission import LocationPlayed
from engine.state.game import Game


class PlayLocationPlan(Plan[PlayLocation]):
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
        if card.price.actions:
            unsuppressed(board, self.owner.number)
        self.card, self.slot = card, slot
        self.bill = Bill(self.owner, reserved=[action.location])
        self.bill.add_price(self.owner, card.price)

    @staticmethod
    def options(board: Board) -> Iterator[PlayLocation]:
        if not board.location_played:
            yield from locations_held(board)

    def perform(self, game: Game) -> None:
        self.owner.hand.remove(self.card)
        self.slot.card = self.card
        game.board.location_played = True
        game.tell(LocationPlayed(self.owner.tag, self.slot.number, self.card))
        hostiles.draw_guards(game, self.slot.number)


def locations_held(board: Board) -> Iterator[PlayLocation]:
    for soldier in board.living:
        for card in dict.fromkeys(c.id for c in soldier.hand if isinstance(c, LocationCard)):
            yield PlayLocation(Held(soldier.number, card))


class ActivatePlan(Plan[Activate]):
    def __init__(self, board: Board, action: Activate) -> None:
        name = board.objective.name
        if board.stage is not Stage.INACTIVE:
            raise Refusal(Rule.ACTIVATE, f"{name} has already been Activated.")
        approach = route_of(board).before(board.objective_slot)
        there = board.soldiers_in(approach)
        if not there:
            raise Refusal(Rule.ACTIVATE, f"A Soldier has to be in slot {approach}, next to {name}.")
        unsuppressed(board, min(there, key=lambda soldier: soldier.suppress).number)
        self.bill = Bill()

    @staticmethod
    def options(board: Board) -> list[Activate]:
        return [Activate()] if board.stage is Stage.INACTIVE else []

    def perform(self, game: Game) -> None:
        objectives.activate(game)
