"""The cards and ammo on offer, and what can go back."""

from collections.abc import Callable, Iterator, Sequence

from bot.chat.panels.squad.frame import back, frame, may_edit, which
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.paging import ListPage
from bot.chat.ui.screens import MENU, Button, Item, Menu, Screen
from bot.chat.ui.squad_intents import (
    Add,
    Buy,
    OpenAmmo,
    OpenRecruits,
    OpenReturns,
    OpenShelf,
    Sell,
    SetAmmo,
)
from bot.chat.ui.why_not import why_not
from bot.narration import squads as words
from bot.narration.text import bold, clipped, plain
from bot.tables import squads
from engine.cards.gear import Ammo, KitCard
from engine.cards.soldiers import SoldierCard
from engine.errors import Refusal
from engine.queries import EquippedSquad, Offer, Piece, editing, guns, offers
from engine.state.pieces import Gear

CARDS_A_PAGE = 7  # each with its whole text, which is about two screens of a phone
LONGEST_RULES = 380


def recruits(ctx: PlayerContext, intent: OpenRecruits) -> Screen:
    equipped = squads.equip(ctx.table)
    page = ListPage(offers.recruits(equipped), intent, CARDS_A_PAGE)
    screen = frame(ctx, "Add a Soldier")
    items = _display(screen, equipped, page.things, Add)
    screen.say(page.caption)
    if items and may_edit(ctx):
        screen.add(Menu("Add…", items))
    return screen.buttons(back(), *page.turns)


def shelf(ctx: PlayerContext, intent: OpenShelf) -> Screen:
    equipped, soldier = squads.equip(ctx.table), intent.soldier
    page = ListPage(offers.kit(equipped, soldier, intent.shelf), intent, CARDS_A_PAGE)
    title = f"{intent.shelf.title()} for {plain(equipped.soldier(soldier).name)}"
    screen = frame(ctx, title, soldier)
    screen.say(f"Has: {words.kit_in_brief(equipped.soldier(soldier))}")
    items = _display(screen, equipped, page.things, lambda card: Buy(soldier, card))
    screen.say(page.caption)
    if items and may_edit(ctx, soldier):
        screen.add(Menu("Buy…", items))
    return screen.buttons(back(soldier), *page.turns)


def which_gun(ctx: PlayerContext, intent: Buy) -> Screen | None:
    """The question to ask, if an attachment could go on more than one gun."""
    equipped = squads.equip(ctx.table)
    card, mounts = equipped.pack.gear.get(intent.card), guns(equipped.soldier(intent.soldier))
    if intent.on or not card or offers.category_of(card) is not offers.KitCategory.ATTACHMENTS:
        return None
    items = [
        Item(words.piece_name(equipped.pack, gun), Buy(intent.soldier, card.id, gun, intent.count))
        for gun in mounts
    ]
    title = f"Which gun gets the {plain(card.name)}?"
    return which(ctx, title, items, intent.soldier) if len(items) > 1 else None


def returns(ctx: PlayerContext, intent: OpenReturns) -> Screen:
    equipped, soldier = squads.equip(ctx.table), intent.soldier
    who, page = equipped.soldier(soldier), ListPage(list(offers.returns(equipped, soldier)), intent)
    screen = frame(ctx, f"Return from {plain(who.name)}", soldier)
    screen.say(*words.kit(equipped.pack, who))
    screen.say("-# A gun goes back with its ammo and attachments. Free gear stays.", page.caption)
    items = [
        Item(words.piece_name(equipped.pack, piece, on), Sell(soldier, piece, on), f"{rp} RP back")
        for piece, on, rp in page.things
    ]
    if items:
        screen.add(Menu("Return…", items))
    return screen.buttons(back(soldier), *page.turns)


def _display(
    screen: Screen,
    equipped: EquippedSquad,
    on_offer: Sequence[Offer[KitCard]] | Sequence[Offer[SoldierCard]],
    take: Callable[[str], Add | Buy],
) -> list[Item]:
    """Write the cards out, and list those that are within reach."""
    items, lines = [], []
    for card, obstacle in on_offer:
        price = words.price(card, free=equipped.is_free(card))
        rules = ". ".join(words.rules(equipped.pack, card))
        lines.append(f"{'🚫 ' * bool(obstacle)}{bold(card.name)} · {price}")
        lines += [f"-# {plain(clipped(rules, LONGEST_RULES))}"] * bool(rules)
        if obstacle:
            lines.append(f"-# *{plain(obstacle.reason)}*")
        else:
            items.append(Item(f"{card.name} · {price}", take(card.id), rules))
    screen.say(*lines or ["There is nothing more to be had here."])
    why_not(screen, *(obstacle for _, obstacle in on_offer))
    return items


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


def with_ammo(equipped: EquippedSquad, wish: SetAmmo) -> EquippedSquad:
    mix = wish.black, wish.regular, wish.extra_sets, wish.loaded
    return equipped.of(editing.set_ammo(equipped, wish.soldier, wish.gun, *mix))


def _amounts(
    equipped: EquippedSquad, soldier: str, piece: Piece, gun: Gear, kind: Ammo
) -> Iterator[Item]:
    """If one select cannot hold every amount, those around the present one."""
    fewest = max(0, min(gun.magazines.count(kind) - MENU // 2, gun.capacity + 1 - MENU))
    for amount in range(fewest, gun.capacity + 1)[:MENU]:
        black, regular = (amount, None) if kind is Ammo.BLACK else (None, amount)
        wish = SetAmmo(soldier, piece, black, regular)
        try:
            after = with_ammo(equipped, wish)
            mix = words.mix(guns(after.soldier(soldier))[piece])
            outcome = f"{after.spent - equipped.spent:+} RP · {mix}"
        except Refusal as refused:
            outcome = f"🚫 {refused.reason}"
        yield Item(f"{amount} {kind}", wish, outcome)


def _sets(equipped: EquippedSquad, soldier: str, piece: Piece, gun: Gear) -> Iterator[Button]:
    more = SetAmmo(soldier, piece, extra_sets=gun.extra_sets + 1)
    try:
        before, after = equipped.soldier(soldier), with_ammo(equipped, more).soldier(soldier)
    except editing.OverLimit:
        yield Button("Extra set 🚫", more)
    except Refusal:
        pass  # this kind of Soldier can never have one
    else:
        price = f"{after.worth - before.worth} RP, weight {after.weight - before.weight}"
        yield Button(f"Extra set of {guns(after)[piece].capacity - gun.capacity} · {price}", more)
    if gun.extra_sets:
        yield Button("Return a set", SetAmmo(soldier, piece, extra_sets=gun.extra_sets - 1))
