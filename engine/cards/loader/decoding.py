"""From the bytes of a file, however an editor saved them, to its text."""

import codecs
import re

from engine.errors import PackError

MOST_BYTES = 1024 * 1024

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_UTF8_ACCENT = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_OTHER_ALPHABET = re.compile(rb"[\xc0-\xff]{4}")  # no Western word has four accents running
_SAVE_AGAIN = "Save it as plain text in UTF-8."


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise PackError(f"The file has {size:,} bytes, and a pack may have {MOST_BYTES:,} (1 MB).")


def decode(source: str | bytes) -> str:
    check_size(len(source))
    text = source if isinstance(source, str) else _text_of(source)
    if "\0" in text or text.startswith("{\\rtf"):
        raise PackError(f"The file is not plain text. {_SAVE_AGAIN}")
    # Pasted text brings code fences, and spaces that TOML does not know.
    text = re.sub("\r\n?", "\n", text).replace("\ufeff", "").replace("\xa0", " ")
    return re.sub("^```(toml)?$", "", text, flags=re.MULTILINE)


def _text_of(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    if encoding == "utf-8" and not (_UTF8_ACCENT.search(data) or _OTHER_ALPHABET.search(data)):
        text = data.removeprefix(codecs.BOM_UTF8).decode("windows-1252", errors="replace")
        if "\ufffd" not in text:
            return text
    raise PackError(
        f"The file's encoding cannot be told: line {line} is not {encoding.upper()}, "
        f"and the whole is not Windows-1252. {_SAVE_AGAIN}"
    )


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # TOML starts with an ASCII character, so unmarked UTF-16 shows by where its zero falls.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(data.find(b"\0", 0, 2), "utf-8")
