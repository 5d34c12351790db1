"""What a pack holds, how it has changed, and how hard its missions are."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import groupby
from json import dumps

from bot.narration.chances import roughly
from bot.narration.text import bold
from engine.cards.pack import Pack
from engine.cards.scenarios import Scenario
from engine.queries import Rating, Vetted, count, listed, sheets

MOST_NAMED = 12


def summary(vetted: Vetted, *, by_kind: bool = True) -> list[str]:
    """Plain text."""
    pack, own = vetted.pack, vetted.own
    inherited = len(pack.cards) - len(own)
    sizes = {name: len(own.intersection(cards)) for name, cards in pack.sections.items()}
    lines = [
        f"{count(len(own), 'card')} of its own" + f", and {inherited} inherited" * bool(inherited),
        ", ".join(f"{sheets.title_of(name)} {n}" for name, n in sizes.items() if n) * by_kind,
        f"Ready-made missions: {_names([card.name for card in pack.scenarios.values()])}",
    ]
    return [*filter(None, lines), *caveats(vetted), f"Fingerprint: {_fingerprint(pack)}"]


def caveats(vetted: Vetted) -> Iterator[str]:
    """Plain text."""
    if vetted.left_out:
        names = _names([card.name for card in vetted.left_out])
        yield f"Left out, because its changes make their cards or squads illegal: {names}"
    if vetted.skipped:
        yield f"Taken for notes, and not read: {_names(list(vetted.skipped))}"


def differences(found: sheets.Differences, own: Collection[str]) -> dict[str, list[str]]:
    """Plain text: lines under their titles. Changes to the pack's own cards come first."""
    changed = sorted(found.changed, key=lambda row: row.id not in own)
    lists = {
        f"{count(len(found.added), 'card')} added": _by_sheet(found.added),
        f"{count(len(changed), 'card')} changed": [
            f"{row.name}: {' · '.join(map(_change, row.cells))}" for row in changed
        ],
        f"{count(len(found.removed), 'card')} removed": _by_sheet(found.removed),
        "Numbers changed": list(map(_change, found.numbers)),
    }
    return {title: lines for title, lines in lists.items() if lines}


def ratings(pack: Pack, rated: Sequence[tuple[Scenario | None, Rating | None]]) -> list[str]:
    """Markdown."""
    lines = ["**How often the autopilot wins**, with the ready squad for one player"]
    lines += [f"- {_rating(*each)}" for each in rated]
    if len(pack.scenarios) > len(rated) or not all(rating for _, rating in rated):
        lines.append("-# To rate another, brief it and press **Rate its chance** under **Squad**.")
    return lines


def _rating(scenario: Scenario | None, rating: Rating | None) -> str:
    name = bold(scenario.name) if scenario else "A random deal"
    if rating is None:
        return f"{name}: not rated, since it took too long or I was busy"
    line = f"{name}: {roughly(rating.chance)}, which is {rating.difficulty}"
    if scenario and scenario.difficulty is not rating.difficulty:
        return f"{line} (it is listed as {scenario.difficulty})"
    return line


def _by_sheet(rows: Iterable[sheets.Row]) -> list[str]:
    return [
        f"{sheets.title_of(section)}: {', '.join(row.name for row in alike)}"
        for section, alike in groupby(rows, key=lambda row: row.section)
    ]


def _change(cell: sheets.ChangedCell) -> str:
    return f"{cell.heading} {_cell(cell.before)} → {_cell(cell.after)}"


def _cell(text: str) -> str:
    return text if text.isdecimal() else f"“{text}”" if text else "blank"


def _names(names: list[str]) -> str:
    more = [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
    return listed(names[:MOST_NAMED] + more) or "none, so they are dealt at random"


def _fingerprint(pack: Pack) -> str:
    """The same for files that differ only in layout, order and spelling."""
    cards = dumps(pack.model_dump(mode="json"), sort_keys=True, ensure_ascii=False)
    return sha256(cards.casefold().encode()).hexdigest()[:12]
