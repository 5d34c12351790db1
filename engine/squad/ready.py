"""A sensible squad for any mission. Cards are judged by their data, so any pack will do."""

from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import accumulate, product
from math import inf

from engine.cards.add_ons import PlatformCard
from engine.cards.effects import Stat
from engine.cards.gear import Ammo, KitCard, WeaponCard
from engine.cards.hostiles import Face
from engine.cards.pack import Pack
from engine.cards.places import Goal
from engine.cards.scenarios import MissionCards, Purchase, Recruit, Squad
from engine.cards.soldiers import SoldierKind
from engine.errors import Refusal, Rule
from engine.rules.attack_profile import noise_per_die
from engine.rules.modifiers import trained
from engine.squad.basket import Basket
from engine.squad.equip import purchases
from engine.squad.limits import unseated
from engine.squad.merit import bonus, damage, fare, firepower, usefulness
from engine.squad.orders import brief
from engine.state.board import AddOnName
from engine.state.pieces import Soldier

MOST_HANDS = 4
BULLETPROOF = 5  # Cover that a gun defeats too rarely to Destroy anything
BLACK_MAGAZINES = 3
KIT = 6  # points set aside for a Player Soldier's gun and ammo
NOT_WORTH_A_TIER = 8  # so few points do not pay for the Hostiles of the next tier
POINTS_PER_SOLDIER = 18  # any more Soldiers than this allows would only add Noise
POINTS_PER_DEFENDER = 14  # a defence needs guns more than it needs quiet


def ready_squad(pack: Pack, orders: MissionCards, players: int = 1) -> Squad:
    """A Soldier for each player if the cards allow it, and as many hands as the points allow."""
    briefing = brief(pack, orders)
    wages = accumulate(sorted(card.cost for card in pack.soldiers.values()))
    affordable = sum(bill <= briefing.resources for bill in wages)
    defenders = briefing.resources // POINTS_PER_DEFENDER if briefing.defence else 0
    largest = min(max(2, players, defenders), briefing.max_soldiers, affordable)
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


def fill(pack: Pack, orders: MissionCards, squad: Squad, leaving: Collection[str] = ()) -> Squad:
    """Keep what was chosen, mend what is missing, and spend the rest on those not in `leaving`."""
    if not squad.soldiers:
        return ready_squad(pack, orders).model_copy(update={"name": squad.name})
    for thrifty in False, True:
        store = _Quartermaster(pack, orders, squad, thrifty, leaving)
        store.mend()
        if store.legal() and store.fit():
            break
    return store.finish(players_first=False)


def kit_out(pack: Pack, orders: MissionCards, soldiers: Iterable[str]) -> Squad | None:
    """Gear for these Soldiers and no others, or None if they cannot do the mission."""
    squad = Squad(soldiers=tuple(Recruit(soldier=name) for name in soldiers))
    for thrifty in False, True:
        store = _Quartermaster(pack, orders, squad, thrifty)
        store.stock.soldiers = []
        store.mend()
        if store.legal() and store.fit():
            return store.finish(players_first=True)
    return None


class _Quartermaster(Basket):
    """Knows what is worth buying, and in which order."""

    @cached_property
    def structures(self) -> list[Face]:
        """What it takes a blast to Destroy."""
        cards = (card for card in self.briefing.objectives if card.goal is Goal.DESTROY)
        targets = (self.pack.embedded[card.embedded] for card in cards if card.embedded)
        return [target for target in targets if target.cover >= BULLETPROOF]

    def fit(self) -> bool:
        """Whether every Player Soldier has a gun, and there is enough to Destroy the Objective."""
        armed = all(_armed(self.soldiers[index]) for index in self.players)
        return armed and self._can_destroy(times_over=1)

    def enlist(self, size: int, hands: int) -> None:
        _bring_a_dog(self)
        for _ in range(hands - len(self.players)):
            self.hire(self.candidates(SoldierKind.PLAYER))
        self._meet_needs()
        while len(self.soldiers) < size:
            others = self.candidates(SoldierKind.NON_PLAYER, SoldierKind.SQUAD)
            if not self.hire(others + self.candidates(SoldierKind.PLAYER)):
                break

    def mend(self) -> None:
        _bring_a_dog(self)
        self._meet_needs()
        for lock in (card.lock for card in self.briefing.locked):
            if lock and not any(trained(soldier, lock.skill) for soldier in self.soldiers):
                self._train(lock.skill)
        _seat_everyone(self)
        _arrange_air_support(self)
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
        while len(self.soldiers) < self.budget // POINTS_PER_SOLDIER and self._reinforce():
            self._buy_black_ammo()
        self._pack_explosives(times_over=1.7)
        for gift in self.unclaimed(len(self.soldiers)):
            any(self.buy(index, self.pack.gear[gift]) for index in self.players)
        self._buy_extras()
        pairs = list(zip(self.recruits, self.soldiers, strict=True))
        pairs.sort(key=lambda pair: players_first and not pair[1].is_player)
        return Squad(name=self.name, soldiers=tuple(recruit for recruit, _ in pairs))

    def _reinforce(self) -> bool:
        """One more Player Soldier, with a gun and a way down."""
        size = len(self.soldiers)
        with self.on_approval(lambda: not unseated(self.briefing, self.soldiers)):
            players = self.candidates(SoldierKind.PLAYER)
            self.hire(card for card in players if card.cost + KIT <= self.left)
            _seat_everyone(self)
            self._arm()
        return len(self.soldiers) > size

    def _meet_needs(self) -> None:
        for needs in {SoldierKind.PLAYER: 1}, *(card.needs for card in self.briefing):
            for kind, fewest in needs.items():
                for _ in range(fewest - sum(s.card.kind is kind for s in self.soldiers)):
                    self.hire(self.candidates(kind))
        followers = max(card.followers for card in self.briefing)
        for _ in range(followers - sum(not soldier.is_player for soldier in self.soldiers)):
            self.hire(self.candidates(SoldierKind.NON_PLAYER, SoldierKind.SQUAD))

    def _train(self, stat: Stat) -> None:
        aids = [card for card in self.stock.kit if bonus(card, stat) > 0]
        aids.sort(key=lambda card: card.cost if self.thrifty else -bonus(card, stat))
        if not any(self.buy(index, card) for card in aids for index in self.players):
            experts = self.candidates(*SoldierKind)
            self.hire(c for c in experts if trained(self.issue(Recruit(soldier=c.id)), stat))

    def _arm(self) -> None:
        for index in self.players:
            if not _armed(self.soldiers[index]):
                guns = sorted((w for w in self.stock.weapons if w.ammo), key=self._rank)
                any(self.buy(index, gun) for gun in guns)

    def _rank(self, gun: WeaponCard) -> tuple[int, float]:
        """Quiet and accurate first, with a lean toward a gun that nobody has yet."""
        noise = noise_per_die(self.pack.numbers, gun, gun.modes[0], Ammo.BLACK)
        accuracy = sum((11 - kill) * share for kill, share in zip(gun.kill, (1, 0.6), strict=False))
        carried = sum(gear.card is gun for soldier in self.soldiers for gear in soldier.gear)
        merit = accuracy - noise - 0.7 * gun.reload - 0.3 * gun.cost - 0.4 * carried
        return gun.cost * self.thrifty, -merit

    def _pack_explosives(self, times_over: float) -> None:
        if not self.structures:
            return
        target = max(self.structures, key=lambda structure: structure.cover)
        charges = [card for card in self.stock.weapons if damage(card, target) >= 1]
        charges.sort(key=lambda card: -damage(card, target) / (1 + card.cost + card.weight))
        while not self._can_destroy(times_over):
            if not any(self.buy(index, card) for card in charges for index in self.players):
                return

    def _can_destroy(self, times_over: float) -> bool:
        """Each Structure uses up its share of the explosives."""
        blasts = [(self._blast(target), target.reticles) for target in self.structures]
        return sum(times_over * n / blast if blast else inf for blast, n in blasts) <= 1

    def _blast(self, target: Face) -> float:
        carried = (gear for soldier in self.soldiers for gear in soldier.gear)
        return sum(g.count * damage(g.card, target) for g in carried)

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
            self.amend(index, place, black=black)
        for index, place in bare:
            # Subsonic rarely defeats Cover, and once the alarm has sounded there is no need for it.
            spare = self.pack.weapons[self.recruits[index].gear[place].card].ammo - BLACK_MAGAZINES
            self.amend(index, place, regular=max(0, spare - 1))

    def _is_gun(self, purchase: Purchase) -> bool:
        return purchase.card in self.pack.weapons and self.pack.weapons[purchase.card].ammo > 0

    def _buy_extras(self) -> None:
        extras = sorted(self.stock.kit, key=lambda card: -usefulness(card) / max(1, card.cost))
        for card, index in product(extras, sorted(self.players)):
            soldier = self.soldiers[index]
            owned = card in soldier.skills or any(gear.card is card for gear in soldier.gear)
            if usefulness(card) >= max(1, card.cost) and not owned:
                self.buy(index, card)


def _armed(soldier: Soldier) -> bool:
    return any(gear.capacity for gear in soldier.gear)


def _bring_a_dog(basket: Basket) -> None:
    """The best nose for the Objectives, but before that any dog whose Handler is already here."""

    def has_a_dog() -> bool:
        return any(soldier.k9 for soldier in basket.soldiers)

    if AddOnName.K9 not in basket.briefing.add_ons:
        return
    senses = [card.lock.skill for card in basket.briefing.objectives if card.lock]
    present = {recruit.soldier for recruit in basket.recruits}
    dogs = sorted(
        basket.stock.k9s,
        key=lambda dog: (
            dog.handler not in present,
            (dog.cost + basket.pack.soldiers[dog.handler].cost) * basket.thrifty,
            -sum(bonus(dog, sense) for sense in senses),
        ),
    )
    for dog in dogs:
        if has_a_dog():
            return
        with basket.on_approval(has_a_dog):
            basket.hire(c for c in basket.candidates(*SoldierKind) if c.id == dog.handler)
            for index, recruit in enumerate(basket.recruits):
                if recruit.soldier == dog.handler:
                    basket.buy(index, dog)


def _seat_everyone(basket: Basket) -> None:
    rides = [(card, card.landing) for card in basket.stock.equipment if card.landing]
    while riders := unseated(basket.briefing, basket.soldiers):
        rides.sort(key=lambda ride: fare(ride[0], ride[1], riders, basket.thrifty))
        carried = [sum(bool(card.landing) for card in s.equipment) for s in basket.soldiers]
        buyers = sorted(range(len(carried)), key=carried.__getitem__)
        if not any(basket.buy(index, card) for card, _ in rides for index in buyers):
            return


def _arrange_air_support(basket: Basket) -> None:
    """The Designator with the longest reach, and the Platform that makes most of its Guidance."""
    if AddOnName.JTAC not in basket.briefing.add_ons:
        return
    if not _guidance(basket):
        markers = [(c, c.designator) for c in basket.stock.equipment if c.designator]
        markers.sort(key=lambda pair: (-pair[1].range, -pair[1].most))
        _buy_one(basket, [card for card, _ in markers])
    if not any(isinstance(card, PlatformCard) for s in basket.soldiers for card in s.skills):
        platforms = basket.stock.platforms
        _buy_one(basket, [*sorted(platforms, key=lambda p: -firepower(p, _guidance(basket)))])


def _guidance(basket: Basket) -> int:
    kit = (card for soldier in basket.soldiers for card in soldier.equipment)
    return max((card.designator.most for card in kit if card.designator), default=0)


def _buy_one(basket: Basket, best_first: list[KitCard]) -> None:
    cards = sorted(best_first, key=lambda card: card.cost * basket.thrifty)
    buyers = sorted(basket.players, key=lambda i: -bonus(basket.soldiers[i].card, Stat.GUIDANCE))
    any(basket.buy(index, card) for card in cards for index in buyers)
