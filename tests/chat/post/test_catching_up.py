"""The recap, the log, the list of missions, and threads."""

import re

from bot.tables import journal
from engine.state.events.soldiers import FireHeld
from engine.state.pieces import SoldierTag
from tests.chat.positions import LONG, pair
from tests.chat.post.watch import finish


async def test_a_recap_tells_what_was_missed_and_what_threatens(club, watch, players):
    ann, bo = players
    position = pair()
    position.aware(target=2)
    await club.set_out(position)
    await ann.slash("goggles", spend="action")
    await bo.slash("draw", discard="none")
    await ann.slash("draw", discard="none")
    recap = await bo.slash("recap")
    assert "since you last acted" in recap.text
    assert "**Ash** draws" in recap.text
    assert "Goggles" not in recap.text
    assert "On **Birch**: **A Guard** (hunting)" in recap.text
    assert recap.pictures
    assert "Goggles" in (await club.player("Cy").slash("recap")).text


async def test_act_begins_with_a_recap_once_after_an_absence_with_news(watch, players):
    ann, bo = players
    await watch.until("1 20:00")
    assert "Done" in (await bo.slash("act")).labels
    await ann.slash("goggles", spend="action")
    await watch.until("2 08:00")
    assert "Done" in (await ann.slash("act")).labels
    recap = await bo.click(watch.ping, "Act")
    assert "lowers the Goggles" in recap.text
    assert "Done" in (await bo.click(recap, "Act")).labels

    await finish(bo, ann)
    await watch.until("2 14:00")
    assert "Hostile Turn 1" in (await bo.slash("act")).text


async def test_the_log_pages_through_the_whole_story(club, players):
    ann, _ = players
    async with club.bot.tables.edit(club.channel.id) as table:
        for number in range(150):
            journal.record(table, None, [FireHeld(SoldierTag(1, f"{LONG} {number}"))])
    pages = [await ann.slash("mission log")]
    while "Next" in pages[-1].labels:
        pages.append(await ann.click(pages[-1], "Next"))
    told = re.findall(rf"{LONG} (\d+)", "".join(page.text for page in pages))
    assert told == list(map(str, range(150)))
    assert (await ann.click(pages[-1], "Previous")).text == pages[-2].text
    assert "earlier lines are under `/mission log`" in (await ann.slash("recap")).text


async def test_threads_hold_more_missions_and_the_list_puts_the_waiting_first(club, watch, players):
    ann, bo = players
    await finish(ann)
    opened = await ann.slash("mission new", pace="post", thread=True)
    thread = club.find_channel(int(re.search(r"<#(\d+)>", opened.text)[1]))
    assert "By post" in club.posts(thread)[0].text
    assert "not started" in (await ann.slash("mission list")).text
    assert "in a text channel" in (await bo.slash("mission new", thread, thread=True)).text
    await ann.click(club.posts(thread)[0], "Start")

    _, first, second = (await ann.slash("mission list")).text.splitlines()
    assert f"/{thread.id}/{club.posts(thread)[1].id})" in first
    assert "**waiting for you**" in first
    assert f"<#{club.channel.id}>: turn 1, waiting for {bo.mention}" in second
    assert "no missions" in (await club.player("Cy").slash("mission list")).text
    await club.forbid(create_public_threads=True)
    assert "Create Public Threads" in (await bo.slash("mission new", thread=True)).text


async def test_help_has_a_page_on_play_by_post(club):
    page = await club.player("Ann").slash("help", topic="post")
    assert page.text.startswith("## Play by post")
