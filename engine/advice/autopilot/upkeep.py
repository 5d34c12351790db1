"""Keeping Soldiers on their feet, loaded and in cards, and working at locks."""

from collections.abc import Collection, Iterator

from engine.advice.autopilot.outlook import Advice, Outlook, reaches
from engine.advice.odds import chance_of
from engine.cards.action_cards import ActionCard
from engine.cards.effects import SENSES, Window
from engine.cards.gear import Ammo, GearKeyword
from engine.cards.places import Goal
from engine.rules.gear import best_ammo
from engine.rules.modifiers import skill_bonuses, total
from engine.state.actions import DeployBipod, Draw, FirstAid, OpenLock, Recover, Reload
from engine.state.board import Stage
from engine.state.pieces import Soldier

LOCATIONS_KEPT = 2  # more would clog the hands that pay for Moves
FAR_SHORT = 4  # cards
PLAYABLE = frozenset(Window) - {Window.MARKER}


def recover(outlook: Outlook) -> Advice | None:
    return outlook.first(
        Advice(Recover(soldier.number), f"{soldier.name} can do nothing else while Suppressed.")
        for soldier in outlook.ours
        if soldier.suppress and soldier.actions
    )


def draw_first(outlook: Outlook) -> Advice | None:
    """A hand that is far short is filled before anything new is started."""
    board = outlook.board
    must_dig = board.empty_slots and not outlook.locations
    pressed = outlook.strike or (outlook.quarry and (board.defending or board.turns_left == 1))
    if must_dig or pressed or any(not runner.suppress for runner in outlook.runners):
        return None
    return outlook.first(
        Advice(
            fresh_hand(outlook, soldier, keep=PLAYABLE),
            f"{soldier.name} is {short} cards short, and every Move and shot leans on cards.",
        )
        for soldier in outlook.able
        if soldier.is_player and (short := soldier.health - len(soldier.hand)) >= FAR_SHORT
        if outlook.spare_actions(soldier)
    )


def open_the_way(outlook: Outlook) -> Advice | None:
    """The locks and Doors that the mission depends on."""
    return outlook.first(
        idea for soldier in outlook.able for idea in _vital_locks(outlook, soldier)
    )


def _vital_locks(outlook: Outlook, soldier: Soldier) -> Iterator[Advice]:
    board, slot = outlook.board, outlook.board.slot(soldier.slot)
    for hostile in outlook.quarry:
        if hostile.face.door and not hostile.door_open:
            reason = f"Picking the Door is the quiet way to reach {hostile.name}."
            yield Advice(OpenLock(soldier.number, hostile.letter), reason)
    at_the_goal = slot.number == board.objective_slot and board.objective.goal is Goal.OPEN_LOCK
    if slot.locked and (at_the_goal or slot.number == board.extraction_slot):
        lock = slot.card.lock if slot.card else None
        done = "searched" if lock and lock.skill in SENSES else "opened"
        yield Advice(OpenLock(soldier.number), f"The mission needs {slot.name} {done}.")


def try_a_lock(outlook: Outlook) -> Advice | None:
    board = outlook.board
    return outlook.first(
        Advice(OpenLock(soldier.number), f"{slot.name} has a reward, and the odds are good.")
        for soldier in outlook.able
        if soldier.actions and (slot := board.slot(soldier.slot)).locked
        if slot.card and (lock := slot.card.lock) and lock.reward
        if 2 * chance_of(lock.need, total(skill_bonuses(board, soldier, lock.skill))) >= 1
    )


def rearm(outlook: Outlook) -> Advice | None:
    """A Soldier with no loaded gun at all reloads first, unless the Action must draw for a Move."""
    return outlook.first(
        idea
        for soldier in outlook.able
        if outlook.spare_actions(soldier) and not any(gear.loaded for gear in soldier.gear)
        if not soldier.is_player or outlook.fare(soldier) <= len(soldier.hand)
        for idea in _reloads(outlook, soldier)
    )


def reload(outlook: Outlook) -> Advice | None:
    return outlook.first(
        idea for soldier in outlook.able if soldier.actions for idea in _reloads(outlook, soldier)
    )


def _reloads(outlook: Outlook, soldier: Soldier) -> Iterator[Advice]:
    board = outlook.board
    loud_is_fine = board.on_alert and not outlook.must_stay_quiet
    for gear in soldier.gear:
        if gear.empty and gear.spare:
            loud = loud_is_fine and Ammo.REGULAR in gear.spare
            ammo = Ammo.REGULAR if loud else best_ammo(gear.spare)
            reason = f"{soldier.name}'s {gear.name} is empty."
            yield Advice(Reload(soldier.number, gear.serial, ammo), reason)


def give_first_aid(outlook: Outlook) -> Advice | None:
    return outlook.first(
        Advice(
            FirstAid(medic.number, patient.number, index),
            f"{patient.name} is wounded, and {medic.name} has a bandage and a moment to use it.",
        )
        for medic in outlook.able
        if medic.actions and medic.gear_with(GearKeyword.BANDAGE)
        for patient in sorted(outlook.board.soldiers_in(medic.slot), key=lambda s: s.health)
        for index, _ in sorted(enumerate(patient.wounds), key=lambda pair: -pair[1].size)
    )


def refill_a_hand(outlook: Outlook) -> Advice | None:
    board = outlook.board
    keep = [Window.MOVE, Window.ATTACK, Window.TURN]
    if board.defending:
        keep.remove(Window.MOVE)
    if board.on_alert:
        keep += [Window.DEFENCE, Window.AFTER_HIT]
    if board.empty_slots and not outlook.locations:
        keep = [Window.MOVE]
    if any(not runner.suppress for runner in outlook.runners):
        return None
    return outlook.first(
        Advice(fresh_hand(outlook, soldier, keep), f"{soldier.name} has time to draw better cards.")
        for soldier in outlook.able
        if soldier.is_player and soldier.actions
    )


def fresh_hand(outlook: Outlook, soldier: Soldier, keep: Collection[Window]) -> Draw:
    """Discard all but the team's best Locations, and the cards for these windows."""
    wanted = min(LOCATIONS_KEPT, len(outlook.board.empty_slots))
    playable = [(owner, card) for owner, card in outlook.locations if card.price.xp <= outlook.xp]
    kept = [card for owner, card in playable[:wanted] if owner is soldier]
    approaches = outlook.board.approaches().values()
    return Draw(
        soldier.number,
        tuple(
            card.id
            for card in soldier.hand
            if card.id not in approaches
            if not (card.window in keep if isinstance(card, ActionCard) else card in kept)
        ),
    )


def deploy_a_bipod(outlook: Outlook) -> Advice | None:
    """Only where the fight will still be going on next turn."""
    board = outlook.board
    staying = board.stage is not Stage.INACTIVE or outlook.runners
    return outlook.first(
        Advice(DeployBipod(soldier.number, gun.serial), "The Bipod will steady the next shots.")
        for soldier in (outlook.able if staying else ())
        for gun in soldier.gear_with(GearKeyword.BIPOD)
        if any(reaches(soldier, hostile.slot) for hostile in board.hostiles.values())
    )
