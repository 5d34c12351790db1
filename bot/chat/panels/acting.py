"""Taking an action, and showing what came of it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.intents import Home, Review, Take
from bot.chat.panels.home import busiest, home
from bot.chat.panels.review import review
from bot.chat.posts import answer_id
from bot.chat.screens import DANGER, Button, Control, Screen, Tone, Verb, notice
from bot.chat.sitting import Sitting
from bot.narration import labels, prospects
from bot.narration.story import story
from bot.narration.text import newest, plain
from bot.store.records import PostKind, Status
from bot.tables import play
from bot.tables.state import Denied, Draft
from bot.tutorial.ideas import farewell
from engine.advice.choices import frees_a_runner, must_sound_alarm
from engine.advice.quote import Quote
from engine.state.actions import CallStrike, actor
from engine.state.events import Event

NEWS_LIMIT = 900


def take(sitting: Sitting, intent: Take) -> Screen:
    table, draft = sitting.table, intent.draft
    if intent.quoted and draft.discards is not None and not sitting.allows(draft):
        draft = Draft(draft.action)  # the chosen discards no longer fit, so propose afresh
    offer = sitting.price(draft)
    if intent.quoted and intent.quoted != sitting.fingerprint(offer):
        if table.board.pending:
            raise Denied("That was the answer to an earlier question. Nothing has changed.")
        again = review(sitting, Review(draft, intent.soldier))
        return again.led_by("⚠️ The cost or the odds have changed. Look again.")
    if not intent.sure and (warning := _warning(sitting, offer)):
        return _ask_again(sitting, intent, offer, warning)

    in_report = table.board.pending is not None and table.post.kind is PostKind.HOSTILE_TURN
    if intent.repeat:
        events = play.repeat(table, sitting.seat, draft.action)
    else:
        events = play.act(table, sitting.seat, draft)
    soldier = intent.soldier or actor(draft.action)
    if events is None:
        asked = "That takes a teammate's Actions, so I have asked them in the channel."
        return home(sitting, Home(soldier)).led_by(asked)
    return _result(sitting, events, soldier, hostile_turn=in_report)


def answer(sitting: Sitting, control: Control) -> Screen:
    """A button, or "the same for the rest of this turn", under a public question."""
    table, repeat = sitting.table, control.verb is Verb.REPEAT
    table.require(Status.PLAYING)
    chosen = sitting.values[0] if repeat else control.detail
    action = next((a for a in play.answers(table) if answer_id(a) == chosen), None)
    if action is None or control.number != table.floor.decision:
        raise Denied("That question has already been answered.")
    screen = take(sitting, Take(Draft(action), repeat=repeat))
    screen.echo = table.changed
    return screen


def lend(sitting: Sitting, control: Control) -> Screen:
    agreed = control.verb is Verb.LEND
    play.lend(sitting.table, sitting.seat, control.number, agreed=agreed)
    return notice("You agreed." if agreed else "You said no.", echo=True)


def _warning(sitting: Sitting, offer: Quote) -> str | None:
    if isinstance(offer.action, CallStrike):
        return "💥 **There is only one strike, and the alarm will be up after it.**"
    if must_sound_alarm(offer):
        return "🚨 **This will sound the alarm.**"
    if frees_a_runner(sitting.table.board, offer):
        return "🏃 **An Evaded runner keeps running, and nothing can stop them.**"
    return None


def _ask_again(sitting: Sitting, intent: Take, offer: Quote, warning: str) -> Screen:
    view = sitting.view
    screen = Screen(tone=Tone.ALARM).say(f"### {plain(labels.label(view, offer.action))}", warning)
    screen.say(*prospects.consequences(view, offer), "-# `/confirm` goes ahead too.")
    sure = replace(intent, quoted=sitting.fingerprint(offer), sure=True)
    return screen.buttons(
        Button("Do it anyway", sure, DANGER), Button("Back", Home(intent.soldier))
    )


def _result(
    sitting: Sitting, events: Sequence[Event], soldier: int | None, *, hostile_turn: bool
) -> Screen:
    table = sitting.table
    news = newest(story([events], hostile_turn=hostile_turn), NEWS_LIMIT)
    if table.status is not Status.PLAYING:
        ending = Screen().say(*news or ["The mission is over."])
        outcome = table.board.outcome
        return ending.say(farewell(outcome)) if outcome and table.lobby.tutorial else ending
    if table.board.pending and not hostile_turn:
        news = []  # the question says it all
    shown = busiest(sitting, soldier) if sitting.soldiers else None
    return home(sitting, Home(shown)).led_by(*news)
