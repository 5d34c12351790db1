"""Our styles and scripts. simcord has no setting for them, so they go in its table of files."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from unittest.mock import patch

from simcord.preview._server import PreviewServer

CONTENT_TYPES = {".css": "text/css", ".js": "application/javascript"}


@contextmanager
def extended_page(folder: Path) -> Iterator[None]:
    """A file in `page` that has the name of one of simcord's is served on the end of it."""
    routes, types = {}, {}
    for ours in (files("bot.demo") / "page").iterdir():
        served = folder / ours.name
        if served.suffix in CONTENT_TYPES:
            theirs = files("simcord.preview") / "static" / ours.name
            parts = [part.read_bytes() for part in (theirs, ours) if part.is_file()]
            served.write_bytes(b"\n".join(parts))
            routes[f"/{ours.name}"], types[str(served)] = str(served), CONTENT_TYPES[served.suffix]
    with (
        patch.dict(PreviewServer._STATIC_FILES, routes),
        patch.dict(PreviewServer._STATIC_CONTENT_TYPES, types),
    ):
        yield
