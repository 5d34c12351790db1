"""How Hostiles enter the board, cross it, turn over and leave."""

from string import ascii_uppercase
from typing import assert_never

from engine.cards.hostiles import Entry, Face, HostileCard, ReactionForceCard
from engine.cards.places import Goal
from engine.errors import Refusal, Rule, listed
from engine.rules import alertness
from engine.state.board import Board, Stage
from engine.state.decisions import InTheTrap
from engine.state.events.hostiles import (
    Arrival,
    Departure,
    HostileEntered,
    HostileLeft,
    HostileMoved,
    Revealed,
)
from engine.state.events.soldiers import TakenDown
from engine.state.game import Game
from engine.state.pieces import Alertness, Hostile, Slot, Soldier


def letter_for(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    earlier, last = divmod(index, len(ascii_uppercase))
    return (letter_for(earlier - 1) if earlier else "") + ascii_uppercase[last]


def draw_guards(game: Game, slot: int, already: int = 0) -> list[Hostile]:
    place = game.board.slot(slot).card
    value = place.hostiles[game.board.tier] if place and place.hostiles else 0
    return draw_worth(game, value - already, slot)


def draw_worth(game: Game, wanted: int, slot: int) -> list[Hostile]:
    """Draw until a Hostile value is met, or the deck has nothing left to give."""
    guards = []
    while wanted > 0 and (card := game.draw(game.secrets.hostiles)):
        guards.append(enter_unrevealed(game, card, slot, Arrival.GUARD))
        wanted -= guards[-1].face.value
    return guards


def enter_unrevealed(game: Game, card: HostileCard, slot: int, arrival: Arrival) -> Hostile:
    hostile = enter(game, game.pack.unrevealed[card.unrevealed], slot, arrival, revealed=False)
    game.secrets.face_down[hostile.letter] = card
    return hostile


def enter(game: Game, face: Face, slot: int, arrival: Arrival, *, revealed: bool = True) -> Hostile:
    board = game.board
    where = board.slot(_placed(board, face, slot))
    hostile = Hostile(letter_for(board.hostiles_seen), face, where.number, revealed)
    board.hostiles_seen += 1
    board.hostiles[hostile.letter] = hostile
    game.tell(HostileEntered(hostile.tag, where.number, where.name, arrival))
    game.show_text(face)
    if where.mobilized or board.open_battle or arrival is Arrival.REACTION_FORCE:
        alertness.make_aware(game, hostile)
    offer_distraction(game, where)
    return hostile


def offer_distraction(game: Game, slot: Slot) -> None:
    """Ask before the Hostile Turn goes on. In their own turn, Soldiers need no asking."""
    board = game.board
    if board.hostile_turn and slot.charges and board.hostiles_in(slot.number):
        planter = board.soldiers[slot.charges[0].soldier - 1]
        question = InTheTrap((board.living[0] if planter.down else planter).number, slot.number)
        if question not in game.steps:
            game.do_next(question)


def _placed(board: Board, face: Face, slot: int) -> int:
    if face.place is None or board.defending:
        return slot
    squad = sorted(soldier.slot for soldier in board.living)[:: board.heading]
    offset = face.place.slots * board.heading
    match face.place.where:
        case Entry.FRONT:
            return squad[-1]
        case Entry.REAR:
            return squad[0]
        case Entry.BEHIND:
            return on_the_route(board, slot - offset)
        case Entry.BEYOND:
            return on_the_route(board, slot + offset)
        case Entry.OBJECTIVE:
            return board.objective_slot
        case _:
            assert_never(face.place.where)


def on_the_route(board: Board, slot: int) -> int:
    return min(len(board.slots), max(1, slot))


def walk(game: Game, hostile: Hostile, slot: int) -> None:
    if not 1 <= slot <= len(game.board.slots):
        remove(game, hostile, Departure.WANDERED_OFF)
        return
    where = game.board.slot(slot)
    origin, hostile.slot = hostile.slot, slot
    hunting = hostile.alertness is Alertness.AWARE
    game.tell(HostileMoved(hostile.tag, slot, where.name, hunting, origin))
    if where.mobilized:
        alertness.make_aware(game, hostile)


def check_unrevealed(hostile: Hostile) -> None:
    if hostile.revealed:
        raise Refusal(Rule.REVEAL, f"{hostile.name} is already Revealed.")


def reveal(game: Game, hostile: Hostile) -> None:
    """Counters carry over to the other side, which they may fill."""
    was = hostile.tag
    hostile.face = game.turn_over(hostile.letter)
    hostile.revealed = True
    game.tell(Revealed(was, hostile.tag))
    game.show_text(hostile.face)
    if hostile.standing <= 0:
        remove(game, hostile, Departure.KILLED if hostile.face.reticles else Departure.SHADOWS)
        return
    hostile.suppress = (
        0 if hostile.face.ignores_suppress else min(hostile.suppress, hostile.standing)
    )
    if countdown := game.board.countdowns.get(hostile.letter):
        countdown.runner = hostile.tag


def check_within_reach(board: Board, hostile: Hostile) -> None:
    objective = board.objective_in(hostile.slot)
    if objective and objective.stage is Stage.INACTIVE:
        name = objective.card.name
        raise Refusal(Rule.ACTIVATE, f"{hostile.name} is out of reach until {name} is Activated.")


def screens_of(board: Board, hostile: Hostile) -> list[Hostile]:
    """Those who must be killed or fully Suppressed before it can be attacked."""
    if not (hostile.open_reticles and (values := hostile.face.screened_by)):
        return []
    return [
        other
        for other in board.hostiles_in(hostile.slot)
        if other is not hostile and other.open_reticles and values.covers(other.face.value)
    ]


def needs_air_strike(board: Board, hostile: Hostile) -> bool:
    objective = board.objective_in(hostile.objective or 0)
    return objective is not None and objective.card.goal is Goal.AIR_STRIKE


def check_killable(board: Board, hostile: Hostile) -> None:
    check_within_reach(board, hostile)
    if needs_air_strike(board, hostile):
        raise Refusal(Rule.JTAC, f"Only the air strike can destroy {hostile.name}.")


def check_unscreened(board: Board, hostile: Hostile) -> None:
    if screens := [screen.name for screen in screens_of(board, hostile)]:
        raise Refusal(
            Rule.SCREENED,
            f"{hostile.name} is Screened. Kill or fully Suppress {listed(screens)} first.",
        )


def strike(game: Game, soldier: Soldier, hostile: Hostile, kills: int, suppress: int = 0) -> None:
    if kills:
        hostile.ekia += kills
        hostile.last_killer = soldier.number
    # An EKIA takes an open reticle if there is one, and otherwise replaces a Suppress.
    hostile.suppress = min(hostile.standing, hostile.suppress + suppress)
    if hostile.standing:
        alertness.hit(game, hostile)
    else:
        remove(game, hostile, Departure.KILLED)


def take_down(game: Game, soldier: Soldier, hostile: Hostile, reticles: int) -> None:
    """Kills with no roll and no Noise."""
    kills = min(reticles, hostile.standing)
    game.tell(TakenDown(soldier.tag, hostile.tag, kills, hostile.standing - kills))
    strike(game, soldier, hostile, kills)


def evade_cost(hostile: Hostile) -> int:
    if hostile.objective:
        raise Refusal(Rule.EVADE, f"{hostile.name} is part of the Objective, and has to die.")
    if hostile.face.evade is None:
        raise Refusal(Rule.EVADE, f"{hostile.name} has no Evade value.")
    return hostile.face.evade


def remove(game: Game, hostile: Hostile, departure: Departure) -> None:
    board = game.board
    del board.hostiles[hostile.letter]
    if departure is not Departure.EVADED or board.on_alert:
        board.countdowns.pop(hostile.letter, None)

    card = game.secrets.face_down.pop(hostile.letter, hostile.face)
    if isinstance(card, HostileCard):
        game.secrets.hostiles.discards.append(card)
    elif isinstance(card, ReactionForceCard):
        game.secrets.reaction_forces.discards.append(card)

    killed = departure in (Departure.KILLED, Departure.SHADOWS)
    earner = next((s for s in board.living if killed and s.number == hostile.last_killer), None)
    if earner:
        earner.xp += hostile.face.value
        earner.kills += departure is Departure.KILLED
        game.tell(HostileLeft(hostile.tag, departure, earner.tag, hostile.face.value, hostile.slot))
    else:
        game.tell(HostileLeft(hostile.tag, departure, slot=hostile.slot))
