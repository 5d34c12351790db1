"""`shadowwar simulate`."""

import json
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Annotated

import rich
import typer
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

import assets
from bot.cli.pack import read
from bot.cli.process import fail
from bot.narration.service_record import at_level
from bot.processes import CORES, ProcessPool
from engine import load_pack
from engine.cards.pack import Pack
from engine.cards.scenarios import Scenario, Setup
from engine.queries import Summary, brief, card_id, count, dealt_setup, levels, simulation
from engine.state.board import Outcome

LONGEST_GAME = 3600  # seconds
TOO_FEW_TO_SHARE = 2  # games, which are over before a worker has started


class PolicyName(StrEnum):
    RANDOM = auto()
    AUTOPILOT = auto()
    LOOKAHEAD = auto()


POLICIES = {
    PolicyName.RANDOM: simulation.random_policy,
    PolicyName.AUTOPILOT: simulation.autopilot_policy,
    PolicyName.LOOKAHEAD: simulation.lookahead_policy,
}


def simulate(
    mission: Annotated[
        str | None,
        typer.Option(help="An id or name from `shadowwar missions`. The first, if left out."),
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--pack", metavar="FILE", help="Play a pack of your own.")
    ] = None,
    players: Annotated[
        int, typer.Option(min=1, help="Use the ready squad for this many players.")
    ] = 1,
    level: Annotated[
        int, typer.Option(min=0, help="Add the hardships of the levels up to this one.")
    ] = 0,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 1,
    policy: Annotated[
        PolicyName, typer.Option(help="Who makes the choices.")
    ] = PolicyName.AUTOPILOT,
    regular_ammo: Annotated[
        bool, typer.Option("--regular-ammo", help="Give the squad only regular ammo.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play a ready-made mission many times, without Discord, and report how it went."""
    pack = read(file).pack if file else load_pack(assets.base_pack())
    scenario = _scenario(pack, mission)
    setup = _setup(scenario, players) if scenario else dealt_setup(pack, seed, players)
    if level:
        setup = _at_level(pack, scenario, setup, level)
    if regular_ammo:
        setup = simulation.with_regular_ammo(pack, setup)

    began = perf_counter()
    results = _on_every_core(pack, setup, games, seed, POLICIES[policy])
    summary = simulation.summarize(
        track(results, "Playing", total=games, console=Console(stderr=True), disable=as_json)
    )
    seconds = round(perf_counter() - began, 3)

    if as_json:
        asked = {
            "mission": scenario and scenario.id,
            "players": players,
            "level": level,
            "policy": policy,
            "seed": seed,
        }
        typer.echo(json.dumps({**asked, **summary._asdict(), "seconds": seconds}))
    else:
        squad = count(len(setup.squad.soldiers), "Soldier") + ", regular ammo" * regular_ammo
        dealt = ", ".join(card.name for card in brief(pack, setup.orders))
        title = f"{scenario.name} ({scenario.difficulty})" if scenario else f"Dealt: {dealt}"
        typer.echo(f"{at_level(title, level)}, {squad}, {policy}, seed {seed}")
        rich.print(_table(summary))
        typer.echo(f"{count(games, 'game')}, {summary.decisions:,} decisions, {seconds:.1f} s")


def _on_every_core(
    pack: Pack, setup: Setup, games: int, seed: int, policy_for: Callable[[int], simulation.Policy]
) -> Iterator[simulation.Result]:
    pool, threads = ProcessPool("Simulating", CORES, niceness=0), ThreadPoolExecutor(CORES)

    def play(seeds: simulation.Seeds) -> simulation.Result:
        return pool.run(partial(simulation.play, pack, setup, seeds, policy_for), LONGEST_GAME)

    with threads, pool.started() if games > TOO_FEW_TO_SHARE else nullcontext():
        yield from threads.map(play, simulation.seeds_of(games, seed))


def _scenario(pack: Pack, mission: str | None) -> Scenario | None:
    if mission is None:
        return next(iter(pack.scenarios.values()), None)
    known = {card_id(card.name): card for card in pack.scenarios.values()} | pack.scenarios
    if card_id(mission) not in known:
        advice = f"Choose from {', '.join(pack.scenarios)}" if pack.scenarios else "Leave it out"
        fail(f"There is no mission {mission!r}. {advice}.", status=2)
    return known[card_id(mission)]


def _setup(scenario: Scenario, players: int) -> Setup:
    setup = scenario.setup(players)
    if (seats := len(setup.squad.soldiers)) < players:
        fail(f"{scenario.name} seats at most {count(seats, 'player')}, not {players}.", status=2)
    return setup


def _at_level(pack: Pack, scenario: Scenario | None, setup: Setup, level: int) -> Setup:
    if not scenario:
        fail("Only a ready-made mission has levels, and this pack has none.", status=2)
    if level > (highest := levels.highest(pack)):
        fail(f"There is no level {level}. This pack has {count(highest, 'level')}.", status=2)
    return setup.model_copy(update={"orders": levels.orders_at(pack, scenario, level)})


def _table(summary: Summary) -> Table:
    table = Table(box=box.SIMPLE, show_header=False)
    table.add_column()
    table.add_column(justify="right")
    table.add_row("Win rate", f"{summary.win_rate:.1%}", end_section=True)
    table.add_row("Alarm sounded", f"{summary.alarm_rate:.1%}")
    table.add_row("Fired on", f"{summary.fired_on_rate:.1%}")
    table.add_row("In real danger", f"{summary.danger_rate:.1%}")
    table.add_row("Median turn of the alarm", _moment(summary.median_alarm_turn))
    table.add_row("Median slot at the alarm", _moment(summary.median_alarm_slot), end_section=True)
    for cause in Outcome:
        if not cause.won:
            share = summary.outcomes[cause] / summary.games
            table.add_row(f"Lost: {cause.replace('_', ' ')}", f"{share:.1%}")
    return table


def _moment(median: int | None) -> str:
    return "never" if median is None else str(median)
