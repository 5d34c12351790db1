"""The words of the printed cards, where they are not ours."""

from collections.abc import Iterable
from typing import Any

from engine.cards.effects import AttackType, Window
from engine.cards.gear import GearKeyword
from engine.cards.names import unspaced
from engine.cards.soldiers import SoldierKind

USUAL_DICE = {"semi": 1, "burst": 2, "auto": 3}

# The first is the one that we write.
_WORDS: dict[str, tuple[str, ...]] = {
    GearKeyword.SILENCED: ("Suppressed",),
    GearKeyword.GOGGLES: ("Night Goggles", "Night Vision Goggles"),
    GearKeyword.SELF_DEFENSE: ("Self-Defense", "Self-Defence"),
    AttackType.HAND_TO_HAND: ("Hand-to-Hand", "HtH"),
    SoldierKind.PLAYER: ("Player", "Player Soldier"),
    SoldierKind.NON_PLAYER: ("Non-Player", "Non-Player Soldier", "NPS"),
    SoldierKind.SQUAD: ("Squad", "Squad Soldier"),
    Window.DEFENCE: ("Defence", "Defense"),
    Window.MARKER: ("Marker", "Location Marker"),
}


def printed(choice: object) -> str:
    return _WORDS.get(word := str(choice), [word.replace("_", " ").capitalize()])[0]


def chosen(typed: str, choices: Iterable[Any]) -> Any:
    """The choice that is typed in our word or the printed one, or None."""
    key = unspaced(typed)
    for choice in choices:
        if key == str(choice).replace("_", "") or key in map(unspaced, _WORDS.get(choice, ())):
            return choice
    return None
