"""Reading what people type into the card models, led by the types of their fields."""

import re
from collections.abc import Collection, Iterable, Mapping
from enum import Enum
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from engine.cards.base import Checked, Data, Identifier, Picture, PrintedSpan, Shared, Span
from engine.cards.gear import FireMode
from engine.cards.hostiles import Harm, PrintedHarm
from engine.cards.loader.printed import USUAL_DICE, chosen, printed
from engine.cards.loader.problems import Problems, brief, nearest, quoted
from engine.cards.loader.shapes import MOST_ENTRIES, Shape, fields_of
from engine.cards.loader.sources import Garbled
from engine.cards.names import card_id, tidy, unspaced
from engine.errors import problems as lines_of

D = TypeVar("D", bound=Data)

LONGEST_TEXT = 2_000  # before its spaces are tidied
UNREADABLE: Any = object()

_SPAN: TypeAdapter[Span] = TypeAdapter(PrintedSpan)
_HARM: TypeAdapter[Harm] = TypeAdapter(PrintedHarm)
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Reader:
    """Reports what it cannot read, and carries on."""

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.ids: Mapping[str, str] = {}  # of the cards that may be referred to by name
        self._wanted = problems.source.wanted
        self._labels: dict[str, str] = {}

    def learn(self, labels: Iterable[str]) -> None:
        """These spellings win over any that are read later."""
        self._labels |= {unspaced(label): label for label in labels}

    def model(self, model: type[D], table: Mapping[str, Any], path: str, **given: Any) -> D:
        """After a problem, the result lacks the attributes that could not be read."""
        shapes = fields_of(model)
        values = given | {
            name: self.value(shapes[name], typed, _within(path, name))
            for name, typed in self.named(table, shapes, path).items()
        }
        if model is FireMode and (dice := USUAL_DICE.get(str(values.get("name")).casefold())):
            values.setdefault("dice", dice)
        for name, field in model.model_fields.items():
            if name not in values and field.is_required():
                wanted = self._wanted(shapes[name])
                self.problems.add(_within(path, name), f"is missing; write {wanted}")
                values[name] = UNREADABLE
        if UNREADABLE not in values.values():
            try:
                return model.model_validate(values)
            except ValidationError as error:
                for line in lines_of(error).splitlines():
                    name, _, fault = line.partition(": ")
                    self.problems.add(_within(path, name), fault)
                return unchecked(model, values)
        return self._remains(model, values, path)

    def named(self, table: Mapping[str, Any], names: Collection[str], path: str) -> dict[str, Any]:
        """A table under its proper keys. A misspelt one is reported, then read as it was meant."""
        if len(table) > MOST_ENTRIES:
            self.problems.add(path, f"{len(table):,} fields are too many; is a [heading] missing?")
            return {name: table[name] for name in names if name in table}
        proper = {name.replace("_", ""): name for name in names}
        found: dict[str, Any] = {}
        for key, value in table.items():
            name = key if key in names else proper.get(unspaced(key[:LONGEST_TEXT]))
            if name is None:
                name = nearest(key.casefold(), [name for name in names if name not in table])
                advice = f"did you mean {name}?" if name else f"is not one of {', '.join(names)}"
                self.problems.add(_within(path, brief(key)), advice)
            elif name in found:
                self.problems.add(_within(path, name), "is written twice; keep one")
            if name:
                found.setdefault(name, value)
        return found

    def value(self, shape: Shape, typed: Any, path: str) -> Any:
        if isinstance(typed, Garbled):
            return self._refuse(path, typed.problem)
        if shape.kind is FireMode and isinstance(typed, str):
            typed = {"name": typed}
        if shape.kind is tuple:
            return self._list(shape, typed if isinstance(typed, list) else [typed], path)
        if isinstance(typed, dict) and shape.kind is dict:
            return self._table(shape, typed, path)
        if isinstance(typed, dict) and issubclass(shape.kind, Data):
            known = self.problems.count
            part = self.model(shape.kind, typed, path)
            return part if self.problems.count == known else UNREADABLE
        try:
            if isinstance(typed, str | int | float) and len(text := str(typed)) <= LONGEST_TEXT:
                scalar = self._scalar(shape, text)
                if scalar is not None and (shape.kind is bool or not isinstance(typed, bool)):
                    return scalar
        except ValidationError as error:
            return self._refuse(path, lines_of(error)[:200])
        if shape.kind is Enum and (near := nearest(str(typed).casefold(), _words(shape))):
            meant = self.problems.source.spelling(near, _words(shape)[near])
            return self._refuse(path, f"{quoted(typed)} is unknown; did you mean {meant}?")
        return self._refuse(path, f"write {self._wanted(shape)}, not {quoted(typed)}")

    def _scalar(self, shape: Shape, text: str) -> Any:
        if shape.kind is int:
            number = _number(text)
            fits = number is not None and shape.limit("ge", 0) <= number <= shape.limit("le", 0)
            return number if fits else None
        if shape.kind is bool:
            return _TRUTHS.get(text.strip().casefold())
        if shape.kind is Enum:
            return chosen(text, shape.parts)
        if shape.kind is Span:
            return _SPAN.validate_python(_span(text, shape.limit("top", 0)))
        if shape.kind is Harm:
            return _HARM.validate_python(_harm(text))
        return self._text(shape, text) if shape.kind is str else None

    def _text(self, shape: Shape, text: str) -> str | None:
        if Identifier in shape.marks:
            name = card_id(text)
            name = name if Picture in shape.marks else self.ids.get(name, name)
            found = re.fullmatch(r"[a-z0-9-]{1,40}", name)
            return found[0] if found else None
        if len(text := tidy(text)) not in shape.lengths:
            return None
        if Shared in shape.marks:
            return self._labels.setdefault(unspaced(text) or text, text)
        return text

    def _list(self, shape: Shape, typed: list[Any], path: str) -> Any:
        if len(typed) not in shape.lengths:
            return self._refuse(path, _wrong_length(shape, len(typed)))
        entries = tuple(
            self.value(shape.parts[place % len(shape.parts)], entry, f"{path}[{place + 1}]")
            for place, entry in enumerate(typed)
        )
        return UNREADABLE if UNREADABLE in entries else entries

    def _table(self, shape: Shape, typed: dict[str, Any], path: str) -> Any:
        if len(typed) not in shape.lengths:
            return self._refuse(path, _wrong_length(shape, len(typed)))
        (keys, values), known = shape.parts, self.problems.count
        table = {}
        for written, entry in typed.items():
            key = self.value(keys, written, path)
            if key in table and key is not UNREADABLE:
                self.problems.add(path, f"{key} is written twice; keep one")
            table[key] = self.value(values, entry, _within(path, brief(written)))
        return table if self.problems.count == known else UNREADABLE

    def _remains(self, model: type[D], values: dict[str, Any], path: str) -> D:
        remains = unchecked(model, values)
        if isinstance(remains, Checked):
            with self.problems.if_it_can_be_told():
                for field, fault in remains.faults():
                    self.problems.add(_within(path, field), fault)
        return remains

    def _refuse(self, path: str, problem: str) -> Any:
        self.problems.add(path, problem)
        return UNREADABLE


def unchecked(model: type[D], values: Mapping[str, Any]) -> D:
    """An unreadable field is left off altogether, so that no check mistakes its default for it."""
    remains = cast(D, model.model_construct(**values))
    for name, value in values.items():
        if value is UNREADABLE:
            del remains.__dict__[name]
    return remains


def _number(text: str) -> int | None:
    """As printed: "7", "7+", "+2" or "-1"."""
    found = re.fullmatch(r"([+-]?) ?([0-9]{1,9})(?:[.,]00?| ?\+)?", tidy(text).translate(_DASHES))
    return int(found[1] + found[2]) if found else None


def _span(text: str, top: int) -> str:
    closed = re.sub(r" ?(?:-|to) ?(?=\d)", "-", tidy(text).casefold().translate(_DASHES))
    return re.sub(r"^(\d+) ?\+$", rf"\1-{top}", closed)


def _harm(text: str) -> str:
    cell = tidy(text).casefold().translate(_DASHES)
    cell = re.sub(r",| wounds?\b| attacks?(?= again)", "", cell).replace("again all", "all again")
    return "miss" if cell in ("-", "0") else cell


def _words(choice: Shape) -> dict[str, str]:
    """Our word and the printed one for each, and how it is printed."""
    ours = {str(part): printed(part) for part in choice.parts}
    return ours | {word.casefold(): word for word in ours.values()}


def _within(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name


def _wrong_length(shape: Shape, length: int) -> str:
    fewest, most = shape.lengths[0], shape.lengths[-1]
    wanted = f"{fewest} to {most}" if most < MOST_ENTRIES or length > most else f"{fewest} or more"
    return f"needs {fewest if fewest == most else wanted} entries, not {length}"
