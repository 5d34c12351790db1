"""Strangers, removed players, votes, and players who go silent."""

import pytest

from tests.chat.positions import ambush, pair
from tests.chat.post.watch import finish
from tests.chat.test_limits import crowded
from tests.chat.test_privacy import erase, everything
from tests.engine import kit


async def seated(club):
    return [seat.name for seat in (await club.table()).seats]


async def abandon(player):
    await player.slash("mission abandon")
    return await player.slash("confirm")


@pytest.mark.parametrize("pace", ["live", "post"])
async def test_joining_after_the_start_takes_a_players_yes(club, watch, pace):
    (ann,) = await watch.begin("Ann", pace=pace)
    bo, cy, before = club.player("Bo"), club.player("Cy"), len(club.pings())
    for command in "join", "join", "leave", "join":
        await bo.slash(f"mission {command}")
    assert (await seated(club), club.pings()[before:]) == (["Ann"], [[ann.id]])
    assert "Only a seated player" in await abandon_refusal(bo)
    question = watch.turn
    for stranger in bo, cy:
        assert "Only a seated player" in (await stranger.click(question, "Let them in")).text

    await ann.click(question, "Let them in")
    assert (await seated(club), club.pings()[-1]) == (["Ann", "Bo"], [bo.id])
    assert f"{ann.mention} lets {bo.mention} join" in watch.turn.text
    assert "been answered" in (await ann.click_late(question, "Not this time", watch.turn)).text


async def abandon_refusal(player):
    return (await player.slash("mission abandon")).text


async def test_a_no_is_final_until_the_host_invites_them(club):
    (ann,) = await club.begin("Ann")
    bo = club.player("Bo")
    await bo.slash("mission join")
    await ann.click(club.post, "Not this time")
    assert "have said no" in (await bo.slash("mission join")).text
    await ann.slash("mission invite", player=bo.member)
    await bo.click(club.post, "Accept")
    assert await seated(club) == ["Ann", "Bo"]


async def test_a_removed_player_stays_out_even_of_an_open_table(club):
    ann, bo = await club.begin("Ann", "Bo", access="open")
    await ann.slash("mission free", seat=2)
    assert f"{ann.mention} frees {bo.mention}'s seat" in club.post.text
    await club.restart()
    assert "were removed" in (await bo.slash("mission join")).text
    assert "Only a seated player" in await abandon_refusal(bo)
    await club.player("Cy").slash("mission join")
    assert await seated(club) == ["Ann", "Cy"]


async def test_the_briefing_is_the_hosts_or_a_moderators_to_change_and_start(club):
    ann, bo, mo = club.player("Ann"), club.player("Bo"), club.player("Mo", manage_channels=True)
    await ann.slash("mission new")
    await bo.click(club.post, "Join")
    for label in "Start", "Change mission":
        assert "Only the mission's host" in (await bo.click(club.post, label)).text
    panel = await ann.click(club.post, "Change mission")
    await ann.slash("mission host", player=bo.member)
    assert "Only the mission's host" in (await ann.click(panel, "Deal normal")).text
    await mo.choose(await mo.click(club.post, "Change mission"), "Ready-made", "Manoeuvres")
    assert f"{mo.mention} changes the mission" in club.post.text
    await mo.click(club.post, "Start")
    assert f"{mo.mention} starts the mission" in club.posts()[0].text


async def test_anyone_elses_abandon_is_a_vote(club):
    ann, bo, cy = await club.begin("Ann", "Bo", "Cy", name="Manoeuvres")
    for _ in range(2):
        await abandon(bo)
    assert club.pings() == [[ann.id, cy.id]]
    assert f"{bo.mention} voted to (1 of the 2" in club.post.text
    stranger = club.player("Di")
    assert "Only a seated" in (await stranger.click(club.post, "Abandon")).text
    assert "watching" in (await stranger.click(club.post, "Play on")).text
    await cy.click(await cy.click(club.post, "Abandon"), "Abandon")
    assert f"abandoned by {bo.mention} and {cy.mention}" in club.post.text


async def test_a_vote_ends_at_the_hosts_word_or_with_its_turn(club):
    ann, bo = await club.begin("Ann", "Bo")
    await abandon(bo)
    await ann.click(club.post, "Play on")
    assert "chosen to play on" in (await abandon(bo)).text
    await finish(ann, bo)
    await abandon(bo)
    assert "Play on" in club.post.labels
    await finish(ann, bo)
    assert "Play on" not in club.post.labels
    await abandon(ann)
    assert f"abandoned by {ann.mention}." in club.post.text


async def test_an_invite_only_table_seats_only_the_invited(club):
    ann, bo, cy = map(club.player, ["Ann", "Bo", "Cy"])
    await ann.slash("mission new", access="invite")
    await ann.choose(await ann.click(club.post, "Change mission"), "Ready-made", "Manoeuvres")
    assert "Only the mission's host" in (await cy.slash("mission invite", player=cy.member)).text
    await ann.slash("mission invite", player=cy.member)
    await ann.slash("mission invite", player=cy.member, withdraw=True)
    await ann.slash("mission invite", player=bo.member)
    assert "invite-only" in (await cy.click(club.post, "Join")).text
    await bo.click(club.post, "Join")
    assert await seated(club) == ["Ann", "Bo"]


async def test_an_invited_players_seat_is_held(club):
    ann, bo, cy = map(club.player, ["Ann", "Bo", "Cy"])
    await ann.slash("mission new")
    await ann.slash("mission invite", player=bo.member)
    assert "held for invited" in (await cy.click(club.post, "Join")).text
    await bo.click(club.post, "Decline")
    await cy.click(club.post, "Join")
    assert await seated(club) == ["Ann", "Cy"]


async def test_a_private_thread_lets_in_its_host_and_whoever_is_invited(club):
    ann, bo = club.player("Ann"), club.player("Bo")
    opened = await ann.slash("mission new", private=True)
    thread = club.find_channel(int(opened.text.partition("<#")[2].partition(">")[0]))
    assert club.bot.get_channel(thread.id).is_private()
    assert "Invite-only" in club.posts(thread)[-1].text
    await ann.slash("mission invite", thread, player=bo.member)
    added = club.requests("PUT", f"/channels/{thread.id}/thread-members/*")
    assert [int(request.path.rpartition("/")[2]) for request in added] == [ann.id, bo.id]


async def test_replace_is_one_invitation_which_they_accept(club, watch, players):
    ann, bo = players
    (cy,) = watch.add(club.player("Cy"))
    await cy.slash("prefs", via="dm")
    swap = {"player": bo.member, "newcomer": cy.member}
    await ann.slash("mission replace", **swap)
    assert "invited already" in (await ann.slash("mission replace", **swap)).text
    await cy.click(watch.turn, "Decline")
    await ann.slash("mission replace", **swap)
    assert (await seated(club), watch.dms(cy)) == (["Ann", "Bo"], [])
    assert sum(cy.id in users for users in club.pings()) == 1

    await club.player("Di").click(watch.turn, "Accept")
    await cy.click(watch.turn, "Accept")
    assert await seated(club) == ["Ann", "Cy"]
    assert f"{cy.mention} takes over {bo.mention}'s seat" in watch.turn.text
    assert "were removed" in (await bo.slash("mission join")).text


@pytest.mark.parametrize("options", [{"pace": "live"}, {"pace": "post"}, {"deadline": 20}])
async def test_after_three_days_any_player_may_free_a_silent_host(club, watch, options):
    ann, bo = await watch.begin("Ann", "Bo", **options)
    for time in "1 13:00", "2 09:00", "3 05:00", "4 01:00":
        await watch.until(time)
        await finish(bo)
    await watch.until("4 11:59")
    assert "Only the mission's host" in (await bo.slash("mission free", seat=1)).text
    assert "Only the mission's host" in (await bo.slash("mission lend", silent=ann.member)).text
    before = len(club.pings())
    await watch.until("4 12:01")
    assert sum(bo.id in users for users in club.pings()[before:]) == 1
    assert f"{bo.mention} is the host now" in watch.turn.text

    notice = watch.turn
    assert "Only the mission's host" in (await club.player("Cy").click(notice, "Free seat 1")).text
    await bo.click(notice, "Free seat 1")
    assert "seen to" in (await bo.click_late(notice, "Free seat 1", watch.turn)).text
    assert await seated(club) == ["Bo"]
    assert "asked the players" in (await ann.slash("mission join")).text


async def test_a_silent_seat_is_lent_by_any_player_unless_it_comes_back(club, watch):
    ann, bo, cy = await watch.begin("Ann", "Bo", "Cy", name="Manoeuvres", pace="live")
    await finish(ann, bo)
    await watch.until("4 13:00")
    notice = watch.turn
    await cy.slash("over", player=ann.member)
    await finish(ann)
    assert "is back" in (await bo.click_late(notice, "Lend seat 3", watch.turn)).text
    await watch.until("7 14:00")
    await bo.click(watch.turn, "Lend seat 3")
    assert (await club.board()).turn == 2
    assert f"{bo.mention} lends {cy.mention}'s Soldiers" in (await ann.slash("mission log")).text
    assert "Soldiers back" in (await cy.slash("mission reclaim")).text


async def test_a_seat_that_a_teammates_decision_holds_up_is_not_silent(club, watch):
    ann, bo = await watch.begin("Ann", "Bo", pace="live")
    await club.set_out(ambush())
    await finish(ann, bo)
    await watch.until("9 12:00")
    await ann.click(watch.turn, "Play Duck")
    assert not any(label.startswith("Free seat") for label in watch.turn.labels)


async def test_every_question_at_once_fits_a_crowded_table(club, watch):
    ann, bo = await crowded(club)
    await ann.slash("gear drop", what="Ash: Drop Knife")
    await abandon(bo)
    await watch.until("5 12:00")
    await bo.slash("undo")
    await club.player("Cy").slash("mission join")
    mo = club.player("Mo", manage_channels=True)
    for number in range(11):
        answer = await mo.slash("mission invite", player=club.player(f"Guest{number}").member)
    assert "which is the most" in answer.text
    assert {"Act", "Undo it", "Accept", "Play on", "Let them in"} <= set(watch.turn.labels)
    assert "silent for three days" in watch.turn.text


async def test_a_guest_who_deletes_their_data_is_gone_from_the_post_too(club):
    await club.begin("Ann")
    await club.set_out(pair(kit.CEDAR))
    zeb = club.player("Zebedee")
    await zeb.slash("mission join")
    await erase(zeb)
    assert [trace for trace in ("Zebedee", str(zeb.id)) if trace in everything(club)] == []
    assert "Let them in" not in club.post.labels
