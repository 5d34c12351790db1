"""Finding what a player meant by what they typed, and suggesting what they could type."""

import logging
from collections.abc import Callable, Coroutine, Iterable, Sequence
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from discord.app_commands import Choice, Namespace
from rapidfuzz import fuzz

from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import channel_of, user_of
from bot.chat.ui.why_not import REFUSALS
from bot.narration.text import bold, clipped, plain
from bot.tables.state import Denied
from engine.queries import listed, normalise, spellings, tidy

log = logging.getLogger(__name__)

T = TypeVar("T")

SEPARATOR = " · "
NEAR_MISS = 75  # rapidfuzz's ratio, out of 100
MOST_SUGGESTIONS = 25


class Named(NamedTuple, Generic[T]):
    """Something that can be typed, by its name or an alias."""

    value: T
    name: str
    facts: str = ""
    aliases: tuple[str, ...] = ()


Lister = Callable[[PlayerContext, Namespace], Iterable[Named[Any]]]
Completer = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def match(text: str, options: Iterable[Named[T]], noun: str) -> T:
    """Forgives case, spacing, accents and a near miss, but never guesses between two things."""
    options = list(options)
    found = closest(text, options)
    if len({option.name for option in found}) == 1:
        return found[0].value
    typed = f'"{plain(clipped(text, 60))}"'
    names = [bold(name) for name in dict.fromkeys(option.name for option in found or options)]
    if found:
        raise Denied(f"{typed} could be {listed(names[:10], 'or')}. Which do you mean?")
    choices = f" Try {listed(names[:10], 'or')}." if names else ""
    raise Denied(f"There is no {noun} like {typed} here.{choices}")


def suggestions(
    typed: str,
    options: Iterable[Named[Any]],
    prefix: str = "",
    accepts: Callable[[str], bool] = bool,
) -> list[Choice[str]]:
    options = _first_of_each(options)
    if wanted := normalise(typed):
        containing = [o for o in options if any(wanted in name for name in spellings(o.name))]
        options = _first_of_each(closest(typed, options) + containing)
    choices = (
        Choice(name=clipped(SEPARATOR.join(filter(None, [value, option.facts])), 100), value=value)
        for option in options
        if len(value := prefix + option.name) <= 100 and accepts(value)
    )
    return list(islice(choices, MOST_SUGGESTIONS))


def completer(lister: Lister) -> Completer:
    return at_the_table(lambda ctx, filled, typed: suggestions(typed, lister(ctx, filled)))


def at_the_table(
    suggest: Callable[[PlayerContext, Namespace, str], list[Choice[str]]],
) -> Completer:
    """Autocomplete from the channel's mission, the options filled in, and the text typed."""

    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            tables = interaction.client.tables
            table = await tables.load_cached(channel_of(interaction))
            ctx = PlayerContext(tables, table, user_of(interaction))
            return await ctx.off_loop(suggest, ctx, interaction.namespace, typed)
        except REFUSALS:
            return []
        except Exception:
            log.exception("Autocomplete failed")
            return []

    return complete


def _first_of_each(options: Iterable[Named[T]]) -> list[Named[T]]:
    by_name: dict[str, Named[T]] = {}
    for option in options:
        by_name.setdefault(option.name, option)
    return list(by_name.values())


def closest(text: str, options: Sequence[Named[T]]) -> list[Named[T]]:
    # Discord sends back a whole suggestion, facts and all, when a player edits the command.
    text = text.partition(SEPARATOR)[0]
    wanted = normalise(text)

    def where(test: Callable[[str], bool]) -> list[Named[T]]:
        return [
            o for o in options if any(any(map(test, spellings(n))) for n in (o.name, *o.aliases))
        ]

    # One character is a Hostile's letter, and digits are a number: never the start of a name.
    short = len(wanted) <= 2
    if (exact := where(lambda name: name == wanted)) or (
        short and (len(wanted) < 2 or wanted.isdigit())
    ):
        # Bjørn and Bjorn may both be here, and each has to be within reach.
        return [o for o in exact if tidy(o.name).casefold() == tidy(text).casefold()] or exact
    if short and wanted.isalpha():  # AK is a word of AK-74, but AB may be a Hostile who has fallen
        return where(lambda name: wanted in name.split())
    words = wanted.split()
    if partial := where(lambda name: all(f" {word}" in f" {name}" for word in words)):
        return partial
    return where(lambda name: fuzz.ratio(name, wanted) >= NEAR_MISS and _same_marks(name, wanted))


def _same_marks(name: str, wanted: str) -> bool:
    """A wrong letter is no misspelling: C Sentries are not D Sentries, nor is Aim+ Aim."""
    marks = [{word for word in text.split() if len(word) <= 2} for text in (name, wanted)]
    return marks[0] == marks[1]
