"""Killing the bot at random moments while several tables play, and checking what is left."""

import asyncio
import signal
from collections import Counter
from random import Random

import engine
from bot.chat.ui.intents import Take
from bot.store import files
from engine.advice.autopilot import advise
from engine.state.save import VIEWS
from tests.chat.driver import ByCommand, ByControl, as_typed
from tests.loopback.venue import Gone, Venue

# A life is counted in requests, so that a slow machine gets as far as a fast one.
LONGEST_LIFE = 80
LONGEST_LAST_GASP = 0.03  # seconds after the last of them


class Typing(ByCommand):
    """It notes the very action that is on its way, which may be another copy of the card."""

    sent = None

    async def _take(self, player, table, action):
        self.sent, *_ = as_typed(table, action)
        return await super()._take(player, table, action)


class Tapping(ByControl):
    """The same. A panel may choose the Fire Mode, or put the cards in another order."""

    sent = None

    async def _follow(self, player, panel, intent):
        if isinstance(intent, Take):
            self.sent = intent.draft.action
        return await super()._follow(player, panel, intent)


class Watch:
    """One table's player, who begins another mission whenever one ends."""

    def __init__(self, process, tables, way, tally):
        self._process, self._tables, self._way, self._tally = process, tables, way, tally
        self._possible = self._old_post = None

    async def begin(self):
        self._venue = Venue(self._process, self._tables)
        (self._player,) = await self._venue.begin()
        self._possible, self._old_post = [(await self._venue.table()).mission.snapshot], None

    async def play(self):
        try:
            while not (table := await self._venue.table()).board.outcome:
                await self._venue.settled()
                await self._take(table)
        except Gone:
            pass

    async def check_the_database(self):
        table = await self._venue.table()
        assert table.mission.snapshot in self._possible, "An action was lost or applied twice"
        if len(self._possible) > 1:
            stored = table.mission.snapshot != self._possible[0]
            self._tally[f"actions in flight, {'stored' if stored else 'not stored'}"] += 1
        self._possible = [table.mission.snapshot]
        entries = await self._tables.entries(table)
        assert [entry.number for entry in entries] == list(range(1, table.state.entries + 1))
        posts = await self._tables.store.history.posts(table.mission.id)
        assert [post.view for post in posts if post.view][-1] == VIEWS.dump(table.view, table.pack)
        if await self._tables.store.next_owed(self._venue.id):
            self._tally["channels owed a post"] += 1

    async def check_the_channel(self):
        """The owed posts go out unasked, and a button from before the kill still works."""
        venue = self._venue
        await venue.settled()
        table = await venue.table()
        posts = await self._tables.store.history.posts(table.mission.id)
        assert {post.message_id for post in posts} <= set(venue.channel.messages)
        await venue.check_caught_up()
        if self._old_post and not table.board.outcome:
            hand = await self._player.click(self._old_post, "Hand")
            held = [card.name for soldier in table.board.soldiers for card in soldier.hand]
            assert all(name in hand.text for name in held or ["Nobody holds a card"]), hand.text
            self._tally["old buttons pressed"] += 1
        if table.board.outcome:
            self._tally["missions finished"] += 1
            self._tally["posts sent twice"] += len(venue.channel.messages) - len(posts)
            await self.begin()
            await self._player.slash("mission status")
            await self._venue.settled()

    async def _take(self, table):
        self._old_post, action = self._venue.post, advise(table.board).action
        driver = self._way(self._venue, [self._player])
        try:
            await driver.do(action)
        except Gone:
            self._possible.append(_outcome(table, driver.sent or action))
            raise
        self._possible = [(await self._venue.table()).mission.snapshot]  # `do` has checked it
        self._tally["actions seen"] += 1


def _outcome(table, action):
    engine.apply(table.game, action, table.payment(table.seats[0]))
    return engine.save(table.game)


async def _let_live(discord, playing, chance):
    last = discord.requests + chance.randint(1, LONGEST_LIFE)
    playing.add_done_callback(lambda _: discord.changed())
    await discord.until(lambda: discord.requests >= last or playing.done())
    await asyncio.sleep(chance.uniform(0, LONGEST_LAST_GASP))


async def survive(process, tables, kills, seed):
    """Returns a tally of what happened. Anything lost is an AssertionError."""
    chance, tally = Random(seed), Counter()
    watches = [Watch(process, tables, way, tally) for way in (Typing, Tapping) * 2]
    for watch in watches:
        await watch.begin()
    for kill in range(kills + 1):
        await process.start()
        await asyncio.gather(*(watch.check_the_channel() for watch in watches))
        if kill == kills:
            break
        playing = asyncio.gather(*(watch.play() for watch in watches))
        await _let_live(process.discord, playing, chance)
        await process.stop(signal.SIGKILL)
        await playing
        tally["kills"] += 1
        for watch in watches:
            await watch.check_the_database()
    files.check(process.database)
    assert " ERROR " not in process.log, process.log
    return tally
