"""Routing a pressed button or select to what it does."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from bot.chat import addresses, intents, privacy, rulebook
from bot.chat.addresses import PanelAddress, PublicAddress
from bot.chat.again import play_again
from bot.chat.host import Interaction
from bot.chat.intents import INTENTS, Intent
from bot.chat.layout import Sealed
from bot.chat.panels import (
    acting,
    hints,
    home,
    inspecting,
    lobby,
    looking,
    menus,
    odds,
    readiness,
    review,
)
from bot.chat.screens import Control, Screen, Tone, Verb, notice
from bot.chat.serving import Reply, at_table, channel_of, explain, payload, run, serve
from bot.chat.sitting import REFUSALS, Sitting
from bot.chat.squad import builder
from bot.chat.team import catching_up, snoozing
from bot.chat.team import intents as team_intents
from bot.chat.team import panel as team
from bot.chat.why_not import why_not
from bot.store.records import Panel, Status
from bot.tables.state import Denied
from bot.tables.table import Table
from engine.errors import Refusal

_PUBLIC: dict[Verb, Callable[[Sitting, Control], Reply]] = {
    Verb.ACT: catching_up.returning,
    Verb.RECAP: catching_up.recap,
    Verb.LOG: catching_up.whole_log,
    Verb.ALLOW_UNDO: team.answer_undo,
    Verb.REFUSE_UNDO: team.answer_undo,
    Verb.HAND: looking.hand,
    Verb.BOARD: looking.board_text,
    Verb.DETAILS: looking.details,
    Verb.INSPECT: inspecting.inspect,
    Verb.ODDS: odds.pressed,
    Verb.HINT: hints.hint,
    Verb.WAIT: readiness.pressed,
    Verb.DONE: readiness.pressed,
    Verb.ANSWER: acting.answer,
    Verb.REPEAT: acting.answer,
    Verb.LEND: acting.lend,
    Verb.REFUSE: acting.lend,
    Verb.JOIN: lobby.join,
    Verb.SQUAD: builder.pressed,
    Verb.CHANGE: lobby.missions,
    Verb.START: lobby.start,
}

# These work without the channel's own table, so each is handed the interaction and a mission's id.
_AWAY: dict[Verb, Callable[[Interaction, int, Control], Awaitable[Sealed]]] = {
    **dict.fromkeys(rulebook.VERBS, lambda press, _, control: rulebook.pressed(press, control)),
    Verb.SNOOZE: lambda press, mission, control: snoozing.snooze(press, mission, control.number),
    Verb.AGAIN: lambda press, mission, _: play_again(press, mission),
    Verb.PRIVACY: lambda press, _, control: privacy.show(press, privacy.Step(control.number)),
}

_PRIVATE: dict[type, Callable[[Sitting, Any], Reply]] = {
    intents.Home: home.home,
    intents.TakeOver: home.take_over,
    intents.Browse: menus.browse,
    intents.Review: review.review,
    intents.ChooseCards: review.choose_cards,
    intents.ChooseDiscards: review.choose_discards,
    intents.Take: acting.take,
    intents.Ready: readiness.ready,
    intents.Share: looking.share,
    intents.ChooseMission: lobby.choose_mission,
    intents.BrowseMissions: lobby.browse_missions,
    intents.SetJam: lobby.set_jam,
    intents.Abandon: lobby.abandon,
    **dict.fromkeys(builder.KINDS, builder.follow),
    team_intents.Team: team.team,
    team_intents.OverTo: team.over_to,
    team_intents.LeaveOrder: team.leave_order,
    team_intents.StandingOrders: team.standing_orders,
    team_intents.Lend: team.lend,
    team_intents.Reclaim: team.reclaim,
    team_intents.Undo: team.take_back,
    intents.Dismiss: lambda *_: notice("Nothing has changed."),
}


async def pressed(interaction: Interaction) -> None:
    await serve(interaction, lambda: _route(interaction))


async def confirm(interaction: Interaction) -> Sealed:
    """Say yes to the question on a player's newest panel."""
    room = interaction.client.room
    async with room.visit(channel_of(interaction)) as table:
        panel = await room.store.panels.newest(table.mission.id, interaction.user.id)
        for intent in INTENTS.validate_json(panel.intents) if panel else ():
            if panel and getattr(intent, "sure", False):
                return await _follow(interaction, table, panel, intent)
    raise Denied("Nothing is waiting for you to confirm.")


async def _route(interaction: Interaction) -> Sealed:
    address = addresses.read(payload(interaction)["custom_id"])
    if address is None:
        raise Denied("That control is not one that this version of the bot knows.")
    if isinstance(address, PublicAddress) and (away := _AWAY.get(address.control.verb)):
        return await away(interaction, *address)
    try:
        if isinstance(address, PanelAddress):
            return await _private(interaction, address)
        return await _public(interaction, address)
    except REFUSALS as refused:
        return await at_table(interaction, partial(_instead, refused=refused), address.mission)


async def _public(interaction: Interaction, address: PublicAddress) -> Sealed:
    mission, control = address
    return await at_table(interaction, lambda s: _PUBLIC[control.verb](s, control), mission)


async def _private(interaction: Interaction, address: PanelAddress) -> Sealed:
    room = interaction.client.room
    async with room.visit(channel_of(interaction), address.mission) as table:
        panel = await room.store.panels.find(address.mission, address.token)
        offered = INTENTS.validate_json(panel.intents) if panel else []
        if not (panel and offered) or panel.user_id != interaction.user.id:
            table.require(Status.LOBBY, Status.PLAYING)
            raise Denied("That panel was already used, or is out of date. Nothing has changed.")
        number = int(payload(interaction)["values"][0]) if address.menu else address.intent
        return await _follow(interaction, table, panel, offered[number])


async def _follow(interaction: Interaction, table: Table, panel: Panel, intent: Intent) -> Sealed:
    sealed = await run(interaction, table, lambda sitting: _PRIVATE[type(intent)](sitting, intent))
    if table.changed or isinstance(intent, intents.Dismiss):
        table.changes.used_panel = panel.token
        # Something has to take its place, or /confirm would find the question before it.
        table.changes.new_panel = table.changes.new_panel or Panel(panel.token, panel.user_id, "[]")
    return sealed


async def _instead(sitting: Sitting, refused: Refusal | Denied) -> Screen:
    """Why a control did nothing, and the panel that would have worked."""
    table, reason = sitting.table, explain(refused)
    if table.status is Status.PLAYING and table.find_seat(sitting.user.id):
        return why_not(home.home(sitting, intents.Home()).led_by(f"⚠️ {reason}"), refused)
    if screen := await builder.reopened(sitting):
        return why_not(screen.led_by(f"⚠️ {reason}"), refused)
    return why_not(notice(reason, Tone.WARNING), refused)
