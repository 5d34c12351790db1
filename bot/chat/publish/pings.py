"""The messages that call players to a mission: which one, where, and what is wanted of them."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import timedelta

import discord

from bot.chat.publish.failures import FAILURES, SendFailure, classify, nonce
from bot.chat.ui.formatting import link, mention, when
from bot.chat.ui.layout import AddressedScreen, classic
from bot.chat.ui.screens import PRIMARY, Button, Control, Screen, Verb
from bot.narration import labels, previews, status
from bot.narration.text import bold, clipped, plain
from bot.store.records import Guest, Role, Seat, Status
from bot.tables import schedule, seat_news
from bot.tables.schedule import Prefs, Via
from bot.tables.state import Reminder, Request
from bot.tables.table import Table
from engine.queries import count, listed

log = logging.getLogger(__name__)

BOARD_FIRST = 20  # seconds
ROOM_FOR_CALLS = 1400  # characters, shared among the players of one ping
TO_GUESTS = {
    Role.INVITED: "a seat is yours if you want it.",
    Role.REFUSED: "the players have said no to your joining.",
}
SEE_BELOW = "there is news for you in the post below."
SNOOZE = Button("Snooze 12 hours", Control(Verb.SNOOZE, 12))


async def by_dm(
    client: discord.Client, table: Table, seat: Seat, reminder: Reminder, prefs: Prefs
) -> bool:
    """False if the ping belongs in the channel: the player says so, or their DMs are closed."""
    if prefs.via is not Via.DM:
        return False
    call = clipped(_call(table, reminder, seat, prefs), ROOM_FOR_CALLS)
    screen = Screen().say(
        f"{_heading(table, await _channel_name(client, table))}: {call}",
        *_footing(table),
        f"[Go to the mission]({link(table)})",
    )
    screen.buttons(*[SNOOZE] * table.status.live)
    try:
        dm = await client.create_dm(discord.Object(seat.user_id))
        await send(dm, AddressedScreen(screen, table.mission.id), [], _nonce(table, [reminder]))
    except FAILURES as error:
        if classify(error) is SendFailure.PASSING:
            raise
        log.info("Could not send a DM for mission %d: %s", table.mission.id, error)
        return False
    return True


async def in_channel(
    client: discord.Client,
    table: Table,
    sending: Mapping[int, Reminder],
    prefs: Mapping[int, Prefs],
) -> None:
    """One message for all of them."""
    calls = [
        (seat, _call(table, sending[seat.number], seat, prefs[seat.number]))
        for seat in table.seats
        if seat.number in sending
    ]
    screen = _calling(table, calls).say(*_footing(table))
    if table.status.live:
        screen.buttons(
            Button("Act", Control(Verb.ACT), PRIMARY), Button("Recap", Control(Verb.RECAP)), SNOOZE
        )
    channel = client.get_partial_messageable(table.mission.channel_id)
    users, once = [seat.user_id for seat, _ in calls], _nonce(table, sending.values(), *sending)
    await send(channel, AddressedScreen(screen, table.mission.id), users, once)


async def live(
    channel: discord.abc.Messageable, table: Table, people: list[Seat | Guest], once: str
) -> None:
    """A ping that cannot be put off. The post that it is about comes right below."""
    screen = _calling(table, [(person, _wanted_now(table, person)) for person in people])
    await send(channel, AddressedScreen(screen), [person.user_id for person in people], once)


async def send(
    channel: discord.abc.Messageable, addressed: AddressedScreen, users: Iterable[int], once: str
) -> discord.Message:
    """Only `users` are pinged. `once` is the message's nonce."""
    content, view = classic(addressed)
    pinged = list(map(discord.Object, users))
    mentions = discord.AllowedMentions(everyone=False, roles=False, users=pinged)
    return await channel.send(content, view=view, allowed_mentions=mentions, nonce=once)


def needed_for(table: Table, seat: Seat) -> str:
    """It has to read well by itself, and after "still waiting for"."""
    view, state = table.view, table.state
    if view.pending and view.pending.soldier in seat.soldiers:
        return f"a decision. {previews.question(view, view.pending)}"
    if state.request and seat.number in state.request.waiting_on:
        return f"your answer: a teammate asks to spend your {_asked_of(seat, state.request)}."
    if state.undo_request and state.undo_request.owner == seat.number:
        return "your answer: a teammate asks to undo your last action."
    crew = map(view.soldier, table.living(seat))
    ready = [f"{bold(soldier.name)} ({count(soldier.actions, 'Action')})" for soldier in crew]
    move = f"your move with {listed(ready)}."
    suggested = [
        bold(f"{view.soldier(each.soldier).name}: {labels.label(view, each.draft.action)}")
        for each in state.suggestions
        if each.soldier in seat.soldiers and not view.pending  # it may not hold after that
    ]
    return f"{move} A teammate suggests {listed(suggested)}." if suggested else move


def _asked_of(seat: Seat, request: Request) -> str:
    holders = [held.owner for held in request.cards]
    owners = {"Actions": request.actions, "XP": request.xp, "cards": holders}
    return listed([means for means, whose in owners.items() if set(whose) & set(seat.soldiers)])


def _wanted_now(table: Table, person: Seat | Guest) -> str:
    if isinstance(person, Guest):
        if table.find_seat(person.user_id):
            return "you have a seat now."
        lapsed = "nobody answered your request to join. You can ask again."
        return TO_GUESTS.get(person.role, lapsed if person.asked else SEE_BELOW)
    if table.status is Status.LOBBY and (starts_at := table.lobby.starts_at):
        if starts_at <= table.now:
            return "it is time to start."
        return f"the mission is scheduled to start in {_in_words(starts_at - table.now)}."
    if table.status is not Status.PLAYING:
        return SEE_BELOW
    return _all_that_is_wanted(table, person) or SEE_BELOW


def _all_that_is_wanted(table: Table, seat: Seat, *news: str) -> str:
    needed = [needed_for(table, seat)] if seat in schedule.needed_seats(table) else []
    return " Also, ".join(dict.fromkeys([*news, *seat_news.open_for(table, seat), *needed]))


async def _channel_name(client: discord.Client, table: Table) -> str:
    """Asked afresh, which is also how a channel that went while the bot was off is noticed."""
    mission = table.mission
    try:
        channel = await client.fetch_channel(mission.channel_id)
    except discord.Forbidden:
        return f"<#{mission.channel_id}>"
    server = client.get_guild(mission.guild_id)
    return plain(f"#{getattr(channel, 'name', '')}" + (f" ({server})" if server else ""))


def _calling(table: Table, calls: Sequence[tuple[Seat | Guest, str]]) -> Screen:
    room = ROOM_FOR_CALLS // len(calls)
    lines = (clipped(f"{mention(seat)}: {call}", room) for seat, call in calls)
    return Screen().say(_heading(table, f"<#{table.mission.channel_id}>"), *lines)


def _heading(table: Table, channel: str) -> str:
    turn = f", turn {table.view.turn}," if table.status is Status.PLAYING else ""
    return f"{bold(table.title)}{turn} in {channel}"


def _footing(table: Table) -> Iterator[str]:
    if not table.status.live:
        return
    view, deadline = table.view, table.state.deadline
    if table.state.timed_out in (view.turn - 1, view.turn):
        yield f"⏰ Turn {table.state.timed_out} ran out of time."
    yield f"-# {status.headline(view)}" + (
        f" · The deadline is {when(deadline)}." if deadline else ""
    )


def _call(table: Table, reminder: Reminder, seat: Seat, prefs: Prefs) -> str:
    if reminder.ending:
        outcome = table.view.outcome if table.status is Status.FINISHED else None
        campaign = table.mission.campaign
        onward = " The campaign's way on is in the channel." * bool(campaign and campaign.live)
        if outcome is None:
            return f"the mission was abandoned.{onward}"
        return f"the mission is over. {status.OUTCOMES[outcome]}{onward}"
    opening = "still waiting for " * reminder.announced
    last_call, deadline = schedule.last_call_at(table, prefs), table.state.deadline
    if last_call and deadline and last_call <= table.now:
        opening = f"last call, {_in_words(deadline - table.now)} left for "
    note = f" “{plain(reminder.note)}”" if reminder.note else ""
    if reminder.news:
        return f"{_all_that_is_wanted(table, seat, reminder.news)}{note}"
    return f"{opening}{needed_for(table, seat)}{note}"


def _in_words(span: timedelta) -> str:
    """A phone's notice may not show a timestamp."""
    minutes = max(1, round(span.total_seconds() / 60))
    return count(minutes // 60, "hour") if minutes >= 120 else count(minutes, "minute")


def _nonce(table: Table, reminders: Iterable[Reminder], *seats: int) -> str:
    calls = ((reminder.since, reminder.announced) for reminder in reminders)
    return nonce(table.mission.id, table.post.number, table.state.entries, *calls, *seats)
