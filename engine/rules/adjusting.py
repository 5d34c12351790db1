"""Adjusting: how players apply the text of a card that the vocabulary cannot express."""

from collections.abc import Iterator

from engine.cards.action_cards import ActionCard
from engine.cards.base import GameCard
from engine.cards.effects import Do, Effect
from engine.errors import Refusal, Rule, count
from engine.rules import effects, hands, hostiles
from engine.rules.bills import Bill
from engine.rules.plans import Plan
from engine.state.actions import Adjust, Tally
from engine.state.board import Board
from engine.state.events.hostiles import Pinned
from engine.state.events.mission import Adjusted
from engine.state.events.soldiers import CardsLost
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Hostile, Soldier

LARGEST_STEP = dict.fromkeys(Tally, 5) | {Tally.NOISE: 10}
MOST_HELD = 30  # cards, XP, Actions or Suppress, which the engine counts out one by one

# The effect that a card would have, by what is adjusted and whether upward.
_AS_A_CARD = {
    (Tally.NOISE, True): Do.MAKE_NOISE,
    (Tally.NOISE, False): Do.QUIET,
    (Tally.WOUNDS, True): Do.WOUND,
    (Tally.WOUNDS, False): Do.HEAL,
    (Tally.SUPPRESS, True): Do.SUPPRESS,
    (Tally.SUPPRESS, False): Do.RALLY,
    (Tally.CARDS, True): Do.DRAW,
    (Tally.CARDS, False): Do.LOSE_CARDS,
}


class AdjustPlan(Plan[Adjust]):
    """It costs nothing, so no runner gains a step."""

    listed = False

    def __init__(self, board: Board, action: Adjust) -> None:
        if not board.adjustable:
            raise Refusal(Rule.ADJUST, "No card of this pack has text for the players to apply.")
        what, amount = action.what, action.amount
        if not 0 < abs(amount) <= LARGEST_STEP[what]:
            raise Refusal(Rule.ADJUST, f"Adjust that by 1 to {LARGEST_STEP[what]} at a time.")
        self.action, self.bill = action, Bill()
        self.soldier = board.soldier(action.soldier)
        self.hostile = None if action.hostile is None else board.hostile(action.hostile)
        self.card = None if action.card is None else _discarded(self.soldier, action)
        if self.hostile:
            _check_hostile(board, self.hostile, what, amount)
        else:
            _check_soldier(board, self.soldier, what, amount)

        do = None if self.hostile or self.card else _AS_A_CARD.get((what, amount > 0))
        self.effects = (Effect(do=do, amount=abs(amount)),) if do else ()

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Adjust]:
        for soldier in given.soldiers(board, board.living):
            for what in given.each("what", Tally):
                most = LARGEST_STEP[what]
                targets: list[str | None] = [] if what is Tally.KILLS else [None]
                targets += board.hostiles if what in (Tally.KILLS, Tally.SUPPRESS) else ()
                for hostile in given.each("hostile", targets):
                    for amount in *range(1, most + 1), *range(-1, -most - 1, -1):
                        yield Adjust(soldier.number, what, amount, hostile)
                for card in dict.fromkeys(soldier.hand) if what is Tally.CARDS else ():
                    yield Adjust(soldier.number, what, -1, card=card.id)

    @property
    def hurts(self) -> bool:
        """Whether the Soldier is the worse for it."""
        what, more = self.action.what, self.action.amount > 0
        if self.hostile or what is Tally.NOISE:
            return False
        return more == (what in (Tally.WOUNDS, Tally.SUPPRESS))

    def perform(self, game: Game) -> None:
        soldier, hostile = self.soldier, self.hostile
        what, amount = self.action.what, self.action.amount
        game.tell(Adjusted(soldier.tag, what, amount, hostile.tag if hostile else None))
        if hostile and what is Tally.KILLS:
            hostiles.take_down(game, soldier, hostile, amount)
        elif hostile:
            hostile.suppress += amount
            game.tell(Pinned(hostile.tag, hostile.suppress - amount, hostile.suppress))
        elif self.card:
            soldier.hand.remove(self.card)
            hands.discard(game, self.card)
            game.tell(CardsLost(soldier.tag, (self.card,)))
        elif what is Tally.XP:
            soldier.xp += amount
        elif what is Tally.ACTIONS:
            soldier.actions += amount
        else:
            effects.befall(game, self.effects, [soldier])


def text_in_play(board: Board) -> list[GameCard]:
    """The face-up cards that have text of their own, each once."""
    cards: list[GameCard | None] = [lasting.card for lasting in board.lasting]
    cards += [hostile.face for hostile in board.hostiles.values()]
    for slot in board.slots:
        cards += [slot.card, slot.encounter]
    for soldier in board.living:
        cards += [soldier.card, *(gear.card for gear in soldier.gear), *soldier.skills]
    return [card for card in dict.fromkeys([*cards, *board.terms]) if card and card.rules_text]


def _discarded(soldier: Soldier, action: Adjust) -> ActionCard:
    if (action.what, action.amount) != (Tally.CARDS, -1):
        raise Refusal(Rule.ADJUST, "A card is named only to discard that one card.")
    card = hands.find(soldier, action.card or "")
    if not isinstance(card, ActionCard):
        raise Refusal(Rule.ADJUST, f"{card.name} is a Location, which the route may depend on.")
    return card


def _check_soldier(board: Board, soldier: Soldier, what: Tally, amount: int) -> None:
    if what is Tally.KILLS:
        raise Refusal(Rule.ADJUST, "Kills need a Hostile to take them.")
    if what is Tally.CARDS and not soldier.is_player:
        raise Refusal(Rule.ADJUST, f"{soldier.name} has no hand.")
    if what is Tally.NOISE:
        if board.noise + amount < 0:
            raise Refusal(Rule.ADJUST, f"The Noise is only at {board.noise}.")
        return
    wounds = soldier.card.health - soldier.health
    cards = sum(isinstance(card, ActionCard) for card in soldier.hand)
    held, said = {
        Tally.WOUNDS: (wounds, count(wounds, "wound")),
        Tally.SUPPRESS: (soldier.suppress, f"{soldier.suppress} Suppress"),
        Tally.CARDS: (cards, count(cards, "Action card")),
        Tally.XP: (soldier.xp, f"{soldier.xp} XP"),
        Tally.ACTIONS: (soldier.actions, count(soldier.actions, "Action")),
    }[what]
    if held + amount < 0:
        raise Refusal(Rule.ADJUST, f"{soldier.name} has only {said}.")
    if amount > 0 and held + amount > MOST_HELD:
        raise Refusal(Rule.ADJUST, f"{soldier.name} has {said}, and the most is {MOST_HELD}.")


def _check_hostile(board: Board, hostile: Hostile, what: Tally, amount: int) -> None:
    if what is Tally.KILLS:
        hostiles.check_killable(board, hostile)
        if not 0 < amount <= hostile.standing:
            raise Refusal(Rule.ADJUST, f"{hostile.name} can take 1 to {hostile.standing} EKIA.")
    elif what is not Tally.SUPPRESS:
        raise Refusal(Rule.ADJUST, "Only kills and Suppress can be put on a Hostile.")
    elif hostile.face.ignores_suppress:
        raise Refusal(Rule.SUPPRESS, f"{hostile.name} ignores Suppress.")
    elif not 0 <= hostile.suppress + amount <= hostile.standing:
        raise Refusal(
            Rule.SUPPRESS,
            f"{hostile.name} has {hostile.suppress} Suppress, and room for {hostile.standing}.",
        )
