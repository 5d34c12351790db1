"""What a mission's cards allow a squad to be, and what Airborne, K9 and JTAC ask of it."""

from collections import Counter
from collections.abc import Iterator

from engine.cards.add_ons import K9Card, PlatformCard
from engine.cards.effects import SENSES
from engine.cards.gear import Designator, EquipmentCard, KitCard, Landing
from engine.cards.soldiers import SoldierCard, SoldierKind
from engine.errors import Refusal, Rule, count, listed
from engine.rules.modifiers import trained
from engine.squad.orders import Briefing
from engine.state.board import AddOnName
from engine.state.pieces import Soldier

KIND_NAMES = {
    SoldierKind.PLAYER: "Player Soldier",
    SoldierKind.NON_PLAYER: "Non-Player Soldier",
    SoldierKind.SQUAD: "Squad Soldier",
}


def excesses(briefing: Briefing, soldiers: list[Soldier]) -> Iterator[Refusal]:
    """Limits that the squad is over. No further purchase can mend these."""
    if len(soldiers) > briefing.max_soldiers:
        most = count(briefing.max_soldiers, "Soldier")
        yield Refusal(Rule.SQUAD, f"This mission takes at most {most}, not {len(soldiers)}.")
    for card, copies in Counter(soldier.card for soldier in soldiers).items():
        if copies > 1:
            yield Refusal(Rule.SQUAD, f"{card.name} is already in the squad.")
    for soldier in soldiers:
        if over := overloaded(soldier, briefing.loadout):
            yield over
    yield from _out_of_place(briefing, soldiers)
    if (spent := sum(soldier.worth for soldier in soldiers)) > briefing.resources:
        yield Refusal(
            Rule.RESOURCES,
            f"The squad would cost {spent} Resource Points, and the mission "
            f"gives {briefing.resources}.",
        )


def shortfalls(briefing: Briefing, soldiers: list[Soldier]) -> Iterator[Refusal]:
    """What the squad still needs before it can set out."""
    kinds = Counter(soldier.card.kind for soldier in soldiers)
    if not kinds[SoldierKind.PLAYER]:
        yield Refusal(Rule.SQUAD, "A squad needs a Player Soldier: only they draw Locations.")
    for card in briefing:
        for kind, fewest in card.needs.items():
            if kinds[kind] < fewest:
                yield Refusal(Rule.SQUAD, f"{card.name} needs {count(fewest, KIND_NAMES[kind])}.")
        if len(soldiers) - kinds[SoldierKind.PLAYER] < card.followers:
            wanted = count(card.followers, "Non-Player or Squad Soldier")
            yield Refusal(Rule.SQUAD, f"{card.name} needs {wanted}.")
    yield from _missing(briefing, soldiers)
    for place in briefing.locked:
        if (
            place.lock
            and place.lock.skill not in SENSES
            and not any(trained(soldier, place.lock.skill) for soldier in soldiers)
        ):
            skill = place.lock.skill.title()
            yield Refusal(Rule.PICK_AND_HACK, f"{place.name} needs a Soldier who can {skill}.")


def overloaded(soldier: Soldier, modifier: int, extra: int = 0) -> Refusal | None:
    weight, limit = soldier.weight + extra, soldier.card.loadout + modifier
    if soldier.is_player and weight > limit:
        return Refusal(
            Rule.LOADOUT, f"{soldier.name} would carry {weight}, and has a Loadout of {limit}."
        )
    return None


def made_for(card: KitCard) -> AddOnName | None:
    """The add-on without which a card is of no use."""
    match card:
        case K9Card():
            return AddOnName.K9
        case PlatformCard() | EquipmentCard(designator=Designator()):
            return AddOnName.JTAC
        case EquipmentCard(landing=Landing()):
            return AddOnName.AIRBORNE
    return None


def may_come(briefing: Briefing, card: SoldierCard) -> bool:
    return card.airborne or AddOnName.AIRBORNE not in briefing.add_ons


def unseated(briefing: Briefing, soldiers: list[Soldier]) -> int:
    """How many Soldiers have no way down."""
    if not briefing.insertion.airborne:
        return 0
    seats = (card.landing.seats for s in soldiers for card in s.equipment if card.landing)
    return max(0, len(soldiers) - sum(seats))


def _out_of_place(briefing: Briefing, soldiers: list[Soldier]) -> Iterator[Refusal]:
    """Soldiers and cards that cannot come on this mission."""
    add_ons = briefing.add_ons
    grounded = [soldier.name for soldier in soldiers if not may_come(briefing, soldier.card)]
    if grounded:
        yield Refusal(
            Rule.AIRBORNE, f"Only Airborne Soldiers can make the drop, not {listed(grounded)}."
        )
    dogs = [soldier.k9.name for soldier in soldiers if soldier.k9]
    if dogs and AddOnName.K9 not in add_ons:
        yield Refusal(Rule.K9, f"{dogs[0]} can only come on a mission with a K9 Objective.")
    platforms = _platforms(soldiers)
    if platforms and AddOnName.JTAC not in add_ons:
        yield Refusal(Rule.JTAC, f"{platforms[0].name} has nothing to strike on this mission.")
    if len(platforms) > 1:
        yield Refusal(Rule.JTAC, "A mission has one air strike, so it takes one Platform.")


def _missing(briefing: Briefing, soldiers: list[Soldier]) -> Iterator[Refusal]:
    add_ons = briefing.add_ons
    equipment = [card for soldier in soldiers for card in soldier.equipment]
    if riders := unseated(briefing, soldiers):
        short = count(riders, "Soldier")
        yield Refusal(
            Rule.AIRBORNE, f"The drop needs a parachute or a glider seat for {short} more."
        )
    if AddOnName.K9 in add_ons and not any(soldier.k9 for soldier in soldiers):
        yield Refusal(Rule.K9, "A K9 Objective needs a Handler and their dog.")
    if AddOnName.JTAC in add_ons:
        if not any(card.designator for card in equipment):
            yield Refusal(Rule.JTAC, "The air strike needs a Soldier with a Target Designator.")
        if not _platforms(soldiers):
            yield Refusal(Rule.JTAC, "The air strike needs an Attack Platform.")


def _platforms(soldiers: list[Soldier]) -> list[PlatformCard]:
    return [
        card for soldier in soldiers for card in soldier.skills if isinstance(card, PlatformCard)
    ]
