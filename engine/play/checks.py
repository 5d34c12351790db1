"""Whether a complete action may be taken now. It is worked out from the face-up board."""

from typing import Any, NamedTuple

from engine.errors import Refusal, Rule
from engine.hostile_turn import defence, distractions
from engine.missions.add_ons import jtac, k9
from engine.missions.routes.defence import DeployPlan
from engine.rules.adjusting import AdjustPlan
from engine.rules.payment import Cost, settle
from engine.rules.plans import Plan
from engine.soldier_turn import (
    attack,
    bipod,
    distraction,
    draw,
    environment,
    evade,
    fire,
    first_aid,
    goggles,
    locations,
    locks,
    move,
    play_card,
    recover,
    reload,
    trade,
    turn,
)
from engine.state import actions
from engine.state.actions import Action, Payment
from engine.state.board import Board
from engine.state.decisions import Aiming

PROPOSED = Payment()

PLANS: dict[type, type[Plan[Any]]] = {
    actions.Recover: recover.RecoverPlan,
    actions.PlayLocation: locations.PlayLocationPlan,
    actions.Activate: locations.ActivatePlan,
    actions.Move: move.MovePlan,
    actions.Attack: attack.AttackPlan,
    actions.Reload: reload.ReloadPlan,
    actions.Draw: draw.DrawPlan,
    actions.PlayCard: play_card.PlayCardPlan,
    actions.Retain: play_card.RetainPlan,
    actions.Goggles: goggles.GogglesPlan,
    actions.Evade: evade.EvadePlan,
    actions.OpenLock: locks.OpenLockPlan,
    actions.FirstAid: first_aid.FirstAidPlan,
    actions.DeployBipod: bipod.DeployBipodPlan,
    actions.LayDistraction: distraction.LayDistractionPlan,
    actions.Designate: jtac.DesignatePlan,
    actions.CallStrike: jtac.CallStrikePlan,
    actions.Give: trade.GivePlan,
    actions.GiveAmmo: trade.GiveAmmoPlan,
    actions.TakeAmmo: trade.TakeAmmoPlan,
    actions.Drop: trade.DropPlan,
    actions.PickUp: trade.PickUpPlan,
    actions.Lighten: trade.LightenPlan,
    actions.Adjust: AdjustPlan,
    actions.EndTurn: turn.EndTurnPlan,
    # Among the answers to a decision, the first that is legal is its default.
    actions.Fire: fire.FirePlan,
    actions.HoldFire: fire.HoldFirePlan,
    actions.Brace: defence.BracePlan,
    actions.SelfDefense: defence.SelfDefensePlan,
    actions.Defend: defence.DefendPlan,
    actions.Endure: environment.EndurePlan,
    actions.Sniff: k9.SniffPlan,
    actions.Deploy: DeployPlan,
    actions.LetPass: distractions.LetPassPlan,
    actions.Trigger: distractions.TriggerPlan,
}


class Way(NamedTuple):
    """An action that has passed its check. It holds until the game next changes."""

    action: Action
    plan: Plan[Any]
    cost: Cost


def check(board: Board, action: Action, payment: Payment = PROPOSED) -> Way:
    """How a complete action would be carried out and paid for, or a Refusal."""
    plan = plan_for(board, type(action))(board, action)
    return Way(action, plan, settle(board, plan.bill, payment))


def plan_for(board: Board, kind: type) -> type[Plan[Any]]:
    """Refuses a kind of action that this is not the moment for."""
    if board.outcome:
        raise Refusal(Rule.WINNING, "The mission is over.")
    if not isinstance(board.pending, PLANS[kind].answers):
        raise Refusal(Rule.DECISIONS, _waiting_for(board))
    return PLANS[kind]


def _waiting_for(board: Board) -> str:
    if board.pending is None:
        return "Nothing is waiting for that answer."
    name = board.soldier(board.pending.soldier).name
    if isinstance(board.pending, Aiming):
        return f"{name} is taking aim. They have to fire or hold fire first."
    return f"{name} has a decision to make first."
