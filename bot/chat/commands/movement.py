"""/move, /goggles, /activate and /recover."""

from typing import Literal

from discord import app_commands

from bot.chat.commands import names
from bot.chat.commands.attempt import attempt
from bot.chat.commands.matching import completer, match
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import serve_at_table
from bot.chat.ui.screens import Screen
from bot.narration import labels, status
from bot.narration.text import plain
from bot.tables.state import Denied
from engine.queries import slot_ahead
from engine.state.actions import Action, Activate, Goggles, Move, Recover, Spend
from engine.state.given import OPEN, Given


def _destination(ctx: PlayerContext, action: Action) -> str | None:
    if isinstance(action, Move):
        return f"{action.slot} {status.place_name(ctx.view, action.slot)}"
    return None


def _move(
    ctx: PlayerContext, number: int, to: str | None, goggles: str | None, cards: str | None
) -> Given:
    board = ctx.table.board
    slot = match(to, names.slots(ctx, number), "Location") if to else slot_ahead(board, number)
    if slot is None:
        raise Denied(f"{plain(board.soldier(number).name)} has no further to go for now.")
    spend = {"no": None, "card": Spend.CARD, "xp": Spend.XP}.get(goggles or "", OPEN)
    plays = names.played(ctx, Move(number, slot), cards)
    return Given(Move, plays=plays, soldier=number, slot=slot, goggles=spend)


@app_commands.command(description="Move a Soldier to the next Location")
@app_commands.describe(
    to="A Location, a slot number or back. Forward, if left out",
    goggles="Cancel the night cost with the Goggles, paid by a card or XP",
    cards="Action cards to play, with commas between. Add + to upgun one",
    pay="Cards to discard, with commas between. The least useful, if left out",
    soldier="Who moves",
)
@app_commands.autocomplete(
    to=completer(names.facet((Move,), _destination)),
    cards=names.complete_plays(lambda soldier: Move(soldier, slot=0)),
    pay=names.complete_pay(
        lambda ctx, typed, number: _move(ctx, number, typed.to, typed.goggles, typed.cards)
    ),
    soldier=completer(names.soldiers),
)
async def move(
    interaction: Interaction,
    to: str | None = None,
    goggles: Literal["card", "xp", "no"] | None = None,
    cards: str | None = None,
    pay: str | None = None,
    soldier: str | None = None,
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        def parse(number: int) -> list[Given]:
            return [_move(ctx, number, to, goggles, cards)]

        return attempt(ctx, names.crew(ctx, soldier), parse, pay=pay)

    await serve_at_table(interaction, handle)


def _unrevealed(ctx: PlayerContext, action: Action) -> str | None:
    if isinstance(action, Goggles) and action.hostile:
        return labels.hostile(ctx.view, action.hostile)
    return None


@app_commands.command(description="Reveal a Hostile, or ignore night entrance costs this turn")
@app_commands.describe(
    reveal="The Hostile to Reveal. Leave it out to ignore night costs instead",
    spend="What pays for it. A card, if left out and there is one to spare",
    pay="The card to discard",
    soldier="Whose Goggles",
)
@app_commands.autocomplete(
    reveal=completer(names.facet((Goggles,), _unrevealed)),
    pay=completer(names.payable),
    soldier=completer(names.soldiers),
)
async def goggles(
    interaction: Interaction,
    reveal: str | None = None,
    spend: Literal["card", "xp", "action"] | None = None,
    pay: str | None = None,
    soldier: str | None = None,
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        mine = names.crew(ctx, soldier)
        letter = match(reveal, names.hostiles(ctx), "Hostile") if reveal else None
        means = Spend(spend) if spend else OPEN
        return attempt(
            ctx, mine, lambda n: [Given(Goggles, soldier=n, hostile=letter, spend=means)], pay=pay
        )

    await serve_at_table(interaction, handle)


@app_commands.command(description="Activate the Objective from the slot before it")
async def activate(interaction: Interaction) -> None:
    await serve_at_table(
        interaction, lambda ctx: attempt(ctx, names.crew(ctx, None), lambda _: [Given(Activate)])
    )


@app_commands.command(description="Spend an Action to remove one Suppress")
@app_commands.describe(soldier="Who recovers")
@app_commands.autocomplete(soldier=completer(names.soldiers))
async def recover(interaction: Interaction, soldier: str | None = None) -> None:
    await serve_at_table(
        interaction,
        lambda ctx: attempt(ctx, names.crew(ctx, soldier), lambda n: [Given(Recover, soldier=n)]),
    )
