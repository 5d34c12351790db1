"""The story, from events that the engine really produced."""

import json
import re
from dataclasses import replace
from statistics import median

import pytest

import assets
import engine
from bot.narration.details import details
from bot.narration.story import headlines, story
from engine.queries import advise
from engine.state import actions as act
from engine.state.actions import Play
from engine.state.events import hostiles, mission, soldiers
from engine.state.pieces import HostileTag, SoldierTag
from engine.state.save import EVENTS
from tests.engine import kit

ASH, BIRCH = SoldierTag(1, "Ash"), SoldierTag(2, "Birch")
STEPS, DOGS = HostileTag("A", "Footsteps"), HostileTag("B", "Dog Teams")


def told(*actions, **options):
    return [line.replace("**", "") for line in story(actions, **options)]


def as_first_released(events):
    """Without the fields that 0.1.0 did not store."""
    added = re.compile(r',\s*"by":\s*(\[.*?\]|null)|,\s*"need":\s*\w+(?=,\s*"kind":\s*"hostile_f)')
    stored, removed = added.subn("", json.dumps(json.loads(EVENTS.dump(events, kit.PACK))))
    assert removed
    return EVENTS.load(stored, kit.PACK)


@pytest.mark.parametrize(
    ("d10", "d6", "line"),
    [
        (9, 6, "Ash eliminates (A) Guard (🎲 9 against 4+), +1 XP."),
        (4, 2, "Ash pins (A) Guard (🎲 Cover 2 against 3+)."),
        (3, 6, "Ash pins (A) Guard (🎲 3 against 4+)."),
        (3, 1, "Ash misses (A) Guard (🎲 3 against 4+)."),
    ],
)
def test_an_attack_shows_the_die_that_decided_it_against_the_face_needed(d10, d6, line):
    t = kit.Table()
    t.aware()
    t.teach("attack", 2)
    assert told(t.shoot(d10=d10, d6=d6)) == [line]


@pytest.mark.parametrize(
    ("d10", "d6", "line"),
    [
        (6, 6, "A (Guard) fires at Ash (🎲 6 against 6+): 1 wound, Health 5."),
        (5, 6, "A (Guard) fires at Ash (🎲 5 against 6+): Suppressed."),
        (5, 1, "A (Guard) misses Ash (🎲 5 against 6+)."),
    ],
)
def test_a_hostiles_shot_and_its_harm_are_one_line(d10, d6, line):
    t = kit.Table()
    t.shooter()
    t.one.gear.clear()
    assert told(t.end_turn(d10=d10, d6=d6), hostile_turn=True) == [line]


def test_a_shot_stored_by_the_first_release_shows_its_cover_die():
    t = kit.Table()
    t.shooter()
    t.one.gear.clear()
    (line,) = told(as_first_released(t.end_turn(d10=6, d6=6)), hostile_turn=True)
    assert line.startswith("A (Guard) fires at Ash (🎲 Cover 6 against ")


@pytest.mark.parametrize("stored", [list, as_first_released])
def test_a_teammates_card_and_xp_are_spent_by_whoever_acts(stored):
    t = kit.Table(kit.ASH, kit.BIRCH)
    t.aware()
    text = {"modifiers": [kit.modifier("attack", 1)]}
    help_ = kit.card("attack", support=True, upgun=text, **text)
    t.deal(help_, to=2)
    t.two.xp = 1
    events = t.shoot(cards=(Play(2, help_.id, True),), d10=3, d6=1)
    events[0] = replace(events[0], card=kit.PACK.cards["aim"])  # only a pack's cards can be stored
    assert told(stored(events)) == [
        "Ash misses (A) Guard (🎲 3 against 5+), spending Birch's Aim and 1 XP."
    ]


def test_a_soldiers_own_payment_is_left_to_details():
    aim = kit.PACK.cards["aim"]
    moved = soldiers.Moved(ASH, 2, "Ford", (), (), soldiers.Roll(7), 4)
    own = soldiers.Paid((ASH,), (), ((ASH, aim),), ASH)
    lent = soldiers.Paid((ASH,), (), ((BIRCH, aim), (BIRCH, aim)), ASH)
    assert told([own, moved], [lent, moved]) == [
        "Ash slips into Ford (🎲 7 against 4+).",
        "Ash slips into Ford (🎲 7 against 4+), spending Birch's 2 cards.",
    ]
    assert "Ash discards Aim" in next(details([own]))


def test_hostiles_are_placed_by_name_and_verbs_agree_with_their_letters():
    arrivals = [
        hostiles.HostileEntered(tag, 2, "Ford", hostiles.Arrival.REINFORCEMENT)
        for tag in (STEPS, DOGS)
    ]
    moves = [
        hostiles.HostileMoved(STEPS, 1, "Mill", True),
        hostiles.HostileMoved(HostileTag("C", "Voices"), 3, "slot 3", False),
        hostiles.HostileMoved(DOGS, 1, "Mill", True),
    ]
    assert told([*arrivals, *moves], hostile_turn=True) == [
        "Reinforcements in Ford: (A) Footsteps and B Dog Teams.",
        "A and B advance to Mill. C drifts to unexplored ground.",
    ]


@pytest.mark.parametrize(
    ("name", "words"),
    [("Lock Picks", "the Lock Picks"), ("The Hook", "The Hook"), ("Milo's Axe", "Milo's Axe")],
)
def test_gear_gets_an_article_only_if_its_name_needs_one(name, words):
    assert told([soldiers.GearHandled(ASH, "dropped", name)]) == [f"Ash puts down {words}."]


def test_an_environment_roll_is_told_under_the_soldier_turn_that_it_opens():
    t = kit.Table()
    t.lay(2, environment={"name": "Cold", "need": 5})
    t.gather(2)
    assert told(t.end_turn(d10=5), hostile_turn=True) == []
    failed, endured = t.end_turn(d10=2), t.do(act.Endure(act.Hardship.SUPPRESS))
    assert told(failed, endured, hostile_turn=True) == [
        "All quiet.",
        "Soldier Turn 3 begins.",
        "Ash suffers from the Cold (🎲 2 against 5+), and is Suppressed.",
    ]
    assert list(details(failed))[-3] == "**Soldier Turn 3 begins.**"


def test_headlines_are_kills_runners_the_alarm_and_the_fallen():
    t = kit.Table()
    t.hostile(reticles=2)
    t.one.actions = 2
    events = [
        *t.shoot(pick=kit.PLUS_ONE, d10=9, d6=6),
        *t.shoot(d10=9, d6=6),
        hostiles.HostileLeft(DOGS, hostiles.Departure.EVADED),
        mission.NoiseChanged(3, 30, "search"),
        mission.AlarmSounded(None),
        soldiers.Wounded(BIRCH, 1, 2),
        soldiers.Wounded(BIRCH, 2, 0),
    ]
    assert [line.replace("**", "") for line in headlines(events)] == [
        "Ash hits (A) Guard: 1 down.",
        "🏃 A (Guard) runs for the alarm.",
        "Ash eliminates (A) Guard.",
        "🚨 The alarm sounds.",
        "Birch is Down.",
    ]


@pytest.mark.parametrize("name", ["lantern-fair", "rearguard", "silk-and-cinders"])
def test_a_whole_mission_is_told_tersely_and_with_no_slot_numbers(name):
    pack = engine.load_pack(assets.base_pack())
    game, lines = engine.start_game(pack, pack.scenarios[name].setup(3), 1), []
    while not game.board.outcome:
        action = advise(game.board).action
        hostile_turn = game.board.hostile_turn or isinstance(action, act.EndTurn)
        lines += told(engine.apply(game, action), hostile_turn=hostile_turn)
    assert median(len(line.split()) for line in lines) <= 10
    assert [line for line in lines if re.search(r"slot \d", line)] == []


def test_a_reroll_shows_both_throws():
    t = kit.Table()
    t.aware()
    t.deal(kit.FULL_PACK.cards["retry"])
    events = t.shoot(cards=(Play(1, "retry"),), d10=[3, 8], d6=6)
    assert "eliminates (A) Guard (🎲 3, then 8 against 6+)" in " ".join(told(events))
    assert "d10 3 (misses rolled again: 8)" in " ".join(details(events)).replace("\\", "")


def test_hostiles_pinned_by_one_card_share_a_sentence():
    t = kit.Table()
    t.hostile()
    t.hostile()
    assert "A and B are pinned." in " ".join(told(t.play(kit.FULL_PACK.cards["dazzle"], "A")))
