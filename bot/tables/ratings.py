"""Rating a briefing's mission with its squad, and dealing one of a given difficulty."""

import secrets
from functools import partial

from bot.narration.text_cards import unrated
from bot.store.records import Status
from bot.tables import squads
from bot.tables.lobby import dealt
from bot.tables.packs import FrozenPack
from bot.tables.state import Denied, Lobby, Rated
from bot.tables.table import Table
from bot.tables.thinking import Efforts, Question
from engine.cards.pack import Pack
from engine.cards.scenarios import Difficulty, Setup
from engine.queries import Rating, deal_rated
from engine.queries import rate as rate_setup

RATING_SECONDS, DEALING_SECONDS = 20, 30
WAIT = 10  # seconds, in which another table's rating or deal will mostly have ended
DEALING = "🎲 I am dealing missions and trying each one out. That can take up to half a minute."
RATING = "🎲 The autopilot is playing this mission with your squad. That takes a few seconds."

Deal = tuple[Setup, Rating]


def deal(
    channel_id: int, cards: FrozenPack, players: int, difficulty: Difficulty, efforts: Efforts
) -> Question[Deal]:
    seed = secrets.randbits(63)
    job = partial(deal_rated, cards.pack, seed, players, difficulty, efforts.rating_games)
    key = "deal", channel_id, cards.digest, players, difficulty
    return Question(key, job, DEALING_SECONDS, WAIT, keep=False, meanwhile=DEALING)


def deal_at(table: Table, difficulty: Difficulty) -> Lobby:
    """For the players who are at a briefing."""
    if table.pack.has_text_cards:
        return dealt(table.pack)
    answers, players = table.answers, len(table.seats)
    question = deal(
        table.mission.channel_id, table.frozen_pack, players, difficulty, answers.efforts
    )
    return briefing_for(table.pack, answers.to(question))


def briefing_for(pack: Pack, answer: Deal | None) -> Lobby:
    """With no answer from the thinkers, any deal, unrated."""
    if answer is None:
        return dealt(pack)
    setup, rating = answer
    chosen = Lobby(scenario=None, orders=setup.orders, squad=setup.squad)
    chosen.keep_rating(_stored(rating))
    return chosen


def rate(table: Table) -> bool:
    """Rate the briefing as it stands. False if the thinkers are busy."""
    lobby = table.lobby
    if lobby.rating:
        return True
    if table.pack.has_text_cards:
        raise Denied(unrated(table.pack))
    if problems := squads.equip(table).problems:
        raise problems[0]
    job = partial(rate_setup, table.pack, lobby.setup, table.answers.efforts.rating_games)
    key = "rate", table.mission.pack, lobby.setup.model_dump_json()
    if rating := table.answers.to(Question(key, job, RATING_SECONDS, WAIT, meanwhile=RATING)):
        lobby.keep_rating(_stored(rating))
        table.touch()
    return rating is not None


def owed(table: Table) -> bool:
    """A mission that is not ready-made is rated unasked, while it has its ready squad."""
    if table.status is not Status.LOBBY or table.pack.has_text_cards:
        return False
    lobby = table.lobby
    return lobby.ready_made and not (lobby.scenario or lobby.rating)


def catch_up(table: Table) -> None:
    if owed(table) and not squads.equip(table).problems:
        rate(table)


def _stored(rating: Rating) -> Rated:
    band = rating.difficulty
    return Rated(chance=rating.chance, difficulty=band, within=not rating.distance(band))
