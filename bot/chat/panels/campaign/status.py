"""Where a campaign stands, and giving it up."""

import logging
from collections.abc import Callable, Iterator

from bot.chat.publish import campaign as posts
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import Handler, at_table, channel_of
from bot.chat.ui.formatting import link
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import DANGER, GO, PRIMARY, Button, Control, Screen, Tone, Verb, notice
from bot.narration import campaign as words
from bot.narration.campaign_map import chart
from bot.narration.text import bold, plain
from bot.store.records import Status
from bot.tables import game_night
from bot.tables.campaign import briefings, players, rights
from bot.tables.state import Denied
from bot.tables.table import Table
from engine.errors import PackError, SaveError
from engine.queries import course, listed, roster

log = logging.getLogger(__name__)

SURE = 1


async def latest_mission(interaction: Interaction, beside: int | None = None) -> int:
    """Of the channel's campaign, or of the one whose mission a control belongs to."""
    store = interaction.client.tables.store
    if mission := await store.campaigns.latest_mission(channel_of(interaction), beside):
        return mission
    raise Denied("There is no campaign in this channel. Begin one with `/campaign new`.")


async def at_campaign(
    interaction: Interaction, handler: Handler, beside: int | None = None
) -> AddressedScreen:
    try:
        return await at_table(interaction, handler, await latest_mission(interaction, beside))
    except (SaveError, PackError) as error:
        log.warning("The campaign in channel %d is damaged: %s", channel_of(interaction), error)
        raise Denied(
            "This campaign's save cannot be read. `/mission abandon` ends a damaged mission, "
            "and `/campaign end` the campaign."
        ) from error


async def press(
    does: Callable[[PlayerContext, Control], Screen],
    interaction: Interaction,
    mission_id: int,
    control: Control,
) -> AddressedScreen:
    """A control on any of a campaign's posts acts on the campaign as it stands."""
    return await at_campaign(interaction, lambda ctx: does(ctx, control), mission_id)


def show(ctx: PlayerContext, _: Control | None = None) -> Screen:
    table = ctx.table
    pack, progress, live = table.pack, table.progress, table.campaign.live
    screen = Screen().say(f"## {plain(table.campaign.name)}")
    screen.add(chart(pack, progress, live=live))
    if ending := course.ending(pack, progress):
        return screen.say(
            *words.ending(progress, ending), *words.roll(pack, progress), posts.ANOTHER
        )
    if not live:
        return screen.say(
            *words.roll(pack, progress), "It was given up. `/campaign new` begins another."
        )
    screen.say(*words.conditions(pack, progress)).say(*_roster(table))
    return _under_way(screen, table) if table.status.live else posts.way_on(screen, table)


def _roster(table: Table) -> Iterator[str]:
    pack, progress = table.pack, table.progress
    squad, untried = table.lobby.soldier_ids if table.status.live else [], []
    yield "### The roster"
    for member in progress.roster:
        if member.missions or member.callsign or member.soldier in squad:
            runners = [f"<@{user}>" for user in players.deciders(table, member.soldier)]
            facts = [words.career(pack, member), *words.state(pack, progress, member)]
            yield f"- {' · '.join(filter(None, [*facts, listed(runners, 'or')]))}"
        else:
            untried.append(plain(roster.name_of(pack, member)))
    yield f"**In reserve** · {listed(untried)}" * bool(untried)
    yield from words.the_lost(pack, progress)


def _under_way(screen: Screen, table: Table) -> Screen:
    pack, progress, playing = table.pack, table.progress, table.status is Status.PLAYING
    chapter = pack.chapters[progress.chapter or ""]
    screen.say(f"### {'In play' if playing else 'Briefed'}", *words.way(pack, progress, chapter, 1))
    screen.say(f"[Go to the newest post]({link(table)})" * bool(table.post.message_id))
    if playing:
        return screen.buttons(Button("Act", Control(Verb.ACT), PRIMARY), posts.roster_button(table))
    buttons = [Button("Join", Control(Verb.JOIN)), Button("Start", Control(Verb.START), GO)]
    if game_night.is_stale(table):
        buttons.append(Button("Brief it afresh", Control(Verb.ONWARD, len(table.progress.played))))
    return screen.buttons(*buttons, posts.roster_button(table))


def give_up(ctx: PlayerContext, control: Control | None = None) -> Screen:
    table = ctx.table
    if control and control.number == SURE:
        briefings.give_up(table, ctx.user)
        return notice("The campaign is over. `/campaign new` begins another.")
    rights.check_may_give_up(table, ctx.user)
    screen = Screen(tone=Tone.ALARM).say(
        f"Give up {bold(table.campaign.name)} for everyone? It cannot be resumed.",
        "-# There is no need to for a break: it waits, and other missions can be played meanwhile.",
    )
    return screen.buttons(
        Button("Give it up", Control(Verb.GIVE_UP, SURE), DANGER),
        Button("Keep it", Control(Verb.CAMPAIGN)),
    )
