"""Putting a pack together from a file and the pack that it extends, as far as the file allows."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from engine.cards.base import Card, CardId, Data, Name
from engine.cards.loader.parsing import decode, parse
from engine.cards.loader.problems import Problems, brief, nearest, quoted
from engine.cards.loader.reading import LONGEST_TEXT, UNREADABLE, Reader, unchecked
from engine.cards.loader.references import Names, ids_by_name, names_in, unmistakable
from engine.cards.loader.shapes import fields_of, shape_of
from engine.cards.loader.sources import Source
from engine.cards.names import card_id as id_of
from engine.cards.names import unspaced
from engine.cards.numbers import Numbers
from engine.cards.pack import SECTIONS, Pack
from engine.cards.places import Place
from engine.errors import PackError

MOST_CARDS = 2_000
FEW_ENOUGH_TO_LIST = 12

_ID = shape_of(CardId)
_ESSENTIAL = "soldiers", "actions", "locations", "hostiles", "insertions", "missions", "objectives"

Sections = dict[str, dict[str, Card]]
Tables = dict[str, dict[str, Any]]  # as they are typed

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
    "campaigns",
    "chapters",
    "endings",
)
BORROWED = ("insertions", "extractions")  # by a region that has none of its own


class Header(Data):
    """The lines above a file's first table."""

    format: Literal[1]
    name: Name
    extends: Literal["base"] | None = None
    own_region: bool = False


@dataclass(frozen=True, slots=True)
class PackDraft:
    """While there are problems, its cards may lack fields and name cards that are not there."""

    pack: Pack
    own: frozenset[str]  # the ids of the cards that the file itself holds
    problems: Problems

    def finished(self) -> Pack:
        self.problems.raise_any()
        return Pack.model_validate({name: getattr(self.pack, name) for name in Pack.model_fields})


def read_toml(file: str | bytes) -> Source:
    if not (written := parse(decode(file))):
        raise PackError('The file is empty. A pack starts with format = 1 and name = "…".')
    return Source(written)


def draft_pack(source: str | bytes | Source, base: Pack | None) -> PackDraft:
    """Raises a PackError only when it is no use reading on."""
    source = source if isinstance(source, Source) else read_toml(source)
    problems = Problems(source)
    reader = Reader(problems)
    file, tables = read_tables(reader, base)
    header = reader.model(Header, file, "")
    if "extends" in file and base is None:
        raise PackError("extends: there is no base pack here to extend")
    base = base if "extends" in file else None
    if base:
        reader.learn(_labels(base))
    numbers = _numbers(reader, tables["numbers"], base)
    own = {name: read_cards(reader, name, tables[name]) for name in SECTIONS}
    sections = _extended(base, own, getattr(header, "own_region", True)) if base else own

    name = getattr(header, "name", UNREADABLE)
    pack = unchecked(Pack, {"format": 1, "name": name, "numbers": numbers, **sections})
    _check_together(pack, own, base, problems)
    return PackDraft(pack, frozenset(card for cards in own.values() for card in cards), problems)


def read_tables(reader: Reader, base: Pack | None) -> tuple[dict[str, Any], Tables]:
    """The lines at the top of the file, and its tables. The reader learns its cards' names."""
    problems = reader.problems
    top = reader.named(problems.source.table, [*Header.model_fields, "numbers", *SECTIONS], "")
    tables = {name: _table(problems, top.pop(name, {}), name) for name in ("numbers", *SECTIONS)}
    if (cards := sum(len(tables[name]) for name in SECTIONS)) > MOST_CARDS:
        raise PackError(f"The pack has {cards:,} cards, and the most is {MOST_CARDS:,}.")
    reader.ids = ids_by_name(names_in(base if "extends" in top else None), _typed_names(tables))
    return top, tables


def _typed_names(tables: Tables) -> Names:
    return {
        id_of(key[:LONGEST_TEXT]): str(name)[:LONGEST_TEXT]
        for section in SECTIONS
        for key, card in tables[section].items()
        if isinstance(card, dict)
        for name in [next((v for field, v in card.items() if unspaced(field[:9]) == "name"), "")]
    }


def _table(problems: Problems, typed: Any, path: str) -> dict[str, Any]:
    if isinstance(typed, dict):
        return typed
    heading = f"{path}.some-id" if path in SECTIONS else path
    problems.add(path, f"write a table under the heading [{heading}], not {quoted(typed)}")
    return {}


def _numbers(reader: Reader, table: dict[str, Any], base: Pack | None) -> Numbers:
    if base or table:
        return reader.model(Numbers, table, "numbers", **(dict(base.numbers) if base else {}))
    reader.problems.add("numbers", "is missing; write it, or set extends to base")
    return unchecked(Numbers, {})


def read_cards(reader: Reader, section: str, table: dict[str, Any]) -> dict[str, Card]:
    _, shape = fields_of(Pack)[section].parts
    cards: dict[str, Card] = {}
    for key, typed in table.items():
        card_id = reader.value(_ID, key, section)
        path = f"{section}.{brief(key) if card_id is UNREADABLE else card_id}"
        if card_id in cards:
            reader.problems.add(path, f"{quoted(key)} is the same id again; give it another")
        elif isinstance(typed, dict):
            card = reader.model(shape.kind, typed, path, id=card_id)
            if card_id is not UNREADABLE:
                cards[card_id] = card
        else:
            reader.problems.add(path, f"a card starts with a heading such as [{section}.some-id]")
    return cards


def _check_together(pack: Pack, own: Sections, base: Pack | None, problems: Problems) -> None:
    names = unmistakable(names_in(base), names_in(pack))
    spelt = {card: problems.source.spelling(card, name) for card, name in names.items()}
    for section in _ESSENTIAL:
        if not pack.sections[section]:
            problems.add(section, "the pack has none; add at least one")
    for card_id, homes, fault in pack.clashes():
        home = next(section for section in reversed(homes) if card_id in own[section])
        problems.add(f"{home}.{card_id}.id", fault)
    for section, cards in pack.sections.items():
        for card in cards.values():
            path = f"{section}.{card.id}" + " (inherited)" * (card.id not in own[section])
            with problems.if_it_can_be_told():
                for field, fault, dangling in pack.faults_of(card):
                    advice = _instead(*dangling, spelt) if dangling and not problems.full else ""
                    problems.add(f"{path}.{field}", fault + advice)


def _instead(name: str, ids: Collection[str], spelt: Names) -> str:
    choices = [spelt.get(card, card) for card in ids]
    by_key = {id_of(choice): choice for choice in choices}
    if meant := nearest(name, by_key):
        return f"; did you mean {by_key[meant]}?"
    if len(choices) > FEW_ENOUGH_TO_LIST:
        return f"; add it, or name another, such as {', '.join(choices[-3:])}"
    return f"; choose from {', '.join(choices)}" if choices else "; add it"


def _extended(base: Pack, own: Sections, own_region: bool) -> Sections:
    inherited = _for_another_region(base, own) if own_region else base.sections
    sections = {name: cards | own[name] for name, cards in inherited.items()}
    for name in "scenarios", "campaigns":  # the first of each is the one that a pack opens with
        sections[name] = own[name] | sections[name]
    return sections


def _labels(base: Pack) -> Iterator[str]:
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
