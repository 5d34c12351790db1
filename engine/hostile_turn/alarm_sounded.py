"""Once the alarm has sounded, Mobilization sweeps along the route."""

from engine.missions.routes import route_of
from engine.rules import alertness, hostiles, noise
from engine.state.events.hostiles import Arrival
from engine.state.events.mission import Mobilized
from engine.state.game import Game


def mobilize(game: Game) -> None:
    board = game.board
    order = route_of(board).mobilization_order()
    if not (board.on_alert and order):
        return
    first_turn = not order[0].mobilized
    if first_turn:
        noise.shift(game, -board.mission.confusion, "confusion")

    wave = [slot for slot in order if not slot.mobilized][: 2 if first_turn else 1]
    for slot in wave:
        slot.mobilized = True
        game.tell(Mobilized(slot.number, slot.name))
        for hostile in board.hostiles_in(slot.number):
            alertness.make_aware(game, hostile)
    if wave and (force := game.draw(game.secrets.reaction_forces)):
        hostiles.enter(game, force, wave[-1].number, Arrival.REACTION_FORCE)

    for letter in list(board.countdowns):
        alertness.make_aware(game, board.hostile(letter))
