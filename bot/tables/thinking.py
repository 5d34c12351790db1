"""Thinking about a table without holding its channel's lock.

A handler asks `table.answers.to(question)`. If that has yet to be thought about, the edit ends with
nothing stored, a thinker answers, and `TableRepository.edit_and_think` runs the handler again on
the table as it then stands. A question's key holds all that its answer depends on, so a position
that has moved on asks a new question, and never gets the old one's answer.
"""

import asyncio
import logging
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar, cast

from cachetools import LRUCache

from bot.processes import Job, JobUnfinished, Thinkers
from engine.queries import RATING_GAMES, Effort

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_QUESTIONS = 2  # for one edit: if the position moves on twice, it does without
ANSWERS_KEPT = 256


class Efforts(NamedTuple):
    hint: Effort = Effort.HINT
    rating_games: int = RATING_GAMES


FULL_EFFORT = Efforts()


@dataclass(frozen=True, slots=True)
class Question(Generic[T]):
    key: Hashable
    job: Job[T]  # it is given a Position or a Setup, and never a Game
    limit: float  # seconds of work
    wait: float = 1  # seconds, for a thinker to come free
    keep: bool = True  # the answer, for whoever asks next
    meanwhile: str = ""  # what a player is told, if it takes long


class Unanswered(Exception):
    def __init__(self, question: Question[Any]) -> None:
        self.question = question


@dataclass(slots=True)
class Answers:
    """Those that have been found for one edit."""

    efforts: Efforts = FULL_EFFORT
    found: dict[Hashable, Any] = field(default_factory=dict)

    def to(self, question: Question[T]) -> T | None:
        """None if there was no time for it. Ask before doing what a rollback would not undo."""
        if question.key not in self.found and len(self.found) < MOST_QUESTIONS:
            raise Unanswered(question)
        return cast("T | None", self.found.get(question.key))


class Thinking:
    """Puts each question to the thinkers once, however many ask it."""

    def __init__(self, thinkers: Thinkers, efforts: Efforts) -> None:
        self.efforts = efforts
        self._thinkers = thinkers
        self._kept: LRUCache[Hashable, Any] = LRUCache(ANSWERS_KEPT)
        self._under_way: dict[Hashable, asyncio.Task[Any]] = {}

    def knows(self, question: Question[Any]) -> bool:
        return question.key in self._kept

    async def answer(self, question: Question[T]) -> T | None:
        """None if the thinkers are busy, overrun or fail."""
        if (answer := self._kept.get(key := question.key)) is None:
            if key not in self._under_way:
                self._under_way[key] = asyncio.create_task(self._think(question))
            answer = await asyncio.shield(self._under_way[key])
        return cast("T | None", answer)

    async def _think(self, question: Question[T]) -> T | None:
        try:
            answer = await self._thinkers.run(
                question.job, limit=question.limit, wait=question.wait
            )
        except JobUnfinished as error:
            log.info("Doing without the thinkers: %s", error)
            return None
        except Exception:
            log.exception("A thinker failed")
            return None
        finally:
            del self._under_way[question.key]
        if question.keep:
            self._kept[question.key] = answer
        return answer
