"""A list of actions to choose from."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.panels.act.groups import KINDS, TITLES, open_ways
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Browse, Group, Home, Review
from bot.chat.ui.screens import MENU, ROW, Button, Item, Menu, Screen
from bot.narration import labels, previews
from bot.narration.text import bold, plain
from bot.tables.state import Denied, Draft
from engine.play.checks import Way
from engine.state.actions import actor


def browse(ctx: PlayerContext, intent: Browse) -> Screen:
    drafts = {draft: way for draft in intent.drafts if (way := ctx.allows(draft))}
    if intent.group:
        drafts = {Draft(w.action): w for w in open_ways(ctx, intent.soldier, *KINDS[intent.group])}
    if not drafts:
        raise Denied("None of that can be done any more.")
    page = min(intent.page, (len(drafts) - 1) // MENU)
    shown = list(drafts.items())[page * MENU :][:MENU]
    items = [_item(ctx, draft, way, intent.soldier) for draft, way in shown]

    screen = Screen().say(f"### {TITLES[intent.group] if intent.group else 'Which do you mean?'}")
    if len(drafts) <= ROW:
        screen.say(*(f"- {bold(item.label)}: {plain(item.description)}" for item in items))
        screen.buttons(*(Button(item.label, item.does) for item in items))
    else:
        screen.add(Menu("Choose…", items))
    turns = {"Previous": page - 1, "Next": page + 1}
    return screen.buttons(
        Button("Back", Home(intent.soldier)),
        *(
            Button(name, replace(intent, page=p))
            for name, p in turns.items()
            if 0 <= p * MENU < len(drafts)
        ),
    )


def targets(ctx: PlayerContext, soldier: int, attacks: Sequence[Way]) -> Menu:
    """A select on the panel itself, so that an Attack stays within three taps."""
    items = [_item(ctx, Draft(way.action), way, soldier) for way in attacks[:MENU]]
    if len(attacks) > MENU:
        items[-1] = Item("All targets…", Browse(soldier, Group.ATTACK))
    return Menu("Attack…", items)


def describe(ctx: PlayerContext, way: Way, *, name_soldier: bool) -> tuple[str, str]:
    """An action's label and the gist of it, as plain text."""
    view, soldier = ctx.view, actor(way.action)
    who = f"{view.soldier(soldier).name}: " if soldier and name_soldier else ""
    return who + labels.label(view, way.action), previews.gist(view, ctx.quote(way))


def _item(ctx: PlayerContext, draft: Draft, way: Way, soldier: int | None) -> Item:
    label, gist = describe(ctx, way, name_soldier=actor(draft.action) != soldier)
    return Item(label, Review(draft, soldier or actor(draft.action)), gist)
