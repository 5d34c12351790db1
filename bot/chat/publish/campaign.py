"""A campaign's own posts, its part of a briefing, and the way on, which its status shows too."""

from collections.abc import Iterator
from contextlib import suppress

from bot.chat.ui.formatting import mention, when
from bot.chat.ui.screens import GO, PRIMARY, Button, Control, Screen, Tone, Verb
from bot.narration import campaign as words
from bot.narration.campaign_map import chart
from bot.narration.text import bold, plain
from bot.store.campaigns import CampaignStatus
from bot.store.records import Role
from bot.tables import guests
from bot.tables.campaign import voting
from bot.tables.state import Leg
from bot.tables.table import Table
from engine.cards.campaigns import Chapter
from engine.errors import PackError, SaveError
from engine.queries import course, listed, roster

ANOTHER = "-# `/campaign new` begins another, and `/record` keeps this one."


def roster_button(table: Table) -> Button:
    if _promotable(table):
        return Button("Promotions and callsigns", Control(Verb.ROSTER), PRIMARY)
    return Button("Callsigns", Control(Verb.ROSTER))


def story(table: Table, leg: Leg) -> Iterator[str]:
    chapter = table.pack.chapters[leg.chapter]
    return words.opening(table.pack, table.progress, chapter, leg.number)


def stakes(table: Table, leg: Leg, live: bool) -> Iterator[str]:
    chapter = table.pack.chapters[leg.chapter]
    yield from words.at_stake(table.pack, table.progress, chapter, leg.number)
    if live and (names := _promotable(table)):
        yield f"⭐ **A Skill to choose** · {listed(names)}. Choose before the start."


def aftermath(table: Table, number: int) -> Screen:
    """What a mission did to the campaign. It keeps its controls until the next one is counted."""
    pack, progress = table.pack, table.progress
    played, latest = progress.played[number], number + 1 == len(progress.played)
    screen = Screen(tone=Tone.CALM if played.won else Tone.WARNING).say(
        f"## {plain(table.campaign.name)}: after {plain(pack.chapters[played.chapter].name)}",
        *words.aftermath(pack, progress, number),
    )
    if not latest or table.campaign.status is CampaignStatus.GIVEN_UP:
        return screen
    if ending := course.ending(pack, progress):
        screen.say(*words.ending(progress, ending)).add(chart(pack, progress))
        return screen.say(*words.roll(pack, progress), ANOTHER)
    return way_on(screen.add(chart(pack, progress)), table)


def way_on(screen: Screen, table: Table) -> Screen:
    """Between missions: the vote, or the mission that has been chosen."""
    pack, progress = table.pack, table.progress
    if progress.chapter:
        chapter = pack.chapters[progress.chapter]
        screen.say("### Next", *words.way(pack, progress, chapter, 1))
        onward = Button(f"On to {chapter.name}", Control(Verb.ONWARD, len(progress.played)), GO)
        return screen.buttons(onward, roster_button(table))

    ways = course.choices(pack, progress)
    screen.say("### Where next?")
    for chapter in ways:
        screen.say(*words.way(pack, progress, chapter, len(ways)), _votes_for(table, chapter))
    screen.say(_how_it_is_settled(table))
    votes = (
        Button(chapter.name, Control(Verb.VOTE, len(progress.played), str(way)), GO)
        for way, chapter in enumerate(ways)
    )
    return screen.buttons(*votes, roster_button(table))


def given_up(table: Table) -> Screen:
    by = listed([mention(guest) for guest in guests.with_role(table, Role.GAVE_UP)])
    screen = Screen(tone=Tone.WARNING).say(
        f"The campaign {bold(table.campaign.name)} was given up{' by ' * bool(by)}{by}. "
        "`/campaign new` begins another."
    )
    with suppress(SaveError, PackError):  # a damaged campaign can still be given up
        screen.say(*words.roll(table.pack, table.progress))
    return screen


def after_abandoning(table: Table) -> str:
    if not table.campaign.live or table.mission.snapshot:
        return ""
    return "It had not started, so the campaign loses nothing. `/campaign status` gives the way on."


def _promotable(table: Table) -> list[str]:
    pack, progress = table.pack, table.progress
    due = (each for each in progress.roster if roster.offers(pack, progress, each))
    return [bold(roster.name_of(pack, each)) for each in due]


def _votes_for(table: Table, chapter: Chapter) -> str:
    voters = [f"<@{each.user_id}>" for each in voting.voters(table) if each.vote == chapter.id]
    return f"🗳️ **Votes** · {listed(voters)}" * bool(voters)


def _how_it_is_settled(table: Table) -> str:
    awaited = listed([mention(seat) for seat in voting.awaited(table)])
    if not voting.voters(table):
        call = f"-# {awaited}: tap a way to vote for it. Nobody who is away can hold it up."
        return call * (len(voting.awaited(table)) > 1)
    standing = f"Still to vote: {awaited}." if awaited else "It is a tie, and votes can be changed."
    return (
        f"-# {standing} From {when(voting.closes_at(table), 'f')}, tap a way, even again, "
        "to settle it: the most votes win, or else the earliest."
    )
