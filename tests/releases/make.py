"""Make this version's sample database, and note the controls that it had posted.

    python -m tests.releases.make

Every later version has to open each sample here. Once a version is released, never remake its.
"""

import asyncio
import json
import tomllib
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import assets
import engine
from bot.store import files
from engine.advice.autopilot import advise
from engine.state.actions import EndTurn
from tests.chat.club import bot_maker
from tests.chat.driver import ByCommand
from tests.chat.positions import PACK, ambush, pair
from tests.loopback.process import running_here
from tests.loopback.server import serving
from tests.loopback.venue import Player, Venue, back_room

HERE = Path(__file__).parent
ANN, BO = 11, 12
IN_PLAY = (
    *("blind-eye", "long-way-home", "ebb-and-flow", "rearguard", "thin-line"),
    *("silk-and-cinders", "two-birds", "good-dog", "borrowed-thunder"),
)


class Maker:
    def __init__(self, process, room):
        self._process, self._room = process, room
        self.missions = {}

    async def everything(self):
        for scenario in IN_PLAY:
            venue, ann = await self._started(name=scenario)
            for _ in range(3):
                await ByCommand(venue, [ann]).do(advise(await venue.board()).action)
            await self._keep(f"playing {scenario}", ann)
        for make in self._lobby, self._paused, self._reviewing, self._ended, self._own_pack:
            await make()
        venue, ann = await self._started(pace="post")
        await ann.slash("prefs", every=6, zone="Lisbon")
        await self._process.discord.until(lambda: "Recap" in venue.post.labels)
        await self._keep("by post", ann)

    async def _lobby(self):
        ann = Player(venue := self._venue(), ANN)
        await ann.slash("mission new")
        await Player(venue, BO).slash("mission join")
        await ann.slash("squad save", name="Old Hands")
        await self._keep("lobby", ann)

    async def _paused(self):
        position = ambush(hostiles=2)
        ann, bo = await (venue := self._venue()).open(2, position=position)
        await ByCommand(venue, [ann, bo]).do(EndTurn())
        await self._keep("paused", ann)

    async def _reviewing(self):
        (ann,) = await self._venue().open(position=pair())
        await self._keep("reviewing", ann, await ann.click(await ann.slash("act"), "Move to Lane"))
        (ann,) = await self._venue().open(position=pair())
        await ann.slash("goggles", soldier="Ash", spend="action")
        await self._keep("undoable", ann)

    async def _ended(self):
        (ann,) = await (venue := self._venue()).open()
        await ByCommand(venue, [ann]).play(lambda board: advise(board).action)
        await self._keep("finished", ann)
        _, ann = await self._started()
        await ann.click(await ann.slash("mission abandon"), "Abandon")
        await self._keep("abandoned", ann)

    async def _own_pack(self):
        await self._process.bot.shelf.add(1, assets.example_pack().encode())
        _, ann = await self._started(pack="Pine Hollow")
        await self._keep("playing a server's pack", ann)

    def _venue(self):
        return Venue(self._process, self._room)

    async def _started(self, **options):
        ann = Player(venue := self._venue(), ANN)
        await ann.slash("mission new", **options)
        await ann.slash("mission start")
        return venue, ann

    async def _keep(self, name, player, panel=None):
        await player.venue.settled()
        screens = [panel] if panel else player.venue.posts()
        buttons = {b["label"]: b["custom_id"] for screen in screens for b in screen.buttons}
        self.missions[name] = {"channel": player.venue.id, "user": player.id, "buttons": buttons}


async def make(database):
    bot = bot_maker(database, engine.load_pack(assets.base_pack()))()
    async with serving() as discord, back_room(database, PACK) as room:
        async with running_here(discord, bot) as process:
            await (maker := Maker(process, room)).everything()
        async with room.visit(maker.missions["by post"]["channel"]) as table:
            table.floor.summons[1].since -= timedelta(days=1)  # so a reminder is due
            table.changed = True
    return maker.missions


def main():
    project = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    sample = HERE / f"{project['project']['version']}.db"
    with TemporaryDirectory() as folder, patch("secrets.randbits", return_value=1):
        missions = asyncio.run(make(database := Path(folder, "sample.db")))
        sample.unlink(missing_ok=True)
        files.back_up(database, sample)
    sample.with_suffix(".json").write_text(json.dumps(missions, indent=1) + "\n")
    print(f"{sample}: {len(missions)} missions, {sample.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
