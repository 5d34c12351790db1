"""Cards that a question names. The pages know only what kind of thing each is."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.lookup.words import FILLER
from engine.cards.add_ons import K9Card
from engine.cards.base import Card
from engine.cards.gear import GearCard, SkillCard, WeaponCard
from engine.cards.hostiles import Face
from engine.cards.places import ExtractionCard, InsertionCard, MissionCard, ObjectiveCard, Place
from engine.cards.soldiers import SoldierCard
from engine.queries import words

# The most particular first.
_KINDS: dict[type[Card], str] = {
    Face: "hostile",
    SoldierCard: "soldier",
    K9Card: "dog",
    SkillCard: "skill",
    WeaponCard: "weapon",
    GearCard: "gear",
    InsertionCard: "insertion",
    MissionCard: "mission",
    ObjectiveCard: "objective",
    ExtractionCard: "extraction",
    Place: "location",
    Card: "card",
}


def mentioned(typed: Sequence[str], cards: Iterable[Card]) -> list[Card]:
    """The cards whose whole name is among these words, perhaps with an s after it."""
    question = f" {' '.join(typed)} "
    names = ((card, " ".join(_name(card.name))) for card in cards)
    return [card for card, name in names if f" {name} " in question or f" {name}s " in question]


def subject(typed: Sequence[str], named: Iterable[Card]) -> Card | None:
    """The card that a question is about, if it asks nothing else: "what does Eat Dirt do"."""
    return next((card for card in named if _telling(_name(card.name)) == _telling(typed)), None)


def kind_of(word: str, named: Iterable[Card], cards: Iterable[Card]) -> str | None:
    """What a word from a card's name stands for. Players cut short those of guns and Hostiles."""
    owners = _owners(word, named)
    if not owners:
        owners = _owners(word, (card for card in cards if isinstance(card, WeaponCard | Face)))
        if len(owners) != 1:  # a word that several names share, such as "car", is a common one
            return None
    return next(said for kind, said in _KINDS.items() if isinstance(owners[0], kind))


def _owners(word: str, cards: Iterable[Card]) -> list[Card]:
    spellings = {word, word.removesuffix("s")}
    return [card for card in cards if not spellings.isdisjoint(_name(card.name))]


@lru_cache(maxsize=2048)
def _name(printed: str) -> tuple[str, ...]:
    return tuple(words(printed))


def _telling(sentence: Iterable[str]) -> set[str]:
    return {word for word in sentence if word not in FILLER} - {"card"}
