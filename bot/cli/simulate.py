"""`shadowwar simulate`."""

import json
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Annotated, NamedTuple, TypeVar

import rich
import typer
from rich.console import Console
from rich.progress import track

import assets
from bot.cli import reports
from bot.cli.pack import read
from bot.cli.process import fail
from bot.narration import text_cards
from bot.narration.service_record import at_level
from bot.processes import CORES, ProcessPool
from bot.tables.seating import MAX_SEATS
from engine import load_pack
from engine.cards.campaigns import Campaign
from engine.cards.pack import Pack
from engine.cards.scenarios import Scenario, Setup
from engine.queries import (
    brief,
    campaigning,
    card_id,
    count,
    dealt_setup,
    levels,
    listed,
    simulation,
)

LONGEST_GAME = 3600  # seconds
TOO_FEW_TO_SHARE = 2  # games, which are over before a worker has started

Played = TypeVar("Played")
Playable = TypeVar("Playable", Scenario, Campaign)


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
    campaign: Annotated[
        str | None, typer.Option(help="Play whole campaigns instead, by id or name.")
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--pack", metavar="FILE", help="Play a pack of your own.")
    ] = None,
    players: Annotated[
        int, typer.Option(min=1, help="Use the ready squad for this many players.")
    ] = 1,
    soldiers: Annotated[
        int | None, typer.Option(min=1, help="Use the ready squad of exactly this size.")
    ] = None,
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
    """Play a mission or a campaign many times, without Discord, and report how it went."""
    pack = read(file).pack if file else load_pack(assets.base_pack())
    if pack.has_text_cards:
        typer.echo(f"These games ignore {text_cards.unread(pack)}.", err=True)
    run = _Run(players, policy, seed, games, as_json)
    if campaign is not None:
        for_a_mission = {
            "--mission": mission,
            "--soldiers": soldiers,
            "--level": level,
            "--regular-ammo": regular_ammo,
        }
        if given := [option for option, value in for_a_mission.items() if value]:
            fail(f"A campaign sets its own missions, so leave out {listed(given)}.", status=2)
        _play_campaigns(pack, _named(pack.campaigns, campaign, "campaign"), run)
        return

    scenario = next(iter(pack.scenarios.values()), None)
    if mission is not None:
        scenario = _named(pack.scenarios, mission, "mission")
    setup = _setup(scenario, players, soldiers) if scenario else dealt_setup(pack, seed, players)
    if not scenario and (level or soldiers):
        fail("--level and --soldiers need a ready-made mission, and this pack has none.", status=2)
    if level:
        setup = _at_level(pack, setup, level)
    if regular_ammo:
        setup = simulation.with_regular_ammo(pack, setup)

    results, seconds = run.on_every_core(partial(simulation.play, pack, setup))
    summary = simulation.summarize(results)
    if as_json:
        asked = {"mission": scenario and scenario.id, "level": level}
        run.print_json(asked | summary._asdict(), seconds)
        return
    squad = count(len(setup.squad.soldiers), "Soldier") + ", regular ammo" * regular_ammo
    dealt = ", ".join(card.name for card in brief(pack, setup.orders))
    title = f"{scenario.name} ({scenario.difficulty})" if scenario else f"Dealt: {dealt}"
    typer.echo(f"{at_level(title, level)}, {squad}, {policy}, seed {seed}")
    rich.print(reports.of_games(summary))
    typer.echo(f"{count(games, 'game')}, {summary.decisions:,} decisions, {seconds:.1f} s")


class _Run(NamedTuple):
    """The options that missions and campaigns share."""

    players: int
    policy: PolicyName
    seed: int
    games: int
    as_json: bool

    def on_every_core(self, play: Callable[..., Played]) -> tuple[list[Played], float]:
        """The games in the order of their seeds, and the seconds that they took."""
        pool, threads = ProcessPool("Simulating", CORES, niceness=0), ThreadPoolExecutor(CORES)

        def play_one(seeds: simulation.Seeds) -> Played:
            return pool.run(partial(play, seeds, POLICIES[self.policy]), LONGEST_GAME)

        began, console = perf_counter(), Console(stderr=True)
        with threads, pool.started() if self.games > TOO_FEW_TO_SHARE else nullcontext():
            games = threads.map(play_one, simulation.seeds_of(self.games, self.seed))
            played = [*track(games, "Playing", self.games, console=console, disable=self.as_json)]
        return played, round(perf_counter() - began, 3)

    def print_json(self, found: Mapping[str, object], seconds: float) -> None:
        asked = {"players": self.players, "policy": self.policy, "seed": self.seed}
        typer.echo(json.dumps({**asked, **found, "seconds": seconds}))


def _play_campaigns(pack: Pack, campaign: Campaign, run: _Run) -> None:
    if run.players > MAX_SEATS:
        fail(f"A campaign seats at most {MAX_SEATS} players, not {run.players}.", status=2)
    played, seconds = run.on_every_core(partial(campaigning.play, pack, campaign.id, run.players))
    summary = campaigning.summarize(pack, played)
    if run.as_json:
        chapters = {name: record._asdict() for name, record in summary.chapters.items()}
        found = {"campaign": campaign.id, **summary._asdict(), "chapters": chapters}
        run.print_json(found, seconds)
        return
    typer.echo(f"{campaign.name}, {count(run.players, 'player')}, {run.policy}, seed {run.seed}")
    rich.print(reports.of_campaigns(pack, summary))
    typer.echo(f"{count(run.games, 'campaign')}, {seconds:.1f} s")


def _named(cards: Mapping[str, Playable], typed: str, noun: str) -> Playable:
    known = {card_id(card.name): card for card in cards.values()} | dict(cards)
    if card_id(typed) not in known:
        advice = f"Choose from {', '.join(cards)}" if cards else "Leave it out"
        fail(f"There is no {noun} {typed!r}. {advice}.", status=2)
    return known[card_id(typed)]


def _setup(scenario: Scenario, players: int, soldiers: int | None) -> Setup:
    setup = scenario.setup(players)
    if soldiers:
        if not (squad := scenario.squad_of(soldiers)):
            sizes = listed([str(len(squad.soldiers)) for squad in scenario.squads])
            fail(f"{scenario.name} has no ready squad of {soldiers}, only of {sizes}.", status=2)
        setup = scenario.setup_with(squad)
    if (seats := len(setup.squad.soldiers)) < players:
        fail(f"{scenario.name} seats at most {count(seats, 'player')}, not {players}.", status=2)
    return setup


def _at_level(pack: Pack, setup: Setup, level: int) -> Setup:
    if level > (highest := levels.highest(pack)):
        fail(f"There is no level {level}. This pack has {count(highest, 'level')}.", status=2)
    return setup.model_copy(update={"orders": setup.orders.twisted(*levels.hardships(pack, level))})
