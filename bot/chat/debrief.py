"""A mission's last post: how it ended, the squad's record and the replay."""

from bot.chat.screens import GO, Button, Control, Record, Replay, Screen, Tone, Verb
from bot.chat.sitting import picture
from bot.narration.debrief import alarm_line, debrief, verdict
from bot.narration.text import plain
from bot.store.records import PostKind
from bot.tables.room import Room
from bot.tables.table import Table
from bot.tutorial.ideas import farewell


async def debrief_screen(room: Room, table: Table) -> Screen:
    view = table.view
    report = debrief(view, await room.entries(table))
    seats = picture(table, view, live=False).seats
    boards = tuple(
        (f"{'Hostile' if p.kind is PostKind.HOSTILE_TURN else 'Soldier'} Turn {p.turn}", p.view)
        for p in await room.store.history.posts(table.mission.id)
        if p.view
    )
    screen = Screen(tone=Tone.CALM if report.won else Tone.ALARM)
    screen.say(
        f"## {verdict(report)}: {plain(table.title)}",
        plain(report.cause),
        plain(alarm_line(report)),
    )
    screen.add(Record(report, seats, table.title))
    screen.add(Replay(boards, table.pack, seats, table.title))
    if view.outcome and table.lobby.tutorial:
        screen.say(farewell(view.outcome))
        return screen.buttons(Button("Play a real mission", Control(Verb.AGAIN), GO))
    screen.say("-# `/mission export` gives the story and the log. `/mission new` begins another.")
    return screen.buttons(Button("Play again", Control(Verb.AGAIN), GO))
