"""A player's saved squads."""

from bot.chat.screens import DANGER, GO, Button, Item, Menu, Screen, notice
from bot.chat.serving import explain
from bot.chat.sitting import REFUSALS, Sitting
from bot.chat.squad import roster
from bot.chat.squad.frame import back, digest, frame, may_edit, warning
from bot.chat.squad.intents import Forget, Load, OpenSaved, Save
from bot.narration.text import bold, clipped, plain
from bot.store.records import Status
from bot.store.squads import Owner, SavedSquad
from bot.tables import saved_squads, squads
from bot.tables.saved_squads import LONGEST_NAME, MOST_SAVED
from bot.tables.state import Denied
from engine.rules.wording import count
from engine.squad.equipped import EquippedSquad


async def listing(sitting: Sitting) -> Screen:
    muster = squads.muster(sitting.table)
    kept = await sitting.room.store.squads.all(_owner(sitting))
    screen = frame(sitting, "Your saved squads")
    screen.say(
        f"You have {len(kept)} of at most {MOST_SAVED} in this server.",
        f"-# To choose the name, of up to {LONGEST_NAME} characters, use `/squad save`.",
    )
    if kept:
        items = [Item(saved.name, OpenSaved(saved.name), gist(muster, saved)) for saved in kept]
        screen.add(Menu("Look at…", items))
    saving = [Button("Save this squad", Save(usual_name(muster)), GO)] * bool(muster.soldiers)
    return screen.buttons(back(), *saving)


async def preview(sitting: Sitting, name: str) -> Screen:
    saved = await fetch(sitting, name)
    screen = frame(sitting, "Your saved squads")
    buttons = [Button("Back", OpenSaved()), Button("Forget", Forget(saved.name), DANGER)]
    try:
        muster = mustered(squads.muster(sitting.table), saved)
    except Denied as denied:
        return screen.say(f"⚠️ {denied}").buttons(*buttons)
    screen.say(f"{bold(saved.name)} costs {muster.spent} RP, for Hostile tier {muster.tier + 1}.")
    roster.add_problems(screen.say(*roster.members(muster, {})), muster)
    return screen.buttons(*buttons, *[Button("Use it", Load(saved.name), GO)] * may_edit(sitting))


async def save(sitting: Sitting, intent: Save, agreed: str = "") -> Screen:
    """Works during and after a mission too, which is when a squad has proved itself."""
    store, owner, table = sitting.room.store.squads, _owner(sitting), sitting.table
    new = saved_squads.written(intent.name, table.lobby.squad)
    old = await store.find(owner, new.name)
    if old and old != new and agreed != digest(old):
        line = f"{bold(old.name)} is already saved: {plain(gist(squads.muster(table), old))}"
        return warning(sitting, intent, "Save over it?", [line], "Save over it", digest(old))
    await saved_squads.keep(store, owner, new)
    news = f"Saved as {bold(new.name)}. `/squad load` brings it to any mission in this server."
    return roster.squad(sitting).led_by(news) if table.status is Status.LOBBY else notice(news)


async def forget(sitting: Sitting, intent: Forget, agreed: str = "") -> Screen:
    saved = await fetch(sitting, intent.name)
    if agreed != digest(saved):
        line = f"{bold(saved.name)} will be gone for good."
        return warning(sitting, intent, "Forget this squad?", [line], "Forget it", digest(saved))
    await sitting.room.store.squads.delete(_owner(sitting), saved.name)
    return (await listing(sitting)).led_by(f"{bold(saved.name)} is forgotten.")


async def fetch(sitting: Sitting, name: str) -> SavedSquad:
    return await saved_squads.fetch(sitting.room.store.squads, _owner(sitting), name)


def mustered(mission: EquippedSquad, saved: SavedSquad) -> EquippedSquad:
    """A saved squad as it would stand in this mission, if this mission's cards can make it."""
    try:
        muster = mission.of(saved_squads.read(saved))
        muster.soldiers  # noqa: B018 - equipping them is the check
    except REFUSALS as refused:
        raise Denied(
            f"{bold(saved.name)} cannot be used here. {explain(refused)} It is still saved."
        ) from refused
    return muster


def gist(mission: EquippedSquad, saved: SavedSquad) -> str:
    """Plain text."""
    try:
        muster = mustered(mission, saved)
    except Denied:
        return "Cannot be used with this mission's cards"
    size = count(len(muster.soldiers), "Soldier")
    verdict = "fits" if not muster.problems else "needs changes"
    return f"{size}, {muster.spent} RP, {verdict}: {_names(muster)}"


def usual_name(muster: EquippedSquad) -> str:
    return clipped(_names(muster), LONGEST_NAME) or muster.squad.name


def _names(muster: EquippedSquad) -> str:
    return ", ".join(soldier.name for soldier in muster.soldiers)


def _owner(sitting: Sitting) -> Owner:
    return Owner(sitting.table.mission.guild_id, sitting.user.id)
