"""The Review's pages. Their controls need nothing stored, so they work for anyone, for ever."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import channel_of
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import (
    GO,
    PRIMARY,
    BoardPicture,
    Button,
    Control,
    Curve,
    Screen,
    Tone,
    Verb,
    notice,
)
from bot.narration import review as words
from bot.narration import text_cards
from bot.narration.text import plain
from bot.tables import reviews
from bot.tables.challenge import attempts
from bot.tables.repository import TableRepository
from bot.tables.state import Denied
from bot.tables.table import Table
from engine.queries import BestPlay, Review, TurningPoint

OVERVIEW, BEST_PLAY = Control(Verb.REVIEW), Control(Verb.REVIEW, detail="best")
THINKING = "🔎 I am going over the mission move by move. That can take a quarter of a minute."
BUSY = "I am too busy to think it through just now. Try again in a minute."


async def pressed(interaction: Interaction, mission_id: int, control: Control) -> AddressedScreen:
    tables = interaction.client.tables
    table = await tables.load(channel_of(interaction), mission_id)
    await attempts.check_may_study(tables.store.challenges, table, interaction.user.id)
    if not (review := await reviews.stored(tables, table)):
        async with _saying(interaction, THINKING):
            review = await reviews.think_out(tables, table)
    if not review:
        screen = notice(BUSY, Tone.WARNING).buttons(Button("Try again", control, PRIMARY))
    elif control == BEST_PLAY and review.best_play:
        screen = await _best_play(tables, table, review, review.best_play)
    elif control.number:
        screen = await _turning_point(tables, table, review, control.number)
    else:
        screen = await _overview(tables, table, review)
    return AddressedScreen(screen, mission_id)


def turning_point(review: Review | None, number: int) -> TurningPoint:
    if not (review and 1 <= number <= len(review.turning_points)):
        raise Denied("That page is out of date. Press **Review** on the debrief again.")
    return review.turning_points[number - 1]


async def _overview(tables: TableRepository, table: Table, review: Review) -> Screen:
    screen = Screen().say(f"## Review: {plain(table.title)}").add(Curve(review, table.title))
    for number, point in enumerate(review.turning_points, start=1):
        screen.say(words.summary(number, point, await reviews.moment(tables, table, point)))
    if not review.turning_points:
        screen.say(words.nothing_turned(review))
    screen.say(words.drift(review))
    if play := review.best_play:
        screen.say(words.best_summary(play, await reviews.moment(tables, table, play)))
    else:
        screen.say("No one play stood out from its alternatives.")
    began = int(review.curve[0].time)
    screen.say(
        "-# These are estimates, for a squad that plays on well. "
        "A choice is judged only by what could be known then."
        + f" My record of this mission begins on turn {began}."
        * (began > table.first_turn)
    )
    if table.pack.has_text_cards:
        screen.say(
            f"-# I cannot read {plain(text_cards.unread(table.pack))}. The chances leave it out, "
            "and I judge neither the playing of such a card nor an adjustment."
        )
    return screen.buttons(*_pages(review, OVERVIEW))


async def _turning_point(
    tables: TableRepository, table: Table, review: Review, number: int
) -> Screen:
    point = turning_point(review, number)
    moment = await reviews.moment(tables, table, point)
    screen = _moment(table, f"{number} · {words.when(point)} · {words.cause(point)}", moment)
    screen.say(*words.judgement(point, moment))
    screen.say("-# A retry is practice, with fresh cards and dice. It counts for no record.")
    screen.buttons(Button("Retry from here", Control(Verb.RETRY, number), GO))
    return screen.buttons(*_pages(review, Control(Verb.REVIEW, number)))


async def _best_play(
    tables: TableRepository, table: Table, review: Review, play: BestPlay
) -> Screen:
    moment = await reviews.moment(tables, table, play)
    screen = _moment(table, f"✦ Best play · Turn {play.turn}", moment)
    return screen.say(*words.praise(play, moment)).buttons(*_pages(review, BEST_PLAY))


def _moment(table: Table, heading: str, moment: words.Moment) -> Screen:
    """The board is drawn without its players' names."""
    screen = Screen().say(f"### {heading}", "-# The board as it stood, and what happened next.")
    screen.add(BoardPicture(moment.view, {}, table.title))
    return screen.say(*(f"> {line}" for line in words.happened(moment)))


def _pages(review: Review, shown: Control) -> list[Button]:
    numbers = range(1, len(review.turning_points) + 1)
    pages = [Button(f"Turning point {number}", Control(Verb.REVIEW, number)) for number in numbers]
    pages += [Button("Best play", BEST_PLAY)] * bool(review.best_play)
    return [page for page in [*pages, Button("Back", OVERVIEW)] if page.does != shown]


@asynccontextmanager
async def _saying(interaction: Interaction, text: str) -> AsyncIterator[None]:
    """A button on a public post shows no sign of life, so a private note stands in meanwhile."""
    note = None
    with suppress(discord.HTTPException):
        note = await interaction.followup.send(text, ephemeral=True, wait=True)
    try:
        yield
    finally:
        with suppress(discord.HTTPException):
            if note:
                await note.delete()
