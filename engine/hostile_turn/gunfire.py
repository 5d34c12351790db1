"""A Hostile's dice against a Soldier's Cover."""

from engine.cards.effects import Stat
from engine.cards.gear import EquipmentCard
from engine.rules import wounds
from engine.rules.modifiers import bonuses, range_condition, total
from engine.state.decisions import Hit, HostileAttack, Step, UnderFire
from engine.state.events.hostiles import HostileFired
from engine.state.game import Game
from engine.state.pieces import Bonus, Soldier


def roll(game: Game, attack: UnderFire) -> None:
    board = game.board
    hostile, target = board.hostile(attack.hostile), board.soldier(attack.soldier)
    die, cover_die = game.roll(), game.roll(6)
    harm = hostile.face.harm(die, hostile.open_reticles)
    penetration = hostile.face.penetration

    steps: list[Step] = []
    again = False
    for soldier in board.soldiers_in(target.slot) if harm.all else [target]:
        armour_roll, cover = _cover(game, soldier, abs(hostile.slot - soldier.slot))
        if soldier is target:
            cover += attack.cover_bonuses
        defeated = cover_die + penetration >= total(cover)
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
            )
        )
        if harm.wounds or defeated:
            steps.append(Hit(soldier.number, hostile.letter, harm.wounds if defeated else 0))
        again |= harm.again and defeated
    if again and not attack.repeat:
        steps.append(HostileAttack(hostile.letter, repeat=True))
    game.do_next(*steps)


def land(game: Game, hit: Hit) -> None:
    soldier = game.board.soldier(hit.soldier)
    if hit.wounds:
        wounds.wound(game, soldier, hit.wounds)
    else:
        wounds.add_suppress(game, soldier, 1)


def _cover(game: Game, soldier: Soldier, distance: int) -> tuple[int | None, tuple[Bonus, ...]]:
    """The d20 for body armour, if there is any, and the parts of the Soldier's Cover."""
    worn = [
        (gear.name, gear.card.armour)
        for gear in soldier.gear
        if isinstance(gear.card, EquipmentCard) and gear.card.armour
    ]
    die = game.roll(20) if worn else None
    struck = [Bonus(name, armour.cover) for name, armour in worn if die and armour.roll.covers(die)]
    base = max(struck, key=lambda part: part.amount, default=Bonus("Cover", soldier.card.cover))
    extra = bonuses(game.board, soldier, Stat.COVER, conditions=[range_condition(distance)])
    return die, (base, *extra)
