"""A sensible squad for any four cards. Cards are judged by their data, so any pack will do."""

from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, product

from engine.cards.effects import Condition, Stat
from engine.cards.gear import Ammo, EquipmentCard, GearKeyword, KitCard, SkillCard, WeaponCard
from engine.cards.hostiles import Face
from engine.cards.pack import Pack
from engine.cards.places import Goal
from engine.cards.scenarios import Orders, Purchase, Recruit, Squad
from engine.cards.soldiers import SoldierCard, SoldierKind
from engine.errors import Refusal, Rule
from engine.rules.attack_profile import noise_per_die
from engine.rules.modifiers import trained
from engine.squad.equip import equip, purchases
from engine.squad.limits import excesses, overloaded, shortfalls
from engine.squad.orders import brief
from engine.state.pieces import Soldier

MOST_HANDS = 4
BULLETPROOF = 5  # Cover that a gun defeats too rarely to Destroy anything
BLACK_MAGAZINES = 3
KIT = 6  # points set aside for a Player Soldier's gun and ammo
NOT_WORTH_A_TIER = 8  # so few points do not pay for the Hostiles of the next tier
POINTS_PER_SOLDIER = 18  # any more Soldiers than this allows would only add Noise


def ready_squad(pack: Pack, orders: Orders, players: int = 1) -> Squad:
    """A Soldier for each player if the cards allow it, and as many hands as the points allow."""
    briefing = brief(pack, orders)
    wages = accumulate(sorted(card.cost for card in pack.soldiers.values()))
    affordable = sum(bill <= briefing.resources for bill in wages)
    largest = min(max(2, players), briefing.max_soldiers, affordable)
    fallback = None
    for size in range(largest, 0, -1):
        plans = [(hands, False) for hands in range(min(size, MOST_HANDS), 0, -1)]
        for hands, thrifty in *plans, (min(size, 2), True), (1, True):
            store = _Quartermaster(pack, orders, Squad(), thrifty)
            store.enlist(size, hands)
            store.mend()
            if not store.legal():
                continue
            fallback = fallback or store
            leanest = hands == 1 and thrifty
            if len(store.soldiers) >= size and store.fit() and (leanest or store.left >= 2 * hands):
                return store.finish(players_first=True)
    if fallback is None:
        raise Refusal(Rule.SQUAD, "No squad from this pack can meet what these cards ask for.")
    return fallback.finish(players_first=True)


def fill(pack: Pack, orders: Orders, squad: Squad, leaving: Collection[str] = ()) -> Squad:
    """Keep what was chosen, mend what is missing, and spend the rest on those not in `leaving`."""
    if not squad.soldiers:
        return ready_squad(pack, orders).model_copy(update={"name": squad.name})
    for thrifty in False, True:
        store = _Quartermaster(pack, orders, squad, thrifty, leaving)
        store.mend()
        if store.legal() and store.fit():
            break
    return store.finish(players_first=False)


class _Quartermaster:
    """Holds a squad, and makes only the purchases that keep it within the mission's limits."""

    def __init__(
        self, pack: Pack, orders: Orders, squad: Squad, thrifty: bool, leaving: Collection[str] = ()
    ) -> None:
        self.pack, self.briefing, self.name = pack, brief(pack, orders), squad.name
        self.recruits, self.soldiers = list(squad.soldiers), equip(pack, squad)
        self.budget, self.thrifty, self.leaving = self.briefing.resources, thrifty, leaving
        objective = self.briefing.objectives[0]
        target = pack.embedded.get(objective.embedded or "")
        needs_a_blast = objective.goal is Goal.DESTROY and target and target.cover >= BULLETPROOF
        self.target = target if needs_a_blast else None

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

    def fit(self) -> bool:
        """Whether every Player Soldier has a gun, and there is enough to Destroy the Objective."""
        armed = all(_armed(self.soldiers[index]) for index in self.players)
        return armed and (self.target is None or self._blast(self.target) >= self.target.reticles)

    def enlist(self, size: int, hands: int) -> None:
        for _ in range(hands):
            self._hire(self._candidates(SoldierKind.PLAYER))
        self._meet_needs()
        while len(self.soldiers) < size:
            others = self._candidates(SoldierKind.NON_PLAYER, SoldierKind.SQUAD)
            if not self._hire(others + self._candidates(SoldierKind.PLAYER)):
                break

    def mend(self) -> None:
        self._meet_needs()
        locked = [card for card in self.briefing.objectives if card.goal is Goal.OPEN_LOCK]
        for lock in (card.lock for card in (*locked, self.briefing.extraction) if card):
            if lock and not any(trained(soldier, lock.skill) for soldier in self.soldiers):
                self._train(lock.skill)
        self._pack_explosives(times_over=1)
        self._arm()

    def finish(self, players_first: bool) -> Squad:
        numbers = self.pack.numbers
        top_tier = numbers.tiers[numbers.tier(max(0, self.budget))]
        if self.budget - self.left < top_tier > self.budget - NOT_WORTH_A_TIER:
            self.budget = top_tier - 1
        self.thrifty = False
        self._pack_explosives(times_over=1.7)
        self._arm()
        self._buy_black_ammo()
        while len(self.soldiers) < self.budget // POINTS_PER_SOLDIER:
            players = self._candidates(SoldierKind.PLAYER)
            if not self._hire(card for card in players if card.cost + KIT <= self.left):
                break
            self._arm()
            self._buy_black_ammo()
        self._pack_explosives(times_over=1.7)
        self._buy_extras()
        pairs = list(zip(self.recruits, self.soldiers, strict=True))
        pairs.sort(key=lambda pair: players_first and not pair[1].is_player)
        return Squad(name=self.name, soldiers=tuple(recruit for recruit, _ in pairs))

    def _meet_needs(self) -> None:
        for needs in {SoldierKind.PLAYER: 1}, *(card.needs for card in self.briefing):
            for kind, fewest in needs.items():
                for _ in range(fewest - sum(s.card.kind is kind for s in self.soldiers)):
                    self._hire(self._candidates(kind))

    def _train(self, stat: Stat) -> None:
        aids = [card for card in self._kit() if _bonus(card, stat) > 0]
        aids.sort(key=lambda card: card.cost if self.thrifty else -_bonus(card, stat))
        if not any(self._buy(index, card) for card in aids for index in self.players):
            experts = self._candidates(*SoldierKind)
            self._hire(c for c in experts if trained(self._issue(Recruit(soldier=c.id)), stat))

    def _arm(self) -> None:
        for index in self.players:
            if not _armed(self.soldiers[index]):
                guns = sorted((w for w in self.pack.weapons.values() if w.ammo), key=self._rank)
                any(self._buy(index, gun) for gun in guns)

    def _rank(self, gun: WeaponCard) -> tuple[int, float]:
        """Quiet and accurate first, with a lean toward a gun that nobody has yet."""
        noise = noise_per_die(self.pack.numbers, gun, gun.modes[0], Ammo.BLACK)
        accuracy = sum((11 - kill) * share for kill, share in zip(gun.kill, (1, 0.6), strict=False))
        carried = sum(gear.card is gun for soldier in self.soldiers for gear in soldier.gear)
        merit = accuracy - noise - 0.7 * gun.reload - 0.3 * gun.cost - 0.4 * carried
        return gun.cost * self.thrifty, -merit

    def _pack_explosives(self, times_over: float) -> None:
        if (target := self.target) is None:
            return
        charges = [card for card in self.pack.weapons.values() if _damage(card, target) >= 1]
        charges.sort(key=lambda card: -_damage(card, target) / (1 + card.cost + card.weight))
        while self._blast(target) < times_over * target.reticles:
            if not any(self._buy(index, card) for card in charges for index in self.players):
                return

    def _blast(self, target: Face) -> float:
        carried = (gear for soldier in self.soldiers for gear in soldier.gear)
        return sum(g.count * _damage(g.card, target) for g in carried)

    def _buy_black_ammo(self) -> None:
        """For free guns too. A mix that was chosen stays as it is."""
        for index, recruit in enumerate(self.recruits):
            gear = purchases(self.soldiers[index].card, recruit)
            free_guns = [p for p in gear if p not in recruit.gear and self._is_gun(p)]
            self.recruits[index] = recruit.model_copy(update={"gear": (*recruit.gear, *free_guns)})
        bare = [
            (index, place)
            for index, recruit in enumerate(self.recruits)
            for place, bought in enumerate(recruit.gear)
            if self._is_gun(bought) and not (bought.black or bought.regular or bought.loaded)
        ]
        for black, (index, place) in product(range(1, BLACK_MAGAZINES + 1), bare):
            self._amend(index, place, black=black)
        for index, place in bare:
            # Subsonic rarely defeats Cover, and once the alarm has sounded there is no need for it.
            spare = self.pack.weapons[self.recruits[index].gear[place].card].ammo - BLACK_MAGAZINES
            self._amend(index, place, regular=max(0, spare - 1))

    def _is_gun(self, purchase: Purchase) -> bool:
        return purchase.card in self.pack.weapons and self.pack.weapons[purchase.card].ammo > 0

    def _buy_extras(self) -> None:
        extras = sorted(self._kit(), key=lambda card: -_usefulness(card) / max(1, card.cost))
        for card, index in product(extras, sorted(self.players)):
            soldier = self.soldiers[index]
            owned = card in soldier.skills or any(gear.card is card for gear in soldier.gear)
            if _usefulness(card) >= max(1, card.cost) and not owned:
                self._buy(index, card)

    def _kit(self) -> Iterator[SkillCard | EquipmentCard]:
        yield from self.pack.skills.values()
        yield from self.pack.equipment.values()

    def _candidates(self, *kinds: SoldierKind) -> list[SoldierCard]:
        hired = {recruit.soldier for recruit in self.recruits}
        free = (c for c in self.pack.soldiers.values() if c.kind in kinds and c.id not in hired)
        return sorted(free, key=lambda card: (card.cost * self.thrifty, -_promise(card)))

    def _hire(self, cards: Iterable[SoldierCard]) -> bool:
        room = len(self.soldiers) < self.briefing.max_soldiers
        return room and any(self._put(len(self.soldiers), Recruit(soldier=c.id)) for c in cards)

    def _buy(self, index: int, card: KitCard) -> bool:
        recruit = self.recruits[index]
        if card.cost > self.left:
            return False
        if isinstance(card, SkillCard):
            return self._put(
                index, recruit.model_copy(update={"skills": (*recruit.skills, card.id)})
            )
        for place, bought in enumerate(recruit.gear):
            if GearKeyword.ATTACHMENT in card.keywords:
                if self._amend(index, place, attachments=(*bought.attachments, card.id)):
                    return True
            elif bought.card == card.id:
                return self._amend(index, place, count=bought.count + 1)
        # Listing free gear only restates it, so one more is one more than came free.
        purchase = Purchase(card=card.id, count=1 + self.soldiers[index].card.gear.count(card.id))
        return self._put(index, recruit.model_copy(update={"gear": (*recruit.gear, purchase)}))

    def _amend(self, index: int, place: int, **changes: object) -> bool:
        gear = list(self.recruits[index].gear)
        gear[place] = gear[place].model_copy(update=changes)
        return self._put(index, self.recruits[index].model_copy(update={"gear": tuple(gear)}))

    def _put(self, index: int, recruit: Recruit) -> bool:
        """Replace or add one Soldier, if the rules and the budget allow it."""
        if recruit.soldier in self.leaving:
            return False
        try:
            soldier = self._issue(recruit)
        except Refusal:
            return False
        refund = sum(old.worth for old in self.soldiers[index : index + 1])
        if soldier.worth > self.left + refund or overloaded(soldier, self.briefing.loadout):
            return False
        self.recruits[index : index + 1], self.soldiers[index : index + 1] = [recruit], [soldier]
        return True

    def _issue(self, recruit: Recruit) -> Soldier:
        return equip(self.pack, Squad(soldiers=(recruit,)))[0]


def _armed(soldier: Soldier) -> bool:
    return any(gear.capacity for gear in soldier.gear)


def _promise(card: SoldierCard) -> float:
    """Cards in hand and easy Moves count for most."""
    talents = len(card.modifiers) + len(card.skills)
    body = card.health + 1.5 * card.move - 0.4 * card.shadows + 0.3 * card.loadout
    return body + talents - 0.6 * card.cost


def _damage(card: WeaponCard | EquipmentCard, target: Face) -> float:
    """The EKIAs that one Expended counter can be expected to put on a Structure."""
    if not (isinstance(card, WeaponCard) and card.expended):
        return 0
    dice = max(mode.dice if mode.explosion else 1 for mode in card.modes)
    hit = min(1, (11 - min(card.kill) + target.size) / 10)
    through = min(1, (7 - target.cover + card.penetration) / 6)
    return dice * max(0, hit) * max(0, through)


def _bonus(card: KitCard, stat: Stat) -> int:
    return sum(modifier.amount for modifier in card.modifiers if modifier.stat is stat)


_STAT_WORTH = {
    Stat.ATTACK: 3,
    Stat.DEFEAT_COVER: 3,
    Stat.NOISE: -3,
    Stat.MOVE: 3,
    Stat.SHADOWS: 0.5,
}
_RARELY = {Condition.RUNNER, Condition.ON_ALERT, Condition.AT_RANGE}
_NOT_WITH_A_GUN = {Condition.THROWN, Condition.MINE, Condition.HAND_TO_HAND, Condition.BIPOD}


def _usefulness(card: KitCard) -> float:
    """In Resource Points, to a Soldier with a gun."""
    armour = isinstance(card, EquipmentCard) and card.armour is not None
    worth = card.xp + armour + (GearKeyword.BANDAGE in card.keywords)
    return worth + sum(
        modifier.amount * _STAT_WORTH.get(modifier.stat, 0) / (4 if modifier.when in _RARELY else 1)
        for modifier in card.modifiers
        if modifier.when not in _NOT_WITH_A_GUN
    )
