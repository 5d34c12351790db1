"""/play and /draw."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from discord import app_commands
from discord.app_commands import Namespace

from bot.chat.commands import names
from bot.chat.commands.attempt import attempt
from bot.chat.commands.lists import list_completer, match_each
from bot.chat.commands.matching import Named, completer, match
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import serve_at_table
from bot.chat.ui.screens import Screen
from bot.narration import labels
from bot.tables.state import Denied
from engine.queries import Ways, kind_that_plays
from engine.state.actions import (
    Attack,
    Draw,
    Held,
    Move,
    Play,
    PlayCard,
)
from engine.state.given import OPEN, Given


def _uses(ctx: PlayerContext, held: Held, *, just_one: bool = False) -> Ways:
    return ctx.ways(Given(crew=ctx.soldiers, plays=[Play(*held)], just_one=just_one))


def _playable(ctx: PlayerContext, _: Namespace) -> Iterator[Named[Held]]:
    cards = {named.value.card: named for named in reversed(names.team_hand(ctx, ctx.soldiers))}
    return (named for named in reversed(cards.values()) if _uses(ctx, named.value, just_one=True))


def _targets(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[str]]:
    held = match(typed.card or "", names.team_hand(ctx, ctx.soldiers), "card in hand")
    for use in _uses(ctx, held).actions:
        if isinstance(use, PlayCard | Attack) and use.hostile:
            yield Named(use.hostile, labels.hostile(ctx.view, use.hostile))


def _to_pay_for(ctx: PlayerContext, typed: Namespace, number: int) -> Given:
    if not typed.card:
        raise Denied("There is no price until a card is named.")
    held = match(typed.card, names.team_hand(ctx, ctx.soldiers), "card in hand")
    plays = [Play(*held, bool(typed.upgun))]
    return Given(plays=plays, soldier=number, hostile=names.target(ctx, typed.target))


@app_commands.command(description="Play an Action card or a Location")
@app_commands.describe(
    card="The card. A Location can come from any hand",
    target="The Hostile, for a card that needs one",
    upgun="Spend 1 XP for the card's stronger text",
    pay="Cards to discard for its cost, with commas between",
    soldier="Who it is played for",
)
@app_commands.autocomplete(
    card=completer(_playable),
    target=completer(_targets),
    pay=names.complete_pay(_to_pay_for),
    soldier=completer(names.squad),
)
async def play(
    interaction: Interaction,
    card: str,
    target: str | None = None,
    upgun: bool = False,
    pay: str | None = None,
    soldier: str | None = None,
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        held = match(card, names.team_hand(ctx, ctx.soldiers), "card in hand")
        chosen = names.crew(ctx, soldier) if soldier else []
        given = Given(
            crew=[*ctx.soldiers, *chosen],
            plays=[Play(*held, upgun)],
            soldier=chosen[0] if chosen else OPEN,
            hostile=names.target(ctx, target),
        )
        # A card that is part of a Move or an Attack leaves choices that its name does not settle.
        ask = kind_that_plays(ctx.table.board, held) in (Move, Attack)
        otherwise = "That card is another player's to play."
        return attempt(ctx, [held.owner], lambda _: [given], pay=pay, ask=ask, otherwise=otherwise)

    await serve_at_table(interaction, handle)


_WHOLESALE: list[Named[Any]] = [
    Named("all", "all", "the whole hand"),
    Named("none", "none", "only draw"),
]


def _sheddable(ctx: PlayerContext, typed: Namespace) -> list[Named[Any]]:
    return [*_WHOLESALE, *names.hand(ctx, *names.crew(ctx, typed.soldier))]


def _draw(ctx: PlayerContext, soldier: int, discard: str | None) -> Given:
    if discard is None:
        return Given(Draw, soldier=soldier)
    hand = names.hand(ctx, soldier)
    chosen = match_each(discard, [*hand, *_WHOLESALE], "card in hand")
    if not all(isinstance(each, Held) for each in chosen):
        if len(chosen) > 1:
            raise Denied("Give `all` or `none` by itself, or else name each card.")
        chosen = [card.value for card in hand if chosen == ["all"]]
    return Given(Draw, soldier=soldier, discards=tuple(held.card for held in chosen))


def _can_shed(ctx: PlayerContext, typed: Namespace, text: str) -> bool:
    for soldier in names.crew(ctx, typed.soldier):
        with suppress(Denied):
            if ctx.ways(_draw(ctx, soldier, text)):
                return True
    return False


@app_commands.command(description="Discard any cards, then draw up to your Health")
@app_commands.describe(
    discard="Cards with commas between, or all, or none. I will ask, if left out",
    soldier="Who draws",
)
@app_commands.autocomplete(
    discard=list_completer(_sheddable, _can_shed), soldier=completer(names.soldiers)
)
async def draw(
    interaction: Interaction, discard: str | None = None, soldier: str | None = None
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        def parse(number: int) -> list[Given]:
            return [_draw(ctx, number, discard)]

        return attempt(ctx, names.crew(ctx, soldier), parse, ask=discard is None)

    await serve_at_table(interaction, handle)
