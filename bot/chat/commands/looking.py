"""/board, /hand, /inspect and /help."""

from collections.abc import Iterator
from typing import Literal

from discord import app_commands
from discord.app_commands import Namespace

import assets
from bot.chat.commands.matching import Named, completer, match
from bot.chat.panels.look import inspecting, looking
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import serve, serve_at_table
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import Screen, notice

HelpTopic = Literal["playing", "commands", "board", "post"]


@app_commands.command(description="See the board as it stands")
@app_commands.describe(show="The usual picture, a picture of every slot, or the same facts as text")
async def board(
    interaction: Interaction, show: Literal["picture", "whole route", "text"] = "picture"
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        if show == "text":
            return looking.board_text(ctx)
        return looking.board(ctx, whole_route=show == "whole route")

    await serve_at_table(interaction, handle)


@app_commands.command(description="See your cards, and your teammates'")
async def hand(interaction: Interaction) -> None:
    await serve_at_table(interaction, looking.hand)


def _exhibits(ctx: PlayerContext, _: Namespace | None = None) -> Iterator[Named[str]]:
    for exhibit in inspecting.exhibits(ctx.view):
        yield Named(exhibit.key, exhibit.name, exhibit.summary, (exhibit.key,))


@app_commands.command(description="See every number on a Hostile, a Location or a Soldier")
@app_commands.describe(card="Its name, a Hostile's letter or a slot number")
@app_commands.autocomplete(card=completer(_exhibits))
async def inspect(interaction: Interaction, card: str | None = None) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        key = match(card, _exhibits(ctx), "card in play") if card else None
        return inspecting.show(ctx, key)

    await serve_at_table(interaction, handle)


@app_commands.command(
    name="help", description="How to play, the commands, the board, and play by post"
)
@app_commands.describe(topic="What to explain")
async def help_(interaction: Interaction, topic: HelpTopic = "playing") -> None:
    async def work() -> AddressedScreen:
        return AddressedScreen(notice(assets.help_page(topic)))

    await serve(interaction, work)
