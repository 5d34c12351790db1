"""Ending a mission early: at the word of its host or a moderator, or else by a vote."""

from contextlib import suppress

from bot.store.records import PostKind, Role, Seat, Status
from bot.tables import guests, presence, silence
from bot.tables.state import Denied, User, Vote
from bot.tables.table import Table
from engine.errors import PackError, SaveError


def ends_it(table: Table, user: User) -> bool:
    """Whether this user's Abandon would end the mission, rather than count as one more vote."""
    table.require(Status.LOBBY, Status.PLAYING)
    if user.moderator:
        return True
    if not (seat := table.find_seat(user.id)):
        raise Denied("Only a seated player, or someone who can manage this channel, can do that.")
    try:
        votes = {seat.number, *(voter.number for voter in voters(table))}
        return seat is table.host or len(votes) >= votes_needed(table, seat)
    except (SaveError, PackError):
        return True  # it cannot be played on, and no vote could be shown


def abandon(table: Table, user: User) -> None:
    if ends_it(table, user):
        close(table, *_with_voters(table, user))
        return
    state, seat = table.state, table.seat_of(user.id)
    vote = open_vote(table)
    if vote is None:
        vote = state.vote = Vote(number=state.next_question(), turn=_turn(table))
        others = [other for other in table.seats if other is not seat]
        if table.status is Status.PLAYING:
            presence.notify(table, others, presence.SeatNews.VOTE)
    elif vote.vetoed:
        raise Denied("The host has chosen to play on. You can vote again next turn, or leave.")
    vote.seats.add(seat.number)
    table.touch()


def play_on(table: Table, user: User, number: int) -> None:
    """A voter takes their vote back. The host or a moderator ends the vote for this turn."""
    table.require(Status.LOBBY, Status.PLAYING)
    if not ((vote := open_vote(table)) and vote.number == number and vote.seats):
        raise Denied("That vote is over.")
    if user.moderator or table.seat_of(user.id) is table.host:
        vote.seats, vote.vetoed = set(), True
        guests.tell(table, "plays_on", user)
    elif (seat := table.seat_of(user.id)).number in vote.seats:
        vote.seats.remove(seat.number)
        table.touch()


def close(table: Table, *by: User) -> None:
    """Reads neither the game nor its pack, so it works even if they are damaged."""
    for user in by:
        guests.set_role(table, user, Role.ENDED)
    table.mission.status = Status.ABANDONED
    table.changes.void_panels = True
    table.begin_post(PostKind.ABANDONED)


def open_vote(table: Table) -> Vote | None:
    """A vote lapses with its turn."""
    turn, vote = _turn(table), table.state.vote
    return vote if vote and vote.turn == turn else None


def voters(table: Table) -> list[Seat]:
    vote = open_vote(table)
    return [seat for seat in table.seats if vote and seat.number in vote.seats]


def votes_needed(table: Table, voter: Seat | None = None) -> int:
    """More than half of the players, not counting any who have gone silent."""
    gone = [seat for seat in silence.silent(table) if seat not in (voter, *voters(table))]
    return sum(not (seat.vacant or seat in gone) for seat in table.seats) // 2 + 1


def _with_voters(table: Table, user: User) -> list[User]:
    with suppress(SaveError, PackError):
        return [*(User.of(seat) for seat in voters(table)), user]
    return [user]


def _turn(table: Table) -> int:
    return table.board.turn if table.status is Status.PLAYING else 0
