"""The one spelling of each thing that people type in several ways."""

import re
import unicodedata

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_UNACCENTED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ð": "d"}
    | dict.fromkeys("'’", "")
)
_JOINERS = "\u200c\u200d"  # invisible, but part of some words and emoji


def tidy(text: str) -> str:
    """One line, with single spaces and no control characters."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c)[0] != "C").strip()


def words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_UNACCENTED)
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def gist(text: str) -> str:
    """The same for "Hand-to-Hand" as for "hand_to_hand"."""
    return "".join(words(text))


def card_id(text: str) -> str:
    return "-".join(words(text))


def number(text: str) -> int | None:
    """As printed: "7", "7+", "+2" or "-1"."""
    found = re.fullmatch(r"([+-]?) ?([0-9]{1,9})(?:\.0| ?\+)?", tidy(text).translate(_DASHES))
    return int(found[1] + found[2]) if found else None


def span(text: str, top: int) -> str:
    closed = re.sub(r" ?(?:-|to) ?(?=\d)", "-", tidy(text).casefold().translate(_DASHES))
    return re.sub(r"^(\d+) ?\+$", rf"\1-{top}", closed)


def harm(text: str) -> str:
    cell = tidy(text).casefold().translate(_DASHES).replace("again all", "all again")
    return "miss" if cell in ("-", "0") else cell
