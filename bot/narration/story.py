"""Events as a story. Quiet steps and dice are left to `details`."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.narration import sentences
from bot.narration.text import bold, named, plain
from engine.cards.numbers import Sight
from engine.queries import count, listed
from engine.state.events import Event, add_ons, hostiles, mission, soldiers
from engine.state.pieces import Alertness

_STAND_ALONE = (
    add_ons.DropCardDrawn,
    add_ons.EncounterMet,
    add_ons.Landed,
    mission.CheckpointReached,
    hostiles.HostileFired,
    hostiles.HostileMoved,
    mission.AlarmSounded,
    mission.GroundHeld,
    mission.MissionEnded,
    mission.Mobilized,
    mission.ObjectiveCompleted,
    soldiers.EnvironmentRolled,
)


def story(actions: Iterable[Sequence[Event]], *, hostile_turn: bool = False) -> list[str]:
    """A line for each Soldier's action, and for each thing that the Hostiles do."""
    lines: list[str] = []
    for events in _whole_attacks(actions):
        first = len(lines)
        fresh = True
        for event in _worth_telling(events):
            if sentence := sentences.tell(event):
                if fresh or _leads(event, hostile_turn):
                    lines.append(sentence)
                else:
                    lines[-1] += f" {_shortened(sentence, event, lines[-1])}"
                fresh = False
        if (spent := _spent(events)) and len(lines) > first:
            lines[first] += f" *({spent})*"
    return lines


def _whole_attacks(actions: Iterable[Sequence[Event]]) -> list[list[Event]]:
    """Taking aim and firing are two decisions, but one deed."""
    deeds: list[list[Event]] = []
    for events in actions:
        if deeds and _still_aiming(deeds[-1]):
            deeds[-1] += events
        else:
            deeds.append(list(events))
    return deeds


def _still_aiming(events: Sequence[Event]) -> bool:
    last = events[-1] if events else None
    return isinstance(last, soldiers.CounterDrawn) and last.counter.sight is not Sight.NO_SHOT


def _worth_telling(events: Sequence[Event]) -> Iterable[Event]:
    fired = any(isinstance(event, soldiers.Fired) for event in events)
    # A Hostile that Pauses and then runs, or turns Aware, is told of only once.
    last_change = {e.hostile.letter: e for e in events if isinstance(e, hostiles.AlertnessChanged)}
    for event in events:
        match event:
            case soldiers.CounterDrawn() if fired:
                continue
            case hostiles.AlertnessChanged(alertness=Alertness.PAUSED):
                if last_change[event.hostile.letter].alertness in (
                    Alertness.RUNNING,
                    Alertness.AWARE,
                ):
                    continue
        yield event


def _shortened(sentence: str, event: Event, line: str) -> str:
    """Once a line has named a Hostile, its letter is enough, unless it would read as a word."""
    tag = getattr(event, "hostile", None)
    if tag and named(tag) in line and tag.letter not in ("A", "I"):
        return sentence.replace(named(tag), bold(tag.letter))
    return sentence


def _leads(event: Event, hostile_turn: bool) -> bool:
    match event:
        case hostiles.HostileEntered(
            arrival=hostiles.Arrival.REINFORCEMENT | hostiles.Arrival.ASSAULT
        ):
            return True
        case mission.NoiseChanged(cause="search" | "confusion"):
            return True
        case hostiles.CountdownMoved() | hostiles.AttackCancelled():
            return hostile_turn
    return isinstance(event, _STAND_ALONE)


def _spent(events: Sequence[Event]) -> str:
    """Whose cards and XP paid, and whose Actions when it took more than one Soldier's."""
    cards, xp, actions = Counter[str](), Counter[str](), Counter[str]()
    for event in events:
        if isinstance(event, soldiers.Paid):
            cards.update(owner.name for owner, _ in event.discards)
            xp.update(payer.name for payer in event.xp)
            actions.update(payer.name for payer in event.actions)
    shares = []
    for name in {**cards, **xp, **(actions if len(actions) > 1 else {})}:
        parts = {
            count(actions[name], "Action"): actions[name] and len(actions) > 1,
            count(cards[name], "card"): cards[name],
            f"{xp[name]} XP": xp[name],
        }
        shares.append(f"{plain(name)} spends {listed([p for p, paid in parts.items() if paid])}")
    return "; ".join(shares)
