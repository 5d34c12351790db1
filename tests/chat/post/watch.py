"""The calendar, and the pings that reach the players. A time is a day of March 2027, in UTC."""

import asyncio
import re
from datetime import UTC, datetime

from tests.chat.club import Shown


def moment(text):
    return datetime.strptime(f"2027-03-{text}", "%Y-%m-%d %H:%M").replace(tzinfo=UTC)


def timer_is_running():
    return any(task.get_name() == "timers" for task in asyncio.all_tasks())


async def finish(*players):
    for player in players:
        if "`/confirm`" in (await player.slash("done")).text:
            await player.slash("confirm")


class Watch:
    def __init__(self, club):
        self.club = club
        self._players, self._read = {}, 0

    def add(self, *players):
        self._players |= {player.id: player for player in players}
        return players

    async def begin(self, *names, **options):
        return self.add(*await self.club.begin(*names, **{"pace": "post"} | options))

    async def until(self, text):
        await self.club.env.advance_time((moment(text) - self.club.env.now()).total_seconds())

    async def down_until(self, text):
        await self.club.bot.timers.close()
        await self.until(text)
        await self.club.restart()

    @property
    def turn(self):
        """The newest public message that is not a ping."""
        return self.club.post

    @property
    def ping(self):
        return self.club.calls()[-1]

    def dms(self, player):
        return [
            Shown(message, [part.to_dict() for part in message.components], private=False)
            for message in player.member.user.dm_channel.history()
            if not message.flags.ephemeral
        ]

    def sent(self):
        """When each ping was sent, and to whom. The channel pings only invitees besides."""
        public = [ping for ping in self.club.calls() if "seat is yours" not in ping.text]
        named = [list(map(int, re.findall(r"<@(\d+)>", ping.text))) for ping in public]
        assert named == self.club.pings(unless="seat is yours")
        pings = [(p, user, "") for p, users in zip(public, named, strict=True) for user in users]
        pings += [(dm, p.id, " by DM") for p in self._players.values() for dm in self.dms(p)]
        return [
            (ping.message.created_at, self._players[user].member.name, way)
            for ping, user, way in sorted(pings, key=lambda each: each[0].id)
        ]

    def news(self):
        """The pings since the last look, such as "2 08:00 Ann"."""
        pings = [f"{at.day} {at:%H:%M} {name}{way}" for at, name, way in self.sent()]
        fresh, self._read = pings[self._read :], len(pings)
        return fresh
