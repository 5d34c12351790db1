"""The tutorial: an ordinary mission on a tiny pack, and the lesson that suits each position."""

from functools import cache

import assets
import engine
from engine.cards.pack import Pack


@cache
def pack() -> Pack:
    return engine.load_pack(assets.tutorial_pack())
