"""A move's reason is true of its position, whether or not the move is any good."""

import pytest

from engine.advice.autopilot.outlook import Outlook
from engine.advice.lookahead.purposes import purpose
from engine.cards.gear import Ammo
from engine.play.checks import check
from engine.state.actions import Draw, EndTurn, Fire, HoldFire, Move, Play, PlayCard, Reload
from tests.engine import kit


@pytest.fixture
def table():
    return kit.Table()


def why(table, action):
    return purpose(Outlook(table.board, None), check(table.board, action))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            {"effects": [{"do": "gain_time"}, {"do": "make_noise", "amount": 9}]},
            "Trick adds 1 to the 5 turns left, for 9 Noise.",
        ),
        (
            {"effects": [{"do": "heal"}, {"do": "quiet", "amount": 2}]},
            "Trick brings the Noise down from 6.",
        ),
        (
            {"team": True, "modifiers": [kit.modifier("move", 1), kit.modifier("noise", -1)]},
            "Trick helps the squad to Move for fewer cards and attack quietly.",
        ),
        (
            {"modifiers": [kit.modifier("attack", 2), kit.modifier("cover", -1)]},
            "Trick helps Ash to hit.",
        ),
    ],
    ids=["with its price", "nobody to heal", "for the team", "a drawback is no help"],
)
def test_a_card_is_credited_with_what_it_does_here(table, text, reason):
    table.board.turns_left, table.board.noise = 5, 6
    table.deal(kit.card(**text))
    assert why(table, PlayCard(Play(1, "trick"), 1)) == reason


def test_a_full_hand_is_said_to_be_swapped_and_not_to_grow(table):
    table.deal(*["aim"] * table.one.health)
    assert why(table, Draw(1, ("aim",))) == "Swaps 1 card for 1 new, for the Moves ahead."


def test_a_gun_is_called_empty_only_if_it_is(table):
    gun = table.gear("whisper")
    gun.loaded = Ammo.REGULAR
    assert why(table, Reload(1, gun.serial, Ammo.BLACK)).startswith("Changes from regular ammo to")
    gun.loaded = None
    assert "empty Whisper" in why(table, Reload(1, gun.serial, Ammo.BLACK))


def test_ending_the_last_turn_promises_no_next_one(table):
    table.board.turns_left = 1
    assert why(table, EndTurn()) == "As things stand, the mission is lost if the turn ends."


def test_ending_the_turn_owns_up_to_the_search(table):
    table.hostile(search=(9, 9, 9))
    assert "the Search takes the Noise to about" in why(table, EndTurn())


def test_a_move_back_says_whom_it_closes_with_or_that_it_gains_nothing(table):
    table.gather(3)
    table.deal("aim", "aim")
    assert why(table, Move(1, 2)) == "Takes Ash out of Lane, and gains no ground."
    table.runner(left=4, slot=1)
    assert why(table, Move(1, 2)) == "Closes with A Guard, 4 steps from the alarm."


def test_the_noise_is_named_only_while_it_can_still_sound_the_alarm(table):
    table.board.noise = table.board.numbers.alarm_at - 1
    table.gear("whisper").loaded = Ammo.REGULAR
    table.aware()
    table.do(table.attack())
    assert why(table, Fire(0)).endswith("and sounds the alarm.")
    table.sound_alarm()
    assert "Noise" not in why(table, Fire(0)) + why(table, HoldFire())
