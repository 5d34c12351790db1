"""From what was typed to one action."""

from collections.abc import Callable, Iterable

from bot.chat.panels.act import acting, menus, review
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Browse, Review, Take
from bot.chat.ui.screens import Screen
from bot.chat.ui.why_not import REFUSALS, explain
from bot.tables import play
from bot.tables.state import Denied, Draft
from engine.errors import Refusal
from engine.play.checks import refusal
from engine.state.actions import actor


def attempt(
    ctx: PlayerContext,
    among: Iterable[int],
    build: Callable[[int], Iterable[Draft]],
    *,
    ask: bool = False,
) -> Screen:
    """Take the one legal action that fits what was typed, ask between several, or say why not."""
    allowed: dict[Draft, None] = {}
    reasons: dict[str, Exception] = {}
    dear: list[Draft] = []
    for soldier in among:
        try:
            for draft in build(soldier):
                try:
                    play.permit(ctx.table, ctx.seat, draft)
                    allowed[draft] = None
                except REFUSALS as refused:
                    reasons[explain(refused)] = refused
                    if isinstance(refused, Refusal) and _is_a_last_resort(ctx, draft):
                        dear.append(draft)
        except REFUSALS as refused:
            reasons[explain(refused)] = refused
    if len(allowed) > 1:
        return menus.browse(ctx, Browse(None, drafts=tuple(allowed)))
    for draft in allowed:
        if ask:
            return review.review(ctx, Review(draft, actor(draft.action)))
        return acting.take(ctx, Take(draft))
    if len(dear) == 1:
        return review.review(ctx, Review(dear[0], actor(dear[0].action)))
    if len(reasons) == 1:
        raise next(iter(reasons.values()))
    if shown := list(reasons)[:4]:
        causes = ExceptionGroup("refused", [reasons[reason] for reason in shown])
        raise Denied("\n".join(shown)) from causes
    raise Denied("That cannot be done now. `/act` shows what can.")


def _is_a_last_resort(ctx: PlayerContext, draft: Draft) -> bool:
    """Its review lets the player choose to give up a Location that the route needs."""
    board = ctx.table.board
    mine = actor(draft.action) in (None, *ctx.soldiers)
    return mine and draft.discards is None and not refusal(board, draft.action, ctx.last_resort)
