"""The punctuation of a cell that holds several things."""

import re

from engine.cards.names import words

BLANKS = frozenset({"", "-", "–", "—", "n/a"})
NONE = "none"  # a list that is empty on purpose

_QUOTED = r'"(?:[^"]|"")*"'
_PIECE = re.compile(rf'{_QUOTED}|[()"]')
_JOINING_WORD = re.compile(r"(?:^| )(?:and|with|for|skill)(?: |$)", re.IGNORECASE)


def split(text: str, separator: str, most: int = 0) -> list[str]:
    """At a pattern, except within quotes or brackets, and at `most` times if that is given."""
    cuts = [found.span() for found in re.finditer(separator, masked(text), re.IGNORECASE)]
    cuts = cuts[:most] if most else cuts
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)]
    *entries, last = (text[start:end].strip() for start, end in zip(starts, ends, strict=True))
    return [*entries, last] if last or not entries else entries


def masked(text: str) -> str:
    """As long as the text, with whatever is within quotes or brackets struck out."""
    kept, depth, start = [], 0, 0
    for piece in _PIECE.finditer(text):
        gap = text[start : piece.start()]
        kept.append("_" * len(gap) if depth else gap)
        depth += (piece[0] == "(") - (piece[0] == ")")
        if piece[0] == '"' or depth < 0:
            raise ValueError(f"a {piece[0]} has no partner; add it, or take this one out")
        outermost = (piece[0], depth) in (("(", 1), (")", 0))
        kept.append(piece[0] if outermost else "_" * len(piece[0]))
        start = piece.end()
    if depth:
        raise ValueError("a ( has no partner; add it, or take this one out")
    return "".join(kept) + text[start:]


def aside(text: str) -> tuple[str, str]:
    """What comes before a last pair of brackets, and what is within them."""
    if found := re.search(r"\(_*\)$", masked(text)):
        return text[: found.start()].strip(), text[found.start() + 1 : -1].strip()
    return text, ""


def quote(text: str) -> str:
    """Only if it could be taken for anything else."""
    is_plain = re.fullmatch(r"[\w .'+-]+", text) and text.casefold() not in {*BLANKS, NONE}
    return text if is_plain and not _JOINING_WORD.search(text) else in_quotes(text)


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def unquote(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, text) else text


def key(text: str) -> str:
    """The same whatever the case, spacing, punctuation or plural."""
    return "".join(word.removesuffix("s") for word in words(text[:200]))
