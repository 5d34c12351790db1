"""From the bytes of a file to its text."""

import re
from math import inf

from charset_normalizer import from_bytes

from engine.errors import PackError

MOST_BYTES = 1024 * 1024

# Old code pages cannot be told apart, and a wrong guess would garble names silently.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be"]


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
    return is_plain and (text.isascii() or bool(re.search(r"\n|[ -~]=", text)))
