"""Wait, Done, and taking them back."""

from bot.chat.panels.act.coaching import FINISH_ANYWAY, ends_to_mention
from bot.chat.panels.act.home import home
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import waited_for
from bot.chat.ui.intents import Home, Ready
from bot.chat.ui.screens import GO, PRIMARY, Button, Control, Screen, Tone, Verb, notice
from bot.narration import previews
from bot.store.records import Readiness, Status
from bot.tables import turns
from bot.tables.state import Denied
from engine.queries import by_ending_the_turn

MOST_WARNINGS = 8


def pressed(ctx: PlayerContext, control: Control) -> Screen:
    ctx.table.require(Status.PLAYING)
    if ctx.seat and control.number != ctx.view.turn:
        raise Denied(f"That button was for turn {control.number}, which is over.")
    return ready(ctx, Ready(Readiness.DONE if control.verb is Verb.DONE else Readiness.WAITING))


def ready(ctx: PlayerContext, intent: Ready) -> Screen:
    table, seat = ctx.table, ctx.seat
    table.require(Status.PLAYING)
    turn = table.board.turn
    # The last player to Wait ends the turn, just as Done would.
    final = intent.readiness is Readiness.DONE or turns.waited_on(table) == [seat]
    asks = final and intent.readiness not in (Readiness.ACTING, seat.readiness)
    loss = by_ending_the_turn(ctx.board) if asks and not ctx.board.pending else None
    ends = ends_to_mention(ctx) if asks and not intent.sure else []
    if ends or (loss and not (intent.sure and intent.loses)):
        screen = Screen(tone=Tone.ALARM if loss else Tone.WARNING).say(
            "### Before you finish",
            previews.loss(ctx.view, loss, ending=True) if loss else "",
            *(f"- {previews.loose_end(end)}" for end in ends[:MOST_WARNINGS]),
            "-# `/confirm` finishes anyway.",
        )
        return screen.buttons(
            Button("Keep acting", Home(ends[0].soldier.number if ends else None), PRIMARY),
            Button(FINISH_ANYWAY, Ready(intent.readiness, sure=True, loses=bool(loss)), GO),
        )

    turns.set_readiness(table, seat, intent.readiness)
    if intent.readiness is Readiness.ACTING:
        return home(ctx, Home())
    if table.board.turn != turn or table.board.hostile_turn or table.board.outcome:
        over = notice(f"Turn {turn} is over.", echo=True)
        return over.buttons(
            *[Button("Act", Control(Verb.ACT), PRIMARY)] * (not table.board.outcome)
        )
    if turns.waits_for_lent(table):
        last = notice(f"The lent Soldiers play, and then turn {turn} is over.", echo=True)
        return last.buttons(Button("Act", Control(Verb.ACT), PRIMARY))
    others = waited_for(table)
    if intent.readiness is Readiness.DONE:
        text = f"You are done for turn {turn}. Waiting for {others}."
    else:
        text = f"You are waiting for {others}. I will ping you if things change."
    return Screen().say(text).buttons(Button("Take it back", Ready(Readiness.ACTING)))
