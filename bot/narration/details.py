"""The story again, with every die, modifier and payment."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.narration import add_ons, sentences
from bot.narration.text import added, plain
from engine.queries import count, listed, total
from engine.state.events import Event, hostiles, mission, soldiers
from engine.state.events.add_ons import AddOnEvent
from engine.state.pieces import Alertness


def details(events: Iterable[Event]) -> Iterator[str]:
    heading = None  # of a new Soldier Turn, which is shown only if something comes under it
    for event in events:
        if isinstance(event, mission.TurnBegan):
            heading = sentences.tell(event)
            continue
        sentence, dice = sentences.tell(event), _workings(event)
        if sentence or dice:
            yield from filter(None, [heading, sentence, dice and f"-# {plain(dice)}"])
            heading = None


def _workings(event: Event) -> str | None:
    match event:
        case soldiers.Paid():
            return _paid(event)
        case soldiers.CardsDrawn():
            return f"{event.soldier.name} drew {listed([c.name for c in event.cards]) or 'nothing'}"
        case soldiers.Moved():
            cost = ", ".join(f"{part.source} {part.amount}" for part in event.costs)
            movement = f"Move {event.movement[0].amount}{added(event.movement[1:])}"
            return f"Cost: {cost}. {movement}. Shadows {_against(event.shadows, event.need)}"
        case soldiers.Fired():
            return _shot(event)
        case soldiers.Treated():
            return f"First aid: d10 {event.roll.die}{added(event.roll.bonuses)}"
        case soldiers.LockTried():
            return f"{event.skill.title()} {_against(event.roll, event.need)}"
        case soldiers.EnvironmentRolled():
            return f"{event.soldier.name}, {event.environment}: {_against(event.roll, event.need)}"
        case hostiles.ReinforcementRolled():
            return (
                f"Reinforcements in {event.place}: d10 {event.roll} + value {event.value} "
                f"({event.face}), arriving on {event.arrives_on}"
            )
        case hostiles.WanderRolled():
            return f"{event.hostile.letter} movement: d10 {event.roll}, staying on {event.stays}"
        case hostiles.AdvanceRolled():
            return f"{event.hostile.letter} advance: d10 {event.roll} against {event.need}"
        case hostiles.HostileFired():
            return _hostile_shot(event)
        case hostiles.Pinned():
            return f"{event.hostile.letter} Suppress {event.before} → {event.after}"
        case hostiles.AlertnessChanged(alertness=Alertness.UNAWARE):
            return f"{event.hostile.letter} stops listening, and is Unaware again"
        case hostiles.AlertnessChanged(alertness=Alertness.RUNNING):
            return f"{event.hostile.letter} has {count(event.countdown or 0, 'step')} to go"
        case mission.NoiseRolled():
            heard = f"{event.heard_by.letter} hears" if event.heard_by else "nobody hears"
            band = f"a run up to {event.band.run}, a Pause up to {event.band.pause}"
            return f"Noise roll: d10 {event.roll} ({band}): {heard}"
        case mission.Searched():
            search = f"Search {total(event.searchers)}{_within(added(event.searchers))}"
            return f"{search} less Activity {event.activity}"
    return add_ons.workings(event) if isinstance(event, AddOnEvent) else None


def _paid(event: soldiers.Paid) -> str:
    parts = [f"{who.name} pays {count(n, 'Action')}" for who, n in Counter(event.actions).items()]
    parts += [f"{who.name} pays {n} XP" for who, n in Counter(event.xp).items()]
    parts += [f"{who.name} discards {card.name}" for who, card in event.discards]
    return ", ".join(parts)


def _shot(event: soldiers.Fired) -> str:
    profile, dice = event.profile, ", ".join(map(str, event.rolls))
    reload = f" Reload on {profile.reload} or less." if profile.reload and dice else ""
    reload += " It needs a Reload." * event.emptied
    weapon = profile.weapon + f", {event.mode.name}" * (len(profile.modes) > 1)
    for stat, bonuses in ("dice", profile.dice_bonuses), ("EKIA on a kill", profile.kill_bonuses):
        weapon += f" ({stat}{added(bonuses)})" * bool(bonuses)
    if event.rerolls:
        dice += f" (misses rolled again: {', '.join(map(str, event.rerolls))})"
    if event.cover_roll is None:
        rolls = f" d10 {dice}." * bool(dice)
        return f"{weapon}: free kill from the Unaware Target counter.{rolls}{reload}"
    return (
        f"{weapon}. Attack: d10 {dice}{added(profile.attack_bonuses)} against Kill {profile.kill}. "
        f"Defeat Cover: d6 {event.cover_roll}{added(profile.cover_bonuses)} against "
        f"Cover {profile.cover}.{reload}"
    )


def _hostile_shot(event: hostiles.HostileFired) -> str:
    penetration = f" +{event.penetration} Penetration" if event.penetration else ""
    armour = f" Armour: d20 {event.armour_roll}." if event.armour_roll else ""
    base, *extra = event.cover
    return (
        f"Attack: d10 {event.roll} ({event.harm}).{armour} Defeat Cover: d6 "
        f"{event.cover_roll}{penetration} against {base.source} {base.amount}{added(extra)}"
    )


def _against(roll: soldiers.Roll, need: int) -> str:
    return f"d10 {roll.die}{added(roll.bonuses)} against {need}"


def _within(text: str) -> str:
    return f" ({text.strip()})" if text else ""
