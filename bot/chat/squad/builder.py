"""The way into the builder, for controls and commands alike."""

from typing import get_args

from bot.chat.intents import INTENTS
from bot.chat.screens import Control, Screen
from bot.chat.serving import explain
from bot.chat.sitting import REFUSALS, Sitting
from bot.chat.squad import ammo, edits, intents, roster, saved, shop
from bot.chat.squad.intents import SquadIntent, Wish
from bot.chat.why_not import why_not
from bot.store.records import Status
from bot.tables import squads

KINDS: tuple[type, ...] = get_args(SquadIntent)


async def pressed(sitting: Sitting, _: Control) -> Screen:
    return await follow(sitting, intents.OpenSquad())


async def follow(sitting: Sitting, intent: SquadIntent) -> Screen:
    """A refusal leaves the player in the builder, at the Soldier whom it was about."""
    agreed = ""
    if isinstance(intent, intents.Agreed):
        agreed, intent = intent.stakes, intent.to
    table = sitting.table
    if not isinstance(intent, intents.Save):
        table.require(Status.LOBBY)
    try:
        return await _do(sitting, intent, agreed)
    except REFUSALS as refused:
        if table.changed or table.status is not Status.LOBBY:
            raise
        soldier = getattr(intent, "soldier", "")
        present = squads.muster(table).has(soldier)
        screen = roster.soldier(sitting, soldier) if present else roster.squad(sitting)
        return why_not(screen.led_by(f"⚠️ {explain(refused)}"), refused)


async def reopened(sitting: Sitting) -> Screen | None:
    """The squad as it stands, for a player whose latest panel was the builder."""
    table = sitting.table
    if table.status is Status.LOBBY:
        panel = await sitting.room.store.panels.newest(table.mission.id, sitting.user.id)
        if panel and any(isinstance(each, KINDS) for each in INTENTS.validate_json(panel.intents)):
            return roster.squad(sitting)
    return None


async def _do(sitting: Sitting, intent: Wish, agreed: str) -> Screen:
    match intent:
        case intents.OpenSquad():
            return roster.squad(sitting)
        case intents.OpenSoldier(soldier):
            return roster.soldier(sitting, soldier)
        case intents.OpenRecruits():
            return shop.recruits(sitting, intent)
        case intents.OpenShelf():
            return shop.shelf(sitting, intent)
        case intents.OpenReturns():
            return shop.returns(sitting, intent)
        case intents.OpenAmmo():
            return ammo.ammo(sitting, intent)
        case intents.OpenSaved(name):
            return await (saved.preview(sitting, name) if name else saved.listing(sitting))
        case intents.Save():
            return await saved.save(sitting, intent, agreed)
        case intents.Forget():
            return await saved.forget(sitting, intent, agreed)
        case intents.Assign():
            return edits.assign(sitting, intent)
        case _:
            return await edits.edit(sitting, intent, agreed)
