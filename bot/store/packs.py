"""The packs that servers have uploaded."""

from typing import NamedTuple

from bot.store.database import Store


class Listing(NamedTuple):
    key: str
    name: str
    digest: str  # of the resolved pack


class PackStore(Store):
    async def all(self, guild_id: int) -> list[Listing]:
        rows = await self._database.rows(
            "SELECT key, name, digest FROM server_packs WHERE guild_id = ? ORDER BY key", guild_id
        )
        return [Listing(*row) for row in rows]

    async def upload(self, guild_id: int, key: str) -> bytes | None:
        rows = await self._database.rows(
            "SELECT upload FROM server_packs WHERE guild_id = ? AND key = ?", guild_id, key
        )
        return bytes(rows[0]["upload"]) if rows else None

    async def resolved(self, guild_id: int, key: str) -> str | None:
        rows = await self._database.rows(
            "SELECT resolved FROM server_packs WHERE guild_id = ? AND key = ?", guild_id, key
        )
        return str(rows[0]["resolved"]) if rows else None

    async def put(
        self, guild_id: int, listing: Listing, upload: bytes, resolved: str, most: int
    ) -> bool:
        """False, with nothing written, if the server has `most` others already."""
        statement = (
            "REPLACE INTO server_packs SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE ?7 >"
            " (SELECT count(*) FROM server_packs WHERE guild_id = ?1 AND key != ?2)"
        )
        return await self._database.write(statement, guild_id, *listing, upload, resolved, most) > 0

    async def delete(self, guild_id: int, key: str) -> None:
        statement = "DELETE FROM server_packs WHERE guild_id = ? AND key = ?"
        await self._database.write(statement, guild_id, key)
