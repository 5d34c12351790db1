"""From /campaign new to an ending, and who chooses the way."""

from datetime import timedelta

import pytest

from tests.chat.campaign.kit import abandon, begin, crews, finish, progress
from tests.chat.test_debrief import run_out_of_time

DAY = timedelta(days=1).total_seconds()


def says(shown, *phrases):
    return [phrase for phrase in phrases if phrase not in shown.text] == []


async def test_a_campaign_is_played_from_one_command_to_its_ending(club):
    ann = club.player("Ann")
    assert "no campaign" in (await ann.slash("campaign status")).text
    answer = await ann.slash("campaign new")
    assert says(club.post, "## Ford", "mission 1 of 3", "up the river", "Wade across", "1 of 2")
    assert says(club.post, "won** · Map: +1 Time", "lost** · Rain: -1 Time", "Wary: Noise")
    assert club.post.labels == ["Join", "Squad", "Callsigns", "Start"]
    await ann.click(answer, "Start")

    told = await finish(club, alarm=True, wounds=(0, 2))
    assert club.posts()[-2].labels == ["Review"]
    assert says(told, "You are over", "**Reward** · Map", "raises it to 2 of 2. Curfew")
    assert says(told, "**Wounded** · **Birch**", "**Promoted** · **Ash** and **Birch**")
    assert says(told, "**Mill** · Standard", "Stop the wheel", "**Dam**", "lost** · Rain")
    await ann.click(told, "Mill")
    assert "Mill** · Standard · 9 turns" in told.text  # the Drill's 8, and 1 for the Map
    assert "Drill: 9 turns" in club.post.text
    table = await club.table()
    assert (table.title, table.lobby.orders.twists) == ("Mill", ("map", "wary", "curfew"))
    assert await crews(club) == {"Ann": ["Ash", "Dogwood"]}

    await ann.slash("mission start")
    told = await finish(club)
    assert says(told, "lowers it to 1 of 2, and lifts Curfew", "**Rested** · **Birch**")
    await ann.click(told, "On to Keep")
    assert "won or lost with it" in club.post.text
    await ann.slash("mission start")
    status = await ann.slash("campaign status")
    assert status.pictures[0]["description"].endswith(
        "Mission 1, won: Ford. Mission 2, won: Mill. Mission 3, next: Keep."
    )
    assert not any("Triumph" in shown.text for shown in (status, *club.posts()))

    told = await finish(club, wounds=(6,))
    for shown in told, await ann.slash("campaign status"):
        assert says(
            shown, "The end: Triumph", "The bells ring", "won 3 of 3", "**Ash** · 3 missions"
        )
        assert shown.labels == []
    assert "**Ford**" in (await ann.slash("campaign new")).text


async def test_a_loss_by_post_moves_the_story_on_and_keeps_the_pace(club):
    ann, bo = await begin(club, "Ann", "Bo", pace="post", deadline=12, access="open")
    await run_out_of_time(club, [ann])
    await club.env.advance_time(60)
    await run_out_of_time(club, [bo])
    told = club.post
    assert says(told, "swept away", "**Cost** · Rain")
    assert "way on" in club.calls()[-1].text
    await bo.click(told, "On to Dam")
    lobby = (await club.table()).lobby
    assert (lobby.pace, lobby.deadline_hours, lobby.access) == ("post", 12, "open")
    assert (lobby.orders.twists, club.pings()[-1]) == (("rain",), [ann.id])
    assert "and run **Ash**" in (await ann.click(told, "On to Dam")).text
    assert await crews(club) == {"Bo": ["Birch"], "Ann": ["Ash"]}


async def test_the_team_votes_and_goes_once_the_rest_cannot_change_it(club):
    ann, bo, cy = await begin(club, "Ann", "Bo", "Cy")
    told = await finish(club)
    assert "for this campaign's players" in (await club.player("Di").click(told, "Dam")).text
    for _ in range(2):
        assert "Your vote is for **Mill**" in (await ann.click(told, "Mill")).text
    await bo.click(told, "Dam")
    assert says(club.post, f"**Votes** · {ann.mention}", f"Still to vote: {cy.mention}")
    await ann.click(told, "Dam")
    assert (await club.table()).title == "Dam"
    assert "going to **Dam**" in (await cy.click_late(told, "Mill")).text
    assert list(await crews(club)) == ["Ann", "Cy"]


@pytest.mark.parametrize(("pace", "wait"), [("live", 120), ("post", DAY)])
async def test_neither_an_absent_host_nor_a_tie_holds_up_the_vote(club, pace, wait):
    _, bo, cy = await begin(club, "Ann", "Bo", "Cy", pace=pace)
    told = await finish(club)
    assert "Nobody who is away can hold it up" in told.text
    await bo.click(told, "Dam")
    assert "tap a way, even again, to settle it" in club.post.text
    await club.env.advance_time(wait - 10)
    assert "Your vote" in (await cy.click(await cy.slash("campaign status"), "Mill")).text
    await club.env.advance_time(10)
    await cy.click(await cy.slash("campaign status"), "Mill")
    await cy.slash("mission start")
    table = await club.table()
    assert (table.title, table.status) == ("Dam", "playing")


@pytest.mark.parametrize(("access", "taken"), [("ask", True), ("invite", False)])
async def test_a_deserted_campaign_can_be_taken_over_unless_it_is_invite_only(club, access, taken):
    await begin(club, "Ann", access=access)
    await finish(club, won=False)
    di = club.player("Di")
    await club.env.advance_time(13 * DAY)
    assert "14 days" in (await di.click(await di.slash("campaign status"), "On to")).text
    await club.env.advance_time(DAY)
    await di.click(await di.slash("campaign status"), "On to")
    assert ((await club.table()).title == "Dam") is taken


async def test_the_squad_and_its_budget_follow_the_players(club):
    *_, fay = await begin(club, "Ann", "Bo", "Cy", "Di", "Ed", "Fay", start=False)
    assert [len(crew) for crew in (await crews(club)).values()] == [1] * 6
    assert says(club.post, "of 140 RP", "Stores (4 times over): +20 Resource Points")
    await fay.slash("mission leave")
    assert "of 120 RP" in club.post.text


async def test_a_player_who_misses_a_mission_gets_their_soldier_back(club):
    ann, bo = await begin(club, "Ann", start=False, access="invite") + [club.player("Bo")]
    await ann.slash("mission invite", player=bo.member)
    await bo.slash("mission join")
    await ann.slash("squad assign", soldier="Ash", player=bo.member)
    await ann.slash("squad assign", soldier="Birch", player=ann.member)
    await ann.slash("mission start")
    await ann.click(await finish(club, won=False), "On to Dam")
    await ann.slash("mission start")
    await ann.click(await finish(club), "On to Keep")
    assert f"{bo.mention}: a seat" not in club.post.text
    await bo.slash("mission join")
    assert await crews(club) == {"Ann": ["Birch"], "Bo": ["Ash"]}


async def test_an_ordinary_mission_fits_between_two_of_the_campaigns(club):
    (ann,) = await begin(club, "Ann")
    told = await finish(club)
    await ann.slash("mission new")
    await ann.slash("mission start")
    assert "going to **Mill**, once" in (await ann.click(told, "Mill")).text
    assert "Play again" in (await finish(club, won=False)).labels
    assert [each.won for each in (await progress(club)).played] == [True]
    await ann.click(await ann.slash("campaign status"), "On to Mill")
    assert (await club.table()).title == "Mill"


async def test_its_cards_are_fixed_and_a_channel_has_one_campaign(club):
    ann = club.player("Ann")
    await ann.slash("mission new")
    ordinary = club.post
    await abandon(ann)
    await ann.slash("campaign new")
    change = ordinary.button("Change mission")
    change["custom_id"] = club.post.button("Squad")["custom_id"].replace("squad", "change")
    refused = await ann.click_late(ordinary, "Change mission", on=club.post)
    assert "story sets its missions" in refused.text
    assert "is playing **The Tour**" in (await ann.slash("campaign new")).text
    assert "The briefing for **Ford** is in" in (await ann.slash("campaign new", thread=True)).text


async def test_only_its_host_gives_it_up_and_never_in_the_middle_of_a_mission(club):
    ann, bo = await begin(club, "Ann", "Bo")
    assert "in play" in (await ann.slash("campaign end")).text
    told = await finish(club)
    assert "Only the host" in (await bo.slash("campaign end")).text
    question = await ann.slash("campaign end")
    await ann.click(question, "Give it up")
    assert says(club.post, f"given up by {ann.mention}", "**Ash** · 1 mission")
    await bo.slash("campaign new")
    for answer in await bo.click_late(told, "Mill"), await ann.click_late(question, "Give it up"):
        assert "That campaign is over" in answer.text
    assert (await club.table()).campaign.live


async def test_one_that_nobody_has_played_does_not_hold_its_channel(club):
    (ann,) = await begin(club, "Ann", start=False)
    bo = club.player("Bo")
    assert "Only the host" in (await bo.slash("campaign end")).text
    await club.env.advance_time(DAY)
    await bo.click(await bo.slash("campaign end"), "Give it up")
    assert "There is no campaign like" in (await ann.slash("campaign new", name="zzz")).text
    (offered,) = (await ann.suggestions("campaign new", "name")).values()
    assert offered == "The Tour · 3 missions · Three nights up the river."
    assert "**Ford**" in (await ann.slash("campaign new", name=offered)).text


async def test_a_player_whose_soldier_rests_is_not_dealt_a_teammates(club):
    ann, bo = await begin(club, "Ann", "Bo")
    await bo.click(await finish(club, won=False, wounds=(0, 2)), "On to Dam")
    await club.player("Cy").slash("mission join")
    assert (await crews(club))["Bo"] == ["Dogwood"]
    await ann.slash("mission join")
    assert await crews(club) == {"Bo": ["Dogwood"], "Cy": ["Elder"], "Ann": ["Ash"]}


async def test_a_briefing_outlasts_its_host(club):
    ann, bo = await begin(club, "Ann", "Bo")
    await ann.click(await finish(club, won=False), "On to Dam")
    await bo.slash("mission join")
    await bo.slash("mission start")
    assert (await club.table()).status == "lobby"
    await club.env.advance_time(DAY)
    await bo.click(await bo.slash("campaign status"), "Start")
    assert (await club.table()).status == "playing"


async def test_between_missions_the_other_commands_point_to_the_way_on(club):
    (ann,) = await begin(club, "Ann")
    assert "between missions" not in (await ann.slash("mission list")).text
    told, bo = await finish(club), club.player("Bo")
    assert "/campaign status" in (await bo.slash("mission join")).text
    assert says(await ann.slash("mission list"), "The Tour in <#", "between missions")
    assert "The Tour" not in (await bo.slash("mission list")).text
    await ann.click(told, "Mill")
    assert "between missions" not in (await ann.slash("mission list")).text
