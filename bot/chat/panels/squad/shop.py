"""The cards on offer, and those that can go back."""

from collections.abc import Callable, Sequence

from bot.chat.panels.squad.frame import back, frame, may_edit, which
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.paging import ListPage
from bot.chat.ui.screens import Item, Menu, Screen
from bot.chat.ui.squad_intents import Add, Buy, OpenRecruits, OpenReturns, OpenShelf, Sell
from bot.chat.ui.why_not import why_not
from bot.narration import squads as words
from bot.narration.text import bold, clipped, plain
from bot.tables import squads
from engine.cards.gear import KitCard
from engine.cards.soldiers import SoldierCard
from engine.squad import offers
from engine.squad.equipped import EquippedSquad, guns
from engine.squad.offers import Offer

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
