"""More: a Soldier's whole sheet, and all that they can do, always in the same order."""

from collections.abc import Iterator

from bot.chat.panels.act import menus
from bot.chat.panels.act.menus import KINDS, TITLES, open_ways
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import (
    Browse,
    Consider,
    Group,
    Home,
    More,
)
from bot.chat.ui.screens import (
    ROW,
    Button,
    Control,
    Screen,
    Verb,
)
from bot.chat.ui.why_not import why_not
from bot.narration import labels, status
from bot.narration.text import plain
from bot.tables.state import Denied, Draft
from engine.errors import Refusal, Rule
from engine.queries import Way, slot_ahead
from engine.state import actions
from engine.state.given import Given
from engine.state.view import SoldierView, View

SHOWN_DIRECTLY = 4  # targets; any more go into a list
LAST_ROW = 7  # components, with the news that may be quoted on top
_LISTED = {
    Group.ATTACK: "Attack…",
    Group.LOCATIONS: "Scout…",
    Group.CARDS: "Play a card…",
    Group.GOGGLES: "Goggles…",
}


def more(ctx: PlayerContext, intent: More) -> Screen:
    ctx = ctx.looking_for(intent.soldier)
    view, number = ctx.view, intent.soldier
    if ctx.board.pending or view.soldier(number).down:
        raise Denied("That cannot be done any more.")
    soldier, found = view.soldier(number), open_ways(ctx, number)
    dear = [w for w in found if w.cost.gives_up and not isinstance(w.action, actions.Move)]
    legal = [way for way in found if way not in dear]
    blocked = in_the_way(ctx, soldier)
    screen = Screen().say(
        *_sheet(view, soldier),
        f"🎯 {plain(status.goal(view))}",
        f"-# {plain(blocked.reason)}" if blocked else "",
        *_out_of_reach(ctx, soldier, legal),
        "-# Whatever you choose here is only suggested to their player." * bool(ctx.teammate),
    )
    _offer(ctx, screen, soldier, legal)
    if dear and screen.room > LAST_ROW + 2:
        screen.add(menus.menu(ctx, "Give up a Location that the route needs…", number, dear))
    last = [
        Button("Back", Home(number)),
        *[Button("Adjust…", Control(Verb.ADJUST, number))] * ctx.table.pack.has_text_cards,
        Button("Hand", Control(Verb.HAND)),
        Button("Inspect", Control(Verb.INSPECT)),
        Button("Hint", Control(Verb.HINT)),
        Button("Odds", Control(Verb.ODDS)),
    ]
    return why_not(screen.buttons(*last[: screen.room - 2 - (len(last) > ROW)]), blocked)


def in_the_way(ctx: PlayerContext, soldier: SoldierView) -> Refusal | None:
    """Why there is no button for the Move forward, when the player could do something about it."""
    slot = slot_ahead(ctx.board, soldier.number)
    if slot is None or soldier.moved or not soldier.actions:
        return None
    return ctx.ways(Given(actions.Move, soldier=soldier.number, slot=slot)).refusal


def why_no_attack(ctx: PlayerContext, soldier: SoldierView, letter: str) -> Refusal | None:
    if soldier.suppress or not soldier.actions:
        return None  # the sheet says so, once for all
    return ctx.ways(Given(actions.Attack, soldier=soldier.number, hostile=letter)).refusal


def _sheet(view: View, soldier: SoldierView) -> Iterator[str]:
    yield f"### {plain(soldier.name)} · {plain(status.place_name(view, soldier.slot))}"
    yield plain(status.vitals(soldier))
    if kit := [*map(status.gear, soldier.gear), *(skill.name for skill in soldier.skills)]:
        yield f"-# {plain(', '.join(kit))}"
    yield from status.lasting(view)


def _out_of_reach(ctx: PlayerContext, soldier: SoldierView, legal: list[Way]) -> Iterator[str]:
    """Those who are merely too far share a line."""
    targets = {way.action.hostile for way in legal if isinstance(way.action, actions.Attack)}
    far, reasons = [], []
    for letter in (h.letter for h in ctx.view.hostiles if h.letter not in targets):
        if refusal := why_no_attack(ctx, soldier, letter):
            if refusal.rule in (Rule.RANGE, Rule.HAND_TO_HAND):
                far.append(letter)
            else:
                reasons.append(f"-# {plain(refusal.reason)}")
    yield from dict.fromkeys(reasons)
    yield f"-# Out of Range: {', '.join(far)}." * bool(far)


def _offer(ctx: PlayerContext, screen: Screen, soldier: SoldierView, legal: list[Way]) -> None:
    view, number = ctx.view, soldier.number

    def of(*kinds: type) -> list[Way]:
        return [way for way in legal if isinstance(way.action, kinds)]

    def buttons(found: list[Way]) -> list[Button]:
        return [
            Button(
                labels.label(view, w.action),
                Consider(Draft(w.action), number),
                menus.style(w.action),
            )
            for w in found
        ]

    plain_ones = actions.Recover, actions.Activate, actions.Move, actions.Draw
    screen.buttons(*buttons(of(*plain_ones, actions.Designate, actions.CallStrike)))
    # A list has room to say what each choice does.
    for group, title in _LISTED.items():
        found = of(*KINDS[group])
        if group is Group.ATTACK and len(found) <= SHOWN_DIRECTLY:
            screen.buttons(*buttons(found))
        elif found:
            screen.add(menus.menu(ctx, title, number, found, rest=group))
    others = (group for group in TITLES if group not in _LISTED and of(*KINDS[group]))
    screen.buttons(*(Button(f"{TITLES[group]}…", Browse(number, group)) for group in others))
