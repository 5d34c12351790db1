import pytest

import engine
from engine.advice.losses import by_ending_the_turn
from engine.cards.places import LocationCard
from engine.errors import Rule
from engine.squad.orders import brief
from engine.state.actions import Deploy, Endure, Hardship
from engine.state.board import Outcome
from engine.state.decisions import Deploying
from engine.state.events.hostiles import ReinforcementRolled
from engine.state.events.mission import Mobilized, TurnBegan
from engine.state.pieces import Alertness
from tests.engine.kit import ASH, BIRCH, every
from tests.engine.mission_types import HOLD_THE_LINE, HOLDING_ACTION, PACK, SETUPS, Table, pack_with

MOBILE = {"stays": "1-10"}


def holding():
    """With no assault, since the Hostile deck is empty."""
    t = Table(HOLDING_ACTION)
    t.stack("hostiles")
    return t.begin()


def on_the_line(**options):
    t = Table(HOLD_THE_LINE, **options).begin()
    t.do(Deploy(1))
    return t


both = pytest.mark.parametrize("table", [holding, on_the_line])


def test_a_holding_action_starts_on_the_objective_and_on_alert_behind_a_laid_path():
    board = Table(HOLDING_ACTION, ASH, BIRCH, laid=False).board
    first, *path, last = (slot.card for slot in board.slots)
    assert (first.name, last.name) == ("Front", "Redoubt")
    assert [type(card) for card in path] == [LocationCard] * 2
    assert ({s.slot for s in board.soldiers}, board.on_alert, board.hostiles) == ({4}, True, {})


def test_each_turn_brings_an_aware_hostile_to_each_location_between():
    t = Table(HOLDING_ACTION).begin()
    assert [(h.slot, h.alertness) for h in t.board.hostiles.values()] == [
        (2, Alertness.AWARE),
        (3, Alertness.AWARE),
    ]
    events = t.end_turn(d10=[1, 1])
    assert [hostile.slot for hostile in t.board.hostiles.values()] == [2, 3, 2, 3]
    assert not every(events, Mobilized)


def test_the_assault_comes_after_environment():
    t = Table(HOLDING_ACTION)
    t.lay(4, environment={"name": "Cold", "need": 5})
    t.deal("aim")
    t.begin(d10=1)
    assert not t.board.hostiles
    t.do(Endure(Hardship.WOUND))
    assert len(t.board.hostiles) == 2


@pytest.mark.parametrize(
    ("start", "roll", "end"), [(2, 5, 2), (2, 6, 3), (3, 4, 3), (3, 5, 4), (1, 2, 2)]
)
def test_a_hostile_advances_on_the_next_day_entrance_cost_plus_2(start, roll, end):
    t = holding()
    t.lay(3, entrance=4, night=3)
    hostile = t.aware(start, **MOBILE)
    t.end_turn(d10=roll)
    assert hostile.slot == end


def test_each_card_rolls_for_itself_unless_it_has_any_suppress_or_cannot_move():
    t = holding()
    cards = [t.aware(2, reticles=3, **MOBILE) for _ in range(3)] + [t.aware(2)]
    cards[0].suppress = 1
    t.end_turn(d10=[1, 10])
    assert [hostile.slot for hostile in cards] == [2, 2, 3, 2]


def test_maintain_and_being_in_range_do_not_stop_the_advance():
    t = holding()
    hostile = t.aware(3, maintain=2, range=2, **MOBILE)
    t.end_turn(d10=5)
    assert hostile.slot == 4


def test_a_holding_action_is_reinforced_only_where_soldiers_stand():
    t = holding()
    t.lay(2, reinforce="1-3"), t.lay(3, reinforce="1-3")
    t.gather(3)
    t.stack("hostiles", "sentry")
    events = t.end_turn(d10=9)
    assert len(every(events, ReinforcementRolled)) == 1


@both
@pytest.mark.parametrize("where", ["beyond", "objective", "front"])
def test_the_place_keyword_is_ignored(table, where):
    assert table().arrival(2, place={"where": where}).slot == 2


@both
def test_an_effect_that_adds_time_takes_it_away_but_never_the_last_turn(table):
    t = table()
    for left in 2, 1:
        t.one.actions = 2
        t.deal("aim", "aim")
        t.play("shortcut")
        assert t.board.turns_left == left
    assert t.board.outcome is None


def test_so_does_time_on_the_missions_other_cards():
    assert brief(pack_with(insertions={"walk-in": {"time": 1}}), HOLDING_ACTION).time == 2


@pytest.mark.parametrize(
    ("table", "slot", "lost"),
    [(holding, 3, False), (holding, 4, True), *((on_the_line, n, True) for n in range(1, 5))],
)
def test_a_hostile_in_the_checkpoint_at_the_end_of_a_turn_loses(table, slot, lost):
    t = table()
    t.hostile(slot).suppress = 1
    assert t.view.slot(slot).checkpoint is lost
    assert getattr(by_ending_the_turn(t.board), "outcome", None) is (
        Outcome.OVERRUN if lost else None
    )
    t.end_turn()
    assert t.board.outcome is (Outcome.OVERRUN if lost else None)


@both
def test_a_clear_turn_is_not_enough_and_the_last_checkpoint_counts_too(table):
    t = table()
    t.end_turn(), t.end_turn()
    assert (t.board.outcome, t.board.turns_left) == (None, 1)
    t.hostile(4)
    t.end_turn()
    assert t.board.outcome is Outcome.OVERRUN


def test_a_hostile_that_gets_in_can_be_killed_before_the_checkpoint():
    t = holding()
    t.aware(3, **MOBILE)
    t.end_turn(d10=10)
    t.shoot(d10=10, d6=6)
    t.stack("hostiles")
    t.end_turn()
    assert t.board.outcome is None


@pytest.mark.parametrize(("table", "hostile_turns"), [(holding, 2), (on_the_line, 3)])
def test_lasting_wins_and_only_a_holding_action_skips_the_last_hostile_turn(table, hostile_turns):
    t = table()
    events = [event for _ in range(3) for event in t.end_turn()]
    assert sum(began.hostile_turn for began in every(events, TurnBegan)) == hostile_turns
    assert t.board.outcome is Outcome.HELD


@pytest.mark.parametrize("seed", range(10))
def test_the_line_is_laid_with_locations_that_reinforce_and_no_hostiles(seed):
    board = engine.start_game(PACK, SETUPS["hold-the-line"], seed).board
    first, *path, last = (slot.card for slot in board.slots)
    assert (first.name, last.name) == ("Left Flank", "Right Flank")
    assert [bool(card.reinforce) for card in path] == [True, True]
    assert (board.hostiles, board.on_alert) == ({}, False)


def test_each_soldier_deploys_anywhere_the_flanks_included():
    t = Table(HOLD_THE_LINE, ASH, BIRCH).begin()
    assert t.board.pending == Deploying(1)
    assert sorted(answer.slot for answer in t.legal(Deploy)) == [1, 2, 3, 4]
    assert t.refuses(Deploy(5)) is Rule.LOCATIONS
    t.do(Deploy(4)), t.do(Deploy(1))
    assert [(s.slot, s.actions, s.moved) for s in t.board.soldiers] == [(4, 2, 0), (1, 2, 0)]
    assert t.refuses(Deploy(2)) is Rule.DECISIONS


def test_every_slot_of_the_line_with_a_range_rolls_for_reinforcements_soldiers_or_not():
    t = on_the_line(pack=pack_with(objectives={"right-flank": {"reinforce": "1-3"}}))
    t.lay(2, reinforce="1-3")
    t.end_turn(d10=[3, 2, 5])  # each d10 adds the Hostile's value of 1, and the last is to wander
    assert [(h.slot, h.alertness) for h in t.board.hostiles.values()] == [(4, Alertness.UNAWARE)]
