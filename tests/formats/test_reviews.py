"""A kept action, a Review and the mark of a practice, as they were first stored."""

from bot.store.deflation import inflate
from bot.tables.state import Practice
from engine.advice.review import REVIEWS, BestPlay, Better, Point, Review, TurningPoint
from engine.state.actions import Draw, Held, Move, Payment
from engine.state.save import ACTIONS
from tests.engine.kit import PACK


def test_a_kept_action_keeps_its_keys():
    stored = """{"format":1,"body":[{"soldier":1,"slot":2,"cards":[],"goggles":null,"kind":"move"},
        {"discards":[[1,"aim"]],"payers":[1],"withheld":[2],"any_copy":false}]}"""
    assert ACTIONS.load(stored, PACK) == (Move(1, 2), Payment((Held(1, "aim"),), (1,), (2,)))


def test_a_position_is_read_with_the_missions_first_as_its_dictionary():
    first = bytes.fromhex("789cab56cacbcf2c4e55b232a80500179b03c5")
    later = bytes.fromhex("78bb179b03c5ab86314d6a0117a303c9")
    assert (inflate(first, first), inflate(later, first)) == ('{"noise":0}', '{"noise":4}')


def test_a_review_keeps_its_keys():
    stored = """{"format":1,"body":{"curve":[[1.0,0.5],[2.0,0.0]],
        "turning_points":[{"first":0,"last":1,"before":[1.0,0.5],"after":[2.0,0.0],"luck":-0.1,
            "better":{"action":{"soldier":1,"kind":"draw"},"reason":"Why.","gain":0.4},
            "by_choice":true,"hostile_turn":false}],
        "best_play":{"first":2,"last":2,"time":1.0,"reason":"Because.",
            "instead":{"soldier":1,"kind":"draw"},"lead":0.2}}}"""
    curve = Point(1, 0.5), Point(2, 0)
    point = TurningPoint(0, 1, *curve, -0.1, Better(Draw(1), "Why.", 0.4), True, False)
    play = BestPlay(2, 2, 1, "Because.", Draw(1), 0.2)
    assert REVIEWS.load(stored, PACK) == Review(curve, (point,), play)


def test_a_practice_keeps_its_keys():
    stored = '{"mission":3,"action":17,"turn":4,"crews":[[1,3],[2]]}'
    assert Practice.model_validate_json(stored).model_dump_json() == stored
