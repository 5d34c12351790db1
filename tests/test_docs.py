"""The docs and the pins say what is so."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import engine
from bot.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = sorted((ROOT / "docs").glob("*.md"))


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def links(page):
    prose = re.sub(r"```.*?```", "", read(page), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    return {(page.parent / target).resolve() for target in targets}


def test_the_readme_lists_every_page():
    assert set(PAGES) <= links(ROOT / "README.md")


def test_every_link_leads_somewhere():
    targets = {target for page in [ROOT / "README.md", *PAGES] for target in links(page)}
    assert [target for target in targets if not target.exists()] == []


def test_every_setting_is_documented():
    for name in map(str.upper, Settings.model_fields):
        assert f"`{name}`" in read("docs/hosting.md")
        assert f"{name}=" in read(".env.example")


def test_the_api_page_lists_exactly_the_engines_names():
    listed = re.findall(r"^\| `(\w+)", read("docs/python-api.md"), re.MULTILINE)
    assert sorted(listed) == sorted(engine.__all__)


def test_the_api_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for example in re.findall(r"```python\n(.*?)```", read("docs/python-api.md"), re.DOTALL):
        exec(example, {})
    outcome, commands = capsys.readouterr().out.splitlines()
    assert outcome in ("Won", "Lost")
    assert "'mission'" in commands
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("file", "extras"), [("requirements.txt", []), ("requirements-dev.txt", ["demo", "dev"])]
)
def test_the_pins_meet_the_projects_requirements_and_name_no_index(file, extras):
    project = tomllib.loads(read("pyproject.toml"))["project"]
    wanted = project["dependencies"] + [
        line for extra in extras for line in project["optional-dependencies"][extra]
    ]
    pins = dict(re.findall(r"^([\w.-]+)==(\S+)", read(file), re.MULTILINE))
    for need in map(Requirement, wanted):
        if need.name != project["name"]:
            pin = pins.get(canonicalize_name(need.name))
            assert pin, f"Run `make pins` for {need}"
            assert pin in need.specifier, f"Run `make pins` for {need}"
    assert "://" not in read(file)
