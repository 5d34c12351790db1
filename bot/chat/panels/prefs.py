"""A player's reminders: their settings, and the Snooze button under a ping."""

from collections.abc import Iterator
from datetime import datetime

from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import channel_of
from bot.chat.ui.formatting import when
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import Button, Control, Screen, Verb
from bot.narration.text import plain
from bot.tables import schedule
from bot.tables.schedule import Prefs, Via
from engine.queries import count


async def settings(interaction: Interaction, chosen: Prefs, *, changed: bool) -> Screen:
    tables = interaction.client.tables
    if changed:
        await tables.set_prefs(interaction.user.id, chosen)
    return Screen().say("### Your reminders", *_described(chosen, tables.clock()))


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


def _described(chosen: Prefs, now: datetime) -> Iterator[str]:
    if chosen.via is Via.NONE:
        yield "- I never ping you. `/mission list` shows what is waiting."
    else:
        where = "by DM" if chosen.via is Via.DM else "in the mission's channel"
        yield f"- I ping you {where} when it is your move."
        most = schedule.MOST_REMINDERS
        yield f"- Then every {count(chosen.hours, 'hour')}, {most} times at most."
    hours = "No quiet hours"
    if chosen.quiet:
        hours = "Quiet from {}:00 to {}:00".format(*chosen.quiet)
    yield f"- {hours}, in {plain(chosen.zone)}."
    if chosen.away_until and chosen.away_until > now:
        yield f"- Away until {when(chosen.away_until, 'f')}. See `/mission lend` too."
    yield "-# These hold for missions by post, in every server."
