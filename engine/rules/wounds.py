"""Suppress, Wounds and Soldier Down."""

from engine.errors import Refusal, Rule
from engine.rules import alertness, hands
from engine.rules.gear import recount_resources
from engine.state.board import Board
from engine.state.events.soldiers import Healed, LocationPassed, SuppressChanged, Wounded
from engine.state.game import Game
from engine.state.pieces import Soldier, Wound


def unsuppressed(board: Board, number: int) -> Soldier:
    soldier = board.soldier(number)
    if soldier.suppress:
        raise Refusal(
            Rule.SUPPRESS,
            f"{soldier.name} is Suppressed. Recover first: one Action for each Suppress.",
        )
    return soldier


def able(board: Board) -> list[Soldier]:
    return [soldier for soldier in board.soldiers if not (soldier.down or soldier.suppress)]


def add_suppress(game: Game, soldier: Soldier, amount: int) -> None:
    before = soldier.suppress
    soldier.suppress = max(0, before + amount)
    game.tell(SuppressChanged(soldier.tag, before, soldier.suppress))


def wound(game: Game, soldier: Soldier, size: int) -> None:
    soldier.wounds.append(Wound(size))
    game.tell(Wounded(soldier.tag, size, soldier.health))
    if not soldier.health:
        _go_down(game, soldier)


def heal(game: Game, soldier: Soldier, amount: int) -> None:
    """Bandaged Wounds first, since first aid can do no more for those."""
    before, left = soldier.health, []
    for size, bandaged in sorted(soldier.wounds, key=lambda wound: not wound.bandaged):
        if size > amount:
            left.append(Wound(size - amount, bandaged))
        amount = max(0, amount - size)
    soldier.wounds = left
    game.tell(Healed(soldier.tag, soldier.health - before, soldier.health))


def _go_down(game: Game, soldier: Soldier) -> None:
    board = game.board
    soldier.down = True
    soldier.actions = soldier.suppress = soldier.xp = soldier.discipline = 0
    _pass_on_approaches(game, soldier)
    for card in soldier.hand:
        hands.discard(game, card)
    for lasting in [lasting for lasting in board.lasting if lasting.owner == soldier.number]:
        hands.expire(game, lasting)
    for gear in soldier.gear:
        gear.bipod = False
    board.slot(soldier.slot).gear += soldier.gear
    soldier.hand, soldier.gear, soldier.skills = [], [], []
    if not board.living:
        return
    recount_resources(game)
    for hostile in board.hostiles.values():
        if hostile.target == soldier.number:
            alertness.draw_target(game, hostile)


def _pass_on_approaches(game: Game, fallen: Soldier) -> None:
    """A Location that an Objective insists on goes to the nearest Player Soldier."""
    players = [soldier for soldier in game.board.living if soldier.is_player]
    heir = min(players, key=lambda soldier: abs(soldier.slot - fallen.slot), default=None)
    for wanted in game.board.approaches().values():
        if heir and (card := next((c for c in fallen.hand if c.id == wanted), None)):
            fallen.hand.remove(card)
            heir.hand.append(card)
            game.tell(LocationPassed(fallen.tag, card.name, heir.tag))
