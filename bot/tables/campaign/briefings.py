"""Beginning a campaign, briefing its missions, and giving it up."""

import secrets
from datetime import datetime

from bot.narration.text import bold
from bot.store.campaigns import CampaignRow, CampaignStatus, write_campaign
from bot.store.missions import MissionStore
from bot.store.records import PostKind, Role, Status
from bot.tables import abandoning, guests
from bot.tables.campaign import rights
from bot.tables.state import Denied, Leg, Lobby, User
from bot.tables.table import Table
from engine.cards.pack import Pack
from engine.cards.scenarios import Squad
from engine.queries import course
from engine.state.progress import Progress


def first(pack: Pack, campaign_id: str, now: datetime) -> tuple[CampaignRow, Lobby]:
    progress = course.begin(pack, campaign_id, secrets.randbits(63))
    name = pack.campaigns[campaign_id].name
    return CampaignRow(0, name, progress.model_dump_json(), now), _lobby(pack, progress)


def following(table: Table, user: User) -> Lobby:
    """At the same pace as the campaign's latest mission, and open to the same people."""
    rights.check_has_a_say(table, user)
    if table.progress.chapter is None:
        raise Denied("The team has still to choose its way. `/campaign status` shows the ways.")
    kept = rights.settings(table).model_dump(include={"pace", "deadline_hours", "access"})
    return _lobby(table.pack, table.progress).model_copy(update=kept)


async def current(
    store: MissionStore, channel_id: int, campaign: CampaignRow, lobby: Lobby
) -> CampaignRow:
    """The campaign as it stands under its channel's lock, if this briefing is still its next."""
    live = await store.campaigns.live_in(channel_id)
    if not campaign.id:
        if live:
            raise Denied(
                f"This channel is playing {bold(live.name)}. See it with `/campaign status`, "
                "end it with `/campaign end`, or start yours with `thread:True`."
            )
        return campaign
    due = live and live.id == campaign.id and _leg(Progress.model_validate_json(live.progress))
    if not live or due != lobby.campaign:
        raise Denied("The campaign has moved on. `/campaign status` shows where it stands.")
    return live


def give_up(table: Table, user: User) -> None:
    rights.check_may_give_up(table, user)
    if table.status is Status.LOBBY:
        abandoning.close(table)
    guests.set_role(table, user, Role.GAVE_UP)
    table.campaign.status = CampaignStatus.GIVEN_UP
    table.changes.statements.append(write_campaign(table.campaign))
    table.begin_post(PostKind.GIVEN_UP)


def _lobby(pack: Pack, progress: Progress) -> Lobby:
    """Its squad and its Twists are fitted as the players take their seats."""
    leg = _leg(progress)
    orders = pack.chapters[leg.chapter].orders
    return Lobby(scenario=None, orders=orders, squad=Squad(), campaign=leg)


def _leg(progress: Progress) -> Leg:
    return Leg(chapter=progress.chapter or "", number=len(progress.played))
