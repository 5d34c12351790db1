"""The weekly challenge in words. None of them names a card that was drawn."""

from collections.abc import Iterator
from datetime import date

from bot.narration import briefing
from bot.narration.debrief import Debrief
from bot.narration.text import bold, plain
from engine.queries import Briefing, Result, count, listed


def week_name(week: date) -> str:
    return f"week of {week.day} {week:%B %Y}"


def pitch(orders: Briefing) -> Iterator[str]:
    goals = plain(listed([card.name for card in orders.objectives]))
    turns = count(orders.time, "turn")
    yield f"{bold(orders.mission.name)} · {goals} · {turns} · {orders.resources} RP"
    if orders.twists:
        yield f"**Twist** · {plain(briefing.twists(orders.twists, orders.defence))}"


def in_brief(result: Result) -> str:
    """Plain text."""
    facts = [f"{'won' if result.won else 'lost'} on turn {result.turns}"]
    facts += ["no alarm"] * result.silent
    facts += [f"{result.home} of {result.soldiers} home"] * result.won
    return ", ".join(facts)


def to_paste(week: date, result: Result, report: Debrief, marks: list[str]) -> str:
    """Plain text, with a square for each turn: quiet, past half of the Noise track, or On Alert."""
    view = report.view
    alarm = report.alarm.turn if report.alarm else 0 if view.on_alert else view.turn + 1
    squares = (
        "🟥" if turn >= alarm else "🟨" if 2 * noise.peak > view.alarm_at else "🟩"
        for turn, noise in enumerate(report.noise, start=report.first_turn)
    )
    score = " · ".join([count(result.score.total, "point"), in_brief(result), *marks])
    return f"Shadow War challenge, {week_name(week)}\n{score}\n{''.join(squares)}"
