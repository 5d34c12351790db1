"""A mission before it starts."""

from collections.abc import Iterator, Mapping, Sequence

from bot.narration import places, status
from bot.narration.text import bold, plain
from engine.cards.pack import Pack
from engine.cards.scenarios import Scenario
from engine.play.viewing import gear_view
from engine.rules.wording import count
from engine.squad.limits import Briefing
from engine.state.pieces import Soldier


def pitch(scenario: Scenario) -> str:
    """Plain text."""
    players = f"{scenario.players} player{'s' * (scenario.players.high > 1)}"
    return f"{scenario.difficulty.title()} · {players} · about {scenario.minutes} minutes"


def orders(pack: Pack, briefing: Briefing) -> Iterator[str]:
    insertion, mission, objective, extraction = briefing
    target = pack.embedded.get(objective.embedded or "")
    route = f"{count(briefing.time, 'turn')}, with the Objective in slot {mission.objective_slot}"
    parts = {
        "Insertion": [insertion.name, *places.terms(insertion)],
        "Mission": [f"{mission.name}: {route}", *places.terms(mission)],
        "Objective": [places.goal(objective, target), *places.terms(objective)],
        "Extraction": [places.way_out(extraction), *places.terms(extraction)],
    }
    for title, facts in parts.items():
        yield f"**{title}** · {plain('. '.join(facts))}."


def squad(soldiers: Sequence[Soldier], players: Mapping[int, str]) -> Iterator[str]:
    """`players` holds, for each Soldier, Markdown that names who runs them."""
    for soldier in soldiers:
        kit = [status.gear(gear_view(gear)).partition(" (")[0] for gear in soldier.gear]
        kit += [skill.name for skill in soldier.skills]
        player = f" ({players[soldier.number]})" if soldier.number in players else ""
        yield f"- {bold(soldier.name)}{player}: {plain(', '.join(kit)) or 'their own rifle'}"
