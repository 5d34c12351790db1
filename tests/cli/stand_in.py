"""Just enough of Discord, on loopback, for a bot to log in and knock at the gateway."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

TOKEN = "the-right-token"
USER = {"id": "42", "username": "Shadow War", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "42",
    "name": "Shadow War",
    "description": "",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": USER,
    "verify_key": "",
}
ANSWERS = {
    "/users/@me": USER,
    "/oauth2/applications/@me": APPLICATION,
    "/applications/42/commands": [],
}

# `shadowwar` with discord.py pointed at the address in its first argument.
LAUNCHER = """
import sys, discord, yarl
from bot.cli import app
discord.http.Route.BASE = address = sys.argv.pop(1)
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(address)
app()
"""


@contextmanager
def serving():
    with _StandIn() as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


class _StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.knocked, self.closing = Event(), Event()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.headers.get("Upgrade") == "websocket":
            self.server.knocked.set()
            self.server.closing.wait()
        elif self.headers["Authorization"] == f"Bot {TOKEN}":
            self._answer(200, ANSWERS[self.path.partition("?")[0]])
        else:
            self._answer(401, {"code": 0, "message": "401: Unauthorized"})

    def do_PUT(self):
        self.do_GET()

    def _answer(self, status, payload):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(payload).encode())

    def log_message(self, *_):
        pass
