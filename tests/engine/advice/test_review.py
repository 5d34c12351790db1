"""The Review of scripted last turns, where the rules alone say what each move is worth."""

import pytest

import engine
from engine.advice.autopilot import advise
from engine.advice.hindsight import Taken, moments
from engine.advice.lookahead import Option, Thought
from engine.advice.position import Position
from engine.advice.review import REVIEWS, TURNING, review
from engine.cards.gear import Ammo
from engine.state.actions import Attack, Draw, EndTurn, Fire, HoldFire, Move, Reload
from engine.state.dice import Dice
from tests.engine import kit

HUT, BOAT = 4, 5
SHOT, BURST, RETREAT = Attack(1, "A", 2), Fire(1), Move(1, HUT)


class Recorded(kit.Table):
    """The last turn, with the Objective complete and the Boat still to be reached or cleared."""

    def __init__(self, slot, actions=1, **orders):
        super().__init__(extraction={"clear": True, "entrance": 0}, **orders)
        self.complete_objective()
        self.gather(slot)
        self.board.turns_left, self.one.actions, self.record = 1, actions, []

    def do(self, action, payment=kit.PROPOSED, **dice):
        self.record.append(Taken(Position.of(self.game), action, payment))
        super().do(action, payment, **dice)
        self.secrets.dice = Dice(1)  # scripted ones cannot be copied

    def finish(self, *actions):
        """With the game's own dice, since no roll can matter now."""
        for action in (*actions, EndTurn()):
            if not self.board.outcome:
                self.record.append(Taken(Position.of(self.game), action))
                engine.apply(self.game, action)
        return review(self.record, self.board.outcome.won)


def last_shot(d10):
    """One guard holds the Boat, and the Whisper kills on 6 or more."""
    table = Recorded(BOAT)
    table.aware(BOAT, cover=1)
    table.do(SHOT)
    table.do(BURST, d10=[d10] * 2, d6=6)
    return table.finish()


def test_a_plain_blunder_is_a_choice_and_has_the_better_move():
    (point,) = Recorded(HUT).finish().turning_points
    assert (point.by_choice, point.hostile_turn, point.luck) == (True, False, 0)
    assert point.better.action == Move(1, BOAT)
    assert (point.before.chance > 0.8, point.after.chance) == (True, 0)


def test_a_sound_shot_that_missed_is_the_dice():
    (point,) = last_shot(d10=4).turning_points
    assert (point.first, point.by_choice, point.better) == (0, False, None)
    assert point.luck < -0.2


def test_the_same_shot_is_good_luck_if_it_hits():
    (point,) = last_shot(d10=9).turning_points
    assert (point.by_choice, point.better) == (False, None)
    assert point.luck > 0.2
    assert point.before == pytest.approx(last_shot(d10=4).turning_points[0].before)


def test_the_last_certain_step_of_a_won_game_is_neither_a_turning_point_nor_the_best_play():
    result = Recorded(HUT).finish(Move(1, BOAT))
    assert (result.turning_points, result.best_play, result.curve[-1].chance) == ((), None, 1)


def test_nor_is_the_end_of_a_game_that_was_already_lost():
    result = Recorded(1, actions=0).finish()
    assert (result.turning_points, result.best_play, result.curve[-1].chance) == ((), None, 0)


def test_two_games_that_differ_only_in_their_secrets_judge_a_choice_the_same():
    def wasted_draw(*deck):
        table = Recorded(HUT)
        table.one.hand.extend([kit.PACK.cards["duck"]] * 5)
        table.stack("actions", *deck)
        (point,) = table.finish(Draw(1)).turning_points
        return kit.ids(table.one.hand), point.first, point.better

    (hand, *one), (other_hand, *other) = wasted_draw("aim", "dash"), wasted_draw("dash", "aim")
    assert hand != other_hand
    assert one == other
    assert one[1].action == Move(1, BOAT)


def test_a_last_action_spent_on_something_else_is_the_choice_that_lost():
    table = Recorded(BOAT)
    table.aware(BOAT, cover=1)
    table.gear("whisper").loaded = Ammo.REGULAR
    (point,) = table.finish(Reload(1, 2, Ammo.BLACK)).turning_points
    assert (point.first, point.by_choice, point.better.action) == (0, True, SHOT)


def aiming():
    table = Recorded(BOAT)
    table.hostile(BOAT, cover=1)
    table.do(table.attack(), pick=kit.PLUS_ONE)
    return table


def test_holding_a_shot_that_was_needed_is_a_choice_and_not_bad_luck():
    table = aiming()
    table.do(HoldFire())
    (point,) = table.finish().turning_points
    assert (point.first, point.last, point.by_choice) == (1, 1, True)
    assert isinstance(point.better.action, Fire)


def test_aiming_and_firing_are_one_moment():
    table = aiming()
    table.do(Fire(0), d10=3, d6=6)
    (point,) = table.finish().turning_points
    assert (point.first, point.last, point.by_choice) == (0, 1, False)


@pytest.mark.parametrize(
    ("gaps", "beaten"),
    [
        ({SHOT: 0, Draw(1): 0.2, RETREAT: 0.3, Move(1, 3): 0.4, EndTurn(): 0.5}, RETREAT),
        ({SHOT: 0, Draw(1): 0.01, RETREAT: 0.02, Move(1, 3): 0.4}, None),
        ({SHOT: 0, EndTurn(): 0.5}, None),
        ({Draw(1): 0, SHOT: 0.04, RETREAT: 0.4, Move(1, 3): 0.4}, None),
    ],
    ids=["stood out", "one of many", "no real choice", "not the best"],
)
def test_the_best_play_is_a_real_choice_that_stood_out(monkeypatch, gaps, beaten):
    def think(position, effort, also):
        weighed = gaps if also == [SHOT] else dict.fromkeys(also, 0)
        return Thought([Option(a, "", 0.5 - gap, gap, 0.005) for a, gap in weighed.items()])

    monkeypatch.setattr("engine.advice.hindsight.think", think)
    monkeypatch.setattr("engine.advice.hindsight.win_chance", lambda _: 0.5)
    play = last_shot(d10=4).best_play
    assert (play and (play.first, play.instead, play.lead)) == (beaten and (0, beaten, 0.3))


@pytest.fixture(scope="module")
def whole_game():
    scenario = next(iter(kit.PACK.scenarios.values()))
    game, record = engine.start_game(kit.PACK, scenario.setup(), seed=4), []
    while not game.board.outcome:
        record.append(Taken(Position.of(game), advise(game.board).action))
        engine.apply(game, record[-1].action)
    return record, game.board


def test_a_whole_game_has_one_review_that_covers_every_turn_and_can_be_stored(whole_game):
    record, board = whole_game
    before = [taken.position.dump() for taken in record]
    result = review(record, board.outcome.won)
    assert REVIEWS.load(REVIEWS.dump(result, kit.PACK), kit.PACK) == result
    assert review(record, board.outcome.won) == result
    assert [taken.position.dump() for taken in record] == before

    times, points = [point.time for point in result.curve], result.turning_points
    assert times == sorted(times)
    assert set(range(1, board.turn + 2)) <= set(times)
    assert len({(point.turn, point.hostile_turn) for point in points}) == len(points) <= 3
    for point in points:
        assert {point.before, point.after} <= set(result.curve)
        assert max(abs(point.luck), point.better.gain if point.better else 0) >= TURNING


def test_there_is_no_luck_where_nothing_hidden_was_shown(whole_game):
    record, board = whole_game
    certain = [step for step, *_ in moments(record, board.outcome.won) if not step.chancy]
    assert {step.luck for step in certain} == {0}
