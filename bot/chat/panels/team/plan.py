"""The team's plan: a line on the turn message, which anyone seated can edit."""

from contextlib import suppress

from bot.chat.runtime import forms
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import channel_of
from bot.chat.ui.screens import Control, Screen, Verb, notice
from bot.store.records import Status
from bot.tables.state import Denied, TeamPlan
from engine.errors import PackError, SaveError

LONGEST = 200


async def opened_form(interaction: Interaction) -> bool:
    if not (address := forms.asked_for(interaction, Verb.PLAN)):
        return False
    with suppress(Denied, SaveError, PackError):  # the usual route says why not
        table = await interaction.client.tables.load(channel_of(interaction), address.mission)
        table.require(Status.PLAYING)
        table.seat_of(interaction.user.id)
        text = table.state.plan.text if table.state.plan else None
        await forms.send(
            interaction, "The team's plan", "Leave it empty to remove it", text, LONGEST
        )
        return True
    return False


def submitted(ctx: PlayerContext, _: Control) -> Screen:
    return write(ctx, "".join(ctx.values))


def write(ctx: PlayerContext, text: str) -> Screen:
    table, text = ctx.table, " ".join(text.split())[:LONGEST]
    table.require(Status.PLAYING)
    seat = ctx.seat.number
    table.state.plan = TeamPlan(seat=seat, text=text) if text else None
    table.touch()
    screen = notice("The plan is on the turn message." if text else "The plan is removed.")
    screen.aside = True
    return screen
