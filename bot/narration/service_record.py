"""A player's or a server's service record: what its missions add up to, and that in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from engine.cards.scenarios import Difficulty
from engine.queries import MEDALS, Result, count, listed

BEST_SHOWN, LEVELS_SHOWN, CAMPAIGNS_SHOWN = 3, 6, 3
TYPES = {
    "standard": "Standard",
    "escape": "Escape",
    "raid": "Raid",
    "holding-action": "Holding Action",
    "hold-the-line": "Hold the Line",
    "multiple-objectives": "Multiple Objectives",
    "airborne": "Airborne",
    "k9": "K9",
    "jtac": "JTAC",
}


@dataclass(frozen=True, slots=True)
class PastMission:
    id: int
    channel_id: int
    ended_at: datetime
    name: str
    ready_made: bool  # and so it has levels
    weekly: bool  # a game of the weekly challenge
    counts: bool
    assisted: bool
    result: Result
    players: dict[int, str]  # by id
    campaign_id: int | None

    @property
    def title(self) -> str:
        return at_level(self.name, self.result.level)


@dataclass(frozen=True, slots=True)
class PastCampaign:
    """One that reached an ending. It is stored, and needs no pack to be read."""

    name: str
    ending: str
    won: bool
    wins: int
    missions: int

    @property
    def verdict(self) -> str:
        return f"{'Won' if self.won else 'Lost'}, {self.wins} of {count(self.missions, 'mission')}"

    @property
    def title(self) -> str:
        return self.name + f": {self.ending}" * bool(self.ending)


class Wins(NamedTuple):
    kind: str
    won: int
    played: int


class BestScore(NamedTuple):
    points: int
    title: str
    note: str  # who made it, and whether they were assisted


@dataclass(frozen=True, slots=True)
class ServiceRecord:
    name: str
    played: int
    won: int
    silent: int  # wins
    kills: int
    streak: int
    best_streak: int
    by_type: tuple[Wins, ...]
    by_difficulty: tuple[Wins, ...]
    best: tuple[BestScore, ...]
    levels: tuple[tuple[str, int], ...]  # the highest won of each mission, the highest first
    medals: Counter[str]  # how often each was earned
    campaigns: tuple[PastCampaign, ...]  # the newest first

    @property
    def campaigns_won(self) -> str:
        return f"{sum(each.won for each in self.campaigns)} of {len(self.campaigns)} won"


def add_up(
    name: str,
    missions: Sequence[PastMission],
    best: Iterable[BestScore],
    campaigns: Iterable[PastCampaign],
) -> ServiceRecord:
    """`missions` are oldest first."""
    counted = [mission for mission in missions if mission.counts]
    results = [mission.result for mission in counted]
    runs = [len(list(run)) * won for won, run in groupby(result.won for result in results)]
    levels: Counter[str] = Counter()
    for mission in counted:
        if mission.ready_made and mission.result.won and mission.result.level:
            levels[mission.name] = max(levels[mission.name], mission.result.level)
    difficulties = [
        _wins((each or "unrated").title(), [r for r in results if r.difficulty is each])
        for each in (*Difficulty, None)
    ]
    return ServiceRecord(
        name=name,
        played=len(results),
        won=sum(result.won for result in results),
        silent=sum(result.won and result.silent for result in results),
        kills=sum(result.kills for result in results),
        streak=runs[-1] if runs else 0,
        best_streak=max(runs, default=0),
        by_type=tuple(_wins(TYPES[t], [r for r in results if t in r.types]) for t in TYPES),
        by_difficulty=tuple(difficulties),
        best=tuple(best),
        levels=tuple(levels.most_common(LEVELS_SHOWN)),
        medals=Counter(medal for result in results for medal in result.medals),
        campaigns=tuple(campaigns),
    )


def best_of(missions: Sequence[PastMission]) -> list[PastMission]:
    """The best scores, one for each mission and level. A tie goes to the earlier."""
    best: dict[str, PastMission] = {}
    for mission in sorted(missions, key=lambda mission: -mission.result.score.total):
        if mission.counts:
            best.setdefault(mission.title, mission)
    return list(best.values())[:BEST_SHOWN]


def at_level(name: str, level: int | None) -> str:
    return f"{name}, level {level}" if level else name


def facts(record: ServiceRecord) -> Iterator[tuple[str, str]]:
    """Plain text: all that the card shows, each with its heading."""
    missions = f"{record.played} played, {record.won} won, {record.silent} of those silently"
    yield "Missions", f"{missions}, {count(record.kills, 'kill')}"
    yield "Streak", f"{count(record.streak, 'win')} now, {record.best_streak} at best"
    for heading, rows in ("By type", record.by_type), ("By difficulty", record.by_difficulty):
        yield heading, ", ".join(f"{kind} {won} of {of}" for kind, won, of in rows if of)
    scores = (f"{n} in {title}" + f" ({note})" * bool(note) for n, title, note in record.best)
    yield "Best scores", "; ".join(scores)
    if record.levels:
        yield "Levels won", "; ".join(at_level(*each) for each in record.levels)
    if record.campaigns:
        latest = (f"{each.title} ({each.verdict})" for each in record.campaigns[:CAMPAIGNS_SHOWN])
        yield f"Campaigns, {record.campaigns_won}", "; ".join(latest)
    held = [
        medal.name + times(record.medals[medal.id]) for medal in MEDALS if record.medals[medal.id]
    ]
    yield f"Medals, {len(held)} of {len(MEDALS)}", ", ".join(held) or "none yet"


def alt_text(record: ServiceRecord) -> str:
    told = (f"{heading}: {text}." for heading, text in facts(record))
    return " ".join([f"The service record of {record.name}.", *told])


def times(earned: int) -> str:
    return f" ×{earned}" * (earned > 1)


def medal_names(result: Result) -> str:
    return listed([medal.name for medal in MEDALS if medal.id in result.medals])


def _wins(kind: str, results: Sequence[Result]) -> Wins:
    return Wins(kind, sum(result.won for result in results), len(results))
