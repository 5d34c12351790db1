"""What a pack inherits from the one that it extends."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from engine.cards.base import Card
from engine.cards.pack import Pack
from engine.cards.places import Place

Sections = dict[str, dict[str, Card]]

# These play as a set, so a region of its own inherits none of them.
REGIONAL = (
    "missions",
    "objectives",
    "locations",
    "unrevealed",
    "hostiles",
    "reaction_forces",
    "embedded",
    "scenarios",
)
BORROWED = ("insertions", "extractions")  # by a region that has none of its own


def extended(base: Pack, own: Sections, own_region: bool) -> Sections:
    inherited = _for_another_region(base, own) if own_region else base.sections
    sections = {name: cards | own[name] for name, cards in inherited.items()}
    # The first ready-made mission is the one that a pack opens with.
    sections["scenarios"] = own["scenarios"] | sections["scenarios"]
    return sections


def labels(base: Pack) -> Iterator[str]:
    """Its nations, calibres and Environments, as it spells them."""
    for card in base.cards.values():
        yield from filter(None, (getattr(card, "nation", None), getattr(card, "calibre", None)))
        yield from getattr(card, "hardy", ())
        if isinstance(card, Place) and card.environment:
            yield card.environment.name


def _for_another_region(base: Pack, own: Sections) -> Sections:
    left = {*REGIONAL, *(name for name in BORROWED if own[name])}
    gone = {card for name in left for card in base.sections[name]}
    return {
        name: {} if name in left else {key: _cut_loose(card, gone) for key, card in cards.items()}
        for name, cards in base.sections.items()
    }


def _cut_loose(card: Card, gone: Collection[str]) -> Card:
    """It bars no card that stays behind, and its Recon of such a Location finds any."""
    written = card.model_dump(mode="json", exclude_defaults=True)
    loose = _without(written, gone)
    return card if loose == written else type(card).model_validate(loose)


def _without(data: Any, gone: Collection[str]) -> Any:
    if isinstance(data, list):
        return [_without(entry, gone) for entry in data]
    if not isinstance(data, Mapping):
        return data
    table = {key: _without(value, gone) for key, value in data.items()}
    if "bars" in table:
        table["bars"] = [name for name in table["bars"] if name not in gone]
    if table.get("card") in gone:
        del table["card"]
    return table
