"""A player's saved squads."""

from bot.chat.panels.squad import roster
from bot.chat.panels.squad.frame import back, digest, frame, may_edit, warning
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.screens import DANGER, GO, Button, Item, Menu, Screen, notice
from bot.chat.ui.squad_intents import Forget, Load, OpenSaved, Save
from bot.chat.ui.why_not import REFUSALS, explain
from bot.narration.text import bold, clipped, plain
from bot.store.records import Status
from bot.store.squads import Owner, SavedSquad
from bot.tables import saved_squads, squads
from bot.tables.saved_squads import LONGEST_NAME, MOST_SAVED
from bot.tables.state import Denied
from engine.queries import EquippedSquad, count


async def listing(ctx: PlayerContext) -> Screen:
    equipped = squads.equip(ctx.table)
    kept = await ctx.tables.store.squads.all(_owner(ctx))
    screen = frame(ctx, "Your saved squads")
    screen.say(
        f"You have {len(kept)} of at most {MOST_SAVED} in this server.",
        f"-# To choose the name, of up to {LONGEST_NAME} characters, use `/squad save`.",
    )
    if kept:
        items = (Item(s.name, OpenSaved(s.name), squad_summary(equipped, s)) for s in kept)
        screen.add(Menu("Look at…", await ctx.off_loop(lambda: list(items))))
    saving = [Button("Save this squad", Save(usual_name(equipped)), GO)] * bool(equipped.soldiers)
    return screen.buttons(back(), *saving)


async def preview(ctx: PlayerContext, name: str) -> Screen:
    saved = await fetch(ctx, name)
    screen = frame(ctx, "Your saved squads")
    buttons = [Button("Back", OpenSaved()), Button("Forget", Forget(saved.name), DANGER)]
    try:
        equipped = equip_saved(squads.equip(ctx.table), saved)
    except Denied as denied:
        return screen.say(f"⚠️ {denied}").buttons(*buttons)
    tier = f"for Hostile tier {equipped.tier + 1}"
    verdict = f"which is **{-equipped.left} RP over**" if equipped.left < 0 else tier
    screen.say(f"{bold(saved.name)} costs {equipped.spent} RP, {verdict}.")
    roster.add_problems(screen.say(*roster.members(equipped, {})), equipped)
    return screen.buttons(*buttons, *[Button("Use it", Load(saved.name), GO)] * may_edit(ctx))


async def save(ctx: PlayerContext, intent: Save, agreed: str = "") -> Screen:
    """Works during and after a mission too, which is when a squad has proved itself."""
    store, owner, table = ctx.tables.store.squads, _owner(ctx), ctx.table
    new = saved_squads.written(intent.name, table.lobby.squad)
    old = await store.find(owner, new.name)
    if old and old != new and agreed != digest(old):
        line = (
            f"{bold(old.name)} is already saved: {plain(squad_summary(squads.equip(table), old))}"
        )
        return warning(ctx, intent, "Save over it?", [line], "Save over it", digest(old))
    await saved_squads.keep(store, owner, new)
    news = f"Saved as {bold(new.name)}. `/squad load` brings it to any mission in this server."
    return roster.squad(ctx).led_by(news) if table.status is Status.LOBBY else notice(news)


async def forget(ctx: PlayerContext, intent: Forget, agreed: str = "") -> Screen:
    saved = await fetch(ctx, intent.name)
    if agreed != digest(saved):
        line = f"{bold(saved.name)} will be gone for good."
        return warning(ctx, intent, "Forget this squad?", [line], "Forget it", digest(saved))
    await ctx.tables.store.squads.delete(_owner(ctx), saved.name)
    return (await listing(ctx)).led_by(f"{bold(saved.name)} is forgotten.")


async def fetch(ctx: PlayerContext, name: str) -> SavedSquad:
    if saved := await ctx.tables.store.squads.find(_owner(ctx), name):
        return saved
    raise Denied("You have no saved squad of that name in this server.")


def equip_saved(mission: EquippedSquad, saved: SavedSquad) -> EquippedSquad:
    """A saved squad as it would stand in this mission, if this mission's cards can make it."""
    try:
        equipped = mission.of(saved_squads.read(saved))
        equipped.soldiers  # noqa: B018 - equipping them is the check
    except REFUSALS as refused:
        raise Denied(
            f"{bold(saved.name)} cannot be used here. {explain(refused)} It is still saved."
        ) from refused
    return equipped


def squad_summary(mission: EquippedSquad, saved: SavedSquad) -> str:
    """Plain text."""
    try:
        equipped = equip_saved(mission, saved)
    except Denied:
        return "Cannot be used with this mission's cards"
    size = count(len(equipped.soldiers), "Soldier")
    verdict = "fits" if not equipped.problems else "needs changes"
    if equipped.left < 0:
        verdict = f"{-equipped.left} over"
    return f"{size}, {equipped.spent} RP, {verdict}: {_names(equipped)}"


def usual_name(equipped: EquippedSquad) -> str:
    return clipped(_names(equipped), LONGEST_NAME) or equipped.squad.name


def _names(equipped: EquippedSquad) -> str:
    return ", ".join(soldier.name for soldier in equipped.soldiers)


def _owner(ctx: PlayerContext) -> Owner:
    return Owner(ctx.table.mission.guild_id, ctx.user.id)
