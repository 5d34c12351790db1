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
from bot.chat.host import Interaction
from bot.chat.screens import Screen
from bot.chat.serving import serve_at_table
from bot.chat.sitting import Sitting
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


def _uses(sitting: Sitting, card: str, *, upgun: bool = False) -> list[Action]:
    """Every way to play a card, from the player's own hands if it is in one."""
    owners = [s.number for s in sitting.view.soldiers if any(held.id == card for held in s.hand)]
    own = [soldier for soldier in sitting.soldiers if soldier in owners]
    plays = (Play(owner, card, upgun) for owner in own or owners)
    return [use for play in plays for use in uses_of(sitting.table.board, play)]


def _one_copy(sitting: Sitting, uses: list[Action], soldier: int | None) -> list[Action]:
    """Two copies of a card are not worth a question, and a review offers the other weapons."""
    attacks = [use for use in uses if isinstance(use, Attack) and sitting.allows(Draft(use))]
    if attacks:
        return [*best_attacks(sitting.table.board, attacks, sitting.payment)]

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
        return not sitting.allows(Draft(use)), afar

    nearest: dict[object, Action] = {}
    for use in sorted(uses, key=distance):
        nearest.setdefault(deed(use), use)
    return list(nearest.values())


def _playable(sitting: Sitting, _: Namespace) -> Iterator[Named[Held]]:
    @cache
    def playable(card: str) -> bool:
        return any(sitting.allows(Draft(use)) for use in _uses(sitting, card))

    return (n for n in names.team_hand(sitting, sitting.soldiers) if playable(n.value.card))


def _targets(sitting: Sitting, typed: Namespace) -> Iterator[Named[str]]:
    held = match(typed.card or "", names.team_hand(sitting, sitting.soldiers), "card in hand")
    for use in _uses(sitting, held.card):
        if isinstance(use, PlayCard | Attack) and use.hostile and sitting.allows(Draft(use)):
            yield Named(use.hostile, labels.hostile(sitting.view, use.hostile))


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
    def handle(sitting: Sitting) -> Screen:
        held = match(card, names.team_hand(sitting, sitting.soldiers), "card in hand")
        letter = match(target, names.hostiles(sitting), "Hostile") if target else None
        chosen = names.crew(sitting, soldier)[0] if soldier else None
        uses = _one_copy(sitting, _uses(sitting, held.card, upgun=upgun), chosen)

        def build(_: int) -> Iterator[Draft]:
            for use in uses:
                if letter and isinstance(use, PlayCard):
                    use = replace(use, hostile=letter)
                aimed = not (letter and isinstance(use, Attack)) or use.hostile == letter
                if aimed and (chosen is None or getattr(use, "soldier", chosen) == chosen):
                    yield names.paid(sitting, use, pay)

        # A card that is part of a Move or an Attack leaves choices that its name does not settle.
        ask = any(isinstance(use, Move | Attack) for use in uses)
        return attempt(sitting, [held.owner], build, ask=ask)

    await serve_at_table(interaction, handle)


def _sheddable(sitting: Sitting, typed: Namespace) -> list[Named[Any]]:
    cards = names.hand(sitting, *names.crew(sitting, typed.soldier))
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
    def handle(sitting: Sitting) -> Screen:
        def build(number: int) -> Iterator[Draft]:
            if discard is None:
                yield Draft(proposed_draw(sitting.table.board, number))
                return
            hand = [Named([n.value.card], n.name) for n in names.hand(sitting, number)]
            wholesale = [Named([n.value[0] for n in hand], "all"), Named[list[str]]([], "none")]
            chosen = match_each(discard, hand + wholesale, "card in hand")
            yield Draft(Draw(number, tuple(card for cards in chosen for card in cards)))

        return attempt(sitting, names.crew(sitting, soldier), build, ask=discard is None)

    await serve_at_table(interaction, handle)
