"""What Airborne, K9 and JTAC missions ask of a squad."""

from collections.abc import Iterator

from engine.cards.add_ons import K9Card, PlatformCard
from engine.cards.gear import Designator, EquipmentCard, KitCard, Landing
from engine.cards.soldiers import SoldierCard
from engine.errors import Refusal, Rule
from engine.rules.wording import count, listed
from engine.squad.orders import Briefing
from engine.state.board import AddOnName
from engine.state.pieces import Soldier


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


def out_of_place(briefing: Briefing, soldiers: list[Soldier]) -> Iterator[Refusal]:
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


def missing(briefing: Briefing, soldiers: list[Soldier]) -> Iterator[Refusal]:
    add_ons = briefing.add_ons
    equipment = [card for soldier in soldiers for card in soldier.equipment]
    seats = sum(card.landing.seats for card in equipment if card.landing)
    if AddOnName.AIRBORNE in add_ons and seats < len(soldiers):
        short = count(len(soldiers) - seats, "Soldier")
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
