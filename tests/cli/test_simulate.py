import json
import re

import pytest

import assets
from engine import load_pack
from engine.advice.simulation import autopilot_policy, simulate, summarize, with_regular_ammo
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
