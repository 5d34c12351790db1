"""Dice and decks: all of a game's luck, as two integers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Dice:
    """Hashes a counter, so results are the same on every Python and past ones predict nothing."""

    seed: int
    used: int = 0

    def below(self, bound: int) -> int:
        self.used += 1
        digest = blake2b(b"%d:%d" % (self.seed, self.used), digest_size=8).digest()
        return int.from_bytes(digest) % bound

    def roll(self, sides: int) -> int:
        return self.below(sides) + 1

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffle(self, cards: list[T]) -> None:
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]


@dataclass(slots=True)
class Deck(Generic[T]):
    """The top card is the last."""

    cards: list[T]
    discards: list[T] = field(default_factory=list)

    def refill(self, dice: Dice) -> None:
        """Shuffle the discards into a new deck if this one has run out."""
        if not self.cards:
            self.cards, self.discards = self.discards, []
            dice.shuffle(self.cards)

    def copy(self) -> "Deck[T]":
        return Deck(self.cards.copy(), self.discards.copy())
