"""simcord's preview of one channel, widened to a server with a clock and typed commands.

The page sends what is new here as extra fields of simcord's own actions, and reads the `demo`
part of each snapshot.
"""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from typing import Any

import simcord
from simcord.backend.errors import OptionError
from simcord.preview._pages import _Page

from bot.demo import typed_commands
from bot.demo.clock import RunningClock

SKIPS = {"minute": timedelta(minutes=1), "hour": timedelta(hours=1), "day": timedelta(days=1)}
TICK = 1  # seconds

Body = Mapping[str, Any]


class DemoPreview(simcord.Preview):
    def __init__(
        self,
        clock: RunningClock,
        home: simcord.ChannelHandle,
        players: Sequence[simcord.MemberActor],
        port: int,
    ) -> None:
        super().__init__(
            clock.env,
            home,
            tuple(players),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._clock, self._home, self._guild = clock, home, players[0].guild
        self._one_at_a_time = asyncio.Lock()  # simcord refuses work that overlaps
        self._up_to_date: set[str] = set()  # pages
        self._complaints: dict[str, str] = {}  # by page, about the line that it last sent
        self.env.backend.subscribers.append(self._on_event)

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK)
            async with self._one_at_a_time:
                await self._clock.catch_up()

    # What a page is shown

    def _on_event(self, event: str, _: Body) -> None:
        if event.startswith("MESSAGE_"):
            self._up_to_date.clear()

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message in focus, a page shows the newest."""

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        acting_in, self.channel = self.channel, self._home
        try:
            return super()._open_page(viewer_id, target_id)
        finally:
            self.channel = acting_in

    def _publish(self, page: _Page, **why: Any) -> None:
        super()._publish(page, **why)
        self._up_to_date.add(page.id)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """Pages poll for this, and so see what a timer or another tab has posted."""
        if page.id not in self._up_to_date and not self._one_at_a_time.locked():
            self._publish(page, reason="refresh")
        commands = page.command_catalog["entries"]
        demo = {
            "aheadMs": self._clock.ahead / timedelta(milliseconds=1),
            "places": [self._listing(place, page) for place in self._places(page.viewer.id)],
            "complaint": self._complaints.get(page.id, ""),
            "needNoOptions": [
                c["invocation"] for c in commands if not any(o["required"] for o in c["options"])
            ],
        }
        return super()._page_payload(page) | {"demo": demo}

    def _places(self, user_id: int) -> Iterator[simcord.ChannelHandle]:
        for channel in self._guild.channels.values():
            yield channel
            yield from channel.threads
        if user_id in self.env.backend.dm_channels:
            yield self._viewer(user_id).user.dm_channel

    def _listing(self, place: simcord.ChannelHandle, page: _Page) -> dict[str, str]:
        backend = self.env.backend
        kind = "thread" if backend.channels[place.id].is_thread else "channel"
        messages = backend.messages.get(place.id, {}).values()
        return {
            "id": str(place.id),
            "name": place.name or backend.bot_user.name,
            "kind": kind if place.guild else "dm",
            "newest": str(
                max((m.id for m in messages if m.visible_to(page.viewer.id)), default="")
            ),
        }

    # What a page does

    async def _action(self, context_id: str | None, body: Body) -> dict[str, Any]:
        async with self._one_at_a_time:
            await self._clock.catch_up()
            return await super()._action(context_id, body)

    def _prepare_action(self, page: _Page, kind: str, body: Body) -> Any:
        """simcord acts in `self.channel`, and in a direct message wants a user, not a member."""
        self._complaints.pop(page.id, None)
        player = self._viewer(page.viewer.id)
        self.channel = self._place(player.id, page.channel_id)
        page.viewer = player if self.channel.guild else player.user
        if kind in ("send_message", "run_command"):
            page.window_end_id = None  # back from older messages, to where the answer will be
        if kind == "send_message" and str(body.get("content")).lstrip().startswith("/"):
            return self._prepare_typed(page, body["content"])
        plan = super()._prepare_action(page, kind, body)

        async def run(*progress: Any) -> Any:
            if kind == "viewer":
                page.channel_id = self._destination(page, body)
            elif kind == "refresh" and (span := SKIPS.get(str(body.get("skip")))):
                await self._clock.skip(span)
            return await plan(*progress)

        return run

    def _place(self, user_id: int, channel_id: object) -> simcord.ChannelHandle:
        """The first channel stands in for one that this player cannot see."""
        return next((p for p in self._places(user_id) if str(p.id) == str(channel_id)), self._home)

    def _destination(self, page: _Page, body: Body) -> int:
        player = self._viewer(body["viewer_id"])
        place = self._place(player.id, body.get("channel_id", page.channel_id))
        if not body.get("new_thread"):
            return place.id
        here = self.env.backend.channels[place.id if place.guild else self._home.id]
        parent = self._place(player.id, here.permission_channel_id())
        name = f"Thread {len(parent.threads) + 1}"
        return int(self.env.backend.create_thread(parent.id, name, player.id).id)

    def _prepare_typed(self, page: _Page, line: str) -> Any:
        members = {player.name: player.id for player in self.viewers}
        try:
            if not self.channel.guild:
                raise typed_commands.Unreadable("Commands work in the server's channels.")
            command, options = typed_commands.read(line, page.command_catalog["entries"], members)
            body = {
                "command_id": command["commandId"],
                "path": command["path"],
                "schema_fingerprint": command["schemaFingerprint"],
                "options": options,
            }
            return super()._prepare_action(page, "run_command", body)
        except (typed_commands.Unreadable, OptionError) as error:
            self._complaints[page.id] = str(error)
            raise
