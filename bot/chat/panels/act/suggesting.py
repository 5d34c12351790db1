"""Showing the table an action, and suggesting one to a teammate."""

from bot.chat.panels.act import acting, menus
from bot.chat.panels.act.considering import consider
from bot.chat.panels.act.home import home
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import mention
from bot.chat.ui.intents import Home, ShowTable, Suggest, Take
from bot.chat.ui.screens import Control, Screen, Verb, notice
from bot.narration.chronicle import Note
from bot.narration.text import plain
from bot.tables import journal, sharing, turns


def show_table(ctx: PlayerContext, intent: ShowTable) -> Screen:
    draft = intent.considered.draft
    doer = ctx.looking_at(draft.action)
    text = " · ".join(menus.describe(doer, doer.permit(draft), name_soldier=True))
    turns.open_turn(ctx.table)
    journal.announce(ctx.table, Note(kind="shown", seats=(ctx.seat.number,), text=text))
    ctx.table.news.append(f"{mention(ctx.seat)} is weighing up: {plain(text)}")
    return consider(ctx, intent.considered).led_by("The table can see this now.")


def suggest(ctx: PlayerContext, intent: Suggest) -> Screen:
    teammate = ctx.looking_for(intent.soldier)
    teammate.permit(intent.draft)
    turns.open_turn(ctx.table)
    sharing.suggest(ctx.table, ctx.seat, intent.soldier, intent.draft)
    return home(ctx, Home()).led_by(f"Suggested to {mention(teammate.seat)}.")


def answer(ctx: PlayerContext, control: Control) -> Screen:
    """The button holds the cost and odds that it was shown with, so a change is shown again."""
    taken = control.verb is Verb.TAKE_SUGGESTION
    suggestion = sharing.settle_suggestion(ctx.table, ctx.seat, control.number, taken=taken)
    if not taken:
        return notice("The suggestion is dropped.", echo=True)
    return acting.take(ctx, Take(suggestion.draft, suggestion.soldier, control.detail))
