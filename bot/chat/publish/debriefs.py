"""The debrief: a mission's last post, which the service record can show again."""

from collections.abc import Iterator

from bot.chat.publish import challenge
from bot.chat.ui.formatting import hardship, picture
from bot.chat.ui.screens import GO, PRIMARY, Button, Control, Record, Replay, Screen, Tone, Verb
from bot.narration.debrief import alarm_line, debrief, verdict
from bot.narration.service_record import PastMission, medal_names
from bot.narration.text import plain
from bot.store.records import PostKind
from bot.tables import ending, service_record
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.tutorial.ideas import farewell
from engine.queries import levels


async def post(tables: TableRepository, table: Table) -> Screen:
    screen, view = await looking_back(tables, table), table.view
    review = Button("Review", Control(Verb.REVIEW), PRIMARY)
    if view.outcome and table.lobby.tutorial:
        screen.say(farewell(view.outcome))
        return screen.buttons(Button("Play a real mission", Control(Verb.AGAIN), GO), review)
    if table.lobby.challenge and not table.lobby.practice:
        screen.say(*await challenge.outcome(tables, table))
        again = Button("Play again as practice", Control(Verb.AGAIN), GO)
        return screen.buttons(again, review, challenge.STANDINGS)
    if table.mission.campaign:  # the way on is in the next post
        return screen.say("-# `/mission export` gives the story and the log.").buttons(review)
    buttons = [Button("Play again", Control(Verb.AGAIN), GO), review]
    if level := _next_level(table):
        screen.say(f"🔓 **Level {level}** adds {plain(hardship(table, level))}")
        buttons.insert(1, Button("Next level", Control(Verb.AGAIN, level), GO))
    screen.say(
        "-# `/record` keeps your wins and medals. `/mission export` gives the story and the log. "
        "`/mission new` begins another."
    )
    return screen.buttons(*buttons)


async def looking_back(tables: TableRepository, table: Table) -> Screen:
    """How it went, with no controls."""
    view = table.view
    report = debrief(view, await tables.entries(table), table.first_turn)
    seats = picture(table, view, live=False).seats
    boards = tuple(
        (f"{'Hostile' if p.kind is PostKind.HOSTILE_TURN else 'Soldier'} Turn {p.turn}", p.view)
        for p in await tables.store.history.posts(table.mission.id)
        if p.view
    )
    screen = Screen(tone=Tone.CALM if report.won else Tone.ALARM)
    screen.say(
        f"## {verdict(report)}: {plain(table.title)}",
        plain(report.cause),
        plain(alarm_line(report)),
        f"-# Practice from turn {table.first_turn}. It counts for no record."
        * bool(table.lobby.practice),
        "-# It counts for no record, because its pack has cards that the players apply by hand."
        * (table.pack.has_text_cards and not table.lobby.practice),
    )
    if past := await service_record.mission(tables, table.mission.guild_id, table.mission.id):
        screen.say(*_honours(past))
    screen.add(Record(report, seats, table.title))
    screen.add(Replay(boards, table.pack, seats, table.title))
    return screen


def _honours(past: PastMission) -> Iterator[str]:
    if past.counts:
        yield f"**Score** · {past.result.score.line}" + " · assisted" * past.assisted
        yield f"🏅 {medal_names(past.result)}" * bool(past.result.medals)


def _next_level(table: Table) -> int | None:
    level, outcome = table.level, table.view.outcome
    if level is None or not (outcome and outcome.won and ending.counts(table)):
        return None
    return level + 1 if level < levels.highest(table.pack) else None
