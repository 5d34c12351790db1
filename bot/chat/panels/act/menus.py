"""A Soldier's legal actions, sorted into lists to choose from."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Browse, Consider, Group, Home
from bot.chat.ui.screens import DANGER, MENU, PRIMARY, ROW, Button, Item, Menu, Screen
from bot.narration import labels, previews
from bot.narration.text import bold, plain
from bot.tables.state import Denied, Draft
from engine.queries import Way
from engine.state import actions
from engine.state.actions import Action, actor
from engine.state.given import Given, open_to

KINDS: dict[Group, tuple[type, ...]] = {
    Group.LOCATIONS: (actions.PlayLocation,),
    Group.ATTACK: (actions.Attack,),
    Group.RELOAD: (actions.Reload,),
    Group.CARDS: (actions.PlayCard, actions.Retain),
    Group.GOGGLES: (actions.Goggles,),
    Group.EVADE: (actions.Evade,),
    Group.USE: (
        actions.OpenLock,
        actions.FirstAid,
        actions.DeployBipod,
        actions.LayDistraction,
        actions.Trigger,
    ),
    Group.GEAR: (
        actions.PickUp,
        actions.TakeAmmo,
        actions.Give,
        actions.GiveAmmo,
        actions.Drop,
        actions.Lighten,
    ),
}

TITLES = {
    Group.LOCATIONS: "Locations",
    Group.ATTACK: "Targets",
    Group.RELOAD: "Ammo",
    Group.CARDS: "Cards",
    Group.GOGGLES: "Goggles",
    Group.EVADE: "Evade",
    Group.USE: "Use",
    Group.GEAR: "Gear",
}


def open_ways(ctx: PlayerContext, soldier: int | None, *kinds: type) -> list[Way]:
    """The best way of each deed for a Soldier, or for any of the player's, or for the team."""
    found = ctx.ways(Given(*kinds, crew=ctx.soldiers if soldier is None else [soldier])).best
    if ctx.teammate:  # what the user could do themselves is not for suggesting
        own = ctx.table.seat_of(ctx.user.id).soldiers
        return [w for w in found if actor(w.action) in ctx.soldiers and not open_to(own, w.action)]
    return found


def browse(ctx: PlayerContext, intent: Browse) -> Screen:
    ctx = ctx.looking_for(intent.soldier)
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


def menu(
    ctx: PlayerContext, title: str, soldier: int, found: Sequence[Way], rest: Group | None = None
) -> Menu:
    items = [_item(ctx, Draft(way.action), way, soldier) for way in found[:MENU]]
    if rest and len(found) > MENU:
        items[-1] = Item(f"All {TITLES[rest].lower()}…", Browse(soldier, rest))
    return Menu(title, items)


def style(action: Action) -> ButtonStyle:
    if isinstance(action, actions.Attack):
        return DANGER
    forward = actions.Move, actions.Recover, actions.Activate, actions.PlayLocation, actions.Reload
    return PRIMARY if isinstance(action, forward) else ButtonStyle.secondary


def describe(ctx: PlayerContext, way: Way, *, name_soldier: bool) -> tuple[str, str]:
    """An action's label and the gist of it, as plain text."""
    view, soldier = ctx.view, actor(way.action)
    who = f"{view.soldier(soldier).name}: " if soldier and name_soldier else ""
    return who + labels.label(view, way.action), previews.gist(view, ctx.quote(way))


def _item(ctx: PlayerContext, draft: Draft, way: Way, soldier: int | None) -> Item:
    label, gist = describe(ctx, way, name_soldier=actor(draft.action) != soldier)
    return Item(label, Consider(draft, soldier or actor(draft.action)), gist)
