import json
import tomllib

import assets
from tests.cli.shell import shadowwar

SCENARIOS = tomllib.loads(assets.base_pack())["scenarios"]


def test_json_lists_every_ready_made_mission():
    listed = json.loads(shadowwar("missions --json").stdout)
    assert [(row["id"], row["name"], row["difficulty"]) for row in listed] == [
        (key, scenario["name"], scenario["difficulty"]) for key, scenario in SCENARIOS.items()
    ]
    assert listed[0]["type"] == "standard"


def test_the_table_gives_every_id_in_full():
    assert set(shadowwar("missions").stdout.split()) >= set(SCENARIOS)
