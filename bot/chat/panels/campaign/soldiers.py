"""One Soldier of the roster: their tally, their promotion and their callsign.

A control names a Soldier by their place on the roster, which never changes.
"""

from contextlib import suppress

from bot.chat.panels.campaign.status import latest_mission
from bot.chat.runtime import forms
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import channel_of, user_of
from bot.chat.ui.screens import GO, Button, Control, Option, Screen, Select, Verb
from bot.narration import campaign as words
from bot.narration.text import bold
from bot.store.records import Status
from bot.tables.campaign import careers, players, rights
from bot.tables.state import Denied, User
from bot.tables.table import Table
from engine.errors import PackError, SaveError
from engine.queries import roster
from engine.state.progress import Member


def pressed(ctx: PlayerContext, _: Control | None = None) -> Screen:
    """The Soldier who was selected, or else the one who most needs this player."""
    table = ctx.table
    rights.check_live(table)
    if ctx.values:
        return panel(ctx, table.progress.roster[int(ctx.values[0])])
    return panel(ctx, in_order(table, ctx.user)[0])


def panel(ctx: PlayerContext, member: Member) -> Screen:
    table = ctx.table
    pack, progress = table.pack, table.progress
    place, offers = progress.roster.index(member), roster.offers(pack, progress, member)
    screen = Screen().say(
        f"### {words.name(pack, member)}",
        f"{words.tally(member).capitalize()} · {words.merit(pack, progress, member)}",
        f"🩹 A kept wound of {member.wounds}. Sitting out one mission heals it."
        * bool(member.wounds),
        *(f"- {words.skill(pack.skills[name])}" for name in member.skills),
    )
    if offers:
        screen.say(
            "⭐ **Promoted.** One Skill, for good:", *(f"- {words.skill(s)}" for s in offers)
        )
    buttons = [Button("Campaign", Control(Verb.CAMPAIGN))]
    if objection := _objection(table, ctx.user, member):
        screen.say(f"-# {objection}")
    else:
        number = len(member.skills) + 1
        screen.buttons(
            *(
                Button(skill.name, Control(Verb.PROMOTE, place, f"{number}-{offer}"), GO)
                for offer, skill in enumerate(offers)
            )
        )
        buttons.insert(0, Button("Callsign…", Control(Verb.CALLSIGN, place)))
    options = [_option(table, each, member) for each in in_order(table, ctx.user)]
    return screen.add(Select("The roster", Control(Verb.ROSTER), options)).buttons(*buttons)


def in_order(table: Table, user: User) -> list[Member]:
    """Those that this player decides for come first, and of them any with a Skill to choose."""

    def rank(member: Member) -> tuple[bool, ...]:
        return (
            bool(_objection(table, user, member)),
            not roster.offers(table.pack, table.progress, member),
            user.id not in players.deciders(table, member.soldier),
        )

    return sorted(table.progress.roster, key=rank)


def promote(ctx: PlayerContext, control: Control) -> Screen:
    """It goes on to the player's next promotion, if they have one."""
    table, user = ctx.table, ctx.user
    pack, member = table.pack, table.progress.roster[control.number]
    number, offer = map(int, control.detail.split("-"))
    name, offers = bold(roster.name_of(pack, member)), roster.offers(pack, table.progress, member)
    if not offers or number != len(member.skills) + 1:
        return panel(ctx, member).led_by(f"⚠️ {name} has no such promotion to choose now.")
    careers.promote(table, user, member.soldier, number, offers[offer].id)
    shown = in_order(table, user)[0]
    if _objection(table, user, shown) or not roster.offers(pack, table.progress, shown):
        shown = table.progress.roster[control.number]
    return panel(ctx, shown).led_by(f"{name} has {bold(offers[offer].name)} now.{_when(table)}")


async def opened_form(interaction: Interaction) -> bool:
    if not (address := forms.asked_for(interaction, Verb.CALLSIGN)):
        return False
    with suppress(Denied, SaveError, PackError):  # the usual route says why not
        mission = await latest_mission(interaction, address.mission)
        table = await interaction.client.tables.load(channel_of(interaction), mission)
        member = table.progress.roster[address.control.number]
        rights.check_may_decide(table, user_of(interaction), member.soldier)
        label = "Everyone sees it. Leave it empty for none"
        title = f"A callsign for {roster.name_of(table.pack, member)}"
        await forms.send(interaction, title, label, member.callsign, roster.LONGEST_CALLSIGN)
        return True
    return False


def submitted(ctx: PlayerContext, control: Control) -> Screen:
    member = ctx.table.progress.roster[control.number]
    if not ctx.values:  # the button itself, which was given no form
        rights.check_may_decide(ctx.table, ctx.user, member.soldier)
        return panel(ctx, member)
    return rename(ctx, member, ctx.values[0])


def rename(ctx: PlayerContext, member: Member, typed: str) -> Screen:
    table = ctx.table
    careers.rename(table, ctx.user, member.soldier, typed)
    renamed = roster.member(table.progress, member.soldier)
    old, new = (bold(roster.name_of(table.pack, each)) for each in (member, renamed))
    return panel(ctx, renamed).led_by(f"{old} goes by {new} now.{_when(table)}")


def _when(table: Table) -> str:
    return " It counts from the next mission." * (table.status is Status.PLAYING)


def _objection(table: Table, user: User, member: Member) -> str:
    try:
        rights.check_may_decide(table, user, member.soldier)
    except Denied as denied:
        return str(denied)
    return ""


def _option(table: Table, member: Member, shown: Member) -> Option:
    pack, progress = table.pack, table.progress
    facts = " · ".join([*words.state(pack, progress, member), words.tally(member)])
    place = str(progress.roster.index(member))
    return Option(roster.name_of(pack, member), place, facts, member == shown)
