"""Buying what Airborne, K9 and JTAC missions cannot do without."""

from engine.cards.add_ons import PlatformCard
from engine.cards.effects import Stat
from engine.cards.gear import KitCard
from engine.cards.soldiers import SoldierKind
from engine.squad.basket import Basket
from engine.squad.merit import bonus, fare, firepower
from engine.state.board import AddOnName


def bring_a_dog(basket: Basket) -> None:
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


def unseated(basket: Basket) -> int:
    """How many Soldiers have no way down."""
    if not basket.briefing.insertion.airborne:
        return 0
    seats = (card.landing.seats for s in basket.soldiers for card in s.equipment if card.landing)
    return max(0, len(basket.soldiers) - sum(seats))


def seat_everyone(basket: Basket) -> None:
    rides = [(card, card.landing) for card in basket.stock.equipment if card.landing]
    while riders := unseated(basket):
        rides.sort(key=lambda ride: fare(ride[0], ride[1], riders, basket.thrifty))
        carried = [sum(bool(card.landing) for card in s.equipment) for s in basket.soldiers]
        buyers = sorted(range(len(carried)), key=carried.__getitem__)
        if not any(basket.buy(index, card) for card, _ in rides for index in buyers):
            return


def arrange_air_support(basket: Basket) -> None:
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
