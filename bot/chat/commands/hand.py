"""/play and /draw."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from discord import app_commands
from discord.app_commands import Namespace

from bot.chat.commands import names
from bot.chat.commands.attempt import attempt
from bot.chat.commands.matching import Named, completer, match, match_each
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import serve_at_table
from bot.chat.ui.screens import Screen
from bot.narration import labels
from bot.tables.state import Draft
from engine.advice.choices import best_attacks, proposed_draw, uses_of
from engine.state.actions import (
    Action,
    Attack,
    Draw,
    Held,
    Move,
    Play,
    PlayCard,
    PlayLocation,
)


def _uses(ctx: PlayerContext, card: str, *, upgun: bool = False) -> list[Action]:
    """Every way to play a card, from the player's own hands if it is in one."""
    owners = [s.number for s in ctx.view.soldiers if any(held.id == card for held in s.hand)]
    own = [soldier for soldier in ctx.soldiers if soldier in owners]
    plays = (Play(owner, card, upgun) for owner in own or owners)
    return [use for play in plays for use in uses_of(ctx.table.board, play)]


def _one_copy(ctx: PlayerContext, uses: list[Action], soldier: int | None) -> list[Action]:
    """Two copies of a card are not worth a question, and a review offers the other weapons."""
    attacks = [use for use in uses if isinstance(use, Attack) and ctx.allows(Draft(use))]
    if attacks:
        return [*best_attacks(ctx.table.board, attacks, ctx.payment)]

    def deed(use: Action) -> object:
        if isinstance(use, PlayCard):
            return use.soldier, use.hostile
        if isinstance(use, Move):
            return use.soldier, use.slot
        return use.kind if isinstance(use, PlayLocation) else use

    def distance(use: Action) -> tuple[bool, bool]:
        afar = isinstance(use, PlayCard) and use.play.owner != use.soldier
        afar |= isinstance(use, Move) and use.cards[0].owner != use.soldier
        afar |= isinstance(use, PlayLocation) and use.location.owner != soldier
        return not ctx.allows(Draft(use)), afar

    nearest: dict[object, Action] = {}
    for use in sorted(uses, key=distance):
        nearest.setdefault(deed(use), use)
    return list(nearest.values())


def _playable(ctx: PlayerContext, _: Namespace) -> Iterator[Named[Held]]:
    @cache
    def playable(card: str) -> bool:
        return any(ctx.allows(Draft(use)) for use in _uses(ctx, card))

    return (n for n in names.team_hand(ctx, ctx.soldiers) if playable(n.value.card))


def _targets(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[str]]:
    held = match(typed.card or "", names.team_hand(ctx, ctx.soldiers), "card in hand")
    for use in _uses(ctx, held.card):
        if isinstance(use, PlayCard | Attack) and use.hostile and ctx.allows(Draft(use)):
            yield Named(use.hostile, labels.hostile(ctx.view, use.hostile))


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
    pay=completer(names.payable, several=True),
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
        letter = match(target, names.hostiles(ctx), "Hostile") if target else None
        chosen = names.crew(ctx, soldier)[0] if soldier else None
        uses = _one_copy(ctx, _uses(ctx, held.card, upgun=upgun), chosen)

        def build(_: int) -> Iterator[Draft]:
            for use in uses:
                if letter and isinstance(use, PlayCard):
                    use = replace(use, hostile=letter)
                aimed = not (letter and isinstance(use, Attack)) or use.hostile == letter
                if aimed and (chosen is None or getattr(use, "soldier", chosen) == chosen):
                    yield names.paid(ctx, use, pay)

        # A card that is part of a Move or an Attack leaves choices that its name does not settle.
        ask = any(isinstance(use, Move | Attack) for use in uses)
        return attempt(ctx, [held.owner], build, ask=ask)

    await serve_at_table(interaction, handle)


def _sheddable(ctx: PlayerContext, typed: Namespace) -> list[Named[Any]]:
    cards = names.hand(ctx, *names.crew(ctx, typed.soldier))
    return [Named("all", "all", "the whole hand"), Named("none", "none", "only draw"), *cards]


@app_commands.command(description="Discard any cards, then draw up to your Health")
@app_commands.describe(
    discard="Cards with commas between, or all, or none. I will ask, if left out",
    soldier="Who draws",
)
@app_commands.autocomplete(
    discard=completer(_sheddable, several=True), soldier=completer(names.soldiers)
)
async def draw(
    interaction: Interaction, discard: str | None = None, soldier: str | None = None
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        def build(number: int) -> Iterator[Draft]:
            if discard is None:
                yield Draft(proposed_draw(ctx.table.board, number))
                return
            hand = [Named([n.value.card], n.name) for n in names.hand(ctx, number)]
            wholesale = [Named([n.value[0] for n in hand], "all"), Named[list[str]]([], "none")]
            chosen = match_each(discard, hand + wholesale, "card in hand")
            yield Draft(Draw(number, tuple(card for cards in chosen for card in cards)))

        return attempt(ctx, names.crew(ctx, soldier), build, ask=discard is None)

    await serve_at_table(interaction, handle)
