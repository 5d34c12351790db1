"""Each server's own packs, and the frozen copy that a mission keeps, which no upload reaches."""

import asyncio
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple, Self

from cachetools import LRUCache

from bot.store.packs import Listing, PackStore
from bot.tables.state import Denied
from engine.cards.pack import Pack
from engine.errors import PackError
from engine.queries import Vetted, card_id, freeze_pack, thaw_pack, vet_pack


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


MOST_PACKS = 5
PACKS_CACHED = 32


class Upload(NamedTuple):
    """A pack's file, byte for byte as it came."""

    listing: Listing
    data: bytes


class Added(NamedTuple):
    vetted: Vetted
    replaced: Upload | None


class ServerPacks:
    def __init__(self, store: PackStore, base: Pack) -> None:
        self._store, self._base = store, base
        self._thawed: LRUCache[str, Pack] = LRUCache(PACKS_CACHED)
        # Vetting takes a thread and some memory, so uploads queue for it.
        self._vetting = asyncio.Lock()

    async def add(self, guild_id: int, data: bytes) -> Added:
        """A pack takes the place of one with the same name. Raises a PackError if it is unfit."""
        async with self._vetting:
            vetted, frozen = await asyncio.to_thread(self._vet, data)
            replaced = await self._find(guild_id, vetted.pack.name)
            key = replaced.listing.key if replaced else card_id(vetted.pack.name)
            listing = Listing(key, vetted.pack.name, frozen.digest)
            if not await self._store.put(guild_id, listing, data, frozen.body, MOST_PACKS):
                raise Denied(
                    f"This server has {MOST_PACKS} packs, which is the most. "
                    "Make room with `/pack remove`."
                )
        return Added(vetted, replaced)

    async def listings(self, guild_id: int) -> list[Listing]:
        return await self._store.all(guild_id)

    async def all(self, guild_id: int) -> list[Pack]:
        packs = [await self._open(guild_id, each) for each in await self.listings(guild_id)]
        return [pack for pack in packs if pack]

    async def upload(self, guild_id: int, name: str) -> Upload:
        if found := await self._find(guild_id, name):
            return found
        raise Denied("This server has no pack of that name. `/pack list` shows what it has.")

    async def remove(self, guild_id: int, name: str) -> Upload:
        upload = await self.upload(guild_id, name)
        await self._store.delete(guild_id, upload.listing.key)
        return upload

    def _vet(self, data: bytes) -> tuple[Vetted, FrozenPack]:
        vetted = vet_pack(data, self._base)
        if card_id(vetted.pack.name) in ("", card_id(self._base.name)):
            raise PackError("name: it needs a letter or digit, and must differ from the bot's own")
        return vetted, FrozenPack.of(vetted.pack)

    async def _find(self, guild_id: int, name: str) -> Upload | None:
        """A stored key need not be the one that its name gives today."""
        for listing in sorted(await self.listings(guild_id), key=lambda each: each.name != name):
            is_meant = card_id(name) in (listing.key, card_id(listing.name))
            if is_meant and (data := await self._store.upload(guild_id, listing.key)):
                return Upload(listing, data)
        return None

    async def _open(self, guild_id: int, listing: Listing) -> Pack | None:
        """None if it has just been removed."""
        if not (pack := self._thawed.get(listing.digest)):
            if not (body := await self._store.resolved(guild_id, listing.key)):
                return None
            pack = self._thawed[listing.digest] = await asyncio.to_thread(thaw_pack, body)
        return pack
