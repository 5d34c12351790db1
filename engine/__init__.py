"""The rules of Shadow War. These names are the public API; everything beneath them is internal."""

from engine.cards.loader import load_pack
from engine.errors import PackError, Refusal, SaveError
from engine.play.sequence import apply, legal_actions, start_game
from engine.play.viewing import view
from engine.state.save import load, save

__all__ = [
    "PackError",
    "Refusal",
    "SaveError",
    "apply",
    "legal_actions",
    "load",
    "load_pack",
    "save",
    "start_game",
    "view",
]
