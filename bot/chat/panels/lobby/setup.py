"""Joining, leaving, choosing, starting and abandoning a mission."""

from collections.abc import Iterable, Mapping, Sized
from math import ceil
from typing import TypeVar

from bot.chat.panels.act.home import home
from bot.chat.publish import challenge
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Abandon, BrowseMissions, ChooseMission, Dismiss, Home, SetJam
from bot.chat.ui.screens import (
    DANGER,
    GO,
    MENU,
    Button,
    Control,
    Option,
    Screen,
    Select,
    Tone,
    Verb,
    notice,
)
from bot.chat.ui.why_not import REFUSALS, explain, why_not
from bot.narration import briefing, chances, places, text_cards
from bot.narration.text import bold
from bot.store.records import Guest, Role, Status
from bot.tables import abandoning, guests, joining, lobby, ratings, service_record
from bot.tables.challenge import attempts
from bot.tables.state import Lobby
from bot.tables.table import Table
from engine.cards.pack import Pack
from engine.cards.places import ExtractionCard, MissionCard, ObjectiveCard, Terms
from engine.cards.scenarios import Difficulty
from engine.queries import listed, swap

C = TypeVar("C")

AS_PRACTICE = "practice"
CARDS_A_PAGE = MENU - 5  # a mission can have five Objectives, which stay in view


def join(ctx: PlayerContext, _: Control | None = None, soldier: int | None = None) -> Screen:
    table = ctx.table
    seat = joining.join(table, ctx.user, soldier)
    if isinstance(seat, Guest):
        if seat.role is Role.ASKING:
            return notice("I have asked the players, and will ping you with their answer.")
        place = guests.with_role(table, Role.WAITING).index(seat) + 1
        return notice(f"You are number {place} on the waiting list. I will ping you with a seat.")
    names = [bold(table.name_of(soldier)) for soldier in seat.soldiers]
    news = f"You have seat {seat.number}" + (f", and run {listed(names)}." if names else ".")
    if table.status is Status.PLAYING:
        return home(ctx, Home()).led_by(news)
    if attempts.would_be_practice(table):
        return Screen(tone=Tone.WARNING).say(news, challenge.whether_it_counts(table))
    return notice(news, echo=True)


def decline(ctx: PlayerContext, _: Control | None = None) -> Screen:
    joining.withdraw(ctx.table, ctx.user)
    return notice("You are no longer down for a seat.")


def leave(ctx: PlayerContext) -> Screen:
    if guests.role_of(ctx.table, ctx.user.id) in joining.WANTS_A_SEAT:
        return decline(ctx)
    lobby.leave(ctx.table, ctx.user)
    return notice("You have left the mission.")


def start(ctx: PlayerContext, control: Control | None = None) -> Screen:
    lobby.check_in_charge(ctx.table, ctx.user)
    if attempts.would_lose_out(ctx.table) and not (control and control.detail == AS_PRACTICE):
        screen = Screen(tone=Tone.WARNING).say(challenge.whether_it_counts(ctx.table))
        return screen.buttons(Button("Start as practice", Control(Verb.START, 0, AS_PRACTICE)))
    lobby.start(ctx.table, ctx.user)
    return notice("The mission has begun. Press **Act** under the board, or use `/act`.", echo=True)


def missions(ctx: PlayerContext, _: Control | None = None) -> Screen:
    return browse_missions(ctx, BrowseMissions(0))


def browse_missions(ctx: PlayerContext, intent: BrowseMissions) -> Screen:
    """The selects turn their pages together."""
    table = ctx.table
    lobby.check_may_choose(table, ctx.user)
    pack, chosen = table.pack, table.lobby
    screen = Screen().say("### Change mission", "Take a ready-made mission…")
    ready = [
        Option(card.name, card.id, briefing.pitch(card), card.id == chosen.scenario)
        for card in _page(pack.scenarios, [*filter(None, [chosen.scenario])], intent.page)
    ]
    if ready:
        screen.add(Select("Ready-made missions", ChooseMission("scenario"), ready))
    screen.say("…or pick an Insertion, Mission, Objective and Extraction, or have them dealt.")
    orders = chosen.orders
    parts: list[tuple[ChooseMission, Mapping[str, Terms], list[str]]] = [
        (ChooseMission("insertion"), pack.insertions, [orders.insertion]),
        (ChooseMission("mission"), pack.missions, [orders.mission]),
        (ChooseMission("objective"), pack.objectives, [*orders.objectives]),
        (ChooseMission("extraction"), pack.extractions, [*filter(None, [orders.extraction])]),
    ]
    pages = _pages(pack.scenarios)
    for part, cards, current in parts:
        if current:
            options = _options(pack, _page(cards, current, intent.page), current)
            screen.add(Select(part.part.title(), part, options, len(current), len(current)))
            pages = max(pages, _pages(cards))
    if pages > 1:
        screen.say(f"-# Page {intent.page % pages + 1} of {pages}").buttons(
            Button("Previous", BrowseMissions((intent.page - 1) % pages)),
            Button("Next", BrowseMissions((intent.page + 1) % pages)),
        )
    screen.buttons(*(Button(f"Deal {each}", ChooseMission("random", each)) for each in Difficulty))
    return screen.buttons(
        Button(f"Jam rule: {'on' if chosen.jam else 'off'}", SetJam(not chosen.jam)),
        Button("Start", Control(Verb.START), GO),
    )


def _pages(cards: Sized) -> int:
    return 1 if len(cards) <= MENU else ceil(len(cards) / CARDS_A_PAGE)


def _page(cards: Mapping[str, C], current: list[str], number: int) -> list[C]:
    """The cards in use are on every page."""
    names = list(cards)
    if len(names) > MENU:
        names = current + names[number % _pages(cards) * CARDS_A_PAGE :][:CARDS_A_PAGE]
    return [cards[name] for name in dict.fromkeys(names)]


def choose_mission(ctx: PlayerContext, intent: ChooseMission) -> Screen:
    table = ctx.table
    lobby.check_may_choose(table, ctx.user)
    pack = table.pack
    try:
        if intent.part == "random":
            chosen = ratings.deal_at(table, intent.difficulty)
        elif intent.part == "scenario":
            chosen = lobby.ready_made(pack, ctx.values[0])
        else:
            orders = swap(pack, table.lobby.orders, {intent.part: list(ctx.values)})
            chosen = lobby.custom(pack, orders)
        lobby.choose(table, ctx.user, chosen)
    except REFUSALS as refused:
        return why_not(missions(ctx).led_by(f"⚠️ {explain(refused)}"), refused)
    news = [f"The briefing is now for {bold(table.title)}."]
    news += [how_it_was_dealt(pack, chosen, intent.difficulty)] if intent.part == "random" else []
    return missions(ctx).led_by(*news)


def how_it_was_dealt(pack: Pack, chosen: Lobby, wanted: Difficulty) -> str:
    if pack.has_text_cards:
        return f"{text_cards.unrated(pack)} This deal may not be {wanted}."
    if not chosen.ratings:
        return f"I was too busy to rate this deal, so it is unrated, and may not be {wanted}."
    (rated,) = chosen.ratings.values()
    fits = rated.within and rated.difficulty is wanted
    missed = "" if fits else f" No deal fell in the {wanted} band, and this was the nearest."
    if chosen.rating:
        return chances.rating(rated.chance, rated.difficulty) + missed
    unlike = "without the Jam rule" if chosen.ready_made else "with its ready squad, not yours"
    return f"It was rated {rated.difficulty} {unlike}.{missed}"


async def choose_level(ctx: PlayerContext, _: Control) -> Screen:
    table = ctx.table
    unlocked = await service_record.unlocked(ctx.tables, table)
    lobby.set_level(table, ctx.user, int(ctx.values[0]), unlocked)
    return notice(f"The briefing is now for {bold(table.title)}.", echo=True)


def set_jam(ctx: PlayerContext, intent: SetJam) -> Screen:
    lobby.set_jam(ctx.table, ctx.user, intent.jam)
    return missions(ctx).led_by(f"A Reload costs {'2 Actions' if intent.jam else '1 Action'}.")


def abandon(ctx: PlayerContext, intent: Abandon) -> Screen:
    table = ctx.table
    if intent.sure:
        abandoning.abandon(table, ctx.user)
        if table.status.live:
            return notice("Your vote is in the channel. It lapses when this turn ends.")
        return notice("The mission is abandoned.")
    question, label = "Abandon this mission for everyone? It cannot be resumed.", "Abandon"
    if not abandoning.ends_it(table, ctx.user):
        needed = abandoning.votes_needed(table, ctx.seat)
        question = f"Vote to abandon this mission for good? It takes {needed} votes, or the host."
        label = "Vote to abandon"
    screen = Screen(tone=Tone.ALARM).say(
        question, _what_it_costs(table), "-# `/confirm` does it too."
    )
    return screen.buttons(
        Button(label, Abandon(sure=True), DANGER), Button("Keep playing", Dismiss())
    )


def _what_it_costs(table: Table) -> str:
    if attempts.is_first_attempt(table):
        return "**Your first attempt stays used, with no score.** Even a loss scores its progress."
    if not table.mission.campaign:
        return ""
    if table.status is Status.LOBBY:
        return "It has not started, so the campaign loses nothing."
    return "**It counts as a loss in the campaign**, and any Soldier who is Down is lost."


def play_on(ctx: PlayerContext, control: Control) -> Screen:
    abandoning.play_on(ctx.table, ctx.user, control.number)
    return notice("You are not voting to abandon the mission.")


def card_summary(pack: Pack, card: Terms) -> str:
    """Plain text: what picking one of a mission's four cards means."""
    facts = list(places.terms(card))
    if isinstance(card, MissionCard):
        kind = card.route.replace("_", " ").title()
        slots = listed(list(map(str, card.objective_slots)))
        facts = [f"{kind}: {card.time} turns, {card.resources} RP, Objective in slot {slots}"]
    elif isinstance(card, ObjectiveCard):
        facts.insert(0, places.goal(card, pack.embedded.get(card.embedded or "")))
    elif isinstance(card, ExtractionCard):
        facts.insert(0, places.way_out(card))
    return ". ".join(facts) or "No conditions"


def _options(pack: Pack, cards: Iterable[Terms], current: list[str]) -> list[Option]:
    return [
        Option(card.name, card.id, card_summary(pack, card), card.id in current) for card in cards
    ]
