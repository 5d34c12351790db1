"""The finished PNG, and the scenes in it."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from bot.render import colors, draw_board, fonts, scenes
from bot.render.layout import lay_out
from bot.render.paint import encode
from bot.render.scenes.canvas import Canvas
from tests.render.positions import POSITIONS, SEATS
from tests.render.scramble import scrambled


def draw(view, **options):
    return draw_board(view, SEATS, title="Cold Harbor", goal="Get out", **options)


@pytest.mark.parametrize("view", [*POSITIONS.values(), *map(scrambled, range(4))])
def test_a_board_is_a_small_png(view):
    png = draw(view)
    image = Image.open(BytesIO(png))
    assert (image.format, image.size) == ("PNG", lay_out(view, SEATS, title="", goal="").size)
    assert len(png) < 250_000


def test_the_whole_route_is_taller():
    image = Image.open(BytesIO(draw(POSITIONS["crowded"], whole_route=True)))
    assert image.width == 1600
    assert image.height > 1000


def test_threads_draw_the_same_pictures():
    views = [scrambled(seed) for seed in (100, 101, 102)]
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(draw, views * 2))
    assert together == [draw(view) for view in views] * 2


def test_the_palette_fits_a_png():
    assert len(colors.palette()) <= 256


@pytest.mark.parametrize("scene", scenes.PAINTERS)
def test_the_palette_covers_the_scene(scene):
    tile = scenes.painted(scene)
    error = ImageChops.difference(tile, Image.open(BytesIO(encode(tile))).convert("RGB"))
    assert max(ImageStat.Stat(error).mean) < 3


def test_every_scene_is_different():
    names = [*scenes.PAINTERS, "moon-base"]
    ground = 0, 150, scenes.WIDTH, scenes.HEIGHT
    assert len({scenes.painted(name).crop(ground).tobytes() for name in names}) == len(names)


def test_a_scene_is_the_same_every_time():
    painter, sky = scenes.PAINTERS["forest"]
    canvas = Canvas(sky, seed="forest")
    painter(canvas)
    assert canvas.finished(scenes.WIDTH) == scenes.painted("forest")


@pytest.mark.parametrize("style", [fonts.PLAIN, fonts.bold(34), fonts.stencil(52)])
@pytest.mark.parametrize("text", ["AVATAR To fjord, 19 × 7…", " j", "Привет, Jürgen"])
def test_text_set_letter_by_letter_is_what_pillow_would_draw(text, style):
    font = fonts._font_for(text, style)
    left, top, right, bottom = font.getbbox(text, anchor="ls")
    whole = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(whole).text((-left, -top), text, fill=255, font=font, anchor="ls")
    assert fonts.extent(text, style) == (left, top, right, bottom)
    assert fonts.mask(text, style) == whole
