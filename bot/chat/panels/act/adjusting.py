"""Applying a card's own text: what to adjust, for whom, and by how much."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Adjusting, Home, Take
from bot.chat.ui.screens import MENU, PRIMARY, Button, Control, Item, Menu, Screen, Verb
from bot.narration import labels, status, text_cards
from bot.narration.text import pages, plain
from bot.store.records import Status
from bot.tables.state import Denied, Draft
from engine.cards.base import GameCard
from engine.queries import Way, text_in_play
from engine.state.actions import Adjust, Tally
from engine.state.events.mission import TextShown
from engine.state.given import Given

TEXT_LIMIT = 2500
MOST_MENUS = 4  # of Hostiles


async def pressed(ctx: PlayerContext, control: Control) -> Screen:
    living = [soldier.number for soldier in ctx.view.soldiers if not soldier.down]
    soldier = next(n for n in (control.number, *ctx.soldiers, *living) if n in living)
    return await show(ctx, Adjusting(soldier))


async def show(ctx: PlayerContext, intent: Adjusting) -> Screen:
    """The cards that were shown this turn come first, the newest on top."""
    table = ctx.table
    table.require(Status.PLAYING)
    if table.board.pending:
        raise Denied("An adjustment has to wait until the open decision is made.")
    told = await ctx.tables.entries(table, post=table.post.number)
    events = (event for entry in told if not entry.undone for event in entry.events)
    shown = [event.card for event in events if isinstance(event, TextShown)]
    cards = list(dict.fromkeys([*reversed(shown), *text_in_play(table.board)]))
    return await ctx.off_loop(_screen, ctx, intent, cards)


def _screen(ctx: PlayerContext, intent: Adjusting, cards: Sequence[GameCard]) -> Screen:
    soldier = ctx.view.soldier(ctx.board.soldier(intent.soldier).number)
    texts, *rest = pages(map(text_cards.shown, cards), TEXT_LIMIT)
    screen = Screen().say(
        f"### Adjust for {plain(soldier.name)}",
        f"-# {plain(status.vitals(soldier))} · Noise {ctx.view.noise}",
        texts,
        "-# **Inspect** has the other cards' text." * bool(rest),
        "-# Do what a card's text says. It costs nothing, and the story says who did it.",
    )
    screen.buttons(
        *(
            Button(
                name,
                Adjusting(soldier.number, what),
                PRIMARY if what is intent.what else ButtonStyle.secondary,
            )
            for what, name in text_cards.TALLIES.items()
        )
    )
    if intent.what in (Tally.KILLS, Tally.SUPPRESS):
        _hostiles(ctx, screen, intent)
    if intent.what and (intent.hostile or intent.what is not Tally.KILLS):
        _amounts(ctx, screen, intent)
    others = [s for s in ctx.view.soldiers if s is not soldier and not s.down]
    if items := [Item(s.name, replace(intent, soldier=s.number), status.vitals(s)) for s in others]:
        screen.add(Menu("For another Soldier…", items))
    rule = Button("How it works", Control(Verb.RULE, 0, "adjust"))
    return screen.buttons(Button("Back", Home(soldier.number)), rule)


def _hostiles(ctx: PlayerContext, screen: Screen, intent: Adjusting) -> None:
    view = ctx.view
    items = [
        Item(
            labels.hostile(view, hostile.letter),
            replace(intent, hostile=hostile.letter),
            status.hostile_state(view, hostile),
        )
        for hostile in view.hostiles
    ]
    for start in range(0, len(items), MENU)[:MOST_MENUS]:
        screen.add(Menu("On a Hostile…", items[start : start + MENU]))
    screen.say("There is no Hostile in play." * (not items and intent.what is Tally.KILLS))


def _amounts(ctx: PlayerContext, screen: Screen, intent: Adjusting) -> None:
    found = ctx.ways(
        Given(Adjust, soldier=intent.soldier, what=intent.what, hostile=intent.hostile)
    )
    items = [_item(ctx, way, intent.soldier) for way in found]
    whom = f" on {labels.hostile(ctx.view, intent.hostile)}" if items and intent.hostile else ""
    for start in range(0, len(items), MENU):
        screen.add(Menu(f"How much{whom}?", items[start : start + MENU]))
    if found.refusal:
        screen.say(f"⚠️ {plain(found.refusal.reason)}")


def _item(ctx: PlayerContext, way: Way, soldier: int) -> Item:
    action, offer = way.action, ctx.quote(way)
    assert isinstance(action, Adjust)
    heard = action.what is Tally.NOISE and ctx.board.hostiles_in(ctx.view.soldier(soldier).slot)
    by_chance = action.what is Tally.CARDS and not action.card
    notes = {
        "Loses the mission": offer.loss,
        "Sounds the alarm": offer.alarm,
        "Hostiles here roll to hear it, which cannot be undone": heard and action.amount > 0,
        "Drawn from the deck, which cannot be undone": by_chance and action.amount > 0,
        "Lost at random, which cannot be undone": by_chance and action.amount < 0,
    }
    take = Take(Draft(action), soldier, ctx.fingerprint(offer))
    note = next((note for note, holds in notes.items() if holds), "")
    return Item(labels.adjustment(ctx.view, action), take, note)
