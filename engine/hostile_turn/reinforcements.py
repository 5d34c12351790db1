"""The Reinforcement Roll."""

from engine.cards.base import Span
from engine.missions.routes import route_of
from engine.rules import hostiles
from engine.state.events.hostiles import Arrival, ReinforcementRolled
from engine.state.game import Game
from engine.state.pieces import Slot


def roll(game: Game) -> None:
    board = game.board
    for slot in filter(route_of(board).reinforces, board.slots):
        if slot.card and slot.card.reinforce:
            _roll_for(game, slot, slot.card.reinforce)


def _roll_for(game: Game, slot: Slot, arrives_on: Span) -> None:
    deck = game.secrets.hostiles
    if not (card := game.draw(deck)):
        return
    face = game.pack.unrevealed[card.unrevealed]
    die = game.roll()
    game.tell(ReinforcementRolled(slot.name, face.name, face.value, die, arrives_on))
    if arrives_on.covers(die + face.value):
        hostiles.enter_unrevealed(game, card, slot.number, Arrival.REINFORCEMENT)
    else:
        deck.discards.append(card)
