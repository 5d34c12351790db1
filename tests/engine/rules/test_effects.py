"""One-shot effects. Those that answer an attack are tested with the defence."""

import pytest

from engine.advice.quote import quote
from engine.cards.gear import Ammo
from engine.cards.scenarios import Purchase
from engine.errors import Rule
from engine.state.actions import Play, PlayCard
from engine.state.pieces import Alertness, Wound
from tests.engine.kit import Table, card, ids, recruit


def trick(do, amount=1, **fields):
    return card(effects=[{"do": do, "amount": amount, **fields}])


@pytest.mark.parametrize(
    ("do", "read", "after"),
    [
        ("gain_action", lambda t: t.one.actions, 4),
        ("gain_xp", lambda t: t.one.xp, 2),
        ("gain_time", lambda t: t.board.turns_left, 10),
        ("draw", lambda t: ids(t.one.hand), ["aim", "aim"]),
        ("recon", lambda t: ids(t.one.hand), ["meadow", "meadow"]),
        ("quiet", lambda t: t.board.noise, 3),
        ("make_noise", lambda t: t.board.noise, 7),
    ],
)
def test_an_effect_changes_its_number_by_its_amount(do, read, after):
    t = Table(laid=False)
    t.board.noise = 5
    t.play(trick(do, 2))
    assert read(t) == after


@pytest.mark.parametrize("do", ["rally", "heal", "reload", "recon", "quiet"])
def test_a_card_that_would_do_nothing_is_refused(do):
    t = Table()
    t.deal(trick(do))
    assert t.refuses(PlayCard(Play(1, "trick"), 1)) is Rule.ACTION_CARDS


def test_reload_puts_the_best_spare_ammo_in_an_empty_weapon():
    t = Table(recruit("ash", Purchase(card="whisper", regular=1, black=1)))
    gun = t.gear("whisper")
    gun.loaded = None
    t.play("top-up")
    assert (gun.loaded, t.one.actions) == (Ammo.SUBSONIC, 2)


@pytest.mark.parametrize(("name", "found"), [("gate", ["gate"]), ("shed", [])])
def test_recon_fetches_a_named_location_if_it_is_to_be_had(name, found):
    t = Table(laid=False)
    t.stack("locations", "meadow", "gate", "meadow")
    t.play(trick("recon", card=name))
    assert ids(t.one.hand) == found


def test_a_cards_noise_is_rolled_for_where_the_soldier_stands():
    t = Table()
    t.hostile()
    t.play(trick("make_noise"), d10=1)
    assert t.countdowns == {"A": 5}


def test_pin_suppresses_open_reticles_within_its_range():
    t = Table()
    near = t.hostile(2, reticles=2)
    t.hostile(3), t.hostile(2, keywords=["fearless"])
    t.deal(trick("pin", 3, range=1))
    assert t.refuses(PlayCard(Play(1, "trick"), 1, "B")) is Rule.RANGE
    assert t.refuses(PlayCard(Play(1, "trick"), 1, "C")) is Rule.SUPPRESS
    assert t.refuses(PlayCard(Play(1, "trick"), 1)) is Rule.ACTION_CARDS
    t.do(PlayCard(Play(1, "trick"), 1, "A"))
    assert near.suppress == 2


def test_stall_sets_a_countdown_back_before_its_own_action_ticks():
    t = Table()
    t.runner(1), t.hostile()
    t.play("stall", "A")
    assert t.countdowns == {"A": 3}
    t.deal("stall")
    assert t.refuses(PlayCard(Play(1, "stall"), 1, "B")) is Rule.STALL


def test_lure_draws_an_unsuspecting_hostile_back_down_the_route():
    t = Table()
    guard = t.hostile(3, stays="4-7")
    t.hostile(3), t.aware(3, stays="4-7")
    t.hostile(3, stays="4-7").objective = 4
    t.deal(trick("lure", 5))
    assert [play.hostile for play in t.legal(PlayCard)] == ["A"]
    t.do(PlayCard(Play(1, "trick"), 1, "A"))
    assert guard.slot == 1


def test_slip_past_evades_a_hostile_up_to_its_amount():
    t = Table()
    t.hostile(evade=2), t.hostile(evade=3)
    t.deal(trick("slip_past", 2))
    assert t.refuses(PlayCard(Play(1, "trick"), 1, "B")) is Rule.EVADE
    t.do(PlayCard(Play(1, "trick"), 1, "A"))
    assert (list(t.board.hostiles), t.one.xp) == (["B"], 0)


@pytest.mark.parametrize(
    ("name", "left"), [("sentry", 0), ("nothing", 0), ("mortar", 1), ("officer", 1)]
)
def test_an_effect_that_follows_a_reveal_reads_the_new_side(name, left):
    t = Table()
    t.unrevealed(name)
    t.play("ghost", "A")
    assert len(t.board.hostiles) == left


@pytest.mark.parametrize(
    ("amount", "left"),
    [
        (1, [Wound(1, bandaged=True), Wound(2)]),
        (3, [Wound(1)]),
        (9, []),
    ],
)
def test_healing_takes_bandaged_wounds_first_and_stops_at_full_health(amount, left):
    t = Table()
    t.one.wounds = [Wound(2), Wound(2, bandaged=True)]
    t.play(trick("heal", amount))
    assert (t.one.wounds, t.one.health) == (left, min(6, 2 + amount))


def test_pin_all_suppresses_everyone_in_the_targets_location_who_can_take_it():
    t = Table()
    fearless, single, trio = (
        t.hostile(2, keywords=["fearless"]),
        t.hostile(2),
        t.hostile(2, reticles=3),
    )
    elsewhere = t.hostile(1)
    t.play(trick("pin_all", 2, range=1), "A")
    assert [h.suppress for h in (fearless, single, trio, elsewhere)] == [0, 1, 2, 0]
    assert {h.alertness for h in t.board.hostiles.values()} == {Alertness.UNAWARE}


def test_pin_all_is_refused_out_of_range_or_with_nobody_to_pin():
    t = Table()
    t.hostile(1, keywords=["fearless"])
    t.hostile(1).suppress = 1
    t.hostile(3)
    t.deal(trick("pin_all", range=1))
    assert t.refuses(PlayCard(Play(1, "trick"), 1, "A")) is Rule.SUPPRESS
    assert t.refuses(PlayCard(Play(1, "trick"), 1, "C")) is Rule.RANGE


def test_pin_all_holds_the_runners_that_it_catches_as_its_quote_says():
    t = Table()
    t.hostile(2)
    t.runner(3, slot=2)
    t.runner(3, slot=2, keywords=["fearless"])
    t.runner(3, slot=1)
    t.deal(card(actions=1, effects=[{"do": "pin_all"}]))
    action = PlayCard(Play(1, "trick"), 1, "A")
    assert {s.runner.letter: s.after for s in quote(t.board, action).strides} == {"C": 2, "D": 2}
    t.do(action)
    assert t.countdowns == {"B": 3, "C": 2, "D": 2}


def test_a_sure_kill_kills_with_no_roll_and_no_noise_and_earns_the_xp():
    t = Table()
    t.hostile(value=2)
    witness = t.hostile()
    t.play(trick("sure_kill", 3), "A")
    assert (list(t.board.hostiles), t.one.xp, t.board.noise) == (["B"], 2, 0)
    assert witness.alertness is Alertness.UNAWARE


def test_whoever_survives_a_sure_kill_runs_for_the_alarm():
    t = Table()
    trio = t.hostile(reticles=3)
    trio.suppress = 3
    t.play(trick("sure_kill"), "A")
    assert (trio.ekia, trio.suppress, t.countdowns) == (1, 2, {"A": 5})


@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        ({"keywords": ["vehicle"]}, Rule.SURE_KILL),
        ({"door": {"cover": 3, "pick": 7, "open_cover": 2}}, Rule.SURE_KILL),
        ({"screened_by": "1"}, Rule.SCREENED),
    ],
)
def test_a_sure_kill_needs_somebody_who_can_be_got_at(fields, rule):
    t = Table()
    t.hostile(**fields)
    t.hostile()
    t.deal(trick("sure_kill"))
    assert t.refuses(PlayCard(Play(1, "trick"), 1, "A")) is rule


@pytest.mark.parametrize("do", ["calm", "sure_kill"])
def test_a_card_stops_a_runner_on_its_last_step_as_its_quote_says(do):
    t = Table()
    t.runner(1)
    t.runner(3)
    t.deal(card(actions=1, effects=[{"do": do}]))
    action = PlayCard(Play(1, "trick"), 1, "A")
    offer = quote(t.board, action)
    assert ([stride.runner.letter for stride in offer.strides], offer.alarm) == (["B"], 0)
    t.do(action)
    assert (t.countdowns, t.board.on_alert) == ({"B": 2}, False)


def test_only_a_paused_hostile_or_a_runner_is_calmed_and_only_before_the_alarm():
    t = Table()
    paused = t.hostile()
    paused.alertness = Alertness.PAUSED
    t.play(trick("calm"), "A")
    assert paused.alertness is Alertness.UNAWARE
    t.deal(trick("calm"))
    assert t.refuses(PlayCard(Play(1, "trick"), 1, "A")) is Rule.CALM
    t.runner(3)
    t.sound_alarm()
    assert t.refuses(PlayCard(Play(1, "trick"), 1, "B")) is Rule.CALM


def test_resupply_fills_a_gun_no_further_than_its_card_and_does_not_load_it():
    t = Table()
    gun = next(gear for gear in t.one.gear if gear.capacity)
    gun.loaded, gun.spare = None, []
    weight = t.one.weight
    t.play(trick("resupply", 2))
    assert (gun.loaded, gun.spare) == (None, [Ammo.SUBSONIC] * 2)
    t.play(trick("resupply", 30))
    assert (len(gun.spare), t.one.weight) == (gun.card.ammo, weight)
    t.deal(trick("resupply"))
    assert t.refuses(PlayCard(Play(1, "trick"), 1)) is Rule.ACTION_CARDS
