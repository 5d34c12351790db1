"""What each Soldier did in a mission, counted from its events."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from engine.cards.effects import Do
from engine.state.events import Event, add_ons, hostiles, mission, soldiers


class Deeds(NamedTuple):
    """One Soldier's record."""

    kills: int = 0
    attacks: int = 0
    xp: int = 0  # earned, whether or not it was spent
    wounds: int = 0  # Health lost, whether or not it was healed
    moves: int = 0
    cards: int = 0  # Action cards and Locations played


def deeds_of(squad_size: int, events: Iterable[Event]) -> tuple[Deeds, ...]:
    """A kill is an EKIA, or a whole Hostile removed by a charge or an air strike."""
    tallies: dict[int, Counter[str]] = defaultdict(Counter)
    shot_down = set()
    for event in events:
        match event:
            case soldiers.Fired():
                kills = 0 if event.door else event.kills
                tallies[event.soldier.number].update(attacks=1, kills=kills)
                if kills == event.profile.standing:
                    shot_down.add(event.hostile.letter)
            case soldiers.TakenDown():
                tallies[event.soldier.number].update(kills=event.kills)
                if not event.standing:
                    shot_down.add(event.hostile.letter)
            case add_ons.StrikeFlown():
                tallies[event.soldier.number].update(attacks=1)
            case hostiles.HostileLeft() if event.earner:
                killed = event.departure is hostiles.Departure.KILLED
                blown_up = killed and event.hostile.letter not in shot_down
                tallies[event.earner.number].update(xp=event.xp, kills=int(blown_up))
            case soldiers.Gained(what=Do.GAIN_XP):
                tallies[event.soldier.number].update(xp=event.amount)
            case soldiers.Wounded():
                tallies[event.soldier.number].update(wounds=event.wounds)
            case soldiers.Moved():
                tallies[event.soldier.number].update(moves=1)
            case soldiers.CardPlayed() | mission.LocationPlayed():
                tallies[event.soldier.number].update(cards=1)
    return tuple(Deeds(**tallies[number]) for number in range(1, squad_size + 1))
