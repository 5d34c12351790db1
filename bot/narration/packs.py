"""What a pack holds, as plain text."""

from hashlib import sha256
from json import dumps

from engine.cards.pack import Pack
from engine.queries import Vetted, count, listed, sheets

MOST_NAMED = 12


def summary(vetted: Vetted) -> list[str]:
    pack, own, left_out, skipped = vetted
    inherited = len(pack.cards) - len(own)
    sizes = {name: len(own.intersection(cards)) for name, cards in pack.sections.items()}
    lines = [
        f"{count(len(own), 'card')} of its own" + f", and {inherited} inherited" * bool(inherited),
        ", ".join(f"{sheets.title_of(name)} {size}" for name, size in sizes.items() if size),
        f"Ready-made missions: {_names([card.name for card in pack.scenarios.values()])}",
    ]
    if left_out:
        names = _names([card.name for card in left_out])
        lines.append(f"Left out, because its changes make their cards or squads illegal: {names}")
    if skipped:
        lines.append(f"Taken for notes, and not read: {_names(list(skipped))}")
    return [*filter(None, lines), f"Fingerprint: {_fingerprint(pack)}"]


def _names(names: list[str]) -> str:
    more = [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
    return listed(names[:MOST_NAMED] + more) or "none, so they are dealt at random"


def _fingerprint(pack: Pack) -> str:
    """The same for files that differ only in layout, order and spelling."""
    cards = dumps(pack.model_dump(mode="json"), sort_keys=True, ensure_ascii=False)
    return sha256(cards.casefold().encode()).hexdigest()[:12]
