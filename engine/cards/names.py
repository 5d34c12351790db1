"""Names as people type them: "oneil" is O'Neil, and "bjorn" is Bjørn.

Only Latin letters become ASCII. Other scripts stay as they are, because romanising them would give
different names one spelling.
"""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

_APOSTROPHE = re.compile("['’ʼʻ]")
_JOINERS = "\u200c\u200d"  # invisible, but part of some words and emoji
# In the scripts of India and South-East Asia, and in kana, a mark makes another letter.
_SPELLING_MARK = re.compile("[\u0900-\u1aaf\u3099\u309a]")


def tidy(text: str) -> str:
    """One line, with single spaces and no control characters."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c)[0] != "C").strip()


def normalise(text: str) -> str:
    """Without case, accents or punctuation, except the plus that tells Aim+ from Aim.

    Emoji count only in a name that has nothing else.
    """
    text = _APOSTROPHE.sub("", unicodedata.normalize("NFKD", text).casefold())
    symbols = (c for c in text if not c.isascii() and unicodedata.category(c)[0] == "S")
    return " ".join("".join(map(_plain, text)).split()) or "".join(symbols)


@lru_cache(maxsize=8192)
def spellings(name: str) -> frozenset[str]:
    """An apostrophe may also be taken for a space, so that "neil" is a word of O'Neil."""
    return frozenset({normalise(name), normalise(_APOSTROPHE.sub(" ", name))})


def words(text: str) -> list[str]:
    return normalise(text).replace("+", " ").split()


def unspaced(text: str) -> str:
    """The same for "Hand-to-Hand" as for "hand_to_hand"."""
    return "".join(words(text))


def card_id(text: str) -> str:
    """Packs and saved squads hold these, so a name that gives a valid id must always give it."""
    return "-".join(words(text))


def _plain(char: str) -> str:
    if char.isalnum():
        is_foreign_latin = not char.isascii() and unicodedata.name(char, "").startswith("LATIN")
        return re.sub("[^a-z0-9]", "", anyascii(char).lower()) if is_foreign_latin else char
    if unicodedata.category(char)[0] == "M" and _SPELLING_MARK.match(char):
        return char
    return " + " if char == "+" else "" if unicodedata.combining(char) else " "
