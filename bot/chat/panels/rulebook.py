"""The rule pages as screens. They need no mission, and their controls store nothing.

A RULE control numbered 0 opens its page in a new private message, so that the panel that it was
on stays. The pages' own buttons have other numbers, and turn the page where it is.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import IntEnum, auto

import discord

from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import channel_of, live_table
from bot.chat.ui.layout import AddressedScreen, compose
from bot.chat.ui.screens import PRIMARY, Button, Control, Screen, Tone, Verb
from bot.lookup.book import CONTENTS, Page, book, chapters
from bot.lookup.search import search
from bot.narration.text import bold, clipped
from bot.tables.state import Denied
from engine.cards.numbers import Numbers
from engine.cards.pack import Pack
from engine.errors import PackError

VERBS = (Verb.RULE, Verb.CHAPTER, Verb.SHOW_RULE)


class _Via(IntEnum):
    """Keeps apart two buttons that lead to one page."""

    LINK = auto()
    TURN = auto()


async def look_up(interaction: Interaction, query: str) -> Screen:
    if not query.strip():
        return _contents()
    pack = await _pack(interaction)
    pages, suggestions = search(query, pack)
    if not pages:
        screen = Screen(tone=Tone.WARNING).say(
            f"Nothing found for {bold(clipped(query, 100))}.",
            "Try a word from the card or the board, or one of these pages.",
        )
        return screen.buttons(*_links(suggestions)).buttons(_to_contents())
    best, *others = pages
    return _private(best, pack.numbers, others)


async def pressed(interaction: Interaction, control: Control) -> Screen:
    if control.verb is Verb.CHAPTER:
        return _chapter(_page(control).chapter)
    if control.verb is Verb.SHOW_RULE:
        return await _show_the_channel(interaction, _page(control))
    if control.detail == CONTENTS:
        screen = _contents()
    else:
        screen = _private(_page(control), (await _pack(interaction)).numbers)
    screen.aside = not control.number
    return screen


def _page(control: Control) -> Page:
    if control.detail not in book():
        raise Denied("That page is not in this version of the rulebook. Try `/rule`.")
    return book()[control.detail]


async def _pack(interaction: Interaction) -> Pack:
    """A mission keeps the pack that it began with, which may not be the bot's any more."""
    with suppress(PackError):
        if table := await live_table(interaction):
            return table.pack
    return interaction.client.tables.pack


async def _show_the_channel(interaction: Interaction, page: Page) -> Screen:
    client, channel_id = interaction.client, channel_of(interaction)
    numbers = (await _pack(interaction)).numbers
    public = _reading(page, numbers, f"Looked up by {interaction.user.mention}")
    view, _ = await compose(AddressedScreen(public))
    try:
        await client.get_partial_messageable(channel_id).send(view=view)
    except discord.Forbidden:
        return _private(page, numbers).led_by("⚠️ I am not allowed to post in this channel.")
    client.publisher.overheard(channel_id)
    return _private(page, numbers, shown=True).led_by("The channel can see this page now.")


def _reading(page: Page, numbers: Numbers, caption: str, below: Sequence[Page] = ()) -> Screen:
    screen = Screen().say(f"-# {caption}", f"## {page.title}", page.text(numbers))
    return screen.buttons(*_links(other for other in page.related if other not in below))


def _private(
    page: Page, numbers: Numbers, others: Sequence[Page] = (), *, shown: bool = False
) -> Screen:
    order = list(book().values())
    at = order.index(page)
    screen = _reading(page, numbers, f"{page.chapter} · page {at + 1} of {len(order)}", others)
    if others:
        screen.say("-# Or did you mean").buttons(*_links(others))
    neighbours = {"◀ Previous": at - 1, "Next ▶": at + 1}
    return screen.buttons(
        *(
            Button(label, Control(Verb.RULE, _Via.TURN, order[place].id), PRIMARY)
            for label, place in neighbours.items()
            if 0 <= place < len(order)
        ),
        _to_contents(),
        *[Button("Show the channel", Control(Verb.SHOW_RULE, 0, page.id), PRIMARY)] * (not shown),
    )


def _contents() -> Screen:
    screen = Screen().say(
        "## The rulebook",
        "Read it from the start, or open a chapter. To search, give `/rule` a word or a question.",
    )
    screen.buttons(
        *(
            Button(title, Control(Verb.CHAPTER, 0, pages[0].id))
            for title, pages in chapters().items()
        )
    )
    start = Control(Verb.RULE, _Via.TURN, next(iter(book())))
    return screen.buttons(Button("Read from the start", start, PRIMARY))


def _chapter(title: str) -> Screen:
    screen = Screen().say(f"## {title}").buttons(*_links(chapters()[title]))
    return screen.buttons(_to_contents())


def _links(pages: Iterable[Page]) -> list[Button]:
    return [Button(page.title, Control(Verb.RULE, _Via.LINK, page.id)) for page in pages]


def _to_contents() -> Button:
    return Button("Contents", Control(Verb.RULE, _Via.TURN, CONTENTS), PRIMARY)
