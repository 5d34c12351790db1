"""A game as its players know it, from which any number of likely games can be dealt."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from engine.cards.base import Card
from engine.cards.hostiles import HostileCard
from engine.cards.pack import Pack
from engine.state.board import Board
from engine.state.dice import Deck, Dice
from engine.state.game import Game, Secrets
from engine.state.save import load, save

C = TypeVar("C", bound=Card)


@dataclass(frozen=True, slots=True)
class Position:
    """Two games that differ only in their secrets have the same Position.

    Players can count what is left in a deck, and see the Unrevealed face of each Hostile card that
    is in play, discarded or next. It keeps that much, with every pile sorted and no dice.
    """

    _sorted: Game

    @classmethod
    def of(cls, game: Game) -> Self:
        twin = game.copy()
        secrets = twin.secrets
        secrets.dice, secrets.shown = Dice(0), 0
        for deck in plain_decks(secrets):
            deck.cards, deck.discards = _by_id(deck.cards), _by_id(deck.discards)
        hostiles = secrets.hostiles
        hostiles.cards[:-1] = sorted(hostiles.cards[:-1], key=_face)
        hostiles.discards.sort(key=_face)
        secrets.face_down = dict(sorted(secrets.face_down.items()))
        hide(secrets, _by_id(hostile_cards(secrets)))
        return cls(twin)

    @classmethod
    def load(cls, text: str, pack: Pack) -> Self:
        return cls(load(text, pack))

    def dump(self) -> str:
        return save(self._sorted)

    @property
    def pack(self) -> Pack:
        return self._sorted.pack

    @property
    def board(self) -> Board:
        """Only to be read."""
        return self._sorted.board

    def deal(self, seed: int) -> Game:
        """A game in this position, with decks, Hostile faces and dice of its own."""
        game = self._sorted.copy()
        secrets = game.secrets
        secrets.dice = dice = Dice(seed)
        for deck in plain_decks(secrets):
            dice.shuffle(deck.cards)
        beneath, unseen = secrets.hostiles.cards[:-1], hostile_cards(secrets)
        dice.shuffle(beneath)
        dice.shuffle(unseen)
        secrets.hostiles.cards[:-1] = beneath
        hide(secrets, unseen)
        return game


def plain_decks(secrets: Secrets) -> tuple[Deck[Any], ...]:
    """Those whose backs tell nothing, which is all but the Hostile deck."""
    return (
        secrets.actions,
        secrets.locations,
        secrets.reaction_forces,
        secrets.landing_zones,
        secrets.enemy_lines,
        secrets.encounters,
    )


def hostile_cards(secrets: Secrets) -> list[HostileCard]:
    """All but the Revealed ones in play. A discard may never have been turned over."""
    return [*secrets.face_down.values(), *secrets.hostiles.cards[::-1], *secrets.hostiles.discards]


def hide(secrets: Secrets, cards: list[HostileCard]) -> None:
    """Put these cards, in order, beneath the same faces that are showing now."""
    by_face = defaultdict(list)
    for card in reversed(cards):
        by_face[card.unrevealed].append(card)

    def beneath(card: HostileCard) -> HostileCard:
        return by_face[card.unrevealed].pop()

    deck = secrets.hostiles
    secrets.face_down = {letter: beneath(card) for letter, card in secrets.face_down.items()}
    deck.cards[::-1] = map(beneath, deck.cards[::-1])
    deck.discards[:] = map(beneath, deck.discards)


def _by_id(cards: Iterable[C]) -> list[C]:
    return sorted(cards, key=lambda card: card.id)


def _face(card: HostileCard) -> str:
    return card.unrevealed
