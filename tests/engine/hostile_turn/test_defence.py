import pytest

import engine
from engine.cards.gear import Ammo
from engine.errors import Rule
from engine.state.actions import Brace, Defend, Move, Play, SelfDefense
from engine.state.events.hostiles import AttackCancelled
from engine.state.pieces import Wound
from tests.engine.kit import ASH, BIRCH, Table, card, every, ids, modifier, recruit

ARMED = recruit("ash", "pistol")


def test_self_defense_empties_the_pistol_to_cancel_an_attack_before_the_roll():
    t = Table(ARMED)
    t.shooter()
    t.end_turn()
    pistol = t.gear("pistol")
    assert engine.legal_actions(t.game) == [Brace(), SelfDefense(pistol.serial)]
    assert t.refuses(Move(1, 2)) is Rule.DECISIONS
    t.do(SelfDefense(pistol.serial))
    assert (pistol.empty, t.one.health, t.board.noise, t.board.turn) == (True, 6, 0, 2)


@pytest.mark.parametrize(("slot", "loaded"), [(2, Ammo.BLACK), (1, None)])
def test_self_defense_is_not_offered_at_range_or_with_an_empty_pistol(slot, loaded):
    t = Table(ARMED)
    t.gear("pistol").loaded = loaded
    t.shooter(slot=slot, range=1)
    t.end_turn(d10=6, d6=3)
    assert t.one.health == 5


def test_bracing_takes_the_roll_and_keeps_the_card():
    t = Table()
    t.deal("duck")
    t.shooter()
    t.end_turn()
    t.do(Brace(), d10=6, d6=3)
    assert (t.one.health, ids(t.one.hand)) == (5, ["duck"])


def test_a_suppressed_soldier_cancels_one_attack_by_card_and_takes_the_next():
    t = Table()
    t.one.suppress = 1
    t.deal("duck")
    t.shooter("3"), t.shooter("1")
    t.end_turn()
    t.do(Defend(Play(1, "duck")), d10=6, d6=3)
    assert (t.one.health, t.one.hand) == (5, [])


def test_a_teammates_support_card_raises_cover_for_one_attack():
    t = Table(ASH, BIRCH)
    t.deal("hunker", "duck", to=2)
    t.shooter(), t.shooter()
    t.end_turn()
    assert t.legal(Defend) == [Defend(Play(2, "hunker"))]
    t.do(Defend(Play(2, "hunker")), d10=[6, 6], d6=[4, 4])
    assert (t.one.suppress, t.one.health) == (1, 5)


def test_a_defence_card_can_be_upgunned():
    t = Table()
    t.one.xp = 1
    t.deal("hunker")
    t.shooter()
    t.end_turn()
    assert every(t.do(Defend(Play(1, "hunker", upgun=True))), AttackCancelled)
    assert t.one.xp == 0


@pytest.mark.parametrize(
    ("when", "health"), [("on_duty", 6), ("on_alert", 5), ("range_0", 6), ("at_range", 5)]
)
@pytest.mark.parametrize("source", ["card", "skill"])
def test_a_cover_modifier_counts_only_under_its_condition(source, when, health):
    t = Table()
    t.shooter()
    if source == "skill":
        t.teach("cover", 1, when)
        t.end_turn(d10=6, d6=3)
    else:
        t.deal(card("defence", modifiers=[modifier("cover", 1, when)]))
        if health == 6:
            t.end_turn()
            t.do(Defend(Play(1, "trick")), d10=6, d6=3)
        else:
            t.end_turn(d10=6, d6=3)  # a card that cannot help is not asked for
    assert t.one.health == health


@pytest.mark.parametrize(("harm", "wounds"), [("1", []), ("3", [Wound(2)])])
def test_a_card_played_after_the_roll_softens_the_wound(harm, wounds):
    t = Table()
    t.deal("graze")
    t.shooter(harm)
    t.end_turn(d10=6, d6=3)
    t.do(Defend(Play(1, "graze")))
    assert (t.one.wounds, t.one.suppress) == (wounds, 0)


def test_a_suppress_can_be_cancelled_after_the_roll_but_not_softened():
    t = Table()
    t.deal("graze", "luck")
    t.shooter()
    t.end_turn(d10=6, d6=1)
    assert t.refuses(Defend(Play(1, "graze"))) is Rule.DEFENCE
    t.do(Defend(Play(1, "luck")))
    assert (t.one.suppress, t.one.hand) == (0, [])


def test_the_repeat_of_an_attack_can_be_answered_too():
    t = Table()
    t.deal("duck")
    t.shooter("1 again")
    t.end_turn()
    t.do(Brace(), d10=6, d6=3)
    t.do(Defend(Play(1, "duck")))
    assert (t.one.health, t.board.turn) == (5, 2)


def test_a_card_whose_cover_would_not_count_is_neither_offered_nor_allowed():
    t = Table()
    t.deal(card("defence", modifiers=[modifier("cover", 5, "at_range")]), "hunker")
    t.shooter()
    t.end_turn()
    assert t.legal(Defend) == [Defend(Play(1, "hunker"))]
    assert t.refuses(Defend(Play(1, "trick"))) is Rule.DEFENCE
