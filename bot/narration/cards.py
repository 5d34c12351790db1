"""A card's rules, as lines of plain text made from its data. They cannot disagree with it."""

from collections.abc import Iterator, Sequence

from bot.narration import add_ons, effects
from bot.narration.text_cards import own_text
from engine.cards.action_cards import ActionCard
from engine.cards.effects import AttackType, Price, Window
from engine.cards.gear import EquipmentCard, GearKeyword, KitCard, WeaponCard
from engine.cards.hostiles import Entry, Face, Harm, HostileKeyword
from engine.cards.soldiers import SoldierCard, SoldierKind
from engine.queries import KIND_NAMES, count, listed

_WINDOWS = {
    Window.TURN: "In the Soldier Turn",
    Window.MOVE: "On a Move",
    Window.ATTACK: "On an Attack",
    Window.DEFENCE: "Before a Hostile rolls",
    Window.AFTER_HIT: "After a Hostile hits",
}

_GEAR_KEYWORDS = {
    GearKeyword.SILENCED: "Suppressed weapon: a kill adds a Suppress too",
    GearKeyword.SELF_DEFENSE: "Self-Defense: empty it to cancel an attack from Range 0",
    GearKeyword.SPRAY: "Spray: every die that hits can kill",
    GearKeyword.EXPENDED: "Expended: each use spends a counter",
    GearKeyword.TRIGGERED: "Triggered: can be laid as a Distraction",
    GearKeyword.BIPOD: "Bipod: 1 Action to deploy, folded by a Move",
    GearKeyword.GOGGLES: (
        "For a card, an XP or an Action: Reveal a Hostile, or ignore night costs this turn"
    ),
    GearKeyword.BANDAGE: "Each counter gives first aid once, for an Action",
    GearKeyword.ATTACHMENT: "Attachment: helps only the gun that it is on",
    GearKeyword.ANY_SOLDIER: "Any kind of Soldier may take it",
}

_HOSTILE_KEYWORDS = {
    HostileKeyword.FEARLESS: "Fearless: ignores Suppress",
    HostileKeyword.INSPIRE: "Inspire: every Hostile loses 1 Suppress before they attack",
    HostileKeyword.STRUCTURE: "Structure: no Unaware Target counter, ignores Suppress",
    HostileKeyword.VEHICLE: "Vehicle: no Unaware Target counter, ignores Suppress",
    HostileKeyword.AIRCRAFT: "Aircraft: no Unaware Target counter, ignores Suppress",
    HostileKeyword.INANIMATE: "Inanimate: never alerted, no Target counter, ignores Suppress",
    HostileKeyword.VULNERABLE: "Vulnerable: draws an Unaware Target counter after all",
}

_ENTRIES = {
    Entry.FRONT: "with the front-most Soldier",
    Entry.REAR: "with the rear-most Soldier",
    Entry.BEHIND: "{slots} further back",
    Entry.BEYOND: "{slots} further on",
    Entry.OBJECTIVE: "on the Objective",
}


def action_card(card: ActionCard) -> Iterator[str]:
    if card.window is Window.MARKER:
        yield "Only good as a discard now."
        return
    kinds = listed([kind.replace("_", "-") for kind in card.attack_types], "or")
    when = f"On a {kinds} Attack" if kinds else _WINDOWS[card.window]
    lasts = card.window is Window.TURN and card.modifiers
    span = f" for {'the whole squad ' * card.team}this turn" if lasts else ""
    does = effects.text(card.text(upgunned=False))
    yield f"{when}: {does}{span}." if does else f"{when}."
    yield from own_text(card)
    if card.upgun:
        yield f"Upgunned for 1 XP: {effects.text(card.upgun) or 'as its text says'}."
    if card.actions or card.discards:
        yield f"Costs {effects.price(Price(actions=card.actions, discards=card.discards))}."
    if card.retain:
        yield f"Retain: {effects.price(card.retain)} each turn to keep it."
    if card.support:
        yield "May be played for any Soldier."


def when_played(card: ActionCard, upgunned: bool) -> str:
    return ". ".join(filter(None, [effects.text(card.text(upgunned)), *own_text(card)]))


def soldier_card(card: SoldierCard) -> Iterator[str]:
    yield " · ".join(
        filter(
            None,
            [KIND_NAMES[card.kind], card.nation, "Airborne" * card.airborne, f"{card.cost} RP"],
        )
    )
    loadout = f" · Loadout {card.loadout}" if card.kind is SoldierKind.PLAYER else ""
    yield (
        f"Health {card.health} · Cover {card.cover} · Move {card.move} · "
        f"Shadows {card.shadows}+{loadout}"
    )
    if card.actions or card.kill:
        for health in range(card.health, 0, -1):
            fire = f", {_kill_numbers(card.kill_at(health))}" if card.kill else ""
            yield f"At Health {health}: {count(card.actions_at(health), 'Action')}{fire}"
    if card.kill:
        yield f"An attack rolls one die and makes {card.noise} Noise"
    if card.modifiers:
        yield effects.modifiers(card.modifiers)
    yield from own_text(card)


def kit_card(card: KitCard) -> Iterator[str]:
    if isinstance(card, WeaponCard):
        yield from _weapon(card)
    yield from add_ons.kit_card(card)
    if isinstance(card, EquipmentCard) and card.armour:
        yield f"Body armour: Cover {card.armour.cover} on a d20 roll of {card.armour.roll}"
    if card.modifiers:
        yield effects.modifiers(card.modifiers)
    yield from (_GEAR_KEYWORDS[keyword] for keyword in card.keywords)
    yield from (f"{left} Hardy against {name}" for name, left in card.hardy.items())
    if card.xp:
        yield f"Start with {card.xp} XP"
    if card.nation:
        yield f"{card.nation} only"
    yield from own_text(card)


def _weapon(card: WeaponCard) -> Iterator[str]:
    kind = (
        "" if card.attack_type is AttackType.RANGED else f"{card.attack_type.replace('_', '-')}: "
    )
    yield _capitalized(f"{kind}{_kill_numbers(card.kill)}")
    if card.attack_type is not AttackType.HAND_TO_HAND:
        modes = (
            f"{mode.name} {'1 die' if mode.dice == 1 else f'{mode.dice} dice'}"
            f"{' (Explosion: every hit can kill)' * mode.explosion}"
            for mode in card.modes
        )
        yield f"{', '.join(modes)} · Noise {card.noise:+} per die"
    if card.ammo:
        yield f"{card.ammo} ammo · {_emptying(card.reload)}"
    if card.penetration:
        yield f"Penetration {card.penetration}"


def _emptying(reload: int) -> str:
    if reload >= 10:
        return "empties on every roll"
    return f"empties on a roll of {reload} or less" if reload else "never runs dry"


def _kill_numbers(by_range: Sequence[int]) -> str:
    return "kills on " + ", ".join(f"{kill}+ at Range {r}" for r, kill in enumerate(by_range))


def hostile_face(face: Face) -> Iterator[str]:
    evade = "cannot be Evaded" if face.evade is None else f"Evade {face.evade} XP"
    yield f"Value {face.value} · Cover {face.cover} · {count(face.reticles, 'reticle')} · {evade}"
    moves = f"stays put on {face.stays}" if face.stays else "Stationary"
    search = "/".join(map(str, face.search))
    yield f"Search {search} at Range 0/1/2 · alarm countdown {face.alarm} · {moves}"
    for column, fewest in enumerate(face.columns):
        when = f"With {fewest}+ open reticles" if len(face.columns) > 1 else "With an open reticle"
        does = [f"entrance +{face.entrance[column]}"] if face.entrance else []
        harms = [f"{_harm(row[column])} on {rolls}" for rolls, row in face.attack.items()]
        if harms:
            does.append(f"attacks to Range {face.range}: {', '.join(harms)}")
        if does:
            yield f"{when}: {'; '.join(does)}"
    yield from (_HOSTILE_KEYWORDS[keyword] for keyword in face.keywords)
    if face.penetration:
        yield f"Penetration {face.penetration}"
    if face.size:
        yield f"Size: {face.size:+} to Attack Rolls against it"
    if face.maintain is not None:
        yield f"Maintain {face.maintain}: once Aware, keeps that Range from its target"
    if face.screened_by:
        yield f"Screened by Hostiles of value {face.screened_by} with an open reticle"
    if face.place:
        where = _ENTRIES[face.place.where].format(slots=count(face.place.slots, "slot"))
        yield f"Place: enters {where}"
    if door := face.door:
        yield (
            f"Door: Pick it on {door.pick}+ or shoot it (Cover {door.cover}) "
            f"to drop the Hostile's Cover to {door.open_cover}"
        )
    yield from own_text(face)


def _harm(harm: Harm) -> str:
    if not harm.wounds:
        return "miss"
    return f"{count(harm.wounds, 'wound')}{' to All' * harm.all}{' and Again' * harm.again}"


def _capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
