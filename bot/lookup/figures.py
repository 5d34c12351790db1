"""What the pages' $placeholders stand for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.cards.base import Span
from engine.cards.numbers import Numbers, Sight, TargetCounter
from engine.queries import SHADOWS_NOISE, UNARMED

D10 = 10

_SIGHTS = {
    Sight.KILL_NO_RELOAD: "a free kill, with no Reload",
    Sight.KILL_FOR_XP: "a free kill, if you pay 1 XP",
    Sight.KILL_WITH_WITNESS: "a free kill, but a witness runs for the alarm",
    Sight.NO_SHOT: "no shot, and the Action is lost",
}


def figures(numbers: Numbers) -> dict[str, object]:
    return {
        "alarm_at": numbers.alarm_at,
        "noise_bands": "\n".join(_noise_bands(numbers)),
        **{f"{ammo}_noise": noise for ammo, noise in numbers.ammo_noise.items()},
        "explosion_noise": numbers.explosion_noise,
        "subsonic_cover": f"{numbers.subsonic_cover:+}",
        "tiers": "\n".join(_tiers(numbers.tiers)),
        "counter_count": len(numbers.counters),
        "counters": "\n".join(_counters(numbers.counters)),
        "shadows_noise": SHADOWS_NOISE,
        "unarmed_kill": UNARMED.kill[0],
    }


def _noise_bands(numbers: Numbers) -> Iterator[str]:
    bands = numbers.noise_bands
    for band, levels in zip(bands, _stretches([band.start for band in bands]), strict=True):
        runs, pauses = _rolls(1, band.run), _rolls(band.run + 1, band.pause)
        yield f"- **Noise {levels}:** runs on {runs}, Pauses on {pauses}"


def _tiers(starts: Sequence[int]) -> Iterator[str]:
    for tier, points in enumerate(_stretches(starts), start=1):
        yield f"- **Tier {tier}:** {points} RP"


def _counters(counters: Sequence[TargetCounter]) -> Iterator[str]:
    if bonuses := [counter for counter in counters if counter.sight is Sight.BONUS]:
        attack, cover = _spread([c.attack for c in bonuses]), _spread([c.cover for c in bonuses])
        yield f"- {len(bonuses)} × a bonus: {attack} to hit, and {cover} to defeat Cover"
    held = Counter(counter.sight for counter in counters)
    yield from (f"- {held[sight]} × {words}" for sight, words in _SIGHTS.items() if held[sight])


def _stretches(starts: Sequence[int]) -> list[str]:
    closed = [str(Span(low, after - 1)) for low, after in pairwise(starts)]
    return [*closed, f"{starts[-1]}+"]


def _rolls(low: int, high: int) -> str:
    return str(Span(low, min(high, D10))) if low <= min(high, D10) else "no roll"


def _spread(bonuses: Sequence[int]) -> str:
    low, high = min(bonuses), max(bonuses)
    return f"+{low}" if low == high else f"+{low} to +{high}"
