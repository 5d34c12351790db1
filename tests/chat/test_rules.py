import asyncio

import pytest

from bot.chat.panels.rulebook import _chapter, _private, look_up
from bot.chat.ui.layout import AddressedScreen, compose
from bot.lookup.book import book, chapters
from tests.chat.club import Shown, blank_board, bot_maker, frozen_pack


@pytest.fixture
def ana(club):
    return club.player("Ana")


async def begin(player):
    await player.slash("mission new")
    await player.slash("mission start")


async def test_a_question_gets_its_page_in_private_with_no_mission(club, ana):
    page = await ana.slash("rule", query="can I shoot while pinned?")
    assert "## Suppress" in page.text
    assert "Our ruling" in page.text
    assert "Or did you mean" in page.text
    assert "## Recover" in (await ana.click(page, "Recover")).text
    assert club.posts() == []


async def test_a_page_comes_in_one_request(club, ana):
    await ana.slash("rule", query="noise")
    (answer,) = club.requests("POST", "/interactions/*")
    assert "## Noise" in str(answer.json)
    assert not club.requests("PATCH", "/webhooks/*")


async def test_a_look_up_that_is_held_up_is_acknowledged_first(club, ana, monkeypatch):
    async def slowly(*arguments):
        await asyncio.sleep(0.05)
        return await look_up(*arguments)

    monkeypatch.setattr("bot.chat.runtime.serving.AT_ONCE", 0)
    monkeypatch.setattr("bot.chat.panels.rulebook.look_up", slowly)
    assert "## Noise" in (await ana.slash("rule", query="noise")).text
    assert len(club.requests("PATCH", "/webhooks/*")) == 1


async def test_nonsense_is_quoted_safely_with_suggestions(ana):
    answer = await ana.slash("rule", query="@everyone **pizza**")
    assert answer.text.startswith("Nothing found")
    assert "@everyone" not in answer.text
    assert "small squad" in (await ana.click(answer, "The game in a minute")).text


async def test_the_book_is_read_from_the_contents_in_one_message(ana):
    contents = await ana.slash("rule")
    first = await ana.click(contents, "Read from the start")
    assert "◀ Previous" not in first.labels
    second = await ana.click(first, "Next")
    assert "## Winning and losing" in second.text
    assert (await ana.click(second, "◀ Previous")).text == first.text
    chapter = await ana.click(await ana.click(first, "Contents"), "Attacking")
    cover = await ana.click(chapter, "Cover")
    assert "## Cover" in cover.text
    assert cover.id == contents.id


async def test_every_page_and_chapter_fits_a_message():
    pages, numbers = list(book().values()), frozen_pack().numbers
    screens = [_private(page, numbers, pages[-4:]) for page in pages]
    for screen in screens + [_chapter(title) for title in chapters()]:
        view, _ = await compose(AddressedScreen(screen), blank_board)
        assert Shown(view, view.to_components(), private=True).buttons


async def test_a_suggestion_leads_to_its_page_even_when_sent_back_whole(ana):
    assert len(await ana.suggestions("rule", "query")) == 25
    value, name = next(iter((await ana.suggestions("rule", "query", "nvg")).items()))
    for query in value, name:
        assert "## Goggles" in (await ana.slash("rule", query=query)).text


async def test_a_page_shown_to_the_channel_says_who_asked_and_answers_privately(club, ana):
    after = await ana.click(await ana.slash("rule", query="bipod"), "Show the channel")
    assert "Show the channel" not in after.labels
    (post,) = club.posts()
    assert "## Bipod" in post.text
    assert ana.mention in post.text
    await club.restart()
    assert "## Move" in (await club.player("Bo").click(post, "Move")).text
    assert [shown.text for shown in club.posts()] == [post.text]


async def test_showing_a_channel_that_the_bot_may_not_post_in_says_so(club, ana):
    page = await ana.slash("rule", query="bipod")
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    assert "not allowed to post" in (await ana.click(page, "Show the channel")).text
    assert club.posts() == []


async def test_numbers_are_those_of_the_channels_mission_while_it_lasts(club, ana, tmp_path):
    await begin(ana)
    numbers = frozen_pack().numbers.model_copy(update={"alarm_at": 44})
    newer = frozen_pack().model_copy(update={"numbers": numbers})
    club._make_bot = bot_maker(tmp_path / "missions.db", newer)
    await club.restart()
    elsewhere = club.guild.create_text_channel("lounge")
    assert "At 30 the alarm" in (await ana.slash("rule", query="noise")).text
    assert "At 44 the alarm" in (await ana.slash("rule", elsewhere, query="noise")).text


async def test_a_refused_command_has_a_button_to_its_rule(club, ana):
    await begin(ana)
    before = await club.stored()
    refused = await ana.slash("activate")
    page = await ana.click(refused, "Rule: Activate the Objective")
    assert "## Activate the Objective" in page.text
    assert await club.stored() == before


async def test_several_reasons_get_one_button_for_each_rule(club, ana):
    await begin(ana)
    assert (await ana.slash("recover")).labels == ["Rule: Suppress"]

    def pin_one_and_tire_the_other(game):
        game.board.soldiers[0].suppress = 1
        game.board.soldiers[1].actions = 0

    await club.arrange(pin_one_and_tire_the_other)
    assert set((await ana.slash("draw")).labels) == {"Rule: Suppress", "Rule: Actions"}


async def test_a_refused_button_has_its_rule_which_opens_beside_the_panel(club, ana):
    await begin(ana)
    considered = await ana.click(await ana.more(), "Discard and Draw")

    def pin(game):
        for soldier in game.board.soldiers:
            soldier.suppress = 1

    await club.arrange(pin)
    panel = await ana.click(considered, considered.labels[-2])
    page = await ana.click(panel, "Rule: Suppress")
    assert "## Suppress" in page.text
    assert page.id != panel.id
    assert "recovers" in (await ana.click(panel, "Recover")).text


async def test_the_act_panel_has_the_rule_that_blocks_the_way_forward(club, ana):
    await begin(ana)

    def bar_the_way(game):
        game.board.slot(2).card = game.pack.locations["gate"]
        game.board.soldiers[0].hand.clear()

    await club.arrange(bar_the_way)
    assert "Rule: Entrance cost" in (await ana.slash("act")).labels


async def test_a_denial_by_the_table_has_no_rule(ana):
    assert (await ana.slash("act")).labels == []
