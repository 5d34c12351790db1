"""Turning a laid-out picture into a PNG, by pasting cached masks and tiles."""

from functools import cache, lru_cache
from io import BytesIO
from itertools import chain

from PIL import Image, ImageDraw

from bot.render import colors, fonts, icons, scenes
from bot.render.marks import Icon, Mark, Panel, Picture, Scene, Text

_SUPERSAMPLE = 3
_EDGE_WIDTH = 3
_SCENE_RADIUS = 12


def paint(picture: Picture) -> Image.Image:
    image = Image.new("RGB", picture.size, colors.NIGHT)
    for mark in picture.marks:
        _paste(image, mark)
    return image


def encode(image: Image.Image) -> bytes:
    """A fixed palette and light compression are what keep this to milliseconds."""
    png = BytesIO()
    indexed = image.quantize(palette=_palette(), dither=Image.Dither.NONE)
    indexed.save(png, "PNG", compress_level=2)
    return png.getvalue()


def _paste(image: Image.Image, mark: Mark) -> None:
    x, y, width, height = mark.box
    match mark:
        case Panel(_, fill, edge, radius):
            if fill:
                image.paste(fill, (x, y), _rounded(width, height, radius))
            if edge:
                image.paste(edge, (x, y), _rounded(width, height, radius, _EDGE_WIDTH))
        case Text(_, text, style, color):
            image.paste(color, (x, y), fonts.ink(text, style).mask)
        case Icon(_, drawing, color):
            image.paste(color, (x, y), icons.mask(drawing, width))
        case Scene(_, scene):
            # The mask runs past the scene's foot, so that only its top corners are round.
            corners = _rounded(width, height + _SCENE_RADIUS, _SCENE_RADIUS)
            image.paste(scenes.tile(scene, height), (x, y), corners.crop((0, 0, width, height)))


@lru_cache(maxsize=256)
def _rounded(width: int, height: int, radius: int, outline: int = 0) -> Image.Image:
    mask = Image.new("L", (width * _SUPERSAMPLE, height * _SUPERSAMPLE))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, mask.width - 1, mask.height - 1),
        radius * _SUPERSAMPLE,
        fill=0 if outline else 255,
        outline=255,
        width=outline * _SUPERSAMPLE,
    )
    return mask.reduce(_SUPERSAMPLE)


@cache
def _palette() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(list(chain.from_iterable(colors.palette())))
    return image
