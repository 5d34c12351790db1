"""A campaign's chapters as a whole: how they lie, and whether every way through them ends."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from engine.cards.campaigns import Campaign, Chapter
from engine.cards.pack import Pack
from engine.errors import Refusal, listed
from engine.squad.ready import ready_squad

MOST_CHAPTERS = 40


def chapters_of(pack: Pack, campaign: Campaign) -> list[Chapter]:
    """All that can be reached from its first."""
    found = [pack.chapters[campaign.first]]
    for chapter in found:
        found += [card for name in chapter.onward if (card := pack.chapters[name]) not in found]
    return found


def stages(pack: Pack, campaign: Campaign) -> list[list[Chapter]]:
    """Each chapter comes in the stage after the last that can lead to it."""
    chapters = chapters_of(pack, campaign)
    sorter = TopologicalSorter({c: [b for b in chapters if c.id in b.onward] for c in chapters})
    sorter.prepare()
    found = []
    while ready := sorter.get_ready():
        found.append(sorted(ready, key=chapters.index))
        sorter.done(*ready)
    return found


def ahead(pack: Pack, chapters: Sequence[Chapter]) -> list[list[Chapter]]:
    """These chapters, then all that could come next, and so on for each mission to the last."""
    rows = [list(chapters)]
    while names := dict.fromkeys(name for chapter in rows[-1] for name in chapter.onward):
        rows.append([pack.chapters[name] for name in names])
    return rows


def dead_ends(pack: Pack, campaign: Campaign) -> Iterator[tuple[str, str]]:
    """Where, and what would stop a team there."""
    chapters = chapters_of(pack, campaign)
    if len(chapters) > MOST_CHAPTERS:
        problem = f"it reaches {len(chapters)} chapters, and the most is {MOST_CHAPTERS}"
        yield f"campaigns.{campaign.id}", problem
        return
    try:
        stages(pack, campaign)
    except CycleError as error:
        _, *loop = error.args[1]
        names = listed([chapter.id for chapter in loop])
        yield f"chapters.{loop[0].id}.next", f"a team could go round {names} for ever; cut a link"
    for chapter in chapters:
        for field, problem in _faults(pack, chapter):
            yield f"chapters.{chapter.id}.{field}", problem


def _faults(pack: Pack, chapter: Chapter) -> Iterator[tuple[str, str]]:
    endings = [pack.endings[name] for name in chapter.endings]
    for won, result in (True, "win"), (False, "loss"):
        certain = any(e.won == won and e.wins <= won and e.alert is None for e in endings)
        if not (chapter.leads_to(won) or certain):
            yield (
                "endings",
                f"a {result} here is a dead end; name a next chapter, or an ending with "
                f"won = {str(won).lower()} that asks for no wins or alert",
            )
    try:
        ready_squad(pack, chapter.orders)
    except Refusal as refusal:
        yield "orders", refusal.reason
