"""Packs in the form that missions keep them."""

from functools import cached_property
from hashlib import sha256
from typing import Self

from engine.cards.loader import freeze_pack, thaw_pack
from engine.cards.pack import Pack


class FrozenPack:
    def __init__(self, body: str) -> None:
        self.body = body
        self.digest = sha256(body.encode()).hexdigest()

    @classmethod
    def of(cls, pack: Pack) -> Self:
        frozen = cls(freeze_pack(pack))
        frozen.pack = pack
        return frozen

    @cached_property
    def pack(self) -> Pack:
        return thaw_pack(self.body)
