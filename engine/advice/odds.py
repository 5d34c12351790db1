"""Exact odds, as fractions, from the same functions that resolve an attack."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb

from engine.cards.add_ons import PlatformCard
from engine.cards.gear import FireMode
from engine.cards.numbers import Sight, TargetCounter
from engine.rules.attack_profile import Damage, damage, defeats_cover, free_kill, hits, with_counter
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


@lru_cache(maxsize=4096)
def attack_odds(
    profile: AttackProfile, mode_number: int, cup: tuple[TargetCounter | None, ...], has_xp: bool
) -> AttackOdds:
    """If the Soldier fires whichever of these counters comes up. None is no counter at all."""
    mode, noise = profile.modes[mode_number]
    results: dict[Damage, Fraction] = defaultdict(Fraction)
    rolled = no_shot = NEVER
    for counter, copies in Counter(cup).items():
        share = Fraction(copies, len(cup))
        sight = counter.sight if counter else Sight.BONUS
        if sight is Sight.NO_SHOT or (sight is Sight.KILL_FOR_XP and not has_xp):
            no_shot += share
            continue
        if sight is not Sight.KILL_NO_RELOAD:
            rolled += share
        if sight is Sight.BONUS:
            for result, chance in _rolled_results(with_counter(profile, counter), mode):
                results[result] += share * chance
        else:
            results[free_kill(profile, mode)] += share

    def either(*of: Damage) -> Fraction:
        return sum((results[result] for result in set(of)), NEVER)

    wiped_out = [result for result in results if result.kills == profile.standing]
    return AttackOdds(
        mode=mode,
        noise=noise,
        kill=either(*(result for result in results if result.kills)),
        eliminate=either(*wiped_out),
        suppress=either(*(result for result in results if result.suppress and not result.kills)),
        hold=either(*wiped_out, *(result for result in results if result.suppress)),
        reload=rolled * (1 - chance_of(profile.reload + 1) ** mode.dice),
        no_shot=no_shot,
    )


def strike_odds(platform: PlatformCard, guidance: int, reticles: int) -> Fraction:
    """That an air strike destroys its target."""
    hit, dice = chance_of(platform.hit, guidance), platform.attacks
    enough = (hitting for hitting in range(dice + 1) if hitting * platform.damage >= reticles)
    return sum((_exactly(hitting, dice, hit) for hitting in enough), NEVER)


def _exactly(hitting: int, dice: int, hit: Fraction) -> Fraction:
    return comb(dice, hitting) * hit**hitting * (1 - hit) ** (dice - hitting)


def _rolled_results(profile: AttackProfile, mode: FireMode) -> Iterator[tuple[Damage, Fraction]]:
    hit = _share([hits(profile, roll) for roll in range(1, 11)])
    through = _share([defeats_cover(profile, roll) for roll in range(1, 7)])
    for hitting in range(mode.dice + 1):
        chance = _exactly(hitting, mode.dice, hit)
        yield damage(profile, mode, hitting, cover_defeated=True), chance * through
        yield damage(profile, mode, hitting, cover_defeated=False), chance * (1 - through)


def _share(faces: Sequence[bool]) -> Fraction:
    return Fraction(sum(faces), len(faces))
