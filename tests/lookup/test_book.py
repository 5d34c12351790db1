import re
from collections import Counter
from importlib.resources import files
from typing import get_args

import pytest

import assets
from bot.chat.commands import COMMANDS
from bot.lookup.book import CONTENTS, book, phrasings
from bot.lookup.pages import page_of, pages_for
from engine import load_pack
from engine.cards.effects import AttackType, Do, Stat
from engine.cards.gear import GearKeyword
from engine.cards.hostiles import Face, HostileKeyword
from engine.cards.names import words
from engine.cards.numbers import Numbers
from engine.cards.places import Goal, PlaceKeyword, RouteName
from engine.errors import Rule
from engine.hostile_turn import HOSTILE_TURN
from engine.play.checks import PLANS
from engine.state.board import AddOnName
from engine.state.pieces import Alertness
from tests.chat.club import frozen_pack

NUMBERS = frozen_pack().numbers
KEYWORDS = GearKeyword, HostileKeyword, PlaceKeyword

# Those whose page has another name than their own.
STEPS = {
    "reinforce": "reinforcements",
    "attack": "hostile-attacks",
    "distractions": "distraction",
    "pauses_to_unaware": "paused",
    "advance_runners": "runner",
    "remove_suppresses": "night-activities",
    "alarm_sounded": "mobilization",
    "advance_timer": "timer",
}
ACTIONS = {
    "draw": "discard-and-draw",
    "play_card": "action-cards",
    "play_location": "locations",
    "deploy_bipod": "bipod",
    "deploy": "hold-the-line",
    "designate": "jtac",
    "call_strike": "jtac",
    "sniff": "k9",
    "end_turn": "wait-and-done",
    "endure": "environment",
    "fire": "fire-modes",
    "hold_fire": "target-counters",
    "lighten": "lighten-the-load",
    **dict.fromkeys(["give", "give_ammo", "take_ammo", "drop", "pick_up"], "trade"),
    **dict.fromkeys(["lay_distraction", "trigger", "let_pass"], "distraction"),
    **dict.fromkeys(["brace", "defend"], "defence"),
}


def test_every_refusal_has_a_page():
    assert set(Rule) - book().keys() == set()


@pytest.mark.parametrize(
    "vocabulary", [*KEYWORDS, Do, Stat, AttackType, Alertness, Goal, RouteName, AddOnName]
)
def test_every_word_of_the_engine_has_a_page(vocabulary):
    assert all(page_of(word).body for word in vocabulary)


def test_every_hostile_turn_step_has_a_page():
    assert all(page_of(STEPS.get(step, step)).body for step in HOSTILE_TURN)


def test_every_action_has_a_page():
    kinds = [get_args(action.__annotations__["kind"])[0] for action in PLANS]
    assert all(page_of(ACTIONS.get(kind, kind)).body for kind in kinds)


def test_the_contents_list_every_file_once_under_its_title():
    listed = re.findall(r"\[(.+)\]\((.+)\.md\)", assets.rule_page(CONTENTS))
    assert listed == [(page.title, page.id) for page in book().values()]
    stored = {path.name.removesuffix(".md") for path in (files(assets) / "rules").iterdir()}
    assert stored == {CONTENTS, *book()}


def test_no_link_or_placeholder_dangles_and_every_page_is_short():
    for page in book().values():
        assert 1 <= len(page.related) <= 10, page.id
        assert page not in page.related
        text = page.text(NUMBERS)
        assert not re.search(r"[$\[\]]|<!--", text), page.id
        assert len(text) <= 1200, page.id


def test_pages_name_only_commands_that_exist():
    named = {name for page in book().values() for name in re.findall(r"`/(\w+)", page.body)}
    assert named - {command.name for command in COMMANDS} == set()


def test_no_name_belongs_to_two_pages():
    owners = {}
    for page in book().values():
        for name in page.id, *page.names:
            assert owners.setdefault("".join(words(name)), page.id) == page.id, name


def test_numbers_come_from_the_pack():
    other = Numbers.model_validate(
        {
            "alarm_at": 17,
            "noise_bands": [
                {"start": 0, "run": 0, "pause": 1},
                {"start": 6, "run": 4, "pause": 12},
            ],
            "ammo_noise": {"black": 2, "subsonic": 3, "regular": 8},
            "explosion_noise": 9,
            "subsonic_cover": -1,
            "tiers": [0, 40],
            "counters": [{"attack": 1}, {"attack": 3}, {"sight": "no_shot"}],
        }
    )
    expected = {
        "alarm": ["reaches 17"],
        "noise": ["0-5:** runs on no roll, Pauses on 1\n", "6+:** runs on 1-4, Pauses on 5-10"],
        "ammo": ["Regular:** 8 Noise", "Subsonic:** 3 Noise, with -1", "Black:** 2 Noise"],
        "explosion": ["makes 9 Noise"],
        "resources": ["Tier 1:** 0-39 RP", "Tier 2:** 40+ RP"],
        "target-counters": ["3 counters", "2 × a bonus: +1 to +3 to hit, and +0", "1 × no shot"],
    }
    for page_id, phrases in expected.items():
        for phrase in phrases:
            assert phrase in book()[page_id].text(other)


def test_rulings_are_read_from_a_page_whether_it_has_one_or_several():
    assert book()["cover"].rulings == ["Matching the Cover defeats it."]
    assert len(book()["trade"].rulings) == 4
    assert book()["bipod"].rulings == []


def test_a_card_has_the_pages_for_what_it_prints_and_no_others():
    sniper = Face(
        id="sniper",
        name="Sniper",
        value=3,
        reticles=1,
        keywords=["fearless", "vehicle", "structure"],
        maintain=0,
        stays="4-7",
        attack={"1-5": ["miss"], "6-10": ["1 again"]},
    )
    assert [page.id for page in pages_for(sniper)] == [
        "fearless",
        "hard-targets",
        "maintain",
        "again",
        "hostiles",
    ]


def test_every_card_that_is_played_with_leads_to_a_page():
    pack = load_pack(assets.base_pack())
    bare = [card.id for card in pack.cards.values() if not pages_for(card)]
    assert set(bare) <= pack.scenarios.keys()


def test_every_page_has_eight_phrasings_or_more_and_shares_none():
    ways = phrasings()
    assert ways.keys() == book().keys()
    assert [page for page in ways if len(ways[page]) < 8] == []
    uses = Counter(" ".join(words(way)) for each in ways.values() for way in each)
    assert [way for way, n in uses.items() if n > 1] == []
