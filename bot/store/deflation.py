"""Compressing a text by its likeness to another: a quarter of the size, for a mission's positions.

`first` is that other text, itself deflated with none.
"""

import zlib


def deflate(text: str, first: bytes | None) -> bytes:
    deflater = zlib.compressobj(zdict=_dictionary(first))
    return deflater.compress(text.encode()) + deflater.flush()


def inflate(deflated: bytes, first: bytes) -> str:
    """It reads `first` itself too."""
    return zlib.decompressobj(zdict=_dictionary(first)).decompress(deflated).decode()


def _dictionary(first: bytes | None) -> bytes:
    return zlib.decompress(first) if first else b""
