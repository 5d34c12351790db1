"""Rating the missions of a pack that has just been uploaded."""

import asyncio
from functools import partial
from typing import NamedTuple

from bot.processes import Thinkers
from bot.tables.thinking import Efforts, Question, Thinking
from engine.cards.pack import Pack
from engine.cards.scenarios import Scenario
from engine.queries import Rating, Vetted, dealt_setup, rate

MOST_OWN, MOST_INHERITED = 6, 3
LONGEST, WAIT = 20, 60  # seconds, for each mission


class RatedMission(NamedTuple):
    scenario: Scenario | None  # None for a deal
    rating: Rating | None  # None if there was no time for it


class PackRater:
    """It has thinkers of its own, so that no table's hint or rating queues behind an upload."""

    def __init__(self, efforts: Efforts) -> None:
        thinkers = Thinkers(2)  # of which long jobs, as all of these are, take one
        self.pool, self.thinking = thinkers.pool, Thinking(thinkers, efforts)

    async def rate(self, vetted: Vetted, digest: str) -> list[RatedMission]:
        """The pack's own missions, or else the first that it inherits, or else a deal."""
        pack = vetted.pack
        own = [card for card in pack.scenarios.values() if card.id in vetted.own]
        if not (chosen := own[:MOST_OWN] or [*pack.scenarios.values()][:MOST_INHERITED]):
            return [await self._rate(pack, digest, None)]
        return await asyncio.gather(*(self._rate(pack, digest, card) for card in chosen))

    async def _rate(self, pack: Pack, digest: str, scenario: Scenario | None) -> RatedMission:
        job = partial(_rate, pack, scenario, self.thinking.efforts.rating_games)
        question = Question((digest, scenario and scenario.id), job, LONGEST, WAIT)
        return RatedMission(scenario, await self.thinking.answer(question))


def _rate(pack: Pack, scenario: Scenario | None, games: int) -> Rating:
    return rate(pack, scenario.setup() if scenario else dealt_setup(pack, seed=0), games)
