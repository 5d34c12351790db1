"""Putting a few cards into a pack that is there already."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from engine.cards.loader.drafting import read_tables
from engine.cards.loader.problems import Problems
from engine.cards.loader.reading import LONGEST_TEXT, Reader
from engine.cards.loader.shapes import Shape
from engine.cards.loader.sources import Source
from engine.cards.names import card_id
from engine.cards.numbers import Numbers
from engine.cards.pack import SECTIONS
from engine.cards.sheets.columns import column_at, title_of
from engine.cards.sheets.rows import card_from, id_from
from engine.cards.sheets.wording import FromCells
from engine.errors import PackError


@dataclass(frozen=True)
class _LoneCard(FromCells):
    def where(self, path: str) -> str:
        section, _, within = _parts(path)
        if section not in SECTIONS:
            return path
        found = column_at(section, within)
        return found[1] if found else "This card"


@dataclass(frozen=True, kw_only=True)
class _Merged(Source):
    added: Source
    typed_ids: Mapping[tuple[str, str], str]  # of its cards, by their section and id in the pack

    def where(self, path: str) -> str:
        section, name, within = _parts(path)
        if section not in SECTIONS:
            return self.added.where(path)
        if typed := self.typed_ids.get((section, name)):
            return self.added.where(".".join(filter(None, [section, typed, within])))
        called = self.table[section].get(name, {}).get("name", name)
        place = ", ".join(filter(None, ["Elsewhere in the pack", title_of(section), called]))
        found = column_at(section, within)
        return f"{place} ({found[1]})" if found else place

    def wanted(self, shape: Shape) -> str:
        return self.added.wanted(shape)

    def spelling(self, ours: str, printed: str) -> str:
        return self.added.spelling(ours, printed)


def lone_card(section: str, cells: Mapping[str, str]) -> Source:
    """`cells` are by heading, and so are its problems."""
    name, card = card_from(section, cells)
    return _LoneCard({section: {name: card}})


def merged(table: Mapping[str, Any], added: Source) -> Source:
    """`table` is tidied. The added cards and numbers go in, and their header is left out."""
    reader = Reader(Problems(replace(added, problems=())))
    _, tables = read_tables(reader, base=None)
    numbers = reader.named(tables.pop("numbers"), Numbers.model_fields, "numbers")
    reader.problems.raise_any()
    if not (numbers or any(tables.values()) or added.problems):
        raise PackError("The file has no cards to add.")

    whole, typed_ids = {**table, "numbers": table.get("numbers", {}) | numbers}, {}
    for section, cards in tables.items():
        whole[section] = dict(table.get(section, {}))
        ids = {key: card_id(key[:LONGEST_TEXT]) for key in cards}
        namesakes = _namesakes(whole[section], ids.values())
        for key, card in cards.items():
            name = namesakes.get(ids[key], ids[key])
            if (section, name) in typed_ids:
                raise PackError(f"{section}: two cards have the id {name!r}; give one another")
            typed_ids[section, name] = ids[key]
            whole[section][name or key] = card
    return _Merged(whole, added.problems, added.skipped, added=added, typed_ids=typed_ids)


def _namesakes(cards: Mapping[str, Any], added_ids: Collection[str]) -> dict[str, str]:
    """A row with no Id stands for the one card of its name, whatever id that card was given."""
    made = {name: id_from(card["name"]) for name, card in cards.items()}
    uses, taken = Counter(made.values()), set(added_ids)
    return {
        by_name: name
        for name, by_name in made.items()
        if uses[by_name] == 1 and by_name not in cards and name not in taken
    }


def _parts(path: str) -> tuple[str, str, str]:
    """The section, the card's id and the path within the card."""
    section, _, rest = path.partition(".")
    name, _, within = rest.partition(".")
    return section, name, within
