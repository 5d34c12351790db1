"""What can be done without a shot: Goggles, Evading and Distractions."""

from engine.advice.autopilot.outlook import Advice, Outlook, reaches
from engine.advice.autopilot.worth import (
    ACTION,
    XP,
    menace,
    noise_price,
    weapon_price,
)
from engine.cards.gear import GearKeyword, WeaponCard
from engine.hostile_turn.distractions import blast
from engine.rules.attack_profile import noise_per_die
from engine.state.actions import (
    Evade,
    Goggles,
    LayDistraction,
    Spend,
    Trigger,
)
from engine.state.pieces import Slot, Soldier

WORTH_A_LOOK = 4.0


def reveal_a_target(outlook: Outlook) -> Advice | None:
    """Any card or XP will do to lower the Cover of a Hostile who is about to be shot at."""
    return outlook.first(
        Advice(
            Goggles(soldier.number, spend, hostile.letter),
            f"{hostile.name} has to go, and is likely to be an easier shot once Revealed.",
        )
        for hostile in outlook.runners + outlook.quarry
        if not hostile.revealed
        if any(shooter.actions and reaches(shooter, hostile.slot) for shooter in outlook.able)
        for spend in (Spend.CARD, Spend.XP)
        for soldier in outlook.able
        if spend is Spend.XP or outlook.spare_cards(soldier) > 0
    )


def reveal(outlook: Outlook) -> Advice | None:
    """A card that the Move can spare is well spent on a Hostile who matters."""
    hidden = [h for h in outlook.board.hostiles.values() if not h.revealed]
    lookers = [s for s in outlook.able if hidden and s.is_player and outlook.spare_cards(s) > 1]
    lookers.sort(key=lambda soldier: -len(soldier.hand))
    return _look(outlook, lookers, Spend.CARD, WORTH_A_LOOK)


def look_around(outlook: Outlook) -> Advice | None:
    """With an Action that has found no better use."""
    if outlook.runners:
        return None
    return _look(outlook, [s for s in outlook.able if s.actions], Spend.ACTION, WORTH_A_LOOK / 2)


def _look(outlook: Outlook, lookers: list[Soldier], spend: Spend, bar: float) -> Advice | None:
    return outlook.first(
        Advice(
            Goggles(soldier.number, spend, hostile.letter),
            f"{hostile.name} is likely to be less trouble once Revealed.",
        )
        for hostile in (outlook.board.hostiles.values() if lookers else ())
        if not hostile.revealed and menace(outlook, hostile) >= bar
        for soldier in lookers
    )


def evade(outlook: Outlook) -> Advice | None:
    """Never a runner, whose countdown would go on. Defenders keep their XP for the checkpoint."""
    board = outlook.board
    avoidable = [hostile for hostile in board.hostiles.values() if hostile not in outlook.runners]
    gains = [
        (menace(outlook, hostile) - 1.5 * XP * cost, hostile)
        for hostile in (outlook.quarry if board.defending else avoidable)
        if (cost := hostile.face.evade) is not None and cost <= outlook.xp
    ]
    return outlook.first(
        Advice(Evade(hostile.letter), f"XP gets us past {hostile.name} without a sound.")
        for gain, hostile in sorted(gains, key=lambda pair: -pair[0])
        if gain > 0
    )


def spring_a_trap(outlook: Outlook) -> Advice | None:
    board = outlook.board
    return outlook.first(
        Advice(Trigger(slot.number), f"The Hostiles in {slot.name} are worth the Noise.")
        for slot in board.slots
        if slot.charges and slot.charges[0].soldier not in outlook.payment.withheld
        if _catch(outlook, slot, slot.charges[0].weapon) > 0
    )


def lay_a_trap(outlook: Outlook) -> Advice | None:
    """Under Hostiles who are there now, or in the path of the pursuit."""
    board = outlook.board
    for soldier in outlook.able:
        slot = board.slot(soldier.slot)
        if slot.charges or not (slot.card and slot.card.distraction):
            continue
        pursuit = 2 * ACTION * (board.on_alert and soldier.number in outlook.headings)
        at_the_objective = any(hostile.objective for hostile in board.hostiles_in(slot.number))
        ideas = (
            Advice(LayDistraction(soldier.number, gear.serial), f"{slot.name} makes a good trap.")
            for gear in soldier.gear_with(GearKeyword.TRIGGERED)
            if isinstance(card := gear.card, WeaponCard)
            if max(pursuit, _catch(outlook, slot, card))
            > weapon_price(outlook, card, at_the_objective)
        )
        if advice := outlook.first(ideas):
            return advice
    return None


def _catch(outlook: Outlook, slot: Slot, weapon: WeaponCard) -> float:
    """What a Distraction would be worth if it went off now."""
    size = slot.card.distraction or 0 if slot.card else 0
    mode, there = blast(weapon, size), outlook.board.hostiles_in(slot.number)
    if not (mode and there):
        return 0
    noise = mode.dice * noise_per_die(outlook.board.numbers, weapon, mode, ammo=None)
    caught = sum(menace(outlook, hostile) for hostile in there) * min(1, size / len(there))
    return caught - noise_price(outlook, max(0, noise))
