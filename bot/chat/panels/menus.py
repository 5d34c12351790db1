"""A list of actions to choose from."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.intents import Browse, Group, Home, Review
from bot.chat.panels.groups import KINDS, TITLES, open_actions
from bot.chat.screens import MENU, ROW, Button, Item, Menu, Screen
from bot.chat.sitting import Sitting
from bot.narration import labels, prospects
from bot.narration.text import bold, plain
from bot.tables.state import Denied, Draft
from engine.state.actions import Action, actor


def browse(sitting: Sitting, intent: Browse) -> Screen:
    drafts = list(intent.drafts)
    if intent.group:
        drafts = list(map(Draft, open_actions(sitting, intent.soldier, *KINDS[intent.group])))
    if not (drafts := list(filter(sitting.allows, drafts))):
        raise Denied("None of that can be done any more.")
    page = min(intent.page, (len(drafts) - 1) // MENU)
    items = [_item(sitting, draft, intent.soldier) for draft in drafts[page * MENU :][:MENU]]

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


def targets(sitting: Sitting, soldier: int, attacks: Sequence[Action]) -> Menu:
    """A select on the panel itself, so that an Attack stays within three taps."""
    items = [_item(sitting, Draft(attack), soldier) for attack in attacks[:MENU]]
    if len(attacks) > MENU:
        items[-1] = Item("All targets…", Browse(soldier, Group.ATTACK))
    return Menu("Attack…", items)


def describe(sitting: Sitting, draft: Draft, *, name_soldier: bool) -> tuple[str, str]:
    """An action's label and the gist of it, as plain text."""
    view, soldier = sitting.view, actor(draft.action)
    who = f"{view.soldier(soldier).name}: " if soldier and name_soldier else ""
    return who + labels.label(view, draft.action), prospects.gist(view, sitting.price(draft))


def _item(sitting: Sitting, draft: Draft, soldier: int | None) -> Item:
    label, gist = describe(sitting, draft, name_soldier=actor(draft.action) != soldier)
    return Item(label, Review(draft, soldier or actor(draft.action)), gist)
