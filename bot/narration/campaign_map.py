"""What a campaign's map shows: a row for each mission, and no ending before it is reached."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from bot.narration import campaign as words
from engine.cards.campaigns import Chapter
from engine.cards.pack import Pack
from engine.queries import count, course, listed, plot
from engine.state.progress import Progress

MOST_ROWS, MOST_ACROSS = 7, 4
ROWS_BEHIND = 3  # that are kept when a long campaign does not fit


class Standing(StrEnum):
    WON = auto()
    LOST = auto()
    PASSED = auto()  # the team went another way
    NEXT = auto()
    OPEN = auto()  # the team may choose it now
    AHEAD = auto()


class Stop(NamedTuple):
    id: str
    name: str
    kind: str
    scene: str
    standing: Standing
    onward: tuple[str, ...]  # the stops of the next row that it is joined to


class Row(NamedTuple):
    number: int
    stops: tuple[Stop, ...]
    left_out: int = 0


@dataclass(frozen=True, slots=True)
class CampaignMap:
    """All of its words are plain text."""

    title: str
    caption: str
    alert: int
    top_alert: int
    rows: tuple[Row, ...]
    earlier: str  # the rows that are left out
    later: str
    ending: tuple[str, bool] | None  # its name, and whether it is a win


def chart(pack: Pack, progress: Progress, *, live: bool = True) -> CampaignMap:
    campaign, played = pack.campaigns[progress.campaign], len(progress.played)
    ending = course.ending(pack, progress)
    coming = (
        [pack.chapters[progress.chapter]] if progress.chapter else course.choices(pack, progress)
    )
    rows = list(_rows(pack, progress, coming if live else []))
    first = max(0, min(played - ROWS_BEHIND, len(rows) - MOST_ROWS))
    wins, beyond = sum(each.won for each in progress.played[:first]), rows[first + MOST_ROWS :]
    if ending:
        caption = f"campaign {'won' if ending.won else 'lost'}"
    else:
        caption = words.place(pack, coming, played) if live else "given up"
    return CampaignMap(
        title=campaign.name,
        caption=caption.capitalize() + f" · {progress.wins} of {played} won" * bool(played),
        alert=progress.alert,
        top_alert=len(campaign.alerts),
        rows=tuple(rows[first : first + MOST_ROWS]),
        earlier=f"{count(first, 'earlier mission')}, {wins} won" * bool(first),
        later=f"Up to {count(len(beyond), 'more mission')}" * bool(beyond),
        ending=(ending.name, ending.won) if ending else None,
    )


def _rows(pack: Pack, progress: Progress, coming: list[Chapter]) -> Iterator[Row]:
    offered = [pack.chapters[pack.campaigns[progress.campaign].first]]
    for number, played in enumerate(progress.played, start=1):
        taken = pack.chapters[played.chapter]
        standing, onward = Standing.WON if played.won else Standing.LOST, taken.leads_to(played.won)
        stops = (
            _stop(pack, each, standing, onward) if each is taken else _stop(pack, each)
            for each in offered
        )
        yield Row(number, tuple(stops))
        offered = [pack.chapters[name] for name in dict.fromkeys(onward)]
    if not coming:
        return

    number, standing = (
        len(progress.played) + 1,
        Standing.NEXT if progress.chapter else Standing.OPEN,
    )
    stops = (
        _stop(pack, each, standing, each.onward) if each in coming else _stop(pack, each)
        for each in offered
    )
    yield Row(number, tuple(stops))
    for later, row in enumerate(plot.ahead(pack, coming)[1:], start=number + 1):
        shown = row if len(row) <= MOST_ACROSS else row[: MOST_ACROSS - 1]
        stops = (_stop(pack, each, Standing.AHEAD, each.onward) for each in shown)
        yield Row(later, tuple(stops), len(row) - len(shown))


def _stop(
    pack: Pack, chapter: Chapter, standing: Standing = Standing.PASSED, onward: Sequence[str] = ()
) -> Stop:
    scene = pack.objectives[chapter.orders.objective].scene
    return Stop(chapter.id, chapter.name, words.kind(pack, chapter), scene, standing, tuple(onward))


def alt_text(shown: CampaignMap) -> str:
    parts = [f"A map of {shown.title}. {shown.caption}"]
    parts += [f"Alert {shown.alert} of {shown.top_alert}"] * bool(shown.top_alert)
    parts += [shown.earlier, *map(_told, shown.rows), shown.later]
    parts += [f"Ending: {shown.ending[0]}"] if shown.ending else []
    return ". ".join(filter(None, parts)) + "."


def _told(row: Row) -> str:
    stops = [stop for stop in row.stops if stop.standing is not Standing.PASSED]
    names = [stop.name for stop in stops] + [f"{row.left_out} more"] * bool(row.left_out)
    return f"Mission {row.number}, {stops[0].standing}: {listed(names, 'or')}"
