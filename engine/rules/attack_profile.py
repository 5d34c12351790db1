"""An attack as pure arithmetic. Resolving rolls the dice for it; odds enumerate them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.cards.effects import AttackType, Condition, Do, Stat
from engine.cards.gear import MOST_DICE, Ammo, FireMode, GearKeyword, WeaponCard
from engine.cards.numbers import Numbers, TargetCounter
from engine.cards.places import PlaceKeyword
from engine.cards.soldiers import SoldierKind
from engine.rules.gear import with_attachments
from engine.rules.modifiers import Played, bonuses, range_condition, total
from engine.state.board import Board
from engine.state.decisions import AttackProfile, ModeProfile
from engine.state.pieces import Alertness, Bonus, Gear, Hostile, Slot, Soldier

UNARMED = WeaponCard(
    id="unarmed", name="Bare hands", cost=0, attack_type=AttackType.HAND_TO_HAND, kill=(10,)
)


class Damage(NamedTuple):
    kills: int = 0
    suppress: bool = False
    missed: bool = False


def damage(profile: AttackProfile, mode: FireMode, hits: int, cover_defeated: bool) -> Damage:
    if hits and cover_defeated:
        return _kill(profile, hits if profile.spray or mode.explosion else 1)
    if hits or cover_defeated:
        return Damage(suppress=profile.suppressible)
    return Damage(missed=True)


def free_kill(profile: AttackProfile, mode: FireMode) -> Damage:
    return _kill(profile, mode.dice)


def _kill(profile: AttackProfile, reticles: int) -> Damage:
    kills = min(max(1, reticles + total(profile.kill_bonuses)), profile.standing)
    return Damage(kills, profile.silenced and profile.suppressible and kills < profile.standing)


def hits(profile: AttackProfile, roll: int) -> bool:
    return roll + total(profile.attack_bonuses) >= profile.kill


def dice_to_reroll(profile: AttackProfile, mode: FireMode, hitting: int) -> int:
    return min(profile.rerolls, mode.dice - hitting)


def defeats_cover(profile: AttackProfile, roll: int) -> bool:
    return roll + total(profile.cover_bonuses) >= profile.cover


def with_counter(profile: AttackProfile, counter: TargetCounter | None) -> AttackProfile:
    if counter is None:
        return profile
    return replace(
        profile,
        attack_bonuses=profile.attack_bonuses + _named("Unaware target", counter.attack),
        cover_bonuses=profile.cover_bonuses + _named("Unaware target", counter.cover),
    )


def own_weapon(soldier: Soldier) -> WeaponCard:
    """What a Soldier attacks with when no Weapon card is named."""
    if soldier.card.kind is SoldierKind.SQUAD:
        return _squad_weapon(soldier.card.kill_at(soldier.health), soldier.card.noise)
    return UNARMED


@lru_cache(maxsize=256)
def _squad_weapon(kill: tuple[int, ...], noise: int) -> WeaponCard:
    shot = (FireMode(name="Shot", dice=1),)
    silenced = (GearKeyword.SILENCED,)
    return WeaponCard(
        id="squad",
        name="Rifle",
        cost=0,
        ammo=1,
        kill=kill,
        modes=shot,
        noise=noise,
        keywords=silenced,
    )


def noise_per_die(numbers: Numbers, card: WeaponCard, mode: FireMode, ammo: Ammo | None) -> int:
    """Before the Soldier's modifiers, and before the floor of 0."""
    if mode.explosion:
        return numbers.explosion_noise + card.noise
    return (numbers.ammo_noise[ammo] if ammo else 0) + card.noise


def profile_of(
    board: Board,
    soldier: Soldier,
    hostile: Hostile,
    *,
    weapon: Gear | None,
    card: WeaponCard,
    played: Sequence[Played],
    at_door: bool,
) -> AttackProfile:
    distance = abs(soldier.slot - hostile.slot)
    ammo = weapon.loaded if weapon else None
    parts = with_attachments(weapon, soldier.gear) if weapon else []
    conditions = _conditions(hostile, parts, card, distance)
    door = hostile.face.door if at_door else None

    def modifiers(stat: Stat) -> tuple[Bonus, ...]:
        return bonuses(board, soldier, stat, conditions=conditions, weapon=weapon, played=played)

    silent = card.attack_type is AttackType.HAND_TO_HAND
    noise_bonuses = () if silent else modifiers(Stat.NOISE)

    def noise(mode: FireMode) -> int:
        if silent:
            return 0
        each = noise_per_die(board.numbers, card, mode, ammo) + total(noise_bonuses)
        return max(0, each * mode.dice)

    dice_bonuses = modifiers(Stat.DICE)
    modes = [_with_dice(mode, total(dice_bonuses)) for mode in card.modes]
    subsonic = board.numbers.subsonic_cover if ammo is Ammo.SUBSONIC else 0
    return AttackProfile(
        weapon=card.name,
        range=distance,
        modes=tuple(ModeProfile(mode, noise(mode)) for mode in modes),
        kill=card.kill[distance],
        reload=card.reload if ammo else 0,
        cover=door.cover if door else hostile.cover,
        attack_bonuses=modifiers(Stat.ATTACK) + _named("Size", 0 if door else hostile.face.size),
        cover_bonuses=modifiers(Stat.DEFEAT_COVER)
        + _named("Penetration", card.penetration)
        + _named("Subsonic ammo", subsonic),
        silenced=GearKeyword.SILENCED in card.keywords,
        spray=GearKeyword.SPRAY in card.keywords,
        standing=1 if door else hostile.standing,
        suppressible=not (door or hostile.face.ignores_suppress),
        draws_counter=not door and hostile.unsuspecting and hostile.face.draws_counter,
        noise_bonuses=noise_bonuses,
        rerolls=sum(play.text.amount(Do.REROLL) for play in played),
        dice_bonuses=dice_bonuses,
        kill_bonuses=modifiers(Stat.KILLS),
    )


def _with_dice(mode: FireMode, more: int) -> FireMode:
    dice = min(MOST_DICE, max(1, mode.dice + more))
    return mode if dice == mode.dice else mode.model_copy(update={"dice": dice})


def _conditions(
    hostile: Hostile, parts: list[Gear], card: WeaponCard, distance: int
) -> list[Condition]:
    facts = {
        Condition(card.attack_type): True,
        range_condition(distance): True,
        Condition.UNAWARE: hostile.unsuspecting,
        Condition.RUNNER: hostile.alertness is Alertness.RUNNING,
        Condition.REVEALED: hostile.revealed,
        Condition.BIPOD: any(part.bipod for part in parts),
    }
    return [condition for condition, holds in facts.items() if holds]


def _named(source: str, amount: int) -> tuple[Bonus, ...]:
    return (Bonus(source, amount),) if amount else ()


def obstruction(board: Board, here: int, there: int) -> Slot | None:
    """An attack may go into or out of an Obstructed Location, but not through it."""
    for slot in board.slots[min(here, there) : max(here, there) - 1]:
        if slot.card and PlaceKeyword.OBSTRUCTED in slot.card.keywords:
            return slot
    return None
