"""The life of an interaction: acknowledge it, do the work, and always answer, in private."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.codes import TOO_LATE, UPLOAD_REFUSED
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.open_panels import Edit
from bot.chat.ui import intents
from bot.chat.ui.drawing import Renderer
from bot.chat.ui.layout import CONTENT_LIMIT, AddressedScreen, Message, compose, words_of
from bot.chat.ui.screens import Screen, Tone, notice
from bot.chat.ui.why_not import REFUSALS, explain, why_not
from bot.narration.text import clipped, plain
from bot.store.records import Panel
from bot.tables.state import Denied, User
from bot.tables.table import Table
from engine.errors import PackError, SaveError

log = logging.getLogger(__name__)

Response = Screen | AddressedScreen  # a bare screen has no control that needs its mission
Work = Callable[[], Awaitable[Response]]
Reply = Screen | Awaitable[Screen]
Handler = Callable[[PlayerContext], Reply]

AT_ONCE = 1  # second, of the three that Discord allows, before such a command defers after all
BOARD_FIRST = 3  # seconds that a new panel waits, so as to appear below a new board


async def serve(interaction: Interaction, work: Work) -> None:
    await _admit(interaction, lambda: _serve(interaction, work))


async def serve_at_once(interaction: Interaction, work: Work) -> None:
    """The answer is the acknowledgement too. `work` must change nothing: if slow, it is rerun."""
    await _admit(interaction, lambda: _serve_at_once(interaction, work))


async def _admit(interaction: Interaction, service: Callable[[], Awaitable[None]]) -> None:
    admission = interaction.client.admission
    if not admission.first_time(interaction.id):
        return
    if objection := admission.objection(interaction.user.id):
        with suppress(discord.HTTPException):
            await interaction.response.send_message(objection, ephemeral=True)
        return
    with admission.inside():
        await service()


async def _serve_at_once(interaction: Interaction, work: Work) -> None:
    try:
        async with asyncio.timeout(AT_ONCE):
            addressed = await _outcome(work)
            message = await _message(addressed, interaction.client.draw)
    except TimeoutError:
        await _serve(interaction, work)
        return

    async def send(message: Message) -> None:
        view, files = message
        await interaction.response.send_message(view=view, files=files, ephemeral=True)

    await _deliver(interaction, addressed, message, send)
    interaction.client.publisher.nudge(channel_of(interaction))


async def _serve(interaction: Interaction, work: Work) -> None:
    command = interaction.type is discord.InteractionType.application_command
    try:
        await interaction.response.defer(ephemeral=True, thinking=command)
    except discord.HTTPException as error:
        log.warning("Dropped an interaction that could not be acknowledged: %s", error)
        return

    panels, channel, user = (
        interaction.client.open_panels,
        channel_of(interaction),
        interaction.user.id,
    )
    panels.closed(channel, user)
    addressed = await _outcome(work)
    await asyncio.gather(
        _answer(interaction, addressed), panels.tell(channel, *addressed.screen.news)
    )


async def _answer(interaction: Interaction, addressed: AddressedScreen) -> None:
    command = interaction.type is discord.InteractionType.application_command
    publishing = interaction.client.publisher.nudge(channel_of(interaction))
    screen, mission, _ = addressed
    if mission and interaction.guild_id:
        obstacle = permissions.obstacle(interaction)
        if not obstacle and permissions.in_doubt(interaction):
            await asyncio.wait([publishing], timeout=BOARD_FIRST)
            obstacle = permissions.refusal(interaction)
        if obstacle:
            screen.led_by(f"⚠️ {obstacle}").echo = False

    on_a_panel = interaction.message is not None and interaction.message.flags.ephemeral
    in_place = command or (on_a_panel and not screen.aside)
    if screen.echo and not in_place:
        return
    message = await _message(addressed, interaction.client.draw)
    if not in_place:
        await asyncio.wait([publishing], timeout=BOARD_FIRST)

    async def send(message: Message) -> None:
        view, files = message
        if in_place:
            edit: Edit = interaction.edit_original_response
            await edit(view=view, attachments=files)
        else:
            sent = await interaction.followup.send(
                view=view, files=files, ephemeral=True, wait=True
            )
            edit = sent.edit
        interaction.client.open_panels.opened(
            channel_of(interaction), interaction.user.id, addressed, edit
        )

    await _deliver(interaction, addressed, message, send)


async def _deliver(
    interaction: Interaction,
    addressed: AddressedScreen,
    message: Message,
    send: Callable[[Message], Awaitable[None]],
) -> None:
    """What Discord refuses is sent without its pictures, or else as plain text."""
    try:
        try:
            await send(message)
        except discord.HTTPException as error:
            if error.code not in UPLOAD_REFUSED:
                raise
            await send(await _message(addressed, None))
    except discord.HTTPException as error:
        log.warning("Could not answer an interaction: %s", error)
        if error.code in TOO_LATE:
            return
        note = f"\n-# Discord refused the full answer: {plain(clipped(str(error), 200))}"
        text = clipped(words_of(addressed.screen), CONTENT_LIMIT - len(note)) + note
        with suppress(discord.HTTPException):
            if interaction.response.is_done():
                await interaction.followup.send(text, ephemeral=True)
            else:
                await interaction.response.send_message(text, ephemeral=True)


async def show_newest_post(interaction: Interaction) -> None:
    """Post it again if it was deleted or never arrived, in time for an answer to link to it."""
    publishing = await interaction.client.publisher.repost_if_missing(channel_of(interaction))
    await asyncio.wait([publishing], timeout=BOARD_FIRST)


async def serve_at_table(interaction: Interaction, handler: Handler) -> None:
    await serve(interaction, lambda: at_table(interaction, handler))


async def at_table(
    interaction: Interaction, handler: Handler, mission: int | None = None
) -> AddressedScreen:
    return await edit_table(interaction, mission, lambda table: run(interaction, table, handler))


async def edit_table(
    interaction: Interaction,
    mission: int | None,
    change: Callable[[Table], Awaitable[AddressedScreen]],
) -> AddressedScreen:
    """`change` is run again whenever it has had to wait for the thinkers."""
    tables, say = interaction.client.tables, partial(say_meanwhile, interaction)
    return await tables.edit_and_think(channel_of(interaction), mission, change, say)


async def say_meanwhile(interaction: Interaction, text: str) -> None:
    """Until the answer takes its place. A pressed panel would otherwise look as if it were dead."""
    await show_meanwhile(interaction, notice(text))


async def show_meanwhile(interaction: Interaction, screen: Screen) -> None:
    if interaction.message is None or interaction.message.flags.ephemeral:
        view, files = await compose(AddressedScreen(screen), interaction.client.draw)
        with suppress(discord.HTTPException):
            await interaction.edit_original_response(view=view, attachments=files)


async def live_table(interaction: Interaction) -> Table | None:
    with suppress(Denied):
        table = await interaction.client.tables.load(channel_of(interaction))
        return table if table.status.live else None
    return None


async def run(interaction: Interaction, table: Table, handler: Handler) -> AddressedScreen:
    """The panel is stored in the same transaction as whatever the handler did."""
    user, data = user_of(interaction), payload(interaction)
    if seat := table.find_seat(user.id):
        seat.name = user.name
    values = *data.get("values", ()), *typed_in(interaction).values()
    ctx = PlayerContext(interaction.client.tables, table, user, values)
    reply = await ctx.off_loop(handler, ctx)
    screen = reply if isinstance(reply, Screen) else await reply
    if table.news and not table.by_post:
        screen.news = [seat.user_id for seat in table.seats if seat.user_id != user.id], table.news
    if not (offered := screen.intents()):
        return AddressedScreen(screen, table.mission.id)
    panel = Panel(secrets.token_hex(8), user.id, intents.dump(offered))
    table.changes.new_panel = panel
    return AddressedScreen(screen, table.mission.id, panel.token)


def payload(interaction: Interaction) -> Mapping[str, Any]:
    return interaction.data or {}


def typed_in(interaction: Interaction) -> dict[str, str]:
    """A submitted form's text, by the ids of its fields."""
    rows = payload(interaction).get("components", ())
    fields = (row.get("component") or row["components"][0] for row in rows)
    return {field["custom_id"]: field.get("value") or "" for field in fields}


def channel_of(interaction: Interaction) -> int:
    return interaction.channel_id or 0


def server_of(interaction: Interaction) -> int:
    return interaction.guild_id or 0


def user_of(interaction: Interaction) -> User:
    rights = interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    moderator = rights.manage_channels or (in_thread and rights.manage_threads)
    return User(interaction.user.id, interaction.user.display_name, moderator)


async def _outcome(work: Work) -> AddressedScreen:
    try:
        response = await work()
    except REFUSALS as refused:
        return AddressedScreen(why_not(notice(explain(refused), Tone.WARNING), refused))
    except Exception as error:
        text = "Something went wrong, and nothing was changed."
        if isinstance(error, SaveError | PackError):
            text = "This mission's save cannot be read. `/mission abandon` frees the channel."
        return _incident(text)
    return AddressedScreen(response) if isinstance(response, Screen) else response


async def _message(addressed: AddressedScreen, draw: Renderer | None) -> Message:
    try:
        return await compose(addressed, draw)
    except Exception:
        return await compose(_incident("That went through, but I cannot show the result."), draw)


def _incident(text: str) -> AddressedScreen:
    """Log the exception being handled, under an id that the player is given too."""
    incident = secrets.token_hex(3)
    log.exception("Incident %s", incident)
    return AddressedScreen(notice(f"{text} The host can find `{incident}` in the log.", Tone.ALARM))
