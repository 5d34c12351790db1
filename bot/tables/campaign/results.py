"""Storing how a campaign stands, in the transaction of the mission that moved it on."""

from contextlib import suppress

from pydantic import TypeAdapter

from bot.narration.service_record import PastCampaign
from bot.store.campaigns import CampaignStatus, write_campaign
from bot.store.records import PostKind, Status
from bot.tables.campaign import players, rights
from bot.tables.table import Table
from engine.errors import PackError, SaveError
from engine.queries import course, muster
from engine.state.board import Board
from engine.state.progress import Progress

SUMMARIES = TypeAdapter(PastCampaign)


def keep(table: Table, progress: Progress) -> None:
    """A briefing that is up shows the change at once."""
    table.progress, table.campaign.progress = progress, progress.model_dump_json()
    table.changes.statements.append(write_campaign(table.campaign))
    if table.status is Status.LOBBY:
        lobby = table.lobby
        lobby.veterans = muster.veterans(progress)
        lobby.squad = muster.without_earned_skills(table.pack, progress, lobby.orders, lobby.squad)
        table.touch()


def follow(table: Table) -> None:
    """After an edit in which one of its missions has started, finished or been abandoned."""
    if table.mission.snapshot is None or not table.campaign.live:
        return
    with suppress(SaveError):  # a damaged mission can still be abandoned
        players.note_crews(table)
    table.campaign.played_at = table.now
    table.changes.statements.append(write_campaign(table.campaign))
    if not table.status.live:
        with suppress(SaveError, PackError):  # and so can one whose campaign is damaged
            _conclude(table)


def _conclude(table: Table) -> None:
    number = len(table.progress.played)
    if (leg := rights.settings(table).campaign) and leg.number != number:
        return
    progress = course.conclude(table.pack, table.progress, _board(table))
    if ending := course.ending(table.pack, progress):
        campaign, missions = table.campaign, len(progress.played)
        past = PastCampaign(campaign.name, ending.name, ending.won, progress.wins, missions)
        campaign.status, campaign.summary = CampaignStatus.ENDED, SUMMARIES.dump_json(past).decode()
    keep(table, progress)
    table.begin_post(PostKind.AFTERMATH, number)


def _board(table: Table) -> Board | None:
    with suppress(SaveError):
        return table.board
    return None
