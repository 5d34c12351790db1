"""Taking an action, and showing what came of it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.panels.act.considering import consider
from bot.chat.panels.act.home import busiest, home
from bot.chat.publish.posts import adjust_button
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Consider, Home, Take
from bot.chat.ui.screens import DANGER, Button, Control, Screen, Tone, Verb, notice
from bot.narration import labels, previews
from bot.narration.story import story
from bot.narration.text import bold, newest, plain
from bot.store.records import PostKind, Status
from bot.tables import play
from bot.tables.state import Denied, Draft
from bot.tutorial.ideas import farewell
from engine.queries import Quote, Way, answer_id
from engine.state.actions import Adjust, Answer, actor
from engine.state.events import Event

NEWS_LIMIT = 900


def take(ctx: PlayerContext, intent: Take, way: Way | None = None) -> Screen:
    """Every action that a player takes comes through here. `way` is its check, if just made."""
    table, draft = ctx.table, intent.draft
    if intent.quoted and draft.discards is not None and not (way := ctx.allows(draft)):
        # The chosen discards no longer fit, so propose afresh.
        draft = replace(draft, discards=None)
    way = way or ctx.permit(draft)
    offer = ctx.quote(way)
    if intent.quoted and intent.quoted != ctx.fingerprint(offer):
        if ctx.board.pending or isinstance(draft.action, Answer):
            raise Denied("That was the answer to an earlier question. Nothing has changed.")
        again = consider(ctx, Consider(draft, intent.soldier))
        return again.led_by("⚠️ The cost or the odds have changed. Look again.")
    queues = play.held_up(table, ctx.seat) and not isinstance(draft.action, Answer)
    if queues and offer.loss:
        raise Denied("That could lose the mission, so it has to wait until this shot is over.")
    if offer.risk and not (intent.sure and (intent.loses or not offer.loss)):
        return _ask_again(ctx, intent, offer)
    if queues:
        play.queue(table, ctx.seat, draft, way, ctx.fingerprint(offer))
        queued = f"Queued: {bold(labels.label(ctx.view, draft.action))}."
        return home(ctx, Home(intent.soldier)).led_by(queued)

    in_report = table.board.pending is not None and table.post.kind is PostKind.HOSTILE_TURN
    if intent.repeat:
        play.repeat(table, draft.action)
    events = play.act(table, ctx.seat, draft, way)
    soldier = intent.soldier or actor(draft.action)
    if events is None:
        verb = "changes" if isinstance(draft.action, Adjust) else "spends"
        asked = f"That {verb} what is a teammate's, so I have asked them in the channel."
        return home(ctx, Home(soldier)).led_by(asked)
    return _result(ctx, events, soldier, hostile_turn=in_report)


def answer(ctx: PlayerContext, control: Control) -> Screen:
    """A button, or "the same for the rest of this turn", under a public question."""
    table, repeat = ctx.table, control.verb is Verb.REPEAT
    table.require(Status.PLAYING)
    chosen = ctx.values[0] if repeat else control.detail
    action = next((a for a in play.answers(table) if answer_id(a) == chosen), None)
    if action is None or control.number != table.state.decision:
        raise Denied("That question has already been answered.")
    screen = take(ctx, Take(Draft(action), repeat=repeat))
    screen.echo = table.changed
    return screen


def answer_request(ctx: PlayerContext, control: Control) -> Screen:
    agreed = control.verb is not Verb.REFUSE_ACTIONS
    play.answer_request(ctx.table, ctx.seat, control.number, agreed=agreed)
    if control.verb is Verb.ALWAYS_ALLOW:
        ctx.table.state.always_allow.add(ctx.seat.number)
        return notice("Teammates may spend your cards and XP unasked. **Hand** changes that.")
    return notice("You agreed." if agreed else "You said no.", echo=True)


def _ask_again(ctx: PlayerContext, intent: Take, offer: Quote) -> Screen:
    view = ctx.view
    screen = Screen(tone=Tone.ALARM).say(f"### {plain(labels.label(view, offer.action))}")
    lines = dict.fromkeys([previews.risk(view, offer), *previews.consequences(view, offer)])
    screen.say(*lines, "-# `/confirm` goes ahead too.")
    sure = replace(intent, quoted=ctx.fingerprint(offer), sure=True, loses=bool(offer.loss))
    return screen.buttons(
        Button("Do it anyway", sure, DANGER), Button("Back", Home(intent.soldier))
    )


def _result(
    ctx: PlayerContext, events: Sequence[Event], soldier: int | None, *, hostile_turn: bool
) -> Screen:
    table = ctx.table
    news = newest(story([events], hostile_turn=hostile_turn), NEWS_LIMIT)
    if table.status is not Status.PLAYING:
        ending = Screen().say(*news or ["The mission is over."])
        outcome = table.board.outcome
        return ending.say(farewell(outcome)) if outcome and table.lobby.tutorial else ending
    if table.board.pending and not hostile_turn:
        news = []  # the question says it all
    shown = busiest(ctx, soldier) if ctx.soldiers else None
    screen = home(ctx, Home(shown)).led_by(*news)
    return screen if table.board.pending else screen.buttons(*adjust_button(events, soldier))
