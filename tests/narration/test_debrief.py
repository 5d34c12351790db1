"""The record and the cause, from events that the engine really produced."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

import engine
from bot.narration.causes import cause
from bot.narration.chronicle import StoryEntry
from bot.narration.debrief import alarm_line, debrief
from engine.cards.effects import Do
from engine.cards.places import ExtractionCard
from engine.missions import outcome
from engine.queries import Deeds
from engine.state import actions as act
from engine.state.board import Outcome, Stage
from engine.state.events import hostiles, mission, soldiers
from engine.state.pieces import HostileTag, SoldierTag
from tests.engine import kit
from tests.engine import mission_types as types

ASH, RUNNER = SoldierTag(1, "Ash"), HostileTag("B", "Sentries")


def report_of(t, *actions, undone=()):
    entries = [
        StoryEntry(number, 2, 1, datetime.now(UTC), list(events), undone=number in undone)
        for number, events in enumerate(actions, start=1)
    ]
    return debrief(replace(engine.view(t.game), outcome=Outcome.OUT_OF_TIME), entries)


def ended(t, *events):
    outcome.review(t.game)
    return cause(engine.view(t.game), events)


def timed_out(t):
    t.board.turns_left = 0
    return ended(t)


def test_the_record_counts_each_soldiers_own_deeds_and_none_that_were_undone():
    t = kit.Table(kit.ASH, kit.BIRCH)
    t.aware(value=3, reticles=2)
    t.one.actions = 4
    played = t.play(kit.card(effects=[{"do": "gain_xp", "amount": 2}]))
    shots = [t.shoot(d10=10, d6=6), t.shoot(d10=3, d6=1), t.shoot(d10=10, d6=6)]
    moved = t.do(act.Move(2, 2), d10=1)
    hurt = [soldiers.Wounded(ASH, 2, 4)]
    report = report_of(t, played, *shots, moved, moved, hurt, undone=[5])
    assert report.deeds == (Deeds(kills=2, attacks=3, xp=5, wounds=2, cards=1), Deeds(moves=1))


def test_a_blast_kills_without_a_shot_and_slipping_past_does_not():
    left = [
        hostiles.HostileLeft(RUNNER, hostiles.Departure.KILLED, ASH, 2),
        hostiles.HostileLeft(RUNNER, hostiles.Departure.SHADOWS, ASH, 1),
        soldiers.Gained(ASH, Do.GAIN_ACTION, 1),
    ]
    assert report_of(kit.Table(), left).deeds == (Deeds(kills=1, xp=3),)


def test_the_noise_and_the_alarm_are_placed_in_their_turns():
    t = kit.Table()
    t.board.turn = 3
    events = [
        mission.TurnBegan(2, False, 7),
        mission.NoiseChanged(4, 12, "soldiers"),
        mission.TurnBegan(2, True, 7),
        mission.AlarmSounded(RUNNER),
        mission.NoiseChanged(12, 9, "search"),
        mission.TurnBegan(3, False, 6),
    ]
    report = report_of(t, events)
    assert report.noise == ((4, 4), (9, 12), (9, 9))
    assert alarm_line(report) == "B Sentries sounded the alarm on turn 2."
    assert alarm_line(report_of(t)) == "The alarm never sounded."
    assert "from the start" in alarm_line(report_of(types.Table(types.HOLDING_ACTION)))


def test_a_win_names_the_way_out_and_the_fallen():
    t = kit.Table(kit.ASH, kit.BIRCH)
    t.complete_objective()
    t.one.slot, t.two.down = 5, True
    assert ended(t) == "The squad reached Boat with 7 turns to spare. Birch went Down."


@pytest.mark.parametrize(
    ("orders", "ground"), [(types.HOLDING_ACTION, "Redoubt"), (types.HOLD_THE_LINE, "the line")]
)
def test_a_defence_names_what_was_held(orders, ground):
    t = types.Table(orders)
    t.board.turn = 3
    assert timed_out(t) == f"The squad held {ground} for 3 turns. Nobody went Down."


def test_an_overrun_names_only_the_intruders():
    t = types.Table(types.HOLDING_ACTION).begin()
    t.hostile(3)
    letter = t.hostile(4).letter
    t.end_turn()
    assert ended(t) == f"Turn 1 ended with {letter} Guard still in Redoubt."


def test_the_last_to_fall_is_named_with_their_attacker():
    t = kit.Table(kit.ASH, kit.BIRCH)
    t.two.down = True
    t.shooter("6")
    t.one.gear.clear()
    events = t.end_turn(d10=10, d6=6)
    assert ended(t, *events) == "Ash, the last one standing, fell to (A) Guard in Drill on turn 1."


def test_a_failed_objective_names_its_condition():
    t = kit.Table(objective={"fails_on": ["alarm"]})
    t.sound_alarm()
    assert ended(t) == "Hut had to be finished before the alarm sounded."
    t = kit.Table(kit.ASH, kit.BIRCH, objective={"fails_on": ["soldier_down"]})
    t.two.down = True
    assert ended(t) == "Birch went Down, and no losses were allowed for Hut."
    t = types.Table(types.JTAC, types.CONTROLLER)
    t.board.air_support.flown = True
    assert ended(t) == f"The only air strike left {types.PACK.embedded['mast'].name} standing."


def test_a_blown_insertion_gives_both_figures():
    t = kit.Table(insertion={"noise_limit": {"noise": 5, "turns": 2}})
    t.board.noise = 7
    assert ended(t) == (
        "The Noise reached 7 on turn 1. With Walk In, the limit is 5 until turn 2 is over."
    )


@pytest.mark.parametrize(
    ("orders", "stage", "slots", "short"),
    [
        (types.orders(), Stage.INACTIVE, (1, 2), "Birch 2 Moves from Hut"),
        (types.orders(), Stage.COMPLETE, (5, 2), "Birch one Move from Boat"),
        (types.MULTIPLE, Stage.COMPLETE, (4, 4), "Ash and Birch one Move from"),
        (types.ESCAPE, Stage.ACTIVE, (2, 3), "Birch 2 Moves from Drill"),
        (types.K9, Stage.ACTIVE, (4, 4), "1 good roll still needed at Cache"),
    ],
)
def test_running_out_of_time_says_how_near_it_was(orders, stage, slots, short):
    t = types.Table(orders, types.HANDLER if orders is types.K9 else kit.ASH, kit.BIRCH)
    t.board.focus.stage, (t.one.slot, t.two.slot) = stage, slots
    assert timed_out(t).startswith(f"Time ran out with {short}")


def test_a_raid_that_runs_out_of_time_is_measured_from_home():
    t = types.Table(types.RAID)
    t.board.focus.stage, t.board.focus.hostiles, t.one.slot = Stage.ACTIVE, 1, 4
    assert timed_out(t) == "Time ran out with Ash 3 Moves from Sortie."


def test_running_out_of_time_at_the_objective_says_what_was_left():
    t = kit.Table()
    t.board.focus.stage, t.board.focus.hostiles = Stage.ACTIVE, 4
    for _ in range(4):
        t.hostile(4).objective = 4
    assert (
        timed_out(t) == "Time ran out with (A) Guard, B Guard and 2 others still standing in Hut."
    )
    t = kit.Table(objective={"goal": "keep_clear", "turns": 3})
    t.board.focus.stage, t.board.focus.turns_clear = Stage.ACTIVE, 1
    assert timed_out(t) == "Time ran out with Hut still to be kept clear for 2 turns."


@pytest.mark.parametrize(
    ("terms", "hitch"),
    [
        ({"clear": True}, "(A) Guard still there"),
        ({"lock": {"skill": "pick", "need": 7}}, "its lock still shut"),
        ({"hold": 2}, "2 turns still to hold"),
        ({"max_noise": 5}, "the Noise at 9, over its limit of 5"),
    ],
)
def test_running_out_of_time_at_the_extraction_says_what_held_it_up(terms, hitch):
    t = kit.Table(kit.ELM)
    t.board.extraction = t.board.slot(5).card = ExtractionCard(id="boat", name="Boat", **terms)
    t.complete_objective()
    t.gather(5)
    t.hostile(5)
    t.board.noise = 9
    assert timed_out(t) == f"Time ran out with the squad at Boat, but {hitch}."
