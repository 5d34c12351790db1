"""Finding cards that go together: dealing a whole mission, or changing part of one."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations, islice
from typing import Literal

from engine.cards.pack import Pack
from engine.cards.places import Goal, MissionCard, ObjectiveCard, RouteName
from engine.cards.scenarios import MissionCards
from engine.errors import Refusal, Rule
from engine.squad.equip import look_up
from engine.squad.orders import brief, misfit, route_for
from engine.state.dice import Dice

Part = Literal["insertion", "mission", "objective", "extraction"]

# A large pack has more combinations than could ever be tried.
DEALT_FROM = 12  # cards off the top of a shuffled deck
MOST_TRIES = 200  # for one Mission card


def deal_orders(pack: Pack, seed: int) -> MissionCards:
    """Shuffle the four decks, and deal until the cards go together."""
    dice = Dice(seed)
    decks = [sorted(d) for d in (pack.insertions, pack.missions, pack.objectives, pack.extractions)]
    for deck in decks:
        dice.shuffle(deck)
    insertions, missions, objectives, exits = decks
    spare = [pack.objectives[name] for name in objectives]

    def deals(mission: MissionCard) -> Iterator[MissionCards]:
        for hand in _hands(mission, [], spare):
            for insertion in insertions[:DEALT_FROM]:
                yield from _with_exits(insertion, mission, hand, exits[:DEALT_FROM])

    tries = (islice(deals(pack.missions[name]), MOST_TRIES) for name in missions[:DEALT_FROM])
    if orders := _first_legal(pack, chain.from_iterable(tries)):
        return orders
    raise Refusal(Rule.SET_UP, "No cards of this pack can be used together.")


def swap(pack: Pack, orders: MissionCards, chosen: dict[Part, list[str]]) -> MissionCards:
    """Use the chosen cards, and change the others only as far as the shape of the mission demands.

    A Raid drops the Extraction, for instance, and a Holding Action brings a position to hold.
    """
    for part, names in chosen.items():
        if part != "objective" and len(names) > 1:
            raise Refusal(Rule.SET_UP, f"A mission has only one {part.title()} card.")
    (insertion,) = chosen.get("insertion", [orders.insertion])
    mission = look_up(pack.missions, chosen.get("mission", [orders.mission])[0], "Mission")
    wanted = [look_up(pack.objectives, name, "Objective") for name in chosen.get("objective", [])]
    if wanted and "mission" not in chosen:
        mission = _mission_for(pack, wanted, mission)
    before = [pack.objectives[name] for name in orders.objectives]
    kept = [card for card in before if card not in wanted and not misfit(mission, card)]
    held = wanted + kept[: max(0, len(mission.objective_slots) - len(wanted))]
    exits = [orders.extraction] if orders.extraction else [*pack.extractions]

    hands = _hands(mission, held, sorted(pack.objectives.values(), key=_is_special))
    ways = (each for hand in hands for each in _with_exits(insertion, mission, hand, exits))
    tries = list(islice(ways, MOST_TRIES))
    if not tries:
        raise Refusal(Rule.SET_UP, f"This pack has too few Objectives for {mission.name}.")
    if "extraction" in chosen:
        tries = [each.model_copy(update={"extraction": chosen["extraction"][0]}) for each in tries]
    swapped = _first_legal(pack, tries) or tries[0]
    brief(pack, swapped)
    return swapped


def _is_special(card: ObjectiveCard) -> bool:
    """Nobody wants a change of Mission to bring a mission type that they did not ask for."""
    return card.k9 or card.goal in (Goal.AIR_STRIKE, Goal.ESCAPE)


def _mission_for(pack: Pack, objectives: list[ObjectiveCard], current: MissionCard) -> MissionCard:
    """The current one if it will do, or else the plainest that will."""
    others = sorted(
        pack.missions.values(),
        key=lambda card: (len(card.objective_slots), card.route is not RouteName.STANDARD),
    )
    for mission in current, *others:
        has_room = len(objectives) <= len(mission.objective_slots)
        if has_room and not any(misfit(mission, card) for card in objectives):
            return mission
    return current


def _hands(
    mission: MissionCard, held: list[ObjectiveCard], spare: Iterable[ObjectiveCard]
) -> Iterator[tuple[ObjectiveCard, ...]]:
    """Each way to fill the Objective slots that `held` leaves empty."""
    suited = [card for card in spare if card not in held and not misfit(mission, card)]
    for more in combinations(suited, max(0, len(mission.objective_slots) - len(held))):
        yield (*held, *more)


def _with_exits(
    insertion: str, mission: MissionCard, hand: tuple[ObjectiveCard, ...], exits: Sequence[str]
) -> Iterator[MissionCards]:
    first, *others = (card.id for card in hand)
    needed = route_for(mission, hand) is RouteName.STANDARD
    for name in exits if needed and exits else [None]:
        yield MissionCards(
            insertion=insertion,
            mission=mission.id,
            objective=first,
            others=tuple(others),
            extraction=name,
        )


def _first_legal(pack: Pack, tries: Iterable[MissionCards]) -> MissionCards | None:
    for orders in tries:
        with suppress(Refusal):
            brief(pack, orders)
            return orders
    return None
