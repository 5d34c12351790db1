"""The one place where cards' modifiers are read."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.cards.action_cards import ActionCard
from engine.cards.effects import SENSES, Condition, Modifier, Stat, Text, Window
from engine.cards.gear import WeaponCard
from engine.state.board import Board
from engine.state.pieces import Bonus, Gear, Soldier

_WEAPON_STATS = (Stat.ATTACK, Stat.DEFEAT_COVER, Stat.NOISE, Stat.DICE, Stat.KILLS)

_Source = tuple[str, tuple[Modifier, ...]]


class Played(NamedTuple):
    """An Action card that has been found in its owner's hand."""

    owner: int
    card: ActionCard
    upgunned: bool

    @property
    def text(self) -> Text:
        return self.card.text(self.upgunned)

    @property
    def lasts(self) -> bool:
        """A card played by itself stays on the table while its modifiers or its text hold."""
        holds = self.text.modifiers or (self.card.rules_text and self.card.retain)
        return self.card.window is Window.TURN and bool(holds)


def bonuses(
    board: Board,
    soldier: Soldier,
    stat: Stat,
    *,
    conditions: Iterable[Condition] = (),
    weapon: Gear | None = None,
    played: Iterable[Played] = (),
) -> tuple[Bonus, ...]:
    """Every modifier to one of a Soldier's numbers, each under its card's name."""
    sources = _carried(soldier, stat, weapon) + _surroundings(board, soldier)
    for play in played:
        sources.append((play.card.name, play.text.modifiers))
    return _applying(board, soldier, sources, stat, conditions)


def skill_bonuses(board: Board, soldier: Soldier, skill: Stat) -> tuple[Bonus, ...]:
    """A dog's sense is helped by its Handler."""
    handling = bonuses(board, soldier, Stat.HANDLER) if skill in SENSES else ()
    return bonuses(board, soldier, skill) + handling


def card_bonuses(
    board: Board, soldier: Soldier, played: Played, stat: Stat, conditions: Iterable[Condition]
) -> tuple[Bonus, ...]:
    """What one card adds by itself."""
    return _applying(board, soldier, [(played.card.name, played.text.modifiers)], stat, conditions)


def range_condition(distance: int) -> Condition:
    return Condition.AT_RANGE if distance else Condition.RANGE_0


def _applying(
    board: Board,
    soldier: Soldier,
    sources: list[_Source],
    stat: Stat,
    conditions: Iterable[Condition],
) -> tuple[Bonus, ...]:
    found = [(name, m) for name, modifiers in sources for m in modifiers if m.stat is stat]
    if not found:
        return ()
    holding = (Condition.ALWAYS, Condition.ON_ALERT if board.on_alert else Condition.ON_DUTY)
    met = (*holding, *conditions)
    return tuple(
        Bonus(name, modifier.amount)
        for name, modifier in found
        if modifier.when in met or _is_true_of(board, soldier, modifier.when)
    )


def _is_true_of(board: Board, soldier: Soldier, condition: Condition) -> bool:
    if condition is Condition.ALONE:
        return all(other.number == soldier.number for other in board.soldiers_in(soldier.slot))
    return condition is Condition.WOUNDED and bool(soldier.wounds)


def total(parts: Iterable[Bonus]) -> int:
    return sum(part.amount for part in parts)


def trained(soldier: Soldier, stat: Stat) -> bool:
    """Only a Soldier with a card of their own for it may Pick or Hack. Any dog may search."""
    if stat in SENSES:
        return soldier.k9 is not None
    return any(m.stat is stat for _, modifiers in _carried(soldier, stat, None) for m in modifiers)


def _carried(soldier: Soldier, stat: Stat, weapon: Gear | None) -> list[_Source]:
    # Keyed by name, so that two of the same card do not add up.
    gear = {
        item.name: item.card.modifiers
        for item in soldier.gear
        if item.card.modifiers and (stat not in _WEAPON_STATS or _helps(item, weapon))
    }
    skills = [(skill.name, skill.modifiers) for skill in soldier.skills]
    return [(soldier.name, soldier.card.modifiers), *skills, *gear.items()]


def _helps(gear: Gear, weapon: Gear | None) -> bool:
    """A weapon and its attachments help only that weapon's attacks."""
    if isinstance(gear.card, WeaponCard):
        return gear is weapon
    return gear.mount is None or (weapon is not None and gear.mount == weapon.serial)


def _surroundings(board: Board, soldier: Soldier) -> list[_Source]:
    place = board.slot(soldier.slot).card
    sources = [(place.name, place.modifiers)] if place else []
    sources += [(terms.name, terms.team_modifiers) for terms in board.terms if terms.team_modifiers]
    for lasting in board.lasting:
        if lasting.card.team or lasting.soldier == soldier.number:
            sources.append((lasting.card.name, lasting.card.text(lasting.upgunned).modifiers))
    return sources
