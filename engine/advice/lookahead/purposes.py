"""What a move is for, in one sentence about this very position."""

from engine.advice import losses
from engine.advice.autopilot.card_reasons import card_reason
from engine.advice.autopilot.outlook import Outlook
from engine.advice.quote import Shot, quote_of
from engine.cards.gear import Ammo
from engine.cards.places import LocationCard
from engine.errors import count, listed
from engine.hostile_turn.attacks import will_fire
from engine.play.checks import Way
from engine.rules import noise
from engine.rules.modifiers import total
from engine.soldier_turn.attack import AttackPlan
from engine.soldier_turn.draw import DrawPlan
from engine.soldier_turn.locations import PlayLocationPlan
from engine.soldier_turn.move import MovePlan
from engine.soldier_turn.play_card import PlayCardPlan, RetainPlan
from engine.soldier_turn.reload import ReloadPlan
from engine.state import actions
from engine.state.board import Board, Stage
from engine.state.pieces import Hostile

_AMMO = {
    Ammo.BLACK: "is quiet and loses nothing against Cover",
    Ammo.SUBSONIC: "is quiet, but weak against Cover",
    Ammo.REGULAR: "is loud, but loses nothing against Cover",
}


def purpose(outlook: Outlook, way: Way) -> str:
    plan = way.plan
    match plan:
        case AttackPlan():
            return _attack(outlook, plan)
        case MovePlan():
            return _move(outlook, plan)
        case DrawPlan():
            return _draw(outlook, plan)
        case PlayLocationPlan():
            return _location(outlook, plan.card)
        case ReloadPlan():
            return _reload(plan)
        case RetainPlan():
            return f"Keeps the help of {plan.lasting.card.name} for another turn."
        case PlayCardPlan() if isinstance(way.action, actions.PlayCard):
            return card_reason(outlook.board, way.action, plan.played.card)
    return _answer(outlook, way) if outlook.board.pending else _other(outlook, way.action)


def _attack(outlook: Outlook, plan: AttackPlan) -> str:
    hostile = plan.hostile
    if plan.action.door:
        return f"Opens the Door that gives {hostile.name} Cover {hostile.cover}."
    cards = listed([played.card.name for played in plan.bill.played])
    return f"Goes for {_threat(outlook, hostile)}{f', helped by {cards}' * bool(cards)}."


def _threat(outlook: Outlook, hostile: Hostile) -> str:
    """A Hostile's name, and why it matters."""
    board, name = outlook.board, hostile.name
    if board.defending and hostile in outlook.quarry:
        return f"{name}, which loses us the mission if it is there when the turn ends"
    if hostile in outlook.runners:
        return f"{name}, {count(board.countdowns[hostile.letter].left, 'step')} from the alarm"
    if hostile in outlook.quarry:
        return f"{name}, which has to go before the mission can be won"
    if hostile.target:
        doing = "about to fire on" if will_fire(board, hostile) else "hunting"
        return f"{name}, which is {doing} {board.soldier(hostile.target).name}"
    if hostile.entrance_penalty and hostile.slot in outlook.headings.values():
        toll, place = hostile.entrance_penalty, board.slot(hostile.slot).name
        return f"{name}, which adds {toll} to each Move into {place}"
    if (search := noise.search_of(board, hostile)) and not board.on_alert:
        return f"{name}, whose Search adds {search} Noise a turn"
    return f"{name}, in {board.slot(hostile.slot).name}"


def _move(outlook: Outlook, plan: MovePlan) -> str:
    board, soldier, slot = outlook.board, plan.soldier, plan.slot
    if soldier.k9 and slot.encounter:
        return f"Lets {soldier.k9.name} be first to {slot.encounter.name}."
    chased = [h for h in outlook.runners + outlook.quarry if h.slot == slot.number]
    if chased:
        return f"Closes with {_threat(outlook, chased[0])}."
    if board.defending or slot.number != outlook.route.ahead(soldier):
        return _sidestep(outlook, plan)
    if outlook.homeward:
        return f"Takes {soldier.name} toward home, with {count(board.turns_left, 'turn')} left."
    if any(other.slot == slot.number for other in outlook.squad):
        return f"Keeps {soldier.name} up with the others, {_time(outlook)}."
    return f"Presses on toward {board.objective.name}, {_time(outlook)}."


def _sidestep(outlook: Outlook, plan: MovePlan) -> str:
    """A Move that gains no ground."""
    board, soldier, slot = outlook.board, plan.soldier, plan.slot
    if outlook.strike:
        return f"Takes {soldier.name} further from where the strike will fall."
    if near := listed([hostile.name for hostile in board.hostiles_in(soldier.slot)]):
        return f"Takes {soldier.name} away from {near}."
    for hostile in *outlook.runners, *outlook.quarry, *board.hostiles.values():
        if abs(hostile.slot - slot.number) < abs(hostile.slot - soldier.slot):
            return f"Closes with {_threat(outlook, hostile)}."
    if board.defending:
        return f"Brings {soldier.name} to {slot.name}, for a closer shot at whoever comes there."
    return f"Takes {soldier.name} out of {board.slot(soldier.slot).name}, and gains no ground."


def _time(outlook: Outlook) -> str:
    slack = outlook.slack
    return f"with {count(slack, 'turn') if slack > 0 else 'no Time'} to spare"


def _draw(outlook: Outlook, plan: DrawPlan) -> str:
    board, soldier, cards = outlook.board, plan.soldier, count(plan.draws, "card")
    if board.empty_slots and not outlook.locations:
        return f"Draws {cards}, since nobody holds a Location for the route."
    if (fare := outlook.fare(soldier)) > len(soldier.hand):
        return f"Draws {cards}, since the next Move takes about {fare}."
    fighting = outlook.quarry or board.on_alert or board.defending
    need = "the fight" if fighting else "the Moves ahead"
    if plan.discards:
        return f"Swaps {count(len(plan.discards), 'card')} for {plan.draws} new, for {need}."
    return f"Takes {soldier.name} from {len(soldier.hand)} to {soldier.health} cards, for {need}."


def _reload(plan: ReloadPlan) -> str:
    gun = plan.weapon
    if gun.loaded:
        return f"Changes from {gun.loaded} ammo to {plan.ammo}, which {_AMMO[plan.ammo]}."
    return f"Has {plan.soldier.name}'s empty {gun.name} ready for the next shot."


def _location(outlook: Outlook, card: LocationCard) -> str:
    board = outlook.board
    guards = card.hostiles[board.tier] if card.hostiles else 0
    watch = f"guards worth {guards}" if guards else "no guards"
    if board.defending:
        return f"Puts {card.name} in the Hostiles' way."
    entrance = f"entrance {card.entrance}{f' + {card.night} night' * bool(card.night)}"
    return f"Opens the way past {watch} at {entrance}, {_time(outlook)}."


def _wait(outlook: Outlook) -> str:
    board = outlook.board
    if loss := losses.by_ending_the_turn(board):
        verb = "is" if loss.certain else "may be"
        return f"As things stand, the mission {verb} lost if the turn ends."
    if loose := [runner for runner in outlook.runners if not runner.suppress]:
        return f"Gives {loose[0].name} no more steps toward the alarm from our Actions."
    after = max(0, board.noise + total(noise.searchers(board)) - noise.activity(board))
    if after < board.noise and not board.on_alert:
        return f"Lets the Noise fade from {board.noise} to about {after}."
    if after > board.noise and not board.on_alert:
        return f"Keeps the cards, but the Search takes the Noise to about {after}."
    if not board.defending and board.stage is Stage.INACTIVE and not outlook.headings:
        return f"Wakes no new guards until the squad has fresh Actions, {_time(outlook)}."
    return "Spends nothing more, and keeps the cards for next turn."


def _other(outlook: Outlook, action: actions.Action) -> str:
    board = outlook.board
    name = board.soldier(doer).name if (doer := actions.actor(action)) else ""
    match action:
        case actions.EndTurn():
            return _wait(outlook)
        case actions.Activate():
            left = sum(soldier.actions for soldier in outlook.able)
            return f"Starts on the Objective {_time(outlook)}, and {count(left, 'Action')} left."
        case actions.Evade(hostile=letter):
            return f"Gets silently past {_threat(outlook, board.hostile(letter))}."
        case actions.Goggles(hostile=str(letter)):
            return f"Shows what is behind {_threat(outlook, board.hostile(letter))}."
        case actions.Recover():
            return f"Frees {name}, who can do nothing else while Suppressed."
        case actions.FirstAid(patient=number):
            patient = board.soldier(number)
            return f"Raises {patient.name} from Health {patient.health}."
        case actions.OpenLock(hostile=str(letter)):
            return f"Opens the Door to {board.hostile(letter).name} without a shot."
        case actions.OpenLock(soldier=number):
            slot = board.slot(board.soldier(number).slot)
            vital = slot.number in (board.objective_slot, board.extraction_slot)
            return f"Works at {slot.name}, {'as the mission needs' if vital else 'for its reward'}."
        case actions.Designate() | actions.CallStrike() if outlook.strike:
            verb = "Takes" if isinstance(action, actions.CallStrike) else "Improves on"
            return f"{verb} the one strike's {outlook.strike.odds:.0%} chance."
        case actions.LayDistraction(soldier=number):
            return f"Sets a trap in {board.slot(board.soldier(number).slot).name}."
        case actions.Trigger(slot=number):
            return _trap(board, number)
        case actions.DeployBipod():
            return f"Steadies {name}'s shots from here."
    return f"Readies {name or 'the squad'} for what comes next."


def _trap(board: Board, slot: int) -> str:
    caught = listed([hostile.name for hostile in board.hostiles_in(slot)])
    return f"Catches {caught or 'nobody'} in {board.slot(slot).name}."


def _answer(outlook: Outlook, way: Way) -> str:
    board, action, decision = outlook.board, way.action, outlook.board.pending
    assert decision
    soldier = board.soldier(decision.soldier)
    match action:
        case actions.Fire():
            return _fire(board, quote_of(board, way).shots[0])
        case actions.HoldFire() if board.on_alert:
            return "Risks no Reload, and gives up the shot."
        case actions.HoldFire():
            return f"Keeps the Noise at {board.noise}, and gives up the shot."
        case actions.Brace():
            return f"Keeps the cards, and trusts to {soldier.name}'s Health of {soldier.health}."
        case actions.Defend() | actions.SelfDefense():
            return f"Protects {soldier.name}, who has Health {soldier.health}."
        case actions.Endure(hardship=hardship):
            return {
                actions.Hardship.HARDY: "Costs neither Health nor an Action.",
                actions.Hardship.SUPPRESS: f"Costs an Action, and keeps Health {soldier.health}.",
                actions.Hardship.WOUND: f"Keeps all of {soldier.name}'s Actions for this turn.",
            }[hardship]
        case actions.Sniff(discipline=spent):
            chance = float(quote_of(board, way).success or 0)
            return f"Has a {chance:.0%} chance, and keeps {soldier.discipline - spent} Discipline."
        case actions.Deploy(slot=number):
            return f"Has {soldier.name} cover {board.slot(number).name} and the ground beside it."
        case actions.Trigger(slot=number):
            return _trap(board, number)
    return "Keeps the trap for a better catch."


def _fire(board: Board, shot: Shot) -> str:
    odds = shot.odds
    parts = [f"Kills {float(odds.kill):.0%} of the time"]
    if odds.reload:
        parts.append(f"empties the gun {float(odds.reload):.0%}")
    if shot.alarm == 1:
        parts.append("sounds the alarm")
    elif not board.on_alert:
        top = board.numbers.alarm_at
        parts.append(f"leaves the Noise at {min(top, board.noise + odds.noise)} of {top}")
    return f"{listed(parts)}."
