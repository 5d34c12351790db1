"""Pickles that name packs and their cards, and so leave them out."""

import pickle
from io import BytesIO
from typing import Any

from engine.cards.base import Card
from engine.cards.pack import Pack

Name = tuple[int, str | None]  # a pack's place in the list, and the id of a card in it


def dumps(value: object, packs: list[Pack]) -> bytes:
    """Refers to `packs`, and to their cards, by name. Any other pack is copied."""
    places = {id(pack): place for place, pack in enumerate(packs)}

    class Pickler(pickle.Pickler):
        def persistent_id(self, part: object) -> Name | None:
            if type(part) is Pack and id(part) in places:
                return places[id(part)], None
            if Card in type(part).__mro__:  # pydantic makes isinstance slow
                return _name_of(part, packs)
            return None

    if not packs:
        return pickle.dumps(value)
    Pickler(file := BytesIO()).dump(value)
    return file.getvalue()


def loads(data: bytes, packs: list[Pack]) -> Any:
    class Unpickler(pickle.Unpickler):
        def persistent_load(self, name: Name) -> Pack | Card:
            place, card = name
            return packs[place] if card is None else packs[place].cards[card]

    return Unpickler(BytesIO(data)).load()


def packs_in(value: object) -> list[Pack]:
    found: dict[int, Pack] = {}

    class Search(pickle.Pickler):
        def reducer_override(self, part: object) -> Any:
            if type(part) is Pack:
                found[id(part)] = part
            is_data = type(part) is Pack or Card in type(part).__mro__
            return (tuple, ()) if is_data else NotImplemented

    Search(BytesIO()).dump(value)
    return list(found.values())


def _name_of(card: Any, packs: list[Pack]) -> Name | None:
    homes = (place for place, pack in enumerate(packs) if pack.cards.get(card.id) is card)
    return next(((place, card.id) for place in homes), None)
