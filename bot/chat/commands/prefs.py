"""/prefs and /privacy."""

import asyncio
import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import Literal
from zoneinfo import ZoneInfo, available_timezones

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.commands.matching import Named, match, suggestions
from bot.chat.panels.prefs import settings
from bot.chat.panels.privacy import show
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import serve
from bot.chat.ui.screens import Screen
from bot.narration.text import clipped, plain
from bot.tables.schedule import Prefs, Via
from bot.tables.state import Denied

LONGEST_AWAY = timedelta(days=366)

_OFF = ("none", "off", "no", "back", "0")
_HOUR = r"(\d{1,2})(?::00)?\s*(am|pm)?"


@cache
def _zones() -> list[Named[str]]:
    """Not the Etc zones, whose signs are the reverse of what a player would mean."""
    cities = (zone for zone in available_timezones() if "/" in zone and "Etc/" not in zone)
    zones = sorted([*cities, "UTC"])
    return [Named(zone, zone, aliases=(zone.rpartition("/")[2],)) for zone in zones]


async def _complete_zone(_: Interaction, typed: str) -> list[Choice[str]]:
    return suggestions(typed, await asyncio.to_thread(_zones))  # the first time, it reads files


@app_commands.command(description="When and how I remind you of missions played by post")
@app_commands.describe(
    every="Hours between reminders",
    zone="Your time zone, or a big city in it",
    quiet="Hours in which I never ping you, such as 22-8, or none",
    away="No pings for so many days, or until a date such as 2027-01-31, or none",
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
        (chosen,) = await tables.prefs_of(interaction.user.id)
        chosen.hours = every or chosen.hours
        chosen.via = Via(via) if via else chosen.via
        if zone:
            chosen.zone = _read_zone(zone)
        if quiet:
            chosen.quiet = _read_quiet(quiet)
        if away:
            chosen.away_until = _read_away(away, chosen, tables.clock())
        return await settings(interaction, chosen, changed=any((every, zone, quiet, away, via)))

    await serve(interaction, work)


@app_commands.command(description="See what I keep about you, or delete it")
async def privacy(interaction: Interaction) -> None:
    await serve(interaction, lambda: show(interaction))


def _read_zone(typed: str) -> str:
    if not suggestions(typed, _zones()):
        raise Denied(f"I know no time zone like {_quoted(typed)}. Try a big city near you.")
    return match(typed, _zones(), "time zone")


def _read_quiet(typed: str) -> tuple[int, int] | None:
    text = typed.strip().casefold()
    if text in _OFF:
        return None
    if found := re.fullmatch(rf"{_HOUR}\s*(?:-|–|to)\s*{_HOUR}", text):
        clocks = (int(found[1]), found[2]), (int(found[3]), found[4])
        if all(hour <= (12 if half else 24) for hour, half in clocks):
            start, end = (h % 12 + 12 * (half == "pm") if half else h % 24 for h, half in clocks)
            if start != end:
                return start, end
    raise Denied(f"{_quoted(typed)} is not two different whole hours. Try `22-8`, or `none`.")


def _read_away(typed: str, chosen: Prefs, now: datetime) -> datetime | None:
    text = typed.strip().casefold()
    if text in _OFF:
        return None
    try:
        if days := re.fullmatch(r"(\d{1,3})\s*(?:d|days?)?", text):
            until = now + timedelta(days=int(days[1]))
        else:
            until = datetime.combine(date.fromisoformat(text), time(), ZoneInfo(chosen.zone))
    except ValueError:
        raise Denied(
            f"{_quoted(typed)} is neither a number of days nor a date such as `2027-01-31`."
        ) from None
    if not now < until <= now + LONGEST_AWAY:
        raise Denied("That has to be in the future, and within a year.")
    return until.astimezone(UTC)


def _quoted(typed: str) -> str:
    return f'"{plain(clipped(typed, 40))}"'
