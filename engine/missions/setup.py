"""Laying out the table."""

from collections.abc import Mapping
from typing import TypeVar

from engine.cards.action_cards import ActionCard
from engine.cards.hostiles import HostileCard, ReactionForceCard
from engine.cards.pack import Pack
from engine.cards.places import LocationCard
from engine.cards.scenarios import Setup
from engine.missions.routes import route_of
from engine.rules import hands
from engine.squad.equip import equip
from engine.squad.limits import brief, excesses, shortfalls
from engine.state.board import Board
from engine.state.dice import Deck, Dice
from engine.state.game import Game, Secrets

C = TypeVar("C", ActionCard, LocationCard, HostileCard, ReactionForceCard)


def lay_out(pack: Pack, setup: Setup, seed: int) -> Game:
    briefing = brief(pack, setup.orders)
    soldiers = equip(pack, setup.squad)
    for refusal in *excesses(briefing, soldiers), *shortfalls(briefing, soldiers):
        raise refusal

    board = Board(
        pack.numbers,
        *briefing,
        slots=[],
        soldiers=soldiers,
        resources=sum(soldier.worth for soldier in soldiers),
        turns_left=briefing.time,
        noise=min(briefing.start_noise, pack.numbers.alarm_at - 1),
        jam=setup.jam,
    )
    dice = Dice(seed)
    secrets = Secrets(
        dice,
        actions=_shuffled(pack.actions, dice),
        locations=_shuffled(pack.locations, dice),
        hostiles=_shuffled(pack.hostiles, dice),
        reaction_forces=_shuffled(pack.reaction_forces, dice),
    )
    game = Game(pack, board, secrets)
    route_of(board).lay(game)
    for soldier in soldiers:
        if soldier.is_player:
            hands.draw(game, soldier, soldier.health)
    return game


def _shuffled(cards: Mapping[str, C], dice: Dice) -> Deck[C]:
    deck = [cards[name] for name in sorted(cards) for _ in range(cards[name].copies)]
    dice.shuffle(deck)
    return Deck(deck)
