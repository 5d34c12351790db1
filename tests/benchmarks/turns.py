"""What one player presses and is shown in a round, over whole missions on the ordinary panels.

Run by hand: python -m tests.benchmarks.turns

Players want what the autopilot advises, down to the cards on an attack, but take the payment and
the Fire Mode that the panel puts first. Players take their turns one after another, so they are
never online together. Asked for a card, they agree in live play, and always allow it by post.
"""

import asyncio
import re
from collections import Counter
from itertools import cycle, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord

import assets
import engine
from bot.chat.ui import intents
from bot.tables import schedule
from engine.queries import hint, slot_ahead
from engine.state import actions as act
from tests.chat.club import Club, bot_maker
from tests.chat.driver import ByControl, deed

MISSIONS = "dead-letter", "two-birds", "ebb-and-flow", "thin-line"  # each for three players
SEEDS = 101, 102, 103
SURE = "Do it anyway", "Finish anyway"


def words(shown):
    """Of the text, the buttons, and each select as it stands closed."""
    parts = [shown.text, *shown.labels, *(select["placeholder"] for select in shown.selects)]
    return sum(bool(re.search(r"\w", word)) for word in " ".join(parts).split())


class Table(Club):
    @property
    def post(self):
        """The newest board, whatever pings have come since."""
        return next(post for post in reversed(self.posts()) if "Details" in post.labels)


class Counted:
    """A player whose every press and private answer is counted."""

    def __init__(self, player, tally, panels):
        self.player, self.id, self.tally, self.panels = player, player.id, tally, panels

    async def press(self, shown, custom_id, values=None):
        self.tally["taps"] += 1
        for select in shown.selects:
            if select["custom_id"] == custom_id:
                self.tally["words"] += sum(len(o["label"].split()) for o in select["options"])
        if answer := await self.player.press(shown, custom_id, values):
            self.tally["words"] += words(answer)
            if "Done" in answer.labels:
                self.panels.append((words(answer), len(answer.buttons + answer.selects)))
        return answer

    async def click(self, shown, label):
        return await self.press(shown, shown.button(label)["custom_id"])


class Group(ByControl):
    orders = False  # whether a player leaves orders, rather than wait for a teammate

    async def visit(self, player):
        """Do all that there is to do, until the turn is somebody else's."""
        panel = None
        while not (table := await self.club.table()).board.outcome:
            seat = table.seat_of(player.id)
            if seat not in schedule.needed_seats(table):
                return
            if table.state.request and seat.number in table.state.request.waiting_on:
                always = table.by_post and "Always allow" in self.club.post.labels
                await player.click(self.club.post, "Always allow" if always else "Agree")
                continue
            action = hint(table.board, table.living(seat), ()).action
            if table.board.pending:
                panel = await self.answer(player, panel, table, action)
                continue
            while panel is None or "Done" not in panel.labels:  # a recap may come first
                panel = await player.click(
                    panel if panel and "Act" in panel.labels else self.club.post, "Act"
                )
            if isinstance(action, act.EndTurn):
                await self.finish(player, panel, table, seat)
                return
            panel = await self.sure(player, await self.reach(player, panel, action))
            if (await self.club.table()).state.request:
                return

    async def answer(self, player, panel, table, action):
        for intent in await self._offered(panel) if panel else ():
            if isinstance(intent, intents.Take) and intent.draft.action == action:
                return await self.sure(player, await self._follow(player, panel, intent))
        return (await self._take(player, table, action))[1]

    async def reach(self, player, panel, action):
        """By the fewest taps."""
        with_cards = isinstance(action, act.Attack) and action.cards
        for intent in () if with_cards else await self._offered(panel):
            if isinstance(intent, intents.Take) and deed(intent.draft.action) == deed(action):
                return await self._follow(player, panel, intent)
        soldier = act.actor(action)
        if soldier and intents.Home(soldier) in await self._offered(panel):
            return await self._follow(player, panel, intents.Home(soldier))
        panel, shown = await self._find(player, panel, action)
        if with_cards:
            panel = await self._adjust(player, panel, shown, action)
        takes = [i for i in await self._offered(panel) if isinstance(i, intents.Take)]
        return await self._follow(player, panel, next(take for take in takes if not take.draft.aim))

    async def finish(self, player, panel, table, seat):
        """A Soldier whose Move is held up is not done while a teammate may yet clear the way."""
        board, others = table.board, len(schedule.needed_seats(table)) > 1
        stuck = [
            soldier.number
            for soldier in map(board.soldier, table.living(seat))
            if soldier.actions and not soldier.moved and slot_ahead(board, soldier.number)
        ]
        if stuck and others and self.orders:
            panel = await player.click(panel, "Orders…")
            order = next(i for i in await self._offered(panel) if is_move_order(i))
            panel = await self._follow(player, panel, order)
        waits = stuck and others and not self.orders
        await self.sure(player, await player.click(panel, "Wait" if waits else "Done"))

    async def sure(self, player, shown):
        label = next((label for label in SURE if shown and label in shown.labels), None)
        return await player.click(shown, label) if label else shown


def is_move_order(intent):
    order = getattr(intent, "order", None)
    return order and (order.do, order.cards) == ("move", 3)


async def play(mission, seed, panels, *, pace="live", orders=False):
    """The counts for one player and one round."""
    pack, tally = engine.load_pack(assets.base_pack()), Counter()
    with TemporaryDirectory() as folder, patch("engine.play.sequence.secrets.randbits") as dice:
        dice.return_value = seed
        make_bot = bot_maker(Path(folder, "missions.db"), pack)
        async with simcord.run(make_bot(), settle_timeout=60) as env:
            club = Table(env, make_bot)
            seated = await club.begin("Ann", "Bo", "Cy", name=mission, pace=pace)
            players = [Counted(player, tally, panels) for player in seated]
            group = Group(club, players)
            group.orders = orders
            for player in cycle(players):
                if (table := await club.table()).board.outcome:
                    break
                if table.seat_of(player.id) in schedule.needed_seats(table):
                    tally["visits"] += 1
                    await group.visit(player)
            turns = [post for post in club.posts() if " Turn " in post.text.partition("\n")[0]]
            tally["public"] = sum(map(words, turns)) * len(players)  # everyone reads them
            await club.bot.timers.close()
            await club.bot.database.close()
    return {name: n / len(players) / table.board.turn for name, n in tally.items()}


async def main():
    panels = []
    live = [await play(*game, panels) for game in product(MISSIONS, SEEDS)]
    print(f"For each player and round, as the median (and the worst) of {len(live)} missions:")
    for name, title in (
        ("taps", "Taps"),
        ("words", "Words in private"),
        ("public", "In the channel"),
    ):
        figures = [game[name] for game in live]
        print(f"{title}: {median(figures):.1f} ({max(figures):.1f})")
    for title, sizes in zip(
        ("Panel words", "Panel controls"), zip(*panels, strict=True), strict=True
    ):
        print(f"{title}: {median(sizes):.0f} ({max(sizes)})")
    for orders in False, True:
        games = [
            await play(*game, [], pace="post", orders=orders) for game in product(MISSIONS, SEEDS)
        ]
        visits = [game["visits"] for game in games]
        title = f"Visits by post, {'with' if orders else 'without'} orders"
        print(f"{title}: {median(visits):.2f} ({max(visits):.2f})")


if __name__ == "__main__":
    asyncio.run(main())
