"""What a post's events changed on the board, for its picture to mark and its alt text to say."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.queries import count
from engine.state.events import Event, hostiles, mission, soldiers
from engine.state.events.hostiles import Departure
from engine.state.pieces import Alertness
from engine.state.view import View

Piece = int | str  # a Soldier's number, or a Hostile's letter


class Exit(NamedTuple):
    slot: int | None
    killed: bool


@dataclass(slots=True)
class Changes:
    """Events from release 0.1.0 do not say where a piece was, so their slots are None."""

    moved_from: dict[Piece, int | None] = field(default_factory=dict)
    attackers: dict[Piece, list[Piece]] = field(default_factory=dict)  # by target
    harm: dict[Piece, int] = field(default_factory=dict)  # wounds, or kills
    suppressed: set[Piece] = field(default_factory=set)
    opened: set[Piece] = field(default_factory=set)  # whose Door was forced
    new: list[str] = field(default_factory=list)
    gone: dict[str, Exit] = field(default_factory=dict)
    alerted: list[str] = field(default_factory=list)  # turned Aware, or ran for the alarm
    noise: int = 0
    alarm: bool = False

    @classmethod
    def of(cls, events: Iterable[Event]) -> "Changes":
        changes = cls()
        for event in events:
            changes._note(event)
        return changes

    def fired(self, piece: Piece) -> bool:
        return any(piece in attackers for attackers in self.attackers.values())

    def _note(self, event: Event) -> None:
        match event:
            case soldiers.Moved():
                self.moved_from.setdefault(event.soldier.number, event.origin)
            case hostiles.HostileMoved():
                self.moved_from.setdefault(event.hostile.letter, event.origin)
            case soldiers.Fired():
                letter = event.hostile.letter
                self._attack(event.soldier.number, letter)
                if not event.door:
                    self._hurt(letter, event.kills)
                elif event.kills:
                    self.opened.add(letter)
                if event.suppressed:
                    self.suppressed.add(letter)
            case soldiers.TakenDown():
                self._attack(event.soldier.number, event.hostile.letter)
                self._hurt(event.hostile.letter, event.kills)
            case hostiles.HostileFired():
                self._attack(event.hostile.letter, event.soldier.number)
            case soldiers.Wounded():
                self._hurt(event.soldier.number, event.wounds)
            case soldiers.SuppressChanged() if event.after > event.before:
                self.suppressed.add(event.soldier.number)
            case hostiles.HostileEntered():
                self.new.append(event.hostile.letter)
            case hostiles.HostileLeft():
                killed = event.departure is Departure.KILLED
                self.gone[event.hostile.letter] = Exit(event.slot, killed)
            case hostiles.AlertnessChanged(alertness=Alertness.RUNNING | Alertness.AWARE):
                if event.hostile.letter not in self.alerted:
                    self.alerted.append(event.hostile.letter)
            case mission.NoiseChanged():
                self.noise += event.after - event.before
            case mission.AlarmSounded():
                self.alarm = True

    def _attack(self, attacker: Piece, target: Piece) -> None:
        if attacker not in self.attackers.setdefault(target, []):
            self.attackers[target].append(attacker)

    def _hurt(self, piece: Piece, amount: int) -> None:
        if amount:
            self.harm[piece] = self.harm.get(piece, 0) + amount


def in_words(view: View, changes: Changes) -> Iterator[str]:
    """Plain text, the gravest first."""

    def named(piece: Piece) -> str:
        return view.soldier(piece).name if isinstance(piece, int) else piece

    if changes.alarm:
        yield "the alarm sounded"
    for target, attackers in changes.attackers.items():
        yield f"{' and '.join(map(named, attackers))} attacked {named(target)}"
    for piece, amount in changes.harm.items():
        if isinstance(piece, int):
            yield f"{named(piece)} took {count(amount, 'wound')}"
    for letter, how in changes.gone.items():
        yield f"{letter} {'fell' if how.killed else 'is gone'}"
    yield from (f"{letter} arrived" for letter in changes.new)
    for piece, slot in changes.moved_from.items():
        yield f"{named(piece)} moved" + f" from slot {slot}" * bool(slot)
    if changes.noise:
        yield f"Noise {changes.noise:+}"
