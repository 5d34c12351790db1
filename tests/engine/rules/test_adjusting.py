"""Cards with text of their own, and the adjustments by which players apply it."""

import pytest

import engine
from engine.advice.autopilot import advise
from engine.advice.hindsight import Taken, moments
from engine.advice.position import Position
from engine.advice.quote import Risk, quote
from engine.advice.review import review
from engine.errors import Rule
from engine.play.ways import ways
from engine.state.actions import Activate, Adjust, Brace, Defend, Play, Retain, Tally
from engine.state.board import Outcome, Stage
from engine.state.events.mission import TextShown
from engine.state.given import Given
from engine.state.pieces import Alertness, Wound
from tests.engine.kit import ASH, BIRCH, Table, card, every, ids, pack_with, setup_of

TEXT = {"rules_text": "Do as this says."}


def table(*soldiers):
    return Table(*soldiers, insertion=TEXT)


def shown(events):
    return [event.card.id for event in every(events, TextShown)]


def test_only_a_pack_with_such_a_card_allows_it():
    assert Table().refuses(Adjust(1, Tally.XP, 1)) is Rule.ADJUST


def test_it_is_listed_only_when_it_is_asked_for():
    t = table()
    assert t.legal(Adjust) == []
    assert [a.amount for a in ways(t.board, Given(Adjust, what=Tally.ACTIONS)).actions] == [
        *(1, 2, 3, 4, 5),
        *(-1, -2),
    ]


@pytest.mark.parametrize(
    ("what", "read"),
    [
        (Tally.NOISE, lambda t: t.board.noise),
        (Tally.WOUNDS, lambda t: -t.one.health),
        (Tally.SUPPRESS, lambda t: t.one.suppress),
        (Tally.CARDS, lambda t: len(t.one.hand)),
        (Tally.XP, lambda t: t.one.xp),
        (Tally.ACTIONS, lambda t: t.one.actions),
    ],
)
def test_a_number_goes_up_and_down_and_no_runner_gains_a_step(what, read):
    t = table()
    t.runner(1, slot=3)
    before = read(t)
    t.do(Adjust(1, what, 3))
    assert read(t) == before + 3
    t.do(Adjust(1, what, -1), **{"pick": t.one.hand[0]} if what is Tally.CARDS else {})
    assert (read(t), t.countdowns) == (before + 2, {"A": 1})


@pytest.mark.parametrize(
    "action",
    [
        Adjust(1, Tally.XP, 0),
        Adjust(1, Tally.XP, 6),
        Adjust(1, Tally.NOISE, 11),
        *(Adjust(1, what, -3) for what in Tally),
        Adjust(1, Tally.KILLS, 1),
        Adjust(1, Tally.KILLS, 2, "A"),
        Adjust(1, Tally.KILLS, -1, "A"),
        Adjust(1, Tally.XP, 1, "A"),
        Adjust(1, Tally.CARDS, -1, card="meadow"),
        Adjust(1, Tally.XP, 1, card="aim"),
    ],
)
def test_what_is_too_much_or_makes_no_sense_is_refused(action):
    t = table()
    t.hostile()
    t.deal("meadow", "aim")
    assert t.refuses(action) is Rule.ADJUST


def test_nothing_can_be_piled_up_without_end():
    t = table()
    t.one.actions = 30
    assert t.refuses(Adjust(1, Tally.ACTIONS, 1)) is Rule.ADJUST


def test_it_waits_for_an_open_decision():
    t = table()
    t.aware()
    t.do(t.attack())
    assert t.refuses(Adjust(1, Tally.XP, 1)) is Rule.DECISIONS


def test_noise_is_heard_and_can_sound_the_alarm_as_its_quote_says():
    t = table()
    guard = t.hostile()
    t.do(Adjust(1, Tally.NOISE, 1), d10=2)
    assert guard.alertness is Alertness.PAUSED
    t.board.noise = t.board.numbers.alarm_at - 2
    assert quote(t.board, Adjust(1, Tally.NOISE, 1)).risk is None
    assert quote(t.board, Adjust(1, Tally.NOISE, 2)).risk is Risk.SOUNDS_THE_ALARM
    t.do(Adjust(1, Tally.NOISE, 2), d10=10)
    assert t.board.on_alert


def test_a_wound_can_lose_the_mission_as_its_quote_says():
    t = table()
    t.one.wounds = [Wound(4)]
    assert quote(t.board, Adjust(1, Tally.WOUNDS, 1)).risk is None
    assert quote(t.board, Adjust(1, Tally.WOUNDS, 2)).risk is Risk.LOSES_THE_MISSION
    t.do(Adjust(1, Tally.WOUNDS, 2))
    assert t.board.outcome is Outcome.ALL_DOWN


def test_kills_earn_the_xp_and_can_finish_the_objective():
    t = table(ASH, BIRCH)
    t.gather(t.board.objective_slot - 1)
    t.do(Activate())
    worth = sum(hostile.face.value for hostile in t.board.hostiles.values())
    for hostile in list(t.board.hostiles.values()):
        t.do(Adjust(2, Tally.KILLS, hostile.standing, hostile.letter))
    assert (t.board.stage, t.one.xp, t.two.xp) == (Stage.COMPLETE, 0, worth)


def test_a_hostile_takes_and_loses_suppress_within_its_reticles():
    t = table()
    pair = t.hostile(reticles=2)
    t.hostile(keywords=["fearless"])
    t.do(Adjust(1, Tally.SUPPRESS, 2, "A"))
    assert t.refuses(Adjust(1, Tally.SUPPRESS, 1, "A")) is Rule.SUPPRESS
    assert t.refuses(Adjust(1, Tally.SUPPRESS, 1, "B")) is Rule.SUPPRESS
    t.do(Adjust(1, Tally.SUPPRESS, -1, "A"))
    assert (pair.suppress, t.one.suppress) == (1, 0)


def test_a_chosen_discard_shows_nothing_hidden_and_a_draw_does():
    t = table()
    t.deal("aim", "duck")
    before = t.game.times_shown
    t.do(Adjust(1, Tally.CARDS, -1, card="aim"))
    assert (ids(t.one.hand), ids(t.secrets.actions.discards)) == (["duck"], ["aim"])
    assert t.game.times_shown == before
    t.do(Adjust(1, Tally.CARDS, 1))
    assert t.game.times_shown > before


def test_the_text_of_what_starts_in_play_is_shown_at_once():
    pack = pack_with(soldiers={"ash": TEXT}, weapons={"whisper": TEXT}, missions={"drill": TEXT})
    game = engine.start_game(pack, setup_of(ASH), seed=1)
    assert sorted(shown(game.events)) == ["ash", "drill", "whisper"]


def test_a_hostile_keeps_its_text_secret_until_it_is_revealed():
    t = table()
    t.unrevealed()
    t.secrets.face_down["A"] = t.secrets.face_down["A"].model_copy(update=TEXT)
    assert "Do as this says" not in repr(engine.view(t.game).hostiles)
    assert shown(t.play(card(effects=[{"do": "reveal"}]), "A")) == ["sentry"]


def test_a_card_of_text_alone_is_played_and_can_be_retained():
    t = table()
    t.one.xp = 1
    assert shown(t.play(card(**TEXT, retain={"xp": 1}))) == ["trick"]
    t.do(Retain(1, "trick"))
    assert [lasting.paid for lasting in t.board.lasting] == [True]


def test_a_defence_of_text_alone_is_offered_but_the_autopilot_does_not_waste_it():
    t = table()
    t.lay(1)
    t.shooter()
    t.deal(card("defence", **TEXT))
    t.end_turn()
    assert t.legal(Defend) == [Defend(Play(1, "trick"))]
    assert advise(t.board).action == Brace()


def test_the_review_does_not_judge_an_adjustment():
    t = table()
    t.one.wounds = [Wound(4)]
    record = [Taken(Position.of(t.game), Adjust(1, Tally.WOUNDS, 2))]
    assert moments(record, won=False)[0][0].sealed_a_loss
    assert review(record, won=False).turning_points == ()
