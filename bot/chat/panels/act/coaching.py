"""The tutorial's lesson on top of the Act panel, with the very buttons to press."""

from collections.abc import Iterator
from dataclasses import replace

from bot.chat.panels.act.considering import confirmations
from bot.chat.panels.act.menus import KINDS, open_ways
from bot.chat.panels.act.more import more
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Browse, Consider, More, Take
from bot.chat.ui.screens import Menu, Screen
from bot.narration import labels
from bot.narration.text import bold
from bot.tables import orders, turns
from bot.tables.state import Draft
from bot.tutorial.lessons import lesson
from engine.queries import LooseEnd, by_ending_the_turn, loose_ends
from engine.state.actions import Action, Attack

FINISH_ANYWAY = "Finish anyway"


def coached(ctx: PlayerContext, panel: Screen) -> Screen:
    """Any other mission's panel is left as it is."""
    table = ctx.table
    if not (table.lobby.tutorial and ctx.soldiers):
        return panel
    offered = [way.action for way in open_ways(ctx, None) if not way.cost.gives_up]
    idea, action = lesson(table.board, offered)
    presses = _route_to(ctx, panel, action) if action else _way_to_finish(ctx)
    steps = ", then ".join(map(bold, presses))
    order = f"Press {steps}." if action else f"That is all for this turn. Press {steps}."
    panel.blocks.insert(0, f"### 🎓 {idea.heading}\n{idea.text}\n👉 {order}")
    return panel


def _route_to(ctx: PlayerContext, panel: Screen, action: Action) -> Iterator[str]:
    """Read from the screens themselves, so that it cannot name a button that is not there."""
    steps = _presses(panel, action)
    if not steps:
        steps = [("More…", None), *_presses(more(ctx, More(ctx.soldiers[0])), action)]
    yield from (label for label, _ in steps)
    if isinstance(steps[-1][1], Browse):
        yield labels.label(ctx.view, action)
    if not isinstance(steps[-1][1], Take):
        yield confirmations(ctx, ctx.quote(ctx.permit(Draft(action))))[0][0]


def _presses(screen: Screen, action: Action) -> list[tuple[str, object]]:
    def leads_there(does: object) -> bool:
        if isinstance(does, Browse):
            return does.group is not None and isinstance(action, KINDS[does.group])
        if not isinstance(does, Take | Consider):
            return False
        shown = does.draft.action
        return (replace(shown, mode=None) if isinstance(shown, Attack) else shown) == action

    for block in screen.blocks:
        for control in (
            block.items if isinstance(block, Menu) else block if isinstance(block, list) else ()
        ):
            if leads_there(control.does):
                opening = [(block.placeholder, None)] if isinstance(block, Menu) else []
                return [*opening, (control.label, control.does)]
    return []


def ends_to_mention(ctx: PlayerContext) -> list[LooseEnd]:
    """Nothing that orders will see to, and an idle turn only to the player who would end it."""
    table = ctx.table
    unordered = [soldier for soldier in ctx.soldiers if not orders.of(table, soldier)]
    last = turns.waited_on(table) == [ctx.seat]
    return loose_ends(table.board, unordered, ctx.payment, last=last)


def _way_to_finish(ctx: PlayerContext) -> Iterator[str]:
    yield "Done"
    if ends_to_mention(ctx) or by_ending_the_turn(ctx.board):
        yield FINISH_ANYWAY
    yield "Act"
