import pytest

from engine.errors import Rule
from engine.state.actions import Attack, Move, Play, PlayCard, Retain
from tests.engine.kit import ASH, BIRCH, CEDAR, Table, card, ids, modifier, recruit

AIM, SNAP = Play(1, "aim"), Play(1, "snap")


def test_several_cards_add_up_in_one_attack_and_are_discarded():
    t = Table()
    t.aware(2)
    t.deal("aim", "aim")
    t.shoot(cards=(AIM, AIM), d10=5, d6=3)
    assert (t.board.hostiles, ids(t.secrets.actions.discards)) == ({}, ["aim", "aim"])


def test_one_card_cannot_be_played_twice():
    t = Table()
    t.aware()
    t.deal("aim")
    assert t.refuses(t.attack(cards=(AIM, AIM))) is Rule.ACTION_CARDS


@pytest.mark.parametrize(("roll", "left"), [(4, 1), (5, 0)])
def test_upgunning_replaces_the_text_for_anyones_xp(roll, left):
    t = Table(ASH, BIRCH)
    t.aware(2)
    t.deal("aim")
    upgunned = (Play(1, "aim", upgun=True),)
    assert t.refuses(t.attack(cards=upgunned)) is Rule.XP
    t.two.xp = 1
    t.shoot(cards=upgunned, d10=roll, d6=3)
    assert (len(t.board.hostiles), t.two.xp) == (left, 0)


def test_a_card_with_no_brackets_cannot_be_upgunned():
    t = Table()
    t.one.xp = 1
    t.deal("dash")
    assert t.refuses(Move(1, 2, (Play(1, "dash", upgun=True),))) is Rule.ACTION_CARDS


def test_a_cards_cost_is_paid_with_other_cards_from_its_own_hand():
    t = Table(ASH, BIRCH)
    t.aware()
    t.deal("snap"), t.deal("aim", to=2)
    assert t.refuses(t.attack(cards=(SNAP,))) is Rule.ACTION_CARDS
    t.deal("dash")
    t.shoot(cards=(SNAP,), d10=3, d6=1)
    assert (t.one.hand, t.one.actions) == ([], 2)


def test_a_second_free_action_card_would_be_wasted():
    t = Table()
    t.deal("slip", "slip")
    assert t.refuses(Move(1, 2, (Play(1, "slip"),) * 2)) is Rule.ACTION_CARDS


@pytest.mark.parametrize("name", ["aim", "dash", "duck", "graze", "marker"])
def test_a_card_is_played_only_at_its_own_moment(name):
    t = Table()
    t.deal(name)
    assert t.refuses(PlayCard(Play(1, name), 1)) is Rule.ACTION_CARDS


def test_a_card_for_thrown_attacks_helps_no_other_kind():
    t = Table(recruit("ash", "whisper", "grenade"))
    t.aware()
    t.deal("lob")
    lob = (Play(1, "lob"),)
    assert t.refuses(t.attack(cards=lob)) is Rule.ACTION_CARDS
    t.do(Attack(1, "A", t.gear("grenade").serial, lob), d10=[4, 1, 1], d6=3)
    assert not t.board.hostiles


def test_only_a_support_card_is_played_for_a_teammate():
    t = Table(ASH, CEDAR)
    t.deal("dash", "surge")
    assert t.refuses(Move(2, 2, (Play(1, "dash"),))) is Rule.ACTION_CARDS
    t.do(PlayCard(Play(1, "surge"), 2))
    assert (t.one.actions, t.two.actions) == (2, 4)


@pytest.mark.parametrize("team", [True, False])
def test_a_lasting_card_helps_its_soldier_or_the_team_until_the_turn_ends(team):
    t = Table(ASH, CEDAR)
    t.lay(2, entrance=3)
    t.play(card(team=team, modifiers=[modifier("move", 1)]))
    assert [move.soldier for move in t.legal(Move)] == ([1, 2] if team else [1])
    t.end_turn()
    assert (t.legal(Move), ids(t.secrets.actions.discards)) == ([], ["trick"])


def test_retain_is_due_in_the_turn_of_play_and_in_each_turn_after():
    t = Table()
    t.deal("aim", "aim")
    t.play("drive")
    t.do(Retain(1, "drive"))
    assert t.refuses(Retain(1, "drive")) is Rule.RETAIN
    t.end_turn()
    assert (len(t.board.lasting), len(t.one.hand)) == (1, 1)
    t.end_turn()
    assert (t.board.lasting, ids(t.secrets.actions.discards)) == ([], ["aim", "drive"])
