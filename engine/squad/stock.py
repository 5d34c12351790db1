"""The cards that a ready squad is picked from: all of a small pack, and a fair part of a large."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import TypeVar

from engine.cards.effects import Stat
from engine.cards.gear import EquipmentCard, KitCard, WeaponCard
from engine.cards.pack import Pack
from engine.cards.soldiers import SoldierCard
from engine.squad.merit import bonus

C = TypeVar("C", bound=KitCard | SoldierCard)

SHORTLIST = 30  # for each role
CHEAPEST = 10


class Stock:
    def __init__(self, pack: Pack) -> None:
        self.weapons = _shortlist(pack.weapons)
        self.equipment = _shortlist(pack.equipment)
        self.skills = _shortlist(pack.skills)
        self.k9s = _shortlist(pack.k9s)
        self.platforms = _shortlist(pack.platforms)
        handlers = [pack.soldiers[dog.handler] for dog in self.k9s]
        self.soldiers = list(dict.fromkeys(_shortlist(pack.soldiers) + handlers))


def _shortlist(cards: Mapping[str, C]) -> list[C]:
    """For each role, the cheapest cards and a spread of the rest, in the pack's order."""
    if len(cards) <= SHORTLIST:
        return list(cards.values())
    roles = defaultdict(list)
    for card in sorted(cards.values(), key=lambda card: card.cost):
        roles[_role(card)].append(card.id)
    kept: set[str] = set()
    for names in roles.values():
        step = 1 + max(0, len(names) - CHEAPEST - 1) // (SHORTLIST - CHEAPEST)
        kept.update(names[:CHEAPEST], names[CHEAPEST::step])
    return [card for card in cards.values() if card.id in kept]


def _role(card: KitCard | SoldierCard) -> Hashable:
    """What a mission may be unable to do without."""
    if isinstance(card, SoldierCard):
        return card.kind, card.airborne
    if isinstance(card, WeaponCard):
        return bool(card.ammo)
    if isinstance(card, EquipmentCard) and (card.landing or card.designator):
        return "landing" if card.landing else "designator"
    return next((stat for stat in (Stat.PICK, Stat.HACK) if bonus(card, stat) > 0), None)
