"""What an action asks for, before anyone decides who pays."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from engine.cards.action_cards import ActionCard
from engine.cards.effects import Do, Price, Window
from engine.errors import Refusal, Rule
from engine.rules import hands
from engine.rules.modifiers import Played
from engine.state.actions import Held, Play
from engine.state.board import Board
from engine.state.pieces import Soldier

_WHEN = {
    Window.TURN: "is played by itself, in the Soldier Turn",
    Window.MOVE: "is played as part of a Move",
    Window.ATTACK: "is played as part of an Attack",
    Window.DEFENCE: "is played when a Hostile is about to attack",
    Window.AFTER_HIT: "is played after a Hostile's attack hits",
    Window.MARKER: "can only be discarded, to pay for something else",
}
_DEFENDING = Window.DEFENCE, Window.AFTER_HIT


@dataclass(slots=True)
class Bill:
    soldier: Soldier | None = None  # asked first for XP and the team's Actions
    actions: tuple[int, ...] = ()  # a Soldier's number for each they owe
    team_actions: int = 0
    free_actions: int = 0  # these cost nothing, but still advance the runners
    xp: int = 0
    discards: tuple[int | None, ...] = ()  # whose hand; None for anyone's
    played: tuple[Played, ...] = ()
    reserved: tuple[Held, ...] = ()  # leaving a hand as part of the action
    gives_up: tuple[Held, ...] = ()  # those of them that are discarded, though the route needs them
    user: Soldier | None = None  # who has the use of the cards played

    @classmethod
    def of(cls, soldier: Soldier, actions: int = 1) -> "Bill":
        return cls(soldier, (soldier.number,) * actions)

    @property
    def ticks(self) -> int:
        return len(self.actions) + self.team_actions + self.free_actions

    @property
    def terms(self) -> Hashable:
        """The same for bills that would be settled in the same way."""
        owed = self.actions, self.team_actions, self.free_actions, self.xp, self.discards
        cards = self.reserved, self.gives_up, *[played.upgunned for played in self.played]
        return self.soldier and self.soldier.number, owed, cards

    def add_discards(self, soldier: Soldier, cards: int) -> None:
        """A Soldier with no hand may pay from anyone's."""
        self.discards += (soldier.number if soldier.is_player else None,) * cards

    def add_price(self, soldier: Soldier, price: Price) -> None:
        self.actions += (soldier.number,) * price.actions
        self.team_actions += price.team_actions
        self.xp += price.xp
        self.add_discards(soldier, price.discards)

    def add_card(self, board: Board, play: Play, soldier: Soldier, window: Window) -> Played:
        """Check that a card can be played for this Soldier now, and add its own costs."""
        owner = board.soldier(play.owner)
        card = _action_card(owner, play, window)
        if owner is not soldier and not card.support:
            raise Refusal(Rule.ACTION_CARDS, f"Only {owner.name} can benefit from {card.name}.")
        played = Played(owner.number, card, play.upgun)
        if owner.suppress and not (window in _DEFENDING or played.text.amount(Do.RALLY)):
            raise Refusal(
                Rule.SUPPRESS,
                f"{owner.name} is Suppressed, and can only play cards that defend or Recover.",
            )
        if played.text.frees:
            self._waive_action(soldier, card)
        self.actions += (owner.number,) * card.actions
        self.discards += (owner.number,) * card.discards
        self.xp += play.upgun
        self.played += (played,)
        self.user = soldier
        self.reserved += (Held(owner.number, card.id),)
        return played

    def _waive_action(self, soldier: Soldier, card: ActionCard) -> None:
        if soldier.number not in self.actions:
            raise Refusal(Rule.ACTION_CARDS, f"This is already free: {card.name} would be wasted.")
        owed = list(self.actions)
        owed.remove(soldier.number)
        self.actions = tuple(owed)
        self.free_actions += 1


def _action_card(owner: Soldier, play: Play, window: Window) -> ActionCard:
    card = hands.find(owner, play.card)
    if not isinstance(card, ActionCard):
        raise Refusal(Rule.LOCATIONS, f"{card.name} is a Location, not an Action card.")
    if card.window is not window:
        raise Refusal(Rule.ACTION_CARDS, f"{card.name} {_WHEN[card.window]}.")
    if play.upgun and not card.upgun:
        raise Refusal(Rule.ACTION_CARDS, f"{card.name} has no upgunned text.")
    return card


def cards_for(board: Board, soldier: Soldier, window: Window) -> Iterator[tuple[int, ActionCard]]:
    """Each card that might be played for a Soldier in a window, with its owner. Own cards first."""
    for card in soldier.hand:
        if type(card) is ActionCard and card.window is window:
            yield soldier.number, card
    for owner in board.soldiers:
        for card in owner.hand if owner is not soldier else ():
            if type(card) is ActionCard and card.window is window and card.support:
                yield owner.number, card
