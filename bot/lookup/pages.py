"""Which page explains each thing that a card can say."""

from collections.abc import Iterable, Iterator

from bot.lookup.book import Page, book
from engine.cards.action_cards import ActionCard
from engine.cards.add_ons import DropCard, EncounterCard, K9Card, PlatformCard
from engine.cards.base import Card, GameCard
from engine.cards.campaigns import Campaign, Chapter, Ending
from engine.cards.effects import SENSES, AttackType, Condition, Do, Effect, Modifier, Stat, Window
from engine.cards.gear import EquipmentCard, GearKeyword, KitCard, SkillCard, WeaponCard
from engine.cards.hostiles import Face, HostileKeyword, ReactionForceCard
from engine.cards.places import (
    ExtractionCard,
    Goal,
    InsertionCard,
    LocationCard,
    MissionCard,
    ObjectiveCard,
    Place,
    TwistCard,
)
from engine.cards.soldiers import SoldierCard, SoldierKind
from engine.state.pieces import Alertness

__all__ = ["Page", "page_of", "pages_for"]

# Any other word of the engine's has a page of its own name.
_EXPLAINED_UNDER: dict[str, str] = {
    GearKeyword.TRIGGERED: "distraction",
    GearKeyword.BANDAGE: "first-aid",
    GearKeyword.ANY_SOLDIER: "non-player-soldiers",
    HostileKeyword.STRUCTURE: "hard-targets",
    HostileKeyword.VEHICLE: "hard-targets",
    HostileKeyword.AIRCRAFT: "hard-targets",
    AttackType.RANGED: "attack",
    AttackType.MINE: "thrown",
    SoldierKind.PLAYER: "soldiers",
    SoldierKind.NON_PLAYER: "non-player-soldiers",
    Stat.DEFEAT_COVER: "cover",
    Stat.DICE: "extra-dice-and-kills",
    Stat.KILLS: "extra-dice-and-kills",
    Stat.PICK: "pick-and-hack",
    Stat.HACK: "pick-and-hack",
    Alertness.RUNNING: "runner",
    Goal.OPEN_LOCK: "pick-and-hack",
    Do.GAIN_ACTION: "gains",
    Do.GAIN_XP: "gains",
    Do.GAIN_TIME: "gains",
    Do.DRAW: "gains",
    Do.HEAL: "healing-cards",
    Do.PIN_ALL: "pin",
    Do.MAKE_NOISE: "noise",
    Condition.WOUNDED: "modifiers",
    Condition.ALONE: "modifiers",
    Do.WOUND: "wounds",
    Do.LOSE_CARDS: "setbacks",
    Do.LOSE_TIME: "setbacks",
    Do.AMBUSH: "setbacks",
    Goal.AIR_STRIKE: "jtac",
    Goal.HOLD_POSITION: "holding-action",
    Goal.HOLD_FLANK: "hold-the-line",
    Stat.GUIDANCE: "jtac",
    Stat.LANDING: "airborne",
    **dict.fromkeys([Stat.HANDLER, *SENSES], "k9"),
}


def page_of(word: str) -> Page:
    """The page for a keyword, an effect, a goal or any other word of the engine's."""
    return book()[_EXPLAINED_UNDER.get(word, word.replace("_", "-"))]


def pages_for(card: Card) -> list[Page]:
    """The pages for a card's keywords and special fields, the most particular first."""
    return list(dict.fromkeys(map(page_of, _words(card))))


def _words(card: Card) -> Iterator[str]:
    if isinstance(card, GameCard) and card.rules_text:
        yield "adjust"
    match card:
        case Face():
            yield from _hostile(card)
        case K9Card():
            yield "k9"
        case PlatformCard():
            yield "jtac"
        case DropCard():
            yield from ["airborne", *_effects(card.effects)]
        case EncounterCard():
            yield from ["k9", *_effects(card.reward + card.failure)]
        case KitCard():
            yield from _kit(card)
        case ActionCard():
            yield from _action_card(card)
        case Place():
            yield from _place(card)
        case SoldierCard():
            yield "squad-soldiers" if card.kind is SoldierKind.SQUAD else card.kind
            yield from _stats(card.modifiers)
            yield from _present(airborne=card.airborne, shadows=True)
        case InsertionCard():
            yield from _present(airborne=card.airborne, insertion=True)
        case TwistCard():
            yield from ["twists", *_stats(card.team_modifiers)]
        case Campaign() | Chapter() | Ending():
            yield "campaigns"


def _hostile(face: Face) -> Iterator[str]:
    harms = [harm for row in face.attack.values() for harm in row]
    yield from face.keywords
    yield from _present(
        door=face.door,
        screened=face.screened_by,
        maintain=face.maintain is not None,
        place=face.place,
        size=face.size,
        penetration=face.penetration,
        again=any(harm.again for harm in harms),
        all=any(harm.all for harm in harms),
        reaction_forces=isinstance(face, ReactionForceCard),
        stationary=not face.stays,
        evade=face.evade is not None,
        hostiles=True,
    )


def _kit(card: KitCard) -> Iterator[str]:
    yield from card.keywords
    if isinstance(card, WeaponCard):
        yield from _present(
            explosion=any(mode.explosion for mode in card.modes),
            penetration=card.penetration,
            fire_modes=len(card.modes) > 1,
            ammo=card.ammo,
        )
        yield card.attack_type
    if isinstance(card, EquipmentCard):
        yield from _present(body_armour=card.armour, airborne=card.landing, jtac=card.designator)
    yield from _present(hardy=card.hardy, xp=card.xp)
    yield from _stats(card.modifiers)
    yield from _present(nations=card.nation, skills=isinstance(card, SkillCard))


def _action_card(card: ActionCard) -> Iterator[str]:
    upgunned = card.text(upgunned=True)
    yield from _effects(card.effects + upgunned.effects)
    yield from _present(
        location_markers=card.window is Window.MARKER,
        upgun=card.upgun,
        retain=card.retain,
        support=card.support or card.team,
    )
    yield from _stats(card.modifiers + upgunned.modifiers)
    yield "action-cards"


def _place(card: Place) -> Iterator[str]:
    if isinstance(card, ObjectiveCard):
        yield card.goal
        yield from _present(k9=card.k9, multiple_objectives=card.approach, embedded=card.embedded)
        yield "objectives"
    if isinstance(card, MissionCard):
        yield card.route
        yield from _present(multiple_objectives=card.earlier_objectives, search=True)
    yield from card.keywords
    yield from _present(
        extraction=isinstance(card, ExtractionCard),
        on_entry=card.on_entry,
        environment=card.environment,
        distraction=card.distraction,
        pick_and_hack=card.lock,
        night_cost=card.night,
        reinforcements=card.reinforce,
    )
    yield from _effects(card.on_entry)
    yield from _stats(card.modifiers)
    yield from _present(locations=isinstance(card, LocationCard))


def _present(**fields: object) -> Iterator[str]:
    return (word for word, printed in fields.items() if printed)


def _stats(modifiers: Iterable[Modifier]) -> Iterator[str]:
    for modifier in modifiers:
        yield modifier.stat
        if modifier.when in (Condition.WOUNDED, Condition.ALONE):
            yield modifier.when


def _effects(effects: Iterable[Effect]) -> Iterator[str]:
    return (effect.do for effect in effects)
