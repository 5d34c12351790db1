"""simcord's clock stands still. This makes it keep up with the real one, or run ahead of it."""

from datetime import UTC, datetime, timedelta
from typing import Any

import simcord

LONGEST_WAIT = 5  # seconds


class RunningClock:
    def __init__(self, env: simcord.Env) -> None:
        self.env = env
        self.ahead = max(timedelta(), env.now() - datetime.now(UTC))  # it cannot go back
        wait_out = env._schedule_timer

        def schedule(record: Any, *rest: Any) -> None:
            """simcord holds up a click for a timer that is nearly due. We fire those instead."""
            if record.when - env.backend.clock.elapsed <= LONGEST_WAIT:
                wait_out(record, *rest)

        env._schedule_timer = schedule  # type: ignore[assignment,method-assign]

    async def catch_up(self) -> None:
        """Fires every timer on the way, in order."""
        behind = datetime.now(UTC) + self.ahead - self.env.now()
        await self.env.advance_time(max(0, behind.total_seconds()))

    async def skip(self, span: timedelta) -> None:
        self.ahead += span
        await self.catch_up()
