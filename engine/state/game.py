"""A whole game: the face-up board and the secrets beneath it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from engine.cards.action_cards import ActionCard
from engine.cards.add_ons import DropCard, EncounterCard
from engine.cards.base import GameCard
from engine.cards.hostiles import HostileCard, ReactionForceCard
from engine.cards.pack import Pack
from engine.cards.places import LocationCard
from engine.state.board import Board
from engine.state.copying import shallow_copy
from engine.state.decisions import Step
from engine.state.dice import Deck, Dice
from engine.state.events import Event
from engine.state.events.mission import TextShown

T = TypeVar("T")


@dataclass(slots=True)
class Secrets:
    dice: Dice
    actions: Deck[ActionCard]
    locations: Deck[LocationCard]
    hostiles: Deck[HostileCard]
    reaction_forces: Deck[ReactionForceCard]
    landing_zones: Deck[DropCard]
    enemy_lines: Deck[DropCard]
    encounters: Deck[EncounterCard]
    face_down: dict[str, HostileCard] = field(default_factory=dict)  # by letter
    shown: int = 0  # rises whenever players learn something that they could not have known

    def copy(self) -> "Secrets":
        return Secrets(
            shallow_copy(self.dice),
            self.actions.copy(),
            self.locations.copy(),
            self.hostiles.copy(),
            self.reaction_forces.copy(),
            self.landing_zones.copy(),
            self.enemy_lines.copy(),
            self.encounters.copy(),
            self.face_down.copy(),
            self.shown,
        )


@dataclass(slots=True)
class Game:
    """Rolls, draws and Reveals all pass through here, so none can forget to mark `shown`."""

    pack: Pack
    board: Board
    secrets: Secrets
    steps: list[Step] = field(default_factory=list)  # the next is last
    events: list[Event] = field(default_factory=list)  # of the latest action

    def copy(self) -> "Game":
        return Game(self.pack, self.board.copy(), self.secrets.copy(), self.steps.copy())

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def show_text(self, card: GameCard) -> None:
        if card.rules_text:
            self.tell(TextShown(card))

    @property
    def times_shown(self) -> int:
        """It rises whenever players learn something hidden, and tells nothing of what that was."""
        return self.secrets.shown

    def do_next(self, *steps: Step) -> None:
        self.steps.extend(reversed(steps))

    def roll(self, sides: int = 10) -> int:
        self.secrets.shown += 1
        return self.secrets.dice.roll(sides)

    def pick(self, choices: Sequence[T]) -> T:
        if len(choices) == 1:
            return choices[0]
        self.secrets.shown += 1
        return self.secrets.dice.pick(choices)

    def draw(self, deck: Deck[T]) -> T | None:
        """The top card, or None if every card is in play."""
        deck.refill(self.secrets.dice)
        if not deck.cards:
            return None
        self.secrets.shown += 1
        card = deck.cards.pop()
        deck.refill(self.secrets.dice)  # the Hostile deck's next face must be on show
        return card

    def search(self, deck: Deck[T], card: T) -> T | None:
        """Take one card out of a deck or its discards, if it is there."""
        self.secrets.shown += 1
        for pile in deck.discards, deck.cards:
            if card in pile:
                pile.remove(card)
                return card
        return None

    def turn_over(self, letter: str) -> HostileCard:
        self.secrets.shown += 1
        return self.secrets.face_down.pop(letter)
