"""Who has a say in a campaign. It never waits for one person."""

from contextlib import suppress
from datetime import timedelta

from bot.narration.text import bold
from bot.store.records import Role, Status
from bot.tables import game_night, guests
from bot.tables.campaign import players
from bot.tables.state import Access, Denied, Lobby, User
from bot.tables.table import Table
from engine.cards.scenarios import Squad
from engine.errors import PackError, SaveError
from engine.queries import course, listed, roster

DESERTED = timedelta(days=14)  # with no mission played, after which anyone may take it over


def check_live(table: Table) -> None:
    if not table.campaign.live:
        raise Denied("That campaign is over. Begin another with `/campaign new`.")


def check_has_a_say(table: Table, user: User) -> None:
    """In where the team goes, and in Soldiers who are nobody's."""
    check_live(table)
    if guests.role_of(table, user.id) is Role.REMOVED and not user.moderator:
        raise Denied("You were removed from this campaign. Only an invitation lets you back in.")
    if not (user.moderator or _plays(table, user) or _is_deserted(table)):
        raise Denied(
            "That is for this campaign's players. To become one, press **Join** on its next "
            f"briefing. Anyone may take over a campaign that is left for {DESERTED.days} days."
        )


def check_may_decide(table: Table, user: User, soldier: str) -> None:
    """A Soldier's callsign and promotions."""
    check_live(table)
    if not (deciders := players.deciders(table, soldier)):
        check_has_a_say(table, user)
    elif user.id not in deciders:
        name = roster.name_of(table.pack, roster.member(table.progress, soldier))
        who = listed([f"<@{each}>" for each in deciders], "or")
        raise Denied(f"{who} runs {bold(name)}, and chooses their callsign and promotions.")


def check_may_give_up(table: Table, user: User) -> None:
    check_live(table)
    if table.status is Status.PLAYING:
        raise Denied("One of its missions is in play. Finish it first, or use `/mission abandon`.")
    try:
        course.ending(table.pack, table.progress)  # to find out whether it can be read
        allowed = table.host.user_id == user.id or _is_deserted(table)
    except (SaveError, PackError):
        allowed = _plays(table, user)  # it cannot be played on
    if not (allowed or user.moderator):
        raise Denied(
            "Only the host of its latest mission, or someone who can manage this channel, can end "
            f"a campaign. Anyone may, once it has been left for {DESERTED.days} days."
        )


def settings(table: Table) -> Lobby:
    """The pace and access of its latest mission, or the usual ones if that is damaged."""
    with suppress(SaveError):
        return table.lobby
    orders = table.pack.chapters[table.pack.campaigns[table.progress.campaign].first].orders
    return Lobby(scenario=None, orders=orders, squad=Squad())


def _plays(table: Table, user: User) -> bool:
    return bool(table.find_seat(user.id) or players.find(table, user.id))


def _is_deserted(table: Table) -> bool:
    """An invite-only one is not for the taking while anyone who has played it is left."""
    if table.status.live and not game_night.is_stale(table):
        return False
    if not any(player.soldiers for player in table.campaign.players):
        return True
    idle = table.now - table.campaign.played_at >= DESERTED
    return idle and settings(table).access is not Access.INVITE
