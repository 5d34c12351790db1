"""Turning a written squad into Soldiers who carry what was bought for them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import TypeVar

from engine.cards.add_ons import K9Card
from engine.cards.gear import Ammo, EquipmentCard, GearKeyword, KitCard, SkillCard, WeaponCard
from engine.cards.pack import Pack
from engine.cards.scenarios import Purchase, Recruit, Squad, Veteran
from engine.cards.soldiers import SoldierCard
from engine.errors import Refusal, Rule
from engine.rules.gear import best_ammo
from engine.state.pieces import Gear, Soldier, Wound

C = TypeVar("C")


def look_up(cards: Mapping[str, C], card_id: str, kind: str) -> C:
    if card_id not in cards:
        raise Refusal(Rule.SET_UP, f"This pack has no {kind} called {card_id!r}.")
    return cards[card_id]


def equip(pack: Pack, squad: Squad, gifts: Iterable[str] = ()) -> list[Soldier]:
    """Refuses what a Soldier can never have. Limits that depend on the mission come later."""
    serials, unclaimed = count(1), Counter(gifts)
    return [
        _soldier(pack, recruit, number, serials, unclaimed)
        for number, recruit in enumerate(squad.soldiers, start=1)
    ]


def add_veterans(pack: Pack, soldiers: list[Soldier], veterans: Iterable[Veteran]) -> None:
    """Give Soldiers the callsigns, Skills and wounds that they bring from earlier missions."""
    by_card = {soldier.card.id: soldier for soldier in soldiers}
    for veteran in veterans:
        if soldier := by_card.get(veteran.soldier):
            skills = [look_up(pack.skills, name, "Skill") for name in veteran.skills]
            earned = [skill for skill in skills if skill not in soldier.skills]
            soldier.callsign, soldier.earned = veteran.callsign, tuple(s.id for s in earned)
            soldier.skills += earned
            _take_up(soldier, earned)
            if size := min(veteran.wounds, soldier.card.health - 1):
                soldier.wounds.append(Wound(size, bandaged=True))


def purchases(card: SoldierCard, recruit: Recruit) -> list[Purchase]:
    """What was bought, led by any free gear that the list leaves out."""
    free = Counter(card.gear)
    for bought in recruit.gear:
        free -= Counter([bought.card] * bought.count + list(bought.attachments))
    return [*(Purchase(card=name, count=n) for name, n in free.items()), *recruit.gear]


def fitted(pack: Pack, card: SoldierCard, recruit: Recruit) -> list[Purchase]:
    """The same, with free gear split into single items and free attachments on the first gun."""
    listed = purchases(card, recruit)
    kit: list[Purchase] = []
    loose: list[str] = []
    for free in listed[: len(listed) - len(recruit.gear)]:
        gear = pack.gear[free.card]
        if GearKeyword.ATTACHMENT in gear.keywords:
            loose += [free.card] * free.count
        else:
            kit += [free] if gear.expended else [Purchase(card=free.card)] * free.count
    kit += recruit.gear
    for index, bought in enumerate(kit):
        if loose and (gun := pack.weapons.get(bought.card)) and gun.ammo:
            kit[index] = bought.model_copy(update={"attachments": (*loose, *bought.attachments)})
            return kit
    return kit + [Purchase(card=name) for name in loose]


def _soldier(
    pack: Pack, recruit: Recruit, number: int, serials: Iterator[int], gifts: Counter[str]
) -> Soldier:
    card = look_up(pack.soldiers, recruit.soldier, "Soldier")
    soldier = Soldier(number, card, slot=1)
    free = Counter(card.gear)
    for purchase in fitted(pack, card, recruit):
        gear = _gear(pack, purchase, next(serials))
        mounted = [_attachment(pack, name, gear, next(serials)) for name in purchase.attachments]
        if len(set(purchase.attachments)) < len(mounted):
            raise Refusal(Rule.LOADOUT, f"{gear.name} cannot take the same attachment twice.")
        for item in gear, *mounted:
            item.issued = min(item.count, free[item.card.id])
            free[item.card.id] -= item.issued
            if item.count > item.issued or item.extra_sets:
                _check_may_buy(soldier, item.card)
            gifted = min(item.count - item.issued, gifts[item.card.id])
            item.issued += gifted
            gifts[item.card.id] -= gifted
            soldier.gear.append(item)
    # Weapons first, as a Soldier's card is read.
    soldier.gear.sort(key=lambda gear: not isinstance(gear.card, WeaponCard))

    for name in (*card.skills, *recruit.skills):
        skill = look_up(pack.abilities, name, "Skill")
        if skill in soldier.skills:
            raise Refusal(Rule.SQUAD, f"{soldier.name} already has {skill.name}.")
        if isinstance(skill, K9Card):
            _check_handler(pack, soldier, skill)
        elif name not in card.skills:
            _check_may_buy(soldier, skill)
        soldier.skills.append(skill)

    _take_up(soldier, [*soldier.skills, *(gear.card for gear in soldier.gear)])
    return soldier


def _take_up(soldier: Soldier, kit: Sequence[KitCard]) -> None:
    """The counters that these cards start with."""
    soldier.xp += sum(item.xp for item in kit)
    soldier.hardy = dict(sum((Counter(item.hardy) for item in kit), Counter(soldier.hardy)))


def _gear(pack: Pack, purchase: Purchase, serial: int) -> Gear:
    card = look_up(pack.gear, purchase.card, "Weapon or Equipment")
    if GearKeyword.ATTACHMENT in card.keywords:
        raise Refusal(Rule.LOADOUT, f"{card.name} has to go on a weapon.")
    if purchase.count > 1 and not card.expended:
        raise Refusal(Rule.LOADOUT, f"{card.name} is not Expended, so it comes one at a time.")
    gear = Gear(serial, card, purchase.count, extra_sets=purchase.extra_sets)
    if purchase.extra_sets and not gear.capacity:
        raise Refusal(Rule.AMMO, f"{card.name} takes no ammo.")
    subsonic = gear.capacity - purchase.black - purchase.regular
    if subsonic < 0:
        raise Refusal(
            Rule.AMMO,
            f"{card.name} comes with {gear.capacity} ammo, not {gear.capacity - subsonic}.",
        )
    mix = {Ammo.BLACK: purchase.black, Ammo.SUBSONIC: subsonic, Ammo.REGULAR: purchase.regular}
    gear.spare = list(Counter(mix).elements())
    if purchase.loaded and purchase.loaded not in gear.spare:
        raise Refusal(Rule.AMMO, f"{card.name} has no {purchase.loaded} ammo to load.")
    if gear.spare:
        gear.loaded = purchase.loaded or best_ammo(gear.spare)
        gear.spare.remove(gear.loaded)
    return gear


def _attachment(pack: Pack, name: str, weapon: Gear, serial: int) -> Gear:
    card = look_up(pack.equipment, name, "Equipment")
    if GearKeyword.ATTACHMENT not in card.keywords:
        raise Refusal(Rule.LOADOUT, f"{card.name} is not an attachment.")
    if not weapon.capacity:
        raise Refusal(Rule.LOADOUT, f"{card.name} goes on a gun, and {weapon.name} is not one.")
    return Gear(serial, card, mount=weapon.serial)


def _check_handler(pack: Pack, soldier: Soldier, dog: K9Card) -> None:
    if soldier.card.id != dog.handler:
        raise Refusal(Rule.K9, f"{dog.name} works only with {pack.soldiers[dog.handler].name}.")
    if soldier.k9:
        raise Refusal(Rule.K9, f"{soldier.name} already has {soldier.k9.name}.")


def _check_may_buy(soldier: Soldier, card: WeaponCard | EquipmentCard | SkillCard) -> None:
    if not soldier.is_player and GearKeyword.ANY_SOLDIER not in card.keywords:
        raise Refusal(
            Rule.SQUAD, f"{soldier.name} is not a Player Soldier, and cannot take {card.name}."
        )
    if card.nation not in (None, soldier.card.nation):
        raise Refusal(Rule.NATIONS, f"{card.name} is only for Soldiers of {card.nation}.")
