"""The project as a user gets it: installed into an empty environment, away from the checkout."""

import json
import shutil
import signal
import subprocess
import sys
import zipfile

import pytest

from tests.cli.shell import ROOT, environment, started, stop
from tests.cli.stand_in import LAUNCHER, TOKEN, serving

pytestmark = pytest.mark.install

PACKAGES = "assets", "bot", "engine"
UV = sys.executable, "-m", "uv"
ISOLATED = {"PYTHONPATH": ""}

DRAW_A_BOARD = """
import assets, engine
from bot.render import draw_board
pack = engine.load_pack(assets.base_pack())
game = engine.start_game(pack, pack.scenarios["first-night"].setup(), seed=1)
print(draw_board(engine.view(game), {}, title="Title", goal="Goal")[1:4].decode())
"""


def run(*command, cwd, status=0):
    done = subprocess.run(
        command, cwd=cwd, env=environment(**ISOLATED), capture_output=True, text=True
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stderr if status else done.stdout


def install(requirement, folder):
    """The `bin` of a new environment."""
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    scripts = folder / "venv" / "bin"
    run(*UV, "pip", "install", "--python", scripts / "python", requirement, cwd=folder)
    return scripts


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a commit of its own, so that uncommitted work is tested too."""
    copy = tmp_path_factory.mktemp("repository")
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    author = "-c", "user.name=Test", "-c", "user.email=test@example.invalid"
    run("git", *author, "-c", "commit.gpgsign=false", "commit", "-m", "Snapshot", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(*UV, "build", "--wheel", "--out-dir", folder, repository, cwd=folder)
    (built,) = folder.glob("*.whl")
    return built


def test_the_wheel_holds_every_file_of_the_packages(repository, wheel):
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert shipped == set(run("git", "ls-files", *PACKAGES, cwd=repository).splitlines())


def test_a_wheel_plays_draws_and_hosts(wheel, tmp_path):
    scripts = install(wheel, tmp_path)
    shadowwar, python = scripts / "shadowwar", scripts / "python"

    report = run(shadowwar, "simulate", "--games", "2", "--json", cwd=tmp_path)
    assert json.loads(report)["games"] == 2
    assert run(python, "-c", DRAW_A_BOARD, cwd=tmp_path) == "PNG\n"
    assert '"demo" extra' in run(shadowwar, "demo", cwd=tmp_path, status=1)

    # The bot reaches the gateway only after its migrations have run and its commands are stored.
    settings = ISOLATED | {"DISCORD_TOKEN": TOKEN, "SHADOWWAR_DB": "bot.db"}
    with (
        serving() as discord,
        started(python, "-c", LAUNCHER, discord.address, "run", cwd=tmp_path, **settings) as bot,
    ):
        assert discord.knocked.wait(timeout=60)
        assert "Invite the bot" in stop(bot, signal.SIGTERM)


def test_an_install_from_git_runs_the_demo(repository, tmp_path):
    shadowwar = install(f"shadowwar-bot[demo] @ git+{repository.as_uri()}", tmp_path) / "shadowwar"
    assert json.loads(run(shadowwar, "missions", "--json", cwd=tmp_path))

    # The address comes after the briefing is stored and posted; a failure there would be logged.
    with started(shadowwar, "demo", "--no-browser", cwd=tmp_path, **ISOLATED) as demo:
        assert demo.stdout.readline().startswith("The demo is at http://127.0.0.1:")
        stop(demo, signal.SIGTERM)
