"""Finished campaigns in /record, and their medals."""

import pytest

from tests.chat.campaign.kit import abandon, begin, finish

MEDALS = "Campaigner", "Clean Sweep", "Second Wind", "All Present"


async def go_on(club, player, way):
    await player.click(club.post, way)
    await player.slash("mission start")


def medals_on(shown):
    return [medal for medal in MEDALS if medal in shown.text]


@pytest.mark.parametrize(
    ("first", "way", "earned"),
    [
        ({}, "Dam", ["Campaigner", "Clean Sweep", "All Present"]),
        ({"won": False}, "On to", ["Campaigner", "Second Wind", "All Present"]),
        ({"won": False, "wounds": (6,)}, "On to", ["Campaigner", "Second Wind"]),
    ],
)
async def test_its_medals_come_with_its_last_mission_and_once(club, first, way, earned):
    (ann,) = await begin(club, "Ann")
    await finish(club, **first)
    await go_on(club, ann, way)
    await finish(club)
    assert "Campaign" not in (await ann.slash("record")).text
    await go_on(club, ann, "On to Keep")
    await finish(club)
    assert medals_on(club.posts()[-2]) == earned

    await club.restart()
    record = await ann.slash("record")
    assert (medals_on(record), "Campaigner ×" in record.text) == (earned, False)
    wins = 2 + first.get("won", True)
    assert f"1 of 1 won** · The Tour: Triumph (Won, {wins} of 3 missions)" in record.text


@pytest.mark.parametrize("abandoned", [False, True])
async def test_a_lost_campaign_is_on_the_record_of_all_who_played_in_it(club, abandoned):
    ann, bo = await begin(club, "Ann", "Bo")
    await finish(club, won=False)
    await go_on(club, ann, "On to Dam")
    await finish(club)
    await go_on(club, ann, "On to Keep")
    await (abandon(ann) if abandoned else finish(club, won=False))
    for player in ann, bo:
        record = await player.slash("record")
        assert "0 of 1 won** · The Tour: Ruin (Lost, 1 of 3 missions)" in record.text
        assert medals_on(record) == []

    cy = club.player("Cy")
    assert "Campaigns" not in (await cy.slash("record")).text
    assert "The Tour: Ruin" in (await cy.slash("record", server=True)).text
    await club.hide(club.channel, cy)
    elsewhere = club.guild.create_text_channel("lounge")
    record = await cy.slash("record", elsewhere, server=True)
    assert "0 of 1 won** · A campaign that you cannot see (Lost" in record.text
    assert "Tour" not in record.text + record.pictures[0]["description"]
