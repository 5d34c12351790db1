"""The Hostile Turn, in the rulebook's order."""

from collections.abc import Callable

from engine.hostile_turn import (
    alarm_sounded,
    attacks,
    close_range,
    distractions,
    night_activities,
    reinforcements,
    timer,
)
from engine.state.decisions import StepName
from engine.state.game import Game

HOSTILE_TURN: dict[StepName, Callable[[Game], None]] = {
    StepName.REINFORCE: reinforcements.roll,
    StepName.ATTACK: attacks.open_fire,
    StepName.CLOSE_RANGE: close_range.move_hostiles,
    StepName.DISTRACTIONS: distractions.offer_all,
    StepName.PAUSES_TO_UNAWARE: night_activities.pauses_to_unaware,
    StepName.ADVANCE_RUNNERS: night_activities.advance_runners,
    StepName.SEARCH: night_activities.search,
    StepName.REMOVE_SUPPRESSES: night_activities.remove_suppresses,
    StepName.ALARM_SOUNDED: alarm_sounded.mobilize,
    StepName.ADVANCE_TIMER: timer.advance,
}
