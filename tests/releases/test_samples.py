"""Each release's sample database opens, and plays on from the controls that were posted then."""

import json
import shutil
from pathlib import Path

import pytest

from engine.advice.autopilot import advise
from tests.chat.club import bot_maker
from tests.chat.driver import ByCommand
from tests.loopback import payloads
from tests.loopback.process import running_here
from tests.loopback.server import serving
from tests.loopback.venue import Player, Venue, shown

SAMPLES = sorted(Path(__file__).parent.glob("*.db"))


class Returning(Player):
    """A player in front of a message that an earlier version sent."""

    def __init__(self, process, channel, user, buttons):
        super().__init__(Venue(process, process.bot.room, channel=channel), user)
        self._buttons = buttons

    async def click_old(self, label):
        custom_id = next(id_ for each, id_ in self._buttons.items() if each.startswith(label))
        # On a private message every press is answered, even one that the channel will show.
        message = payloads.message(self.venue.id, {"flags": payloads.EPHEMERAL})
        return await self.press(shown(message), custom_id)

    async def play_on(self):
        """The driver checks that the stored game comes to what the engine makes of the action."""
        table = await self.venue.table()
        players = [Player(self.venue, seat.user_id) for seat in table.seats]
        await ByCommand(self.venue, players).do(advise(table.board).action)


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.stem)
async def players(request, tmp_path, caplog):
    missions = json.loads(request.param.with_suffix(".json").read_text())
    bot = bot_maker(shutil.copy(request.param, tmp_path / "missions.db"))()
    async with serving() as discord, running_here(discord, bot) as process:
        yield {name: Returning(process, **mission) for name, mission in missions.items()}
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelname == "ERROR"] == []


def test_there_is_a_sample():
    assert SAMPLES


async def test_missions_of_each_type_play_on(players):
    playing = [player for name, player in players.items() if name.startswith("playing")]
    assert playing
    for player in playing:
        assert (await player.click_old("Act")).buttons
        await player.play_on()
    assert "Pine Hollow" in (await player.slash("pack list")).text


async def test_a_paused_hostile_turn_an_open_panel_and_an_undo_carry_on(players):
    paused, reviewing = players["paused"], players["reviewing"]
    board = await paused.venue.board()
    assert (bool(board.hostile_turn), board.pending.hostile) == (True, "A")
    await paused.click_old("Play Duck")
    assert (await paused.venue.board()).pending.hostile == "B"
    await paused.play_on()
    assert (await paused.venue.board()).turn == 2

    assert "into **Lane**" in (await reviewing.click_old("Move")).text
    assert "Taken back" in (await players["undoable"].slash("undo")).text
    assert (await players["undoable"].venue.board()).soldier(1).actions == 2


async def test_a_due_reminder_goes_out_and_a_players_things_are_kept(players):
    ann = players["by post"]
    await ann.venue.discord.until(lambda: ann.venue.channel.messages)
    assert "still waiting for" in ann.venue.post.text
    assert "will remind you" in (await ann.click_old("Snooze")).text
    assert "Europe/Lisbon" in (await ann.slash("prefs")).text
    assert "Old Hands" in (await players["lobby"].slash("squad load", name="Old Hands")).text


async def test_a_lobby_starts_and_missions_that_are_over_can_be_read(players):
    assert "has begun" in (await players["lobby"].click_old("Start")).text
    assert "**Ash**" in (await players["finished"].click_old("Details")).text
    assert "first seat" in (await players["finished"].click_old("Play again")).text
    assert "is over" in (await players["abandoned"].slash("act")).text
