"""/prefs and /privacy."""

import asyncio
from datetime import datetime, timedelta
from typing import Literal

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.commands.matching import MOST_SUGGESTIONS, SEPARATOR
from bot.chat.panels.prefs import settings
from bot.chat.panels.privacy import show
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import serve
from bot.chat.ui.screens import Screen
from bot.tables import times, zones
from bot.tables.schedule import Via
from bot.tables.state import Denied

LONGEST_AWAY = timedelta(days=366)

_OFF = ("none", "off", "no", "back", "0")


async def _complete_zone(_: Interaction, typed: str) -> list[Choice[str]]:
    places = await asyncio.to_thread(zones.suggest, typed)
    return [
        Choice(name=SEPARATOR.join(dict.fromkeys([name, zone]))[-100:], value=zone)
        for name, zone, _ in places[:MOST_SUGGESTIONS]
    ]


@app_commands.command(description="When and how I remind you of missions played by post")
@app_commands.describe(
    every="Hours between reminders",
    zone="A big city near you, or a time zone such as EST or UTC+2",
    quiet="Hours in which I never ping you, such as 22:30-7 or 10pm to 8am, or none",
    away="No pings until then, such as monday, 15 January or 2 weeks, or none",
    via="Where to ping you",
)
@app_commands.autocomplete(zone=_complete_zone)
async def prefs(
    interaction: Interaction,
    every: Range[int, 1, 336] | None = None,
    zone: str | None = None,
    quiet: str | None = None,
    away: str | None = None,
    via: Literal["channel", "dm", "none"] | None = None,
) -> None:
    async def work() -> Screen:
        tables = interaction.client.tables
        now = tables.clock()
        (chosen,) = await tables.prefs_of(interaction.user.id)
        chosen.hours = every or chosen.hours
        chosen.via = Via(via) if via else chosen.via
        place = await asyncio.to_thread(zones.read_zone, zone, now) if zone else None
        if place:
            chosen.zone = place.zone
        if quiet:
            chosen.set_quiet(None if _is_off(quiet) else times.read_hours(quiet))
        if away:
            chosen.away_until = await asyncio.to_thread(_read_away, away, now, chosen.zone)
        changed = any((every, zone, quiet, away, via))
        return await settings(interaction, chosen, place, changed=changed)

    await serve(interaction, work)


@app_commands.command(description="See what I keep about you, or delete it")
async def privacy(interaction: Interaction) -> None:
    await serve(interaction, lambda: show(interaction))


def _is_off(typed: str) -> bool:
    return typed.strip().casefold() in _OFF


def _read_away(typed: str, now: datetime, zone: str) -> datetime | None:
    if _is_off(typed):
        return None
    until = times.read_moment(f"{typed} days" if typed.strip().isdecimal() else typed, now, zone)
    if until > now + LONGEST_AWAY:
        raise Denied("That has to be within a year.")
    return until
