"""Making a week's deal when it is first needed, and reading it back."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from bot.store.challenges import WeekRow
from bot.tables import ratings
from bot.tables.packs import FrozenPack
from bot.tables.repository import TableRepository
from bot.tables.state import Lobby, Weekly
from bot.tables.thinking import Question
from engine.cards.scenarios import Setup
from engine.queries import Challenge, deal_challenge

RECENT_WEEKS = 8  # whose Missions and Twists are not dealt again
SECONDS = 180
DEALING = "🎲 You are first this week, so I am finding a winnable deal. That can take a minute."


class Deal(NamedTuple):
    """All of a week but its shuffle."""

    week: date
    cards: FrozenPack
    lobby: Lobby


async def stored(tables: TableRepository, week: date) -> Deal | None:
    if row := await tables.store.challenges.week(week):
        return Deal(week, await tables.frozen_pack(row.pack), Lobby.model_validate_json(row.lobby))
    return None


async def deal(
    tables: TableRepository, week: date, say: Callable[[str], Awaitable[None]] | None = None
) -> Deal | None:
    """None if the thinkers are busy, or found nothing winnable. Nothing unrated is ever stored."""
    if made := await stored(tables, week):
        return made
    if say:
        await say(DEALING)
    store, games = tables.store.challenges, tables.thinking.efforts.rating_games
    recent = [Lobby.model_validate_json(each) for each in await store.latest_lobbies(RECENT_WEEKS)]
    orders = [lobby.orders for lobby in recent]
    job = partial(deal_challenge, tables.pack, secrets.randbits(128), orders, games)
    question = Question(("challenge", week), job, SECONDS, ratings.WAIT)
    if challenge := await tables.thinking.answer(question):
        cards = await asyncio.to_thread(FrozenPack.of, tables.pack)
        lobby = _briefing(tables, week, challenge).model_dump_json()
        await store.add_week(WeekRow(week, cards.digest, lobby, challenge.shuffle), cards.body)
    return await stored(tables, week)


def _briefing(tables: TableRepository, week: date, challenge: Challenge) -> Lobby:
    setup = Setup(orders=challenge.orders, squad=challenge.squads[0])
    lobby = ratings.briefing_for(tables.pack, (setup, challenge.rating))
    lobby.challenge = Weekly(week=week, squads=challenge.squads)
    return lobby
