"""What is about to happen: an action's consequences, a pending question, a loose end."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from bot.narration import add_ons, cards, effects, labels, places, sentences, status, text_cards
from bot.narration.text import added, bold, named, percent, plain
from engine.cards.places import LocationCard
from engine.queries import Loose, LooseEnd, Loss, Quote, Risk, Shot, When, count, listed, total
from engine.state import actions
from engine.state.board import Outcome
from engine.state.decisions import (
    Aiming,
    Decision,
    Deploying,
    Encountering,
    Exposed,
    Hit,
    InTheTrap,
    UnderFire,
)
from engine.state.pieces import Bonus
from engine.state.view import View

RISKS = {
    Risk.SPENDS_THE_STRIKE: "💥 **There is only one strike, and the alarm will be up after it.**",
    Risk.SOUNDS_THE_ALARM: "🚨 **This will sound the alarm.**",
    Risk.FREES_A_RUNNER: "🏃 **An Evaded runner keeps running, and nothing can stop them.**",
}

_LOOSE_ENDS = {
    Loose.MOVE: "{who} can still Move to {about}.",
    Loose.EMPTY_GUN: "{who} can still reload the empty {about}.",
    Loose.SUPPRESS: "{who} is Suppressed, and can still Recover.",
    Loose.RUNNER: "{who} can still attack {about}, who is running for the alarm.",
    Loose.NOTHING_DONE: "Nobody has spent an Action this turn.",
    Loose.RETAIN: "{who} has not paid to Retain {about}.",
}


def odds(view: View, shot: Shot) -> str:
    """Plain text."""
    chances = {
        "kill": shot.odds.kill,
        "suppress": shot.odds.suppress,
        "no shot": shot.odds.no_shot,
        "reload": shot.odds.reload,
        "ALARM": shot.alarm,
    }
    parts = [f"{name} {percent(p)}" for name, p in chances.items() if p or name == "kill"]
    after = min(view.alarm_at, view.noise + shot.odds.noise)
    noise = f"Noise +{shot.odds.noise} → {after}" if shot.odds.noise else "silent"
    return ", ".join([*parts, noise, *([f"💀 {_loses(shot.loss).upper()}"] if shot.loss else [])])


def risk(view: View, offer: Quote) -> str:
    """Why an action is asked about again."""
    assert offer.risk
    return RISKS[offer.risk] if offer.risk in RISKS or not offer.loss else loss(view, offer.loss)


def loss(view: View, lost: Loss, *, ending: bool = False) -> str:
    """Of an action or, with `ending`, of ending the turn."""
    what = "Ending the turn now" if ending else "This"
    if lost.when is When.AT_THE_TURNS_END and not ending:
        what = "After this, ending the turn"
    limit, intruders = (
        view.insertion.noise_limit,
        [labels.hostile(view, h.letter) for h in view.intruders],
    )
    too_loud = (
        f"Noise would pass {limit.noise}, the limit for {view.insertion.name}" if limit else ""
    )
    reasons = {
        Outcome.INSERTION_BLOWN: plain(too_loud),
        Outcome.OVERRUN: f"{bold(listed(intruders))} must go first",
        Outcome.OUT_OF_TIME: "too few turns would be left"
        if lost.when is When.LATER
        else "Time would run out",
        Outcome.ALL_DOWN: "every Soldier would be Down",
        Outcome.OBJECTIVE_FAILED: "the alarm would fail the Objective"
        if lost.by_alarm
        else "it could no longer be completed",
    }
    return f"💀 **{what} {_loses(lost)}:** {reasons[lost.outcome]}."


def _loses(lost: Loss) -> str:
    return "loses the mission" if lost.certain else "can lose the mission"


def shot_gist(view: View, offer: Quote) -> str:
    assert offer.profile
    return f"Range {offer.profile.range}: {odds(view, offer.shots[0])}"


def gist(view: View, offer: Quote) -> str:
    """Plain text: the one line that a menu or autocomplete has room for."""
    action = offer.action
    if offer.shots and offer.profile:
        return f"{offer.profile.weapon}, {shot_gist(view, offer)}"
    parts = [labels.cost(view, offer.cost, actions.actor(action))]
    parts[0] += " (the route needs it)" * bool(offer.cost.gives_up)
    parts += [cards.when_played(played.card, played.upgunned) for played in offer.cost.played]
    if location := _location(view, action):
        parts = [places.summary(location, view.tier)]
    parts += filter(None, [_on_entry(view, action)])
    if offer.success is not None:
        parts.append(f"{percent(offer.success)} {'unheard' if offer.entrance else 'success'}")
    return " · ".join([_loses(offer.loss).upper(), *parts] if offer.loss else parts)


def consequences(view: View, offer: Quote) -> Iterator[str]:
    if offer.loss:
        yield loss(view, offer.loss)
    for held in offer.cost.gives_up:
        name = bold(labels.card(view, held))
        yield f"⚠️ This discards {name}, a Location that the route still needs."
    yield from _subject(view, offer)
    for played in offer.cost.played:
        name = f"{played.card.name}{', upgunned' * played.upgunned}"
        yield f"{bold(name)}: {plain(cards.when_played(played.card, played.upgunned))}"
    if offer.shots:
        yield from _shots(view, offer)
    elif isinstance(offer.action, actions.CallStrike) and offer.success is not None:
        yield f"Destroys the target {percent(offer.success)}. A miss fails the mission."
        yield from (f"⚠️ {named(who)} is Downed {percent(risk)}" for who, risk in offer.perils)
    elif offer.success is not None:
        roll = "The Shadows roll to go unheard" if offer.entrance else "The roll"
        risk = f", or else Noise +{offer.noise}" if offer.noise and offer.success < 1 else ""
        yield f"{roll} succeeds {percent(offer.success)}{risk}"
    elif offer.noise:
        yield f"Noise +{offer.noise}"
    yield from strides(offer)
    if offer.alarm and not offer.shots:
        yield f"🚨 Sounds the alarm: {percent(offer.alarm)}"


def strides(offer: Quote) -> Iterator[str]:
    if offer.strides:
        steps = ", ".join(f"{s.runner.letter}: {s.before} → {s.after}" for s in offer.strides)
        yield f"🏃 {steps}{' (a runner that you kill or pin stays put)' * bool(offer.shots)}"


def _subject(view: View, offer: Quote) -> Iterator[str]:
    action = offer.action
    match action:
        case actions.Move():
            yield _fare(offer, action)
            for name, move in offer.companions:
                yield f"{bold(name)} comes too, at the same cost against Move {move}."
            if befalls := _on_entry(view, action):
                yield f"{plain(befalls)}."
            if (place := view.slot(action.slot).card) and place.rules_text:
                yield text_cards.shown(place)
            if card := view.slot(action.slot).encounter:
                warning = "" if offer.companions else "⚠️ With no dog, this fails. "
                yield f"🐕 {warning}{bold(card.name)}: {plain('. '.join(add_ons.encounter(card)))}."
            for hostile in view.hostiles:
                if hostile.slot == action.slot:
                    yield _hostile(view, hostile.letter)
        case actions.Attack() | actions.Evade() | actions.Goggles() | actions.PlayCard():
            if action.hostile:
                yield _hostile(view, action.hostile)
        case actions.Draw():
            soldier = view.soldier(action.soldier)
            shed = [labels.card(view, actions.Held(soldier.number, c)) for c in action.discards]
            drawn = count(offer.draws, "card")
            yield f"Discards {plain(', '.join(shed)) or 'nothing'}, then draws {drawn}."
        case actions.Activate():
            objective = view.next_objective
            yield f"🎯 {plain(places.goal(objective.card, objective.target))}"
            yield from map(plain, places.place(objective.card, view.tier))
    if location := _location(view, action):
        yield from map(plain, places.place(location, view.tier))


def _on_entry(view: View, action: actions.Action) -> str:
    place = view.slot(action.slot).card if isinstance(action, actions.Move) else None
    return f"On entry: {effects.each(place.on_entry)}" if place and place.on_entry else ""


def _fare(offer: Quote, move: actions.Move) -> str:
    """Move is set against the entrance and its guards. Only discards pay for the dark."""
    parts = dict(offer.entrance)
    night, pace = parts.pop("night", 0), max(0, total(offer.movement))
    short = max(0, sum(parts.values()) - pace)
    line = " + ".join(f"{name} {amount}" for name, amount in parts.items()).capitalize()
    line += f" against Move {pace}: {count(short, 'discard') if short else 'free'}"
    if move.goggles:
        return f"{line}. The Goggles cancel the dark for {labels.SPENDS[move.goggles]}."
    return f"{line}. The dark takes {night} more." if night else f"{line}."


def _hostile(view: View, letter: str) -> str:
    state = status.hostile_state(view, view.hostile(letter))
    return f"{bold(labels.hostile(view, letter))}: {plain(state)}"


def _shots(view: View, offer: Quote) -> Iterator[str]:
    if profile := offer.profile:
        attack = f"hits on {profile.kill}+{_helped(profile.attack_bonuses)}"
        cover = f"Cover {profile.cover}{_helped(profile.cover_bonuses)}"
        yield plain(f"{profile.weapon}, Range {profile.range}: {attack}; {cover}")
        for stat, bonuses in ("Dice", profile.dice_bonuses), ("EKIA", profile.kill_bonuses):
            if bonuses:
                yield plain(f"{stat}:{added(bonuses)}")
    for shot in offer.shots:
        yield f"- {bold(shot.odds.mode.name)}: {odds(view, shot)}"
    if isinstance(offer.action, actions.Attack) and offer.profile and offer.profile.draws_counter:
        yield "-# Odds are for firing whatever the counter shows."


def _helped(bonuses: Sequence[Bonus]) -> str:
    """Set apart, so that they read as changing the die and not the number before them."""
    return f" (roll{added(bonuses)})" if bonuses else ""


def _location(view: View, action: actions.Action) -> LocationCard | None:
    if not isinstance(action, actions.PlayLocation):
        return None
    hand = view.soldier(action.location.owner).hand
    return next(c for c in hand if isinstance(c, LocationCard) and c.id == action.location.card)


def question(view: View, decision: Decision) -> str:
    who = bold(view.soldier(decision.soldier).name)
    match decision:
        case Aiming():
            sight = f": {sentences.counter(decision.counter)}" if decision.counter else ""
            return f"{who} has {bold(labels.hostile(view, decision.hostile))} in sight{sight}."
        case UnderFire():
            hostile = bold(labels.hostile(view, decision.hostile))
            return f"{hostile} is about to attack {who}{' again' * decision.repeat}."
        case Hit():
            harm = f"take {count(decision.wounds, 'wound')}" if decision.wounds else "be Suppressed"
            return f"{who} (Health {view.soldier(decision.soldier).health}) is about to {harm}."
        case Exposed():
            return f"{who} has to endure the {plain(decision.environment)}."
        case Encountering():
            card = view.slot(decision.slot).encounter
            rules = ". ".join([card.name, *add_ons.encounter(card)]) if card else ""
            return f"{who} and the dog have found something: {plain(rules)}."
        case Deploying():
            return f"Where on the line does {who} begin?"
        case InTheTrap():
            caught = [
                labels.hostile(view, h.letter) for h in view.hostiles if h.slot == decision.slot
            ]
            return f"{bold(', '.join(caught))} stepped onto {who}'s Distraction."
        case _:
            assert_never(decision)


def answers(view: View, offers: Sequence[Quote]) -> Iterator[str]:
    """What each answer to a decision would do, where its label does not say."""
    for offer in offers:
        name = bold(labels.label(view, offer.action))
        if offer.loss and not offer.shots:
            yield f"- {name}: {loss(view, offer.loss)}"
        elif offer.shots:
            yield f"- {name}: {odds(view, offer.shots[0])}"
        elif offer.success is not None:
            yield f"- {name}: {percent(offer.success)} success"
        elif offer.cost.played:
            yield f"- {name}: {plain(gist(view, offer))}"
    yield from strides(offers[0])


def loose_end(end: LooseEnd) -> str:
    return _LOOSE_ENDS[end.what].format(who=named(end.soldier), about=bold(end.about))
