"""A campaign's map, as facts and as boxes."""

import pytest

from bot.narration.campaign_map import MOST_ROWS, alt_text, chart
from bot.render.campaign_map import lay_out
from engine.queries import course
from tests.engine.kit import DRILL, pack_with
from tests.render.pieces import LONG
from tests.render.test_layout import faults, texts


def campaign(*widths):
    """A first chapter, then rows this wide. Each chapter leads to four of the next row, or all."""
    rows = [[f"c{row}-{n}" for n in range(width)] for row, width in enumerate([1, *widths])]
    chapters = {
        name: {
            "name": f"{name} {LONG}"[:40],
            "orders": DRILL,
            "next": (onward * 4)[4 * n : 4 * n + min(4, len(onward))] or onward[:4],
            "endings": ["home", "gone"],
        }
        for row, onward in zip(rows, [*rows[1:], []], strict=True)
        for n, name in enumerate(row)
    }
    story = {"name": LONG[:40], "first": "c0-0", "roster": ["ash"], "alerts": ["wary"] * 6}
    return pack_with(
        chapters=chapters,
        campaigns={"long": story},
        twists={"wary": {"name": "Wary"}},
        endings={"home": {"name": "Home", "won": True}, "gone": {"name": LONG[:40], "won": False}},
    )


def each_step(pack):
    progress = course.begin(pack, "long", seed=1)
    while True:
        yield progress
        if course.ending(pack, progress):
            return
        ways = course.choices(pack, progress)
        progress = (
            course.choose(pack, progress, ways[-1].id)
            if ways
            else course.conclude(pack, progress, None)
        )


@pytest.mark.parametrize("widths", [(), (1,) * 39, (4, 16, 16, 3), (3,) * 13], ids=len)
def test_any_campaign_fits_at_every_step_and_keeps_its_ending_to_the_end(widths):
    pack = campaign(*widths)
    for progress in each_step(pack):
        shown = chart(pack, progress)
        picture = lay_out(shown)
        assert faults(picture) == []
        assert len(shown.rows) == min(MOST_ROWS, len(widths) + 1)
        said, over = texts(picture.marks), len(progress.played) > len(widths)
        assert ("CAMPAIGN LOST" in said, "Ending" in alt_text(shown)) == (over, over)
        assert over or {"NEXT", "CHOOSE"} & set(said)


def test_what_does_not_fit_is_counted():
    pack = campaign(*[1] * 39)
    shown = chart(pack, list(each_step(pack))[10])
    assert [row.number for row in shown.rows] == list(range(8, 15))
    assert (shown.earlier, shown.later) == ("7 earlier missions, 0 won", "Up to 26 more missions")
    wide = campaign(4, 16)
    assert "or 13 more" in texts(lay_out(chart(wide, next(each_step(wide)))).marks)


def test_only_the_way_that_was_taken_leads_on():
    pack = campaign(2, 2)
    *_, progress, _, _ = each_step(pack)
    assert [
        [(s.standing, bool(s.onward)) for s in r.stops] for r in chart(pack, progress).rows
    ] == [
        [("lost", True)],
        [("passed", False), ("lost", True)],
        [("open", False), ("open", False)],
    ]
