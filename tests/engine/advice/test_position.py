"""What players know of a game, and the games that are dealt from it."""

from collections import Counter
from dataclasses import fields, is_dataclass

import pytest

import engine
from engine.advice.autopilot import advise
from engine.advice.lookahead import Effort, play_on, think, win_chance
from engine.advice.position import Position, hostile_cards
from engine.state.dice import Dice
from tests.engine.mission_types import PACK, SETUPS


def in_play(kind, seed, every=9):
    game, decisions = engine.start_game(PACK, SETUPS[kind], seed), 0
    while not game.board.outcome:
        if (decisions := decisions + 1) % every == 0:
            yield game
        engine.apply(game, advise(game.board).action)


def with_other_secrets(game, seed):
    """Made without Position, which is what is being tested."""
    twin, dice = engine.load(engine.save(game), PACK), Dice(seed)
    secrets = twin.secrets
    secrets.dice, secrets.shown = Dice(seed + 1, used=5), secrets.shown + 3
    for deck in secrets.actions, secrets.locations, secrets.reaction_forces, secrets.encounters:
        dice.shuffle(deck.cards)
        dice.shuffle(deck.discards)
    deck = secrets.hostiles
    beneath = deck.cards[:-1]
    dice.shuffle(beneath)
    deck.cards[:-1] = beneath
    places = [(secrets.face_down, letter) for letter in secrets.face_down]
    places += [(pile, n) for pile in (deck.cards, deck.discards) for n in range(len(pile))]
    for pile, place in places:
        other, there = dice.pick(places)
        if pile[place].unrevealed == other[there].unrevealed:
            pile[place], other[there] = other[there], pile[place]
    return twin


@pytest.mark.parametrize("kind", SETUPS)
def test_games_that_differ_only_in_their_secrets_get_one_choice_hint_and_chance(kind):
    for game in in_play(kind, seed=2, every=13):
        twin = with_other_secrets(game, seed=game.board.noise)
        assert engine.view(twin) == engine.view(game)
        assert engine.save(twin) != engine.save(game)
        ours, theirs = Position.of(game), Position.of(twin)
        assert ours.dump() == theirs.dump()
        assert play_on(ours) == play_on(theirs)
        assert win_chance(ours) == win_chance(theirs)
        assert think(ours, effort=Effort.PLAY) == think(theirs, effort=Effort.PLAY)


@pytest.mark.parametrize("kind", SETUPS)
def test_a_deal_looks_the_same_and_has_the_same_cards(kind):
    for game in in_play(kind, seed=3):
        dealt = Position.of(game).deal(seed=8)
        assert engine.view(dealt) == engine.view(game)
        assert Counter(hostile_cards(dealt.secrets)) == Counter(hostile_cards(game.secrets))
        assert Counter(dealt.secrets.actions.cards) == Counter(game.secrets.actions.cards)
        for letter, card in dealt.secrets.face_down.items():
            assert card.unrevealed == dealt.board.hostile(letter).face.id


def test_deals_differ_in_their_decks_and_in_who_is_behind_a_face():
    game = next(
        game
        for kind in SETUPS
        for game in in_play(kind, seed=1, every=1)
        if game.secrets.face_down and len(game.secrets.actions.cards) > 8
    )
    deals = [Position.of(game).deal(seed).secrets for seed in range(20)]
    assert len({tuple(secrets.actions.cards) for secrets in deals}) > 10
    assert len({tuple(secrets.face_down.values()) for secrets in deals}) > 1


def changeable_parts(value):
    if isinstance(value, list | dict):
        yield id(value)
        inside = value.values() if isinstance(value, dict) else value
    elif is_dataclass(value) and not value.__dataclass_params__.frozen:
        yield id(value)
        inside = [getattr(value, field.name) for field in fields(value)]
    else:
        return
    for part in inside:
        yield from changeable_parts(part)


@pytest.mark.parametrize("kind", SETUPS)
def test_a_copy_is_the_same_game_and_shares_nothing_that_can_change(kind):
    for game in in_play(kind, seed=4):
        twin = game.copy()
        assert engine.save(twin) == engine.save(game)
        assert set(changeable_parts(twin)).isdisjoint(changeable_parts(game))
