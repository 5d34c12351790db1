"""Each server's own packs, and the frozen copy that a mission keeps, which no upload reaches."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from hashlib import sha256
from typing import NamedTuple, Self

from cachetools import LRUCache, TTLCache

from bot.narration.text import bold
from bot.packfiles import vet_file
from bot.store.packs import Listing, PackStore
from bot.tables.pack_worker import PackWorker
from bot.tables.state import Denied
from engine.cards.pack import Pack
from engine.errors import PackError
from engine.queries import MOST_BYTES, Vetted, card_id, freeze_pack, listed, thaw_pack

MOST_PACKS = 5
CACHED_CHARACTERS = 3_000_000  # of frozen packs, which take about 12 bytes for each once thawed
WAITING_BYTES, WAITING_SECONDS = 8 * MOST_BYTES, 15 * 60  # of uploads that nobody has confirmed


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


class PackCache:
    """The packs used last, by digest."""

    def __init__(self) -> None:
        self._packs: LRUCache[str, FrozenPack] = LRUCache(
            CACHED_CHARACTERS, lambda frozen: min(len(frozen.body), CACHED_CHARACTERS)
        )

    def __contains__(self, digest: str) -> bool:
        return digest in self._packs

    def get(self, digest: str) -> FrozenPack | None:
        return self._packs.get(digest)

    async def thaw(self, body: str) -> FrozenPack:
        """Off the event loop. A damaged pack fails only when it is used, as Table expects."""
        frozen = FrozenPack(body)
        with suppress(PackError):
            await asyncio.to_thread(getattr, frozen, "pack")
        return self._packs.setdefault(frozen.digest, frozen)


class Upload(NamedTuple):
    """A pack's file, byte for byte as it came."""

    listing: Listing
    data: bytes
    file_name: str = ""  # known only until it is stored


class Added(NamedTuple):
    vetted: Vetted
    replaced: Upload | None


class WouldReplace(NamedTuple):
    """Nothing was stored. `confirm` takes the token."""

    old: Listing
    token: str


class ServerPacks:
    def __init__(self, store: PackStore, base: Pack, cache: PackCache) -> None:
        self._store, self._base, self._cache = store, base, cache
        self.worker = PackWorker()
        # Uploads queue, so that each sees the packs that the one before it left.
        self._vetting = asyncio.Lock()
        # The new file of each replacement that was asked about, with the listing that would go.
        self._waiting: TTLCache[tuple[int, str], Upload] = TTLCache(
            WAITING_BYTES, WAITING_SECONDS, getsizeof=lambda upload: len(upload.data)
        )

    async def add(
        self, guild_id: int, data: bytes, file_name: str, replacing: Listing | None = None
    ) -> Added | WouldReplace:
        """Raises a PackError if the pack is unfit."""
        async with self._vetting:
            vetted, frozen = await self._vet(data, file_name)
            name, listings = vetted.pack.name, await self.listings(guild_id)
            old = next(iter(_called(name, listings, _identity)), None)
            if old and old != replacing:
                token = secrets.token_hex(8)
                self._waiting[guild_id, token] = Upload(old, data, file_name)
                return WouldReplace(old, token)
            replaced = await self._upload(guild_id, old) if old else None
            key = old.key if old else _identity(name)
            while not old and any(listing.key == key for listing in listings):
                key += "-"  # a stored key need not be the one that its name gives today
            listing = Listing(key, name, frozen.digest)
            if not await self._store.put(guild_id, listing, data, frozen.body, MOST_PACKS):
                raise Denied(
                    f"This server has {MOST_PACKS} packs, which is the most. "
                    "Make room with `/pack remove`."
                )
        return Added(vetted, replaced)

    async def confirm(self, guild_id: int, token: str) -> Added | WouldReplace:
        """Asks again if the pack that would go has changed since the question."""
        if not (waiting := self._waiting.pop((guild_id, token), None)):
            raise Denied("That question is answered or out of date. Use `/pack add` again.")
        return await self.add(guild_id, waiting.data, waiting.file_name, replacing=waiting.listing)

    async def listings(self, guild_id: int) -> list[Listing]:
        return await self._store.all(guild_id)

    async def all(self, guild_id: int) -> list[Pack]:
        packs = [await self._open(guild_id, each) for each in await self.listings(guild_id)]
        return [pack for pack in packs if pack]

    async def upload(self, guild_id: int, name: str) -> Upload:
        """Emoji may be left out of the name, unless they are all that tells two packs apart."""
        listings = await self.listings(guild_id)
        found = _called(name, listings, _identity)[:1] or _called(name, listings, card_id)
        if len(found) > 1:
            names = listed([bold(listing.name) for listing in found], "or")
            raise Denied(f"That could be {names}. Which do you mean?")
        if found and (upload := await self._upload(guild_id, found[0])):
            return upload
        raise Denied("This server has no pack of that name. `/pack list` shows what it has.")

    async def remove(self, guild_id: int, name: str) -> Upload:
        upload = await self.upload(guild_id, name)
        await self._store.delete(guild_id, upload.listing.key)
        return upload

    async def _vet(self, data: bytes, file_name: str) -> tuple[Vetted, FrozenPack]:
        vetted = await self.worker.run(partial(vet_file, data, file_name, self._base))
        if card_id(vetted.pack.name) in ("", card_id(self._base.name)):
            raise PackError("name: it needs a letter or digit, and must differ from the bot's own")
        return vetted, await asyncio.to_thread(FrozenPack.of, vetted.pack)

    async def _upload(self, guild_id: int, listing: Listing) -> Upload | None:
        data = await self._store.upload(guild_id, listing.key)
        return Upload(listing, data) if data else None

    async def _open(self, guild_id: int, listing: Listing) -> Pack | None:
        """None if it has just been removed."""
        if frozen := self._cache.get(listing.digest):
            return frozen.pack
        body = await self._store.resolved(guild_id, listing.key)
        return (await self._cache.thaw(body)).pack if body else None


def _identity(name: str) -> str:
    """Case, accents and punctuation make no other pack, but emoji and signs such as + do."""
    return card_id(name) + "".join(c for c in name if unicodedata.category(c)[0] == "S")


def _called(name: str, listings: list[Listing], key: Callable[[str], str]) -> list[Listing]:
    """The very same spelling first."""
    alike = (listing for listing in listings if key(listing.name) == key(name))
    return sorted(alike, key=lambda listing: listing.name != name)
