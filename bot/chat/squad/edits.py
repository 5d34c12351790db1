"""Making a change to the squad: try it, warn if work would be lost, and tell what came of it."""

from collections.abc import Iterator

from bot.chat.screens import GO, Button, Screen
from bot.chat.sitting import Sitting, mention
from bot.chat.squad import ammo, roster, saved, shop
from bot.chat.squad.frame import digest, warning
from bot.chat.squad.intents import (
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
from bot.chat.why_not import why_not
from bot.narration import squads as words
from bot.narration.text import bold, plain
from bot.tables import seating, squads
from engine.squad import editing
from engine.squad.equipped import EquippedSquad


async def edit(sitting: Sitting, intent: Edit, agreed: str = "") -> Screen:
    table, user = sitting.table, sitting.user
    named = [intent.soldier] if isinstance(intent, Remove | Buy | Sell | SetAmmo) else []
    squads.editor(table, user, *named)
    if isinstance(intent, Buy) and (question := shop.which_gun(sitting, intent)):
        return question

    before = squads.muster(table)
    after = await _tried(sitting, before, intent)
    squads.check_may_adopt(table, user, after.squad)
    stakes = list(_stakes(sitting, intent, before, after))
    if stakes and agreed != digest(stakes):
        screen = warning(sitting, intent, "Are you sure?", stakes, _yes(intent), digest(stakes))
        return why_not(screen, *after.excesses[:3]) if isinstance(intent, Load) else screen

    if isinstance(intent, Reset | Load):
        squads.replace(table, user, after.squad, ready_made=isinstance(intent, Reset))
        name = bold(intent.name) if isinstance(intent, Load) else "the ready squad"
        return roster.squad(sitting).led_by(f"You are setting out with {name}.")
    squads.adopt(table, user, after.squad)
    return _next_screen(sitting, intent).led_by(*words.changes(before, after))


def assign(sitting: Sitting, intent: Assign) -> Screen:
    taker = squads.assign(sitting.table, sitting.user, intent.soldier, intent.user_id)
    name = bold(sitting.table.pack.soldiers[intent.soldier].name)
    return roster.squad(sitting).led_by(f"{mention(taker)} runs {name} now.")


async def _tried(sitting: Sitting, muster: EquippedSquad, intent: Edit) -> EquippedSquad:
    table = sitting.table
    match intent:
        case Add(soldier):
            return muster.of(editing.add(muster, soldier))
        case Remove(soldier):
            return muster.of(editing.remove(muster, soldier))
        case Buy(soldier, card, on, count):
            return muster.of(editing.buy(muster, soldier, card, on, count))
        case Sell(soldier, piece, on, count):
            return muster.of(editing.sell(muster, soldier, piece, on, count))
        case SetAmmo():
            return ammo.applied(muster, intent)
        case Fill():
            others = squads.owners(table).keys() - squads.editable(table, sitting.user)
            return muster.of(editing.fill(muster, leaving=others))
        case Reset():
            return muster.of(seating.ready_for(table))
        case Load(name):
            return saved.mustered(muster, await saved.fetch(sitting, name))


def _stakes(
    sitting: Sitting, intent: Edit, before: EquippedSquad, after: EquippedSquad
) -> Iterator[str]:
    """Giving back one thing of one's own needs no warning, nor does undoing nobody's work."""
    table = sitting.table
    sweeping = isinstance(intent, Remove | Reset | Load) and not table.lobby.ready_made
    for soldier, owner in squads.owners(table).items():
        theirs, lost = owner is not sitting.seat, words.lost(before, after, soldier)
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


def _next_screen(sitting: Sitting, intent: Edit) -> Screen:
    match intent:
        case SetAmmo(soldier, gun):
            return ammo.ammo(sitting, OpenAmmo(soldier, gun))
        case Buy(soldier, card) if (gear := sitting.table.pack.gear.get(card)) and gear.expended:
            again = Button(f"One more {gear.name}", Buy(soldier, card), GO)
            return roster.soldier(sitting, soldier, again)
        case Add(soldier) | Buy(soldier) | Sell(soldier):
            return roster.soldier(sitting, soldier)
    return roster.squad(sitting)
