"""A ready mission's levels. Level 0 is the mission as printed, and each adds to those below it."""

from engine.cards.pack import Pack
from engine.cards.places import TwistCard
from engine.cards.scenarios import MissionCards, Scenario


def highest(pack: Pack) -> int:
    """The levels stop short of the first one for which the pack has no hardship."""
    level = 0
    while added_at(pack, level + 1):
        level += 1
    return level


def added_at(pack: Pack, level: int) -> list[TwistCard]:
    return [card for card in pack.twists.values() if card.level == level]


def orders_at(pack: Pack, scenario: Scenario, level: int) -> MissionCards:
    hardships = (card.id for n in range(1, level + 1) for card in added_at(pack, n))
    return scenario.orders.twisted(*hardships)


def level_of(pack: Pack, scenario: Scenario, orders: MissionCards) -> int | None:
    """None if the orders are not the mission's own at any level."""
    fitting = (n for n in range(highest(pack) + 1) if orders_at(pack, scenario, n) == orders)
    return next(fitting, None)
