from collections import Counter
from hashlib import blake2b

import pytest

import engine
from engine.state.dice import Dice
from tests.engine.kit import ASH, PACK, setup_of


def test_the_first_rolls_are_the_hash_of_the_seed_and_a_counter():
    digests = [blake2b(f"42:{n}".encode(), digest_size=8).hexdigest() for n in range(1, 9)]
    dice = Dice(42)
    assert (
        [dice.roll(10) for _ in digests]
        == [int(d, 16) % 10 + 1 for d in digests]
        == [4, 5, 10, 3, 5, 2, 5, 9]
    )


@pytest.mark.parametrize("sides", [6, 10, 20])
def test_every_face_comes_up_about_as_often(sides):
    dice = Dice(7)
    faces = Counter(dice.roll(sides) for _ in range(sides * 400))
    assert sorted(faces) == list(range(1, sides + 1))
    assert all(320 < times < 480 for times in faces.values())


def test_every_order_comes_out_of_a_shuffle_about_as_often():
    dice, orders = Dice(7), Counter()
    for _ in range(2400):
        cards = [1, 2, 3]
        dice.shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 6
    assert all(340 < times < 460 for times in orders.values())


def test_the_same_seed_deals_the_same_game_and_no_seed_deals_a_new_one():
    first, again, other, fresh, fresher = (
        engine.save(engine.start_game(PACK, setup_of(ASH), seed)) for seed in (0, 0, 1, None, None)
    )
    assert first == again != other
    assert fresh != fresher
