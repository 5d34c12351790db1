"""Pieces of a sentence that stay correct whatever a pack calls its cards.

A card's name may be singular or plural, so it is never the subject of a verb. A Hostile's letter
is.
"""

import re
from collections.abc import Iterable, Sequence

from bot.narration.text import bold, plain
from engine.queries import listed, total
from engine.state.events.soldiers import Roll
from engine.state.pieces import HostileTag

UNEXPLORED = "unexplored ground"

_NEEDS_NO_ARTICLE = re.compile(r"(the|an?) |\S+['’]s ", re.IGNORECASE)


def lettered(letter: str, name: str) -> str:
    """Plain text. A bare A would read as an article: "A Footsteps"."""
    return f"{'(A)' if letter == 'A' else letter} {name}"


def as_object(tag: HostileTag) -> str:
    return bold(lettered(*tag))


def as_subject(tag: HostileTag) -> str:
    return f"{bold(tag.letter)} ({plain(tag.name)})"


def they(tags: Sequence[HostileTag], one: str, several: str) -> str:
    """Hostiles by letter, and the form of the verb that agrees with them."""
    return f"{listed([bold(tag.letter) for tag in tags])} {one if len(tags) == 1 else several}"


def article(name: str) -> str:
    return "" if _NEEDS_NO_ARTICLE.match(name) else "the "


def the(name: str) -> str:
    return article(name) + plain(name)


def where(slot: int, place: str) -> str:
    """Events call a slot with no Location by its number."""
    return UNEXPLORED if place == f"slot {slot}" else plain(place)


def dice(faces: Iterable[int], need: int, what: str = "", again: Sequence[int] = ()) -> str:
    """The faces as they fell, against the face that was needed once modifiers are counted."""
    throws = ", then ".join("·".join(map(str, throw)) for throw in (faces, again) if throw)
    return f"(🎲 {what}{throws} against {max(1, need)}+)"


def rolled(roll: Roll, need: int) -> str:
    return dice([roll.die], need - total(roll.bonuses))
