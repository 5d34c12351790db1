"""Events as a story: a line for each deed. Bookkeeping is left to `details`."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from bot.narration import sentences, text_cards
from bot.narration.phrases import as_object, as_subject
from bot.narration.spending import actor, borrowed
from bot.narration.text import named
from engine.cards.effects import Window
from engine.cards.numbers import Sight
from engine.queries import listed
from engine.state.events import Event, add_ons, hostiles, mission, soldiers
from engine.state.events.hostiles import Arrival, Departure
from engine.state.pieces import Alertness, SoldierTag

_STAND_ALONE = (
    add_ons.BlastRolled,
    add_ons.DropCardDrawn,
    add_ons.Landed,
    hostiles.HostileFired,
    mission.AlarmSounded,
    mission.CheckpointReached,
    mission.GroundHeld,
    mission.MissionEnded,
    mission.ObjectiveCompleted,
    mission.TurnBegan,
    soldiers.EnvironmentRolled,
)


def story(actions: Iterable[Sequence[Event]], *, hostile_turn: bool = False) -> list[str]:
    """A line for each Soldier's action, and for each thing that the Hostiles do."""
    lines: list[str] = []
    deeds = _deeds(actions)
    for deed in deeds:
        parts = _parts(_worth_telling(deed, hostile_turn), hostile_turn)
        for index, part in enumerate(parts):
            texts = [event for event in part if isinstance(event, mission.TextShown)]
            if rest := [event for event in part if event not in texts]:
                lines.append(_line(rest, actor(deed), "" if index else borrowed(deed)))
            lines += (text_cards.shown(event.card) for event in texts)
    turns = [e for deed in deeds for e in deed if isinstance(e, mission.TurnBegan)]
    headings = set(map(sentences.tell, turns))
    if lines and lines[-1] in headings:
        lines.pop()
    if lines and lines[0] in headings and turns[0].hostile_turn:
        lines.insert(0, "All quiet.")
    return lines


def headlines(events: Iterable[Event]) -> list[str]:
    """A few words for each kill, new runner, alarm and Soldier going Down."""
    return [line for line in map(_headline, events) if line]


def _headline(event: Event) -> str | None:
    match event:
        case soldiers.Fired(door=False) if 0 < event.kills < event.profile.standing:
            return f"{named(event.soldier)} hits {as_object(event.hostile)}: {event.kills} down."
        case soldiers.TakenDown() if event.standing:
            return sentences.tell(event)
        case hostiles.HostileLeft(departure=Departure.KILLED, earner=earner) if earner:
            return f"{named(earner)} eliminates {as_object(event.hostile)}."
        case hostiles.HostileLeft(departure=Departure.KILLED):
            return f"{as_subject(event.hostile)} is eliminated."
        case hostiles.AlertnessChanged(alertness=Alertness.RUNNING):
            return f"🏃 {as_subject(event.hostile)} runs for the alarm."
        case mission.AlarmSounded():
            return sentences.ALARM
        case soldiers.Wounded(health=0):
            return f"{named(event.soldier)} is **Down**."
    return None


def _deeds(actions: Iterable[Sequence[Event]]) -> list[list[Event]]:
    """Aiming and firing are two decisions but one deed, as are being hit and taking the hit."""
    deeds: list[list[Event]] = []
    for events in filter(None, actions):
        if deeds and (
            _still_aiming(deeds[-1], events) or _is_harm(events[0]) or _repeats(deeds[-1], events)
        ):
            deeds[-1] += events
        else:
            deeds.append(list(events))
    return deeds


def _still_aiming(deed: Sequence[Event], following: Sequence[Event]) -> bool:
    match [event for event in deed if not isinstance(event, soldiers.Paid | mission.TextShown)]:
        case [*_, soldiers.CounterDrawn(counter=counter)]:
            return counter.sight is not Sight.NO_SHOT
        case [*_, soldiers.CardPlayed(card=card)]:
            return card.window is Window.ATTACK
        case []:
            return isinstance(following[0], soldiers.Fired | soldiers.FireHeld)
    return False


def _repeats(deed: Sequence[Event], following: Sequence[Event]) -> bool:
    """A Soldier who draws twice, or Reveals several Hostiles in a row, gets one line."""
    kinds = set(map(type, [*deed, *following])) - {soldiers.Paid, soldiers.GogglesLowered}
    same = kinds in ({soldiers.CardsDrawn}, {hostiles.Revealed})
    return same and actor(deed) == actor(following) and kinds <= set(map(type, following))


def _is_harm(event: Event) -> bool:
    return isinstance(event, soldiers.HardySpent) or bool(sentences.harm(event))


def _worth_telling(deed: Sequence[Event], hostile_turn: bool) -> Iterator[Event]:
    kinds = set(map(type, deed))
    aimed = kinds & {soldiers.Fired, soldiers.FireHeld}
    moved_or_shot = aimed or kinds & {soldiers.Moved, soldiers.CounterDrawn}
    # A Hostile that Pauses and then runs, or turns Aware, is told of only once.
    last_change = {e.hostile.letter: e for e in deed if isinstance(e, hostiles.AlertnessChanged)}
    gone = {e.hostile.letter for e in deed if isinstance(e, hostiles.HostileLeft)}
    dealing = any(isinstance(e, mission.TurnBegan) and e.turn == 1 for e in deed)
    read = set()
    for event in deed:
        match event:
            case mission.TextShown():
                routine = event.card in read
                read.add(event.card)
            case mission.TurnBegan():
                routine = dealing = False
            case soldiers.CardsDrawn():
                routine = dealing  # the opening hands
            case soldiers.CounterDrawn():
                routine = bool(aimed)
            case soldiers.CardPlayed():
                # The bot may have chosen the card that stands in for an Action, so it says so.
                frees = event.card.text(event.upgunned).frees and event.soldier == actor(deed)
                routine = bool(moved_or_shot) and not frees
            case soldiers.GogglesLowered():
                routine = bool(kinds & {soldiers.Moved, hostiles.Revealed})
            case soldiers.CardLasted():
                routine = not event.retained
            case hostiles.AlertnessChanged() if event.hostile.letter in gone:
                routine = True
            case hostiles.AlertnessChanged(alertness=Alertness.PAUSED):
                ends = last_change[event.hostile.letter].alertness
                routine = ends in (Alertness.RUNNING, Alertness.AWARE)
            case hostiles.CountdownMoved():
                # Every Action is a step for the runners, and the turn message keeps the count.
                routine = not event.after or (event.after < event.before and not hostile_turn)
            case mission.ResourcesRecounted():
                routine = not event.tiers_dropped
            case _:
                routine = False
        if not routine and sentences.tell(event):
            yield event


def _parts(events: Iterable[Event], hostile_turn: bool) -> list[list[Event]]:
    """The events of each line."""
    parts: list[list[Event]] = []
    for event in events:
        step = _step(event, hostile_turn)
        if (
            not parts
            or (isinstance(event, _STAND_ALONE) and not _same_sentence(parts[-1][-1], event))
            or isinstance(parts[-1][0], mission.TurnBegan)
            or (step and step != _step(parts[-1][0], hostile_turn))
        ):
            parts.append([])
        parts[-1].append(event)
    return parts


def _same_sentence(one: Event, other: Event) -> bool:
    return (key := sentences.alike(one)) is not None and key == sentences.alike(other)


def _step(event: Event, hostile_turn: bool) -> str | None:
    """The step of the Hostile Turn that an event belongs to. Each step is one line."""
    match event:
        case hostiles.HostileEntered(arrival=Arrival.REINFORCEMENT | Arrival.ASSAULT):
            return "arrivals"
        case mission.NoiseChanged(cause="search" | "confusion"):
            return event.cause
        case mission.Mobilized():
            return "mobilization"
        case hostiles.HostileMoved() | hostiles.HostileLeft(departure=Departure.WANDERED_OFF):
            return "movement" if hostile_turn else None
        case hostiles.CountdownMoved():
            return "runners" if hostile_turn else None
    return None


def _line(events: Sequence[Event], doer: SoldierTag | None, spent: str) -> str:
    groups: dict[Hashable, list[Event]] = {}
    # Who hunts whom comes last, after every Hostile has arrived.
    for index, event in enumerate(sorted(events, key=_turns_aware)):
        groups.setdefault(sentences.alike(event) or index, []).append(event)
    said: list[str] = []
    before: Sequence[Event] = ()
    for group in groups.values():
        event, sentence = group[0], sentences.together(group)
        subject = f"{named(event.soldier)} " if hasattr(event, "soldier") else None
        if ending := _ending(before, event):
            said[-1] = said[-1].removesuffix(".") + ending
        elif subject and said and said[-1].startswith(subject) and sentence.startswith(subject):
            said[-1] = f"{said[-1].removesuffix('.')}, and {sentence.removeprefix(subject)}"
        else:
            said.append(_in_context(before, group, doer) or sentence)
        before = group
    if spent:
        who = named(doer) if doer else "The squad"
        if said[0].startswith(f"{who} "):
            said[0] = f"{said[0].removesuffix('.')}, spending {spent}."
        else:
            said.append(f"{who} spends {spent}.")
    if any(isinstance(event, soldiers.Fired) and event.emptied for event in events):
        said.append("**Reload needed.**")
    return " ".join(said)


def _turns_aware(event: Event) -> bool:
    return isinstance(event, hostiles.AlertnessChanged) and event.target is not None


def _ending(before: Sequence[Event], event: Event) -> str | None:
    """An event as the end of the sentence before it, which has named everyone already."""
    match before, event:
        case [
            hostiles.HostileFired() as shot
        ], soldiers.Wounded() | soldiers.SuppressChanged() as hit:
            return f": {sentences.harm(hit)}." if hit.soldier == shot.soldier else None
        case [soldiers.Fired() | soldiers.TakenDown()], hostiles.HostileLeft(
            departure=Departure.KILLED, xp=xp
        ):
            return f", +{xp} XP." if xp else "."
        case [hostiles.Revealed()], hostiles.HostileLeft(departure=Departure.SHADOWS, xp=0):
            return ": no threat."
    return None


def _in_context(
    before: Sequence[Event], group: Sequence[Event], doer: SoldierTag | None
) -> str | None:
    """Shorter or livelier words than an event would have by itself."""
    match before, group:
        case [], [hostiles.Revealed(), *_]:
            seen = [as_object(e.hostile) for e in group if isinstance(e, hostiles.Revealed)]
            return f"{named(doer) if doer else 'The squad'} Reveals {listed(seen)}."
        case [mission.LocationPlayed(slot=laid)], [hostiles.HostileEntered(slot=slot), *_]:
            return f"On guard: {sentences.roll_call(group)}." if slot == laid else None
        case [soldiers.Fired(hostile=target)], [
            hostiles.AlertnessChanged(alertness=Alertness.RUNNING, hostile=hostile)
        ] if hostile == target:
            return f"🏃 **{hostile.letter}** runs for the alarm."
    return None
