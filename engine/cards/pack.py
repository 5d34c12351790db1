"""A pack: one region's cards and the board's numbers."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from engine.cards.action_cards import ActionCard
from engine.cards.add_ons import DropCard, EncounterCard, K9Card, PlatformCard
from engine.cards.base import Card, Data, Name
from engine.cards.effects import Effect
from engine.cards.gear import EquipmentCard, SkillCard, WeaponCard
from engine.cards.hostiles import Face, HostileCard, ReactionForceCard
from engine.cards.numbers import Numbers
from engine.cards.places import (
    ExtractionCard,
    InsertionCard,
    LocationCard,
    MissionCard,
    ObjectiveCard,
    Place,
    Terms,
)
from engine.cards.scenarios import Scenario
from engine.cards.soldiers import SoldierCard

C = TypeVar("C", bound=Card)


def _ids_from_keys(cards: Any) -> Any:
    if not isinstance(cards, dict):
        return cards
    return {
        key: card | {"id": key} if isinstance(card, dict) else card for key, card in cards.items()
    }


Cards = Annotated[dict[str, C], BeforeValidator(_ids_from_keys)]


class Pack(Data):
    format: Literal[1]
    name: Name
    numbers: Numbers
    soldiers: Cards[SoldierCard]
    weapons: Cards[WeaponCard]
    equipment: Cards[EquipmentCard] = Field(default_factory=dict)
    skills: Cards[SkillCard] = Field(default_factory=dict)
    actions: Cards[ActionCard]
    locations: Cards[LocationCard]
    unrevealed: Cards[Face]
    hostiles: Cards[HostileCard]
    reaction_forces: Cards[ReactionForceCard] = Field(default_factory=dict)
    embedded: Cards[Face] = Field(default_factory=dict)
    insertions: Cards[InsertionCard]
    missions: Cards[MissionCard]
    objectives: Cards[ObjectiveCard]
    extractions: Cards[ExtractionCard]
    landing_zones: Cards[DropCard] = Field(default_factory=dict)
    enemy_lines: Cards[DropCard] = Field(default_factory=dict)
    k9s: Cards[K9Card] = Field(default_factory=dict)
    encounters: Cards[EncounterCard] = Field(default_factory=dict)
    platforms: Cards[PlatformCard] = Field(default_factory=dict)
    scenarios: Cards[Scenario] = Field(default_factory=dict)

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.id: card for card in self._every_card()}

    @cached_property
    def gear(self) -> dict[str, WeaponCard | EquipmentCard]:
        return {**self.weapons, **self.equipment}

    @cached_property
    def abilities(self) -> dict[str, SkillCard]:
        """All that is bought like a Skill: for Resource Points, and no Loadout."""
        return {**self.skills, **self.k9s, **self.platforms}

    def _every_card(self) -> Iterator[Card]:
        for field in type(self).model_fields:
            if isinstance(section := getattr(self, field), dict):
                yield from section.values()

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if problems := list(self._problems()):
            raise ValueError("\n".join(problems))
        return self

    def _problems(self) -> Iterator[str]:
        for card_id, uses in Counter(card.id for card in self._every_card()).items():
            if uses > 1:
                yield f"{uses} cards share the id {card_id!r}"
        tiers = len(self.numbers.tiers)
        for card in self._every_card():
            for field, names, section in self._references(card):
                for name in names:
                    if name not in section:
                        yield f"{card.id}.{field}: there is no such card as {name!r}"
            if isinstance(card, Place) and len(card.hostiles) not in (0, tiers):
                yield f"{card.id}.hostiles: needs {tiers} values, one for each Resource tier"
        for face in [
            *self.unrevealed.values(),
            *self.reaction_forces.values(),
            *self.embedded.values(),
        ]:
            if not face.reticles:
                yield f"{face.id}.reticles: only a Revealed side can have none"

    def _references(self, card: Card) -> Iterator[tuple[str, list[str], Mapping[str, Card]]]:
        """Each field of a card that names other cards, and where those must be found."""
        if isinstance(card, SoldierCard):
            yield "gear", list(card.gear), self.gear
            yield "skills", list(card.skills), self.skills
        if isinstance(card, HostileCard):
            yield "unrevealed", [card.unrevealed], self.unrevealed
        if isinstance(card, Terms):
            yield "bars", list(card.bars), self.cards
            yield "free_gear", list(card.free_gear), self.gear
        if isinstance(card, InsertionCard) and (drop := card.airborne):
            yield "airborne.landing_zones", list(drop.landing_zones), self.landing_zones
            yield "airborne.ignores", list(drop.ignores), self.skills
            ignored = [name for names in drop.ignores.values() for name in names]
            yield "airborne.ignores", ignored, {**self.landing_zones, **self.enemy_lines}
        if isinstance(card, K9Card):
            yield "handler", [card.handler], self.soldiers
        if isinstance(card, ObjectiveCard) and card.approach:
            yield "approach", [card.approach], self.locations
        if isinstance(card, ObjectiveCard) and card.embedded:
            yield "embedded", [card.embedded], self.embedded
        if isinstance(card, Scenario):
            orders = card.orders
            yield "orders.insertion", [orders.insertion], self.insertions
            yield "orders.mission", [orders.mission], self.missions
            yield "orders.objective", list(orders.objectives), self.objectives
            yield "orders.extraction", list(filter(None, [orders.extraction])), self.extractions
        yield "effects", [effect.card for effect in _effects(card) if effect.card], self.locations


def _effects(card: Card) -> tuple[Effect, ...]:
    if isinstance(card, ActionCard):
        return card.effects + card.text(upgunned=True).effects
    if isinstance(card, Place) and card.lock:
        return card.lock.reward + card.lock.failure
    if isinstance(card, EncounterCard):
        return card.reward + card.failure
    if isinstance(card, EquipmentCard) and card.landing:
        return card.landing.failure
    return card.effects if isinstance(card, DropCard) else ()
