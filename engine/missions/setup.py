"""Laying out the table."""

from collections.abc import Mapping
from typing import TypeVar

from engine.cards.action_cards import ActionCard
from engine.cards.add_ons import DropCard, EncounterCard
from engine.cards.hostiles import HostileCard, ReactionForceCard
from engine.cards.pack import Pack
from engine.cards.places import LocationCard
from engine.cards.scenarios import Setup
from engine.missions.add_ons import add_ons_of
from engine.missions.routes import route_of
from engine.rules import hands
from engine.rules.adjusting import text_in_play
from engine.squad.equip import add_veterans
from engine.squad.equipped import EquippedSquad
from engine.state.board import AddOnName, Board, Objective
from engine.state.dice import Deck, Dice
from engine.state.game import Game, Secrets

C = TypeVar("C", ActionCard, LocationCard, HostileCard, ReactionForceCard, DropCard, EncounterCard)


def lay_out(pack: Pack, setup: Setup, seed: int) -> Game:
    equipped = EquippedSquad(pack, setup.orders, setup.squad)
    briefing, soldiers = equipped.briefing, equipped.soldiers
    for refusal in equipped.problems:
        raise refusal
    spent = equipped.spent
    add_veterans(pack, soldiers, setup.veterans)

    board = Board(
        numbers=pack.numbers,
        insertion=briefing.insertion,
        mission=briefing.mission,
        objectives=list(map(Objective, briefing.objectives, briefing.mission.objective_slots)),
        extraction=briefing.extraction,
        route=briefing.route,
        add_ons=briefing.add_ons,
        twists=briefing.twists,
        slots=[],
        soldiers=soldiers,
        resources=spent,
        turns_left=briefing.time,
        noise=min(briefing.start_noise, pack.numbers.alarm_at - 1),
        jam=setup.jam,
        adjustable=pack.has_text_cards,
    )
    board.last_serial = len(board.gear)
    dice, airborne = Dice(seed), AddOnName.AIRBORNE in board.add_ons
    secrets = Secrets(
        dice,
        actions=_shuffled(pack.actions, dice),
        locations=_shuffled(pack.locations, dice),
        hostiles=_shuffled(pack.hostiles, dice),
        reaction_forces=_shuffled(pack.reaction_forces, dice),
        # Shuffled only when called for, so that adding these decks changes no other game.
        landing_zones=_shuffled(pack.landing_zones if airborne else {}, dice),
        enemy_lines=_shuffled(pack.enemy_lines if airborne else {}, dice),
        encounters=_shuffled(pack.encounters if AddOnName.K9 in board.add_ons else {}, dice),
    )
    game = Game(pack, board, secrets)
    route_of(board).lay(game)
    for add_on in add_ons_of(board):
        add_on.set_up(game)
    for card in text_in_play(board) if board.adjustable else ():
        game.show_text(card)
    players = [soldier for soldier in soldiers if soldier.is_player]
    for location in board.approaches().values():
        hands.recon(game, players[0], location)
    for soldier in players:
        hands.draw(game, soldier, soldier.health)
    return game


def _shuffled(cards: Mapping[str, C], dice: Dice) -> Deck[C]:
    deck = [cards[name] for name in sorted(cards) for _ in range(cards[name].copies)]
    dice.shuffle(deck)
    return Deck(deck)
