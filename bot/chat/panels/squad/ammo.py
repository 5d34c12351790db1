"""Choosing what a gun carries."""

from collections.abc import Iterator

from bot.chat.panels.squad.frame import back, frame, may_edit
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.paging import ListPage
from bot.chat.ui.screens import MENU, Button, Item, Menu, Screen
from bot.chat.ui.squad_intents import OpenAmmo, SetAmmo
from bot.narration import squads as words
from bot.narration.text import bold, plain
from bot.tables import squads
from engine.cards.gear import Ammo
from engine.errors import Refusal
from engine.squad import editing
from engine.squad.equipped import EquippedSquad, Piece, guns
from engine.state.pieces import Gear


def ammo(ctx: PlayerContext, intent: OpenAmmo) -> Screen:
    equipped, soldier = squads.equip(ctx.table), intent.soldier
    who = equipped.soldier(soldier)
    carried = guns(who)
    screen = frame(ctx, f"Ammo for {plain(who.name)}", soldier)
    piece = next(iter(carried)) if len(carried) == 1 else intent.gun
    if piece is None or piece not in carried:
        page = ListPage(list(carried), intent)
        items = [
            Item(words.piece_name(equipped.pack, p), OpenAmmo(soldier, p), words.mix(carried[p]))
            for p in page.things
        ]
        screen.add(Menu("Which gun?", items) if items else f"{bold(who.name)} has no gun.")
        return screen.buttons(back(soldier), *page.turns)

    gun = carried[piece]
    name = bold(words.piece_name(equipped.pack, piece))
    screen.say(f"{name} · {words.mix(gun)}", *words.ammo_kinds(equipped.pack.numbers))
    if may_edit(ctx, soldier):
        for kind in Ammo.BLACK, Ammo.REGULAR:
            amounts = list(_amounts(equipped, soldier, piece, gun, kind))
            screen.add(Menu(f"{kind.title()} ammo: {gun.magazines.count(kind)}", amounts))
        others = [kind for kind in Ammo if kind in gun.spare and kind is not gun.loaded]
        screen.buttons(*(Button(f"Load {k}", SetAmmo(soldier, piece, loaded=k)) for k in others))
        screen.buttons(*_sets(equipped, soldier, piece, gun))
    return screen.buttons(back(soldier))


def applied(equipped: EquippedSquad, wish: SetAmmo) -> EquippedSquad:
    squad = editing.set_ammo(
        equipped,
        wish.soldier,
        wish.gun,
        black=wish.black,
        regular=wish.regular,
        extra_sets=wish.extra_sets,
        loaded=wish.loaded,
    )
    return equipped.of(squad)


def _amounts(
    equipped: EquippedSquad, soldier: str, piece: Piece, gun: Gear, kind: Ammo
) -> Iterator[Item]:
    """If one select cannot hold every amount, those around the present one."""
    fewest = max(0, min(gun.magazines.count(kind) - MENU // 2, gun.capacity + 1 - MENU))
    for amount in range(fewest, gun.capacity + 1)[:MENU]:
        black, regular = (amount, None) if kind is Ammo.BLACK else (None, amount)
        wish = SetAmmo(soldier, piece, black, regular)
        try:
            after = applied(equipped, wish)
            mix = words.mix(guns(after.soldier(soldier))[piece])
            outcome = f"{after.spent - equipped.spent:+} RP · {mix}"
        except Refusal as refused:
            outcome = f"🚫 {refused.reason}"
        yield Item(f"{amount} {kind}", wish, outcome)


def _sets(equipped: EquippedSquad, soldier: str, piece: Piece, gun: Gear) -> Iterator[Button]:
    more = SetAmmo(soldier, piece, extra_sets=gun.extra_sets + 1)
    try:
        before, after = equipped.soldier(soldier), applied(equipped, more).soldier(soldier)
    except editing.OverLimit:
        yield Button("Extra set 🚫", more)
    except Refusal:
        pass  # this kind of Soldier can never have one
    else:
        price = f"{after.worth - before.worth} RP, weight {after.weight - before.weight}"
        yield Button(f"Extra set of {guns(after)[piece].capacity - gun.capacity} · {price}", more)
    if gun.extra_sets:
        yield Button("Return a set", SetAmmo(soldier, piece, extra_sets=gun.extra_sets - 1))
