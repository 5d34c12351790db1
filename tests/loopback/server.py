"""A stand-in for Discord on 127.0.0.1, which keeps its rules and can be told to fail."""

import asyncio
import json
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatch
from time import perf_counter

from aiohttp import web

from tests.chat.club import GALLERY
from tests.cli.stand_in import APPLICATION, TOKEN, USER
from tests.loopback import payloads, rules
from tests.loopback.gateway import Gateway

PATIENCE = 90  # seconds; it only ends a test that has failed

ACKNOWLEDGE = "POST /interactions/*"
ANSWER = "* /webhooks/*"
SEND, EDIT = "POST /channels/*/messages", "PATCH /channels/*/messages/*"


@dataclass
class Exchange:
    """An interaction, and all that the bot has said to it."""

    payload: dict
    sent_at: float = field(default_factory=perf_counter)
    acknowledged_at: float | None = None
    answered_at: float | None = None
    answers: list[dict] = field(default_factory=list)


@dataclass
class Channel:
    messages: dict[int, dict] = field(default_factory=dict)
    nonces: dict[str, dict] = field(default_factory=dict)
    written_at: float = 0
    uploaded_at: float = 0
    guild: int = 1
    kind: int = payloads.TEXT
    joined: bool = True  # by the bot, if it is a private thread
    archived: bool = False
    uploads: bool = True
    slow: bool = False  # slow mode, at its worst: it holds back the bot too
    picture: int = 0  # the id of the last one
    stale_pictures: bool = False  # an edit succeeds, but keeps the picture from before


class Refused(Exception):
    """With a status and Discord's error code."""


@dataclass
class Fault:
    """The next requests that fit the pattern are refused or, with no status, held up."""

    pattern: str
    status: int | None
    code: int
    times: int
    hits: int = 0
    release: asyncio.Event = field(default_factory=asyncio.Event)


class Discord:
    def __init__(self):
        self.port = None
        self.gateway = Gateway(self.changed)
        self.channels = defaultdict(Channel)
        self.exchanges = {}
        self.strict = True  # a second acknowledgement is refused
        self.faults = []
        self.requests = 0
        self.threads, self.most_threads = [], 1000
        self.broken_rules = []
        self._commands = []
        self._waiting = {}

    def fail(self, pattern, status, code=0, times=1):
        self.faults.append(Fault(pattern, status, code, times))
        return self.faults[-1]

    def hold(self, pattern):
        return self.fail(pattern, None)

    async def interact(self, payload):
        exchange = self.exchanges.setdefault(payload["token"], Exchange(payload))
        await self.gateway.dispatch(int(payload["guild_id"]), "INTERACTION_CREATE", payload)
        return exchange

    async def until(self, test, patience=PATIENCE):
        """Wait for something that a request, or the end of the bot's process, brings about."""
        if not test():
            self._waiting[done := asyncio.Event()] = test
            try:
                await asyncio.wait_for(done.wait(), patience)
            finally:
                del self._waiting[done]

    def changed(self):
        for done, test in self._waiting.items():
            if test():
                done.set()

    def application(self):
        app = web.Application(middlewares=[self._front], client_max_size=10 << 20)
        app.add_routes(
            [
                web.get("/gateway", self.gateway.connect),
                web.get("/users/@me", self._user),
                web.get("/oauth2/applications/@me", self._application),
                web.route("*", "/applications/{id}/commands", self._sync),
                web.post("/interactions/{id}/{token}/callback", self._acknowledge),
                web.post("/webhooks/{id}/{token}", self._answer),
                web.patch("/webhooks/{id}/{token}/messages/@original", self._answer),
                web.post("/users/@me/channels", self._open_dm),
                web.route("*", "/channels/{channel}", self._channel),
                web.post("/channels/{channel}/threads", self._open_thread),
                web.post("/channels/{channel}/messages", self._send),
                web.patch("/channels/{channel}/messages/{message}", self._edit),
                web.delete("/channels/{channel}/messages/{message}", self._delete),
            ]
        )
        return app

    @web.middleware
    async def _front(self, request, handler):
        line = f"{request.method} {request.path}"
        self.requests += 1
        try:
            for fault in self.faults:
                if fault.hits < fault.times and fnmatch(line, fault.pattern):
                    fault.hits += 1
                    self.changed()
                    if fault.status:
                        return _refusal(fault.status, fault.code)
                    await fault.release.wait()
            return await handler(request)
        except Refused as refused:
            return _refusal(*refused.args)
        except ConnectionError:  # the bot was killed in the middle of a request
            return web.Response(status=400)
        finally:
            self.changed()

    async def _user(self, request):
        known = request.headers["Authorization"] == f"Bot {TOKEN}"
        return _json(USER) if known else _refusal(401, 0)

    async def _application(self, _):
        return _json(APPLICATION)

    async def _sync(self, request):
        if request.method == "PUT":
            ids = {"id": "1", "application_id": USER["id"]}
            self._commands = [command | ids for command in await request.json()]
        return _json(self._commands)

    async def _acknowledge(self, request):
        exchange, body = self.exchanges[request.match_info["token"]], await _body(request)
        if exchange.acknowledged_at and self.strict:
            return _refusal(400, 40060)
        if {"content", "components"} & set(body.get("data", {})):
            self._check(body["data"], self.channels[int(exchange.payload["channel"]["id"])])
        exchange.acknowledged_at = perf_counter()
        if "components" in (said := body.get("data", {})):
            said = payloads.message(exchange.payload["channel"]["id"], said)
        if {"content", "choices"} & set(said):
            exchange.answers.append(said)
            exchange.answered_at = perf_counter()
        return _json({"interaction": {"id": exchange.payload["id"], "type": body["type"]}})

    async def _answer(self, request):
        exchange, body = self.exchanges[request.match_info["token"]], await _body(request)
        self._check(body, self.channels[int(exchange.payload["channel"]["id"])])
        private = body | {"flags": payloads.EPHEMERAL}
        exchange.answers.append(payloads.message(exchange.payload["channel"]["id"], private))
        exchange.answered_at = perf_counter()
        return _json(exchange.answers[-1])

    async def _open_dm(self, request):
        """A DM's channel has its user's id."""
        user = str((await request.json())["recipient_id"])
        self.channels[int(user)].kind = payloads.DM
        return _json({"id": user, "type": payloads.DM, "recipients": [USER | {"id": user}]})

    async def _channel(self, request):
        channel = self._reach(request)
        if request.method == "DELETE":
            raise Refused(403, 50013)
        if request.method == "PATCH":
            channel.archived = (await request.json())["archived"]
        return _json(payloads.channel(request.match_info["channel"], channel.kind, channel.guild))

    async def _open_thread(self, request):
        parent, kind = self._reach(request), (await request.json())["type"]
        if (parent.kind == payloads.NEWS) != (kind == payloads.NEWS_THREAD):
            raise Refused(400, 50035)
        if len(self.threads) >= self.most_threads:
            raise Refused(400, 160006)
        self.threads.append(number := payloads.snowflake())
        self.channels[number] = Channel(guild=parent.guild, kind=kind)
        return _json(payloads.channel(number, kind, parent.guild))

    async def _send(self, request):
        channel, body = self._reach(request), await _body(request)
        self._check(body, channel)
        if channel.slow:
            raise Refused(429, 20016)
        nonce = body["nonce"]
        if nonce not in channel.nonces:
            channel.nonces[nonce] = self._show(request, body, None)
        return _json(channel.nonces[nonce])

    async def _edit(self, request):
        self._check(body := await _body(request), self._reach(request))
        return _json(self._show(request, body, request.match_info["message"]))

    def _reach(self, request):
        channel = self.channels[int(request.match_info["channel"])]
        if not channel.joined or channel.guild not in self.gateway.guilds:
            raise Refused(403, 50001)
        return channel

    def _check(self, body, channel):
        if broken := list(rules.broken_by(body, dm=channel.kind == payloads.DM)):
            self.broken_rules += broken
            raise Refused(400, 50035)
        if body.get("attachments") and not channel.uploads:
            raise Refused(403, 400001)

    async def _delete(self, request):
        if (channel := self._reach(request)).archived:
            raise Refused(400, 50083)
        channel.messages.pop(int(request.match_info["message"]), None)
        return web.Response(status=204)

    def _show(self, request, body, message_id):
        channel_id = int(request.match_info["channel"])
        channel, message = self.channels[channel_id], payloads.message(channel_id, body, message_id)
        if not (message_id and channel.stale_pictures):
            channel.picture = payloads.snowflake()
        for part in rules.parts(message["components"]):
            for item in part["items"] if part["type"] == GALLERY else ():
                item["media"]["url"] = f"http://127.0.0.1:{self.port}/attachments/{channel.picture}"
        channel.messages[int(message["id"])] = message
        channel.written_at = perf_counter()
        if body.get("attachments"):
            channel.uploaded_at = channel.written_at
        return message


@asynccontextmanager
async def serving():
    discord = Discord()
    runner = web.AppRunner(discord.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        discord.port = runner.addresses[0][1]
        yield discord
        assert discord.broken_rules == []
    finally:
        await runner.cleanup()


async def _body(request):
    if request.content_type != "multipart/form-data":
        return await request.json()
    # The JSON is the form's first part, and one line long. Nothing here needs the pictures.
    return json.loads((await request.read()).split(b"\r\n\r\n", 1)[1].split(b"\r\n", 1)[0])


def _json(payload, status=200, **headers):
    """discord.py wants exactly this content type, with no charset."""
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(payload).encode(), status=status, headers=headers)


def _refusal(status, code):
    """Without a Via header, discord.py takes a 429 for a ban."""
    said = {"code": code, "message": "Refused", "retry_after": 0.05, "global": False}
    return _json(said, status, Via="1.1 stand-in")
