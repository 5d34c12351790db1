"""Scores, medals and levels. The expected values are worked out from the rule pages."""

from dataclasses import replace

import pytest

import assets
import engine
from engine.cards.scenarios import Difficulty
from engine.queries import MEDALS, EquippedSquad, brief, levels, result_of
from engine.state.board import Outcome
from engine.state.events import add_ons, hostiles, mission, soldiers
from engine.state.events.hostiles import Arrival, Departure
from engine.state.pieces import Alertness, HostileTag, SoldierTag, Wound
from engine.state.progress import Member, Played, Progress
from tests.engine import kit

ASH, BIRCH, GUARD = SoldierTag(1, "Ash"), SoldierTag(2, "Birch"), HostileTag("A", "Guard")
SQUAD = kit.ASH, kit.BIRCH, kit.ELM
LOUD = mission.NoiseChanged(0, 12, "soldiers")
KILLED = hostiles.HostileLeft(GUARD, Departure.KILLED, ASH)


def shot(kills=1, door=False, **profile):
    t = kit.Table()
    t.aware()
    fired = kit.only(t.shoot(d10=10, d6=6), soldiers.Fired)
    return replace(fired, kills=kills, door=door, profile=replace(fired.profile, **profile))


def result(
    *events, squad=SQUAD, down=0, budget=None, difficulty=None, level=0, campaign=None, **board
):
    """A win on turn 8 of 10 without the alarm, unless `board` says otherwise."""
    t, setup = kit.Table(*squad), kit.setup_of(*squad)
    for name, value in ({"outcome": Outcome.EXTRACTED, "turn": 8, "turns_left": 3} | board).items():
        setattr(t.board, name, value)
    for soldier in t.board.soldiers[:down]:
        soldier.down, soldier.wounds = True, [Wound(soldier.card.health)]
    spent = EquippedSquad(kit.PACK, setup.orders, setup.squad).spent
    pack = kit.pack_with(missions={"drill": {"resources": round(spent * (budget or 1))}})
    return result_of(pack, setup, t.board, events, difficulty, level, campaign)


def campaign(*wins, lost=()):
    """The last mission of a campaign whose missions went like this."""
    quiet = {"chapter": "ford", "abandoned": False, "alert_before": 0, "alert_after": 0}
    ended = Progress(
        campaign="tour",
        seed=0,
        chapter=None,
        alert=0,
        roster=(),
        lost=tuple(Member(soldier=name) for name in lost),
        played=tuple(Played(won=won, reports=(), **quiet) for won in wins),
    )
    return result(campaign=ended, outcome=Outcome.EXTRACTED if wins[-1] else Outcome.OUT_OF_TIME)


def test_a_silent_win_scores_its_margin_its_spare_time_and_everyone_home():
    # A peak of 12 leaves 18 of 30, for 125 + 75. Two turns of ten are 40% of a half.
    won = result(LOUD, mission.NoiseChanged(12, 3, "search"), noise=3)
    assert won.score.line == "860 = 400 win + 200 stealth + 60 speed + 200 everyone home"
    assert (won.won, won.silent, won.everyone_home, won.types) == (True, True, True, ("standard",))


def test_an_alarm_and_a_lost_soldier_cost_most_of_their_parts():
    won = result(alarm_turn=7, down=1, turns_left=1)
    assert won.score.line == "561 = 400 win + 94 stealth + 0 speed + 67 for 2 of 3 home"
    assert (won.silent, won.everyone_home) == (False, False)


def test_a_defence_can_score_as_much_as_a_journey():
    came = hostiles.HostileEntered(GUARD, 2, "Lane", Arrival.ASSAULT)
    held = {"outcome": Outcome.HELD, "defending": True, "turns_left": 0}
    assert result(turn=5, turns_left=6).score.total == result(**held).score.total == 1000
    battle = result(came, came, KILLED, alarm_turn=0, **held)
    assert battle.score.line == "875 = 400 win + 125 firepower + 150 Health + 200 everyone home"


def test_a_loss_scores_only_its_progress():
    laid = mission.LocationPlayed(ASH, 2, kit.location())
    assert result(laid, laid, outcome=Outcome.OUT_OF_TIME).score.line == "150 for progress"
    overrun = result(outcome=Outcome.OVERRUN, defending=True)  # seven turns held, of ten
    assert overrun.score.total == 210


def test_a_mission_in_play_has_no_result():
    with pytest.raises(ValueError, match="not over"):
        result(outcome=None)


def running(left):
    return hostiles.AlertnessChanged(GUARD, Alertness.RUNNING, left)


def treated(patient, healed):
    return soldiers.Treated(ASH, patient, soldiers.Roll(5), healed, 0)


def met(succeeded):
    return add_ons.EncounterMet(ASH, None, None, succeeded)


FIRED_ON = hostiles.HostileFired(GUARD, ASH, 1, None, 1, 0, (), None, False)
EVADED = hostiles.HostileLeft(GUARD, Departure.EVADED)

# For each medal, what just earns it, and then what just does not.
CASES = {
    "ghost": lambda: [result(), result(alarm_turn=8), result(outcome=Outcome.ALL_DOWN)],
    "hush": lambda: [result(noise=10), result(noise=11), result(LOUD)],
    "clean-hands": lambda: [result(shot(door=True)), result(shot()), result(KILLED)],
    "unscathed": lambda: [
        result(FIRED_ON),
        result(),
        result(FIRED_ON, soldiers.Wounded(ASH, 1, 5)),
    ],
    "loud-way-out": lambda: [
        result(mission.AlarmSounded(GUARD)),
        result(mission.AlarmSounded(GUARD), down=1),
        result(mission.AlarmSounded(None, blast=True)),
    ],
    "last-one-out": lambda: [result(down=2), result(down=1), result(squad=SQUAD[:2], down=1)],
    "eleventh-hour": lambda: [
        result(turns_left=1),
        result(turns_left=2),
        result(turns_left=0, defending=True),
    ],
    "home-early": lambda: [result(turn=6, turns_left=4), result(turn=7, turns_left=4)],
    "alone": lambda: [result(squad=SQUAD[:1]), result(down=2)],
    "shoestring": lambda: [result(budget=1.55), result(budget=1.45)],
    "hard-won": lambda: [result(difficulty=Difficulty.HARD), result(difficulty=Difficulty.NORMAL)],
    "level-five": lambda: [result(level=5), result(level=4)],
    "close-quarters": lambda: [
        result(*[shot(weapon="Bare hands")] * 3),
        result(*[shot(weapon="Bare hands")] * 2, shot()),
    ],
    "long-shot": lambda: [
        result(shot(range=2), outcome=Outcome.ALL_DOWN),
        result(shot(range=1), shot(kills=0, range=2)),
    ],
    "three-at-once": lambda: [result(shot(kills=3)), result(shot(kills=2), shot(kills=2))],
    "nick-of-time": lambda: [
        result(running(3), hostiles.CountdownMoved(GUARD, 3, 1), KILLED),
        result(running(2), KILLED),
        result(running(1), EVADED),
        result(running(1), mission.AlarmSounded(None), KILLED),
    ],
    "never-there": lambda: [result(*[EVADED] * 6), result(*[EVADED] * 5, KILLED)],
    "trapper": lambda: [
        result(soldiers.GearHandled(ASH, "triggered", "Mine")),
        result(soldiers.GearHandled(ASH, "laid", "Mine")),
    ],
    "field-medic": lambda: [result(treated(BIRCH, 1)), result(treated(ASH, 1), treated(BIRCH, 0))],
    "good-dog": lambda: [result(*[met(True)] * 3), result(met(True), met(True), met(False))],
    "campaigner": lambda: [campaign(False, True), campaign(True, False), result()],
    "clean-sweep": lambda: [campaign(True, True), campaign(False, True), result()],
    "second-wind": lambda: [campaign(False, True), campaign(True, True), campaign(True, False)],
    "all-present": lambda: [campaign(False, True), campaign(False, True, lost=["ash"]), result()],
}


@pytest.mark.parametrize("medal", [medal.id for medal in MEDALS])
def test_a_medal_is_earned_by_what_it_says_and_by_no_less(medal):
    earning, *short = CASES[medal]()
    assert medal in earning.medals
    assert [each for each in short if medal in each.medals] == []


def test_levels_add_up_and_stop_at_a_gap():
    twists = {name: {"name": name, "level": n} for name, n in {"b": 2, "a": 1, "d": 4}.items()}
    pack = kit.pack_with(twists=twists)
    exercise = pack.scenarios["exercise"]
    assert levels.highest(pack) == 2
    assert levels.orders_at(pack, exercise, 2).twists == ("a", "b")
    orders = [exercise.orders.twisted(*names) for names in ("", "a", "ab", "b")]
    assert [levels.level_of(pack, exercise, each) for each in orders] == [0, 1, 2, None]


def test_every_ready_squad_may_play_all_five_of_our_levels():
    pack = engine.load_pack(assets.base_pack())
    assert [len(levels.added_at(pack, level)) for level in range(1, 7)] == [1, 1, 1, 1, 1, 0]
    for scenario in pack.scenarios.values():
        orders = levels.orders_at(pack, scenario, 5)
        assert len(brief(pack, orders).twists) == len(scenario.orders.twists) + 5
        for squad in scenario.squads:
            orders = levels.orders_at(pack, scenario, 5, players=len(squad.soldiers))
            assert not EquippedSquad(pack, orders, squad).problems
