"""Pickles that name packs and their cards, and so leave them out."""

import pickle
from io import BytesIO
from typing import Any

from engine.cards.base import Card
from engine.cards.pack import Pack

Name = tuple[int, str | None]  # a pack's place in the list, and the id of a card in it


def dumps(value: object, packs: list[Pack]) -> bytes:
    """Refers to `packs`, and to their cards, by name. Any other pack is copied."""
    if not packs:
        return pickle.dumps(value)
    _Naming(file := BytesIO(), packs).dump(value)
    return file.getvalue()


def loads(data: bytes, packs: list[Pack]) -> Any:
    return _Finding(BytesIO(data), packs).load()


def packs_in(value: object) -> list[Pack]:
    (search := _Searching()).dump(value)
    return search.found


class _Naming(pickle.Pickler):
    def __init__(self, file: BytesIO, packs: list[Pack]) -> None:
        super().__init__(file)
        self._packs = packs

    def persistent_id(self, part: Any) -> Name | None:
        if _is_printed(part):
            for place, pack in enumerate(self._packs):
                if part is pack:
                    return place, None
                if type(part) is not Pack and pack.cards.get(card := part.id) is part:
                    return place, card
        return None


class _Finding(pickle.Unpickler):
    def __init__(self, file: BytesIO, packs: list[Pack]) -> None:
        super().__init__(file)
        self._packs = packs

    def persistent_load(self, name: Name) -> Pack | Card:
        place, card = name
        return self._packs[place] if card is None else self._packs[place].cards[card]


class _Searching(pickle.Pickler):
    """Goes wherever pickling would, but not into a pack or a card."""

    def __init__(self) -> None:
        super().__init__(BytesIO())
        self.found: list[Pack] = []

    def reducer_override(self, part: object) -> Any:
        if type(part) is Pack:
            self.found.append(part)
        return (tuple, ()) if _is_printed(part) else NotImplemented


def _is_printed(part: object) -> bool:
    """Whether it is a pack or a card. pydantic makes `isinstance` too slow for this."""
    return type(part) is Pack or Card in type(part).__mro__
