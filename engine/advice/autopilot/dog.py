"""How much Discipline an Encounter deserves."""

from engine.advice.autopilot.outlook import Advice, Outlook
from engine.advice.autopilot.worth import ACTION, CARD, XP, noise_price
from engine.advice.odds import chance_of
from engine.cards.effects import Do, Effect
from engine.errors import count
from engine.missions.add_ons.k9 import SniffPlan
from engine.play.ways import ways
from engine.rules.modifiers import total
from engine.state.actions import Sniff
from engine.state.decisions import Encountering

LATER_ENCOUNTER = 1.5  # what a counter is likely to be worth at one

_STAKES = {
    Do.GAIN_XP: XP,
    Do.DRAW: CARD,
    Do.LOSE_CARDS: CARD,
    Do.WOUND: 3 * ACTION,
    Do.AMBUSH: 3 * ACTION,
    Do.GAIN_TIME: 4 * ACTION,
    Do.LOSE_TIME: 4 * ACTION,
}


def sniff(outlook: Outlook, encountering: Encountering) -> Advice:
    """Counters are spent freely once there are more of them than Encounters still to come."""
    board = outlook.board
    plans = [plan for _, plan, _ in ways(board) if isinstance(plan, SniffPlan)]
    card, held = plans[0].card, board.soldier(encountering.soldier).discipline
    stake = sum(_stake(outlook, effect) for effect in card.reward + card.failure)

    def chance(plan: SniffPlan) -> float:
        return float(chance_of(card.need, total(plan.bonuses)))

    def worth(plan: SniffPlan) -> float:
        kept = min(held - plan.spent, len(board.empty_slots))
        return stake * chance(plan) + LATER_ENCOUNTER * kept

    best = max(plans, key=worth)
    if not best.spent:
        return Advice(Sniff(0), f"At {chance(best):.0%}, the Discipline is better kept.")
    counters = count(best.spent, "Discipline counter")
    reason = f"{card.name} is worth {counters}, for a {chance(best):.0%} chance."
    return Advice(Sniff(best.spent), reason)


def _stake(outlook: Outlook, effect: Effect) -> float:
    if effect.do in (Do.MAKE_NOISE, Do.QUIET):
        return noise_price(outlook, effect.amount)
    return effect.amount * _STAKES.get(effect.do, ACTION)
