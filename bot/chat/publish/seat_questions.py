"""What the live post asks about seats: a silent player, a request to join, a vote, invitations."""

from collections.abc import Iterable, Iterator

from bot.chat.ui.formatting import mention, who
from bot.chat.ui.screens import DANGER, PRIMARY, Button, Control, Screen, Verb
from bot.store.records import Guest, Role, Seat, Status
from bot.tables import abandoning, guests, silence
from bot.tables.table import Table
from engine.queries import listed

Question = tuple[str, list[Button]]


def add_to(screen: Screen, table: Table) -> Screen:
    """On a crowded post the buttons give way, and the commands do the same."""
    for line, buttons in *_invitations(table), *_vote(table), *_asking(table), *_silent(table):
        if screen.room >= 2 + len(buttons):
            screen.say(line).buttons(*buttons)
        elif screen.room:
            screen.say(line)
    return screen


def _invitations(table: Table) -> Iterator[Question]:
    if not (invited := guests.with_role(table, Role.INVITED)):
        return
    playing = table.status is Status.PLAYING
    press = f"if you press **{'Accept' if playing else 'Join'}**."
    lines = [
        f"{mention(guest)}: {who(table)(guest.seat)}'s seat is yours {press}"
        for guest in invited
        if guest.seat
    ]
    if anywhere := [guest for guest in invited if not guest.seat]:
        lines.append(f"{_all(anywhere)}: a seat is yours {press}")
    accept = [Button("Accept", Control(Verb.JOIN), PRIMARY)] * playing
    yield "\n".join(lines), [*accept, Button("Decline", Control(Verb.DECLINE))]


def _vote(table: Table) -> Iterator[Question]:
    if (vote := abandoning.open_vote(table)) and (voters := abandoning.voters(table)):
        others = [seat for seat in table.seats if seat not in voters]
        tally = f"{len(voters)} of the {abandoning.votes_needed(table)} votes needed"
        yield (
            f"❓ {_all(others)}: abandon the mission? {_all(voters)} voted to ({tally}).",
            [
                Button("Abandon…", Control(Verb.ABANDON), DANGER),
                Button("Play on", Control(Verb.PLAY_ON, vote.number)),
            ],
        )


def _asking(table: Table) -> Iterator[Question]:
    """One at a time, the earliest first."""
    for guest in guests.with_role(table, Role.ASKING)[:1]:
        yield (
            f"❓ {mention(table.host)}, or any player: {mention(guest)} asks to join.",
            [
                Button("Let them in", Control(Verb.ADMIT, guest.number), PRIMARY),
                Button("Not this time", Control(Verb.TURN_AWAY, guest.number)),
            ],
        )


def _silent(table: Table) -> Iterator[Question]:
    others = _all(silence.attending(table))
    for seat in silence.silent(table):
        question = table.state.waits[seat.number].question
        yield (
            f"⏳ {others}{': ' * bool(others)}{mention(seat)} (seat {seat.number}) has been silent "
            "for three days. Any player can free or lend the seat.",
            [
                Button(
                    f"Lend seat {seat.number} to the autopilot", Control(Verb.LEND_SEAT, question)
                ),
                Button(f"Free seat {seat.number}", Control(Verb.FREE_SEAT, question), DANGER),
            ],
        )
        others = ""


def _all(people: Iterable[Seat | Guest]) -> str:
    return listed([mention(person) for person in people])
