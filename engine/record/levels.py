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


def hardships(pack: Pack, level: int) -> list[str]:
    return [card.id for n in range(1, level + 1) for card in added_at(pack, n)]


def orders_at(pack: Pack, scenario: Scenario, level: int, players: int = 1) -> MissionCards:
    return scenario.setup(players).orders.twisted(*hardships(pack, level))


def level_of(pack: Pack, scenario: Scenario, orders: MissionCards) -> int | None:
    """None if the orders are not the mission's own at any level, for a squad of any size."""
    own = {scenario.setup_with(squad).orders for squad in scenario.squads}
    for level in range(highest(pack) + 1):
        if any(each.twisted(*hardships(pack, level)) == orders for each in own):
            return level
    return None
