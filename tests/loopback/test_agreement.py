"""The bot keeps to Discord's rules, and says so when a server's settings are in its way."""

from datetime import timedelta

import pytest

from bot.chat.publish import failures
from bot.chat.publish.outages import Uptime
from bot.chat.runtime import permissions
from bot.tables import presence
from tests.chat.club import bot_maker
from tests.chat.positions import PACK, pair
from tests.loopback import payloads
from tests.loopback.process import running_here
from tests.loopback.server import ACKNOWLEDGE, ANSWER, EDIT, SEND
from tests.loopback.venue import Player, Venue, eventually


@pytest.fixture
async def venue(discord, database, tables):
    async with running_here(discord, bot_maker(database, PACK)()) as process:
        venue = Venue(process, tables)
        yield venue


@pytest.fixture
def moderator(venue):
    return Player(venue, 7, moderator=True)


async def act(player):
    answer = await player.slash("draw", soldier="Ash", discard="all")
    await player.venue.settled()
    return answer


async def test_a_select_that_may_be_left_empty_is_accepted(venue):
    position = pair()
    position.deal("aim")
    (ann,) = await venue.open(position=position)
    considered = await ann.slash("draw", soldier="Ash")
    assert [select["min_values"] for select in considered.selects] == [0]


async def test_a_live_ping_has_content_and_the_board_comes_below_it(venue):
    ann, bo = await venue.open(2, position=pair())
    async with venue.tables.edit(venue.id) as table:
        presence.call(table, [table.seat_of(bo.id)])
    await ann.slash("hand")
    await venue.settled()
    *_, ping, board = venue.posts()
    assert f"in <#{venue.id}>\n<@{bo.id}>: your move with **Birch**" in ping.content
    assert board.pictures


@pytest.mark.parametrize(
    ("request_", "command", "words"), [(ANSWER, "hand", "a card"), (ACKNOWLEDGE, "rule", "Noise")]
)
async def test_a_refused_private_answer_comes_as_plain_text(venue, request_, command, words):
    (ann,) = await venue.open(position=pair())
    venue.discord.fail(request_, 400, 50035)
    options = {"query": "noise"} if command == "rule" else {}
    (answer,) = (await ann.send(ann.typing(command, **options))).answers
    assert words in answer["content"]
    assert "50035" in answer["content"]


async def test_a_private_thread_that_the_bot_is_not_in_gets_a_warning_and_then_its_board(venue):
    venue.channel.kind, venue.channel.joined = payloads.PRIVATE_THREAD, False
    ann = Player(venue, 7)
    assert "Mention <@42> in a message to add me" in (await ann.slash("mission new")).text
    venue.channel.joined = True
    joined = payloads.channel(venue.id, venue.channel.kind, venue.guild)
    await venue.discord.gateway.dispatch(venue.guild, "THREAD_CREATE", joined)
    await venue.settled()
    assert "Join" in venue.post.labels
    assert "⚠️" not in (await ann.slash("mission status")).text


async def test_a_server_that_limits_uploads_gets_text_boards_edited_in_place(venue):
    venue.channel.uploads = False
    (ann,) = await venue.open(position=pair())
    first = venue.post
    await act(ann)
    assert (venue.post.id, venue.post.pictures) == (first.id, [])
    assert "1 Action left" in venue.post.text
    private = await ann.slash("board")
    assert (private.content, private.pictures) == ("", [])
    assert "1 Action left" in private.text


async def test_an_announcement_channel_gets_its_own_kind_of_thread(venue):
    venue.channel.kind = payloads.NEWS
    answer = await Player(venue, 7).slash("mission new", thread=True)
    (thread,) = venue.discord.threads
    assert f"<#{thread}>" in answer.text


async def test_with_too_many_threads_the_mission_is_played_in_the_channel(venue):
    venue.discord.most_threads, ann = 0, Player(venue, 7)
    assert "so we play here" in (await ann.slash("mission new", thread=True)).text
    await venue.settled()
    assert "Join" in venue.post.labels
    assert "Close a thread" in (await ann.slash("mission new", thread=True)).text


async def test_a_post_waits_for_a_thread_that_cannot_reopen(venue):
    (ann,) = await venue.begin(position=pair())
    fault = venue.discord.fail(SEND, 400, 160006, times=99)
    await ann.slash("hand")
    await venue.discord.until(lambda: fault.hits)
    assert "160006" in (await ann.slash("hand")).text
    venue.discord.faults.clear()
    await ann.slash("hand")
    await venue.settled()
    assert "Soldier Turn 1" in venue.post.text


async def test_buttons_play_on_while_slow_mode_holds_back_every_new_message(venue):
    (ann,) = await venue.open(position=pair())
    venue.channel.slow = True
    panel = await ann.click(await ann.click(venue.post, "Act"), "Draw")
    panel = await ann.click(await ann.click(panel, "Done"), "Finish anyway")
    assert (await venue.board()).turn == 2
    assert panel.buttons
    venue.channel.slow = False
    await ann.slash("hand")
    await venue.settled()
    await venue.check_caught_up()


async def test_an_install_without_the_bot_is_named_with_the_link_that_mends_it(venue):
    ann = Player(Venue(venue.process, venue.tables, guild=2), 7)
    answer = (await ann.slash("mission new")).text
    assert "without the bot" in answer
    assert "scope=bot" in answer


def test_the_invite_asks_for_nothing_that_is_not_used():
    assert not permissions.REQUESTED.embed_links
    assert not permissions.REQUESTED.read_message_history


async def test_an_outage_is_waited_out_for_as_long_as_it_lasts(venue, monkeypatch):
    monkeypatch.setattr(failures, "RETRY_DELAYS", (0,))
    (ann,) = await venue.open(position=pair())
    venue.discord.fail(EDIT, 503, times=20)
    await act(ann)
    await venue.check_caught_up()


async def test_a_timer_follows_the_wall_clock_when_its_sleep_falls_behind(venue):
    bot, now = venue.process.bot, venue.tables.clock()
    bot.tables.clock = lambda: now
    await venue.open(position=pair())
    async with bot.tables.edit(venue.id) as table:
        table.lobby.deadline_hours, table.changed = 1, True
        presence.restart_deadline(table)
    bot.timers.watch_for_outages(Uptime(bot.database, bot.tables, bot.publisher.nudge))
    for _ in range(61):
        await bot.timers.beat()
        now += timedelta(minutes=1)

    async def passed():
        return (await venue.board()).turn == 2

    await eventually(passed)


async def test_an_edit_that_keeps_the_old_picture_is_followed_by_a_new_post(venue):
    (ann,) = await venue.open(position=pair())
    venue.channel.stale_pictures, old = True, venue.post
    await act(ann)
    assert old.id not in venue.channel.messages
    await venue.check_caught_up()


async def test_diagnose_tries_everything_and_leaves_no_message(venue, moderator):
    assert "Only someone who can manage" in (await Player(venue, 8).slash("diagnose")).text
    report = (await moderator.slash("diagnose")).text
    assert "Everything works here" in report
    for step in "Edit the board", "Post a select", "Ping you", "Post in the thread", "Close":
        assert f"✅ {step}" in report
    assert not any(channel.messages for channel in venue.discord.channels.values())
    assert [venue.discord.channels[each].archived for each in venue.discord.threads] == [True]


async def test_diagnose_gives_discords_own_errors_and_goes_on(venue, moderator):
    venue.discord.fail(EDIT, 400, 50035)
    venue.discord.most_threads = 0
    report = (await moderator.slash("diagnose")).text
    failed = [line for line in report.splitlines() if line.startswith("❌")]
    assert ["50035" in failed[0], "160006" in failed[1], len(failed)] == [True, True, 2]
    assert "✅ Ping you" in report
    assert venue.channel.messages == {}


async def test_diagnose_notices_an_edit_that_keeps_the_old_picture(venue, moderator):
    venue.channel.stale_pictures = True
    report = await moderator.slash("diagnose")
    assert "❌ Edit the board with a new picture: Discord kept the old" in report.text
