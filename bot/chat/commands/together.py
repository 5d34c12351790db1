"""/follow and /plan."""

from collections.abc import Iterator

from discord import app_commands
from discord.app_commands import Namespace, Range

from bot.chat.commands import names
from bot.chat.commands.lists import list_completer, match_each
from bot.chat.commands.matching import Named, completer, match
from bot.chat.panels.act import readiness
from bot.chat.panels.team import orders
from bot.chat.panels.team import plan as team_plan
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import serve_at_table
from bot.chat.ui.intents import Ready
from bot.chat.ui.screens import Screen
from bot.narration import labels
from bot.store.records import Readiness, Status
from bot.tables.orders import MOST
from bot.tables.state import Denied, Order


def _orders(ctx: PlayerContext, cards: int) -> Iterator[Named[Order | None]]:
    yield Named(Order("move", cards=cards), "move", "forward, once it is cheap", ("move on",))
    for hostile in ctx.view.hostiles:
        order, letter = Order("attack", hostile=hostile.letter), hostile.letter
        also = (f"{verb} {letter}" for verb in ("shoot", "fire on", "fire at"))
        yield Named(order, f"attack {letter}", labels.hostile(ctx.view, letter), tuple(also))
    yield Named(Order("reload"), "reload", "if a gun is empty")
    yield Named(Order("draw"), "draw", "up to Health")
    yield Named(None, "done", "finish your turn")


def _suggested(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[Order | None]]:
    return _orders(ctx, typed.cards or 0)


def _can_be_left(ctx: PlayerContext, typed: Namespace, text: str) -> bool:
    """Done can only come last."""
    *earlier, _ = queue = match_each(text, list(_suggested(ctx, typed)), "order")
    return all(earlier) and len(queue) + bool(typed.leader) <= MOST + (queue[-1] is None)


@app_commands.command(description="Leave a Soldier orders: follow, move, attack, reload, draw")
@app_commands.describe(
    leader="Who to follow. With no leader and no `then`, the orders are cancelled",
    cards="The most cards that a Move may cost",
    soldier="Whose orders",
    then="More orders, with commas between, such as: move, attack C, reload, done",
)
@app_commands.autocomplete(
    leader=completer(names.squad),
    soldier=completer(names.soldiers),
    then=list_completer(_suggested, _can_be_left),
)
async def follow(
    interaction: Interaction,
    leader: str | None = None,
    cards: Range[int, 0, 10] = 1,
    soldier: str | None = None,
    then: str | None = None,
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        number, *others = names.crew(ctx, soldier)
        if others:
            raise Denied("You run several Soldiers. Say which, with `soldier`.")
        queue = match_each(then or "", list(_orders(ctx, cards)), "order")
        if leader:
            queue.insert(0, Order("follow", match(leader, names.squad(ctx), "Soldier"), cards))
        screen = orders.give(ctx, number, list(filter(None, queue)))
        if None in queue and ctx.table.status is Status.PLAYING and not ctx.board.pending:
            return readiness.ready(ctx, Ready(Readiness.DONE))
        return screen

    await serve_at_table(interaction, handle)


@app_commands.command(description="Write the team's plan on the turn message")
@app_commands.describe(text="A line for everyone. Leave it out to remove the plan")
async def plan(
    interaction: Interaction, text: Range[str, 1, team_plan.LONGEST] | None = None
) -> None:
    await serve_at_table(interaction, lambda ctx: team_plan.write(ctx, text or ""))
