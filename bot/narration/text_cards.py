"""Cards whose text the players apply themselves, and the adjustments by which they do."""

from collections.abc import Iterator

from bot.narration.text import bold, plain
from engine.cards.base import GameCard
from engine.cards.pack import Pack
from engine.queries import count, listed
from engine.state.actions import Tally

MOST_NAMED = 3

TALLIES = {
    Tally.NOISE: "Noise",
    Tally.WOUNDS: "Wounds",
    Tally.SUPPRESS: "Suppress",
    Tally.KILLS: "Kills",
    Tally.CARDS: "Cards",
    Tally.XP: "XP",
    Tally.ACTIONS: "Actions",
}
_COUNTED = {
    Tally.WOUNDS: "wound",
    Tally.KILLS: "kill",
    Tally.CARDS: "card",
    Tally.ACTIONS: "Action",
}


def own_text(card: GameCard) -> Iterator[str]:
    """Plain text, among a card's other rules."""
    if card.rules_text:
        yield f"Apply it yourselves: “{card.rules_text}”"


def shown(card: GameCard) -> str:
    return f"📜 {bold(card.name)}: “{plain(card.rules_text)}”"


def step(what: Tally, amount: int) -> str:
    """Plain text: "+2 wounds"."""
    size = abs(amount)
    things = count(size, _COUNTED[what]) if what in _COUNTED else f"{size} {TALLIES[what]}"
    return f"{'+' if amount > 0 else '-'}{things}"


def adjustment(what: Tally, amount: int, soldier: str, hostile: str | None) -> str:
    """The step and whom it is for, named as the caller has named them."""
    if hostile:
        return f"{step(what, amount)} on {hostile}" + f" by {soldier}" * (what is Tally.KILLS)
    if what is Tally.NOISE:
        return step(what, amount) + f" from {soldier}" * (amount > 0)
    return f"{step(what, amount)} for {soldier}"


def unread(pack: Pack) -> str:
    """Plain text: what no computer player can allow for."""
    names = [card.name for card in pack.text_cards]
    more = [count(len(names) - MOST_NAMED, "other card")] * (len(names) > MOST_NAMED)
    return f"the text that players apply themselves, on {listed(names[:MOST_NAMED] + more)}"


def unrated(pack: Pack) -> str:
    return (
        f"**Unrated** · The autopilot cannot read {plain(unread(pack))}. "
        "So this pack's missions get no rating, and stay out of records and standings."
    )
