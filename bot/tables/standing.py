"""Answers that players have given in advance: standing orders, and "the same again"."""

from collections.abc import Collection

from bot.store.records import Seat
from bot.tables import sharing
from bot.tables.state import Stance, Topic
from bot.tables.table import Table
from engine.queries import advise, quote, ways
from engine.state import actions
from engine.state.actions import Action, Defend, Hardship, SelfDefense
from engine.state.decisions import Decision

_TOPICS = {
    actions.SelfDefense: Topic.SELF_DEFENSE,
    actions.Defend: Topic.DEFENCE_CARDS,
    actions.Endure: Topic.ENVIRONMENT,
    actions.Trigger: Topic.DISTRACTIONS,
    actions.HoldFire: Topic.COUNTER,
}


def stance(table: Table, soldier: int, topic: Topic) -> Stance:
    usual = Stance.AUTOMATIC if table.by_post else Stance.ASK
    return table.state.standing.get(soldier, {}).get(topic, usual)


def set_stance(table: Table, soldier: int, topic: Topic, chosen: Stance) -> None:
    table.state.standing.setdefault(soldier, {})[topic] = chosen
    table.changed = True


def answer(table: Table) -> tuple[Seat, Action] | None:
    """The answer to the pending decision, if nobody needs to be asked."""
    if not (decision := table.board.pending):
        return None
    owner = table.owner(decision.soldier)
    answers = _answers(table, owner)
    if table.on_autopilot(owner):
        left = _left_to_choose(table, owner, decision)
        return (owner, left[0]) if len(left) == 1 else None
    chosen = _habit(table, owner, decision, answers) or _ordered(table, owner, decision, answers)
    if isinstance(chosen, actions.Fire) and quote(table.board, chosen).loss:
        return None
    return (owner, chosen) if chosen else None


def lent_answer(table: Table, wanted: Action) -> Action:
    """What was chosen for a lent Soldier's decision, unless their player has ruled it out."""
    decision = table.board.pending
    assert decision
    left = _left_to_choose(table, owner := table.owner(decision.soldier), decision)
    return wanted if wanted in left else _advised(table, owner, left)


def _answers(table: Table, owner: Seat) -> list[Action]:
    """To give up a Location, or to spend what a teammate would be asked for, takes a player."""
    found = ways(table.board, payment=table.payment(owner))
    return [w.action for w in found if not (w.cost.gives_up or sharing.lenders(table, owner, w))]


def _left_to_choose(table: Table, owner: Seat, decision: Decision) -> list[Action]:
    """A lent Soldier keeps to every Never. With nobody to ask, Ask leaves the choice open."""
    answers = _answers(table, owner)
    never = [
        each
        for each in answers
        if type(each) in _TOPICS and _stance_on(table, decision, each, allowed=True) is Stance.NEVER
    ]
    if any(type(each) in _TOPICS for each in answers if each not in never) or not never:
        return [each for each in answers if each not in never]
    return [_without(answers, never)]


def _without(answers: list[Action], struck_out: Collection[Action]) -> Action:
    return next((a for a in answers if a not in struck_out), actions.Endure(Hardship.SUPPRESS))


def _ordered(table: Table, owner: Seat, decision: Decision, answers: list[Action]) -> Action | None:
    """Never strikes an answer out, and one that is to be asked about holds the game."""
    stances = {
        each: _stance_on(table, decision, each, allowed=each in answers)
        for each in [*answers, *ways(table.board).actions]
        if type(each) in _TOPICS
    }
    if not stances or Stance.ASK in stances.values():
        return None
    if Stance.AUTOMATIC in stances.values():
        return _advised(table, owner, [a for a in answers if stances.get(a) is not Stance.NEVER])
    return _without(answers, stances)


def _stance_on(table: Table, decision: Decision, answer: Action, *, allowed: bool) -> Stance:
    """No order spends a card that a teammate keeps to themselves, or has said never to play."""
    topic = _TOPICS[type(answer)]
    own = stance(table, decision.soldier, topic)
    held_back = (
        isinstance(answer, Defend) and stance(table, answer.play.owner, topic) is Stance.NEVER
    )
    return Stance.NEVER if own is Stance.AUTOMATIC and (held_back or not allowed) else own


def _advised(table: Table, owner: Seat, allowed: list[Action]) -> Action:
    """The autopilot's answer or, if that one is struck out, the next that does something."""
    advice = advise(table.board, owner.soldiers).action
    if advice in allowed:
        return advice
    own = (a for a in allowed[1:] if not isinstance(a, Defend) or a.play.owner in owner.soldiers)
    return next(own, allowed[0])


def _habit(table: Table, owner: Seat, decision: Decision, answers: list[Action]) -> Action | None:
    for habit in table.state.habits:
        if (habit.seat, habit.decision) == (owner.number, decision.kind):
            return next((each for each in answers if _alike(each, habit.answer)), None)
    return None


def _alike(one: Action, other: Action) -> bool:
    """Another Soldier's pistol, or another copy of the card, is the same answer."""
    if isinstance(one, Defend) and isinstance(other, Defend):
        return (one.play.card, one.play.upgun) == (other.play.card, other.play.upgun)
    return one == other or (isinstance(one, SelfDefense) and isinstance(other, SelfDefense))
