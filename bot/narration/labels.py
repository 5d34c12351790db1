"""Plain-text names for actions that have not been taken yet, as buttons and menus show them."""

from typing import assert_never

from bot.narration import effects, text_cards
from bot.narration.status import place_name
from engine.cards.soldiers import SoldierKind
from engine.queries import Cost, count, listed
from engine.state import actions
from engine.state.actions import Action, Hardship, Held, Play, Spend
from engine.state.decisions import Aiming, Hit
from engine.state.view import View

SPENDS = {Spend.CARD: "a card", Spend.XP: "1 XP", Spend.ACTION: "an Action"}

_HARDSHIPS = {
    Hardship.HARDY: "Spend a Hardy counter",
    Hardship.SUPPRESS: "Take a Suppress",
    Hardship.WOUND: "Take a Wound",
}


_VERBS = {
    actions.DeployBipod: "Deploy", actions.FirstAid: "Treat", actions.GiveAmmo: "Give",
    actions.TakeAmmo: "Take", actions.PickUp: "Pick up", actions.Lighten: "Discard",
    actions.Designate: "Mark", actions.CallStrike: "Call", actions.LayDistraction: "Lay",
    actions.PlayCard: "Play", actions.PlayLocation: "Scout",
}  # fmt: skip


def hostile(view: View, letter: str) -> str:
    return f"{letter} {view.hostile(letter).face.name}"


def card(view: View, held: Held | Play) -> str:
    name = next(c.name for c in view.soldier(held.owner).hand if c.id == held.card)
    return f"{name}, upgunned" if isinstance(held, Play) and held.upgun else name


def gear(view: View, serial: int) -> str:
    """A second copy in the same hands, or the same Location, is "Pistol 2"."""
    piles = (*(soldier.gear for soldier in view.soldiers), *(slot.gear for slot in view.slots))
    pile, at = next((p, i) for p in piles for i, item in enumerate(p) if item.serial == serial)
    name = pile[at].card.name
    copy = sum(item.card.name == name for item in pile[: at + 1])
    return f"{name} {copy}" if copy > 1 else name


def _lot(view: View, action: actions.Give | actions.Drop | actions.PickUp | actions.Lighten) -> str:
    """With how many, if the stack has several."""
    soldier = view.soldier(action.soldier)
    at_hand = *soldier.gear, *view.slot(soldier.slot).gear
    stack = next(item.count for item in at_hand if item.serial == action.gear)
    return f"{action.count or stack} × " * (stack > 1) + gear(view, action.gear)


def weapon(view: View, attack: actions.Attack) -> str:
    if attack.weapon is not None:
        return gear(view, attack.weapon)
    return "Rifle" if view.soldier(attack.soldier).card.kind is SoldierKind.SQUAD else "Bare hands"


def label(view: View, action: Action) -> str:
    """For an action whose Soldier, cards, gear and target are all in play."""
    if isinstance(action, actions.Answer):
        return _answer(view, action)
    if isinstance(action, actions.TeamAction):
        return _team_action(view, action)
    if isinstance(action, actions.Adjust):
        return f"Adjust: {adjustment(view, action)}"
    return _soldier_action(view, action)


def title(view: View, action: Action) -> str:
    """Its label, for where no row of like buttons shows what is meant."""
    return "Deploy in slot " * isinstance(action, actions.Deploy) + label(view, action)


def verb(view: View, action: Action) -> str:
    """For the button that confirms an action which its screen has already named."""
    match action:
        case actions.Goggles():
            return "Reveal" if action.hostile else "Ignore"
        case actions.OpenLock():
            place = view.slot(view.soldier(action.soldier).slot).card
            lock = place.lock if place and not action.hostile else None
            return effects.verb(lock.skill) if lock else "Pick"
    return _VERBS.get(type(action), action.kind.capitalize())


def variant(view: View, action: Action) -> str:
    """What sets an action apart from other ways of doing the same thing."""
    match action:
        case actions.Move():
            return f"Goggles for {SPENDS[action.goggles]}" if action.goggles else "No Goggles"
        case actions.Attack():
            return f"Use {weapon(view, action)}{' on the Door' * action.door}"
        case actions.Goggles():
            return f"Pay {SPENDS[action.spend]}"
        case actions.PlayCard():
            return "Upgun for 1 XP" if action.play.upgun else "Do not upgun"
    return label(view, action)


def cost(view: View, paid: Cost, payer: int | None) -> str:
    """Names each card that is discarded, and whose anything is that is not the payer's."""

    def whose(number: int) -> str:
        return "" if number == payer else f"{view.soldier(number).name}'s "

    parts = [whose(n) + count(paid.actions.count(n), "Action") for n in dict.fromkeys(paid.actions)]
    parts += [f"{whose(n)}{paid.xp.count(n)} XP" for n in dict.fromkeys(paid.xp)]
    if paid.discards:
        parts.append("discard " + listed([whose(h.owner) + card(view, h) for h in paid.discards]))
    return ", ".join(parts) or "free"


def adjustment(view: View, action: actions.Adjust) -> str:
    name = view.soldier(action.soldier).name
    if action.card:
        return f"{name} discards {card(view, Held(action.soldier, action.card))}"
    target = hostile(view, action.hostile) if action.hostile else None
    return text_cards.adjustment(action.what, action.amount, name, target)


def _soldier_action(view: View, action: actions.SoldierAction) -> str:
    soldier = view.soldier(action.soldier)
    match action:
        case actions.Move():
            back = " back" if (action.slot - soldier.slot) * view.heading < 0 else ""
            return f"Move{back} to {place_name(view, action.slot)}"
        case actions.Attack():
            return f"Attack {'the Door of ' * action.door}{hostile(view, action.hostile)}"
        case actions.Reload():
            return f"Reload {gear(view, action.weapon)} with {action.ammo}"
        case actions.Draw():
            return "Discard and Draw"
        case actions.Recover():
            return "Recover from a Suppress"
        case actions.Goggles(hostile=letter):
            return f"Reveal {hostile(view, letter)}" if letter else "Ignore night costs this turn"
        case actions.Retain():
            return f"Retain {next(k.card.name for k in view.lasting if k.card.id == action.card)}"
        case actions.DeployBipod():
            return f"Deploy the {gear(view, action.weapon)}'s Bipod"
        case actions.FirstAid():
            patient = view.soldier(action.patient)
            return f"Treat {patient.name}'s Wound of {patient.wounds[action.wound].size}"
        case actions.OpenLock(hostile=letter) if letter:
            return f"Pick {hostile(view, letter)}'s Door"
        case actions.OpenLock():
            return f"{verb(view, action)} {place_name(view, soldier.slot)}"
        case actions.Give():
            return f"Give {_lot(view, action)} to {view.soldier(action.to).name}"
        case actions.GiveAmmo():
            ammo = f"{action.ammo} {gear(view, action.weapon)} ammo"
            return f"Give {ammo} to {view.soldier(action.to).name}"
        case actions.TakeAmmo():
            return f"Take {action.ammo} ammo from {gear(view, action.weapon)}"
        case actions.Drop():
            return f"Drop {_lot(view, action)}"
        case actions.PickUp():
            return f"Pick up {_lot(view, action)}"
        case actions.Lighten():
            return f"Discard {_lot(view, action)} to Lighten the Load"
        case actions.Designate():
            return "Mark the target"
        case actions.CallStrike():
            return "Call the air strike"
        case actions.LayDistraction():
            return f"Lay {gear(view, action.weapon)} as a Distraction"
        case _:
            assert_never(action)


def _team_action(view: View, action: actions.TeamAction) -> str:
    match action:
        case actions.PlayCard():
            own = action.soldier == action.play.owner
            whom = "" if own else f" for {view.soldier(action.soldier).name}"
            target = f" on {hostile(view, action.hostile)}" if action.hostile else ""
            return f"Play {card(view, action.play)}{whom}{target}"
        case actions.PlayLocation(location=held):
            # Its holder pays for it, so the same Location in two hands is two choices.
            holders = [s for s in view.soldiers if any(c.id == held.card for c in s.hand)]
            whose = f" ({view.soldier(held.owner).name})" * (len(holders) > 1)
            return f"Scout {card(view, held)}{whose}"
        case actions.Activate():
            return f"Activate {view.next_objective.card.name}"
        case actions.Evade():
            return f"Evade {hostile(view, action.hostile)}"
        case actions.Trigger():
            return f"Trigger the Distraction in {place_name(view, action.slot)}"
        case actions.EndTurn():
            return "End the turn"
        case _:
            assert_never(action)


def _answer(view: View, action: actions.Answer) -> str:
    match action:
        case actions.Fire():
            modes = view.pending.profile.modes if isinstance(view.pending, Aiming) else ()
            return f"Fire: {modes[action.mode].mode.name}" if len(modes) > 1 else "Attack"
        case actions.HoldFire():
            return "Hold fire"
        case actions.SelfDefense():
            return f"Self-Defense: empty the {gear(view, action.weapon)}"
        case actions.Defend(play=play):
            own = view.pending is not None and view.pending.soldier == play.owner
            whose = "" if own else f"{view.soldier(play.owner).name}'s "
            return f"Play {whose}{card(view, play)}"
        case actions.Brace():
            return "Take the hit" if isinstance(view.pending, Hit) else "Let them roll"
        case actions.Endure():
            return _HARDSHIPS[action.hardship]
        case actions.Sniff():
            return f"Spend {action.discipline or 'no'} Discipline"
        case actions.Deploy():
            return f"{action.slot} {place_name(view, action.slot)}"
        case actions.LetPass():
            return "Let them pass"
        case _:
            assert_never(action)
