"""A squad while it is being built."""

from collections import Counter
from collections.abc import Iterator

from bot.narration import cards
from bot.narration.text import bold, plain
from engine.cards.add_ons import K9Card, PlatformCard
from engine.cards.gear import Ammo, GearCard, KitCard
from engine.cards.numbers import Numbers
from engine.cards.pack import Pack
from engine.cards.soldiers import SoldierCard
from engine.queries import KIND_NAMES, EquippedSquad, Piece, listed, pieces
from engine.state.pieces import Gear, Soldier


def budget(equipped: EquippedSquad, soldier: Soldier | None = None) -> Iterator[str]:
    left = f"**{_left(equipped.left, 'RP')}** of {equipped.briefing.resources}"
    if soldier and (room := equipped.loadout_left(soldier)) is not None:
        left += f" · **{_left(room, 'Loadout')}** of {equipped.loadout(soldier)}"
    yield left
    drop, rise = equipped.to_drop_a_tier, equipped.to_raise_a_tier
    steps = [f"{drop} RP less would drop a tier" if drop else "the lowest"]
    steps += [f"{rise} RP more would raise it"] if rise else []
    yield f"Hostile tier **{equipped.tier + 1}** · {' · '.join(steps)}"


def standing(equipped: EquippedSquad, soldier: Soldier) -> str:
    """Plain text: what a Soldier costs, and how much more they can carry."""
    room = equipped.loadout_left(soldier)
    return f"{soldier.worth} RP · " + (
        KIND_NAMES[soldier.card.kind] if room is None else _left(room, "Loadout")
    )


def price(card: KitCard | SoldierCard, *, free: bool = False) -> str:
    """Plain text."""
    if isinstance(card, SoldierCard):
        return f"{card.cost} RP, {KIND_NAMES[card.kind]}"
    if isinstance(card, GearCard):
        return f"{'free this mission' if free else f'{card.cost} RP'}, weight {card.weight}"
    kinds: dict[type, str] = {K9Card: "K9", PlatformCard: "Attack Platform"}
    return f"{card.cost} RP, {kinds.get(type(card), 'Skill')}"


def rules(pack: Pack, card: KitCard | SoldierCard) -> list[str]:
    """Plain text: all that a card does, bar its price."""
    if isinstance(card, KitCard):
        return list(cards.kit_card(card))
    _, *facts = cards.soldier_card(card)
    if free := Counter(pack.cards[name].name for name in (*card.gear, *card.skills)):
        facts.append(f"Comes with {_tallied(free)}")
    return facts + [f"From {card.nation}"] * bool(card.nation)


def piece_name(pack: Pack, piece: Piece, on: Piece | None = None) -> str:
    """Plain text."""
    name = pack.cards[piece.card].name + f" no. {piece.copy + 1}" * bool(piece.copy)
    return f"{name} on the {piece_name(pack, on)}" if on else name


def mix(gun: Gear) -> str:
    """Plain text."""
    kinds = [f"{gun.magazines.count(kind)} {kind}" for kind in Ammo if kind in gun.magazines]
    return ", ".join(kinds) + f" ({gun.loaded} loaded)" * (len(kinds) > 1)


def ammo_kinds(numbers: Numbers) -> Iterator[str]:
    notes = {
        Ammo.BLACK: "1 RP each, no drawback",
        Ammo.SUBSONIC: f"free, {numbers.subsonic_cover:+} to Defeat Cover",
        Ammo.REGULAR: "free",
    }
    for kind, note in notes.items():
        yield f"-# **{kind.title()}**: Noise {numbers.ammo_noise[kind]} a die, {note}"


def kit(pack: Pack, soldier: Soldier) -> Iterator[str]:
    """A line for each thing that a Soldier has."""
    for piece, gear in pieces(soldier):
        line = bold(piece_name(pack, piece)) + f" ×{gear.count}" * gear.card.expended
        if mounted := [other.name for other in soldier.gear if other.mount == gear.serial]:
            line += f" with {plain(listed(mounted))}"
        yield f"- {line}" + f" · {mix(gear)}" * bool(gear.capacity)
    for skill in soldier.skills:
        yield f"- {bold(skill.name)} · Skill"


def kit_in_brief(soldier: Soldier) -> str:
    names = Counter(gear.name for gear in soldier.gear for _ in range(gear.count))
    names.update(skill.name for skill in soldier.skills)
    return plain(", ".join(_counted(names))) or "no gear"


def changes(before: EquippedSquad, after: EquippedSquad) -> Iterator[str]:
    for soldier in before.soldiers:
        if not after.has(soldier.card.id):
            yield f"{bold(soldier.name)} leaves the squad."
    for soldier in after.soldiers:
        joins = not before.has(soldier.card.id)
        old, new = _choices(before, soldier.card.id), _choices(after, soldier.card.id)
        deeds = ["joins the squad"] * joins
        deeds += [f"takes {plain(_tallied(new - old))}"] * bool(new - old)
        deeds += [f"returns {plain(_tallied(old - new))}"] * bool(old - new)
        if deeds:
            yield f"{bold(soldier.name)} {', and '.join(deeds)}."
    if after.tier != before.tier:
        way = "rises" if after.tier > before.tier else "drops"
        yield f"The Hostile tier {way} to {after.tier + 1}."


def lost(before: EquippedSquad, after: EquippedSquad, soldier: str) -> str:
    """What was chosen for a Soldier and would be gone, if anything."""
    return plain(_tallied(_choices(before, soldier) - _choices(after, soldier)))


def _choices(equipped: EquippedSquad, soldier_id: str) -> Counter[str]:
    """All that a Soldier has beyond their card, by name."""
    chosen: Counter[str] = Counter()
    if not equipped.has(soldier_id):
        return chosen
    soldier = equipped.soldier(soldier_id)
    names = {gear.serial: gear.name for gear in soldier.gear}
    for gear in soldier.gear:
        where = f" on the {names[gear.mount]}" if gear.mount else ""
        chosen[gear.name + where] += gear.count - gear.issued
        chosen["extra ammo set"] += gear.extra_sets
        chosen.update(f"{kind} ammo" for kind in gear.magazines if kind is not Ammo.SUBSONIC)
    chosen.update(skill.name for skill in soldier.skills if skill.id not in soldier.card.skills)
    return chosen


def _counted(things: Counter[str]) -> list[str]:
    return [name + f" ×{number}" * (number > 1) for name, number in things.items()]


def _tallied(things: Counter[str]) -> str:
    return listed(_counted(things))


def _left(amount: int, unit: str) -> str:
    return f"{abs(amount)} {unit} {'over' if amount < 0 else 'left'}"
