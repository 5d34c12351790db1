"""Players and a channel at the stand-in, shaped so that tests.chat.driver can play there."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count
from types import SimpleNamespace

from discord.utils import utcnow

from bot.narration.chronicle import chronicle
from bot.store.database import Database
from bot.store.missions import MissionStore
from bot.tables import lobby, seating
from bot.tables.repository import TableRepository
from bot.tables.state import User
from tests.chat.club import BUTTON, SELECT, Shown, set_out
from tests.loopback import payloads
from tests.loopback.server import PATIENCE

_ids = count(1000)


class Gone(Exception):
    """The bot's process ended before it answered."""


class _Repository(TableRepository):
    @asynccontextmanager
    async def visit(self, channel_id):
        """`edit`, as the frozen tests/releases/make.py spells it."""
        async with self.edit(channel_id) as table:
            table.floor = SimpleNamespace(summons=table.state.reminders)
            yield table


@asynccontextmanager
async def back_room(path, pack):
    """A second connection to the bot's database, to prepare positions and to check on them."""
    database = Database(path)
    await database.open()
    try:
        yield _Repository(MissionStore(database), pack, utcnow)
    finally:
        await database.close()


async def eventually(test):
    """Wait for something that no request announces."""
    async with asyncio.timeout(PATIENCE):
        while not await test():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def shown(message):
    private = bool(message["flags"] & payloads.EPHEMERAL)
    sent = SimpleNamespace(id=int(message["id"]), payload=message, content=message["content"])
    return Shown(sent, message["components"], private=private)


class Venue:
    def __init__(self, process, tables, guild=1, channel=None):
        self.process, self.discord, self.tables = process, process.discord, tables
        self.guild, self.id = guild, channel or next(_ids)
        self.channel = self.discord.channels[self.id]
        self.channel.guild = guild
        self.bot = SimpleNamespace(tables=tables)

    async def begin(self, seats=1, *, position=None, scenario=None):
        """Store a mission that has started. Its posts are owed."""
        players = [Player(self, next(_ids)) for _ in range(seats)]
        host, *guests = [User(player.id, f"Player {player.id}") for player in players]
        await self.tables.create(
            self.guild, self.id, host, lobby.ready_made(self.tables.pack, scenario)
        )
        async with self.tables.edit(self.id) as table:
            for guest in guests:
                seating.join(table, guest)
            lobby.start(table, host)
            if position:
                set_out(table, position)
        return players

    async def open(self, seats=1, **mission):
        """The same, with the bot running and the posts in the channel."""
        players = await self.begin(seats, **mission)
        await players[0].slash("mission status")
        await self.settled()
        return players

    async def table(self):
        return await self.tables.load(self.id)

    async def board(self):
        return (await self.table()).board

    async def settled(self):
        """Wait until the channel is owed nothing."""

        async def paid():
            if self.process.ended:
                raise Gone
            return not await self.tables.store.next_owed(self.id)

        await eventually(paid)

    async def check_caught_up(self):
        """The last message in the channel is the newest post, and tells of the last action."""
        table = await self.table()
        assert self.post.id == table.post.message_id
        told = await self.tables.entries(table, post=table.post.number)
        for line in list(chronicle(told, str, hostile_turn=table.reporting))[-1:]:
            assert line in self.post.text

    def posts(self):
        return [shown(message) for _, message in sorted(self.channel.messages.items())]

    @property
    def post(self):
        return shown(self.channel.messages[max(self.channel.messages)])


class Player:
    def __init__(self, venue, user_id, *, moderator=False):
        self.venue, self.id = venue, user_id
        self.permissions = payloads.MANAGE_CHANNELS * moderator

    def typing(self, line, focused=None, **options):
        kind = payloads.AUTOCOMPLETE if focused else payloads.COMMAND
        return self._interaction(kind, payloads.command(line, options, focused))

    def pressing(self, screen, custom_id, values=None):
        data = {"custom_id": custom_id, "component_type": BUTTON}
        if values is not None:
            data |= {"component_type": SELECT, "values": values}
        return self._interaction(payloads.COMPONENT, data) | {"message": screen.message.payload}

    def clicking(self, screen, label):
        return self.pressing(screen, screen.button(label)["custom_id"])

    async def send(self, payload, *, echoed=False, patience=PATIENCE):
        """The exchange, once it is answered or, if `echoed`, once the channel has changed."""
        discord, channel, process = self.venue.discord, self.venue.channel, self.venue.process
        try:
            exchange = await discord.interact(payload)
        except ConnectionError:
            raise Gone from None

        def answered():
            return exchange.answers or (echoed and channel.written_at > exchange.sent_at)

        await discord.until(lambda: answered() or process.ended, patience)
        if not answered():
            raise Gone
        return exchange

    async def slash(self, line, **options):
        return _answer(await self.send(self.typing(line, **options)))

    async def press(self, screen, custom_id, values=None):
        return _answer(await self.send(self.pressing(screen, custom_id, values)))

    async def click(self, screen, label):
        echoed = not screen.private and label not in ("Act", "Hand")
        return _answer(await self.send(self.clicking(screen, label), echoed=echoed))

    def _interaction(self, kind, data):
        where = payloads.channel(self.venue.id, self.venue.channel.kind, self.venue.guild)
        return payloads.interaction(kind, data, where, self.id, self.permissions)


def _answer(exchange):
    return shown(exchange.answers[-1]) if exchange.answers else None
