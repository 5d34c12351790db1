"""Moves that can be paid for, but so dearly that the legal list never proposes them."""

from collections.abc import Iterator

from engine.advice.choices import discard_choices
from engine.cards.effects import Stat, Window
from engine.play.checks import refusal
from engine.rules.bills import cards_for, free_pass
from engine.rules.modifiers import Played, card_bonuses, total
from engine.state.actions import Move, Payment, Play, Spend
from engine.state.board import Board
from engine.state.pieces import Soldier


def dear_move(board: Board, soldier: int, slot: int, payment: Payment) -> Move | None:
    """It may take several cards, an upgun, or a Location that the route still needs."""
    for cards in _stacks(board, board.soldier(soldier), payment):
        for goggles in None, Spend.CARD, Spend.XP:
            move = Move(soldier, slot, cards, goggles)
            needed, choices = discard_choices(board, move, payment)
            chosen = Payment(tuple(choices[:needed]), payment.payers, payment.withheld)
            if not refusal(board, move, chosen):
                return move
    return None


def _stacks(board: Board, soldier: Soldier, payment: Payment) -> Iterator[tuple[Play, ...]]:
    """Ever more cards, the strongest first, and then again with ever more of them upgunned."""

    def gain(played: Played) -> int:
        return total(card_bonuses(board, played, Stat.MOVE, ()))

    def upgun_gain(played: Played) -> int:
        return gain(played._replace(upgunned=True)) - gain(played)

    free = None if soldier.actions else free_pass(board, soldier, Window.MOVE)
    cards = [
        Played(owner, card, upgunned=False)
        for owner, card in cards_for(board, soldier, Window.MOVE)
        if owner not in payment.withheld and not board.soldier(owner).suppress
        if not card.text(upgunned=False).frees
    ]
    cards.sort(key=upgun_gain, reverse=True)
    for upguns in range(1 + sum(upgun_gain(played) > 0 for played in cards)):
        hand = [played._replace(upgunned=n < upguns) for n, played in enumerate(cards)]
        stack: tuple[Play, ...] = (free,) if free else ()
        yield stack
        for owner, card, upgunned in sorted(hand, key=gain, reverse=True):
            yield (stack := (*stack, Play(owner, card.id, upgunned)))
