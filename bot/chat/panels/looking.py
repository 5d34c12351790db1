"""Hands, the board, the mission's status and the dice. Anyone in the channel may look."""

from collections.abc import Sequence

from bot.chat.intents import Share
from bot.chat.layout import as_text
from bot.chat.panels import cards
from bot.chat.screens import PRIMARY, Button, Control, Screen, Verb
from bot.chat.sitting import Sitting, link, mention, picture, who
from bot.narration import status
from bot.narration.chronicle import in_detail
from bot.narration.text import pages, plain
from bot.store.records import Status
from bot.tables import seating, turns
from engine.rules.wording import listed

PAGE = 3500


def hand(sitting: Sitting, control: Control | None = None) -> Screen:
    """Hands are open to teammates, so all are shown, the player's own first. One is drawn."""
    table, view = sitting.table, sitting.view
    seat = table.find_seat(sitting.user.id)
    own = seat.soldiers if seat else []
    holders = sorted((s for s in view.soldiers if s.hand), key=lambda s: s.number not in own)
    hands = ["\n".join([f"### {plain(s.name)}", *status.hand(view, s)]) for s in holders]
    asked = control.number if control else 0
    screen = paged(hands or ["Nobody holds a card."], Verb.HAND, asked, page_of(control))
    if holders:
        pictured = next((s for s in holders if s.number == asked), holders[0])
        screen.blocks.insert(0, cards.held_by(table, pictured))
        others = [s for s in holders if s is not pictured]
        screen.buttons(*(Button(f"{s.name}'s cards", Control(Verb.HAND, s.number)) for s in others))
    if seat and table.status is Status.PLAYING:
        label = (
            "Keep my cards and XP to myself" if seat.shares else "Let teammates pay with my cards"
        )
        sharing = [Button(label, Share(not seat.shares))] * (len(table.seats) > 1)
        screen.buttons(Button("Act", Control(Verb.ACT), PRIMARY), *sharing)
    return screen


def share(sitting: Sitting, intent: Share) -> Screen:
    seating.share(sitting.table, sitting.seat, intent.shares)
    may = "may" if intent.shares else "may no longer"
    news = f"Teammates {may} pay with your cards and XP."
    return (
        hand(sitting).led_by(news) if sitting.table.status is Status.PLAYING else Screen().say(news)
    )


def board(sitting: Sitting, *, whole_route: bool) -> Screen:
    return Screen([picture(sitting.table, sitting.view, whole_route=whole_route)])


def board_text(sitting: Sitting, control: Control | None = None) -> Screen:
    lines = as_text(picture(sitting.table, sitting.view)).splitlines()
    return paged(lines, Verb.BOARD, 0, page_of(control))


async def details(sitting: Sitting, control: Control) -> Screen:
    entries = await sitting.room.entries(sitting.table, post=control.number)
    lines = list(in_detail(entries, who(sitting.table))) or ["Nothing has happened yet."]
    return paged(lines, Verb.DETAILS, control.number, page_of(control))


def mission_status(sitting: Sitting) -> Screen:
    table = sitting.table
    screen = Screen().say(f"### {plain(table.title)}", *_progress(sitting))
    names = [table.pack.soldiers[recruit.soldier].name for recruit in table.lobby.squad.soldiers]
    for seat in table.seats:
        crew = plain(listed([names[number - 1] for number in table.living(seat)])) or "no Soldier"
        state = f" · {seat.readiness}" if table.status is Status.PLAYING else ""
        screen.say(f"Seat {seat.number}: {mention(seat)} runs {crew}{state}")
    if table.post.message_id:
        screen.say(f"[Go to the newest post]({link(table)})")
    if table.status is Status.LOBBY:
        screen.buttons(Button("Join", Control(Verb.JOIN)), Button("Start", Control(Verb.START)))
    elif table.status is Status.PLAYING:
        screen.buttons(Button("Act", Control(Verb.ACT), PRIMARY))
    return screen


def _progress(sitting: Sitting) -> list[str]:
    table = sitting.table
    if table.status in (Status.LOBBY, Status.ABANDONED):
        return ["Waiting to start." if table.status is Status.LOBBY else "Abandoned."]
    view = sitting.view
    if view.outcome:
        return [status.OUTCOMES[view.outcome]]
    return [
        f"Turn {view.turn} · {status.headline(view)}",
        f"🎯 {plain(status.goal(view))}",
        *status.runners(view),
        f"Waiting for {listed([mention(seat) for seat in turns.waited_on(table)])}.",
    ]


def page_of(control: Control | None) -> int:
    return int(control.detail) if control and control.detail.isdecimal() else 0


def paged(lines: Sequence[str], verb: Verb, about: int, page: int) -> Screen:
    book = pages(lines, PAGE)
    page = min(page, len(book) - 1)
    turns = {"Previous": page - 1, "Next": page + 1}
    screen = Screen().say(book[page], f"-# Page {page + 1} of {len(book)}" * (len(book) > 1))
    return screen.buttons(
        *(
            Button(name, Control(verb, about, str(p)))
            for name, p in turns.items()
            if 0 <= p < len(book)
        )
    )
