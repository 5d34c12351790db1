"""The tutorial's lesson on top of the Act panel, with the very buttons to press."""

from collections.abc import Iterator

from bot.chat.panels.act import menus
from bot.chat.panels.act.groups import KINDS, open_actions
from bot.chat.panels.act.review import review
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Browse, Review, Take
from bot.chat.ui.screens import Button, Screen
from bot.narration.text import bold
from bot.tables import play
from bot.tables.state import Draft
from bot.tutorial.lessons import lesson
from engine.advice.loose_ends import loose_ends
from engine.state.actions import Action


def coached(ctx: PlayerContext, panel: Screen) -> Screen:
    """Any other mission's panel is left as it is."""
    table = ctx.table
    if not (table.lobby.tutorial and ctx.soldiers):
        return panel
    idea, action = lesson(table.board, play.answers(table) or open_actions(ctx, None))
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
        yield menus.describe(ctx, Draft(action), name_soldier=False)[0]
    last = review(ctx, Review(Draft(action), ctx.soldiers[0]))
    yield next(b.label.partition(" · ")[0] for b in _buttons(last) if isinstance(b.does, Take))


def _way_to_finish(ctx: PlayerContext) -> Iterator[str]:
    yield "Done"
    if loose_ends(ctx.table.board, ctx.soldiers, ctx.payment):
        yield "Finish anyway"
    yield "Act"


def _buttons(screen: Screen) -> list[Button]:
    return [button for block in screen.blocks if isinstance(block, list) for button in block]
