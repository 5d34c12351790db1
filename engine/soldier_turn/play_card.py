"""Playing an Action card by itself, and Retaining one."""

from collections.abc import Iterator

from engine.cards.action_cards import ActionCard
from engine.cards.effects import AIMED_AT_A_HOSTILE, Do, Window
from engine.errors import Refusal, Rule
from engine.rules import effects
from engine.rules.bills import Bill
from engine.rules.payment import Cost
from engine.rules.plans import Plan
from engine.rules.wounds import unsuppressed
from engine.state.actions import Play, PlayCard, Retain
from engine.state.board import Board
from engine.state.events.soldiers import CardLasted
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Lasting

# A card that does one of these for free still gives the runners their step.
_AN_ACTIONS_WORK = {Do.RELOAD, Do.RALLY}


class PlayCardPlan(Plan[PlayCard]):
    means = ("play",)

    def __init__(self, board: Board, action: PlayCard) -> None:
        self.soldier = soldier = board.soldier(action.soldier)
        self.bill = Bill(board.soldier(action.play.owner))
        self.played = self.bill.add_card(board, action.play, soldier, Window.TURN)
        name, text = self.played.card.name, self.played.text

        if text.aimed != (action.hostile is not None):
            raise Refusal(
                Rule.ACTION_CARDS, f"{name} needs {'a' if text.aimed else 'no'} Hostile to aim at."
            )
        self.hostile = None if action.hostile is None else board.hostile(action.hostile)
        useful, wasted = set(), []
        for effect in text.effects:
            if self.hostile and effect.do in AIMED_AT_A_HOSTILE:
                effects.check_target(board, effect, soldier, self.hostile)
            elif reason := effects.wasted(board, effect, soldier):
                wasted.append(reason)
                continue
            useful.add(effect.do)
        if wasted and not (useful or text.modifiers or self.played.card.rules_text):
            raise Refusal(Rule.ACTION_CARDS, f"{name} would do nothing: {wasted[0]}.")
        if not self.bill.actions and useful & _AN_ACTIONS_WORK:
            self.bill.free_actions += 1

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[PlayCard]:
        for play, card in _plays(board, given):
            others = [s.number for s in board.living if card.support and s.number != play.owner]
            targets = board.hostiles if board.hostiles and card.text(play.upgun).aimed else [None]
            for soldier in given.each("soldier", [play.owner, *others]):
                yield from (PlayCard(play, soldier, h) for h in given.each("hostile", targets))

    def price(self, cost: Cost) -> tuple[float, ...]:
        return *super().price(cost), self.played.owner != self.soldier.number

    def perform(self, game: Game) -> None:
        owner, card, upgunned = self.played
        if self.played.lasts:
            game.board.lasting.append(Lasting(card, owner, self.soldier.number, upgunned))
        for effect in self.played.text.effects:
            effects.resolve(game, effect, self.soldier, self.hostile)


def _plays(board: Board, given: Given) -> Iterator[tuple[Play, ActionCard]]:
    """Each copy of the card that is named, or else each card for now, plain and upgunned."""
    has_xp = any(soldier.xp for soldier in board.soldiers)
    for owner in given.holders(board):
        for card in {card.id: card for card in owner.hand if type(card) is ActionCard}.values():
            if given.names(card.id):
                yield given.plays[0]._replace(owner=owner.number), card
            elif card.window is Window.TURN and not given.plays:
                for upgun in (False, True) if card.upgun and has_xp else (False,):
                    if owner.actions >= card.actions:
                        yield Play(owner.number, card.id, upgun), card


class RetainPlan(Plan[Retain]):
    def __init__(self, board: Board, action: Retain) -> None:
        self.soldier = board.soldier(action.soldier)
        for lasting in board.lasting:
            due = lasting.owner == action.soldier and lasting.card.id == action.card
            if due and not lasting.paid and (price := lasting.card.retain):
                break
        else:
            raise Refusal(Rule.RETAIN, f"{self.soldier.name} has no such Retain to pay.")
        if price.actions:
            unsuppressed(board, action.soldier)
        self.lasting = lasting
        self.bill = Bill(self.soldier)
        self.bill.add_price(self.soldier, price)

    @staticmethod
    def options(board: Board, given: Given) -> dict[Retain, None]:
        return {Retain(lasting.owner, lasting.card.id): None for lasting in board.lasting}

    def perform(self, game: Game) -> None:
        self.lasting.paid = True
        game.tell(CardLasted(self.soldier.tag, self.lasting.card, retained=True))
