"""How good a card is, judged by its data alone."""

from math import ceil

from engine.cards.add_ons import PlatformCard
from engine.cards.effects import Condition, Stat
from engine.cards.gear import EquipmentCard, GearKeyword, KitCard, Landing, WeaponCard
from engine.cards.hostiles import Face
from engine.cards.pack import Pack
from engine.cards.soldiers import SoldierCard

_SPECIALISMS = {Stat.LANDING, Stat.GUIDANCE, Stat.HANDLER}


def promise(pack: Pack, card: SoldierCard) -> float:
    """Cards in hand and easy Moves count for most, and what few missions ask for does not count."""
    gifts = [(m,) for m in card.modifiers] + [pack.skills[name].modifiers for name in card.skills]
    talents = sum(_SPECIALISMS.isdisjoint(m.stat for m in gift) for gift in gifts)
    body = card.health + 1.5 * card.move - 0.4 * card.shadows + 0.3 * card.loadout
    return body + talents - 0.6 * card.cost


def damage(card: WeaponCard | EquipmentCard, target: Face) -> float:
    """The EKIAs that one Expended counter can be expected to put on a Structure."""
    if not (isinstance(card, WeaponCard) and card.expended):
        return 0
    dice = max(mode.dice if mode.explosion else 1 for mode in card.modes)
    hit = min(1, (11 - min(card.kill) + target.size) / 10)
    through = min(1, (7 - target.cover + card.penetration) / 6)
    return dice * max(0, hit) * max(0, through)


def bonus(card: KitCard | SoldierCard, stat: Stat) -> int:
    return sum(modifier.amount for modifier in card.modifiers if modifier.stat is stat)


_STAT_WORTH = {
    Stat.ATTACK: 3,
    Stat.DEFEAT_COVER: 3,
    Stat.NOISE: -3,
    Stat.DICE: 3,
    Stat.KILLS: 3,
    Stat.MOVE: 3,
    Stat.SHADOWS: 0.5,
}
_RARELY = {
    Condition.RUNNER,
    Condition.ON_ALERT,
    Condition.AT_RANGE,
    Condition.WOUNDED,
    Condition.ALONE,
}
_NOT_WITH_A_GUN = {Condition.THROWN, Condition.MINE, Condition.HAND_TO_HAND, Condition.BIPOD}


def usefulness(card: KitCard) -> float:
    """In Resource Points, to a Soldier with a gun."""
    armour = isinstance(card, EquipmentCard) and card.armour is not None
    worth = card.xp + armour + (GearKeyword.BANDAGE in card.keywords)
    return worth + sum(
        modifier.amount * _STAT_WORTH.get(modifier.stat, 0) / (4 if modifier.when in _RARELY else 1)
        for modifier in card.modifiers
        if modifier.when not in _NOT_WITH_A_GUN
    )


def fare(card: KitCard, landing: Landing, riders: int, thrifty: bool) -> float:
    """What it costs to land so many Soldiers this way. Only the thrifty overlook the risk."""
    risk = (landing.need - 1) / 10 * sum(effect.amount for effect in landing.failure)
    return card.cost * ceil(riders / landing.seats) + (0 if thrifty else 6 * risk * riders)


def firepower(platform: PlatformCard, guidance: int) -> float:
    """The damage that a strike can be expected to do."""
    return platform.attacks * platform.damage * min(1, (11 - platform.hit + guidance) / 10)
