"""A night scene for each kind of place."""

from collections.abc import Callable

from PIL import Image

from bot.render.colors import CLEAR, DUSK, MISTY, Sky
from bot.render.scenes import country, military, wilds, works
from bot.render.scenes.canvas import HEIGHT, WIDTH, Canvas

__all__ = ["HEIGHT", "PAINTERS", "WIDTH", "painted"]

PAINTERS: dict[str, tuple[Callable[[Canvas], None], Sky]] = {
    "airfield": (military.airfield, DUSK),
    "barracks": (military.barracks, CLEAR),
    "beach": (wilds.beach, CLEAR),
    "bridge": (works.bridge, DUSK),
    "bunker": (military.bunker, MISTY),
    "checkpoint": (military.checkpoint, DUSK),
    "dam": (works.dam, CLEAR),
    "depot": (works.depot, MISTY),
    "farm": (country.farm, DUSK),
    "field": (country.field, CLEAR),
    "forest": (wilds.forest, MISTY),
    "harbor": (works.harbor, CLEAR),
    "helipad": (military.helipad, CLEAR),
    "manor": (country.manor, DUSK),
    "marsh": (wilds.marsh, MISTY),
    "quarry": (works.quarry, DUSK),
    "radar": (military.radar, MISTY),
    "rail": (works.rail, CLEAR),
    "ridge": (wilds.ridge, DUSK),
    "river": (wilds.river, CLEAR),
    "road": (country.road, CLEAR),
    "ruins": (country.ruins, MISTY),
    "snow": (wilds.snow, CLEAR),
    "tower": (military.tower, CLEAR),
    "tunnel": (works.tunnel, MISTY),
    "village": (country.village, CLEAR),
}


def painted(scene: str, width: int = WIDTH) -> Image.Image:
    """A scene that has no painter is open moorland."""
    painter, sky = PAINTERS.get(scene, (wilds.moor, CLEAR))
    canvas = Canvas(sky, seed=scene)
    painter(canvas)
    return canvas.finished(width)
