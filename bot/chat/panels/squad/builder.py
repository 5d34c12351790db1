"""The way into the builder, for controls and commands alike."""

from typing import get_args

from bot.chat.panels.squad import ammo, edits, roster, saved, shop
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui import squad_intents as intents
from bot.chat.ui.intents import INTENTS
from bot.chat.ui.screens import Control, Screen
from bot.chat.ui.squad_intents import SquadIntent, Wish
from bot.chat.ui.why_not import REFUSALS, explain, why_not
from bot.store.records import Status
from bot.tables import squads

KINDS: tuple[type, ...] = get_args(SquadIntent)


async def pressed(ctx: PlayerContext, _: Control) -> Screen:
    return await follow(ctx, intents.OpenSquad())


async def follow(ctx: PlayerContext, intent: SquadIntent) -> Screen:
    """A refusal leaves the player in the builder, at the Soldier whom it was about."""
    agreed = ""
    if isinstance(intent, intents.Agreed):
        agreed, intent = intent.stakes, intent.to
    table = ctx.table
    if not isinstance(intent, intents.Save):
        table.require(Status.LOBBY)
    try:
        return await _do(ctx, intent, agreed)
    except REFUSALS as refused:
        if table.changed or table.status is not Status.LOBBY:
            raise
        soldier = getattr(intent, "soldier", "")
        present = squads.equip(table).has(soldier)
        screen = roster.soldier(ctx, soldier) if present else roster.squad(ctx)
        return why_not(screen.led_by(f"⚠️ {explain(refused)}"), refused)


async def reopened(ctx: PlayerContext) -> Screen | None:
    """The squad as it stands, for a player whose latest panel was the builder."""
    table = ctx.table
    if table.status is Status.LOBBY:
        panel = await ctx.tables.store.panels.newest(table.mission.id, ctx.user.id)
        if panel and any(isinstance(each, KINDS) for each in INTENTS.validate_json(panel.intents)):
            return roster.squad(ctx)
    return None


async def _do(ctx: PlayerContext, intent: Wish, agreed: str) -> Screen:
    match intent:
        case intents.OpenSquad():
            return roster.squad(ctx)
        case intents.OpenSoldier(soldier):
            return roster.soldier(ctx, soldier)
        case intents.OpenRecruits():
            return shop.recruits(ctx, intent)
        case intents.OpenShelf():
            return shop.shelf(ctx, intent)
        case intents.OpenReturns():
            return shop.returns(ctx, intent)
        case intents.OpenAmmo():
            return ammo.ammo(ctx, intent)
        case intents.OpenSaved(name):
            return await (saved.preview(ctx, name) if name else saved.listing(ctx))
        case intents.Save():
            return await saved.save(ctx, intent, agreed)
        case intents.Forget():
            return await saved.forget(ctx, intent, agreed)
        case intents.Assign():
            return edits.assign(ctx, intent)
        case _:
            return await edits.edit(ctx, intent, agreed)
