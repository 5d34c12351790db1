"""Which slots get a column."""

from engine.state.pieces import Alertness
from engine.state.view import SlotView, View

COLUMNS = 4


def slots_in_focus(view: View) -> list[SlotView]:
    """The slots that matter most, in route order."""
    standing = [soldier for soldier in view.soldiers if not soldier.down] or view.soldiers
    squad = {soldier.slot for soldier in standing}
    front = max(squad, key=lambda number: number * view.heading)
    extracting = view.extraction and view.exit_open
    ahead = view.exit_slot if extracting else front + view.heading
    breached = {hostile.slot for hostile in view.intruders}
    occupied = {hostile.slot for hostile in view.hostiles}
    running = {h.slot for h in view.hostiles if h.alertness is Alertness.RUNNING}
    aware = {h.slot for h in view.hostiles if h.alertness is Alertness.AWARE}

    def importance(slot: SlotView) -> tuple[int, ...]:
        number = slot.number
        return (
            number in breached,
            number == front,
            number in running,
            number in squad,
            number == ahead,
            number in aware,
            (number in occupied) - abs(number - front),
            number * view.heading,
        )

    chosen = sorted(view.slots, key=importance)[-COLUMNS:]
    return sorted(chosen, key=lambda slot: slot.number)
