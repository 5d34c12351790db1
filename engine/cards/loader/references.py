"""One card refers to another by its id, or by a name that can mean no other card."""

from collections import defaultdict
from collections.abc import Mapping

from engine.cards.names import card_id
from engine.cards.pack import Pack

Names = Mapping[str, str]  # by id


def names_in(pack: Pack | None) -> Names:
    """A card whose name could not be read goes by its id."""
    return {key: getattr(card, "name", key) for key, card in pack.cards.items()} if pack else {}


def ids_by_name(inherited: Names, own: Names) -> dict[str, str]:
    """An id comes before any name, and the file's names before the base's.

    A name that two cards have is left out.
    """
    called = _bearers(inherited) | _bearers(own)
    taken = {"", *inherited, *own}
    return {name: ids.pop() for name, ids in called.items() if len(ids) == 1 and name not in taken}


def unmistakable(*packs: Names) -> Names:
    """The names that may be written for ids, because they lead back to the same cards."""
    names = {card: name for pack in packs for card, name in pack.items()}
    called = _bearers(*packs)
    return {
        card: name
        for card, name in names.items()
        if (key := card_id(name)) == card or (key and key not in names and called[key] == {card})
    }


def _bearers(*packs: Names) -> dict[str, set[str]]:
    called = defaultdict(set)
    for pack in packs:
        for card, name in pack.items():
            called[card_id(name)].add(card)
    return called
