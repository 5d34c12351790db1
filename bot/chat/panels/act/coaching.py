"""The tutorial's lesson on top of the Act panel, with the very buttons to press."""

from collections.abc import Iterator

from bot.chat.panels.act.menus import KINDS, open_ways
from bot.chat.panels.act.review import confirmations
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Browse, Review, Take
from bot.chat.ui.screens import Button, Screen
from bot.narration import labels
from bot.narration.text import bold
from bot.tables.state import Draft
from bot.tutorial.lessons import lesson
from engine.queries import loose_ends
from engine.state.actions import Action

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
    for label, does, _ in _buttons(panel):
        if isinstance(does, Take | Review) and does.draft.action == action:
            yield label
            if isinstance(does, Take):
                return
            break
    else:
        for label, does, _ in _buttons(panel):
            if isinstance(does, Browse) and does.group and isinstance(action, KINDS[does.group]):
                yield label
        yield labels.label(ctx.view, action)
    yield confirmations(ctx, ctx.quote(ctx.permit(Draft(action))))[0][0]


def _way_to_finish(ctx: PlayerContext) -> Iterator[str]:
    yield "Done"
    if loose_ends(ctx.table.board, ctx.soldiers, ctx.payment):
        yield FINISH_ANYWAY
    yield "Act"


def _buttons(screen: Screen) -> list[Button]:
    return [button for block in screen.blocks if isinstance(block, list) for button in block]
