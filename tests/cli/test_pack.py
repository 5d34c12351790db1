import json
from pathlib import Path

import assets
from tests.cli.shell import complaint, shadowwar


def test_a_new_pack_checks_the_same_however_it_is_saved():
    assert shadowwar("pack new mine.toml").exit_code == 0
    shouted = assets.example_pack().upper().replace("TRUE", "true")
    Path("notepad.toml").write_text(shouted, "utf-16", newline="\r\n")
    clean, other = shadowwar("pack check mine.toml"), shadowwar("pack check notepad.toml")
    assert clean.exit_code == other.exit_code == 0
    assert clean.stdout.startswith("Pine Hollow is ready to play.\n10 cards of its own")
    assert clean.stdout.lower() == other.stdout.lower()


def test_a_new_pack_overwrites_nothing():
    Path("mine.toml").write_text("precious")
    assert "File exists" in complaint(shadowwar("pack new mine.toml"))
    assert Path("mine.toml").read_text() == "precious"


def test_problems_give_status_1_and_a_missing_file_status_2():
    Path("mine.toml").write_text(assets.example_pack().replace("reload =", "penetraton ="))
    result = shadowwar("pack check mine.toml")
    assert result.exit_code == 1
    assert complaint(result) == "weapons.hunting-rifle.penetraton: did you mean penetration?"
    assert shadowwar("pack check absent.toml").exit_code == 2


def test_a_pack_is_simulated_with_or_without_a_ready_made_mission():
    example = assets.example_pack()
    for text, mission in (example, "night-shift"), (example.partition("[scenarios")[0], None):
        Path("mine.toml").write_text(text)
        report = json.loads(shadowwar("simulate --pack mine.toml --games 1 --json").stdout)
        assert (report["mission"], report["games"]) == (mission, 1)


def test_the_schema_describes_a_file_and_not_a_resolved_pack():
    schema = json.loads(shadowwar("pack schema").stdout)
    hostile = schema["$defs"]["HostileCard"]
    assert schema["required"] == ["format", "name"]
    assert {"extends", "own_region", "hostiles"} <= schema["properties"].keys()
    assert hostile["required"] == ["name", "value", "reticles", "unrevealed"]
    assert {"type": ["string", "integer"]} in hostile["properties"]["stays"]["anyOf"]


def test_the_starter_is_the_same_pack_as_a_workbook_and_converted_back():
    for line in "pack new a.toml", "pack new b.xlsx", "pack convert b.xlsx c.toml":
        assert shadowwar(line).exit_code == 0
    summaries = {shadowwar(f"pack check {name}").stdout for name in ("a.toml", "b.xlsx", "c.toml")}
    assert [summary.partition("\n")[0] for summary in summaries] == [
        "Pine Hollow is ready to play."
    ]
    report = json.loads(shadowwar("simulate --pack b.xlsx --games 1 --json").stdout)
    assert report["mission"] == "night-shift"


def test_converting_overwrites_nothing_and_writes_nothing_unreadable():
    Path("skills.csv").write_text("Name,Cost\nCalm,1\n")
    Path("kept.xlsx").write_text("precious")
    assert "File exists" in complaint(shadowwar("pack convert skills.csv kept.xlsx"))
    assert ".xlsx or .toml" in complaint(shadowwar("pack convert skills.csv out.ods"))
    Path("skills.csv").write_text("Name,Cost\nCalm,lots\n")
    assert "row 2, column B" in complaint(shadowwar("pack convert skills.csv out.toml"))
    assert sorted(path.name for path in Path().glob("*.*")) == ["kept.xlsx", "skills.csv"]
