"""A position in words: the facts of the board picture, and the lines that head a panel."""

from collections.abc import Iterator, Mapping

from bot.narration import cards, effects, places
from bot.narration.changes import Changes, in_words
from bot.narration.text import bold, named, plain
from engine.cards.gear import WeaponCard
from engine.cards.hostiles import HostileKeyword
from engine.cards.places import Goal, LocationCard
from engine.queries import count, listed
from engine.state.board import Outcome, Stage
from engine.state.pieces import Alertness, HandCard
from engine.state.view import GearView, HostileView, RunnerView, SlotView, SoldierView, View

RUNNERS_IN_FULL = 4

OUTCOMES = {
    Outcome.EXTRACTED: "Mission accomplished. The squad is out.",
    Outcome.HELD: "Mission accomplished. The squad has held.",
    Outcome.OVERRUN: "Mission failed. The position is overrun.",
    Outcome.ALL_DOWN: "Mission failed. Every Soldier is Down.",
    Outcome.OUT_OF_TIME: "Mission failed. Time has run out.",
    Outcome.OBJECTIVE_FAILED: "Mission failed. It can no longer be completed.",
    Outcome.INSERTION_BLOWN: "Mission failed. The insertion was heard.",
}


def goal(view: View) -> str:
    """Plain text: what the squad has to do now."""
    focus, extraction = view.focus, view.extraction
    if extraction and view.stage is Stage.COMPLETE:
        held = f" · {view.turns_held} of {extraction.hold}" if extraction.hold else ""
        return places.way_out(extraction) + held
    if view.intruders and not view.outcome:
        letters = listed([hostile.letter for hostile in view.intruders])
        return f"Clear {letters} before the turn ends, or lose"
    if view.heading < 0:
        return f"Get everyone back to slot 1, {view.mission.name}"
    parts = [places.goal(focus.card, focus.target)]
    counted = focus.needed > 1 or focus.card.goal is Goal.ELIMINATE_HOSTILES
    if focus.card.goal is Goal.AIR_STRIKE and view.air_support:
        parts.append(f"Guidance {view.air_support.guidance}")
    elif focus.stage is Stage.ACTIVE and counted:
        parts.append(f"{focus.progress} of {focus.needed}")
    if len(view.objectives) > 1:
        parts.insert(0, f"{view.objectives.index(focus) + 1}/{len(view.objectives)}")
    return " · ".join(parts)


def headline(view: View) -> str:
    """Plain text."""
    time = "last turn" if view.turns_left == 1 else f"{view.turns_left} turns left"
    coming = view.noise_after_search - view.noise
    noise = f"Noise {view.noise} of {view.alarm_at}" + (f" ({coming:+} coming)" if coming else "")
    return f"{time} · {noise} · {'ON ALERT' if view.on_alert else 'On Duty'}"


def noise_track(view: View) -> Iterator[str]:
    """Plain text."""
    ends = [band.start - 1 for band in view.noise_bands[1:]] + [view.alarm_at]
    for band, end in zip(view.noise_bands, ends, strict=True):
        yield (
            f"At Noise {band.start}-{end}, a Hostile who hears runs for the alarm on a d10 of "
            f"{band.run} or less, and Pauses on {band.pause} or less"
        )
    yield f"Each Hostile Turn adds Search (now {view.search}) less Activity ({view.activity})"
    yield f"The alarm sounds at {view.alarm_at}"


def runners(view: View) -> Iterator[str]:
    """The nearest to the alarm in full, and the rest by letter."""
    nearest = sorted(view.runners, key=lambda runner: runner.left)
    for runner in nearest[:RUNNERS_IN_FULL]:
        yield f"🏃 {named(runner.hostile)} {_countdown(view, runner)}."
    if rest := [f"{r.hostile.letter} ({r.left})" for r in nearest[RUNNERS_IN_FULL:]]:
        yield f"🏃 Also running: {', '.join(rest)}."


def _countdown(view: View, runner: RunnerView) -> str:
    if view.on_alert:
        return "will turn Aware in the Hostile Turn"
    note = ", Evaded and past stopping" if runner.evaded else ", held by a Suppress" * runner.held
    return f"sounds the alarm in {runner.left}{note}"


def place_name(view: View, slot: int) -> str:
    card = view.slot(slot).card
    return card.name if card else f"slot {slot}"


def vitals(soldier: SoldierView) -> str:
    """Plain text."""
    if soldier.down:
        return "Down"
    parts = [
        f"{count(soldier.actions, 'Action')} left",
        f"Health {soldier.health}/{soldier.card.health}",
        "has Moved" if soldier.moved else f"Move {soldier.move}",
        f"{soldier.xp} XP",
    ]
    if soldier.suppress:
        parts.insert(0, f"SUPPRESSED ×{soldier.suppress}")
    if soldier.night_vision:
        parts.append("Goggles on")
    if soldier.discipline:
        parts.append(f"{soldier.discipline} Discipline")
    parts += [f"Hardy {hardy.source} ×{hardy.amount}" for hardy in soldier.hardy]
    return " · ".join(parts)


def gear(item: GearView) -> str:
    """Plain text."""
    if item.card.expended:
        return f"{item.card.name} ×{item.count}"
    if not (isinstance(item.card, WeaponCard) and item.card.ammo):
        return item.card.name
    spare = listed([f"{item.spare.count(kind)} {kind}" for kind in sorted(set(item.spare))])
    state = [item.loaded or "EMPTY", f"spare {spare}" if spare else "no spare"]
    return f"{item.card.name} ({'; '.join(state + ['on its Bipod'] * item.bipod)})"


def hand_card(view: View, card: HandCard) -> str:
    """Plain text: a card's rules on one line."""
    if isinstance(card, LocationCard):
        return "; ".join([f"Location: {places.summary(card, view.tier)}", *places.features(card)])
    return " ".join(cards.action_card(card))


def hand(view: View, soldier: SoldierView) -> Iterator[str]:
    for card in dict.fromkeys(soldier.hand):
        copies = soldier.hand.count(card)
        yield f"- {bold(card.name)}{f' ×{copies}' * (copies > 1)} · {plain(hand_card(view, card))}"


def hostile_state(view: View, hostile: HostileView) -> str:
    """Plain text."""
    parts = [_alertness(view, hostile), f"Cover {hostile.cover}"]
    left = hostile.face.reticles - hostile.ekia
    parts.append(
        f"{left} of {hostile.face.reticles} standing" if hostile.ekia else count(left, "reticle")
    )
    notes = {
        f"{hostile.suppress} Suppressed": hostile.suppress,
        f"entrance +{hostile.entrance_penalty}": hostile.entrance_penalty,
        f"Screened by {listed(hostile.screened_by)}": hostile.screened_by,
        "Unrevealed": not hostile.revealed,
        "Objective": hostile.objective,
        f"Door {'open' if hostile.door_open else 'shut'}": hostile.face.door,
    }
    return ", ".join([*parts, *(note for note, holds in notes.items() if holds)])


def _alertness(view: View, hostile: HostileView) -> str:
    if HostileKeyword.INANIMATE in hostile.face.keywords:
        return "Inanimate"
    if hostile.target:
        return f"Aware, hunting {view.soldier(hostile.target).name}"
    if hostile.alertness is Alertness.RUNNING:
        runner = next(r for r in view.runners if r.hostile.letter == hostile.letter)
        return _countdown(view, runner)
    return hostile.alertness.title()


def slot_state(view: View, slot: SlotView) -> str:
    """Plain text."""
    if slot.card is None:
        reserved = f", kept for {slot.reserved_for.name}" if slot.reserved_for else ""
        return "unexplored" + reserved + ", Mobilized" * slot.mobilized
    entrance = f"enter {slot.card.entrance}" + f" + {slot.card.night} night" * bool(slot.card.night)
    lock, objective = slot.card.lock, view.objective_in(slot.number)
    tally = f"{effects.verb(lock.skill)} {slot.lock_successes} of {lock.successes}" if lock else ""
    notes = {
        f"Objective, {objective and objective.stage}": objective,
        "checkpoint": slot.checkpoint,
        f"Encounter: {slot.encounter and slot.encounter.name}": slot.encounter,
        entrance + f" + {slot.guards} guards" * bool(slot.guards): True,
        "Mobilized": slot.mobilized,
        tally: lock,
        f"{count(slot.charges, 'Distraction')} laid": slot.charges,
        f"on the ground: {listed([gear(item) for item in slot.gear])}": slot.gear,
    }
    return ", ".join(note for note, holds in notes.items() if holds)


def board(view: View, players: Mapping[int, str]) -> Iterator[str]:
    """Everything in the picture. `players` names who runs each Soldier."""
    yield OUTCOMES[view.outcome] if view.outcome else f"{plain(goal(view))} · {headline(view)}"
    upcoming = f" · next Hostile: {plain(view.next_hostile.name)}" if view.next_hostile else ""
    yield f"Search {view.search} against Activity {view.activity}{upcoming}"
    yield from runners(view)
    for slot in view.slots:
        name = f"{slot.number} {slot.card.name}" if slot.card else str(slot.number)
        yield f"{bold(name)}: {plain(slot_state(view, slot))}"
        for soldier in view.soldiers:
            if soldier.slot == slot.number:
                yield f"- {_soldier_line(soldier, players.get(soldier.number))}"
        for hostile in view.hostiles:
            if hostile.slot == slot.number:
                name = f"{hostile.letter} {hostile.face.name}"
                yield f"- {bold(name)}: {plain(hostile_state(view, hostile))}"
    yield from lasting(view)


def lasting(view: View) -> Iterator[str]:
    for held in view.lasting:
        retain = (", Retained" if held.paid else ", Retain unpaid") if held.card.retain else ""
        whom = "the squad" if held.card.team else view.soldier(held.soldier).name
        yield f"In play: {bold(held.card.name)} for {plain(whom)}{retain}"


def _soldier_line(soldier: SoldierView, player: str | None) -> str:
    facts = [vitals(soldier), *map(gear, soldier.gear)]
    if soldier.hand:
        facts.append(count(len(soldier.hand), "card"))
    who = f" ({plain(player)})" if player else ""
    return f"{bold(soldier.name)}{who}: {plain(' · '.join(facts))}"


def alt_text(view: View, changes: Changes | None = None) -> str:
    """Plain text for someone who cannot see the picture, most important first."""
    soldiers = [
        f"{s.name} is {'Down' if s.down else f'in slot {s.slot}, {place_name(view, s.slot)}'}"
        for s in view.soldiers
    ]
    hostiles = [
        f"{h.letter} {h.face.name} in slot {h.slot}, {_alertness(view, h)}"
        + ", Screened" * bool(h.screened_by)
        for h in sorted(view.hostiles, key=lambda h: h.alertness is Alertness.UNAWARE)
    ]
    state = OUTCOMES[view.outcome] if view.outcome else f"{goal(view)}. {headline(view)}."
    parts = [*soldiers, count(len(hostiles), "Hostile"), *hostiles]
    if changes and (news := "; ".join(in_words(view, changes))):
        parts.append(f"Since the last board: {news}")
    return f"The board. {state} {'. '.join(parts)}."
