"""Where the team goes next. It votes, and waits only so long for those who do not."""

from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta

from bot.store.campaigns import Player, clear_votes
from bot.store.records import Seat
from bot.tables.campaign import players, results, rights
from bot.tables.state import Denied, Pace, User
from bot.tables.table import Table
from engine.errors import SaveError
from engine.queries import course

WAIT = {Pace.LIVE: timedelta(minutes=2), Pace.POST: timedelta(days=1)}  # from the first vote


def vote(table: Table, user: User, played: int, way: int) -> None:
    """`played` says which choice is meant. Once that has been made, a vote changes nothing."""
    rights.check_has_a_say(table, user)
    if played != len(table.progress.played):
        raise Denied("That choice was made earlier. `/campaign status` shows where the team is.")
    if not (ways := course.choices(table.pack, table.progress)):
        return
    player = players.enrol(table, user.id)
    player.vote, player.voted_at = ways[way].id, player.voted_at or table.now
    players.save(table, player)
    table.touch()

    (leader, most), *others = Counter(voter.vote for voter in voters(table)).most_common()
    certain = most > max((votes for _, votes in others), default=0) + len(awaited(table))
    if leader and (certain or table.now >= closes_at(table)):
        table.campaign.played_at = table.now
        results.keep(table, course.choose(table.pack, table.progress, leader))
        table.changes.statements.append(clear_votes(table.campaign))


def voters(table: Table) -> list[Player]:
    """The earliest first, which is how a tie is broken."""
    voted = (player for player in table.campaign.players if player.vote)
    return sorted(voted, key=lambda player: player.voted_at or table.now)


def awaited(table: Table) -> list[Seat]:
    """Those who saw the last mission through, and have yet to vote."""
    voted, away = {voter.user_id for voter in voters(table)}, set()
    with suppress(SaveError):
        away = table.state.away
    return [s for s in table.seats if not (s.vacant or s.number in away or s.user_id in voted)]


def closes_at(table: Table) -> datetime:
    """From then, the next vote settles it, even one that is cast again."""
    first = min((voter.voted_at or table.now for voter in voters(table)), default=table.now)
    return first + WAIT[rights.settings(table).pace]
