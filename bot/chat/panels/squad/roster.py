"""The squad as a whole, and one Soldier of it."""

from collections.abc import Iterator, Mapping

from bot.chat.panels.squad.frame import frame, may_edit
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import mention
from bot.chat.ui.screens import DANGER, GO, PRIMARY, Button, Item, Menu, Screen
from bot.chat.ui.squad_intents import (
    Assign,
    Fill,
    OpenAmmo,
    OpenRecruits,
    OpenReturns,
    OpenSaved,
    OpenShelf,
    OpenSoldier,
    OpenSquad,
    Rate,
    Remove,
    Reset,
)
from bot.chat.ui.why_not import why_not
from bot.narration import briefing, chances, text_cards
from bot.narration import squads as words
from bot.narration.text import bold, plain
from bot.store.records import Seat
from bot.tables import seating, squads
from engine.queries import EquippedSquad, KitCategory, count, guns, listed, offers
from engine.state.pieces import Soldier

MOST_PROBLEMS = 4


def squad(ctx: PlayerContext) -> Screen:
    table = ctx.table
    equipped, owners = squads.equip(table), squads.owners(table)
    screen = frame(ctx, f"Squad for {plain(table.title)}")
    screen.say(
        *members(equipped, owners),
        *(f"{mention(seat)} has no Soldier yet." for seat in table.seats if not seat.soldiers),
    )
    add_problems(screen, equipped)
    if rated := table.lobby.rating:
        screen.say(chances.rating(rated.chance, rated.difficulty))
    if unratable := table.pack.has_text_cards:
        screen.say(text_cards.unrated(table.pack))
    seated = may_edit(ctx)
    if not seated:
        screen.say("-# You are watching. Press **Join** on the briefing to take a Soldier.")
    elif equipped.soldiers:
        screen.say("-# Pick a Soldier to equip. The higher the tier, the more Hostiles you meet.")
    screen.buttons(*(_opener(ctx, each) for each in equipped.soldiers))
    buttons = [Button("Add a Soldier", OpenRecruits())] * seated
    buttons += [Button("Fill the points", Fill(), GO)] * (seated and equipped.left > 0)
    ratable = not (rated or unratable or equipped.problems)
    buttons += [Button("Rate its chance", Rate())] * (seated and ratable)
    buttons += [Button("Saved squads", OpenSaved())]
    buttons += [Button("Ready squad", Reset())] * (seated and not table.lobby.ready_made)
    screen.buttons(*buttons)
    if seated and (smaller := [*_smaller(ctx)]):
        screen.add(Menu("Take a smaller ready squad…", smaller))
    return screen


def _smaller(ctx: PlayerContext) -> Iterator[Item]:
    table = ctx.table
    for size, ready in seating.smaller_squads(table).items():
        if ready != table.lobby.squad:
            names = listed([table.pack.soldiers[each.soldier].name for each in ready.soldiers])
            yield Item(f"{count(size, 'Soldier')}: {names}", Reset(size))


def _opener(ctx: PlayerContext, who: Soldier) -> Button:
    """A player's own Soldiers stand out."""
    button = Button(who.name, OpenSoldier(who.card.id))
    mine = ctx.table.owner(who.number).user_id == ctx.user.id
    return button._replace(style=PRIMARY) if mine else button


def members(equipped: EquippedSquad, owners: Mapping[str, Seat]) -> Iterator[str]:
    for each, mustered in zip(equipped.soldiers, equipped.mustered, strict=True):
        player = f" ({mention(owners[each.card.id])})" if owners else ""
        yield f"{bold(each.name)}{player} · {words.standing(equipped, each)}"
        yield " · ".join([f"-# {words.kit_in_brief(each)}", *briefing.brought(mustered)])


def add_problems(screen: Screen, equipped: EquippedSquad) -> None:
    problems = equipped.problems[:MOST_PROBLEMS]
    why_not(screen.say(*(f"⚠️ {plain(problem.reason)}" for problem in problems)), *problems)


def soldier(ctx: PlayerContext, soldier_id: str, *first: Button) -> Screen:
    table = ctx.table
    equipped = squads.equip(table)
    who = equipped.soldier(soldier_id)
    owner, mine = table.owner(who.number), may_edit(ctx, soldier_id)
    screen = frame(ctx, plain(who.name), soldier_id)
    screen.say(
        f"Run by {mention(owner)} · {who.worth} RP with their kit",
        f"-# {plain('. '.join(words.rules(table.pack, who.card)))}",
        *words.kit(table.pack, who),
        *(f"- {fact}" for fact in briefing.brought(equipped.mustered[who.number - 1])),
    )
    add_problems(screen, equipped)

    stocked = {offers.category_of(offer.card) for offer in offers.kit(equipped, soldier_id)}
    shelves = [shelf for shelf in KitCategory if shelf in stocked]
    screen.buttons(*first)
    screen.buttons(*(Button(s.title(), OpenShelf(soldier_id, s), PRIMARY) for s in shelves))
    buttons = [Button("Ammo", OpenAmmo(soldier_id))] * bool(guns(who))
    if mine:
        if any(offers.returns(equipped, soldier_id)):
            buttons.append(Button("Return…", OpenReturns(soldier_id)))
        buttons.append(Button("Remove", Remove(soldier_id), DANGER))
    screen.buttons(*buttons, Button("Squad", OpenSquad()))
    if mine and (others := [seat for seat in table.seats if seat is not owner]):
        takers = [Item(seat.name, Assign(soldier_id, seat.user_id)) for seat in others]
        screen.add(Menu("Hand over to…", takers))
    return screen
