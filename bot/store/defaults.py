"""Each server's defaults for a new mission."""

from bot.store.database import Store


class DefaultStore(Store):
    async def of(self, guild_id: int) -> str | None:
        query = "SELECT body FROM server_defaults WHERE guild_id = ?"
        rows = await self._database.rows(query, guild_id)
        return str(rows[0]["body"]) if rows else None

    async def put(self, guild_id: int, body: str) -> None:
        await self._database.write("REPLACE INTO server_defaults VALUES (?, ?)", guild_id, body)
