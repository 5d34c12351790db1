"""One sentence for each event, or none for those that are only dice and bookkeeping."""

from typing import assert_never

from bot.narration import add_ons, effects
from bot.narration.status import OUTCOMES
from bot.narration.text import bold, named, plain
from engine.cards.effects import SENSES, Do, Stat, Window
from engine.cards.numbers import Sight, TargetCounter
from engine.cards.places import LocationCard
from engine.queries import count, listed
from engine.state.events import Event, hostiles, mission, soldiers
from engine.state.events.add_ons import AddOnEvent
from engine.state.pieces import Alertness

_GEAR = {
    "gave": "hands {to} {gear}",
    "dropped": "puts down {gear}",
    "picked_up": "picks up {gear}",
    "discarded": "throws away {gear}",
    "bipod": "sets {gear} on its Bipod",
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


def _of_soldiers(event: soldiers.SoldierEvent) -> str | None:
    if isinstance(event, soldiers.Paid):
        return None
    who = named(event.soldier)
    match event:
        case soldiers.CardPlayed():
            return f"{who} plays {plain(event.card.name)}{', upgunned' * event.upgunned}."
        case soldiers.CardsDrawn():
            found = [bold(card.name) for card in event.cards if isinstance(card, LocationCard)]
            scouted = f", and finds {listed(found)}" if found else ""
            return f"{who} draws {count(len(event.cards), 'card')}{scouted}."
        case soldiers.CardLasted(retained=True):
            return f"{who} Retains {plain(event.card.name)}."
        case soldiers.CardLasted():
            lapsed = event.card.retain and event.card.window is Window.TURN
            return f"{plain(event.card.name)} is not Retained." if lapsed else None
        case soldiers.Gained(what=Do.GAIN_TIME):
            change = "gains" if event.amount > 0 else "loses"
            return f"The Timer {change} {count(abs(event.amount), 'turn')}."
        case soldiers.Gained():
            xp = event.what is Do.GAIN_XP
            return f"{who} gains {f'{event.amount} XP' if xp else count(event.amount, 'Action')}."
        case soldiers.Moved():
            how = "slips" if event.shadows.total >= event.need else "stumbles"
            return f"{who} {how} into {bold(event.place)}."
        case soldiers.GogglesLowered():
            return f"{who} lowers the Goggles."
        case soldiers.CounterDrawn():
            return f"{who} takes aim at {named(event.hostile)}: {counter(event.counter)}."
        case soldiers.FireHeld():
            return f"{who} holds fire."
        case soldiers.Fired():
            return _fired(event)
        case soldiers.Reloaded():
            return f"{who} reloads the {plain(event.weapon)} with {event.ammo} ammo."
        case soldiers.SuppressChanged() if event.after > event.before:
            return f"{who} is Suppressed{f' (×{event.after})' * (event.after > 1)}."
        case soldiers.SuppressChanged():
            return f"{who} recovers{f', with {event.after} Suppress to go' * bool(event.after)}."
        case soldiers.Wounded():
            state = f"(Health {event.health})" if event.health else "and is **Down**"
            return f"{who} takes {count(event.wounds, 'wound')} {state}."
        case soldiers.Treated():
            patient = "their own Wound" if event.patient == event.soldier else named(event.patient)
            left = f", {event.left} bandaged" if event.left else ""
            return f"{who} treats {patient}: {event.healed} healed{left}."
        case soldiers.LockTried():
            result = "progress" if event.roll.total >= event.need else "no luck"
            attempt = f"{who} tries to {effects.verb(event.skill)} {bold(event.lock)}"
            return f"{attempt}: {'done' if event.opened else result}."
        case soldiers.GearHandled(to=to, ammo=ammo, count=several):
            which = f"{ammo} ammo for the" if ammo else f"{several} ×" if several else "the"
            what = f"{which} {plain(event.gear)}"
            return f"{who} {_GEAR[event.how].format(to=to and named(to), gear=what)}."
        case soldiers.EnvironmentRolled():
            failed = event.roll.total < event.need
            return f"{who} fails the {plain(event.environment)} roll." if failed else None
        case soldiers.Deployed():
            return f"{who} takes up position in {bold(event.place)}."
        case soldiers.CardsLost():
            return f"{who} loses {plain(listed([card.name for card in event.cards]))}."
        case soldiers.LocationPassed():
            return f"{bold(event.location)}, which the route needs, passes to {named(event.to)}."
        case soldiers.HardySpent():
            return f"{who} spends a Hardy counter against the {plain(event.environment)}."
        case _:
            assert_never(event)


def _fired(event: soldiers.Fired) -> str:
    target = f"the Door of {named(event.hostile)}" if event.door else named(event.hostile)
    weapon = plain(event.profile.weapon)
    mode = f", {plain(event.mode.name)}" if len(event.profile.modes) > 1 else ""
    if event.door:
        result = "it gives way" if event.kills else "it holds"
    elif event.kills:
        result = f"{event.kills} down{', 1 pinned' * event.suppressed}"
    else:
        result = "pinned" if event.suppressed else "a miss" if event.missed else "no effect"
    sure = "a sure shot, " if event.cover_roll is None else ""
    empty = f" The {weapon} is **empty**." if event.emptied else ""
    return f"{named(event.soldier)} attacks {target} ({weapon}{mode}): {sure}{result}.{empty}"


def _of_hostiles(event: hostiles.HostileEvent) -> str | None:
    if isinstance(
        event, hostiles.ReinforcementRolled | hostiles.WanderRolled | hostiles.AdvanceRolled
    ):
        return None
    who = named(event.hostile)
    match event:
        case hostiles.HostileEntered(arrival=hostiles.Arrival.GUARD):
            return f"{who} appears in slot {event.slot}."
        case hostiles.HostileEntered(arrival=hostiles.Arrival.REINFORCEMENT):
            return f"A reinforcement, {who}, turns up in {plain(event.place)}."
        case hostiles.HostileEntered(arrival=hostiles.Arrival.ASSAULT):
            return f"{who} joins the assault in {plain(event.place)}."
        case hostiles.HostileEntered():
            return f"A Reaction Force, {who}, arrives in {plain(event.place)}."
        case hostiles.HostileLeft():
            reward = (
                f" (+{event.xp} XP to {plain(event.earner.name)})"
                if event.earner and event.xp
                else ""
            )
            return {
                hostiles.Departure.KILLED: f"{who} is eliminated{reward}.",
                hostiles.Departure.SHADOWS: "There was nobody there.",
                hostiles.Departure.EVADED: f"The squad Evades {who}.",
                hostiles.Departure.WANDERED_OFF: f"{who} wanders off the board.",
            }[event.departure]
        case hostiles.Revealed():
            return f"{named(event.was)} is Revealed: {bold(event.hostile.name)}."
        case hostiles.AlertnessChanged(target=target) if target:
            return f"{who} is Aware, and hunts {named(target)}."
        case hostiles.AlertnessChanged(alertness=Alertness.RUNNING):
            return f"🏃 {who} runs for the alarm ({count(event.countdown or 0, 'step')})."
        case hostiles.AlertnessChanged(alertness=Alertness.PAUSED):
            return f"{who} Pauses to listen."
        case hostiles.AlertnessChanged():
            return None
        case hostiles.CountdownMoved():
            return f"🏃 {event.hostile.letter}: {event.before} → {event.after}."
        case hostiles.Pinned():
            return f"{who} is pinned." if event.after > event.before else None
        case hostiles.HostileMoved():
            return f"{who} {'advances' if event.hunting else 'drifts'} to {plain(event.place)}."
        case hostiles.HostileFired():
            harmless = not (event.harm.wounds or event.cover_defeated)
            return f"{who} fires at {named(event.soldier)}{' and misses' * harmless}."
        case hostiles.AttackCancelled(weapon=weapon) if weapon:
            return f"{named(event.soldier)} empties the {plain(weapon)} and stops {who}'s attack."
        case hostiles.AttackCancelled():
            return f"{who}'s attack on {named(event.soldier)} comes to nothing."
        case _:
            assert_never(event)


def _of_the_mission(event: mission.MissionEvent) -> str | None:
    match event:
        case mission.TurnBegan() | mission.NoiseRolled() | mission.Searched():
            return None
        case mission.LocationPlayed():
            return f"{named(event.soldier)} scouts {bold(event.card.name)}, slot {event.slot}."
        case mission.ObjectiveActivated():
            return f"The Objective, {bold(event.card.name)}, is Activated."
        case mission.GroundHeld() if event.turns:
            return f"{bold(event.place)} has been held for {event.turns} of {event.needed} turns."
        case mission.GroundHeld():
            return f"{bold(event.place)} was not held. The count starts again."
        case mission.CheckpointReached(intruders=()):
            return "🛡️ The position holds."
        case mission.CheckpointReached():
            return f"The turn ends with {listed(list(map(named, event.intruders)))} still there."
        case mission.ObjectiveCompleted(last=False):
            return f"🎯 {bold(event.card.name)} is complete. There is more to do."
        case mission.ObjectiveCompleted():
            return "🎯 **The Objective is complete.** Now get out."
        case mission.NoiseChanged():
            searching = "The Hostiles search. " if event.after > event.before else "Things settle. "
            lead = {"search": searching, "confusion": "Confusion covers the squad. "}
            return f"{lead.get(event.cause, '')}Noise {event.before} → {event.after}."
        case mission.AlarmSounded(blast=True):
            return "🚨 **The alarm sounds.** Nobody slept through that."
        case mission.AlarmSounded():
            cause = (
                f"{named(event.runner)} got there" if event.runner else "The Noise gave you away"
            )
            return f"🚨 **The alarm sounds.** {cause}."
        case mission.Mobilized():
            return f"Mobilization reaches {plain(event.place)}."
        case mission.ResourcesRecounted():
            lighter = ", so fewer Hostiles are drawn from now on" * bool(event.tiers_dropped)
            return f"Resources {event.before} → {event.after}{lighter}."
        case mission.MissionEnded():
            why = f" {plain(dead_end(event.dead_end))}" if event.dead_end else ""
            return f"{'🏆' if event.outcome.won else '💀'} **{OUTCOMES[event.outcome]}**{why}"
        case _:
            assert_never(event)
