"""The squad as a whole, and one Soldier of it."""

from collections.abc import Iterator, Mapping

from bot.chat.screens import DANGER, GO, PRIMARY, Button, Item, Menu, Screen
from bot.chat.sitting import Sitting, mention
from bot.chat.squad.frame import frame, may_edit
from bot.chat.squad.intents import (
    Assign,
    Fill,
    OpenAmmo,
    OpenRecruits,
    OpenReturns,
    OpenSaved,
    OpenShelf,
    OpenSoldier,
    OpenSquad,
    Remove,
    Reset,
)
from bot.chat.why_not import why_not
from bot.narration import squads as words
from bot.narration.text import bold, plain
from bot.store.records import Seat
from bot.tables import squads
from engine.squad import offers
from engine.squad.equipped import EquippedSquad, guns
from engine.squad.offers import KitCategory
from engine.state.pieces import Soldier

MOST_PROBLEMS = 4


def squad(sitting: Sitting) -> Screen:
    table = sitting.table
    muster, owners = squads.muster(table), squads.owners(table)
    screen = frame(sitting, f"Squad for {plain(table.title)}")
    screen.say(
        *members(muster, owners),
        *(f"{mention(seat)} has no Soldier yet." for seat in table.seats if not seat.soldiers),
    )
    add_problems(screen, muster)
    seated = may_edit(sitting)
    if not seated:
        screen.say("-# You are watching. Press **Join** on the briefing to take a Soldier.")
    elif muster.soldiers:
        screen.say("-# Pick a Soldier to equip. The higher the tier, the more Hostiles you meet.")
    screen.buttons(*(_opener(sitting, each) for each in muster.soldiers))
    buttons = [Button("Add a Soldier", OpenRecruits())] * seated
    buttons += [Button("Fill the points", Fill(), GO)] * (seated and muster.left > 0)
    buttons += [Button("Saved squads", OpenSaved())]
    buttons += [Button("Ready squad", Reset())] * (seated and not table.lobby.ready_made)
    return screen.buttons(*buttons)


def _opener(sitting: Sitting, who: Soldier) -> Button:
    """A player's own Soldiers stand out."""
    button = Button(who.name, OpenSoldier(who.card.id))
    mine = sitting.table.owner(who.number).user_id == sitting.user.id
    return button._replace(style=PRIMARY) if mine else button


def members(muster: EquippedSquad, owners: Mapping[str, Seat]) -> Iterator[str]:
    for each in muster.soldiers:
        player = f" ({mention(owners[each.card.id])})" if owners else ""
        yield f"{bold(each.name)}{player} · {words.standing(muster, each)}"
        yield f"-# {words.kit_in_brief(each)}"


def add_problems(screen: Screen, muster: EquippedSquad) -> None:
    problems = muster.problems[:MOST_PROBLEMS]
    why_not(screen.say(*(f"⚠️ {plain(problem.reason)}" for problem in problems)), *problems)


def soldier(sitting: Sitting, soldier_id: str, *first: Button) -> Screen:
    table = sitting.table
    muster = squads.muster(table)
    who = muster.soldier(soldier_id)
    owner, mine = table.owner(who.number), may_edit(sitting, soldier_id)
    screen = frame(sitting, plain(who.name), soldier_id)
    screen.say(
        f"Run by {mention(owner)} · {who.worth} RP with their kit",
        f"-# {plain('. '.join(words.rules(table.pack, who.card)))}",
        *words.kit(table.pack, who),
    )
    add_problems(screen, muster)

    stocked = {offers.category_of(offer.card) for offer in offers.kit(muster, soldier_id)}
    shelves = [shelf for shelf in KitCategory if shelf in stocked]
    screen.buttons(*first)
    screen.buttons(*(Button(s.title(), OpenShelf(soldier_id, s), PRIMARY) for s in shelves))
    buttons = [Button("Ammo", OpenAmmo(soldier_id))] * bool(guns(who))
    if mine:
        if any(offers.returns(muster, soldier_id)):
            buttons.append(Button("Return…", OpenReturns(soldier_id)))
        buttons.append(Button("Remove", Remove(soldier_id), DANGER))
    screen.buttons(*buttons, Button("Squad", OpenSquad()))
    if mine and (others := [seat for seat in table.seats if seat is not owner]):
        takers = [Item(seat.name, Assign(soldier_id, seat.user_id)) for seat in others]
        screen.add(Menu("Hand over to…", takers))
    return screen
