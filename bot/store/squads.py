"""The squads that players have saved by name."""

from typing import NamedTuple

from bot.store.database import Store


class Owner(NamedTuple):
    guild_id: int
    user_id: int


class SavedSquad(NamedTuple):
    name: str
    body: str


class SquadStore(Store):
    """Two names that differ only in case are the same name."""

    async def all(self, owner: Owner) -> list[SavedSquad]:
        rows = await self._database.rows(
            "SELECT name, body FROM squads WHERE guild_id = ? AND user_id = ? ORDER BY key", *owner
        )
        return [SavedSquad(*row) for row in rows]

    async def find(self, owner: Owner, name: str) -> SavedSquad | None:
        return {each.name.casefold(): each for each in await self.all(owner)}.get(name.casefold())

    async def put(self, owner: Owner, squad: SavedSquad, most: int) -> bool:
        """False, with nothing written, if the owner has `most` others already."""
        statement = (
            "REPLACE INTO squads SELECT ?1, ?2, ?3, ?4, ?5 WHERE ?6 >"
            " (SELECT count(*) FROM squads WHERE guild_id = ?1 AND user_id = ?2 AND key != ?3)"
        )
        key = squad.name.casefold()
        return await self._database.write(statement, *owner, key, *squad, most) > 0

    async def delete(self, owner: Owner, name: str) -> None:
        statement = "DELETE FROM squads WHERE guild_id = ? AND user_id = ? AND key = ?"
        await self._database.write(statement, *owner, name.casefold())
