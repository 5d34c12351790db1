from engine.advice.copies import to_discard, to_play
from engine.play.checks import refusal
from engine.state.actions import Held, Move, Payment, Play
from tests.engine.kit import ASH, BIRCH, CEDAR, ELM, Table, card

SLIP = Play(1, "slip")


def owners(cards):
    return [held.owner for held in cards]


def all_holding(name, *soldiers):
    t = Table(*soldiers)
    for soldier in t.board.soldiers:
        t.deal(*[name] * soldier.is_player, to=soldier.number)
    return t


def test_a_soldier_plays_their_own_copy_then_their_players_then_a_teammates():
    t = all_holding("slip", ASH, BIRCH, ELM)
    assert owners(to_play(t.board, Move(2, 2), Payment(payers=(2, 3)), [SLIP] * 3)) == [2, 3, 1]


def test_a_suppressed_soldiers_copy_is_passed_over():
    t = all_holding("slip", ASH, BIRCH, ELM)
    t.one.suppress = 1
    assert owners(to_play(t.board, Move(2, 2), Payment(), [SLIP] * 2)) == [2, 3]


def test_an_upgunned_play_uses_up_a_copy_like_any_other():
    t = Table(ASH, BIRCH)
    t.deal(trick := card("move", support=True, upgun={}))
    t.deal(trick, to=2)
    t.one.xp = 1
    named = Play(1, "trick", upgun=True), Play(1, "trick")
    assert to_play(t.board, Move(1, 2), Payment(), named) == (named[0], Play(2, "trick"))


def test_a_discard_passes_over_a_hand_that_is_not_on_offer():
    t = all_holding("aim", ASH, BIRCH, CEDAR)
    paid = to_discard(t.board, Move(3, 2), Payment(withheld=(1,)), [Held(1, "aim")])
    assert owners(paid) == [2]


def test_two_soldiers_who_owe_a_card_each_pay_one_each():
    t = Table(ASH, BIRCH)
    t.lay(2, entrance=3)  # one more than Ash's Move
    t.deal("aim", "aim")
    t.deal("aim", card("move", support=True, discards=1), to=2)
    move = Move(1, 2, (Play(2, "trick"),))
    paid = to_discard(t.board, move, Payment(), [Held(1, "aim")] * 2)
    assert owners(paid) == [1, 2]
    assert refusal(t.board, move, Payment(paid)) is None
