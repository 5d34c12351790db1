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
from bot.packfiles import Amendment, EditedCard, amend_file, vet_file
from bot.store.packs import Listing, PackStore
from bot.tables.pack_worker import PackWorker
from bot.tables.state import Denied
from engine.cards.pack import Pack
from engine.errors import PackError
from engine.queries import MOST_BYTES, Vetted, card_id, freeze_pack, listed, sheets, thaw_pack

MOST_PACKS = 5
CACHED_CHARACTERS = 3_000_000  # of frozen packs, which take about 12 bytes for each once thawed
WAITING_BYTES, WAITING_SECONDS = 8 * MOST_BYTES, 15 * 60  # of changes that nobody has confirmed
NO_SUCH_PACK = "This server has no pack of that name. `/pack list` shows what it has."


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
    """A pack's file, byte for byte as it came, or as it was written when it was last amended."""

    listing: Listing
    data: bytes


class WholePack(NamedTuple):
    data: bytes
    file_name: str


class Proposal(NamedTuple):
    """A change that waits for an answer, and the pack as it stood when that was asked."""

    old: Listing
    change: WholePack | Amendment


class Revision(NamedTuple):
    vetted: Vetted
    before: Pack | None
    differences: sheets.Differences


class Saved(NamedTuple):
    revision: Revision
    digest: str
    replaced: Upload | None


class Asked(NamedTuple):
    """Nothing was stored. The token finds the proposal again."""

    revision: Revision
    proposal: Proposal
    token: str


class ServerPacks:
    def __init__(self, store: PackStore, base: Pack, cache: PackCache) -> None:
        self._store, self._base, self._cache = store, base, cache
        self.worker = PackWorker()
        # Changes queue, so that each sees the packs that the one before it left.
        self._changing = asyncio.Lock()
        self._waiting: TTLCache[tuple[int, str], Proposal] = TTLCache(
            WAITING_BYTES, WAITING_SECONDS, getsizeof=_size
        )

    async def add(
        self, guild_id: int, file: WholePack, agreed: Listing | None = None
    ) -> Saved | Asked:
        """It asks before it replaces any pack but `agreed`. Raises a PackError if it is unfit."""
        async with self._changing:
            vetted = await self.worker.run(partial(vet_file, *file, self._base))
            name = vetted.pack.name
            if card_id(name) in ("", card_id(self._base.name)):
                raise PackError(
                    "name: it needs a letter or digit, and must differ from the bot's own"
                )
            old = next(iter(_called(name, await self.listings(guild_id), _identity)), None)
            revision = await self._revision(guild_id, old, vetted)
            if old and old != agreed:
                return self._ask(guild_id, revision, Proposal(old, file))
            return await self._save(guild_id, old, revision, file.data)

    async def amend(
        self, guild_id: int, name: str, amendment: Amendment, agreed: Listing | None = None
    ) -> Saved | Asked:
        """Likewise. It amends the pack as it now stands, so no change in between is lost."""
        async with self._changing:
            old, data = await self.upload(guild_id, name)
            job = partial(amend_file, data, old.name, amendment, self._base)
            amended, vetted = await self.worker.run(job)
            revision = await self._revision(guild_id, old, vetted)
            if old != agreed:
                return self._ask(guild_id, revision, Proposal(old, amendment))
            return await self._save(guild_id, old, revision, amended)

    def hold(self, guild_id: int, proposal: Proposal) -> str:
        token = secrets.token_hex(8)
        self._waiting[guild_id, token] = proposal
        return token

    def held(self, guild_id: int, token: str) -> Proposal | None:
        """Its time starts anew, since a form may take a while to fill in."""
        if proposal := self._waiting.get((guild_id, token)):
            self._waiting[guild_id, token] = proposal
        return proposal

    def release(self, guild_id: int, token: str) -> Proposal | None:
        return self._waiting.pop((guild_id, token), None)

    async def listings(self, guild_id: int) -> list[Listing]:
        return await self._store.all(guild_id)

    async def all(self, guild_id: int) -> list[Pack]:
        packs = [await self._open(guild_id, each) for each in await self.listings(guild_id)]
        return [pack for pack in packs if pack]

    async def listing(self, guild_id: int, name: str) -> Listing:
        """Emoji may be left out of the name, unless they are all that tells two packs apart."""
        listings = await self.listings(guild_id)
        found = _called(name, listings, _identity)[:1] or _called(name, listings, card_id)
        if len(found) > 1:
            names = listed([bold(listing.name) for listing in found], "or")
            raise Denied(f"That could be {names}. Which do you mean?")
        if not found:
            raise Denied(NO_SUCH_PACK)
        return found[0]

    async def upload(self, guild_id: int, name: str) -> Upload:
        if upload := await self._upload(guild_id, await self.listing(guild_id, name)):
            return upload
        raise Denied(NO_SUCH_PACK)

    async def remove(self, guild_id: int, name: str) -> Upload:
        async with self._changing:
            upload = await self.upload(guild_id, name)
            await self._store.delete(guild_id, upload.listing.key)
        return upload

    async def _revision(self, guild_id: int, old: Listing | None, vetted: Vetted) -> Revision:
        before = None
        with suppress(PackError):  # a damaged pack can still be replaced
            before = await self._open(guild_id, old) if old else None
        if before:
            job = partial(sheets.differences, before, vetted.pack)
        else:
            job = partial(sheets.novelties, self._base, vetted.pack, vetted.own)
        return Revision(vetted, before, await self.worker.run(job))

    def _ask(self, guild_id: int, revision: Revision, proposal: Proposal) -> Asked:
        return Asked(revision, proposal, self.hold(guild_id, proposal))

    async def _save(
        self, guild_id: int, old: Listing | None, revision: Revision, data: bytes
    ) -> Saved:
        pack, listings = revision.vetted.pack, await self.listings(guild_id)
        frozen = await asyncio.to_thread(FrozenPack.of, pack)
        replaced = await self._upload(guild_id, old) if old else None
        key = old.key if old else _identity(pack.name)
        while not old and any(listing.key == key for listing in listings):
            key += "-"  # a stored key need not be the one that its name gives today
        listing = Listing(key, pack.name, frozen.digest)
        if not await self._store.put(guild_id, listing, data, frozen.body, MOST_PACKS):
            raise Denied(
                f"This server has {MOST_PACKS} packs, which is the most. Make room with "
                "`/pack remove`, or put these cards in one of them with the `to` option."
            )
        return Saved(revision, frozen.digest, replaced)

    async def _upload(self, guild_id: int, listing: Listing) -> Upload | None:
        data = await self._store.upload(guild_id, listing.key)
        return Upload(listing, data) if data else None

    async def _open(self, guild_id: int, listing: Listing) -> Pack | None:
        """None if it has just been removed."""
        if frozen := self._cache.get(listing.digest):
            return frozen.pack
        body = await self._store.resolved(guild_id, listing.key)
        return (await self._cache.thaw(body)).pack if body else None


def _size(proposal: Proposal) -> int:
    change = proposal.change
    return len(str(change.cells) if isinstance(change, EditedCard) else change.data)


def _identity(name: str) -> str:
    """Case, accents and punctuation make no other pack, but emoji and signs such as + do."""
    return card_id(name) + "".join(c for c in name if unicodedata.category(c)[0] == "S")


def _called(name: str, listings: list[Listing], key: Callable[[str], str]) -> list[Listing]:
    """The very same spelling first."""
    alike = (listing for listing in listings if key(listing.name) == key(name))
    return sorted(alike, key=lambda listing: listing.name != name)
