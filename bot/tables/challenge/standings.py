"""A server's first attempts at each week's deal, in order."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from bot.store.records import VACANT
from bot.tables.challenge import weeks
from bot.tables.ending import RESULTS
from bot.tables.repository import TableRepository
from engine.queries import Result

PAST_WEEKS = 8


class Standing(NamedTuple):
    mission_id: int
    players: list[int]  # those who may be named
    result: Result
    assisted: bool
    place: int = 0  # shared by equals

    @property
    def merit(self) -> tuple[bool, bool, int]:
        """A win comes before a loss, and an unassisted game before an assisted one."""
        return self.result.won, not self.assisted, self.result.score.total


async def by_week(tables: TableRepository, guild_id: int) -> dict[date, list[Standing]]:
    """The latest week first. A game with nobody left to name is left out."""
    games = await tables.store.challenges.finished(guild_id, 1 + PAST_WEEKS)
    users = list({user for game in games for user in game.players} - {VACANT})
    prefs = zip(users, await tables.prefs_of(*users), strict=True)
    named = {user for user, each in prefs if not each.off_standings}
    found = defaultdict(list)
    for game in games:
        players = [user for user in game.players if user in named]
        if players and game.ended_at < weeks.close_of(game.week):
            result = RESULTS.validate_json(game.result)
            found[game.week].append(Standing(game.mission_id, players, result, game.assisted))
    return {week: _placed(found[week]) for week in sorted(found, reverse=True)}


def winners(standings: list[Standing]) -> list[Standing]:
    """A week in which every game was lost has none."""
    return [each for each in standings if each.place == 1 and each.result.won]


def _placed(standings: list[Standing]) -> list[Standing]:
    places: dict[tuple[bool, bool, int], int] = {}
    ordered = enumerate(sorted(standings, key=lambda each: each.merit, reverse=True), start=1)
    return [each._replace(place=places.setdefault(each.merit, n)) for n, each in ordered]
