"""What is printed on a card, as plain text. Its picture and its words are both made from this."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.narration import add_ons, cards, effects, labels, places, status
from bot.narration.text import plain
from bot.narration.text_cards import own_text
from engine.cards.action_cards import ActionCard
from engine.cards.add_ons import DropCard, EncounterCard
from engine.cards.base import Card
from engine.cards.gear import GearCard, KitCard, WeaponCard
from engine.cards.hostiles import Face
from engine.cards.pack import SECTIONS, Pack
from engine.cards.places import (
    ExtractionCard,
    LocationCard,
    MissionCard,
    ObjectiveCard,
    Place,
    Terms,
)
from engine.cards.soldiers import SoldierCard
from engine.queries import listed
from engine.state.view import HostileView, SoldierView, View

_DOT = " · "
_KINDS = {section: section.removesuffix("s").replace("_", " ").title() for section in SECTIONS}
_KINDS |= {"embedded": "Target", "enemy_lines": "Enemy Lines"}


class Figure(NamedTuple):
    """A headline number."""

    label: str
    value: int | str


@dataclass(frozen=True, slots=True)
class Printed:
    card: Card
    title: str
    kind: str
    figures: tuple[Figure, ...]
    rules: tuple[str, ...]
    state: str = ""  # how it stands, if it is in play


def kind_of(card: Card, pack: Pack) -> str:
    """Named after the part of the pack that holds it, so a new kind of card needs nothing here."""
    return _KINDS.get(pack.homes.get(card.id, ""), "Card")


def printed(card: Card, pack: Pack, tier: int | None = None) -> Printed:
    """A Hostile's two sides are separate cards here, and neither tells of the other."""
    figures = tuple(_figures(card, tier))
    rules = _beyond(figures, _rules(card, pack, tier))
    return Printed(card, card.name, kind_of(card, pack), figures, tuple(rules))


def in_play(hostile: HostileView, view: View, pack: Pack) -> Printed:
    state = f"Slot {hostile.slot}: {status.hostile_state(view, hostile)}"
    return replace(
        printed(hostile.face, pack), title=labels.hostile(view, hostile.letter), state=state
    )


def hand(soldier: SoldierView, view: View, pack: Pack) -> Iterator[Printed]:
    """Locations first, and one of each card."""
    for card in sorted(dict.fromkeys(soldier.hand), key=lambda c: not isinstance(c, Place)):
        copies = soldier.hand.count(card)
        yield replace(printed(card, pack, view.tier), state=f"{copies} copies" * (copies > 1))


def in_words(face: Printed) -> Iterator[str]:
    """Markdown."""
    yield f"### {plain(face.title)}"
    yield plain(_DOT.join([face.kind, *(f"{label} {value}" for label, value in face.figures)]))
    yield plain(face.state)
    yield from (f"- {plain(rule)}" for rule in face.rules)
    if face.card.flavor:
        yield f"-# {plain(face.card.flavor)}"


def alt_text(faces: Sequence[Printed], caption: str = "") -> str:
    """Plain text. A hand is named card by card, since its rules are in the text beside it."""
    if caption:
        return f"{caption}: {listed([face.title for face in faces])}."
    return " ".join(map(_described, faces))


def _described(face: Printed) -> str:
    figures = [f"{label} {value}" for label, value in face.figures]
    facts = [f"{face.title}, {face.kind} card", face.state, *figures, *face.rules]
    return " ".join(f"{fact.rstrip('.')}." for fact in facts if fact)


def _figures(card: Card, tier: int | None) -> Iterator[Figure]:
    match card:
        case SoldierCard():
            yield Figure("Health", card.health)
            yield Figure("Cover", card.cover)
            yield Figure("Move", card.move)
            yield Figure("Shadows", f"{card.shadows}+")
        case KitCard():
            if isinstance(card, WeaponCard):
                yield Figure("Best kill", f"{min(card.kill)}+")
                yield Figure("Range", len(card.kill) - 1)
            yield Figure("RP", card.cost)
            if isinstance(card, GearCard):
                yield Figure("Loadout", card.weight)
        case Face() if card.reticles:
            yield Figure("Value", card.value)
            yield Figure("Cover", card.cover)
            yield Figure("Reticle" + "s" * (card.reticles > 1), card.reticles)
        case EncounterCard():
            yield Figure("Value", card.value)
        case MissionCard():
            yield Figure("Turns", card.time)
            yield Figure("RP", card.resources)
            yield Figure("Objective slot", card.objective_slot)
        case Place():
            yield Figure("Enter", card.entrance)
            yield Figure("Night", card.night)
            if tier is not None:
                yield Figure("Guards", card.hostiles[tier] if card.hostiles else 0)


def _rules(card: Card, pack: Pack, tier: int | None) -> Iterator[str]:
    match card:
        case ActionCard():
            yield from cards.action_card(card)
        case SoldierCard():
            yield from cards.soldier_card(card)
            if issued := [pack.cards[name].name for name in (*card.gear, *card.skills)]:
                yield f"Comes with {', '.join(issued)}"
        case KitCard():
            yield from cards.kit_card(card)
        case Face():
            yield from cards.hostile_face(card) if card.reticles else _nobody(card)
        case ObjectiveCard():
            yield places.goal(card, pack.embedded.get(card.embedded or ""))
        case ExtractionCard():
            yield places.way_out(card)
        case DropCard():
            yield from add_ons.drop_card(card)
        case EncounterCard():
            yield from add_ons.encounter(card)
        case LocationCard():
            yield f"To play: {effects.price(card.price)}"
    if isinstance(card, Place):
        yield from _place_rules(card, tier)
    if isinstance(card, Terms):
        yield from places.terms(card)


def _nobody(face: Face) -> list[str]:
    return ["Nobody was there", *own_text(face)]


def _place_rules(card: Place, tier: int | None) -> Iterator[str]:
    if tier is None and any(card.hostiles):
        yield f"Guards by Hostile tier: {', '.join(map(str, card.hostiles))}"
    summary, *rest = places.place(card, tier or 0)
    if isinstance(card, MissionCard):  # its figures are those of the mission
        yield summary
    yield from rest


def _beyond(figures: Iterable[Figure], rules: Iterable[str]) -> Iterator[str]:
    """The rules, less whatever only repeats a figure."""
    said = {form.lower() for a, b in figures for form in (f"{a} {b}", f"{b} {a}")}
    for rule in rules:
        if rest := _DOT.join(part for part in rule.split(_DOT) if part.lower() not in said):
            yield rest[0].upper() + rest[1:]
