"""Promotions, callsigns and wounds, and whose choice they are."""

import json

from bot.narration.text import plain
from tests.chat.campaign.kit import begin, crews, finish, progress
from tests.chat.test_debrief import run_out_of_time
from tests.chat.test_privacy import erase, everything

NASTY = "@everyone *<#1>"


async def test_a_promotion_is_its_players_choice_once_and_counts_until_the_start(club):
    ann, bo = await begin(club, "Ann", "Bo")
    told = await finish(club, wounds=(0, 2))
    panel = await bo.click(told, "Promotions")
    assert "### **Birch**" in panel.text
    assert "**Steady**: +1 Attack" in panel.text
    others = await bo.choose(panel, "The roster", "Ash")
    assert (f"{ann.mention} runs **Ash**" in others.text, others.labels) == (True, ["Campaign"])

    await ann.click(told, "Mill")
    await bo.click(told, "Mill")
    assert "Ash" in (await crews(club))["Bo"]  # but only until Ann joins
    assert "Steady" not in (await bo.slash("campaign roster", soldier="Ash")).labels
    panel = await ann.click(club.post, "Promotions")
    assert "has **Swift** now" in (await ann.click(panel, "Swift")).text
    assert "no such promotion" in (await ann.click_late(panel, "Steady")).text
    assert "earned Swift" in club.post.text
    assert "has earned Swift" in (await bo.slash("squad buy", card="Swift", soldier="Ash")).text

    await bo.slash("squad add", soldier="Birch")
    assert "wounded, Health 4 of 5" in club.post.text
    await bo.slash("mission start")
    ash, *_, birch = (await club.board()).soldiers
    assert (ash.earned, birch.health) == (("swift",), 4)


async def test_a_callsign_comes_from_a_form_and_can_be_typed(club):
    ann, bo = await begin(club, "Ann", "Bo", start=False)
    panel = await ann.click(club.post, "Callsigns")
    assert await ann.fill_in(panel, "Callsign…", " Night  Owl ") is None
    assert "**Night Owl** (" in club.post.text
    for typed, reason in ("night owl", "Another Soldier"), ("x" * 17, "at most 16"):
        assert reason in (await bo.slash("campaign callsign", name=typed)).text
    assert "runs **Night Owl**" in (await bo.slash("campaign callsign", soldier="Ash")).text
    assert "### Night Owl" in (await ann.slash("squad open", soldier="owl")).text

    await ann.slash("mission start")
    assert "Night Owl" in (await ann.slash("draw", soldier="owl", discard="all")).text
    assert "from the next mission" in (await ann.slash("campaign callsign", name="Lark")).text
    assert (await crews(club))["Ann"] == ["Night Owl"]


async def test_a_callsign_is_removed_by_its_form_and_never_by_a_bare_command(club):
    ann, _ = await begin(club, "Ann", "Bo", start=False)
    await ann.slash("campaign callsign", name="Wren")
    panel = await ann.slash("campaign callsign")
    assert "**Wren** (" in club.post.text
    assert await ann.fill_in(panel, "Callsign…", "") == "Wren"
    assert "Wren" not in club.post.text


async def test_a_form_is_not_opened_for_a_soldier_who_has_changed_hands(club):
    (ann,) = await begin(club, "Ann", start=False)
    assert "**Ash** and **Birch**. Say" in (await ann.slash("campaign callsign", name="Jo")).text
    panel, bo = await ann.slash("campaign roster", soldier="Birch"), club.player("Bo")
    await bo.slash("mission join")
    assert f"{bo.mention} runs **Birch**" in (await ann.click(panel, "Callsign…")).text


async def test_a_callsign_stays_text_wherever_it_is_shown(club):
    ann, bo = await begin(club, "Ann", "Bo", start=False, pace="post")
    shown = [await ann.slash("campaign callsign", name=NASTY)]
    for command in "squad open", "mission status", "mission start", "act", "hand", "inspect":
        shown.append(await ann.slash(command))
    shown += [await ann.slash("draw", discard="all"), await ann.slash("board", show="text")]
    await bo.slash("over", player=ann.member)
    await club.env.advance_time(3600)
    await run_out_of_time(club, [ann, bo])
    shown += [await bo.slash(command) for command in ("recap", "campaign status")]
    shown += [await bo.slash("campaign roster", soldier="Ash"), *club.posts(), *club.calls()]
    export = await ann.slash("mission export")
    story, log = (club.file(export, number).decode() for number in range(2))

    texts = [story, *(each.text for each in shown)]
    assert [text for text in texts if "@everyone" in text or "<#1>" in text] == []
    assert all(plain(NASTY) in text for text in (story, "".join(c.text for c in club.calls())))
    assert json.loads(log)["setup"]["veterans"][0]["callsign"] == NASTY


async def test_deleting_a_players_data_takes_their_callsigns_and_their_vote(club):
    zeb, bo = await begin(club, "Zeb", "Bo")
    await zeb.slash("campaign callsign", name="Zebulon")
    await bo.slash("campaign callsign", name="Bobbin")
    told = await finish(club)
    await zeb.slash("campaign callsign", name="Zebedee")
    await zeb.click(told, "Mill")
    await erase(zeb)
    assert [word for word in ("Zebulon", "Zebedee", str(zeb.id)) if word in everything(club)] == []
    assert [each.callsign for each in (await progress(club)).roster[:2]] == [None, "Bobbin"]
    await bo.click(told, "Dam")
    assert (await club.table()).title == "Dam"


async def test_a_callsign_goes_from_briefings_that_were_never_played(club):
    zeb, bo = await begin(club, "Zeb", "Bo", start=False)
    await zeb.slash("campaign callsign", name="Zebulon")
    await zeb.click(await zeb.slash("mission abandon"), "Abandon")
    await bo.click(await bo.slash("campaign status"), "On to Ford")
    assert "Zebulon" in club.post.text
    await erase(zeb)
    assert "Zebulon" not in everything(club) + club.post.text
