"""What the real campaigns say is at stake."""

import pytest

import assets
import engine
from bot.narration import campaign as words
from engine.queries import brief, course, plot

PACK = engine.load_pack(assets.base_pack())


@pytest.mark.parametrize(
    ("kind", "said"), [("holding-action", "leaves it as it is"), ("jtac", "air strike sounds")]
)
def test_a_mission_that_cannot_be_silent_says_what_it_does_to_the_alert(kind, said):
    progress, chapter = next(
        (course.begin(PACK, campaign.id, 1), chapter)
        for campaign in PACK.campaigns.values()
        for chapter in plot.chapters_of(PACK, campaign)
        if chapter.onward and kind in brief(PACK, chapter.orders).types
    )
    for lines in words.way(PACK, progress, chapter, 2), words.at_stake(PACK, progress, chapter, 0):
        text = "\n".join(lines)
        assert (said in text, "silent night" in text) == (True, False)
