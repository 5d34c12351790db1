"""From a file's bytes to text, and on to TOML once it is known to be cheap to parse.

tomllib's time and memory grow with the square of a key's length, and it recurses into brackets.
"""

import re
import tomllib
from math import inf
from typing import Any

from charset_normalizer import from_bytes

from engine.errors import PackError

DEEPEST = 10  # parts of a key, and brackets within brackets
MOST_TABLES = 60_000  # and lists; a card has a dozen or so
MOST_VALUES = 150_000

# Every closing quote is optional, so that no attempt fails late and the scan stays linear.
_TOKEN = re.compile(
    r"""
      "{3} (?: [^"\\]+ | \\. | "(?!"") )* "{0,5}
    | '{3} (?: [^']+ | '(?!'') )* '{0,5}
    | " (?: [^"\\\n]+ | \\. )* "?
    | ' [^'\n]* '?
    | \# [^\n]*
    | (?P<word> (?<![\w-]) [\w-]{100} )
    | (?P<mark> [][{}.,=\n] )
    """,
    re.VERBOSE | re.DOTALL,
)

_HINTS = {
    "[“”‘’„]": 'Use straight quotes (") in place of curly ones.',
    r"[=,[]\s*\d+\s*[-–—+]|\d[–—+]\d*\s*=": 'Put a range or a roll in quotes: "1-2", "7+".',
    r"=\s*(?!true|false)[^\W\d]": 'Put words in quotes: name = "Sentry". Write true in lower case.',
    r"^\s*\[[^]\"]*(\w +\w|[^\x00-\x7f])": 'Put an id with spaces or accents in quotes: [a."B c"].',
    r"\{[^}]*$": "Keep { and its } on one line.",
}

MOST_BYTES = 1024 * 1024

# Old code pages cannot be told apart, and a wrong guess would garble names silently.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be"]


def parse(text: str) -> dict[str, Any]:
    _check_bounds(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise PackError(_explained(str(error), text)) from error


def _check_bounds(text: str) -> None:
    depth = dots = tables = values = 0
    for token in _TOKEN.finditer(text):
        if mark := token["mark"]:
            dots = dots + 1 if mark == "." else 0
            depth = max(0, depth + (mark in "[{") - (mark in "]}"))
            tables += mark in "[{."
            values += mark in ",="
        if token["word"]:
            excess = "a key or number of 100 characters or more"
        elif dots >= DEEPEST:
            excess = f"a key of more than {DEEPEST} parts"
        elif depth > DEEPEST:
            excess = f"brackets more than {DEEPEST} deep. Is one left open above it?"
        elif tables > MOST_TABLES:
            excess = f"more than {MOST_TABLES:,} tables and lists before it"
        elif values > MOST_VALUES:
            excess = f"more than {MOST_VALUES:,} values before it"
        else:
            continue
        line = text.count("\n", 0, token.start()) + 1
        raise PackError(f"The pack is past a limit. Line {line} has {excess}")


def _explained(error: str, text: str) -> str:
    lines = [f"The pack is not valid TOML: {error if len(error) < 200 else '…' + error[-200:]}"]
    if place := re.search(r"at line (\d+), column \d+\)$", error):
        line = text.split("\n")[int(place[1]) - 1].strip()[:200]
        lines.append(f"Line {place[1]} reads: {''.join(filter(str.isprintable, line))}")
        lines += [hint for sign, hint in _HINTS.items() if re.search(sign, line)][:1]
    return "\n".join(lines)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise PackError(f"The file has {size:,} bytes, and a pack may have {MOST_BYTES:,} (1 MB).")


def decode(source: str | bytes) -> str:
    check_size(len(source))
    # No threshold, because a pack full of symbols looks like noise to the library.
    readings = (
        [source]
        if isinstance(source, str)
        else from_bytes(source, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    )
    for text in filter(_could_be_toml, map(str, readings)):
        # Pasted text brings code fences, and spaces that TOML does not know.
        text = re.sub("\r\n?", "\n", text).replace("\ufeff", "").replace("\xa0", " ")
        return re.sub("^```(toml)?$", "", text, flags=re.MULTILINE)
    raise PackError(
        "The file is not plain text in UTF-8 or UTF-16. Save it again as plain text, "
        "with UTF-8 as its encoding. In Notepad, that is under File, Save As."
    )


def _could_be_toml(text: str) -> bool:
    """Nearly any bytes can be read as UTF-16, but then they have no line break and no `key =`."""
    is_plain = "\0" not in text and not text.startswith("{\\rtf")
    return is_plain and (text.isascii() or bool(re.search(r"[\r\n]|[ -~]=", text)))
