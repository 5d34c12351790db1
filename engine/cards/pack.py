"""A pack: one region's cards and the board's numbers."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import BeforeValidator, Field

from engine.cards.action_cards import ActionCard
from engine.cards.add_ons import DropCard, EncounterCard, K9Card, PlatformCard
from engine.cards.base import Card, Checked, GameCard, Name, is_empty
from engine.cards.campaigns import Campaign, Chapter, Ending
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
    TwistCard,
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


class Misfit(NamedTuple):
    field: str
    fault: str
    dangling: tuple[str, Collection[str]] | None = None  # an id, and those that would do


class Pack(Checked):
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
    twists: Cards[TwistCard] = Field(default_factory=dict, exclude_if=is_empty)
    campaigns: Cards[Campaign] = Field(default_factory=dict, exclude_if=is_empty)
    chapters: Cards[Chapter] = Field(default_factory=dict, exclude_if=is_empty)
    endings: Cards[Ending] = Field(default_factory=dict, exclude_if=is_empty)

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.id: card for cards in self.sections.values() for card in cards.values()}

    @cached_property
    def homes(self) -> dict[str, str]:
        """The section that holds each card, by the card's id."""
        return {card: section for section, cards in self.sections.items() for card in cards}

    @cached_property
    def gear(self) -> dict[str, WeaponCard | EquipmentCard]:
        return {**self.weapons, **self.equipment}

    @cached_property
    def abilities(self) -> dict[str, SkillCard]:
        """All that is bought like a Skill: for Resource Points, and no Loadout."""
        return {**self.skills, **self.k9s, **self.platforms}

    @cached_property
    def text_cards(self) -> list[GameCard]:
        cards = self.cards.values()
        return [card for card in cards if isinstance(card, GameCard) and card.rules_text]

    @cached_property
    def has_text_cards(self) -> bool:
        """Whether players apply some of its rules themselves, which no rating can allow for."""
        return bool(self.text_cards)

    @property
    def sections(self) -> dict[str, dict[str, Card]]:
        return {name: getattr(self, name) for name in SECTIONS}

    def faults(self) -> Iterator[tuple[str, str]]:
        for card_id, sections, fault in self.clashes():
            yield f"{sections[-1]}.{card_id}", fault
        for section, cards in self.sections.items():
            for card in cards.values():
                for field, fault, _ in self.faults_of(card):
                    yield f"{section}.{card.id}.{field}", fault

    def clashes(self) -> Iterator[tuple[str, list[str], str]]:
        """Each id that several cards have, their sections, and that in words."""
        homes = defaultdict(list)
        for section, cards in self.sections.items():
            for card_id in cards:
                homes[card_id].append(section)
        for card_id, sections in homes.items():
            if len(sections) > 1:
                fault = (
                    f"{len(sections)} cards share the id {card_id!r}, "
                    f"in {' and '.join(sections)}: give one of them another"
                )
                yield card_id, sections, fault

    def faults_of(self, card: Card) -> Iterator[Misfit]:
        """How a card fails to fit in with the others."""
        for field, names, section in self._references(card):
            for name in names:
                if name not in section:
                    yield Misfit(field, f"there is no such card as {name!r}", (name, section))
        if isinstance(card, Face) and card.id not in self.hostiles and not card.reticles:
            yield Misfit("reticles", "only a Revealed side can have none")
        if isinstance(card, Place):
            tiers = len(self.numbers.tiers)
            if len(card.hostiles) not in (0, tiers):
                yield Misfit("hostiles", f"needs {tiers} values, one for each Resource tier")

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
        if isinstance(card, Scenario | Chapter):
            orders = card.orders
            yield "orders.insertion", [orders.insertion], self.insertions
            yield "orders.mission", [orders.mission], self.missions
            yield "orders.objective", list(orders.objectives), self.objectives
            yield "orders.extraction", list(filter(None, [orders.extraction])), self.extractions
            yield "orders.twists", list(orders.twists), self.twists
        if isinstance(card, Scenario):
            recruits = [recruit for squad in card.squads for recruit in squad.soldiers]
            bought = [purchase for recruit in recruits for purchase in recruit.gear]
            gear = [name for each in bought for name in (each.card, *each.attachments)]
            yield "squads", [recruit.soldier for recruit in recruits], self.soldiers
            yield "squads", [name for name in gear if name not in self.abilities], self.gear
            yield "squads", [name for each in recruits for name in each.skills], self.abilities
        if isinstance(card, Chapter):
            yield "reward", list(filter(None, [card.reward])), self.twists
            yield "cost", list(filter(None, [card.cost])), self.twists
            yield "next", list(card.next), self.chapters
            yield "next_if_lost", list(card.next_if_lost), self.chapters
            yield "endings", list(card.endings), self.endings
        if isinstance(card, Scenario | Campaign):
            yield "extra_soldier", list(filter(None, [card.extra_soldier])), self.twists
        if isinstance(card, Campaign):
            yield "first", [card.first], self.chapters
            yield "roster", list(card.roster), self.soldiers
            yield "alerts", list(card.alerts), self.twists
            yield "promotions", list(card.promotions), self.skills
        yield "effects", [effect.card for effect in _effects(card) if effect.card], self.locations


SECTIONS = tuple(name for name in Pack.model_fields if name not in ("format", "name", "numbers"))


def _effects(card: Card) -> tuple[Effect, ...]:
    if isinstance(card, ActionCard):
        return card.effects + card.text(upgunned=True).effects
    if isinstance(card, Place):
        return card.on_entry + (card.lock.reward + card.lock.failure if card.lock else ())
    if isinstance(card, EncounterCard):
        return card.reward + card.failure
    if isinstance(card, EquipmentCard) and card.landing:
        return card.landing.failure
    return card.effects if isinstance(card, DropCard) else ()
