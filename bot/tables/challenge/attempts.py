"""Which games of a week's deal count: those in which it is new to every player.

A player has seen the deal once they have had a seat in a game of it that has started.
"""

from datetime import date, datetime

from bot.store.challenges import ChallengeStore
from bot.store.records import ChallengeEntry, Role, Seat
from bot.tables import guests
from bot.tables.challenge import weeks
from bot.tables.state import Denied, Lobby
from bot.tables.table import Table

Involved = set[tuple[int, bool]]  # each user, and whether they have a seat or only ask for one


async def entry_for(store: ChallengeStore, lobby: Lobby) -> ChallengeEntry | None:
    """For a new mission. A retry from one of a challenge's moments shows its cards too."""
    row = await store.week(lobby.challenge.week) if lobby.challenge else None
    return ChallengeEntry(row.week, row.seed, practice=bool(lobby.practice)) if row else None


def repeaters(table: Table) -> list[Seat]:
    seen = table.mission.challenge.repeaters if table.mission.challenge else []
    return [seat for seat in table.seats if seat.user_id in seen]


def is_first_attempt(table: Table) -> bool:
    """Of a game that has started."""
    entry = table.mission.challenge
    return bool(entry and table.mission.snapshot and not entry.practice)


def too_late(table: Table) -> bool:
    """To start a game that counts."""
    entry = table.mission.challenge
    return entry is not None and table.now >= weeks.end_of(entry.week)


def would_be_practice(table: Table) -> bool:
    """Of a briefing, if it were started now."""
    return too_late(table) or bool(repeaters(table))


def would_lose_out(table: Table) -> list[Seat]:
    """Those at a briefing who have yet to play the deal, if starting would not count for them."""
    fresh = [seat for seat in table.seats if not (seat.vacant or seat in repeaters(table))]
    return fresh if would_be_practice(table) else []


def involved(table: Table) -> Involved:
    if not (table.mission.challenge and table.mission.snapshot):
        return set()
    asking = {(guest.user_id, False) for guest in guests.with_role(table, Role.ASKING)}
    return asking | {(seat.user_id, True) for seat in table.seats if not seat.vacant}


async def admit(
    store: ChallengeStore, table: Table, before: Involved, *, briefed: bool = False
) -> None:
    """Use up the attempt of each player whom this edit seated, or else refuse the edit."""
    for user_id, seated in sorted(involved(table) - before):
        await check_may_sit(store, table, user_id, briefed=briefed)
        if seated:
            table.changes.attempts.append(user_id)


async def check_may_sit(
    store: ChallengeStore, table: Table, user_id: int, *, briefed: bool = False
) -> None:
    """Only those who were `briefed` have been told that a practice costs their first attempt."""
    if not ((entry := table.mission.challenge) and table.mission.snapshot):
        return
    attempts = await store.attempts(entry.week, user_id)
    others = [attempt for attempt in attempts if attempt.mission_id != table.mission.id]
    if any(attempt.counting for attempt in others):
        raise Denied(
            f"<@{user_id}> has a first attempt at this deal in play, and a second game would "
            "show its cards early. Finish or abandon that one first."
        )
    if others and not entry.practice:
        raise Denied(
            f"<@{user_id}> has played this deal, so cannot join a first attempt at it. "
            "`/challenge play` begins a practice."
        )
    if entry.practice and not (attempts or briefed or too_late(table)):
        raise Denied(
            f"This game is practice, and would use up the first attempt of <@{user_id}> for "
            "nothing. `/challenge play` begins one that counts."
        )


async def check_may_study(store: ChallengeStore, table: Table, user_id: int) -> None:
    """A game's replay, Review and log show its cards and dice."""
    entry = table.mission.challenge
    if entry and await _spoilt(store, entry.week, user_id, table.now):
        raise Denied(
            "That would spoil the weekly challenge. It opens once your own first attempt "
            "(`/challenge play`) is over, or the week's standings have closed."
        )


async def check_may_read_back(store: ChallengeStore, table: Table, user_id: int) -> None:
    """Whoever is let into a private thread can read the games that it has held before."""
    week = await store.last_played_in(table.mission.channel_id)
    if week and await _spoilt(store, week, user_id, table.now):
        raise Denied(
            f"An earlier game in this thread would spoil the weekly challenge for <@{user_id}>, "
            "who has yet to finish it. Invite them once they have, or to another thread."
        )


async def _spoilt(store: ChallengeStore, week: date, user_id: int, now: datetime) -> bool:
    """Whether a user who saw a week's deal could yet be ranked on it."""
    if now >= weeks.close_of(week):
        return False
    attempts = await store.attempts(week, user_id)
    return not attempts or any(attempt.counting for attempt in attempts)
