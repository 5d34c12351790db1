"""A player's reminders: their settings, and the Snooze button under a ping."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import channel_of
from bot.chat.ui.formatting import when
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import Button, Control, Screen, Verb
from bot.narration.text import plain
from bot.tables import schedule, times, zones
from bot.tables.schedule import Prefs, Via
from bot.tables.zones import Place
from engine.queries import count


async def settings(
    interaction: Interaction, chosen: Prefs, place: Place | None, *, changed: bool
) -> Screen:
    """`place` is what a typed zone was taken for."""
    tables = interaction.client.tables
    if changed:
        await tables.set_prefs(interaction.user.id, chosen)
    now = tables.clock()
    return Screen().say("### Your reminders", _clock(chosen, place, now), *_described(chosen, now))


async def snooze(interaction: Interaction, mission_id: int, hours: int) -> AddressedScreen:
    """The one control that also works outside its mission's channel: in a DM."""
    tables = interaction.client.tables
    in_dm = interaction.guild_id is None
    channel_id = await tables.store.channel_of(mission_id) if in_dm else channel_of(interaction)
    async with tables.edit(channel_id, mission_id) as table:
        until = schedule.snooze(table, table.seat_of(interaction.user.id), hours)
    longer = {"A day": 24, "Three days": 72}
    screen = Screen().say(f"I will remind you {when(until)}, or as soon after as `/prefs` allow.")
    screen.buttons(*(Button(label, Control(Verb.SNOOZE, h)) for label, h in longer.items()))
    return AddressedScreen(screen, mission_id)


def _clock(chosen: Prefs, place: Place | None, now: datetime) -> str:
    where = f"{place.name} ({place.zone})" if place and place.name != place.zone else chosen.zone
    line = (
        f"- It is now **{now.astimezone(zones.clock_of(chosen.zone)):%A %H:%M}** in {plain(where)}."
    )
    if zones.is_offset(chosen.zone):
        return f"{line} An offset does not follow summer time, as a city would."
    return line + " If your clock differs, set `zone`." * (chosen.zone == "UTC")


def _described(chosen: Prefs, now: datetime) -> Iterator[str]:
    if chosen.via is Via.NONE:
        yield "- I never ping you. `/mission list` shows what is waiting."
    else:
        where = "by DM" if chosen.via is Via.DM else "in the mission's channel"
        yield f"- I ping you {where} when it is your move."
        most = schedule.MOST_REMINDERS
        yield f"- Then every {count(chosen.hours, 'hour')}, {most} times at most."
    if quiet := chosen.quiet_hours:
        hours, minutes = divmod(times.length(quiet) // timedelta(minutes=1), 60)
        span = count(hours, "hour") + f" {count(minutes, 'minute')}" * bool(minutes)
        start, end = (f"{each.hour}:{each.minute:02}" for each in quiet)
        yield f"- Quiet from {start} to {end}, which is {span}."
    else:
        yield "- No quiet hours."
    if (until := chosen.away_until) and until > now:
        yield f"- Away until {when(until, 'F')}, {when(until)}. See `/mission lend` too."
    yield "-# These hold for missions by post, in every server."
