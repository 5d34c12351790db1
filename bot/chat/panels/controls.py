"""Routing a pressed button or select to what it does."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from bot.chat.panels import prefs, privacy, rulebook, service_record
from bot.chat.panels.act import (
    acting,
    adjusting,
    considering,
    hints,
    home,
    menus,
    more,
    readiness,
    suggesting,
)
from bot.chat.panels.campaign import onward, soldiers, status
from bot.chat.panels.challenge import playing, standings
from bot.chat.panels.lobby import setup
from bot.chat.panels.lobby.opening import play_again
from bot.chat.panels.look import inspecting, looking, odds
from bot.chat.panels.packs import editing, uploading
from bot.chat.panels.privacy import PrivacyStep
from bot.chat.panels.review import retrying, reviewing
from bot.chat.panels.squad import builder
from bot.chat.panels.team import catching_up, orders, plan, seats
from bot.chat.panels.team import panel as team
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import (
    Reply,
    Response,
    at_table,
    channel_of,
    edit_table,
    payload,
    run,
    serve,
)
from bot.chat.ui import addresses, intents
from bot.chat.ui.addresses import PanelAddress, PublicAddress
from bot.chat.ui.intents import Intent
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import Control, Screen, Tone, Verb, notice
from bot.chat.ui.why_not import REFUSALS, explain, why_not
from bot.store.records import Panel, Status
from bot.tables.state import Denied
from bot.tables.table import Table
from engine.errors import Refusal

_PUBLIC: dict[Verb, Callable[[PlayerContext, Control], Reply]] = {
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
    Verb.ADJUST: adjusting.pressed,
    Verb.HINT: hints.hint,
    Verb.WAIT: readiness.pressed,
    Verb.DONE: readiness.pressed,
    Verb.ANSWER: acting.answer,
    Verb.REPEAT: acting.answer,
    Verb.LEND_ACTIONS: acting.answer_request,
    Verb.REFUSE_ACTIONS: acting.answer_request,
    Verb.ALWAYS_ALLOW: acting.answer_request,
    Verb.TAKE_SUGGESTION: suggesting.answer,
    Verb.DECLINE_SUGGESTION: suggesting.answer,
    Verb.PLAN: plan.submitted,
    Verb.JOIN: setup.join,
    Verb.SQUAD: builder.pressed,
    Verb.CHANGE: setup.missions,
    Verb.LEVEL: setup.choose_level,
    Verb.START: setup.start,
    Verb.ADMIT: seats.answer_guest,
    Verb.TURN_AWAY: seats.answer_guest,
    Verb.DECLINE: setup.decline,
    Verb.ABANDON: lambda ctx, _: setup.abandon(ctx, intents.Abandon()),
    Verb.PLAY_ON: setup.play_on,
    Verb.FREE_SEAT: seats.relieve,
    Verb.LEND_SEAT: seats.relieve,
}

# These work without the channel's own table, so each is handed the interaction and a mission's id.
_AWAY: dict[Verb, Callable[[Interaction, int, Control], Awaitable[Response]]] = {
    **dict.fromkeys(rulebook.VERBS, lambda press, _, control: rulebook.pressed(press, control)),
    Verb.SNOOZE: lambda press, mission, control: prefs.snooze(press, mission, control.number),
    Verb.AGAIN: lambda press, mission, control: play_again(press, mission, control.number),
    Verb.REVIEW: reviewing.pressed,
    Verb.RETRY: retrying.pressed,
    Verb.CHALLENGE: lambda press, *_: playing.pressed(press),
    Verb.STANDINGS: lambda press, *_: standings.show(press),
    Verb.RECORD: lambda press, _, control: service_record.pressed(press, control),
    Verb.PAST_MISSION: lambda press, _, control: service_record.pressed(press, control),
    Verb.VOTE: onward.vote,
    Verb.ONWARD: onward.brief,
    Verb.CAMPAIGN: partial(status.press, status.show),
    Verb.GIVE_UP: partial(status.press, status.give_up),
    Verb.ROSTER: partial(status.press, soldiers.pressed),
    Verb.PROMOTE: partial(status.press, soldiers.promote),
    Verb.CALLSIGN: partial(status.press, soldiers.submitted),
    Verb.REPLACE_PACK: lambda press, _, control: uploading.answer(press, control),
    Verb.ADD_TO_PACK: lambda press, _, control: uploading.answer(press, control),
    Verb.EDIT_CARD: lambda press, _, control: editing.submitted(press, control.detail),
    Verb.SAVE_CARD: lambda press, _, control: editing.save(press, control.detail),
    Verb.PRIVACY: lambda press, _, control: privacy.show(press, PrivacyStep(control.number)),
}

_PRIVATE: dict[type, Callable[[PlayerContext, Any], Reply]] = {
    intents.Home: home.home,
    intents.TakeOver: home.take_over,
    intents.More: more.more,
    intents.Suggest: suggesting.suggest,
    intents.ShowTable: suggesting.show_table,
    intents.Browse: menus.browse,
    intents.Consider: considering.consider,
    intents.ChooseCards: considering.choose_cards,
    intents.ChooseDiscards: considering.choose_discards,
    intents.Take: acting.take,
    intents.Adjusting: adjusting.show,
    intents.Ready: readiness.ready,
    intents.Share: looking.share,
    intents.ChooseMission: setup.choose_mission,
    intents.BrowseMissions: setup.browse_missions,
    intents.SetJam: setup.set_jam,
    intents.Abandon: setup.abandon,
    **dict.fromkeys(builder.KINDS, builder.follow),
    intents.Team: team.team,
    intents.OverTo: team.over_to,
    intents.LeaveOrder: orders.leave_order,
    intents.ShowOrders: orders.show,
    intents.StandingOrders: team.standing_orders,
    intents.Lend: team.lend,
    intents.Reclaim: team.reclaim,
    intents.Undo: team.take_back,
    intents.Dismiss: lambda *_: notice("Nothing has changed."),
}


async def pressed(interaction: Interaction) -> None:
    for opened_form in plan.opened_form, soldiers.opened_form, editing.opened_form:
        if await opened_form(interaction):
            return
    await serve(interaction, lambda: _route(interaction))


async def confirm(interaction: Interaction) -> AddressedScreen:
    """Say yes to the question on a player's newest panel."""
    tables = interaction.client.tables
    async with tables.edit(channel_of(interaction)) as table:
        panel = await tables.store.panels.newest(table.mission.id, interaction.user.id)
        for intent in intents.offered(panel):
            if panel and getattr(intent, "sure", False):
                return await _follow(interaction, table, panel, intent)
    raise Denied("Nothing is waiting for you to confirm.")


async def _route(interaction: Interaction) -> Response:
    address = addresses.read(payload(interaction)["custom_id"])
    if address is None:
        raise Denied("That control is not one that this version of the bot knows.")
    if isinstance(address, PublicAddress) and (away := _AWAY.get(address.control.verb)):
        return await away(interaction, *address)
    try:
        if isinstance(address, PanelAddress):
            return await _private(interaction, address)
        mission, control = address
        return await at_table(interaction, lambda ctx: _PUBLIC[control.verb](ctx, control), mission)
    except REFUSALS as refused:
        return await at_table(interaction, partial(_instead, refused=refused), address.mission)


async def _private(interaction: Interaction, address: PanelAddress) -> AddressedScreen:
    async def follow(table: Table) -> AddressedScreen:
        panel = await interaction.client.tables.store.panels.find(address.mission, address.token)
        offered = intents.offered(panel)
        if not (panel and offered) or panel.user_id != interaction.user.id:
            table.require(Status.LOBBY, Status.PLAYING)
            raise Denied("That panel was already used, or is out of date. Nothing has changed.")
        number = int(payload(interaction)["values"][0]) if address.menu else address.intent
        return await _follow(interaction, table, panel, offered[number])

    return await edit_table(interaction, address.mission, follow)


async def _follow(
    interaction: Interaction, table: Table, panel: Panel, intent: Intent
) -> AddressedScreen:
    addressed = await run(interaction, table, lambda ctx: _PRIVATE[type(intent)](ctx, intent))
    if table.changed or isinstance(intent, intents.Dismiss):
        table.changes.used_panel = panel.token
        # Something has to take its place, or /confirm would find the question before it.
        spent = Panel(panel.token, panel.user_id, intents.dump([]))
        table.changes.new_panel = table.changes.new_panel or spent
    return addressed


async def _instead(ctx: PlayerContext, refused: Refusal | Denied) -> Screen:
    """Why a control did nothing, and the panel that would have worked."""
    table, reason = ctx.table, explain(refused)
    if table.status is Status.PLAYING and table.find_seat(ctx.user.id):
        panel = await ctx.off_loop(home.home, ctx, intents.Home())
        return why_not(panel.led_by(f"⚠️ {reason}"), refused)
    if screen := await builder.reopened(ctx):
        return why_not(screen.led_by(f"⚠️ {reason}"), refused)
    return why_not(notice(reason, Tone.WARNING), refused)
