"""A list of actions to choose from."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.panels.act.groups import KINDS, TITLES, open_actions
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Browse, Group, Home, Review
from bot.chat.ui.screens import MENU, ROW, Button, Item, Menu, Screen
from bot.narration import labels, previews
from bot.narration.text import bold, plain
from bot.tables.state import Denied, Draft
from engine.state.actions import Action, actor


def browse(ctx: PlayerContext, intent: Browse) -> Screen:
    drafts = list(intent.drafts)
    if intent.group:
        drafts = list(map(Draft, open_actions(ctx, intent.soldier, *KINDS[intent.group])))
    if not (drafts := list(filter(ctx.allows, drafts))):
        raise Denied("None of that can be done any more.")
    page = min(intent.page, (len(drafts) - 1) // MENU)
    items = [_item(ctx, draft, intent.soldier) for draft in drafts[page * MENU :][:MENU]]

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


def targets(ctx: PlayerContext, soldier: int, attacks: Sequence[Action]) -> Menu:
    """A select on the panel itself, so that an Attack stays within three taps."""
    items = [_item(ctx, Draft(attack), soldier) for attack in attacks[:MENU]]
    if len(attacks) > MENU:
        items[-1] = Item("All targets…", Browse(soldier, Group.ATTACK))
    return Menu("Attack…", items)


def describe(ctx: PlayerContext, draft: Draft, *, name_soldier: bool) -> tuple[str, str]:
    """An action's label and the gist of it, as plain text."""
    view, soldier = ctx.view, actor(draft.action)
    who = f"{view.soldier(soldier).name}: " if soldier and name_soldier else ""
    return who + labels.label(view, draft.action), previews.gist(view, ctx.price(draft))


def _item(ctx: PlayerContext, draft: Draft, soldier: int | None) -> Item:
    label, gist = describe(ctx, draft, name_soldier=actor(draft.action) != soldier)
    return Item(label, Review(draft, soldier or actor(draft.action)), gist)
