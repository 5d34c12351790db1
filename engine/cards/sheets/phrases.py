"""A field's value as the text of one cell, and back again, led by the field's type.

Reading only takes a cell apart. Its numbers and words are left as text for the loader to check.
"""

import re
from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, NamedTuple

from engine.cards.base import Data, Identifier, Picture, Shared, Span
from engine.cards.effects import Effect, Modifier, Price
from engine.cards.gear import FireMode
from engine.cards.hostiles import Harm
from engine.cards.loader.printed import USUAL_DICE, printed
from engine.cards.loader.problems import quoted
from engine.cards.loader.shapes import Shape, fields_of
from engine.cards.scenarios import Purchase, Recruit, Squad
from engine.cards.sheets import vocabulary
from engine.cards.sheets.entries import BLANKS, NONE, aside, in_quotes, key, quote, split, unquote

_SPAN = r"\d+(?: ?(?:[-‐‑‒–—−]|to) ?\d+| ?\+)?"
_TICKS = {"y": "yes", "x": "yes", "✓": "yes", "✔": "yes", "n": "no"}


def write_cell(shape: Shape, value: Any) -> str:
    """`value` is as `model_dump` gives it in JSON mode."""
    return str(value) if is_prose(shape) else _write(shape, value)


def read_cell(shape: Shape, text: str) -> Any:
    """Raises a ValueError that says what would work."""
    if is_prose(shape):
        return text
    lines = (" ".join(line.split()) for line in text.splitlines())
    return _read(shape, re.sub("[,;|] ?\n", "\n", "\n".join(filter(None, lines))))


def entries(shape: Shape, text: str) -> list[str]:
    """Of a list. A card prints dashes for the last Ranges, which a weapon does not reach."""
    found = split(text, _separator(shape.parts[0]))
    while shape.parts[0].kind is int and len(found) > 1 and found[-1] in BLANKS:
        found.pop()
    return found


def is_prose(shape: Shape) -> bool:
    """Whether a cell is taken just as it is."""
    return shape.kind is str and Identifier not in shape.marks and Shared not in shape.marks


def wanted(shape: Shape) -> str:
    """What would be right in a cell, to follow "write"."""
    if shape.kind is bool:
        return "yes or no"
    if shape.kind is Enum:
        return "one of " * (len(shape.parts) > 1) + ", ".join(map(printed, shape.parts))
    if Identifier in shape.marks:
        return "the name of a picture" if Picture in shape.marks else "a card's name"
    if shape.kind is tuple:
        return f"one entry or more, each {wanted(shape.parts[0])}"
    if shape.kind is dict:
        return "entries such as " + _example_table(*shape.parts)
    if shape.kind in _PHRASES:
        return f'as in "{_PHRASES[shape.kind].example}"'
    if issubclass(shape.kind, Data):
        fields = ", ".join(name.replace("_", " ") for name in fields_of(shape.kind))
        return f"any of {fields}, each with its value and with commas between them"
    return shape.wanted.removesuffix(", in quotes")


def _example_table(keys: Shape, values: Shape) -> str:
    if keys.kind is Span:
        return '"1-4 miss; 5-8 1; 9-10 2 again"' if values.kind is tuple else '"1-2 4; 3-4 3"'
    if keys.kind is Enum:
        return '"Player 2; Squad 1"'
    return '"Soft Knees: Crosswind"' if values.kind is tuple else '"Cold 2; Hot 1"'


def _write(shape: Shape, value: Any) -> str:
    if shape.kind is tuple:
        return _write_list(shape.parts[0], value)
    if shape.kind is dict:
        keys, values = shape.parts
        colon = ":" * (values.kind is tuple and keys.kind is not Span)
        rows = (f"{_write(keys, k)}{colon} {_write(values, v)}" for k, v in value.items())
        return "; ".join(rows) or NONE
    if shape.kind in _PHRASES:
        return _PHRASES[shape.kind].write(value)
    if issubclass(shape.kind, Data):
        return _write_fields(shape.kind, value) or NONE
    if shape.kind is bool:
        return "yes" if value else "no"
    if shape.kind is Enum:
        return printed(value)
    return quote(value) if shape.kind is str else str(value)


def _read(shape: Shape, text: str) -> Any:
    is_none = text.casefold() == NONE
    if shape.kind is tuple:
        return [] if is_none else [_read(shape.parts[0], entry) for entry in entries(shape, text)]
    if shape.kind is dict:
        return {} if is_none else _read_table(shape, text)
    if shape.kind in _PHRASES:
        return _PHRASES[shape.kind].read(text)
    if issubclass(shape.kind, Data):
        return {} if is_none else _read_fields(shape.kind, text)
    return _TICKS.get(text.casefold(), text) if shape.kind is bool else unquote(text)


def _write_list(part: Shape, values: list[Any]) -> str:
    joint = {Squad: " | ", Harm: "/", FireMode: ", "}.get(
        part.kind, "; " if _is_long(part) else ", "
    )
    return joint.join(_write(part, value) for value in values) or NONE


def _separator(part: Shape) -> str:
    if part.kind is Squad:
        return r"[|\n]"
    if part.kind in (Modifier, Effect):
        return r"(?:[,;\n]|(?<!vs)\.(?= |\n|$)| (?=and |then ))(?: ?and )?(?: ?then )?"
    if part.kind is Enum:
        return r"(?:[,;/|&\n]|\.(?= |\n|$)| (?=and |or ))(?: ?and | ?or )?"
    if part.kind is Harm:
        return r"[;/|\n]|,(?! ?a)"  # but not before "all", "again" or "attack again"
    if part.kind is int:
        return r" ?[,;/|\n] ?|(?<=[\d+]) (?=\d)"
    return r"[;\n]" if _is_long(part) and part.kind is not FireMode else r"[,;/|\n]"


def _is_long(shape: Shape) -> bool:
    """Whether it may have commas of its own."""
    return shape.kind in (tuple, dict) or issubclass(shape.kind, Data)


def _read_table(shape: Shape, text: str) -> dict[str, Any]:
    keys, values = shape.parts
    if keys.kind is Span:
        rows, row = rf"[;\n]|,(?= ?{_SPAN}[:= ]+(?:miss|\d))", rf"({_SPAN})(?: ?[:=] ?| )(.+)"
    elif values.kind is tuple:
        rows, row = r"[;\n]", r"(.+?) ?: ?(.+)"
    else:
        rows, row = r"[,;\n]", r"(.+?)(?: ?[:=] ?| )(\+?\d+\+?)"
    table = {}
    for entry in split(text, rows):
        if not (found := re.fullmatch(row, entry)):
            raise ValueError(f"write {wanted(shape)}, not {quoted(entry)}")
        if (name := unquote(found[1])) in table:
            raise ValueError(f"{quoted(name)} is written twice; keep one")
        table[name] = _read(values, found[2])
    return table


# Any model can be written as its fields: "start 0, run 1, pause 3".


def _write_fields(model: type[Data], value: Mapping[str, Any], *said: str) -> str:
    """Without those that are `said` already."""
    shapes, phrases = fields_of(model), []
    for name in (name for name in value if name not in said):
        text = _write(shapes[name], value[name])
        brackets = _is_long(shapes[name]) and re.search("[,;(]", text)
        phrases.append(f"{name.replace('_', ' ')} {f'({text})' if brackets else text}")
    return ", ".join(phrases)


def _read_fields(model: type[Data], text: str) -> dict[str, Any]:
    shapes = fields_of(model)
    names, found = {key(name): name for name in shapes}, {}
    for entry in split(text, r"[,\n]| and ") if text else ():
        name, value = _field_and_value(entry, names)
        if not name:
            raise ValueError(f"write {wanted(Shape(model))}, not {quoted(entry)}")
        if name in found:
            raise ValueError(f"{name.replace('_', ' ')} is written twice; keep one")
        before, within = aside(value)
        found[name] = _read(shapes[name], value if before else within)
    return found


def _field_and_value(entry: str, names: Mapping[str, str]) -> tuple[str | None, str]:
    """A number may come first, as in "2 discards"."""
    parts = entry.split(" ", 4)
    if parts[0].isdecimal():
        return names.get(key(" ".join(parts[1:]))), parts[0]
    for length in range(len(parts) - 1, 0, -1):
        if name := names.get(key(" ".join(parts[:length]))):
            return name, " ".join(parts[length:])
    return None, ""


def _with_fields(phrase: str, model: type[Data], value: Mapping[str, Any], *said: str) -> str:
    rest = _write_fields(model, value, *said)
    return f"{phrase} ({rest})" if rest else phrase


def _and_fields(model: type[Data], read: Callable[[str], dict[str, Any]], text: str) -> Any:
    phrase, rest = aside(text)
    return read(phrase) | _read_fields(model, rest)


# These models have phrases of their own.


def _write_modifier(value: Mapping[str, Any]) -> str:
    return _with_fields(vocabulary.write_modifier(value), Modifier, value, "stat", "amount", "when")


def _write_effect(value: Mapping[str, Any]) -> str:
    said = "do", "amount", "range", "card"
    return _with_fields(vocabulary.write_effect(value), Effect, value, *said)


def _write_price(price: Mapping[str, int]) -> str:
    nouns = {name: name.replace("_", " ").replace("xp", "XP") for name in price}
    parts = (f"{n} {nouns[name].removesuffix('s' * (n == 1))}" for name, n in price.items())
    return ", ".join(parts) or "free"


def _read_price(text: str) -> dict[str, Any]:
    if text.casefold() in ("free", "0", NONE):
        return {}
    try:
        return _read_fields(Price, text.replace("+", ","))
    except ValueError:
        raise ValueError(f"write {wanted(Shape(Price))}, not {quoted(text)}") from None


def _write_mode(mode: Mapping[str, Any]) -> str:
    name, dice, explodes = str(mode["name"]), mode["dice"], bool(mode.get("explosion"))
    says_so = name.casefold() == "explosion"
    if re.search(r"\d|\bexplosion$", name, re.IGNORECASE) and not (says_so and explodes):
        return f"{in_quotes(name)} {dice}" + " explosion" * explodes
    if USUAL_DICE.get(name.casefold()) == dice and not explodes:
        return name
    return f"{quote(name)} {dice}" + " explosion" * (explodes and not says_so)


def _read_mode(text: str) -> dict[str, Any]:
    found = re.fullmatch(
        r"(.+?)[ :=(]+[x×]?(\d+)(?: dice| die)?\)?( explosion)?", text, re.IGNORECASE
    )
    if not found:
        if (name := unquote(text)).casefold() not in USUAL_DICE:
            raise ValueError(
                f'{quoted(name)} needs its dice, as in "Double Tap 2"; '
                'or if it is several modes, put commas between them: "Semi, Burst"'
            )
        return {"name": name}
    explodes = bool(found[3]) or found[1].casefold() == "explosion"
    return {"name": unquote(found[1]), "dice": found[2], "explosion": explodes}


def _write_squad(squad: Mapping[str, Any]) -> str:
    soldiers = "; ".join(map(_write_recruit, squad.get("soldiers", ()))) or NONE
    return f"{quote(squad['name'])}: {soldiers}" if "name" in squad else soldiers


def _read_squad(text: str) -> dict[str, Any]:
    *name, soldiers = split(text, ":", most=1)
    squad = {"soldiers": _read(fields_of(Squad)["soldiers"], soldiers)}
    return squad | ({"name": unquote(name[0])} if name else {})


def _write_recruit(recruit: Mapping[str, Any]) -> str:
    kit = [
        _with_fields(quote(each["card"]), Purchase, each, "card")
        for each in recruit.get("gear", ())
    ]
    kit += [f"skill {quote(skill)}" for skill in recruit.get("skills", ())]
    return quote(recruit["soldier"]) + f" with {', '.join(kit)}" * bool(kit)


def _read_recruit(text: str) -> dict[str, Any]:
    soldier, *kit = split(text, " with ", most=1)
    gear, skills = [], []
    for entry in split(kit[0], ",") if kit else ():
        if skill := re.fullmatch(r"skill ([^(]+)", entry, re.IGNORECASE):
            skills.append(unquote(skill[1]))
        else:
            gear.append(_and_fields(Purchase, lambda card: {"card": unquote(card)}, entry))
    return {"soldier": unquote(soldier), "gear": gear, "skills": skills}


class _Phrase(NamedTuple):
    write: Callable[[Any], str]
    read: Callable[[str], Any]
    example: str


_PHRASES: dict[type[Data], _Phrase] = {
    Modifier: _Phrase(
        _write_modifier,
        lambda text: _and_fields(Modifier, vocabulary.read_modifier, text),
        "+1 attack against a runner",
    ),
    Effect: _Phrase(
        _write_effect,
        lambda text: _and_fields(Effect, vocabulary.read_effect, text),
        "draw 2 cards",
    ),
    Price: _Phrase(_write_price, _read_price, "1 action, 1 team action, 1 XP, 2 discards"),
    FireMode: _Phrase(_write_mode, _read_mode, "Double Tap 2"),
    Squad: _Phrase(_write_squad, _read_squad, "Marlow with carbine (black 3); Pike"),
    Recruit: _Phrase(_write_recruit, _read_recruit, "Marlow with carbine, skill stalker"),
}
