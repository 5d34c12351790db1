"""From what was typed to one action."""

from collections.abc import Callable, Iterable

from bot.chat.commands import names
from bot.chat.panels.act import acting, considering, menus
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Browse, Consider, Take
from bot.chat.ui.screens import Screen
from bot.chat.ui.why_not import REFUSALS, explain
from bot.narration.text import plain
from bot.tables import play
from bot.tables.state import Denied, Draft
from engine.queries import Way
from engine.state.actions import Draw, actor
from engine.state.given import Given, open_to


def attempt(
    ctx: PlayerContext,
    among: Iterable[int],
    parse: Callable[[int], Iterable[Given]],
    *,
    pay: str | None = None,
    ask: bool = False,
    otherwise: str = "That cannot be done now. `/act` shows what can.",
) -> Screen:
    """Take the one legal action that fits what was typed, ask between several, or say why not.

    A name can mean something else to each Soldier, so it is parsed for each in turn.
    """
    allowed: dict[Draft, Way] = {}
    reasons: dict[str, Exception] = {}
    for soldier in among:
        try:
            for given in parse(soldier):
                found = (ctx if given.crew else ctx.looking_for(soldier)).ways(
                    given, names.discards(ctx, soldier, pay)
                )
                if found.refusal:
                    reasons[explain(found.refusal)] = found.refusal
                for way in found.best:
                    if open_to(ctx.seat.soldiers, way.action):
                        play.check_may(ctx.table, ctx.seat, way.action)
                    allowed[Draft(way.action, None if pay is None else way.cost.discards)] = way
        except REFUSALS as refused:
            reasons[explain(refused)] = refused
    if len(allowed) > 1:
        whose = None if any(open_to(ctx.seat.soldiers, d.action) for d in allowed) else soldier
        return menus.browse(ctx, Browse(whose, drafts=tuple(allowed)))
    for draft, way in allowed.items():
        if (doer := actor(draft.action)) and not open_to(ctx.seat.soldiers, draft.action):
            name = plain(ctx.view.soldier(doer).name)
            news = f"{name} is another player's Soldier. You can suggest this."
            return considering.consider(ctx, Consider(draft, doer)).led_by(news)
        if ask or (way.cost.gives_up and not isinstance(way.action, Draw)):  # a Draw names its own
            return considering.consider(ctx, Consider(draft, actor(draft.action)))
        return acting.take(ctx, Take(draft), way)
    if len(reasons) == 1:
        raise next(iter(reasons.values()))
    if shown := list(reasons)[:4]:
        causes = ExceptionGroup("refused", [reasons[reason] for reason in shown])
        raise Denied("\n".join(shown)) from causes
    raise Denied(otherwise)
