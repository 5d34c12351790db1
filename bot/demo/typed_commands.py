"""Reading a slash command that was typed or pasted whole, as Discord's message box does."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

Entry = Mapping[str, Any]  # a command or an option, as simcord lists it for the page


class Unreadable(ValueError):
    """Says what is wrong with the line, to whoever typed it."""


def read(
    line: str, commands: Sequence[Entry], members: Mapping[str, int]
) -> tuple[Entry, dict[str, str | bool]]:
    """The command and its options. Text before any `name:` goes to the first option not named."""
    command, rest = _command(line.strip().removeprefix("/"), commands)
    options = {option["name"]: option for option in command["options"]}
    title = f"/{command['invocation']}"
    names = "|".join(map(re.escape, options)) or "(?!)"
    bare, *named = re.split(rf"(?<!\S)({names}):", rest, flags=re.IGNORECASE)
    texts: dict[str, str] = {}
    for name, text in zip(map(str.lower, named[::2]), named[1::2], strict=True):
        if name in texts:
            raise Unreadable(f"{title} takes {name} only once.")
        texts[name] = text.strip()
    if bare := bare.strip():
        if not (free := [name for name in options if name not in texts]):
            raise Unreadable(f'{title} has no option for "{bare}".')
        texts[free[0]] = bare
    for name, option in options.items():
        if not texts.get(name) and (option["required"] or name in texts):
            raise Unreadable(f"{title} needs a value for {name}.")
    return command, {name: _value(options[name], text, members) for name, text in texts.items()}


def _command(line: str, commands: Sequence[Entry]) -> tuple[Entry, str]:
    for command in commands:
        path = r"\s+".join(map(re.escape, command["path"]))
        if found := re.match(rf"{path}(?!\S)", line, re.IGNORECASE):
            return command, line[found.end() :]
    first = "".join(line.lower().split()[:1])
    if group := [command["path"][1] for command in commands if command["path"][0] == first]:
        raise Unreadable(f"/{first} goes on with one of: {', '.join(group)}.")
    raise Unreadable(f"There is no command /{first}. Type / for the list.")


def _value(option: Entry, text: str, members: Mapping[str, int]) -> str | bool:
    allowed: dict[str, str | bool]
    match option["type"]:
        case "attachment":
            raise Unreadable(f"To attach {option['name']}, pick the command from the list.")
        case "boolean":
            allowed = {"True": True, "False": False}
        case "user":
            allowed, text = {name: str(id_) for name, id_ in members.items()}, text.lstrip("@")
        case _:
            allowed = {choice["name"]: str(choice["value"]) for choice in option["choices"]}
    if not allowed:
        return text
    for name, value in allowed.items():
        if name.casefold() == text.casefold():
            return value
    raise Unreadable(f'{option["name"]} is one of {", ".join(allowed)}, not "{text}".')
