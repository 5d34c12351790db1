"""When to shoot, at whom, and with which cards."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.advice.autopilot.outlook import Advice, Outlook, reaches
from engine.advice.autopilot.worth import (
    CARD,
    at_the_gates,
    card_price,
    menace,
    shot_worth,
    weapon_price,
)
from engine.cards.effects import AttackType, Window
from engine.cards.gear import WeaponCard
from engine.rules.attack_profile import own_weapon
from engine.rules.bills import cards_for
from engine.soldier_turn.attack import AttackPlan, arms_of
from engine.state.actions import Attack, EndTurn, Play
from engine.state.pieces import Hostile, Soldier

WORTH_AN_ACTION = 1.0


class AttackChoice(NamedTuple):
    worth: float
    attack: Attack


def stop_a_runner(outlook: Outlook) -> Advice | None:
    """Before anything else, since every other Action gives a runner a step."""
    if outlook.board.defending:
        return None  # there a runner is one more Hostile to be cleared
    loose = [runner for runner in outlook.runners if not runner.suppress]
    shots = [
        s for soldier in outlook.able for s in _shots(outlook, soldier, loose, soldier.actions)
    ]
    return _advise(outlook, shots)


def freeze(outlook: Outlook) -> Advice | None:
    board = outlook.board
    if board.defending and outlook.quarry:
        return None  # to end the turn now would lose the mission
    for runner in outlook.runners:
        if not runner.suppress and board.countdowns[runner.letter].left == 2 and outlook.slack > 0:
            covering = [soldier for soldier in outlook.squad if reaches(soldier, runner.slot)]
            if covering and not any(soldier.actions for soldier in covering):
                reason = f"Another Action lets {runner.name} reach the alarm before our next shot."
                return Advice(EndTurn(), reason)
    return None


def take_a_shot(outlook: Outlook) -> Advice | None:
    """With an Action that the Move does not need, unless the shot is better after the Move."""
    hostiles = list(outlook.board.hostiles.values())
    for soldier in outlook.able if hostiles else ():
        heading = outlook.headings.get(soldier.number)
        closing = heading is not None and _may_close_in(outlook, soldier)
        targets = [h for h in hostiles if not (closing and h.slot == heading)]
        shots = list(_shots(outlook, soldier, targets, outlook.spare_actions(soldier)))
        if advice := _advise(outlook, shots):
            return advice
    return None


def use_the_last_action(outlook: Outlook) -> Advice | None:
    """A Soldier who could not Move after all may as well fight."""
    hostiles = list(outlook.board.hostiles.values())
    stuck = [s for s in outlook.able if s.actions and s.number in outlook.headings]
    return _advise(
        outlook, [shot for s in stuck for shot in _shots(outlook, s, hostiles, s.actions)]
    )


def _may_close_in(outlook: Outlook, soldier: Soldier) -> bool:
    """Whether the Soldier shoots better at Range 0, and can pay to get there."""
    if soldier.is_player and outlook.spare_cards(soldier) < 0:
        return False
    guns = [g.card for g in soldier.gear if g.loaded and isinstance(g.card, WeaponCard)]
    tables = [card.kill for card in (*guns, own_weapon(soldier))]
    return not any(len(kill) > 1 and kill[1] <= kill[0] for kill in tables)


def _shots(
    outlook: Outlook, soldier: Soldier, targets: list[Hostile], actions: int
) -> Iterator[AttackChoice]:
    free = None if actions or not targets else outlook.free_pass(soldier, Window.ATTACK)
    if not (targets and (actions or free)):
        return
    arms, bar = arms_of(soldier), _going_rate(outlook, soldier)
    for hostile in targets:
        distance = abs(hostile.slot - soldier.slot)
        serials = [serial for serial, card in arms.items() if distance < len(card.kill)]
        if not serials or (prize := menace(outlook, hostile)) < bar:
            continue
        attacks = (
            Attack(soldier.number, hostile.letter, serial, (free,) if free else (), door=door)
            for serial in serials
            if actions >= _actions_for(outlook, soldier, arms[serial]) - bool(free)
            for door in ((False, True) if hostile.face.door and not hostile.door_open else (False,))
        )
        for _, plan, cost in outlook.allowed(attacks):
            assert isinstance(plan, AttackPlan)
            if len(cost.actions) <= actions:
                yield _weigh(outlook, plan, prize)


def _actions_for(outlook: Outlook, soldier: Soldier, weapon: WeaponCard) -> int:
    place = outlook.board.slot(soldier.slot).card
    return place.engage if place and weapon.attack_type is AttackType.HAND_TO_HAND else 1


def _weigh(outlook: Outlook, plan: AttackPlan, prize: float) -> AttackChoice:
    attack, spent = plan.action, len(plan.bill.actions)
    hostile, profile = plan.hostile, plan.profile
    worth, _ = shot_worth(outlook, hostile, prize * (0.6 if attack.door else 1), profile)
    worth -= weapon_price(outlook, plan.card, bool(hostile.objective) and not attack.door)
    short = bool(attack.cards) and outlook.spare_cards(plan.soldier) < len(attack.cards)
    worth -= sum(card_price(p.card, p.upgunned) for p in plan.bill.played) * (3 if short else 1)
    return AttackChoice(worth / max(1, spent), attack)


def _advise(outlook: Outlook, shots: list[AttackChoice]) -> Advice | None:
    shot = max(shots, key=lambda shot: shot.worth, default=None)
    if shot and shot.worth > 0:
        best = _with_cards(outlook, shot)
        if best.worth >= _going_rate(outlook, outlook.board.soldier(best.attack.soldier)):
            return Advice(best.attack, _why(outlook, best.attack))
    return None


def _going_rate(outlook: Outlook, soldier: Soldier) -> float:
    """What a shot has to beat: with an empty hand, the same Action could draw a full one."""
    if outlook.board.turns_left == 1 and outlook.quarry:
        return 0  # there is no later turn to keep anything for
    drawn = soldier.health - len(soldier.hand) if soldier.is_player and soldier.actions else 0
    return max(WORTH_AN_ACTION, 0.7 * CARD * drawn)


def _with_cards(outlook: Outlook, shot: AttackChoice) -> AttackChoice:
    """Add each card, plain or upgunned, that brings more than it costs."""
    soldier = outlook.board.soldier(shot.attack.soldier)
    prize = menace(outlook, outlook.board.hostile(shot.attack.hostile))
    for owner, card in cards_for(outlook.board, soldier, Window.ATTACK):
        if card.text(upgunned=False).frees:
            continue
        plays = shot.attack.cards
        for upgun in (False, True) if card.upgun and outlook.xp else (False,):
            attack = replace(shot.attack, cards=(*plays, Play(owner, card.id, upgun)))
            for _, plan, _ in outlook.allowed([attack]):
                assert isinstance(plan, AttackPlan)
                shot = max(shot, _weigh(outlook, plan, prize), key=lambda shot: shot.worth)
    return shot


def _why(outlook: Outlook, attack: Attack) -> str:
    hostile = outlook.board.hostile(attack.hostile)
    if attack.door:
        return f"{hostile.name} is far easier to hit once the Door is down."
    if outlook.board.defending and hostile in outlook.quarry:
        return f"The mission is lost if {hostile.name} is still there when the turn ends."
    if hostile in outlook.runners:
        return f"{hostile.name} is running for the alarm, and has to be stopped."
    if hostile in outlook.quarry:
        return f"The mission cannot be won while {hostile.name} stands."
    if at_the_gates(outlook, hostile):
        return f"{hostile.name} is one step from {outlook.board.objective.name}."
    if hostile.target:
        return f"{hostile.name} is hunting {outlook.board.soldier(hostile.target).name}."
    return f"Leaving {hostile.name} to search would cost more than this shot."
