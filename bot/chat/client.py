"""The Discord client: its start, its events and its end."""

import json
import logging
from functools import partial
from hashlib import sha256
from pathlib import Path

import aiohttp
import discord
from discord import app_commands

from bot.chat import controls, permissions
from bot.chat.commands import COMMANDS
from bot.chat.host import Host, Interaction
from bot.chat.housekeeping import housekeeping
from bot.chat.layout import Draw, Sealed
from bot.chat.screens import Cards, Drawing, Record, Replay
from bot.chat.serving import serve
from bot.lookup.search import warm_up
from bot.narration import status
from bot.render import draw_board, marks
from bot.render.cards import draw_cards
from bot.render.debrief import Frame, draw_record, draw_replay
from bot.render.layout import lay_out
from engine.cards.pack import Pack
from engine.state.save import VIEWS

log = logging.getLogger(__name__)

MORE_SHARDS = "Discord wants more shards. Set SHADOWWAR_SHARDS to one for each 1,000 servers."


class BadToken(Exception):
    """Discord would not log the bot in."""


class Unreachable(Exception):
    """Discord could not be reached at the start. Later on, discord.py reconnects by itself."""


def draw(picture: Drawing) -> bytes:
    if isinstance(picture, Cards):
        return draw_cards(picture.faces, picture.caption)
    if isinstance(picture, Record):
        return draw_record(picture.report, picture.seats, picture.title)
    if isinstance(picture, Replay):
        return draw_replay(
            [Frame(caption, partial(_board, picture, view)) for caption, view in picture.boards]
        )
    goal = status.goal(picture.view)
    return draw_board(
        picture.view, picture.seats, title=picture.title, goal=goal, whole_route=picture.whole_route
    )


def _board(replay: Replay, stored: str) -> marks.Picture:
    view = VIEWS.load(stored, replay.pack)
    return lay_out(view, replay.seats, title=replay.title, goal=status.goal(view))


class ShadowWarBot(Host):
    def __init__(self, database: Path, pack: Pack, draw: Draw = draw, shards: int = 1) -> None:
        super().__init__(database, pack, draw, shards)
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)

    async def run_until_stopped(self, token: str) -> None:
        self.door.rationed = True
        try:
            async with self, housekeeping(self):
                await self.start(token)
        except discord.LoginFailure as error:
            raise BadToken from error
        except discord.ConnectionClosed as error:
            if error.code == 4004:
                raise BadToken from error
            if error.code == 4011:
                raise Unreachable(MORE_SHARDS) from error
            raise
        except (aiohttp.ClientError, OSError, discord.DiscordServerError) as error:
            reason = " ".join(str(error).split())[:200] or type(error).__name__
            raise Unreachable(f"Cannot reach Discord: {reason}") from error

    async def setup_hook(self) -> None:
        warm_up()
        await self.database.open()
        await self._sync_commands()
        await self.publisher.resume()
        self.timers.wake()
        log.info("Invite the bot with %s", permissions.invite_link(self.application_id or 0))

    async def close(self) -> None:
        await self.door.close()
        await self.timers.close()
        await self.publisher.close()
        await super().close()
        await self.database.close()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await controls.pressed(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.publisher.overheard(message.channel.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.room.store.erasure.left({guild.id}, self.room.clock())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.room.store.erasure.returned({guild.id})

    async def _sync_commands(self) -> None:
        """Discord rations syncs, so sync only when the commands have changed or gone missing."""
        payload = [command.to_dict(self.tree) for command in COMMANDS]
        digest = sha256(json.dumps([self.application_id, payload]).encode()).hexdigest()
        if (
            digest != await self.database.setting("commands")
            or not await self.tree.fetch_commands()
        ):
            await self.tree.sync()
            await self.database.set_setting("commands", digest)


class ShardedBot(ShadowWarBot, discord.AutoShardedClient):
    """The same bot in one process, with its servers spread over several gateway connections."""

    @property
    def connected(self) -> bool:
        open_shards = sum(not shard.is_closed() for shard in self.shards.values())
        return self.is_ready() and open_shards == self.shard_count


class _Tree(app_commands.CommandTree[Host]):
    async def interaction_check(self, interaction: Interaction) -> bool:
        """Commands meet the door when they are served. Autocomplete is never served."""
        autocomplete = interaction.type is discord.InteractionType.autocomplete
        return not autocomplete or self.client.door.may_suggest(interaction.user.id)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """A command that failed before it could be served still gets an answer."""

        async def fail() -> Sealed:
            raise error

        autocomplete = interaction.type is discord.InteractionType.autocomplete
        if autocomplete or interaction.response.is_done():
            log.error("A command failed", exc_info=error)
        else:
            await serve(interaction, fail)
