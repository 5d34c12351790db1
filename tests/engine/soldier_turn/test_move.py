import pytest

from engine.errors import Rule
from engine.state.actions import Held, Move, Payment, Play, Spend
from tests.engine.kit import ASH, BIRCH, CEDAR, DOGWOOD, Table, card, legal, modifier


def test_a_move_costs_an_action_and_comes_once_a_turn():
    t = Table()
    t.do(Move(1, 2), d10=7)
    assert (t.one.slot, t.one.actions) == (2, 1)
    assert t.refuses(Move(1, 3)) is Rule.MOVE
    t.end_turn()
    t.do(Move(1, 1), d10=7)
    assert t.one.slot == 1


@pytest.mark.parametrize(
    ("start", "slot", "rule"),
    [
        (1, 1, Rule.MOVE),
        (1, 3, Rule.MOVE),
        (1, 0, Rule.LOCATIONS),
        (3, 4, Rule.ACTIVATE),
        (3, 5, Rule.EXTRACTION),
    ],
)
def test_only_an_open_neighbouring_slot_can_be_entered(start, slot, rule):
    t = Table()
    t.gather(start)
    assert t.refuses(Move(1, slot)) is rule


def test_an_empty_slot_cannot_be_entered():
    assert Table(laid=False).refuses(Move(1, 2)) is Rule.LOCATIONS


@pytest.mark.parametrize(
    ("entrance", "night", "discards"), [(2, 0, 0), (5, 0, 3), (0, 2, 2), (3, 1, 2)]
)
def test_discards_make_up_the_shortfall_and_all_of_the_night_cost(entrance, night, discards):
    t = Table()
    t.lay(2, entrance=entrance, night=night)
    t.deal(*["aim"] * 4)
    t.do(Move(1, 2), d10=7)
    assert len(t.secrets.actions.discards) == 4 - len(t.one.hand) == discards


def test_a_movement_card_pays_the_day_cost_but_never_the_night():
    t = Table()
    t.lay(2, entrance=4, night=1)
    t.deal("dash")
    dash = Move(1, 2, (Play(1, "dash"),))
    assert t.refuses(dash) is Rule.ENTRANCE_COST
    t.deal("aim")
    t.do(dash, d10=7)
    assert (t.one.slot, t.one.hand) == (2, [])


@pytest.mark.parametrize(
    ("ekia", "suppress", "penalty"), [(0, 0, 3), (0, 1, 3), (1, 1, 1), (0, 2, 1), (1, 2, 0)]
)
def test_guards_add_the_penalty_of_the_column_for_their_open_reticles(ekia, suppress, penalty):
    t = Table()
    t.lay(2, entrance=2)
    for _ in range(2):
        guard = t.hostile(2, reticles=3, columns=[2, 1], entrance=[3, 1])
        guard.ekia, guard.suppress = ekia, suppress
    t.deal(*["aim"] * 6)
    t.do(Move(1, 2), d10=7)
    assert len(t.one.hand) == 6 - 2 * penalty


def test_a_player_soldier_pays_only_from_their_own_hand():
    t = Table(ASH, BIRCH)
    t.lay(2, entrance=3)
    t.deal("aim", to=2)
    assert t.refuses(Move(1, 2)) is Rule.ENTRANCE_COST
    t.deal("aim")
    assert t.refuses(Move(1, 2), Payment((Held(2, "aim"),))) is Rule.ACTION_CARDS


@pytest.mark.parametrize("follower", [CEDAR, DOGWOOD])
def test_a_soldier_without_a_hand_pays_from_anyones(follower):
    t = Table(ASH, BIRCH, follower)
    t.lay(2, entrance=3, night=1)
    t.deal("aim"), t.deal("dash", to=2)
    t.do(Move(3, 2), d10=7)
    assert t.one.hand == t.two.hand == []


@pytest.mark.parametrize(("roll", "noise"), [(6, 1), (7, 0)])
def test_a_shadows_roll_under_the_soldiers_number_makes_one_noise(roll, noise):
    t = Table()
    t.hostile(1)  # left behind, so it gets no Noise roll
    t.do(Move(1, 2), d10=roll)
    assert t.board.noise == noise


def test_a_move_granted_by_a_card_is_free_and_is_still_the_one_move():
    t = Table()
    t.one.actions = 0
    t.deal("slip", "slip")
    assert t.legal(Move) == [Move(1, 2, (Play(1, "slip"),))]
    t.do(Move(1, 2, (Play(1, "slip"),)), d10=7)
    assert t.refuses(Move(1, 3, (Play(1, "slip"),))) is Rule.MOVE


def test_the_listed_move_is_the_way_in_that_spends_fewest_cards():
    t = Table()
    t.lay(2, entrance=5, night=2)
    t.deal("dash", *["aim"] * 5)
    assert t.legal(Move) == [Move(1, 2, (Play(1, "dash"),), Spend.CARD)]


def test_the_listed_move_does_without_a_teammates_withheld_card():
    t = Table(ASH, BIRCH)
    t.deal(card("move", support=True, modifiers=[modifier("move", 3)]), to=2)
    t.lay(2, entrance=4)
    t.deal("aim", "aim")
    assert Move(1, 2) in legal(t.board, Move, payment=Payment(withheld=(2,)))


def test_a_teammates_card_is_proposed_only_when_the_players_own_will_not_do():
    t = Table(ASH, BIRCH)
    t.lay(2, entrance=4)  # two more than Ash's Move
    t.deal("aim", "aim")
    t.deal(card("move", support=True, modifiers=[modifier("move", 2)]), to=2)
    assert legal(t.board, Move, payment=Payment(payers=(1,)))[0] == Move(1, 2)
    t.one.hand.pop()
    assert legal(t.board, Move, payment=Payment(payers=(1,)))[0] == Move(1, 2, (Play(2, "trick"),))
