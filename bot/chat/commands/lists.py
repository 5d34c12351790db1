"""Options that take several names, such as "aim, aim and dash"."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from discord.app_commands import Choice, Namespace

from bot.chat.commands.matching import (
    SEPARATOR,
    Completer,
    Lister,
    Named,
    at_the_table,
    closest,
    match,
    suggestions,
)
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.why_not import REFUSALS
from bot.tables.state import Denied
from engine.queries import normalise, spellings

T = TypeVar("T")

# A plus joins only with a space before it and a name after it. Any other upguns a card.
_JOIN = re.compile(r"([,;&]|(?<!\S)and(?!\S)|(?<=\s)\+(?=\s*[^\s,;&+])(?!\s*and\s))", re.I)


def match_each(text: str, options: Sequence[Named[T]], noun: str) -> list[T]:
    """All of the list, or else a refusal: never a part of it."""
    return [match(item, options, noun) for item in _items(_bare(text, options), options)]


def fits(text: str, options: Sequence[Named[Any]]) -> bool:
    """Whether a list names nothing more often than it is among the options."""
    names = [option._replace(value=option.name) for option in options]
    return Counter(match_each(text, names, "card")) <= Counter(option.name for option in options)


def list_suggestions(
    typed: str, options: Iterable[Named[Any]], accepts: Callable[[str], bool]
) -> list[Choice[str]]:
    """The list so far with its last item completed, in each way that is accepted."""
    options = list(options)
    try:
        text = _bare(typed, options)
    except Denied:
        return []
    items = _items(text, options)
    ended = not _JOIN.split(text)[-1].strip()
    # "heel and" is more likely half of one name than a list.
    if ended and items and text.split()[-1].casefold() == "and" and closest(text, options):
        items, ended = [text], False
    *earlier, last = [*items, ""] if ended else items
    prefix = "".join(f"{item}, " for item in earlier)

    def accepted(whole: str) -> bool:
        try:
            return accepts(whole)
        except REFUSALS:
            return False

    return suggestions(last, options, prefix, accepted)


def list_completer(
    lister: Lister, accepts: Callable[[PlayerContext, Namespace, str], bool]
) -> Completer:
    return at_the_table(
        lambda ctx, filled, typed: list_suggestions(
            typed, lister(ctx, filled), partial(accepts, ctx, filled)
        )
    )


def _bare(text: str, options: Sequence[Named[Any]]) -> str:
    """Without the facts of any suggestion, which Discord sends back when a player edits one."""
    names, dot, rest = text.partition(SEPARATOR)
    if not dot:
        return text
    shown = rest.partition("…")[0]
    known = [option.facts for option in options if option.facts and rest.startswith(option.facts)]
    known += [f"{shown}…"] * ("…" in rest and any(o.facts.startswith(shown) for o in options))
    if known:
        rest = _bare(rest.removeprefix(max(known, key=len)), options)
        return f"{names}, {rest}" if rest.strip() else names
    # Facts that have since changed hold commas too, so what follows counts only if it is all names.
    rest = _bare("".join(_JOIN.split(rest, maxsplit=1)[1:]), options)
    if not all(closest(item, options) for item in _items(rest, options)):
        raise Denied(
            "I cannot tell where the text after the · ends. Type just the names, with commas."
        )
    return f"{names} {rest}" if rest else names


def _items(text: str, options: Sequence[Named[Any]]) -> list[str]:
    """Split at every join that is not inside a name, as in "Heel and Toe"."""
    pieces, items = _JOIN.split(text), []  # items and joins by turns
    longest = max((len(_JOIN.split(option.name)) for option in options), default=1)
    while pieces:
        sizes = range(min(longest, len(pieces)), 1, -2)
        size = next((size for size in sizes if _is_one_name(pieces[:size], options)), 1)
        items.append("".join(pieces[:size]).strip())
        del pieces[: size + 1]
    return list(filter(None, items))


def _is_one_name(pieces: list[str], options: Sequence[Named[Any]]) -> bool:
    parts, whole = [part.strip() for part in pieces[::2]], "".join(pieces)
    commas = [join in ",;" for join in pieces[1::2]]
    alike = [o for o in options if [j in ",;" for j in _JOIN.split(o.name)[1::2]] == commas]
    if not (all(parts) and (found := closest(whole, alike))):
        return False
    if any(normalise(whole) in spellings(option.name) for option in found):
        return True
    meanings = [{option.name for option in closest(part, options)} for part in parts]
    return not all(names - {option.name for option in found} for names in meanings)
