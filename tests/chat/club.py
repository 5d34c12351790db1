"""The real bot in a simulated Discord server. Of the tests, only this module touches simcord."""

import json
from dataclasses import replace
from fnmatch import fnmatch
from functools import cache
from io import BytesIO
from pathlib import Path

import discord
from PIL import Image
from simcord.actors import _component_interaction
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType

import engine
from bot.chat.client import ShadowWarBot
from bot.tables import seating, turns
from bot.tables.thinking import Efforts
from engine.cards.scenarios import Recruit, Squad
from engine.queries import Effort

BUTTON, SELECT, TEXT, GALLERY = 2, 3, 10, 12
CHEAP = Efforts(hint=Effort.PLAY, rating_games=1)


@cache
def frozen_pack():
    return engine.load_pack((Path(__file__).parents[1] / "pack.toml").read_text(encoding="utf-8"))


def blank_board(picture):
    png = BytesIO()
    Image.new("P", (16, 10)).save(png, "PNG")
    return png.getvalue()


class Shown:
    """A message as a player sees it. Reading one checks the limits that simcord does not."""

    def __init__(self, message, components, *, private):
        self.message, self.private = message, private
        self.id = message.id
        parts = list(_walk(components))
        self.content = getattr(message, "content", None) or ""  # of a classic message
        self.text = self.content + "\n".join(p["content"] for p in parts if p["type"] == TEXT)
        self.buttons = [part for part in parts if part["type"] == BUTTON]
        self.selects = [part for part in parts if part["type"] == SELECT]
        self.pictures = [item for p in parts if p["type"] == GALLERY for item in p["items"]]
        assert len(parts) <= 40
        assert len(self.content) <= 2000
        assert sum(len(part["content"]) for part in parts if part["type"] == TEXT) <= 4000
        assert all(0 < len(picture["description"]) <= 1024 for picture in self.pictures)
        assert all(0 < len(label) <= 80 for label in self.labels)
        for select in self.selects:
            assert 0 < len(select["options"]) <= 25
            for option in select["options"]:
                assert max(len(option["label"]), len(option.get("description", ""))) <= 100
        ids = [control["custom_id"] for control in self.buttons + self.selects]
        assert len(ids) == len(set(ids))

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    def button(self, label):
        """The button with this label, or else the first that starts with it."""
        found = [b for b in self.buttons if b["label"].startswith(label)]
        assert found, f"No {label!r} button on:\n{self}"
        return next((b for b in found if b["label"] == label), found[0])

    def select(self, placeholder):
        found = [s for s in self.selects if s["placeholder"].startswith(placeholder)]
        assert found, f"No {placeholder!r} select on:\n{self}"
        return found[0]

    def __str__(self):
        selects = [
            f"<{s['placeholder']}: {[o['label'] + '*' * o['default'] for o in s['options']]}>"
            for s in self.selects
        ]
        return "\n".join([self.text, *selects, " ".join(f"[{label}]" for label in self.labels)])


def _walk(components):
    for component in components:
        yield component
        yield from _walk(component.get("components", ()))


class Player:
    def __init__(self, club, member):
        self.club, self.member = club, member
        self.id = member.id
        self.mention = f"<@{member.id}>"

    async def slash(self, command, channel=None, **options):
        """The private answer. Every command has to get one."""
        result = await self.member.slash(channel or self.club.channel, command, **options)
        answer = _answer(result)
        assert answer is not None
        return answer

    async def click(self, shown, label):
        """The private answer, or None if the only answer is in the channel."""
        return await self.press(shown, shown.button(label)["custom_id"])

    async def more(self, panel=None):
        """All that a Soldier can do, from their Act panel."""
        return await self.click(panel or await self.slash("act"), "More…")

    async def fill_in(self, shown, label, text):
        """Open a button's form and send it. Returns what its one field held."""
        opened = await self.member.click(shown.message, custom_id=shown.button(label)["custom_id"])
        field = opened.modal["components"][0]["component"]
        await self.member.submit_modal(opened, {field["custom_id"]: text})
        return field.get("value")

    async def open_form(self, shown, heading):
        """Press the button that lists a heading. Returns the form, and its fields by label."""
        button = next(b for b in shown.buttons if heading in b["label"].split(", "))
        opened = await self.member.click(shown.message, custom_id=button["custom_id"])
        return opened, {row["label"]: row["component"] for row in opened.modal["components"]}

    async def send_form(self, form, typed):
        """The fields that are not typed in keep what they held."""
        opened, fields = form
        values = {f["custom_id"]: typed.get(k, f.get("value") or "") for k, f in fields.items()}
        return _answer(await self.member.submit_modal(opened, values))

    def rereading(self, shown):
        """A private answer as it stands now."""
        stored = self.club.env.backend.get_message(shown.message.channel_id, shown.id)
        return Shown(shown.message, stored.components, private=True)

    async def done(self, channel=None):
        """/done, and yes to ending a turn in which nothing was done."""
        answer = await self.slash("done", channel)
        only_that = "Nobody has spent an Action" in answer.text and answer.text.count("\n- ") == 1
        return await self.slash("confirm", channel) if only_that else answer

    async def press(self, shown, custom_id, values=None):
        if values is None:
            return _answer(await self.member.click(shown.message, custom_id=custom_id))
        return _answer(await self.member.select(shown.message, values, custom_id=custom_id))

    async def click_late(self, shown, label, on=None):
        """A button as `shown` had it, from a client that has not seen the message change."""
        data = {"custom_id": shown.button(label)["custom_id"], "component_type": BUTTON}
        return await self._late(on or shown, data)

    async def choose_late(self, shown, custom_id, values):
        data = {"custom_id": custom_id, "component_type": SELECT, "values": values}
        return await self._late(shown, data)

    async def _late(self, shown, data):
        message = shown.message
        channel_id = message.channel_id if shown.private else message.channel.id
        stored = self.club.env.backend.get_message(channel_id, message.id)
        return _answer(await _component_interaction(self.member, stored, data))

    async def choose(self, shown, placeholder, *labels):
        select = shown.select(placeholder)
        options, values = list(select["options"]), []
        for label in labels:
            option = next(o for o in options if o["label"].startswith(label))
            options.remove(option)
            values.append(option["value"])
        return await self.press(shown, select["custom_id"], values)

    async def suggestions(self, command, option, typed="", **filled):
        choices = await self.member.autocomplete(
            self.club.channel, command, option, typed, **filled
        )
        assert len(choices) <= 25
        assert all(len(c["name"]) <= 100 and len(c["value"]) <= 100 for c in choices)
        return {choice["value"]: choice["name"] for choice in choices}


def _answer(result):
    assert result.acknowledged
    message = result.followups[-1] if result.followups else result.response
    if message is None or not message.ephemeral:
        assert not result.followups
        return None
    return Shown(message, message.components, private=True)


class Club:
    """A server with a channel, the bot and some players."""

    def __init__(self, env, make_bot):
        self.env, self._make_bot = env, make_bot
        self.guild = env.create_guild("Club")
        self.channel = self.guild.create_text_channel("ops")

    @property
    def bot(self):
        return self.env.bot

    def player(self, name, **permissions):
        roles = []
        if permissions:
            roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
        return Player(self, self.guild.add_member(self.env.create_user(name), roles=roles))

    async def thread(self, *, forum=False):
        parent = self.guild.create_forum_channel("missions") if forum else self.channel
        thread = self.env.backend.create_thread(parent.id, "tonight", self.guild.owner.id)
        await self.env.settle()
        return ChannelHandle(self.env, self.guild, thread)

    def find_channel(self, channel_id):
        return ChannelHandle(self.env, self.guild, self.env.backend.get_channel(channel_id))

    async def forbid(self, **permissions):
        """Deny the bot just these in the channel."""
        denied = discord.Permissions(**permissions).value
        overwrite = Overwrite(self.bot.user.id, OverwriteType.MEMBER, allow=0, deny=denied)
        self.env.backend.set_overwrite(self.channel.id, overwrite)
        await self.env.settle()

    async def hide(self, channel, player):
        denied = discord.Permissions(view_channel=True).value
        overwrite = Overwrite(player.id, OverwriteType.MEMBER, allow=0, deny=denied)
        self.env.backend.set_overwrite(channel.id, overwrite)
        await self.env.settle()

    async def begin(self, *names, channel=None, **options):
        """Seat a player for each name, and start."""
        host, *guests = players = [self.player(name) for name in names]
        await host.slash("mission new", channel, **options)
        for guest in guests:
            await guest.slash("mission join", channel)
        await host.slash("mission start", channel)
        return players

    def requests(self, method, path):
        """The bot's calls to Discord whose paths fit a pattern."""
        return [r for r in self.env.http_requests if r.method == method and fnmatch(r.path, path)]

    def pings(self, unless=None):
        """The ids of the users whom each message could ping, unless it holds these words."""
        messages = [r.json for r in self.requests("POST", "/channels/*/messages")]
        sent = (m["allowed_mentions"] for m in messages if not (unless and unless in str(m)))
        return [list(map(int, allowed["users"])) for allowed in sent if allowed.get("users")]

    def posts(self, channel=None):
        """The bot's briefings, boards and debriefs, oldest first."""
        return [shown for shown in self._public(channel) if not shown.content]

    def calls(self, channel=None):
        """The bot's messages with content, which are its pings."""
        return [shown for shown in self._public(channel) if shown.content]

    def _public(self, channel):
        return [
            Shown(message, [part.to_dict() for part in message.components], private=False)
            for message in (channel or self.channel).history()
            if message.author.id == self.bot.user.id and not message.flags.ephemeral
        ]

    @property
    def post(self):
        return self.posts()[-1]

    def file(self, shown, number):
        """The bytes of one of a message's attachments."""
        return self.env.backend.cdn.get(shown.message.attachments[number].url)

    async def restart(self, make_bot=None):
        """As after a crash: the old bot is given no chance to finish anything."""
        old, self._make_bot = self.bot, make_bot or self._make_bot
        await self.env.restart_bot(self._make_bot())
        await old.timers.close()
        await old.announcer.close()
        await old.errands.close()
        await old.database.close()

    async def table(self, channel=None):
        return await self.bot.tables.load((channel or self.channel).id)

    async def arrange(self, change, channel=None):
        """Prepare a position: `change` is handed the game."""
        async with self.bot.tables.edit((channel or self.channel).id) as table:
            change(table.game)
            table.show_game()
        await self.bot.publisher.nudge((channel or self.channel).id)

    async def board(self):
        return (await self.table()).board

    async def set_out(self, position):
        """Swap in a position made with tests.engine.kit. Its Soldiers go round the table."""
        async with self.bot.tables.edit(self.channel.id) as table:
            set_out(table, position)
        await self.bot.publisher.nudge(self.channel.id)

    async def stored(self):
        """All that is kept of the channel's mission, to show that something changed nothing."""
        mission = (await self.table()).mission
        ((entries,),) = await self.bot.database.rows("SELECT count(*) FROM log")
        return mission.snapshot, json.loads(mission.state), mission.seats, mission.status, entries


def set_out(table, position):
    game = table.game
    game.board, game.steps = position.board, position.game.steps
    game.secrets = replace(position.secrets, dice=game.secrets.dice)
    recruits = [Recruit(soldier=soldier.card.id) for soldier in game.board.soldiers]
    table.lobby.squad = Squad(soldiers=tuple(recruits))
    seating.deal_soldiers(table)
    turns.conclude(table, None, [])


def bot_maker(database, pack=None, draw=blank_board):
    return lambda: ShadowWarBot(database, pack or frozen_pack(), draw, efforts=CHEAP)
