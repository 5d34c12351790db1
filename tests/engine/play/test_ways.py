"""Ash has Move 2 and Goggles, and Dash adds 3. Discards make up the rest, and pay for the dark."""

from copy import deepcopy
from dataclasses import replace
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.cards.gear import Ammo
from engine.errors import Lack, Rule
from engine.hostile_turn.defence import after_the_roll
from engine.play.ways import ways
from engine.state.actions import (
    Attack,
    Brace,
    Defend,
    Draw,
    Goggles,
    Held,
    Move,
    Payment,
    Play,
    PlayCard,
    PlayLocation,
    Reload,
    Spend,
)
from engine.state.decisions import Hit
from engine.state.given import Given
from tests.engine.kit import (
    ASH,
    BIRCH,
    CEDAR,
    ELM,
    PACK,
    PROPOSED,
    Table,
    card,
    modifier,
    recruit,
    refusal,
)

DASH, SLIP, TRICK = Play(1, "dash"), Play(1, "slip"), Play(1, "trick")
FREES = {"effects": [{"do": "free_action"}]}


def best(t, kind=Move, payment=PROPOSED, **fixed):
    found = ways(t.board, Given(*filter(None, [kind]), **fixed), payment)
    return found.best[0].action if found else None


def before(*hand, soldiers=(ASH, BIRCH), **place):
    t = Table(*soldiers)
    t.lay(2, **place)
    t.deal(*hand)
    return t


def way_in(t, **payment):
    return best(t, payment=Payment(**payment), soldier=1, slot=2)


def test_a_named_card_gets_the_same_move_as_no_card_at_all():
    t = before("dash", entrance=5, night=2)
    t.one.xp = 1
    move = Move(1, 2, (DASH,), Spend.XP)
    assert way_in(t) == best(t, soldier=1, plays=[DASH]) == best(t, None, plays=[DASH]) == move
    assert move in engine.legal_actions(t.game)


def test_two_cards_get_in_where_one_would_not():
    assert way_in(before("dash", "aim", "dash", entrance=8)) == Move(1, 2, (DASH, DASH))


def test_a_card_is_proposed_when_it_saves_discards():
    assert way_in(before("dash", "aim", "aim", "aim", entrance=5)) == Move(1, 2, (DASH,))
    assert way_in(before("dash", "aim", entrance=3)) == Move(1, 2)


def test_a_player_who_said_how_to_pay_gets_no_card_that_is_not_needed():
    t = before("dash", "dash", "aim", "aim", "aim", entrance=8)
    assert best(t, soldier=1, slot=2, plays=[DASH]) == Move(1, 2, (DASH,))


def test_an_upgun_gets_in_only_with_the_xp_for_it():
    sprint = card(
        "move", modifiers=[modifier("move", 1)], upgun={"modifiers": [modifier("move", 6)]}
    )
    t = before(sprint, entrance=8)
    assert way_in(t) is None
    t.two.xp = 1
    assert way_in(t) == Move(1, 2, (Play(1, "trick", upgun=True),))


def test_a_soldier_with_no_action_adds_a_card_that_makes_the_move_free():
    t = before("dash", "dash", "slip", entrance=8)
    t.one.actions = 0
    assert way_in(t) == Move(1, 2, (DASH, DASH, SLIP))


def test_a_teammates_card_helps_only_if_it_is_on_offer():
    t = before("dash", entrance=8)
    t.deal(card("move", support=True, modifiers=[modifier("move", 3)]), to=2)
    assert way_in(t) == Move(1, 2, (DASH, Play(2, "trick")))
    assert way_in(t, withheld=(2,)) is None


def test_the_refusal_is_the_plain_moves_and_says_what_is_lacking():
    t = before("aim", "aim", entrance=8)
    refused = ways(t.board, Given(Move, soldier=1, slot=2)).refusal
    assert (refused.rule, refused.lack) == (Rule.ENTRANCE_COST, Lack("cards", needed=6, held=2))
    assert "play Move cards" not in refused.reason
    assert "play Move cards" in refusal(before("dash", "dash", entrance=8).board, Move(1, 2)).reason


def test_the_refusal_is_about_the_weapon_that_came_nearest():
    t = Table(recruit("ash", "knife", "whisper"))
    t.hostile(slot=2)
    t.gear("whisper").loaded = None
    assert ways(t.board, Given(Attack, soldier=1, hostile="A")).refusal.rule is Rule.RELOAD


def test_a_screened_hostile_is_refused_as_screened_whatever_else_is_in_hand():
    t = Table(recruit("ash", "knife", "whisper"))
    t.hostile(slot=2, screened_by="1-3")
    screen = t.hostile(slot=2, value=2)
    refused = ways(t.board, Given(Attack, soldier=1, hostile="A")).refusal
    assert refused.rule is Rule.SCREENED
    assert screen.name in refused.reason


def test_a_fire_mode_by_name_chooses_the_weapon_that_has_it():
    t = Table(recruit("ash", "knife", "whisper"))
    t.hostile()
    for gear in t.gear("knife"), t.gear("whisper"):
        last = len(gear.card.modes) - 1
        attack = best(t, Attack, soldier=1, fire_mode=gear.card.modes[last].name)
        assert attack == Attack(1, "A", gear.serial, mode=last)


def test_the_best_ammo_comes_first():
    t = Table()
    gun = t.gear("whisper")
    gun.loaded, gun.spare = None, [Ammo.REGULAR, Ammo.BLACK]
    assert [reload.ammo for reload in t.legal(Reload)] == [Ammo.BLACK, Ammo.REGULAR]


def all_holding(name, *soldiers):
    t = Table(*soldiers)
    for soldier in t.board.soldiers:
        t.deal(*[name] * soldier.is_player, to=soldier.number)
    return t


@pytest.mark.parametrize(
    ("payers", "suppressed", "owner"), [((), 0, 2), ((2, 3), 2, 3), ((), 2, 1)]
)
def test_the_nearest_copy_that_can_be_played_is_the_one(payers, suppressed, owner):
    t = all_holding("steady" if suppressed else "surge", ASH, BIRCH, ELM)
    t.two.suppress = suppressed
    if suppressed:
        t.two.hand.clear()
    named = Play(1, t.one.hand[0].id)
    assert best(t, None, Payment(payers=payers), plays=[named], soldier=2).play.owner == owner


def test_a_teammates_copy_is_played_when_ones_own_cannot_be_paid_for():
    dear = card(support=True, discards=1, effects=[{"do": "gain_action"}])
    t = Table(ASH, BIRCH)
    t.deal(dear)
    t.deal(dear, "aim", to=2)
    assert best(t, None, Payment(payers=(1,)), crew=[1], plays=[TRICK]) == PlayCard(
        Play(2, "trick"), 1
    )


def test_a_suppressed_soldiers_copy_is_passed_over():
    t = all_holding("slip", ASH, BIRCH, ELM)
    t.two.hand.clear()
    t.one.suppress = 1
    assert best(t, soldier=2, slot=2, plays=[SLIP]).cards == (Play(3, "slip"),)


def test_an_upgunned_play_uses_up_a_copy_like_any_other():
    t = all_holding(card("move", support=True, upgun={}), ASH, BIRCH)
    t.one.xp = 1
    named = Play(1, "trick", upgun=True), TRICK
    assert best(t, soldier=1, slot=2, plays=named).cards == (named[0], Play(2, "trick"))


def paid(t, move, names, **payment):
    named = Payment(tuple(Held(1, name) for name in names), any_copy=True, **payment)
    (way,) = ways(t.board, Given(Move, plays=move.cards, soldier=move.soldier, slot=2), named)
    return [held.owner for held in way.cost.discards]


def test_a_named_discard_passes_over_a_hand_that_is_not_on_offer():
    t = all_holding("aim", ASH, BIRCH, CEDAR)
    t.lay(2, entrance=t.board.soldier(3).card.move + 1)
    assert paid(t, Move(3, 2), ["aim"], withheld=(1,)) == [2]


def test_two_soldiers_who_owe_a_card_each_pay_one_each():
    t = before("aim", "aim", entrance=3)
    t.deal("aim", card("move", support=True, discards=1), to=2)
    assert paid(t, Move(1, 2, (Play(2, "trick"),)), ["aim", "aim"]) == [1, 2]


def test_a_needed_location_is_proposed_only_when_nothing_else_can_pay():
    t = Table(laid=False)
    t.deal("rummage", "meadow")
    (way,) = ways(t.board, Given(PlayCard))
    assert way.cost.discards == way.cost.gives_up == (Held(1, "meadow"),)
    t.deal("aim")
    (way,) = ways(t.board, Given(PlayCard))
    assert (way.cost.discards, way.cost.gives_up) == ((Held(1, "aim"),), ())


def test_a_defence_that_only_a_needed_location_can_pay_for_is_still_offered():
    t = Table(laid=False)
    t.deal("luck", "meadow")
    hostile = t.shooter("2")
    t.board.pending = None
    after_the_roll(t.game, hit := Hit(1, hostile.letter, wounds=2))
    assert t.board.pending == hit
    answers = [(way.action, way.cost.gives_up) for way in ways(t.board)]
    assert answers == [(Brace(), ()), (Defend(Play(1, "luck")), (Held(1, "meadow"),))]


def test_a_card_is_proposed_upgunned_only_where_its_plain_text_falls_short():
    t = Table()
    weak, strong = t.hostile(evade=1), t.hostile(evade=3)
    t.deal(
        card(effects=[{"do": "slip_past"}], upgun={"effects": [{"do": "slip_past", "amount": 3}]})
    )
    t.one.xp = 1
    listed = [(w.action.hostile, w.action.play.upgun) for w in ways(t.board, Given(PlayCard)).best]
    assert listed == [(weak.letter, False), (strong.letter, True)]


# Against brute force.


def named(name, window, **fields):
    return card(window, **fields).model_copy(update={"id": name})


CARDS = [
    *(
        PACK.cards[name]
        for name in ["dash", "slip", "aim", "rummage", "surge", "shortcut", "pin", "meadow"]
    ),
    named(
        "sprint",
        "move",
        modifiers=[modifier("move", 1)],
        upgun={"modifiers": [modifier("move", 5)]},
    ),
    named("boost", "move", support=True, discards=1, modifiers=[modifier("move", 4)]),
    named("stroll", "move", upgun=FREES),
    named("snap", "attack", discards=1, **FREES),
    named("cover", "attack", support=True, upgun=FREES),
]
few = st.integers(0, 2)


def test_cards_that_cannot_be_played_do_not_hide_one_that_can():
    t = Table(ASH, BIRCH)
    t.deal(*[named("stroll", "move", upgun=FREES)] * 2, "slip")
    t.one.actions = 0
    (move,) = ways(t.board, Given(Move, soldier=1)).actions
    assert move.cards == (Play(1, "slip"),)

    t = Table(ASH, BIRCH)
    t.lay(2, entrance=t.one.card.move + 2)
    t.deal("dash")
    t.deal(*[named("push", "move", support=True, modifiers=[modifier("move", 9)])] * 5, to=2)
    t.two.suppress = 1
    (move,) = ways(t.board, Given(Move, soldier=1)).actions
    assert move.cards == (Play(1, "dash"),)


@pytest.mark.parametrize(("times", "legal"), [(24, True), (25, False)])
def test_naming_two_whole_hands_of_one_card_gets_an_answer(times, legal):
    t = Table(ASH, BIRCH)
    push = named("push", "move", support=True, modifiers=[modifier("move", 1)])
    for soldier in 1, 2:
        t.deal(*[push] * 12, to=soldier)
    assert bool(ways(t.board, Given(Move, plays=[Play(1, "push")] * times, soldier=1))) is legal


@st.composite
def positions(draw):
    t = Table(ASH, draw(st.sampled_from([BIRCH, CEDAR])), laid=draw(st.booleans()))
    t.lay(2, entrance=draw(st.integers(0, 9)), night=draw(few))
    t.unrevealed(slot=draw(st.integers(1, 2)))
    for soldier, most in (t.one, 3), (t.two, 2 * t.two.is_player):
        soldier.hand = draw(st.lists(st.sampled_from(CARDS), max_size=most))
        soldier.actions, soldier.xp = draw(few), draw(st.integers(0, 1))
    t.two.suppress = draw(st.sampled_from([0, 0, 0, 1]))
    return t, Payment(
        payers=draw(st.sampled_from([(), (1,)])), withheld=draw(st.sampled_from([(), (2,)]))
    )


def subsets(items):
    return {chosen for size in range(len(items) + 1) for chosen in combinations(items, size)}


def every_legal_action(board, payment):
    """Each set of cards, plain or upgunned, with each means and each choice of discards."""
    held = [Held(soldier.number, card.id) for soldier in board.soldiers for card in soldier.hand]
    stacks = [
        tuple(Play(*each, upgun) for each, upgun in zip(chosen, upguns, strict=True))
        for chosen in subsets(held)
        for upguns in product((False, True), repeat=len(chosen))
    ]
    tries = list(map(PlayLocation, held))
    for soldier in (s for s in board.soldiers if s.number not in payment.withheld):
        n = soldier.number
        tries += (Move(n, 2, cards, spend) for cards in stacks for spend in (None, *Spend))
        tries += (
            Attack(n, "A", w, cards)
            for cards in stacks
            for w in (None, *(g.serial for g in soldier.gear))
        )
        tries += (Goggles(n, spend, letter) for spend in Spend for letter in (None, "A"))
        tries += (Draw(n, cards) for cards in subsets([card.id for card in soldier.hand]))
        tries += (
            PlayCard(s[0], n, letter) for s in stacks if len(s) == 1 for letter in (None, "A")
        )
    for action in tries:
        refused = refusal(board, action, replace(payment, discards=()))
        wants = refused.lack.needed if refused and refused.lack else 0
        if not refused or any(
            not refusal(board, action, replace(payment, discards=cards))
            for cards in combinations(held, wants)
        ):
            yield action


def deed(action):
    held = getattr(action, "play", None) or getattr(action, "location", ())
    return (
        action.kind,
        held[:2],
        *(getattr(action, f, None) for f in ("soldier", "slot", "hostile")),
    )


@settings(max_examples=200, deadline=None, derandomize=True)
@given(positions())
def test_whatever_is_legal_is_offered_and_whatever_is_offered_applies(position):
    t, payment = position
    offered = ways(t.board, payment=payment)
    for action in every_legal_action(t.board, payment):
        assert deed(action) in map(deed, offered.actions)
        if isinstance(action, Move | Attack):
            half = Given(type(action), plays=action.cards, soldier=action.soldier)
            completed = [a for a in ways(t.board, half, payment).actions if deed(a) == deed(action)]
            assert completed, action
            for each in completed:
                assert [p.card for p in each.cards[: len(action.cards)]] == [
                    p.card for p in action.cards
                ]
    for action in offered.actions:
        engine.apply(deepcopy(t.game, {id(t.game.pack): t.game.pack}), action, payment)
