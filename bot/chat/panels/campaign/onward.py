"""Voting for the way on, and posting the next briefing."""

from bot.chat.panels.campaign.status import latest_mission
from bot.chat.panels.lobby import opening
from bot.chat.publish import campaign as posts
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import Response, at_table, channel_of, user_of
from bot.chat.ui.formatting import link, when
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import Control, notice
from bot.narration.text import bold
from bot.store.records import Role, Status
from bot.tables import game_night, guests
from bot.tables.campaign import briefings, rights, voting
from bot.tables.state import Denied
from bot.tables.table import Table
from engine.queries import course


async def vote(interaction: Interaction, mission_id: int, control: Control) -> Response:
    """The choice is stored first, so that it stands even if the channel is not free just now."""
    tables, way = interaction.client.tables, int(control.detail)
    latest = await latest_mission(interaction, mission_id)
    async with tables.edit(channel_of(interaction), latest) as table:
        voting.vote(table, user_of(interaction), control.number, way)
    if table.progress.chapter:
        return await brief(interaction, mission_id, control)
    chapter = course.choices(table.pack, table.progress)[way]
    screen = notice(
        f"Your vote is for {bold(chapter.name)}. If the others have not settled it "
        f"{when(voting.closes_at(table))}, tap again to go with the votes so far."
    )
    screen.aside = True
    return AddressedScreen(screen.buttons(posts.roster_button(table)), latest)


async def brief(interaction: Interaction, mission_id: int, control: Control) -> Response:
    tables, user = interaction.client.tables, user_of(interaction)
    table = await tables.load(
        channel_of(interaction), await latest_mission(interaction, mission_id)
    )
    rights.check_live(table)
    if control.number != len(table.progress.played):
        raise Denied("That mission has been played. `/campaign status` shows what comes next.")
    if table.status.live and not game_night.is_stale(table):
        return await _already_up(interaction, table)

    lobby = briefings.following(table, user)
    permissions.require(interaction)
    try:
        return await opening.new_mission(
            interaction, lobby, table.frozen_pack, after=table, campaign=table.campaign
        )
    except Denied as denied:
        live = await tables.load(channel_of(interaction))
        if not live.status.live:
            raise
        if live.mission.campaign:  # a teammate pressed at the same moment
            return await _already_up(interaction, live)
        chapter = table.pack.chapters[table.progress.chapter or ""]
        raise Denied(
            f"The team is going to {bold(chapter.name)}, once the other mission here is over. "
            "Then `/campaign status` gives the way on."
        ) from denied


async def _already_up(interaction: Interaction, table: Table) -> Response:
    going = f"The team is going to {bold(table.title)}"
    invited = guests.role_of(table, interaction.user.id) is Role.INVITED
    if invited and table.status is Status.LOBBY:
        seated = await at_table(interaction, opening.take_seat, table.mission.id)
        seated.screen.led_by(f"{going}.")
        return seated
    state = "has started" if table.status is Status.PLAYING else "is briefed already"
    return notice(f"{going}, which [{state}]({link(table)}).")
