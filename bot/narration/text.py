"""Making text safe to show, and making it fit."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from engine.state.pieces import Bonus, HostileTag, SoldierTag

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|^-|^(?P<digits>\d+)\.(?= )")
_LIVE = re.compile(r"@|:(?=//)|(?<=[^\W\d])\.(?=[^\W\d]{2})|(?<=<)")
_UNSEEN = re.compile("[\x00-\x1f\x7f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_BREAK = "\u200b"


def plain(text: str) -> str:
    """The one way in for text that we did not write: no markup, mention or link survives."""
    inert = _LIVE.sub(lambda found: found[0] + _BREAK, _UNSEEN.sub(" ", text))
    return _MARKUP.sub(lambda m: f"{m['digits']}\\." if m["digits"] else f"\\{m[0]}", inert)


def bold(text: str) -> str:
    return f"**{plain(text.strip())}**"


def named(tag: SoldierTag | HostileTag) -> str:
    return bold(f"{tag.letter} {tag.name}" if isinstance(tag, HostileTag) else tag.name)


def percent(chance: Fraction) -> str:
    """Only a certainty reads as 0% or 100%."""
    rounded = round(chance * 100)
    return f"{rounded if chance in (0, 1) else min(99, max(1, rounded))}%"


def added(bonuses: Iterable[Bonus]) -> str:
    """Plain text: " +2 Aim -2 Subsonic ammo"."""
    return "".join(f" {bonus.amount:+} {bonus.source}" for bonus in bonuses)


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def pages(lines: Iterable[str], limit: int) -> list[str]:
    """Whole lines, packed into pages of at most `limit` characters. There is always one."""
    packed = [""]
    for line in (clipped(line, limit) for line in lines):
        if packed[-1] and len(packed[-1]) + 1 + len(line) > limit:
            packed.append("")
        packed[-1] += f"\n{line}" if packed[-1] else line
    return packed


def newest(lines: Sequence[str], limit: int, rest_under: str = "Details") -> list[str]:
    """As many of the last lines as fit, after a note of how many were left out."""
    kept: list[str] = []
    room = limit - 60
    for line in reversed(lines):
        if kept and len(line) >= room:
            return [f"-# {len(lines) - len(kept)} earlier lines are under {rest_under}.", *kept]
        kept.insert(0, clipped(line, room))
        room -= len(line) + 1
    return kept


def quoted(typed: str) -> str:
    """What a player typed, to say back to them."""
    return f'"{plain(clipped(typed, 40))}"'
