"""Making a change to the squad: try it, warn if work would be lost, and tell what came of it."""

from collections.abc import Iterator

from bot.chat.panels.squad import ammo, roster, saved, shop
from bot.chat.panels.squad.frame import digest, warning
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import mention
from bot.chat.ui.screens import GO, Button, Screen
from bot.chat.ui.squad_intents import (
    Add,
    Assign,
    Buy,
    Edit,
    Fill,
    Load,
    OpenAmmo,
    Remove,
    Reset,
    Sell,
    SetAmmo,
)
from bot.chat.ui.why_not import why_not
from bot.narration import squads as words
from bot.narration.text import bold, plain
from bot.tables import seating, squads
from engine.squad import editing
from engine.squad.equipped import EquippedSquad


async def edit(ctx: PlayerContext, intent: Edit, agreed: str = "") -> Screen:
    table, user = ctx.table, ctx.user
    named = [intent.soldier] if isinstance(intent, Remove | Buy | Sell | SetAmmo) else []
    squads.editor(table, user, *named)
    if isinstance(intent, Buy) and (question := shop.which_gun(ctx, intent)):
        return question

    before = squads.equip(table)
    after = await _tried(ctx, before, intent)
    squads.check_may_adopt(table, user, after.squad)
    stakes = list(_stakes(ctx, intent, before, after))
    if stakes and agreed != digest(stakes):
        screen = warning(ctx, intent, "Are you sure?", stakes, _yes(intent), digest(stakes))
        return why_not(screen, *after.excesses[:3]) if isinstance(intent, Load) else screen

    if isinstance(intent, Reset | Load):
        squads.replace(table, user, after.squad, ready_made=isinstance(intent, Reset))
        name = bold(intent.name) if isinstance(intent, Load) else "the ready squad"
        return roster.squad(ctx).led_by(f"You are setting out with {name}.")
    squads.adopt(table, user, after.squad)
    return _next_screen(ctx, intent).led_by(*words.changes(before, after))


def assign(ctx: PlayerContext, intent: Assign) -> Screen:
    taker = squads.assign(ctx.table, ctx.user, intent.soldier, intent.user_id)
    name = bold(ctx.table.pack.soldiers[intent.soldier].name)
    return roster.squad(ctx).led_by(f"{mention(taker)} runs {name} now.")


async def _tried(ctx: PlayerContext, equipped: EquippedSquad, intent: Edit) -> EquippedSquad:
    table = ctx.table
    match intent:
        case Add(soldier):
            return equipped.of(editing.add(equipped, soldier))
        case Remove(soldier):
            return equipped.of(editing.remove(equipped, soldier))
        case Buy(soldier, card, on, count):
            return equipped.of(editing.buy(equipped, soldier, card, on, count))
        case Sell(soldier, piece, on, count):
            return equipped.of(editing.sell(equipped, soldier, piece, on, count))
        case SetAmmo():
            return ammo.applied(equipped, intent)
        case Fill():
            others = squads.owners(table).keys() - squads.editable(table, ctx.user)
            return equipped.of(editing.fill(equipped, leaving=others))
        case Reset():
            return equipped.of(seating.ready_for(table))
        case Load(name):
            return saved.equip_saved(equipped, await saved.fetch(ctx, name))


def _stakes(
    ctx: PlayerContext, intent: Edit, before: EquippedSquad, after: EquippedSquad
) -> Iterator[str]:
    """Giving back one thing of one's own needs no warning, nor does undoing nobody's work."""
    table = ctx.table
    sweeping = isinstance(intent, Remove | Reset | Load) and not table.lobby.ready_made
    for soldier, owner in squads.owners(table).items():
        theirs, lost = owner is not ctx.seat, words.lost(before, after, soldier)
        who = bold(before.soldier(soldier).name) + f" ({mention(owner)})" * theirs
        if after.has(soldier):
            if lost and (theirs or sweeping):
                yield f"- {who} would lose {lost}."
        elif theirs or (sweeping and (lost or not isinstance(intent, Remove))):
            yield f"- {who} would leave the squad{f', with {lost}' * bool(lost)}."
    if isinstance(intent, Load) and after.excesses:
        yield from (f"⚠️ {plain(excess.reason)}" for excess in after.excesses[:3])
        yield "You can take it and trim it here. The saved copy stays as it is."


def _yes(intent: Edit) -> str:
    labels = {Remove: "Remove", Reset: "Use the ready squad", Load: "Use it anyway"}
    return labels.get(type(intent), "Go ahead")


def _next_screen(ctx: PlayerContext, intent: Edit) -> Screen:
    match intent:
        case SetAmmo(soldier, gun):
            return ammo.ammo(ctx, OpenAmmo(soldier, gun))
        case Buy(soldier, card) if (gear := ctx.table.pack.gear.get(card)) and gear.expended:
            again = Button(f"One more {gear.name}", Buy(soldier, card), GO)
            return roster.soldier(ctx, soldier, again)
        case Add(soldier) | Buy(soldier) | Sell(soldier):
            return roster.soldier(ctx, soldier)
    return roster.squad(ctx)
