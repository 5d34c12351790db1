"""Choosing a weekly challenge: a mission, a Twist, ready squads and a shuffle that can be won."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from math import ceil

from engine.advice.rating import RATING_GAMES, Rating, guess, rate
from engine.advice.simulation import autopilot_policy, play_to_the_end
from engine.cards.pack import Pack
from engine.cards.scenarios import MissionCards, Setup, Squad
from engine.errors import Refusal
from engine.missions.setup import lay_out
from engine.play.sequence import begin
from engine.squad.choosing import deal_orders
from engine.squad.ready import ready_squad
from engine.state.dice import Dice

WINNABLE, AIM, TOO_EASY = 0.35, 0.55, 0.8  # the autopilot's chance
DEALS, GUESSED, MOST_RATED = 100, 16, 4  # each stage takes the best of the one before
SHUFFLES = 12
REPLAYS = 0.25  # of a shuffle, for each game of a rating
MOST_PLAYERS = 6


@dataclass(frozen=True, slots=True)
class Challenge:
    orders: MissionCards
    squads: tuple[Squad, ...]  # the smallest first
    rating: Rating  # with the first
    shuffle: int = field(repr=False)  # the seed of every game of it


def deal_challenge(
    pack: Pack, seed: int, recent: Collection[MissionCards] = (), games: int = RATING_GAMES
) -> Challenge | None:
    """None if nothing that this seed deals is winnable. Recent Missions and Twists are avoided."""
    dice = Dice(seed)
    deals = islice(_deals(pack, dice, recent), min(GUESSED, MOST_RATED * games))
    likeliest = sorted(deals, key=lambda deal: abs(guess(pack, deal) - AIM))[:MOST_RATED]
    replays = ceil(games * REPLAYS)
    for setup, rating in _winnable(pack, likeliest, games):
        for shuffle in (dice.below(2**63) for _ in range(SHUFFLES)):
            wins = _wins(pack, setup, shuffle, replays)
            if next(wins) and sum(wins) >= WINNABLE * replays:
                larger = _larger_squads(pack, setup, shuffle, replays)
                return Challenge(setup.orders, (setup.squad, *larger), rating, shuffle)
    return None


def _deals(pack: Pack, dice: Dice, recent: Collection[MissionCards]) -> Iterator[Setup]:
    """They share a Twist, or the Twists that are kindest to the autopilot would crowd the rest."""
    weekly = sorted(card.id for card in pack.twists.values() if card.weekly)
    twists = _unused(weekly, {twist for orders in recent for twist in orders.twists})
    twist = [dice.pick(twists)] if twists else []
    missions = _unused(sorted(pack.missions), {orders.mission for orders in recent})
    for _ in range(DEALS):
        with suppress(Refusal):
            orders = deal_orders(pack, dice.below(2**63)).twisted(*twist)
            if orders.mission in missions:
                yield Setup(orders=orders, squad=ready_squad(pack, orders))


def _unused(cards: list[str], used: set[str]) -> list[str]:
    return [card for card in cards if card not in used] or cards


def _winnable(pack: Pack, deals: Sequence[Setup], games: int) -> Iterator[tuple[Setup, Rating]]:
    """An easy one is a last resort."""
    easy = []
    for setup in deals:
        rating = rate(pack, setup, games)
        if rating.chance > TOO_EASY:
            easy.append((setup, rating))
        elif rating.chance >= WINNABLE:
            yield setup, rating
    yield from easy


def _wins(pack: Pack, setup: Setup, shuffle: int, replays: int) -> Iterator[bool]:
    """With the shuffle's own dice, and then with others, as players who choose otherwise get."""
    for replay in range(1 + replays):
        game = lay_out(pack, setup, shuffle)
        if replay:
            game.secrets.dice = Dice(replay)
        begin(game)
        yield play_to_the_end(game, autopilot_policy(replay)).outcome.won


def _larger_squads(pack: Pack, setup: Setup, shuffle: int, replays: int) -> Iterator[Squad]:
    """For more players, those that the budget allows and that can win with this shuffle."""
    seats = len(setup.squad.soldiers)
    for players in range(seats + 1, MOST_PLAYERS + 1):
        squad = ready_squad(pack, setup.orders, players)
        larger = Setup(orders=setup.orders, squad=squad)
        if len(squad.soldiers) > seats and any(_wins(pack, larger, shuffle, replays)):
            seats = len(squad.soldiers)
            yield squad
