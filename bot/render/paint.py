"""Turning a laid-out picture into a PNG, by pasting cached masks and tiles."""

from functools import cache, lru_cache
from io import BytesIO
from itertools import chain

from PIL import Image, ImageChops, ImageDraw

from bot.render import colors, fonts, icons, scenes
from bot.render.colors import Color
from bot.render.marks import Box, Icon, Lines, Mark, Picture, Rectangle, Scene, TextMark
from bot.render.pen import Pen

_SUPERSAMPLE = 4
_EDGE_WIDTH = 3
_SCENE_RADIUS = 12
_SMALL_PANEL = 6000  # pixels


def paint(picture: Picture) -> Image.Image:
    image = Image.new("RGB", picture.size, colors.NIGHT)
    for mark in picture.marks:
        _paste(image, mark)
    return image


def encode(image: Image.Image) -> bytes:
    """A fixed palette and light compression are what keep this to milliseconds."""
    png = BytesIO()
    indexed(image).save(png, "PNG", compress_level=2)
    return png.getvalue()


def indexed(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


def _paste(image: Image.Image, mark: Mark) -> None:
    match mark:
        case Rectangle(box, fill, edge, radius):
            if fill:
                _paste_rounded(image, box, fill, radius, outline=0)
            if edge:
                _paste_rounded(image, box, edge, radius, outline=_EDGE_WIDTH)
        case TextMark(box, text, style, color):
            image.paste(color, (box.x, box.y), fonts.mask(text, style))
        case Icon(box, drawing, color):
            image.paste(color, (box.x, box.y), icons.mask(drawing, box.width))
        case Lines(box, _, color):
            image.paste(color, (box.x, box.y), _lines_mask(mark))
        case Scene(box, scene, span):
            # A shorter box shows less sky.
            whole = _scene(scene if scene in scenes.PAINTERS else "", span or box.width)
            left, top = (whole.width - box.width) // 2, whole.height - box.height
            image.paste(whole.crop((left, top, left + box.width, whole.height)), (box.x, box.y))
            top_left, top_right, *_ = map(ImageChops.invert, _corners(_SCENE_RADIUS, 0))
            image.paste(colors.NIGHT, (box.x, box.y), top_left)
            image.paste(colors.NIGHT, (box.right - _SCENE_RADIUS, box.y), top_right)


def _lines_mask(lines: Lines) -> Image.Image:
    box, scale = lines.box, 2  # a chart is large, and its lines are thick
    mask = Image.new("L", (box.width * scale, box.height * scale))
    pen = Pen(mask, 255, scale)
    for path in lines.paths:
        spots = [(x - box.x, y - box.y) for x, y in path]
        pen.line(*chain.from_iterable(spots), width=lines.width)
        for x, y in spots[0], spots[-1]:
            pen.disc(x, y, lines.width / 2)
    return mask.reduce(scale)


@lru_cache(maxsize=3 * len(scenes.PAINTERS))
def _scene(scene: str, width: int) -> Image.Image:
    """Kept in the palette, at a quarter of the memory."""
    return indexed(scenes.painted(scene, width))


def _paste_rounded(image: Image.Image, box: Box, color: Color, radius: int, outline: int) -> None:
    """A mask costs by the pixel and a paste by the call, so only small panels get a whole mask."""
    if box.width * box.height <= _SMALL_PANEL:
        image.paste(color, (box.x, box.y), _panel_mask(box.width, box.height, radius, outline))
    else:
        _piece_together(image, box, color, radius, outline)


@lru_cache(maxsize=256)
def _panel_mask(width: int, height: int, radius: int, outline: int) -> Image.Image:
    mask = Image.new("L", (width, height))
    _piece_together(mask, Box(0, 0, width, height), 255, radius, outline)
    return mask


def _piece_together(
    image: Image.Image, box: Box, color: Color | int, radius: int, outline: int
) -> None:
    """A rounded panel or its outline, from plain rectangles and four corners."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    x1, y1, x2, y2 = left + radius, top + radius, right - radius, bottom - radius
    side = outline or radius
    image.paste(color, (x1, top, x2, top + side))
    image.paste(color, (x1, bottom - side, x2, bottom))
    if outline:
        image.paste(color, (left, y1, left + side, y2))
        image.paste(color, (right - side, y1, right, y2))
    else:
        image.paste(color, (left, y1, right, y2))
    if radius:
        places = (left, top), (x2, top), (left, y2), (x2, y2)
        for place, corner in zip(places, _corners(radius, outline), strict=True):
            image.paste(color, place, corner)


@lru_cache(maxsize=32)
def _corners(radius: int, outline: int) -> tuple[Image.Image, ...]:
    """The quarters of a disc or a ring, in reading order."""
    side = 2 * radius * _SUPERSAMPLE
    circle = Image.new("L", (side, side))
    ImageDraw.Draw(circle).ellipse(
        (0, 0, side - 1, side - 1), 0 if outline else 255, 255, outline * _SUPERSAMPLE
    )
    circle = circle.reduce(_SUPERSAMPLE)
    return tuple(
        circle.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )


@cache
def _palette() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(list(chain.from_iterable(colors.palette())))
    return image
