"""What a file itself holds, in the plainest spelling, to be written out in either form."""

from typing import Any

from engine.cards.base import Data
from engine.cards.loader.drafting import Header, read_cards, read_tables
from engine.cards.loader.problems import Problems
from engine.cards.loader.reading import Reader
from engine.cards.loader.shapes import fields_of
from engine.cards.loader.sources import Source
from engine.cards.numbers import Numbers
from engine.cards.pack import SECTIONS, Pack


def tidied(source: Source, base: Pack | None = None) -> dict[str, Any]:
    """Raises a PackError if a card cannot be read. Whether they fit together is not checked.

    Given the base, a reference by name to one of its cards becomes that card's id.
    """
    reader = Reader(Problems(source))
    top, tables = read_tables(reader, base)
    header = reader.model(Header, top, "")
    shapes = fields_of(Numbers)
    numbers = {
        name: reader.value(shapes[name], typed, f"numbers.{name}")
        for name, typed in reader.named(tables["numbers"], shapes, "numbers").items()
    }
    own = {section: read_cards(reader, section, tables[section]) for section in SECTIONS}
    reader.problems.raise_any()
    parts = {"numbers": plain(Numbers.model_construct(**numbers))} | {
        section: {key: plain(card) for key, card in cards.items()} for section, cards in own.items()
    }
    return plain(header) | {name: part for name, part in parts.items() if part}


def plain(data: Data) -> dict[str, Any]:
    """Without a card's id, which is the name of its table."""
    return data.model_dump(mode="json", exclude_defaults=True, exclude={"id"})
