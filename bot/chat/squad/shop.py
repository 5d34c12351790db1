"""The cards on offer, and those that can go back."""

from collections.abc import Callable, Sequence

from bot.chat.screens import Item, Menu, Screen
from bot.chat.sitting import Sitting
from bot.chat.squad.frame import Page, back, frame, may_edit, which
from bot.chat.squad.intents import Add, Buy, OpenRecruits, OpenReturns, OpenShelf, Sell
from bot.chat.why_not import why_not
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


def recruits(sitting: Sitting, intent: OpenRecruits) -> Screen:
    muster = squads.muster(sitting.table)
    page = Page(offers.recruits(muster), intent, CARDS_A_PAGE)
    screen = frame(sitting, "Add a Soldier")
    items = _display(screen, muster, page.things, Add)
    screen.say(page.caption)
    if items and may_edit(sitting):
        screen.add(Menu("Add…", items))
    return screen.buttons(back(), *page.turns)


def shelf(sitting: Sitting, intent: OpenShelf) -> Screen:
    muster, soldier = squads.muster(sitting.table), intent.soldier
    page = Page(offers.kit(muster, soldier, intent.shelf), intent, CARDS_A_PAGE)
    title = f"{intent.shelf.title()} for {plain(muster.soldier(soldier).name)}"
    screen = frame(sitting, title, soldier)
    screen.say(f"Has: {words.kit_in_brief(muster.soldier(soldier))}")
    items = _display(screen, muster, page.things, lambda card: Buy(soldier, card))
    screen.say(page.caption)
    if items and may_edit(sitting, soldier):
        screen.add(Menu("Buy…", items))
    return screen.buttons(back(soldier), *page.turns)


def which_gun(sitting: Sitting, intent: Buy) -> Screen | None:
    """The question to ask, if an attachment could go on more than one gun."""
    muster = squads.muster(sitting.table)
    card, mounts = muster.pack.gear.get(intent.card), guns(muster.soldier(intent.soldier))
    if intent.on or not card or offers.category_of(card) is not offers.KitCategory.ATTACHMENTS:
        return None
    items = [
        Item(words.piece_name(muster.pack, gun), Buy(intent.soldier, card.id, gun, intent.count))
        for gun in mounts
    ]
    title = f"Which gun gets the {plain(card.name)}?"
    return which(sitting, title, items, intent.soldier) if len(items) > 1 else None


def returns(sitting: Sitting, intent: OpenReturns) -> Screen:
    muster, soldier = squads.muster(sitting.table), intent.soldier
    who, page = muster.soldier(soldier), Page(list(offers.returns(muster, soldier)), intent)
    screen = frame(sitting, f"Return from {plain(who.name)}", soldier)
    screen.say(*words.kit(muster.pack, who))
    screen.say("-# A gun goes back with its ammo and attachments. Free gear stays.", page.caption)
    items = [
        Item(words.piece_name(muster.pack, piece, on), Sell(soldier, piece, on), f"{rp} RP back")
        for piece, on, rp in page.things
    ]
    if items:
        screen.add(Menu("Return…", items))
    return screen.buttons(back(soldier), *page.turns)


def _display(
    screen: Screen,
    muster: EquippedSquad,
    on_offer: Sequence[Offer[KitCard]] | Sequence[Offer[SoldierCard]],
    take: Callable[[str], Add | Buy],
) -> list[Item]:
    """Write the cards out, and list those that are within reach."""
    items, lines = [], []
    for card, obstacle in on_offer:
        price = words.price(card, free=muster.is_free(card))
        rules = ". ".join(words.rules(muster.pack, card))
        lines.append(f"{'🚫 ' * bool(obstacle)}{bold(card.name)} · {price}")
        lines += [f"-# {plain(clipped(rules, LONGEST_RULES))}"] * bool(rules)
        if obstacle:
            lines.append(f"-# *{plain(obstacle.reason)}*")
        else:
            items.append(Item(f"{card.name} · {price}", take(card.id), rules))
    screen.say(*lines or ["There is nothing more to be had here."])
    why_not(screen, *(obstacle for _, obstacle in on_offer))
    return items
