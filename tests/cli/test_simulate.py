import json
import re

import pytest

import assets
from engine import load_pack
from engine.advice import campaigning
from engine.advice.simulation import (
    autopilot_policy,
    lookahead_policy,
    seeds_of,
    simulate,
    summarize,
    with_regular_ammo,
)
from tests.cli.shell import complaint, shadowwar


def report(options):
    result = shadowwar(f"simulate {options} --json")
    assert result.exit_code == 0
    printed = json.loads(result.stdout)
    assert printed.pop("seconds") > 0
    return printed


def test_the_same_seed_gives_the_same_games():
    first, again, other = (report(f"--games 2 --seed {s} --policy random") for s in (7, 7, 8))
    assert first == again
    assert first["decisions"] != other["decisions"]
    assert first["games"] == first["wins"] + first["losses"] == 2


def test_a_mission_may_be_typed_as_its_name():
    assert report("--games 1 --policy random --mission Fírst_Night")["mission"] == "first-night"


def test_every_option_reaches_the_games():
    pack = load_pack(assets.base_pack())
    loud = with_regular_ammo(pack, pack.scenarios["lantern-fair"].setup(players=5))
    expected = summarize(simulate(pack, loud, 1, 3, autopilot_policy))
    printed = report(
        "--mission lantern-fair --players 5 --games 1 --seed 3 --policy autopilot --regular-ammo"
    )
    assert printed.items() >= expected._asdict().items()


def test_the_table_agrees_with_the_json():
    options = "--games 2 --seed 1 --policy random"
    result, printed = shadowwar(f"simulate {options}"), report(options)
    rows = dict(re.findall(r"^ +(\S.*?) {2,}(\S+) *$", result.stdout, re.MULTILINE))
    assert rows["Win rate"] == f"{printed['wins'] / 2:.1%}"
    assert rows["Median turn of the alarm"] == str(printed["median_alarm_turn"] or "never")
    assert rows["Lost: out of time"] == f"{printed['outcomes'].get('out_of_time', 0) / 2:.1%}"
    assert "100%" in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--mission moon", "no mission 'moon'. Choose from first-night"),
        ("--games 0", "--games"),
        ("--games many", "--games"),
        ("--seed 1.5", "--seed"),
        ("--players 0", "--players"),
        ("--players 99", "not 99"),
        ("--policy clever", "--policy"),
        ("--soldiers 9", "no ready squad of 9, only of 2"),
        ("--campaign moon", "no campaign 'moon'. Choose from the-ferryman"),
        ("--campaign the-thaw --players 7", "at most 6 players"),
        ("--campaign the-thaw --level 1 --regular-ammo", "leave out --level and --regular-ammo"),
    ],
)
def test_bad_input_gets_one_line(options, cause):
    assert cause in complaint(shadowwar(f"simulate {options} --json"))


def test_a_level_reaches_the_games_and_one_too_high_is_refused():
    pack = load_pack(assets.base_pack())
    setup = pack.scenarios["first-night"].setup()
    hardships = [card.id for card in pack.twists.values() if card.level in (1, 2)]
    setup = setup.model_copy(update={"orders": setup.orders.twisted(*hardships)})
    expected = summarize(simulate(pack, setup, 1, 3, autopilot_policy))
    printed = report("--mission first-night --level 2 --games 1 --seed 3")
    assert printed.items() >= (expected._asdict() | {"level": 2}).items()
    refused = shadowwar("simulate --level 6")
    assert refused.exit_code == 2
    assert refused.stderr == "There is no level 6. This pack has 5 levels.\n"


def test_workers_play_the_look_ahead_games_that_one_process_would():
    pack = load_pack(assets.base_pack())
    expected = summarize(
        simulate(pack, pack.scenarios["first-night"].setup(), 3, 5, lookahead_policy)
    )
    assert report("--games 3 --seed 5 --policy lookahead").items() >= expected._asdict().items()


def test_a_campaign_is_played_to_an_ending():
    pack = load_pack(assets.base_pack())
    played = campaigning.play(pack, "the-ferryman", 4, *seeds_of(1, 3), autopilot_policy)
    options = "--campaign The_Ferryman --players 4 --games 1 --seed 3"
    printed, shown = report(options), shadowwar(f"simulate {options}").stdout
    assert len(played.played) == 3
    assert printed["chapters"] == {m.chapter: {"played": 1, "won": m.won} for m in played.played}
    [ending] = printed["endings"]
    assert printed["win_rate"] == pack.endings[ending].won
    assert f"Ending: {pack.endings[ending].name}" in shown


def test_it_says_that_it_ignores_a_cards_own_text(tmp_path):
    card = '[actions.bribe]\nname = "Bribe"\nwindow = "turn"\nrules_text = "Pay up."'
    (file := tmp_path / "mine.toml").write_text(f'format = 1\nname = "X"\nextends = "base"\n{card}')
    result = shadowwar(f"simulate --pack {file} --games 1 --policy random --json")
    assert "ignore the text that players apply themselves, on Bribe." in result.stderr
    assert json.loads(result.stdout)["games"] == 1
