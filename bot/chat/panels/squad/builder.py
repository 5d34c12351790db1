"""What the builder's intents do, for controls and commands alike."""

from collections.abc import Iterator, Sequence
from typing import get_args

from bot.chat.panels.squad import roster, saved, shop
from bot.chat.panels.squad.frame import digest, warning, which
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui import squad_intents as intents
from bot.chat.ui.formatting import mention
from bot.chat.ui.intents import offered
from bot.chat.ui.screens import GO, Button, Control, Item, Screen
from bot.chat.ui.squad_intents import Add, Buy, Edit, Fill, Load, Remove, Reset, Sell, SetAmmo
from bot.chat.ui.why_not import REFUSALS, explain, why_not
from bot.narration import squads as words
from bot.narration.text import bold, plain
from bot.store.records import Status
from bot.store.squads import SavedSquad
from bot.tables import ratings, seating, squads
from bot.tables.state import Denied
from engine.queries import EquippedSquad, editing

ForSoldier = Buy | Sell | SetAmmo | intents.OpenAmmo

KINDS: tuple[type, ...] = get_args(intents.SquadIntent)


async def pressed(ctx: PlayerContext, _: Control) -> Screen:
    return await follow(ctx, intents.OpenSquad())


async def follow(ctx: PlayerContext, intent: intents.SquadIntent) -> Screen:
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
        back = intents.OpenSoldier(soldier) if present else intents.OpenSquad()
        screen = await _do(ctx, back, "")
        return why_not(screen.led_by(f"⚠️ {explain(refused)}"), refused)


async def follow_one_of(ctx: PlayerContext, wishes: Sequence[ForSoldier]) -> Screen:
    """Asks, if what was typed could mean several Soldiers or guns."""
    if len(wishes) == 1:
        return await follow(ctx, wishes[0])
    return which(ctx, "Which do you mean?", [Item(_label(ctx, w), w) for w in wishes], None)


def _label(ctx: PlayerContext, wish: ForSoldier) -> str:
    equipped = squads.equip(ctx.table)
    soldier = equipped.soldier(wish.soldier)
    gun = wish.on if isinstance(wish, Buy | Sell) else wish.gun
    detail = words.piece_name(equipped.pack, gun) if gun else words.standing(equipped, soldier)
    return f"{soldier.name} · {detail}"


async def reopened(ctx: PlayerContext) -> Screen | None:
    """The squad as it stands, for a player whose latest panel was the builder."""
    table = ctx.table
    if table.status is Status.LOBBY:
        panel = await ctx.tables.store.panels.newest(table.mission.id, ctx.user.id)
        if any(isinstance(each, KINDS) for each in offered(panel)):
            return roster.squad(ctx)
    return None


async def _do(ctx: PlayerContext, intent: intents.Wish, agreed: str) -> Screen:
    """Only saved squads need the database."""
    match intent:
        case intents.OpenSaved(name):
            return await (saved.preview(ctx, name) if name else saved.listing(ctx))
        case intents.Save():
            return await saved.save(ctx, intent, agreed)
        case intents.Forget():
            return await saved.forget(ctx, intent, agreed)
        case Load(name):
            squads.editor(ctx.table, ctx.user)
            return await ctx.off_loop(_edit, ctx, intent, agreed, await saved.fetch(ctx, name))
    return await ctx.off_loop(_open_or_edit, ctx, intent, agreed)


def _open_or_edit(ctx: PlayerContext, intent: intents.Wish, agreed: str) -> Screen:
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
            return shop.ammo(ctx, intent)
        case intents.Rate():
            if not ratings.rate(ctx.table):
                raise Denied("I am too busy to rate it just now. Try again in a minute.")
            return roster.squad(ctx)
        case intents.Assign(soldier, user_id):
            taker = squads.assign(ctx.table, ctx.user, soldier, user_id)
            name = bold(squads.equip(ctx.table).soldier(soldier).name)
            return roster.squad(ctx).led_by(f"{mention(taker)} runs {name} now.")
    assert isinstance(intent, Edit)
    return _edit(ctx, intent, agreed)


def _edit(
    ctx: PlayerContext, intent: Edit, agreed: str, loaded: SavedSquad | None = None
) -> Screen:
    """Try the change, warn if work would be lost, and tell what came of it."""
    table, user = ctx.table, ctx.user
    named = [intent.soldier] if isinstance(intent, Remove | Buy | Sell | SetAmmo) else []
    squads.editor(table, user, *named)
    if isinstance(intent, Buy) and (question := shop.which_gun(ctx, intent)):
        return question

    before = squads.equip(table)
    after = saved.equip_saved(before, loaded) if loaded else _tried(ctx, before, intent)
    squads.check_may_adopt(table, user, after.squad)
    stakes = list(_stakes(ctx, intent, before, after))
    if stakes and agreed != digest(stakes):
        screen = warning(ctx, intent, "Are you sure?", stakes, _yes(intent), digest(stakes))
        return why_not(screen, *after.excesses[:3]) if isinstance(intent, Load) else screen

    if isinstance(intent, Reset | Load):
        squads.replace(table, user, after.squad, ready_made=intent == Reset())
        name = bold(intent.name) if isinstance(intent, Load) else "the ready squad"
        return roster.squad(ctx).led_by(f"You are setting out with {name}.")
    squads.adopt(table, user, after.squad)
    return _next_screen(ctx, intent).led_by(*words.changes(before, after))


def _tried(ctx: PlayerContext, equipped: EquippedSquad, intent: Edit) -> EquippedSquad:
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
            return shop.with_ammo(equipped, intent)
        case Fill():
            others = squads.owners(table).keys() - squads.editable(table, ctx.user)
            return equipped.of(editing.fill(equipped, leaving=others))
        case Reset(soldiers):
            if soldiers is None:
                return equipped.of(seating.ready_for(table))
            if not (squad := seating.smaller_squads(table).get(soldiers)):
                raise Denied("That ready squad no longer suits this mission and its players.")
            return equipped.of(squad)
        case Load():
            raise AssertionError("A saved squad is fetched before it is tried")


def _stakes(
    ctx: PlayerContext, intent: Edit, before: EquippedSquad, after: EquippedSquad
) -> Iterator[str]:
    """Giving back one thing of one's own needs no warning, nor does undoing nobody's work."""
    table = ctx.table
    built = not (table.lobby.ready_made or before.squad in seating.smaller_squads(table).values())
    sweeping = isinstance(intent, Remove | Reset | Load) and built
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
            return shop.ammo(ctx, intents.OpenAmmo(soldier, gun))
        case Buy(soldier, card) if (gear := ctx.table.pack.gear.get(card)) and gear.expended:
            again = Button(f"One more {gear.name}", Buy(soldier, card), GO)
            return roster.soldier(ctx, soldier, again)
        case Add(soldier) | Buy(soldier) | Sell(soldier):
            return roster.soldier(ctx, soldier)
    return roster.squad(ctx)
