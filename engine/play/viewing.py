"""The one filter between a game and what is shown of it."""

from engine.cards.effects import Stat
from engine.hostile_turn.attacks import will_fire
from engine.missions import objectives
from engine.missions.routes import route_of
from engine.rules import alertness, noise
from engine.rules.hostiles import screens_of
from engine.rules.modifiers import bonuses, total
from engine.soldier_turn.move import guard_penalty
from engine.state.board import Board, Objective
from engine.state.game import Game
from engine.state.pieces import Bonus, Gear, Hostile, Slot, Soldier
from engine.state.view import (
    AirSupportView,
    GearView,
    HostileView,
    LastingView,
    ObjectiveView,
    RunnerView,
    SlotView,
    SoldierView,
    View,
)


def view(game: Game) -> View:
    """All that players may know. Of the secrets, that is only the Hostile deck's top face."""
    board, pack, deck = game.board, game.pack, game.secrets.hostiles.cards
    support = board.air_support
    return View(
        insertion=board.insertion,
        mission=board.mission,
        objectives=tuple(_objective(game, objective) for objective in board.objectives),
        extraction=board.extraction,
        route=board.route,
        heading=board.heading,
        air_support=AirSupportView(support.platform, support.guidance, support.flown)
        if support
        else None,
        twists=board.twists,
        turns_held=board.turns_held,
        turn=board.turn,
        turns_left=board.turns_left,
        hostile_turn=board.hostile_turn,
        noise=board.noise,
        alarm_at=board.numbers.alarm_at,
        noise_bands=board.numbers.noise_bands,
        on_alert=board.on_alert,
        search=total(noise.searchers(board)),
        activity=noise.activity(board),
        resources=board.resources,
        tier=board.tier,
        jam=board.jam,
        slots=tuple(_slot(game, slot) for slot in board.slots),
        soldiers=tuple(_soldier(board, soldier) for soldier in board.soldiers),
        hostiles=tuple(_hostile(board, hostile) for hostile in board.hostiles.values()),
        runners=tuple(
            RunnerView(
                c.runner, c.left, alertness.is_held(board, letter), letter not in board.hostiles
            )
            for letter, c in board.countdowns.items()
        ),
        lasting=tuple(
            LastingView(card.card, card.owner, card.soldier, card.upgunned, card.paid)
            for card in board.lasting
        ),
        next_hostile=pack.unrevealed[deck[-1].unrevealed] if deck else None,
        pending=board.pending,
        outcome=board.outcome,
    )


def _objective(game: Game, objective: Objective) -> ObjectiveView:
    target = game.pack.embedded.get(objective.card.embedded or "")
    progress = objectives.progress(game.board, objective)
    return ObjectiveView(objective.card, objective.slot, objective.stage, target, *progress)


def _slot(game: Game, slot: Slot) -> SlotView:
    board = game.board
    return SlotView(
        number=slot.number,
        card=slot.card,
        guards=guard_penalty(board, slot.number),
        mobilized=slot.mobilized,
        lock_successes=slot.lock_successes,
        charges=len(slot.charges),
        gear=tuple(map(gear_view, slot.gear)),
        encounter=slot.encounter,
        checkpoint=slot.number in route_of(board).checkpoint(),
        reserved_for=game.pack.locations.get(board.approaches().get(slot.number, "")),
    )


def _soldier(board: Board, soldier: Soldier) -> SoldierView:
    return SoldierView(
        number=soldier.number,
        name=soldier.name,
        card=soldier.card,
        slot=soldier.slot,
        down=soldier.down,
        health=soldier.health,
        wounds=tuple(soldier.wounds),
        actions=soldier.actions,
        full_actions=0 if soldier.down else soldier.card.actions_at(soldier.health),
        suppress=soldier.suppress,
        move=max(0, soldier.card.move + total(bonuses(board, soldier, Stat.MOVE))),
        moved=soldier.moved,
        night_vision=soldier.night_vision,
        xp=soldier.xp,
        hand=tuple(soldier.hand),
        gear=tuple(map(gear_view, soldier.gear)),
        skills=tuple(soldier.skills),
        hardy=tuple(Bonus(name, left) for name, left in soldier.hardy.items() if left),
        discipline=soldier.discipline,
    )


def gear_view(gear: Gear) -> GearView:
    return GearView(
        serial=gear.serial,
        card=gear.card,
        count=gear.count,
        loaded=gear.loaded,
        spare=tuple(gear.spare),
        empty=gear.empty,
        bipod=gear.bipod,
        mount=gear.mount,
    )


def _hostile(board: Board, hostile: Hostile) -> HostileView:
    return HostileView(
        letter=hostile.letter,
        face=hostile.face,
        slot=hostile.slot,
        revealed=hostile.revealed,
        objective=hostile.objective is not None,
        alertness=hostile.alertness,
        target=hostile.target,
        ekia=hostile.ekia,
        suppress=hostile.suppress,
        cover=hostile.cover,
        entrance_penalty=hostile.entrance_penalty,
        door_open=hostile.door_open,
        screened_by=tuple(screen.letter for screen in screens_of(board, hostile)),
        will_fire=will_fire(board, hostile),
        search=noise.search_of(board, hostile),
    )
