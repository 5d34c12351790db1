"""A squad drawn up for one mission, and the sums that its builders need."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from engine.cards.base import Card
from engine.cards.pack import Pack
from engine.cards.scenarios import MissionCards, Squad, Veteran
from engine.errors import Refusal, Rule
from engine.squad import limits
from engine.squad.equip import add_veterans, look_up
from engine.squad.orders import Briefing, brief
from engine.state.pieces import Gear, Soldier


class Piece(NamedTuple):
    """Names something that a Soldier has, in a way that other purchases do not disturb."""

    card: str
    copy: int = 0  # tells two of the same card apart


@dataclass(frozen=True)
class EquippedSquad:
    """Soldiers are named by their card's id, since their numbers shift as others come and go."""

    pack: Pack
    orders: MissionCards
    squad: Squad
    veterans: tuple[Veteran, ...] = ()

    def of(self, squad: Squad) -> Self:
        return replace(self, squad=squad)

    @cached_property
    def briefing(self) -> Briefing:
        return brief(self.pack, self.orders)

    @cached_property
    def soldiers(self) -> list[Soldier]:
        """Veterans have their callsigns. What else they bring counts toward no limit or need."""
        soldiers = self.briefing.equip(self.pack, self.squad)
        callsigns = {each.soldier: each.callsign for each in self.veterans}
        for soldier in soldiers:
            soldier.callsign = callsigns.get(soldier.card.id)
        return soldiers

    @property
    def mustered(self) -> list[Soldier]:
        """As they would set out, with earned Skills and kept wounds."""
        soldiers = self.briefing.equip(self.pack, self.squad)
        add_veterans(self.pack, soldiers, self.veterans)
        return soldiers

    def earned(self, soldier_id: str) -> tuple[str, ...]:
        return next((each.skills for each in self.veterans if each.soldier == soldier_id), ())

    @property
    def spent(self) -> int:
        return sum(soldier.worth for soldier in self.soldiers)

    @property
    def left(self) -> int:
        return self.briefing.resources - self.spent

    @property
    def tier(self) -> int:
        """Counted from 0."""
        return self._tier_at(self.spent)

    @property
    def to_drop_a_tier(self) -> int | None:
        """The fewest points to give back, or None if there is no lower tier to be had."""
        tops = (start - 1 for start in self.pack.numbers.tiers[:0:-1])
        return next((self.spent - top for top in tops if self._tier_at(top) < self.tier), None)

    @property
    def to_raise_a_tier(self) -> int | None:
        """The fewest points to spend, or None if the mission does not give so many."""
        starts = (start for start in self.pack.numbers.tiers if start <= self.briefing.resources)
        return next((s - self.spent for s in starts if self._tier_at(s) > self.tier), None)

    def _tier_at(self, points: int) -> int:
        return self.pack.numbers.tier(points, self.briefing.extra_tiers)

    @property
    def excesses(self) -> list[Refusal]:
        return list(limits.excesses(self.briefing, self.soldiers))

    @property
    def problems(self) -> list[Refusal]:
        """All that stops the squad from setting out."""
        return [*self.excesses, *limits.shortfalls(self.briefing, self.soldiers)]

    def is_free(self, card: Card) -> bool:
        """Whether the mission's cards would pay for the next one of these."""
        gifts = self.briefing.free_gear.count(card.id)
        held = sum(g.count for s in self.soldiers for g in s.gear if g.card.id == card.id)
        return held - sum(s.card.gear.count(card.id) for s in self.soldiers) < gifts

    def has(self, soldier_id: str) -> bool:
        return any(recruit.soldier == soldier_id for recruit in self.squad.soldiers)

    def soldier(self, soldier_id: str) -> Soldier:
        card = look_up(self.pack.soldiers, soldier_id, "Soldier")
        for soldier in self.soldiers:
            if soldier.card is card:
                return soldier
        raise Refusal(Rule.SQUAD, f"{card.name} is not in the squad.")

    def loadout(self, soldier: Soldier) -> int:
        return soldier.card.loadout + self.briefing.loadout

    def loadout_left(self, soldier: Soldier) -> int | None:
        """Only a Player Soldier is held to a Loadout."""
        return self.loadout(soldier) - soldier.weight if soldier.is_player else None


def pieces(soldier: Soldier) -> Iterator[tuple[Piece, Gear]]:
    """All of a Soldier's gear but the attachments, which are known by the gun that they are on."""
    seen: Counter[str] = Counter()
    for gear in soldier.gear:
        if gear.mount is None:
            yield Piece(gear.card.id, seen[gear.card.id]), gear
            seen[gear.card.id] += 1


def guns(soldier: Soldier) -> dict[Piece, Gear]:
    return {piece: gear for piece, gear in pieces(soldier) if gear.capacity}
