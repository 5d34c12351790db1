"""Exact odds, as fractions, from the same functions that resolve an attack."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb, prod

from engine.cards.add_ons import PlatformCard
from engine.cards.gear import FireMode
from engine.cards.numbers import Sight, TargetCounter
from engine.rules.attack_profile import (
    Damage,
    damage,
    defeats_cover,
    dice_to_reroll,
    free_kill,
    hits,
    with_counter,
)
from engine.state.decisions import AttackProfile

NEVER, ALWAYS = Fraction(0), Fraction(1)


@dataclass(frozen=True, slots=True)
class AttackOdds:
    """Of one Fire Mode. `kill`, `suppress` and `no_shot` exclude one another."""

    mode: FireMode
    noise: int  # if the shot is taken
    kill: Fraction  # at least one EKIA
    eliminate: Fraction  # the whole Hostile
    suppress: Fraction
    hold: Fraction  # it is gone or has a new Suppress, so it could not run
    reload: Fraction
    no_shot: Fraction


def chance_of(need: int, bonus: int = 0) -> Fraction:
    """That a d10 and its modifiers reach a number."""
    return Fraction(min(10, max(0, 11 - need + bonus)), 10)


@lru_cache(maxsize=512)
def attack_odds(
    profile: AttackProfile, mode_number: int, cup: tuple[TargetCounter | None, ...], has_xp: bool
) -> AttackOdds:
    """If the Soldier fires whichever of these counters comes up. None is no counter at all."""
    mode, noise = profile.modes[mode_number]
    # The ways that the attack dice, as many rerolls as there could be and the Cover die can fall.
    rolls = 10 ** (mode.dice + dice_to_reroll(profile, mode, hitting=0)) * 6
    ways: Counter[Damage] = Counter()
    rolled = no_shot = 0
    for counter, copies in Counter(cup).items():
        sight = counter.sight if counter else Sight.BONUS
        if sight is Sight.NO_SHOT or (sight is Sight.KILL_FOR_XP and not has_xp):
            no_shot += copies
            continue
        if sight is not Sight.KILL_NO_RELOAD:
            rolled += copies
        if sight is Sight.BONUS:
            for result, falls in _rolled_results(with_counter(profile, counter), mode):
                ways[result] += copies * falls
        else:
            ways[free_kill(profile, mode)] += copies * rolls

    def either(*of: Damage) -> Fraction:
        return Fraction(sum(ways[result] for result in set(of)), rolls * len(cup))

    wiped_out = [result for result in ways if result.kills == profile.standing]
    return AttackOdds(
        mode=mode,
        noise=noise,
        kill=either(*(result for result in ways if result.kills)),
        eliminate=either(*wiped_out),
        suppress=either(*(result for result in ways if result.suppress and not result.kills)),
        hold=either(*wiped_out, *(result for result in ways if result.suppress)),
        reload=Fraction(rolled, len(cup)) * (1 - chance_of(profile.reload + 1) ** mode.dice),
        no_shot=Fraction(no_shot, len(cup)),
    )


def strike_odds(platform: PlatformCard, guidance: int, reticles: int) -> Fraction:
    """That an air strike destroys its target."""
    faces, dice = int(10 * chance_of(platform.hit, guidance)), platform.attacks
    enough = (hitting for hitting in range(dice + 1) if hitting * platform.damage >= reticles)
    return Fraction(sum(_exactly(hitting, dice, faces) for hitting in enough), 10**dice)


def _exactly(hitting: int, dice: int, faces: int) -> int:
    """The ways for just so many d10s to hit, when each has so many faces that do."""
    return prod([comb(dice, hitting), faces**hitting, (10 - faces) ** (dice - hitting)])


def _rolled_results(profile: AttackProfile, mode: FireMode) -> Iterator[tuple[Damage, int]]:
    through = sum(defeats_cover(profile, roll) for roll in range(1, 7))
    for hitting, falls in _hitting_dice(profile, mode):
        yield damage(profile, mode, hitting, cover_defeated=True), falls * through
        yield damage(profile, mode, hitting, cover_defeated=False), falls * (6 - through)


def _hitting_dice(profile: AttackProfile, mode: FireMode) -> Iterator[tuple[int, int]]:
    """How many dice hit in the end, and in how many ways. A reroll that is not needed has ten."""
    faces = sum(hits(profile, roll) for roll in range(1, 11))
    most = dice_to_reroll(profile, mode, hitting=0)
    for first in range(mode.dice + 1):
        again = dice_to_reroll(profile, mode, first)
        falls = _exactly(first, mode.dice, faces) * 10 ** (most - again)
        for second in range(again + 1):
            yield first + second, falls * _exactly(second, again, faces)
