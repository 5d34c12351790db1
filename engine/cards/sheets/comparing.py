"""How two versions of a pack differ, in the words of its sheets."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from engine.cards.base import Card
from engine.cards.loader.references import Names, names_in, unmistakable
from engine.cards.loader.tidying import plain
from engine.cards.pack import SECTIONS, Pack
from engine.cards.sheets.rows import cells_of, write_row

_Cards = dict[tuple[str, str], Card]  # by section and id


class ChangedCell(NamedTuple):
    heading: str
    before: str
    after: str


class Row(NamedTuple):
    section: str
    id: str
    name: str
    cells: tuple[ChangedCell, ...] = ()  # if it is in both versions


class Differences(NamedTuple):
    added: tuple[Row, ...]
    changed: tuple[Row, ...]
    removed: tuple[Row, ...]
    numbers: tuple[ChangedCell, ...]


def differences(before: Pack, after: Pack) -> Differences:
    names = unmistakable(names_in(before), names_in(after))
    return _between(_cards(before), _cards(after), _numbers(before, after), names)


def novelties(base: Pack, pack: Pack, own: Collection[str]) -> Differences:
    """What a new pack's own cards add to those that it inherits, or change in them."""
    cards = {place: card for place, card in _cards(pack).items() if card.id in own}
    if len(cards) == len(pack.cards):
        return _between({}, cards, (), {})
    inherited = {section for section in SECTIONS if _inherits(pack, base, own, section)}
    replaced = {at: card for at, card in _cards(base).items() if at in cards and at[0] in inherited}
    names = unmistakable(names_in(base), names_in(pack))
    return _between(replaced, cards, _numbers(base, pack), names)


def _inherits(pack: Pack, base: Pack, own: Collection[str], section: str) -> bool:
    """A region of its own has none of our Hostiles, so a namesake of one replaces nothing."""
    ours, theirs = base.sections[section].keys(), pack.sections[section].keys()
    return ours <= theirs or any(card not in own for card in theirs)


def _cards(pack: Pack) -> _Cards:
    return {(s, card.id): card for s in SECTIONS for card in pack.sections[s].values()}


def _between(
    before: _Cards, after: _Cards, numbers: tuple[ChangedCell, ...], names: Names
) -> Differences:
    def cells(section: str, old: Card, new: Card) -> tuple[ChangedCell, ...]:
        return _cells(cells_of(section, old, names), cells_of(section, new, names))

    changed = (
        Row(section, name, card.name, cells(section, old, card))
        for (section, name), card in after.items()
        if (old := before.get((section, name), card)) != card
    )
    return Differences(_only(after, before), tuple(changed), _only(before, after), numbers)


def _only(cards: _Cards, others: _Cards) -> tuple[Row, ...]:
    return tuple(Row(*place, card.name) for place, card in cards.items() if place not in others)


def _numbers(before: Pack, after: Pack) -> tuple[ChangedCell, ...]:
    return _cells(*(write_row("numbers", plain(pack.numbers), {}) for pack in (before, after)))


def _cells(before: Mapping[str, str], after: Mapping[str, str]) -> tuple[ChangedCell, ...]:
    cells = (ChangedCell(heading, before[heading], text) for heading, text in after.items())
    return tuple(cell for cell in cells if cell.before != cell.after)
