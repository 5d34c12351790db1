"""Why a mission ended as it did, in plain text that names names."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from bot.narration.phrases import UNEXPLORED, lettered
from bot.narration.sentences import dead_end
from engine.cards.places import ExtractionCard, Failure, Goal, RouteName
from engine.queries import count, listed
from engine.state.board import Outcome, Stage
from engine.state.events import Event, add_ons, hostiles, mission, soldiers
from engine.state.view import HostileView, ObjectiveView, SoldierView, View

MOST_NAMES = 3


def cause(view: View, events: Sequence[Event]) -> str:
    assert view.outcome
    match view.outcome:
        case Outcome.EXTRACTED:
            spare = view.turns_left - 1
            when = f"with {count(spare, 'turn')} to spare" if spare > 0 else "on the last turn"
            return f"The squad reached {_way_out(view)} {when}. {_losses(view)}"
        case Outcome.HELD:
            ground = "the line" if view.route is RouteName.HOLD_THE_LINE else view.focus.card.name
            return f"The squad held {ground} for {count(view.turn, 'turn')}. {_losses(view)}"
        case Outcome.OVERRUN:
            return _overrun(view)
        case Outcome.ALL_DOWN:
            return _last_to_fall(view, events)
        case Outcome.OUT_OF_TIME:
            return f"Time ran out with {_left_undone(view)}."
        case Outcome.OBJECTIVE_FAILED:
            return next(_failures(view, events), "The Objective could no longer be completed.")
        case Outcome.INSERTION_BLOWN:
            limit = view.insertion.noise_limit
            assert limit
            return (
                f"The Noise reached {view.noise} on turn {view.turn}. With {view.insertion.name}, "
                f"the limit is {limit.noise} until turn {limit.turns} is over."
            )
        case _:
            assert_never(view.outcome)


def _way_out(view: View) -> str:
    return (view.extraction or view.mission).name


def _losses(view: View) -> str:
    fallen = [soldier for soldier in view.soldiers if soldier.down]
    return f"{_names(fallen)} went Down." if fallen else "Nobody went Down."


def _overrun(view: View) -> str:
    intruders = [hostile for hostile in view.hostiles if view.slot(hostile.slot).checkpoint]
    slots = sorted({hostile.slot for hostile in intruders})
    places = _few(list(dict.fromkeys(_place(view, slot) for slot in slots)))
    return f"Turn {view.turn} ended with {_hostiles(intruders)} still in {places}."


def _place(view: View, slot: int) -> str:
    return card.name if (card := view.slot(slot).card) else UNEXPLORED


def _last_to_fall(view: View, events: Sequence[Event]) -> str:
    threat, last = "", "Every Soldier is Down."
    for event in events:
        if isinstance(event, soldiers.Wounded) and not event.health:
            place = _place(view, view.soldier(event.soldier.number).slot)
            who = event.soldier.name + ", the last one standing," * (len(view.soldiers) > 1)
            last = f"{who} fell{f' to {threat}' * bool(threat)} in {place} on turn {view.turn}."
        threat = _threat(event, threat)
    return last


def _threat(event: Event, before: str) -> str:
    """What would be to blame for a Wound that came next."""
    match event:
        case hostiles.HostileFired():
            return lettered(*event.hostile)
        case soldiers.EnvironmentRolled():
            return event.environment
        case add_ons.BlastRolled():
            return "the air strike"
        case add_ons.DropCardDrawn() | add_ons.EncounterMet():
            return event.card.name
        case mission.TurnBegan() | add_ons.Landed() | soldiers.LockTried():
            return ""
        case soldiers.Paid() if event.actions:
            return ""
    return before


def _failures(view: View, events: Sequence[Event]) -> Iterator[str]:
    fallen = [soldier for soldier in view.soldiers if soldier.down]
    for objective in (o for o in view.objectives if o.stage is not Stage.COMPLETE):
        card, support = objective.card, view.air_support
        if card.goal is Goal.AIR_STRIKE and support and support.flown and objective.target:
            yield f"The only air strike left {objective.target.name} standing."
        if Failure.ALARM in card.fails_on and view.on_alert:
            yield f"{card.name} had to be finished before the alarm sounded."
        if Failure.SOLDIER_DOWN in card.fails_on and fallen:
            yield f"{_names(fallen)} went Down, and no losses were allowed for {card.name}."
    for event in events:
        if isinstance(event, mission.MissionEnded) and event.dead_end:
            yield dead_end(event.dead_end)


def _left_undone(view: View) -> str:
    living = [soldier for soldier in view.soldiers if not soldier.down]
    if view.heading < 0:
        furthest = max(soldier.slot for soldier in living)
        behind = [soldier for soldier in living if soldier.slot == furthest]
        return _short_of(behind, furthest - 1, _way_out(view))
    if view.extraction and view.stage is Stage.COMPLETE:
        # The Extraction is one Move from anywhere.
        if behind := [soldier for soldier in living if soldier.slot != len(view.slots)]:
            return _short_of(behind, 1, _way_out(view))
        return f"the squad at {_way_out(view)}, but {_held_up(view, view.extraction)}"
    focus = view.focus
    if focus.stage is Stage.ACTIVE:
        return _unfinished(view, focus)
    gap = min(abs(focus.slot - soldier.slot) for soldier in living)
    nearest = [soldier for soldier in living if abs(focus.slot - soldier.slot) == gap]
    return _short_of(nearest, gap, focus.card.name)


def _short_of(squad: Sequence[SoldierView], moves: int, place: str) -> str:
    return f"{_names(squad)} {'one Move' if moves == 1 else f'{moves} Moves'} from {place}"


def _held_up(view: View, card: ExtractionCard) -> str:
    slot = view.slots[-1]
    if card.clear and (guards := [h for h in view.hostiles if h.slot == slot.number]):
        return f"{_hostiles(guards)} still there"
    if card.lock and slot.lock_successes < card.lock.successes:
        return "its lock still shut"
    if view.turns_held < card.hold:
        return f"{count(card.hold - view.turns_held, 'turn')} still to hold"
    return f"the Noise at {view.noise}, over its limit of {card.max_noise}"


def _unfinished(view: View, objective: ObjectiveView) -> str:
    place, left = objective.card.name, objective.needed - objective.progress
    if objective.card.goal is Goal.KEEP_CLEAR:
        return f"{place} still to be kept clear for {count(left, 'turn')}"
    if objective.card.goal is Goal.OPEN_LOCK:
        return f"{count(left, 'good roll')} still needed at {place}"
    quarry = [hostile for hostile in view.hostiles if hostile.objective]
    here = [hostile for hostile in quarry if hostile.slot == objective.slot]
    return f"{_hostiles(here or quarry)} still standing{f' in {place}' * bool(here)}"


def _names(squad: Sequence[SoldierView]) -> str:
    return _few([soldier.name for soldier in squad])


def _hostiles(group: Sequence[HostileView]) -> str:
    return _few([lettered(hostile.letter, hostile.face.name) for hostile in group])


def _few(names: Sequence[str]) -> str:
    if len(names) <= MOST_NAMES:
        return listed(names)
    return listed([*names[: MOST_NAMES - 1], f"{len(names) - MOST_NAMES + 1} others"])
