"""Keeping squads by name, for each player in each server."""

from typing import Literal

from pydantic import BaseModel, ValidationError

from bot.store.squads import Owner, SavedSquad, SquadStore
from bot.tables.state import Denied
from engine.cards.scenarios import Squad
from engine.queries import tidy

MOST_SAVED = 20
LONGEST_NAME = 40


class _Body(BaseModel):
    format: Literal[1]
    squad: Squad


def written(name: str, squad: Squad) -> SavedSquad:
    if not 0 < len(name := tidy(name)) <= LONGEST_NAME:
        raise Denied(f"A squad's name needs 1 to {LONGEST_NAME} characters.")
    if not squad.soldiers:
        raise Denied("There is nobody in the squad to save.")
    # The name is the player's own, so it stays out of any mission that loads the squad.
    body = _Body(format=1, squad=Squad(soldiers=squad.soldiers))
    return SavedSquad(name, body.model_dump_json())


def read(saved: SavedSquad) -> Squad:
    try:
        return _Body.model_validate_json(saved.body).squad
    except ValidationError as error:
        raise Denied("This version of the bot cannot read that squad.") from error


async def keep(store: SquadStore, owner: Owner, saved: SavedSquad) -> None:
    if not await store.put(owner, saved, MOST_SAVED):
        raise Denied(
            f"You have {MOST_SAVED} saved squads in this server, which is the most. "
            "Save over one, or drop one with `/squad forget`."
        )
