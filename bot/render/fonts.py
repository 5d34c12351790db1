"""Measuring and drawing text, and knowing what the fonts cannot draw."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import fontpkg  # type: ignore[import-untyped]
from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

SMALLEST = 30  # still legible when a phone shrinks the board
_WORLD_FAMILY = "Roboto Condensed"  # has the Greek and Cyrillic that the others lack
_OVERHANG = 4  # pixels that a glyph may reach past its advance
_NO_SUCH_GLYPH = "\uffff"


class Style(NamedTuple):
    size: int = SMALLEST
    weight: int = 500
    family: str = "Barlow Condensed"


PLAIN = Style()
BOLD = Style(weight=700)


def bold(size: int) -> Style:
    return BOLD._replace(size=size)


def stencil(size: int) -> Style:
    return Style(size, 400, "Black Ops One")


class Extent(NamedTuple):
    """What text covers, measured from the start of its baseline."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top


class _Glyph(NamedTuple):
    mask: Image.Image
    extent: Extent
    advance: float


def extent(text: str, style: Style) -> Extent:
    left = top = right = bottom = 0
    for x, (_, box, _) in _set(text, style):
        left, right = min(left, x + box.left), max(right, x + box.right)
        top, bottom = min(top, box.top), max(bottom, box.bottom)
    return Extent(left, top, right, bottom)


@lru_cache(maxsize=1024)
def mask(text: str, style: Style) -> Image.Image:
    """A line of text, the size of its extent."""
    whole = extent(text, style)
    line = Image.new("L", whole.size)
    for x, (ink, box, _) in _set(text, style):
        line.paste(255, (x + box.left - whole.left, box.top - whole.top), ink)
    return line


@lru_cache(maxsize=4096)
def fit(text: str, style: Style, width: int, suffix: str = "") -> tuple[str, Style]:
    """Shrink the text to the width, then cut it short. The suffix is the last thing to go."""
    for size in range(style.size, SMALLEST - 1, -2):
        if _width(text + suffix, smaller := style._replace(size=size)) <= width:
            return text + suffix, smaller
    style = style._replace(size=SMALLEST)
    cuts = ["", suffix.strip(), *(f"{text[:n].rstrip()}…{suffix}" for n in range(1, len(text)))]
    fitting = bisect_right(cuts, width, lo=1, key=lambda cut: _width(cut, style))
    return cuts[fitting - 1], style


def wrap(text: str, style: Style, width: int) -> Iterator[str]:
    """Breaks between words, and inside one only if it is wider than a whole line."""
    font = _font_for(text, style)
    line, taken = "", 0.0
    for letter in text:
        line, taken = line + letter, taken + _glyph(font, letter).advance
        while taken > width - _OVERHANG and len(line) > 1:
            full, space, rest = line.rpartition(" ")
            yield full if space else line[:-1]
            line = rest if space else letter
            taken = sum(_glyph(font, kept).advance for kept in line)
    if line:
        yield line


def _set(text: str, style: Style) -> Iterator[tuple[int, _Glyph]]:
    """Each letter and where it starts."""
    font, pen = _font_for(text, style), 0.0
    for letter in text:
        yield int(pen + 0.5), (glyph := _glyph(font, letter))
        pen += glyph.advance


@lru_cache(maxsize=4096)
def _glyph(font: ImageFont.FreeTypeFont, letter: str) -> _Glyph:
    """Pillow hints every letter afresh each time that it measures or draws it, which is slow."""
    box = Extent(*map(int, font.getbbox(letter, anchor="ls")))
    ink = Image.new("L", box.size)
    ImageDraw.Draw(ink).text((-box.left, -box.top), letter, fill=255, font=font, anchor="ls")
    return _Glyph(ink, box, font.getlength(letter))


@lru_cache(maxsize=1024)
def legible(text: str, fallback: str = "") -> str:
    """The text on one line, less the emoji and stray marks that would be drawn as boxes.

    A name that would lose letters is no longer that name, so the fallback replaces it. With no
    fallback, a word that cannot be drawn is spelt in Latin letters, so that it leaves no gap.
    """
    words = unicodedata.normalize("NFKC", text).split()
    if not fallback:
        return " ".join(filter(None, map(_spelt, words)))
    kept = " ".join(filter(None, map(_drawable_part, words)))
    return legible(fallback) if not kept or any(map(_loses_letters, words)) else kept


def _spelt(word: str) -> str:
    kept = _drawable_part(word)
    if any(map(str.isalnum, kept)) and not _loses_letters(word):
        return kept
    # An emoji comes back as its name, such as ":radio_button:".
    latin = (c if _drawable(c) else anyascii(c).strip(":").replace("_", " ") for c in word)
    return _drawable_part("".join(latin)).strip()


def _drawable_part(word: str) -> str:
    return "".join(filter(_drawable, word))


def _loses_letters(word: str) -> bool:
    return any(char.isalnum() and not _drawable(char) for char in word)


def _drawable(char: str) -> bool:
    return unicodedata.category(char)[0] not in "CM" and _has_glyph(_WORLD_FAMILY, char)


def _width(text: str, style: Style) -> int:
    return extent(text, style).size[0]


def _font_for(text: str, style: Style) -> ImageFont.FreeTypeFont:
    if text.isascii() or all(_has_glyph(style.family, char) for char in text):
        return _font(style)
    return _font(style._replace(family=_WORLD_FAMILY))


@lru_cache(maxsize=4096)
def _has_glyph(family: str, char: str) -> bool:
    """Pillow cannot be asked, but it draws every character that a font lacks as the same box."""
    font = _font(Style(weight=400, family=family))
    return bytes(font.getmask(char)) != bytes(font.getmask(_NO_SUCH_GLYPH))


@lru_cache(maxsize=96)
def _font(style: Style) -> ImageFont.FreeTypeFont:
    # Basic layout is in every build of Pillow, so text measures the same on every host.
    path = fontpkg.path(style.family, weight=style.weight)
    font = ImageFont.truetype(path, style.size, layout_engine=ImageFont.Layout.BASIC)
    if style.family == _WORLD_FAMILY:
        font.set_variation_by_axes([style.weight])
    return font
