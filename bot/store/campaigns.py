"""Each channel's campaign, and who plays in it. It is loaded and stored with its missions."""

import json
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum, auto

import aiosqlite

from bot.store.database import Statement, Store

_CAMPAIGN = """
    SELECT *, (
        SELECT json_group_array(
            json_array(user_id, json(soldiers), json(callsigns), vote, voted_at)
        ) FROM campaign_players WHERE campaign_id = id
    ) AS players FROM campaigns
"""


class CampaignStatus(StrEnum):
    LIVE = auto()
    ENDED = auto()  # at one of its endings
    GIVEN_UP = auto()


@dataclass(slots=True)
class Player:
    user_id: int
    soldiers: list[str] = field(default_factory=list)  # that they ran last, by card id
    callsigns: list[str] = field(default_factory=list)  # that they typed
    vote: str | None = None  # for the next chapter
    voted_at: datetime | None = None


@dataclass(slots=True)
class CampaignRow:
    id: int  # 0 until it is stored, with its first briefing
    name: str
    progress: str
    played_at: datetime
    status: CampaignStatus = CampaignStatus.LIVE
    summary: str = ""
    players: list[Player] = field(default_factory=list)

    @property
    def live(self) -> bool:
        return self.status is CampaignStatus.LIVE


class CampaignStore(Store):
    async def load(self, campaign_id: int) -> CampaignRow | None:
        return await self._first("id = ?", campaign_id)

    async def live_in(self, channel_id: int) -> CampaignRow | None:
        return await self._first("channel_id = ? AND status = 'live'", channel_id)

    async def latest_mission(self, channel_id: int, beside: int | None = None) -> int | None:
        """Of the channel's latest campaign, or of the one that has the mission `beside`."""
        ((mission_id,),) = await self._database.rows(
            "SELECT max(id) FROM missions WHERE channel_id = ? AND campaign_id ="
            " coalesce((SELECT campaign_id FROM missions WHERE id = ?), campaign_id)",
            channel_id,
            beside,
        )
        return int(mission_id) if mission_id else None

    async def named_by(self, user_id: int) -> list[tuple[int, int]]:
        """The channel and latest mission of each campaign that has had a callsign from a player."""
        rows = await self._database.rows(
            "SELECT channel_id, max(id) FROM campaign_players JOIN missions USING (campaign_id)"
            " WHERE user_id = ? AND callsigns != '[]' GROUP BY campaign_id",
            user_id,
        )
        return [(channel_id, mission_id) for channel_id, mission_id in rows]

    async def between_missions(self, guild_id: int, user_id: int) -> list[tuple[int, str]]:
        """The channel and name of each of a player's campaigns that has no briefing up."""
        rows = await self._database.rows(
            "SELECT channel_id, name FROM campaigns JOIN campaign_players ON campaign_id = id"
            " WHERE guild_id = ? AND user_id = ? AND status = 'live' AND NOT EXISTS (SELECT 1"
            " FROM missions WHERE campaign_id = campaigns.id AND status IN ('lobby', 'playing'))",
            guild_id,
            user_id,
        )
        return [(channel_id, name) for channel_id, name in rows]

    async def summaries(self, guild_id: int) -> dict[int, str]:
        """Of a server's campaigns that reached an ending, by id. The newest come first."""
        rows = await self._database.rows(
            "SELECT id, summary FROM campaigns WHERE guild_id = ? AND status = 'ended'"
            " ORDER BY played_at DESC, id DESC",
            guild_id,
        )
        return {row["id"]: row["summary"] for row in rows}

    async def _first(self, condition: str, value: int) -> CampaignRow | None:
        for row in await self._database.rows(f"{_CAMPAIGN} WHERE {condition}", value):
            players = [
                Player(user_id, soldiers, callsigns, vote, at and datetime.fromtimestamp(at, UTC))
                for user_id, soldiers, callsigns, vote, at in json.loads(row["players"])
            ]
            played_at = datetime.fromtimestamp(row["played_at"], UTC)
            standing = CampaignStatus(row["status"]), row["summary"]
            return CampaignRow(
                row["id"], row["name"], row["progress"], played_at, *standing, players
            )
        return None


async def link(db: aiosqlite.Connection, campaign: CampaignRow, mission_id: int) -> None:
    """Make a new mission one of a campaign's. A new campaign takes its channel and its pack."""
    if not campaign.id:
        cursor = await db.execute(
            "INSERT INTO campaigns SELECT NULL, guild_id, channel_id, pack, ?, ?, ?, 'live', ''"
            " FROM missions WHERE id = ?",
            (campaign.name, campaign.progress, campaign.played_at.timestamp(), mission_id),
        )
        campaign.id = cursor.lastrowid or 0
    await db.execute("UPDATE missions SET campaign_id = ? WHERE id = ?", (campaign.id, mission_id))


def write_campaign(row: CampaignRow) -> Statement:
    return (
        "UPDATE campaigns SET progress = ?, played_at = ?, status = ?, summary = ? WHERE id = ?",
        (row.progress, row.played_at.timestamp(), row.status, row.summary, row.id),
    )


def write_player(campaign: CampaignRow, player: Player) -> Statement:
    lists = json.dumps(player.soldiers), json.dumps(player.callsigns, ensure_ascii=False)
    voted_at = player.voted_at and player.voted_at.timestamp()
    return (
        "REPLACE INTO campaign_players VALUES (?, ?, ?, ?, ?, ?)",
        (campaign.id, player.user_id, *lists, player.vote, voted_at),
    )


def clear_votes(campaign: CampaignRow) -> Statement:
    statement = "UPDATE campaign_players SET vote = NULL, voted_at = NULL WHERE campaign_id = ?"
    return statement, (campaign.id,)


def clear_unplayed_briefings(campaign: CampaignRow) -> Statement:
    """Each has a copy of the callsigns as they were."""
    return (
        "UPDATE missions SET lobby = json_remove(lobby, '$.veterans') WHERE campaign_id = ?"
        " AND status = 'abandoned' AND snapshot IS NULL AND json_valid(lobby)",
        (campaign.id,),
    )
