"""A mission that is over, as two files. Both come from its log, which holds no secrets."""

import json
from collections.abc import Sequence
from typing import Any

from bot.chat.panels.team.catching_up import told
from bot.chat.ui.screens import Download, Screen
from bot.narration.chronicle import StoryEntry
from bot.narration.debrief import alarm_line, debrief, record_lines, verdict
from bot.narration.text import bold, plain
from bot.store.records import Seat, Status
from bot.tables.challenge import attempts
from bot.tables.repository import TableRepository
from bot.tables.state import Denied
from bot.tables.table import Table
from engine.queries import listed
from engine.state.save import EVENTS

FORMAT = "shadowwar-log/1"


async def export(tables: TableRepository, channel_id: int, user_id: int) -> Screen:
    in_play = (await tables.load(channel_id)).status is Status.PLAYING
    wait = "A mission can be exported once it has finished or been abandoned."
    if (mission_id := await tables.store.last_ended(channel_id)) is None:
        raise Denied(f"{'This one is still in play' if in_play else 'None has ended here'}. {wait}")
    table = await tables.load(channel_id, mission_id)
    await attempts.check_may_study(tables.store.challenges, table, user_id)
    entries = await tables.entries(table)
    story = await _story(tables, table, entries)
    log = json.dumps(_log(table, entries), ensure_ascii=False, indent=1)
    screen = Screen().say(
        f"The story of {bold(table.title)}, and its log with every die.",
        f"-# This is not the mission now in play. {wait}" * in_play,
    )
    screen.add(Download(f"mission-{mission_id}-story.md", story.encode()))
    return screen.add(Download(f"mission-{mission_id}-log.json", log.encode()))


async def _story(tables: TableRepository, table: Table, entries: Sequence[StoryEntry]) -> str:
    players = {seat.number: plain(_player(seat)) for seat in table.seats}
    players |= {guest.number: plain(guest.name) or "Someone" for guest in table.guests}
    lines = [f"# {plain(table.title)}", ""]
    if table.lobby.practice:
        lines += [f"Practice from turn {table.first_turn}. It counts for no record.", ""]
    lines += [
        f"- {players[seat.number]} ran {plain(listed(_crew(table, seat))) or 'no Soldier'}."
        for seat in table.seats
    ]
    async for line in told(tables, table, entries, lambda n: players.get(n, f"Seat {n}")):
        lines += ["", line.removeprefix("#"), ""] if line.startswith("###") else [f"- {line}"]
    if table.status is Status.ABANDONED:
        return "\n".join([*lines, "", "## The mission was abandoned", ""])
    report = debrief(table.view, entries, table.first_turn)
    lines += ["", f"## {verdict(report)}", "", plain(f"{report.cause} {alarm_line(report)}"), ""]
    return "\n".join([*lines, *(f"- {plain(line)}" for line in record_lines(report)), ""])


def _log(table: Table, entries: Sequence[StoryEntry]) -> dict[str, Any]:
    lobby, entry = table.lobby, table.mission.challenge
    return {
        "format": FORMAT,
        "title": table.title,
        "outcome": table.view.outcome if table.status is Status.FINISHED else "abandoned",
        "practice": lobby.practice and lobby.practice.model_dump(include={"mission", "turn"}),
        "challenge": entry and {"week": str(entry.week), "practice": entry.practice},
        "campaign": lobby.campaign and lobby.campaign.model_dump(),
        "pack": table.frozen_pack.digest,
        "setup": lobby.model_dump(
            mode="json", include={"scenario", "orders", "squad", "jam", "veterans"}
        ),
        "seats": [
            {"seat": seat.number, "player": _player(seat), "soldiers": seat.soldiers}
            for seat in table.seats
        ],
        "entries": [
            {
                "number": entry.number,
                "at": entry.at.isoformat(),
                "seat": entry.seat,
                "undone": entry.undone,
                "note": entry.note and entry.note.model_dump(mode="json", exclude={"format"}),
                "events": json.loads(EVENTS.dump(entry.events, table.pack))["body"],
            }
            for entry in entries
        ],
    }


def _player(seat: Seat) -> str:
    return f"Seat {seat.number}" if seat.vacant else seat.name


def _crew(table: Table, seat: Seat) -> list[str]:
    return [table.name_of(soldier) for soldier in seat.soldiers]
