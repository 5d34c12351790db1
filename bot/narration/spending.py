"""Who spent whose cards, XP and Actions."""

from collections import Counter
from collections.abc import Sequence

from bot.narration.text import plain
from engine.cards.effects import Window
from engine.queries import count, listed
from engine.state.events import Event, soldiers
from engine.state.pieces import SoldierTag


def actor(deed: Sequence[Event]) -> SoldierTag | None:
    """The Soldier who paid for a deed, or had it paid for. None if it was the whole squad's."""
    for event in deed:
        if isinstance(event, soldiers.Paid | soldiers.CardPlayed) and event.by:
            return event.by
    # Release 0.1.0 did not record it.
    for event in deed:
        if isinstance(event, soldiers.CardPlayed) and event.card.window is Window.TURN:
            return event.soldier
        if not isinstance(event, soldiers.Paid | soldiers.CardPlayed):
            return getattr(event, "soldier", None)
    return None


def borrowed(deed: Sequence[Event]) -> str:
    """What a deed took from the actor's teammates. What was the actor's own goes unsaid."""
    doer = actor(deed)
    # A card that is the deed itself has its own sentence.
    helped = any(
        isinstance(e, soldiers.Moved | soldiers.CounterDrawn | soldiers.Fired | soldiers.FireHeld)
        for e in deed
    )
    played = [e for e in deed if isinstance(e, soldiers.CardPlayed) and helped]
    paid = [e for e in deed if isinstance(e, soldiers.Paid)]
    cards = Counter(owner for each in paid for owner, _ in each.discards)
    xp = Counter(owner for each in paid for owner in each.xp)
    actions = Counter(owner for each in paid for owner in each.actions)
    shares = []
    for owner in dict.fromkeys([*(e.soldier for e in played), *cards, *xp, *actions]):
        amounts = {
            "card" if cards[owner] == 1 else f"{cards[owner]} cards": cards[owner],
            f"{xp[owner]} XP": xp[owner],
            "Action" if actions[owner] == 1 else count(actions[owner], "Action"): actions[owner],
        }
        copies = Counter(e.card.name for e in played if e.soldier == owner)
        things = [plain(name) + f" ×{n}" * (n > 1) for name, n in copies.items()]
        things += [words for words, amount in amounts.items() if amount]
        if owner != doer:
            shares.append(f"{plain(owner.name)}'s {listed(things)}")
    return listed(shares)
