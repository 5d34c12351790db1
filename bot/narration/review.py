"""A Review in words. It names no player, and every choice is the squad's."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from bot.narration import labels
from bot.narration.chances import roughly
from bot.narration.phrases import as_object
from bot.narration.story import headlines, story
from bot.narration.text import bold, newest, plain
from engine.cards.gear import WeaponCard
from engine.queries import NOTICEABLE, TURNING, BestPlay, Review, TurningPoint, listed
from engine.state import actions
from engine.state.actions import Action, Held, actor
from engine.state.decisions import Aiming
from engine.state.events import Event, add_ons, hostiles, mission, soldiers
from engine.state.view import View

STEP = 5  # points: nothing is known more finely
STORY_LIMIT, MOST_HEADLINES = 1500, 2

_LUCK = {
    "the dice": (
        soldiers.Fired, soldiers.LockTried, soldiers.EnvironmentRolled, hostiles.HostileFired,
        hostiles.WanderRolled, hostiles.AdvanceRolled, mission.NoiseRolled, mission.Searched,
    ),
    "who turned up": (hostiles.HostileEntered, hostiles.Revealed),
    "the cards": (soldiers.CardsDrawn, add_ons.DropCardDrawn, add_ons.EncounterMet),
}  # fmt: skip


class Moment(NamedTuple):
    view: View  # as it stood
    action: Action
    events: list[list[Event]]  # of that action, and of each answer that it called for


def when(point: TurningPoint) -> str:
    return f"{'Hostile' if point.hostile_turn else 'Soldier'} Turn {point.turn}"


def cause(point: TurningPoint) -> str:
    main = "a choice" if point.by_choice else _good_or_bad(point)
    mixed = point.better and abs(point.luck) >= NOTICEABLE
    return f"Mostly {main}" if mixed else main.capitalize()


def summary(number: int, point: TurningPoint, moment: Moment) -> str:
    why = cause(point) + f" with {_source(moment)}" * (not point.by_choice)
    facts = headlines(chain.from_iterable(moment.events))[-MOST_HEADLINES:] or _arrivals(moment)
    if point.by_choice or not point.hostile_turn:
        facts.insert(0, f"{plain(_deed(moment.view, moment.action))}.")
    facts.append(f"{_swing(point).capitalize()}.")
    facts += ["Good luck made up for some of it."] * (point.by_choice and point.luck >= NOTICEABLE)
    return f"**{number} · {when(point)} · {why}**\n{' '.join(facts)}"


def nothing_turned(review: Review) -> str:
    chances = [point.chance for point in review.curve]
    if min(chances) >= 0.5:
        return "No one moment turned this mission. The odds were with the squad throughout."
    if max(chances) < 0.5:
        return "No one moment turned this mission. The odds were against the squad throughout."
    return "No one moment turned this mission. Small things added up."


def drift(review: Review) -> str:
    """The turn that moved the chance most with no turning point, if it moved as far as one."""
    told = {point.turn for point in review.turning_points}
    turns = pairwise(point for point in review.curve if point.time % 1 == 0)
    untold = [(start, end) for start, end in turns if start.time not in told]
    swings = {abs(end.chance - start.chance): (start, end) for start, end in untold}
    if (most := max(swings, default=0)) < TURNING:
        return ""
    start, end = swings[most]
    swing = _from_to(start.chance, end.chance)
    return f"**Turn {int(start.time)} as a whole**\n{swing.capitalize()}."


def best_summary(play: BestPlay, moment: Moment) -> str:
    return f"**✦ Best play · Turn {play.turn}**\n{plain(_deed(moment.view, moment.action))}."


def happened(moment: Moment) -> list[str]:
    hostile_turn = moment.view.hostile_turn or isinstance(moment.action, actions.EndTurn)
    lines = story(moment.events, hostile_turn=hostile_turn) or ["All quiet."]
    return newest(lines, STORY_LIMIT, "`/mission export`")


def judgement(point: TurningPoint, moment: Moment) -> Iterator[str]:
    """The choice comes first, as it did then, whichever counted for more."""
    view, better = moment.view, point.better
    chosen, luck = bold(_deed(view, moment.action)), _good_or_bad(point)
    if not better:
        yield f"The squad chose {chosen}, and no other move was clearly better."
        yield f"🎲 What followed was {luck} with {_source(moment)}: {_swing(point)}."
        return
    lucky = abs(point.luck) >= NOTICEABLE
    left = point.expected if lucky else point.after.chance
    yield (
        f"The squad chose {chosen}. On what could be known then, "
        f"{_from_to(point.before.chance, left)}."
    )
    if lucky:
        yield f"🎲 Then came {luck} with {_source(moment)}: {_from_to(left, point.after.chance)}."
    yield f"💡 Better: {bold(_deed(view, better.action))}. {plain(better.reason)}"


def praise(play: BestPlay, moment: Moment) -> Iterator[str]:
    view, points = moment.view, STEP * round(100 * play.lead / STEP)
    yield f"The squad chose {bold(_deed(view, moment.action))}. {plain(play.reason)}"
    yield (
        f"On what could be known then, nothing was clearly better, and it was about {points} "
        f"points ahead of a middling move: {plain(_deed(view, play.instead))}."
    )


def alt_text(review: Review) -> str:
    *before, end = review.curve
    turns = {int(point.time): point.chance for point in reversed(before)}
    parts = [f"A curve of the chance of winning, which ends in {_level(end.chance)}."]
    parts += [
        f"Turning point {number}, {when(point)}, {cause(point).lower()}: {_swing(point)}."
        for number, point in enumerate(review.turning_points, start=1)
    ]
    parts += [f"The best play was on turn {play.turn}." for play in [review.best_play] if play]
    levels = [roughly(turns[turn], STEP).removeprefix("about ") for turn in sorted(turns)]
    return " ".join([*parts, f"By turn, from turn {min(turns)}: {', '.join(levels)}."])


def _arrivals(moment: Moment) -> list[str]:
    events = chain.from_iterable(moment.events)
    names = [as_object(e.hostile) for e in events if isinstance(e, hostiles.HostileEntered)]
    return [f"{listed(names)} turned up."] * bool(names)


def _good_or_bad(point: TurningPoint) -> str:
    return "good luck" if point.luck > 0 else "bad luck"


def _source(moment: Moment) -> str:
    """Many small rolls are never told of, so the dice also stand for whatever is not listed."""
    events = list(chain.from_iterable(moment.events))
    found = [name for name, kinds in _LUCK.items() if any(isinstance(e, kinds) for e in events)]
    return listed(found or ["the dice"])


def _swing(point: TurningPoint) -> str:
    return _from_to(point.before.chance, point.after.chance)


def _from_to(before: float, after: float) -> str:
    start, end = roughly(before, STEP), _level(after)
    if start == end:
        return f"the chance stayed {start}"
    return f"the chance {'rose' if after > before else 'fell'} from {start} to {end}"


def _level(chance: float) -> str:
    """Only a mission that is over is certain."""
    return {0.0: "a loss", 1.0: "a win"}.get(chance) or roughly(chance, STEP)


def _deed(view: View, action: Action) -> str:
    """Plain text, full enough to tell two ways of doing one thing apart."""
    label = labels.title(view, action)
    soldier = view.pending.soldier if view.pending else actor(action)
    if isinstance(view.pending, Aiming):
        label += f" on {labels.hostile(view, view.pending.hostile)}"
    details = [f"by {view.soldier(soldier).name}"] if soldier else []
    details += _means(view, action)
    return f"{label} ({', '.join(details)})" if details else label


def _means(view: View, action: Action) -> Iterator[str]:
    match action:
        case actions.Attack():
            yield labels.weapon(view, action) + _fire_mode(view, action)
        case actions.Move(goggles=spend) | actions.Goggles(spend=spend) if spend:
            yield f"Goggles for {labels.SPENDS[spend]}"
        case actions.Draw():
            cards = [labels.card(view, Held(action.soldier, card)) for card in action.discards]
            yield f"discarding {listed(cards) or 'nothing'}"
    if isinstance(action, actions.Move | actions.Attack) and action.cards:
        yield f"playing {listed([labels.card(view, play) for play in action.cards])}"


def _fire_mode(view: View, attack: actions.Attack) -> str:
    gear = view.soldier(attack.soldier).gear
    card = next((item.card for item in gear if item.serial == attack.weapon), None)
    if attack.mode is None or not isinstance(card, WeaponCard) or len(card.modes) < 2:
        return ""
    return f" on {card.modes[attack.mode].name}"
