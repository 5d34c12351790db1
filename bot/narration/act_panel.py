"""The Act panel's few words: what is about to go wrong, the Soldier, and what a tap will do."""

from collections.abc import Iterator

from bot.narration import cards, labels, previews, status
from bot.narration.text import bold, named, percent, plain
from engine.cards.effects import AttackType
from engine.cards.gear import WeaponCard
from engine.cards.places import LocationCard
from engine.queries import Forecast, Loss, Quote, count, listed
from engine.state import actions
from engine.state.view import SoldierView, View

MOST_SHOOTERS = 2
MOST_NAMED = 2  # discards on a control; with any more, it opens a screen that names them
_TAKE_AN_ACTION = actions.Move, actions.Attack, actions.Draw, actions.Reload, actions.Recover
_ATTACKS = {AttackType.RANGED: "Shoot", AttackType.HAND_TO_HAND: "Strike"}


def threats(view: View, ahead: Forecast, loss: Loss | None) -> Iterator[str]:
    """If the turn ended here."""
    if loss:
        yield previews.loss(view, loss, ending=True)
    if not view.on_alert:
        yield from status.runners(view)
        if view.noise_after_search == view.alarm_at:
            yield "🚨 **The Search will sound the alarm.**"
    aimed = sorted(ahead.volleys, key=lambda volley: -volley.dangers[0].wound)
    for volley in aimed[:MOST_SHOOTERS]:
        target = volley.dangers[0]
        odds = f"Down {percent(target.down)}" if target.down else f"wound {percent(target.wound)}"
        yield f"⚠️ {bold(volley.hostile.letter)} will fire on {named(target.soldier)}: {odds}."
    if rest := [volley.hostile.letter for volley in aimed[MOST_SHOOTERS:]]:
        yield f"⚠️ {listed(rest)} will fire too."


def clock(view: View) -> str:
    coming = f"→{view.noise_after_search}" * (view.noise_after_search != view.noise)
    time = "Last turn" if view.turns_left == 1 else f"{view.turns_left} turns left"
    noise = "ON ALERT" if view.on_alert else f"Noise {view.noise}{coming} of {view.alarm_at}"
    return f"-# {time} · {noise}"


def soldier(view: View, who: SoldierView) -> Iterator[str]:
    """Only what is not as usual. The rest is under More."""
    facts = {
        status.place_name(view, who.slot): True,
        count(who.actions, "Action"): True,
        "SUPPRESSED": who.suppress,
        f"Health {who.health}": who.wounds,
        f"{who.xp} XP": who.xp,
        **{f"{gun.card.name} EMPTY": True for gun in who.gear if gun.empty},
    }
    yield f"{bold(who.name)} · {plain(' · '.join(fact for fact, shown in facts.items() if shown))}"
    if who.hand and who.actions:
        copies = {card.name: who.hand.count(card) for card in who.hand}
        yield f"-# {plain(' · '.join(name + f' ×{n}' * (n > 1) for name, n in copies.items()))}"


def named_in_full(view: View, offer: Quote) -> bool:
    """Whether an action's control has room to say which cards it discards."""
    if isinstance(draw := offer.action, actions.Draw):
        return not MOST_NAMED < len(draw.discards) < len(view.soldier(draw.soldier).hand)
    return len(offer.cost.discards) <= MOST_NAMED


def control(view: View, offer: Quote, payer: int) -> str:
    """Plain text: an action with its odds, and its whole cost but for the one Action."""
    action, cost = offer.action, offer.cost
    facts = []
    match action:
        case actions.Attack():
            gear = {item.serial: item.card for item in view.soldier(action.soldier).gear}
            card, odds = gear.get(action.weapon or 0), offer.shots[0].odds
            kind = card.attack_type if isinstance(card, WeaponCard) else None
            verb = _ATTACKS.get(kind, "Blast") if kind else "Hit"
            name = f"{verb} {action.hostile}" + "'s Door" * action.door
            facts = [percent(odds.kill), f"Noise +{odds.noise}" if odds.noise else "silent"]
        case actions.Draw():
            name = f"Draw {offer.draws}"
            shed = [labels.card(view, actions.Held(action.soldier, c)) for c in action.discards]
            whole = len(shed) == len(view.soldier(action.soldier).hand) > 1
            names = "all" if whole else ", ".join(shed) if named_in_full(view, offer) else len(shed)
            facts = [f"discard {names}"] * bool(shed)
        case actions.PlayCard():
            _, played, upgunned = cost.played[0]
            name, facts = labels.label(view, action), [cards.when_played(played, upgunned)]
        case actions.PlayLocation(location=held):
            place = next(c for c in view.soldier(held.owner).hand if c.id == held.card)
            assert isinstance(place, LocationCard)
            name, guards = f"Scout {place.name}", place.hostiles[view.tier] if place.hostiles else 0
            facts = [f"enter {place.entrance + place.night}", f"guards {guards}" * bool(guards)]
        case actions.Goggles(hostile=str(letter)):
            name = f"Reveal {letter}"
        case actions.Recover():
            name = "Recover"
        case _:
            name = labels.label(view, action)
            rolled = not isinstance(action, actions.Move)
            facts = [percent(offer.success)] if offer.success is not None and rolled else []
    if isinstance(action, actions.Move | actions.Attack):
        facts += [f"play {each.card.name}" for each in cost.played]
    usual = cost.actions == (payer,) and isinstance(action, _TAKE_AN_ACTION)
    rest = cost._replace(actions=() if usual else cost.actions)
    if not named_in_full(view, offer):
        facts.append(count(len(cost.discards), "card") * bool(cost.discards))
        rest = rest._replace(discards=())
    facts.append(labels.cost(view, rest, payer) * bool(rest.actions or rest.xp or rest.discards))
    mark = "💀 " if offer.loss else "🚨 " * bool(offer.alarm)
    return mark + " · ".join(filter(None, [name, *facts]))
