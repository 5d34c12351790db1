"""A quick guess at what shots do, where the exact odds would take too long."""

from functools import lru_cache

from engine.advice.odds import chance_of
from engine.cards.effects import AttackType, Condition, Modifier, Stat
from engine.cards.gear import Ammo, GearKeyword, KitCard, WeaponCard
from engine.cards.hostiles import Face
from engine.cards.places import Terms
from engine.cards.soldiers import SoldierCard, SoldierKind
from engine.rules.attack_profile import own_weapon
from engine.rules.modifiers import range_condition
from engine.state.board import Board
from engine.state.pieces import Soldier

RANGES, COVERS = range(4), range(9)

Table = tuple[tuple[float, ...], ...]  # the reticles killed by an Action, by Range and by Cover
Helper = SoldierCard | KitCard
Arm = tuple[WeaponCard, Ammo | None]


def kill_tables(board: Board, soldier: Soldier) -> tuple[Table, Table]:
    """With loaded guns and blades alone, and with explosives too."""
    arms = [
        (gear.card, gear.loaded)
        for gear in soldier.gear
        if type(gear.card) is WeaponCard and (gear.loaded or not gear.card.ammo)
    ]
    if soldier.card.kind is SoldierKind.SQUAD or not arms:
        arms.append((own_weapon(soldier), None))
    terms = tuple(card for card in board.terms if card.team_modifiers)
    helps = soldier.card, *soldier.skills, *soldier.equipment
    return _tables(tuple(arms), helps, terms, board.numbers.subsonic_cover)


@lru_cache(maxsize=2048)
def _tables(
    arms: tuple[Arm, ...], helps: tuple[Helper, ...], terms: tuple[Terms, ...], subsonic: int
) -> tuple[Table, Table]:
    modifiers = [modifier for card in helps for modifier in card.modifiers]
    modifiers += [modifier for card in terms for modifier in card.team_modifiers]

    def kills(arm: Arm, distance: int, cover: int) -> float:
        card, ammo = arm
        if distance >= len(card.kill):
            return 0
        mode = max(card.modes, key=lambda mode: mode.dice)
        hit = float(chance_of(card.kill[distance], _bonus(modifiers, Stat.ATTACK, card, distance)))
        each_die = mode.explosion or GearKeyword.SPRAY in card.keywords
        hits = hit * mode.dice if each_die else 1 - (1 - hit) ** mode.dice
        cover -= card.penetration + _bonus(modifiers, Stat.DEFEAT_COVER, card, distance)
        cover -= subsonic if ammo is Ammo.SUBSONIC else 0
        actions = 2 if card.attack_type is AttackType.HAND_TO_HAND else 1
        return hits * min(6, max(0, 7 - cover)) / 6 / actions

    def table(of: list[Arm]) -> Table:
        return tuple(
            tuple(max((kills(arm, r, cover) for arm in of), default=0) for cover in COVERS)
            for r in RANGES
        )

    return table([arm for arm in arms if not arm[0].expended]), table(list(arms))


def _bonus(modifiers: list[Modifier], stat: Stat, card: WeaponCard, distance: int) -> int:
    met = Condition.ALWAYS, range_condition(distance), Condition(card.attack_type)
    return sum(m.amount for m in modifiers if m.stat is stat and m.when in met)


@lru_cache(maxsize=2048)
def harm(face: Face, open_reticles: int) -> float:
    """The wounds of an average attack, before Cover."""
    if not (face.attack and open_reticles):
        return 0
    results = (face.harm(roll, open_reticles) for roll in range(1, 11))
    return sum(each.wounds * (1 + each.all + each.again / 2) for each in results) / 10
