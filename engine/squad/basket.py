"""A squad that is being bought."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from engine.cards.effects import Stat
from engine.cards.gear import EquipmentCard, GearKeyword, KitCard, SkillCard, WeaponCard
from engine.cards.pack import Pack
from engine.cards.scenarios import MissionCards, Purchase, Recruit, Squad
from engine.cards.soldiers import SoldierCard, SoldierKind
from engine.errors import Refusal
from engine.squad.equip import equip
from engine.squad.limits import excesses, may_come, overloaded, shortfalls
from engine.squad.merit import bonus, promise
from engine.squad.orders import brief
from engine.state.pieces import Soldier

C = TypeVar("C", bound=KitCard | SoldierCard)

SHORTLIST = 30  # for each role
CHEAPEST = 10


class Stock:
    """The cards to buy from: all of a small pack, and a fair part of a large one."""

    def __init__(self, pack: Pack) -> None:
        self.weapons = _shortlist(pack.weapons)
        self.equipment = _shortlist(pack.equipment)
        self.kit: list[KitCard] = [*_shortlist(pack.skills), *self.equipment]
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


class Basket:
    """Holds a squad, and makes only the purchases that keep it within the mission's limits."""

    def __init__(
        self,
        pack: Pack,
        orders: MissionCards,
        squad: Squad,
        thrifty: bool,
        leaving: Collection[str] = (),
    ) -> None:
        self.pack, self.briefing, self.name = pack, brief(pack, orders), squad.name
        self.gifts = self.briefing.free_gear
        self.recruits, self.soldiers = list(squad.soldiers), self.briefing.equip(pack, squad)
        self.budget, self.thrifty, self.leaving = self.briefing.resources, thrifty, leaving
        self.stock = Stock(pack)

    @property
    def left(self) -> int:
        return self.budget - sum(soldier.worth for soldier in self.soldiers)

    @property
    def players(self) -> list[int]:
        """Their places in the squad, the least laden first."""
        spare = {
            index: soldier.card.loadout - soldier.weight
            for index, soldier in enumerate(self.soldiers)
            if soldier.is_player and soldier.card.id not in self.leaving
        }
        return sorted(spare, key=lambda index: -spare[index])

    def legal(self) -> bool:
        limits = excesses(self.briefing, self.soldiers), shortfalls(self.briefing, self.soldiers)
        return not any(any(refusals) for refusals in limits)

    def candidates(self, *kinds: SoldierKind) -> list[SoldierCard]:
        """Those who may still join, the best first, or the cheapest when points are short."""
        hired = {recruit.soldier for recruit in self.recruits}
        free = (c for c in self.stock.soldiers if c.kind in kinds and c.id not in hired)
        eligible = (c for c in free if may_come(self.briefing, c))
        return sorted(eligible, key=lambda c: (c.cost * self.thrifty, -promise(self.pack, c)))

    @contextmanager
    def on_approval(self, keep: Callable[[], object]) -> Iterator[None]:
        """For purchases that are no use without one another."""
        before = list(self.recruits), list(self.soldiers)
        yield
        if not keep():
            self.recruits, self.soldiers = before

    def hire(self, cards: Iterable[SoldierCard]) -> bool:
        room = len(self.soldiers) < self.briefing.max_soldiers
        return room and any(self._put(len(self.soldiers), Recruit(soldier=c.id)) for c in cards)

    def buy(self, index: int, card: KitCard) -> bool:
        recruit = self.recruits[index]
        if card.cost > self.left and card.id not in self.gifts:
            return False
        if isinstance(card, SkillCard):
            return self._put(
                index, recruit.model_copy(update={"skills": (*recruit.skills, card.id)})
            )
        for place, bought in enumerate(recruit.gear):
            if GearKeyword.ATTACHMENT in card.keywords:
                if self.amend(index, place, attachments=(*bought.attachments, card.id)):
                    return True
            elif bought.card == card.id:
                return self.amend(index, place, count=bought.count + 1)
        # Listing free gear only restates it, so one more is one more than came free.
        purchase = Purchase(card=card.id, count=1 + self.soldiers[index].card.gear.count(card.id))
        return self._put(index, recruit.model_copy(update={"gear": (*recruit.gear, purchase)}))

    def amend(self, index: int, place: int, **changes: object) -> bool:
        gear = list(self.recruits[index].gear)
        gear[place] = gear[place].model_copy(update=changes)
        return self._put(index, self.recruits[index].model_copy(update={"gear": tuple(gear)}))

    def _put(self, index: int, recruit: Recruit) -> bool:
        """Replace or add one Soldier, if the rules and the budget allow it."""
        if recruit.soldier in self.leaving:
            return False
        try:
            soldier = self.issue(recruit, self.unclaimed(index))
        except Refusal:
            return False
        refund = sum(old.worth for old in self.soldiers[index : index + 1])
        if soldier.worth > self.left + refund or overloaded(soldier, self.briefing.loadout):
            return False
        self.recruits[index : index + 1], self.soldiers[index : index + 1] = [recruit], [soldier]
        return True

    def issue(self, recruit: Recruit, gifts: Iterable[str] = ()) -> Soldier:
        return equip(self.pack, Squad(soldiers=(recruit,)), gifts)[0]

    def unclaimed(self, index: int) -> Iterable[str]:
        """The free gear that no other Soldier has taken."""
        others = (s for place, s in enumerate(self.soldiers) if self.gifts and place != index)
        taken = Counter(gear.card.id for soldier in others for gear in soldier.gear)
        return (Counter(self.gifts) - taken).elements()
