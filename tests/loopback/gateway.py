"""The stand-in's gateway: sessions that can be identified, dropped and resumed."""

import json
from dataclasses import dataclass, field

from aiohttp import web

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARD = 0, 1, 2, 6, 10, 11


@dataclass
class Session:
    socket: web.WebSocketResponse
    events: list[str] = field(default_factory=list)

    async def dispatch(self, name, data):
        """An event that misses a closed socket is sent when the session resumes."""
        event = {"op": DISPATCH, "t": name, "s": len(self.events) + 1, "d": data}
        self.events.append(json.dumps(event))
        if not self.socket.closed:
            await self.socket.send_str(self.events[-1])


class Gateway:
    def __init__(self, changed):
        self.guilds = {1}
        self.outages = set()  # servers that are listed, but never become available
        self.refusal = None  # a close code, for whoever identifies
        self.down = False
        self.sessions, self.shards, self.resumes = {}, 1, 0
        self._changed = changed

    @property
    def open(self):
        return sum(not each.socket.closed for each in self.sessions.values()) == self.shards

    async def dispatch(self, guild, name, data):
        await self.sessions[self._shard_of(guild)].dispatch(name, data)

    async def drop(self, code=4000):
        for session in list(self.sessions.values()):
            await session.socket.close(code=code)

    async def connect(self, request):
        if self.down:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is not web.WSMsgType.TEXT:
                break
            said = frame.json()
            if said["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARD})
            elif self.refusal:
                await socket.close(code=self.refusal)
            elif said["op"] == IDENTIFY:
                await self._identify(socket, said["d"].get("shard", [0, 1]), request.url)
            elif said["op"] == RESUME:
                await self._resume(socket, said["d"])
            self._changed()
        return socket

    async def _identify(self, socket, shard, url):
        number, self.shards = shard
        session = Session(socket)
        guilds = [guild for guild in self.guilds if self._shard_of(guild) == number]
        await session.dispatch("READY", payloads.ready(shard, guilds, str(url.with_query(None))))
        for guild in set(guilds) - self.outages:
            await session.dispatch("GUILD_CREATE", {"id": str(guild), "unavailable": False})
        self.sessions[number] = session

    async def _resume(self, socket, asked):
        session = self.sessions[int(asked["session_id"].removeprefix("session-"))]
        session.socket = socket
        for missed in session.events[asked["seq"] :]:
            await socket.send_str(missed)
        await session.dispatch("RESUMED", {})
        self.resumes += 1

    def _shard_of(self, guild):
        return (guild >> 22) % self.shards
