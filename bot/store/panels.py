"""The private panels that players have open, and what their controls stand for."""

from collections.abc import Iterator

from bot.store.database import Statement, Store
from bot.store.records import Changes, Panel

PANELS_KEPT = 30  # for each player of a mission; older ones count as stale


class PanelStore(Store):
    async def find(self, mission_id: int, token: str) -> Panel | None:
        return await self._newest(mission_id, "token", token)

    async def newest(self, mission_id: int, user_id: int) -> Panel | None:
        return await self._newest(mission_id, "user_id", user_id)

    async def _newest(self, mission_id: int, column: str, value: str | int) -> Panel | None:
        query = f"SELECT token, user_id, intents FROM panels WHERE mission_id = ? AND {column} = ?"
        rows = await self._database.rows(f"{query} ORDER BY id DESC LIMIT 1", mission_id, value)
        return Panel(*rows[0]) if rows else None


def write_panels(mission_id: int, changes: Changes) -> Iterator[Statement]:
    if changes.void_panels:
        yield ("DELETE FROM panels WHERE mission_id = ?", (mission_id,))
    elif changes.used_panel:
        yield ("DELETE FROM panels WHERE token = ?", (changes.used_panel,))
    if panel := changes.new_panel:
        yield (
            "INSERT INTO panels (mission_id, token, user_id, intents) VALUES (?, ?, ?, ?)",
            (mission_id, panel.token, panel.user_id, panel.intents),
        )
        yield (
            "DELETE FROM panels WHERE id IN (SELECT id FROM panels"
            " WHERE mission_id = ? AND user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (mission_id, panel.user_id, PANELS_KEPT),
        )
