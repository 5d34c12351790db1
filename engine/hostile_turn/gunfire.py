"""A Hostile's dice against a Soldier's Cover."""

from engine.cards.effects import Stat
from engine.cards.gear import Armour, EquipmentCard
from engine.rules import wounds
from engine.rules.modifiers import bonuses, range_condition, total
from engine.state.board import Board
from engine.state.decisions import Hit, HostileAttack, Step, UnderFire
from engine.state.events.hostiles import HostileFired
from engine.state.game import Game
from engine.state.pieces import Bonus, Hostile, Soldier


def roll(game: Game, attack: UnderFire) -> None:
    board = game.board
    hostile, target = board.hostile(attack.hostile), board.soldier(attack.soldier)
    die, cover_die = game.roll(), game.roll(6)
    harm = hostile.face.harm(die, hostile.open_reticles)
    penetration = hostile.face.penetration

    steps: list[Step] = []
    again = False
    for soldier in board.soldiers_in(target.slot) if harm.all else [target]:
        armour_roll = game.roll(20) if _worn(soldier) else None
        cover = (base_cover(soldier, armour_roll), *cover_bonuses(board, hostile, soldier))
        if soldier is target:
            cover += attack.cover_bonuses
        defeated = defeats(hostile, cover_die, total(cover))
        game.tell(
            HostileFired(
                hostile.tag,
                soldier.tag,
                die,
                harm,
                cover_die,
                penetration,
                cover,
                armour_roll,
                defeated,
                _wounds_from(hostile),
            )
        )
        if harm.wounds or defeated:
            steps.append(Hit(soldier.number, hostile.letter, harm.wounds if defeated else 0))
        again |= harm.again and defeated
    if again and not attack.repeat:
        steps.append(HostileAttack(hostile.letter, repeat=True))
    game.do_next(*steps)


def _wounds_from(hostile: Hostile) -> int | None:
    """None if the table never wounds, or has misses among its high rolls."""
    faces = [die for die in range(1, 11) if hostile.face.harm(die, hostile.open_reticles).wounds]
    return faces[0] if faces and faces == list(range(faces[0], 11)) else None


def land(game: Game, hit: Hit) -> None:
    soldier = game.board.soldier(hit.soldier)
    if hit.wounds:
        wounds.wound(game, soldier, hit.wounds)
    else:
        wounds.add_suppress(game, soldier, 1)


def defeats(hostile: Hostile, roll: int, cover: int) -> bool:
    return roll + hostile.face.penetration >= cover


def base_cover(soldier: Soldier, armour_roll: int | None) -> Bonus:
    """The best body armour that the d20 struck, or else the Soldier's own Cover."""
    struck = [
        Bonus(name, armour.cover)
        for name, armour in _worn(soldier)
        if armour_roll and armour.roll.covers(armour_roll)
    ]
    return max(struck, key=lambda part: part.amount, default=Bonus("Cover", soldier.card.cover))


def base_covers(soldier: Soldier, armour_rolls: range) -> list[int]:
    if not _worn(soldier):
        return [base_cover(soldier, None).amount] * len(armour_rolls)
    return [base_cover(soldier, roll).amount for roll in armour_rolls]


def cover_bonuses(board: Board, hostile: Hostile, soldier: Soldier) -> tuple[Bonus, ...]:
    reach = range_condition(abs(hostile.slot - soldier.slot))
    return bonuses(board, soldier, Stat.COVER, conditions=[reach])


def _worn(soldier: Soldier) -> list[tuple[str, Armour]]:
    return [
        (gear.name, gear.card.armour)
        for gear in soldier.gear
        if isinstance(gear.card, EquipmentCard) and gear.card.armour
    ]
