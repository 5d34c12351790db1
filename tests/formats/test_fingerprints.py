"""Owners compare fingerprints across servers, so a new field must not change an old pack's."""

import engine
from bot.narration.packs import _fingerprint
from tests.engine.kit import BASE_TOML


def test_a_pack_has_the_fingerprint_that_it_was_first_given():
    assert _fingerprint(engine.load_pack(BASE_TOML)) == "fd48963b4652"
