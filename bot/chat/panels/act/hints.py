"""What the autopilot would do in a player's place, why, and a button that does it."""

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import mention
from bot.chat.ui.intents import Consider, Home, Ready, Take
from bot.chat.ui.screens import GO, Button, Control, Screen, Tone
from bot.narration import labels, previews
from bot.narration.text import plain
from bot.store.records import Readiness
from bot.tables import turns
from bot.tables.state import Denied, Draft
from engine.queries import hint as best_for
from engine.queries import listed
from engine.state.actions import EndTurn, actor

_NOTE = "-# This is only what the autopilot would do. It sees no more than you can."


def hint(ctx: PlayerContext, _: Control | None = None) -> Screen:
    table, view, crew = ctx.table, ctx.view, ctx.soldiers
    if not crew:
        raise Denied("You have no Soldier in the fight. `/act` offers you a spare one.")
    if view.pending and view.pending.soldier not in crew:
        waiting = listed([mention(seat) for seat in turns.waited_on(table)])
        raise Denied(f"The game is waiting for {waiting} to decide. Ask again once they have.")
    action, reason = best_for(table.board, crew, ctx.payment.withheld)
    if isinstance(action, EndTurn):
        return _finish(ctx, reason)

    draft, soldier = Draft(action), view.pending.soldier if view.pending else actor(action)
    offer = ctx.quote(ctx.permit(draft))
    who = f"{view.soldier(soldier).name}: " if soldier else ""
    screen = Screen(tone=Tone.CALM)
    question = previews.question(view, view.pending) if view.pending else ""
    screen.say(f"### 💡 {plain(who + labels.label(view, action))}", question, plain(reason))
    screen.say(*previews.consequences(view, offer), _NOTE)
    do_it = Take(draft, soldier, ctx.fingerprint(offer))
    return screen.buttons(
        Button(f"Do it · {labels.cost(view, offer.cost, soldier)}", do_it, GO),
        *[Button("Change it", Consider(draft, soldier))] * (not view.pending),
        Button("Back", Home(soldier)),
    )


def _finish(ctx: PlayerContext, reason: str) -> Screen:
    """With Actions in hand and teammates still to act, waiting keeps every choice open."""
    spare = any(ctx.view.soldier(number).actions for number in ctx.soldiers)
    waits = spare and any(seat is not ctx.seat for seat in turns.waited_on(ctx.table))
    label, readiness = ("Wait", Readiness.WAITING) if waits else ("Done", Readiness.DONE)
    title = "Wait for your teammates" if waits else "Finish your turn"
    screen = Screen(tone=Tone.CALM).say(f"### 💡 {title}", plain(reason), _NOTE)
    return screen.buttons(Button(label, Ready(readiness), GO), Button("Back", Home()))
