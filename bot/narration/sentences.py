"""One sentence for each event, or none for those that are only dice and bookkeeping."""

from collections.abc import Hashable, Sequence
from typing import assert_never

from bot.narration import add_ons, effects, text_cards
from bot.narration.phrases import as_object, as_subject, dice, rolled, the, they, where
from bot.narration.status import OUTCOMES
from bot.narration.text import bold, named, plain
from engine.cards.effects import SENSES, Do, Stat, Window
from engine.cards.numbers import Sight, TargetCounter
from engine.cards.places import LocationCard
from engine.queries import count, listed, total
from engine.state.events import Event, hostiles, mission, soldiers
from engine.state.events.add_ons import AddOnEvent
from engine.state.pieces import Alertness

ALARM = "🚨 **The alarm sounds.**"
ADJUSTED = "✍️ Adjusted"
MOST_NAMED = 3  # Locations drawn or Hostiles arriving, beyond which they are counted or lettered

_ARRIVALS = {
    hostiles.Arrival.GUARD: "On guard in",
    hostiles.Arrival.REINFORCEMENT: "Reinforcements in",
    hostiles.Arrival.ASSAULT: "The assault reaches",
    hostiles.Arrival.REACTION_FORCE: "A Reaction Force reaches",
}

_GEAR = {
    "gave": "hands {to} {gear}",
    "dropped": "puts down {gear}",
    "picked_up": "picks up {gear}",
    "discarded": "throws away {gear}",
    "bipod": "sets up the Bipod for {gear}",
    "laid": "lays {gear} as a Distraction",
    "triggered": "sets off {gear}",
}

_SIGHTS = {
    Sight.KILL_NO_RELOAD: "a sure kill for each die, with no risk of a Reload",
    Sight.KILL_FOR_XP: "a sure kill for each die, for 1 XP",
    Sight.KILL_WITH_WITNESS: "a sure kill for each die, but a witness will run for the alarm",
    Sight.NO_SHOT: "no shot",
}


def counter(drawn: TargetCounter) -> str:
    if drawn.sight is not Sight.BONUS:
        return _SIGHTS[drawn.sight]
    bonuses = {"Attack": drawn.attack, "Defeat Cover": drawn.cover}
    return listed([f"+{amount} {name}" for name, amount in bonuses.items() if amount]) or "no bonus"


def dead_end(end: mission.DeadEnd) -> str:
    """Plain text."""
    match end.lack:
        case None:
            return f"No Player Soldier is left to lay a Location in {end.place}."
        case Stat.MOVE:
            return f"No Player Soldier is left, and it takes cards to enter {end.place}."
        case Stat.GUIDANCE:
            return f"Nobody has or can pick up a Target Designator for the strike on {end.place}."
        case sense if sense in SENSES:
            return f"No dog is left to search {end.place}."
        case skill:
            return f"Nobody is left with the Skill or gear to {effects.verb(skill)} {end.place}."


def tell(event: Event) -> str | None:
    if isinstance(event, soldiers.SoldierEvent):
        return _of_soldiers(event)
    if isinstance(event, hostiles.HostileEvent):
        return _of_hostiles(event)
    if isinstance(event, AddOnEvent):
        return add_ons.tell(event)
    return _of_the_mission(event)


def alike(event: Event) -> Hashable | None:
    """What events have in common when one sentence can tell of them all."""
    match event:
        case hostiles.HostileEntered():
            return event.kind, event.slot, event.arrival
        case hostiles.HostileMoved():
            return event.kind, where(event.slot, event.place), event.hunting
        case hostiles.AlertnessChanged(target=target) if target:
            return event.kind, target
        case hostiles.HostileFired() if event.harm.all:
            return event.kind, event.hostile, event.roll, event.cover_roll
        case hostiles.HostileLeft(departure=hostiles.Departure.KILLED, earner=earner) if earner:
            return event.kind, earner
        case soldiers.CardsDrawn():
            return event.kind, event.soldier
        case hostiles.Pinned() if event.after > event.before:
            return event.kind
        case hostiles.CountdownMoved() | hostiles.Revealed() | mission.Mobilized():
            return event.kind
    return None


def together(events: Sequence[Event]) -> str:
    """One sentence for events that are `alike`, or for a single one of any kind."""
    tags = [tag for event in events if (tag := getattr(event, "hostile", None))]
    match first := events[0]:
        case hostiles.HostileEntered():
            place = where(first.slot, first.place)
            return f"{_ARRIVALS[first.arrival]} {place}: {roll_call(events)}."
        case hostiles.HostileMoved():
            verb = "advance" if first.hunting else "drift"
            return f"{they(tags, f'{verb}s', verb)} to {where(first.slot, first.place)}."
        case hostiles.AlertnessChanged(target=target) if target:
            return f"{they(tags, 'hunts', 'hunt')} {named(target)}."
        case hostiles.HostileLeft(departure=hostiles.Departure.KILLED, earner=earner) if earner:
            xp = sum(event.xp for event in events if isinstance(event, hostiles.HostileLeft))
            fallen = listed(list(map(as_object, tags)))
            return f"{named(earner)} eliminates {fallen}{f', +{xp} XP' * bool(xp)}."
        case hostiles.Pinned() if len(events) > 1:
            return f"{they(tags, 'is', 'are')} pinned."
        case hostiles.Revealed():
            return f"Revealed: {listed(list(map(as_object, tags)))}."
        case hostiles.HostileFired():
            return _shot_at([event for event in events if isinstance(event, hostiles.HostileFired)])
        case soldiers.CardsDrawn():
            cards = [c for e in events if isinstance(e, soldiers.CardsDrawn) for c in e.cards]
            found = [bold(card.name) for card in cards if isinstance(card, LocationCard)]
            finds = listed(found) if len(found) < MOST_NAMED else f"{len(found)} Locations"
            drawn = "a card" if len(cards) == 1 else f"{len(cards) or 'no'} cards"
            return f"{named(first.soldier)} draws {drawn}{f', finding {finds}' * bool(found)}."
        case hostiles.CountdownMoved():
            runners = [event for event in events if isinstance(event, hostiles.CountdownMoved)]
            lead = min(runners, key=lambda runner: runner.after)
            return f"🏃 {bold(lead.hostile.letter)} is {count(lead.after, 'step')} from the alarm."
        case mission.Mobilized():
            places = [where(e.slot, e.place) for e in events if isinstance(e, mission.Mobilized)]
            return f"Mobilization reaches {listed(list(dict.fromkeys(places)))}."
    return tell(first) or ""


def roll_call(events: Sequence[Event]) -> str:
    tags = [event.hostile for event in events if isinstance(event, hostiles.HostileEntered)]
    if len(tags) <= MOST_NAMED:
        return listed(list(map(as_object, tags)))
    return f"{len(tags)} Hostiles ({', '.join(bold(tag.letter) for tag in tags)})"


def harm(event: Event) -> str | None:
    """What a Soldier suffered, with no subject."""
    match event:
        case soldiers.Wounded():
            left = f"Health {event.health}" if event.health else "**Down**"
            return f"{count(event.wounds, 'wound')}, {left}"
        case soldiers.SuppressChanged() if event.after > event.before:
            return f"Suppressed{f' ×{event.after}' * (event.after > 1)}"
    return None


def _of_soldiers(event: soldiers.SoldierEvent) -> str | None:
    if isinstance(event, soldiers.Paid):
        return None
    who = named(event.soldier)
    match event:
        case soldiers.CardPlayed():
            card = f"{plain(event.card.name)}{', upgunned' * event.upgunned}"
            if event.by and event.by != event.soldier:
                return f"{named(event.by)} uses {who}'s {card}."
            return f"{who} plays {card}."
        case soldiers.CardsDrawn():
            return together([event])
        case soldiers.CardLasted(retained=True):
            return f"{who} Retains {plain(event.card.name)}."
        case soldiers.CardLasted():
            lapsed = event.card.retain and event.card.window is Window.TURN
            return f"{who} lets {plain(event.card.name)} lapse." if lapsed else None
        case soldiers.Gained(what=Do.GAIN_TIME):
            change = "gains" if event.amount > 0 else "loses"
            return f"The Timer {change} {count(abs(event.amount), 'turn')}."
        case soldiers.Gained():
            xp = event.what is Do.GAIN_XP
            return f"{who} gains {f'{event.amount} XP' if xp else count(event.amount, 'Action')}."
        case soldiers.Moved():
            how = "slips" if event.shadows.total >= event.need else "stumbles"
            return f"{who} {how} into {bold(event.place)} {rolled(event.shadows, event.need)}."
        case soldiers.GogglesLowered():
            return f"{who} lowers the Goggles."
        case soldiers.CounterDrawn():
            return f"{who} aims at {as_object(event.hostile)}: {counter(event.counter)}."
        case soldiers.FireHeld():
            return f"{who} holds fire."
        case soldiers.Fired():
            return _fired(event)
        case soldiers.TakenDown(standing=0):
            return f"{who} eliminates {as_object(event.hostile)}."
        case soldiers.TakenDown():
            return f"{who} hits {as_object(event.hostile)}: {event.kills} down."
        case soldiers.Resupplied():
            return f"{who} finds {count(event.magazines, 'magazine')} for {the(event.weapon)}."
        case soldiers.Reloaded():
            return f"{who} reloads {the(event.weapon)} ({event.ammo})."
        case soldiers.SuppressChanged() if event.after > event.before:
            return f"{who} is {harm(event)}."
        case soldiers.SuppressChanged():
            return f"{who} recovers{f', with {event.after} Suppress to go' * bool(event.after)}."
        case soldiers.Wounded():
            state = f"Health {event.health}" if event.health else "**Down**"
            return f"{who} takes {count(event.wounds, 'wound')}: {state}."
        case soldiers.Healed():
            return f"{who} heals {count(event.wounds, 'wound')}: Health {event.health}."
        case soldiers.Treated():
            patient = "their own Wound" if event.patient == event.soldier else named(event.patient)
            left = f", {event.left} bandaged" if event.left else ""
            return f"{who} treats {patient} (🎲 {event.roll.die}): {event.healed} healed{left}."
        case soldiers.LockTried():
            result = "progress" if event.roll.total >= event.need else "no luck"
            attempt = f"{who} tries to {effects.verb(event.skill)} {bold(event.lock)}"
            return (
                f"{attempt} {rolled(event.roll, event.need)}: {'done' if event.opened else result}."
            )
        case soldiers.GearHandled(to=to, ammo=ammo, count=several):
            what = f"{several} × {plain(event.gear)}" if several and not ammo else the(event.gear)
            what = f"{ammo} ammo for {what}" if ammo else what
            return f"{who} {_GEAR[event.how].format(to=to and named(to), gear=what)}."
        case soldiers.EnvironmentRolled():
            failed = event.roll.total < event.need
            roll = rolled(event.roll, event.need)
            return f"{who} suffers from {the(event.environment)} {roll}." if failed else None
        case soldiers.Deployed():
            return f"{who} takes up position in {bold(event.place)}."
        case soldiers.CardsLost():
            return f"{who} loses {plain(listed([card.name for card in event.cards]))}."
        case soldiers.LocationPassed():
            return f"{named(event.to)} takes over {bold(event.location)}, which the route needs."
        case soldiers.HardySpent():
            return f"{who} spends a Hardy counter against {the(event.environment)}."
        case _:
            assert_never(event)


def _fired(event: soldiers.Fired) -> str:
    who, target, roll = named(event.soldier), as_object(event.hostile), _deciding_dice(event)
    if event.door:
        deed = f"{'breaks' if event.kills else 'fails to break'} the Door of {target} {roll}"
    elif event.kills >= event.profile.standing:
        deed = f"eliminates {target} {roll}"
    elif event.kills:
        deed = f"hits {target} {roll}: {event.kills} down{', 1 pinned' * event.suppressed}"
    else:
        verb = "pins" if event.suppressed else "misses" if event.missed else "fails to hurt"
        deed = f"{verb} {target} {roll}"
    return f"{who} {deed}."


def _deciding_dice(event: soldiers.Fired) -> str:
    """The attack dice, unless they hit and it was Cover that stopped the kill."""
    profile = event.profile
    if event.cover_roll is None:
        return "(sure shot)"
    need = profile.kill - total(profile.attack_bonuses)
    if not event.kills and any(die >= need for die in event.rolls + event.rerolls):
        return dice([event.cover_roll], profile.cover - total(profile.cover_bonuses), "Cover ")
    return dice(event.rolls, need, again=event.rerolls)


def _shot_at(shots: Sequence[hostiles.HostileFired]) -> str:
    """One roll, which may catch everyone in a Location."""
    shot = next((shot for shot in shots if shot.cover_defeated), shots[0])
    if shot.need is None or (shot.harm.wounds and not shot.cover_defeated):
        roll = dice([shot.cover_roll], total(shot.cover) - shot.penetration, "Cover ")
    else:
        roll = dice([shot.roll], shot.need)
    verb = "fires at" if shot.harm.wounds or shot.cover_defeated else "misses"
    return f"{as_subject(shot.hostile)} {verb} {listed([named(s.soldier) for s in shots])} {roll}."


def _of_hostiles(event: hostiles.HostileEvent) -> str | None:
    if isinstance(
        event, hostiles.ReinforcementRolled | hostiles.WanderRolled | hostiles.AdvanceRolled
    ):
        return None
    who = bold(event.hostile.letter)
    match event:
        case hostiles.HostileEntered() | hostiles.HostileMoved() | hostiles.CountdownMoved():
            return together([event])
        case hostiles.HostileLeft(departure=hostiles.Departure.KILLED, earner=earner) if earner:
            return together([event])
        case hostiles.HostileLeft():
            reward = (
                f" (+{event.xp} XP to {plain(event.earner.name)})"
                if event.earner and event.xp
                else ""
            )
            return {
                hostiles.Departure.KILLED: f"{as_subject(event.hostile)} is eliminated.",
                hostiles.Departure.SHADOWS: f"{who} was no threat{reward}.",
                hostiles.Departure.EVADED: f"The squad Evades {as_object(event.hostile)}.",
                hostiles.Departure.WANDERED_OFF: f"{who} wanders off.",
            }[event.departure]
        case hostiles.Revealed():
            return together([event])
        case hostiles.AlertnessChanged(target=target) if target:
            return together([event])
        case hostiles.AlertnessChanged(alertness=Alertness.RUNNING):
            return f"🏃 {as_subject(event.hostile)} runs for the alarm."
        case hostiles.AlertnessChanged(alertness=Alertness.PAUSED):
            return f"{who} Pauses."
        case hostiles.AlertnessChanged():
            return None
        case hostiles.Calmed():
            return f"{as_subject(event.hostile)} is Unaware again."
        case hostiles.Pinned():
            return f"{who} is pinned." if event.after > event.before else None
        case hostiles.HostileFired():
            return together([event])
        case hostiles.AttackCancelled(weapon=weapon) if weapon:
            return f"{named(event.soldier)} empties {the(weapon)} to stop {who}'s attack."
        case hostiles.AttackCancelled():
            return f"{who}'s attack comes to nothing."
        case _:
            assert_never(event)


def _of_the_mission(event: mission.MissionEvent) -> str | None:
    match event:
        case mission.TurnBegan(hostile_turn=False) if event.turn > 1:
            # What opens a Soldier Turn is posted under the Hostile Turn before it.
            return f"**Soldier Turn {event.turn} begins.**"
        case mission.TurnBegan() | mission.NoiseRolled() | mission.Searched():
            return None
        case mission.LocationPlayed():
            return f"{named(event.soldier)} scouts {bold(event.card.name)}."
        case mission.ObjectiveActivated():
            return f"The Objective, {bold(event.card.name)}, is Activated."
        case mission.GroundHeld() if event.turns:
            return f"The squad holds {bold(event.place)}: turn {event.turns} of {event.needed}."
        case mission.GroundHeld():
            return f"The squad fails to hold {bold(event.place)}. The count starts again."
        case mission.CheckpointReached(intruders=()):
            return "🛡️ The position holds."
        case mission.CheckpointReached():
            return f"{they(event.intruders, 'is', 'are')} still there as the turn ends."
        case mission.ObjectiveCompleted(last=False):
            return f"🎯 The squad completes {bold(event.card.name)}. There is more to do."
        case mission.ObjectiveCompleted():
            return "🎯 **The Objective is complete.** Now get out."
        case mission.NoiseChanged():
            searching = "The Hostiles search. " if event.after > event.before else "Things settle. "
            lead = {"search": searching, "confusion": "Confusion covers the squad. "}
            return f"{lead.get(event.cause, '')}Noise {event.before}→{event.after}."
        case mission.AlarmSounded(blast=True):
            return f"{ALARM} Nobody slept through that."
        case mission.AlarmSounded(runner=runner) if runner:
            return f"{ALARM} {as_subject(runner)} got there."
        case mission.AlarmSounded():
            return f"{ALARM} The Noise gave you away."
        case mission.Mobilized():
            return together([event])
        case mission.ResourcesRecounted():
            lighter = ", so fewer Hostiles are drawn from now on" * bool(event.tiers_dropped)
            return f"Resources {event.before}→{event.after}{lighter}."
        case mission.TextShown():
            return text_cards.shown(event.card)
        case mission.Adjusted(hostile=hostile):
            whom = named(event.soldier), as_object(hostile) if hostile else None
            return f"{ADJUSTED}: {text_cards.adjustment(event.what, event.amount, *whom)}."
        case mission.MissionEnded():
            why = f" {plain(dead_end(event.dead_end))}" if event.dead_end else ""
            return f"{'🏆' if event.outcome.won else '💀'} **{OUTCOMES[event.outcome]}**{why}"
        case _:
            assert_never(event)
