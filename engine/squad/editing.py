"""Changing a squad. Each edit gives a new one, or refuses with the limit that it would break."""

from collections.abc import Collection, Iterable
from typing import Any

from pydantic import ValidationError

from engine.cards.gear import Ammo, GearCard, GearKeyword, KitCard, SkillCard
from engine.cards.scenarios import Purchase, Recruit, Squad
from engine.errors import Refusal, Rule
from engine.squad import ready
from engine.squad.equip import fitted, look_up
from engine.squad.equipped import EquippedSquad, Piece, guns
from engine.state.pieces import Soldier


class OverLimit(Refusal):
    """Only this mission's limits stand in the way, so giving something else back may help."""


def add(equipped: EquippedSquad, soldier: str) -> Squad:
    if equipped.has(soldier):
        raise Refusal(Rule.SQUAD, f"{equipped.soldier(soldier).name} is already in the squad.")
    return _checked(equipped, [*equipped.squad.soldiers, Recruit(soldier=soldier)])


def remove(equipped: EquippedSquad, soldier: str) -> Squad:
    recruits = list(equipped.squad.soldiers)
    del recruits[equipped.soldier(soldier).number - 1]
    return _checked(equipped, recruits)


def buy(
    equipped: EquippedSquad, soldier: str, card: str, on: Piece | None = None, count: int = 1
) -> Squad:
    """A Weapon, Equipment or Skill. An attachment goes `on` a gun, or else on the first one."""
    recruit, wanted = _itemised(equipped, soldier), _kit_card(equipped, card)
    if on and GearKeyword.ATTACHMENT not in wanted.keywords:
        raise Refusal(Rule.LOADOUT, f"{wanted.name} is not an attachment.")
    if card in equipped.earned(soldier):
        name = equipped.soldier(soldier).name
        raise Refusal(Rule.PROMOTIONS, f"{name} has earned {wanted.name}, and need not buy it.")
    if isinstance(wanted, SkillCard):
        return _refitted(equipped, recruit, skills=(*recruit.skills, *[card] * count))
    gear = list(recruit.gear)
    if GearKeyword.ATTACHMENT in wanted.keywords:
        buyer = equipped.soldier(soldier)
        if not (gun := on or next(iter(guns(buyer)), None)):
            raise Refusal(Rule.LOADOUT, f"{wanted.name} goes on a gun, and {buyer.name} has none.")
        place = _place(equipped, recruit, gun)
        gear[place] = _amended(gear[place], attachments=(*gear[place].attachments, *[card] * count))
    elif not equipped.pack.gear[card].expended:
        gear += [Purchase(card=card)] * count
    elif any(bought.card == card for bought in gear):
        place = _place(equipped, recruit, Piece(card))
        gear[place] = _amended(gear[place], count=gear[place].count + count)
    else:
        gear.append(_amended(Purchase(card=card), count=count))
    return _refitted(equipped, recruit, gear=tuple(gear))


def sell(
    equipped: EquippedSquad, soldier: str, piece: Piece, on: Piece | None = None, count: int = 1
) -> Squad:
    """Give back a purchase, or `count` of its counters. A gun takes all that is on it along."""
    recruit, card = _itemised(equipped, soldier), _kit_card(equipped, piece.card)
    _check_was_bought(equipped.soldier(soldier), card, count)
    if count > 1 and not (isinstance(card, GearCard) and card.expended):
        raise Refusal(Rule.LOADOUT, f"{card.name} is not Expended, so it goes back one at a time.")
    if isinstance(card, SkillCard):
        return _refitted(equipped, recruit, skills=_without(recruit.skills, card.id))
    gear, place = list(recruit.gear), _place(equipped, recruit, on or piece)
    if on:
        if card.id not in gear[place].attachments:
            raise Refusal(Rule.LOADOUT, f"{card.name} is not on that gun.")
        gear[place] = _amended(gear[place], attachments=_without(gear[place].attachments, card.id))
    elif gear[place].count > count:
        gear[place] = _amended(gear[place], count=gear[place].count - count)
    else:
        del gear[place]
    return _refitted(equipped, recruit, gear=tuple(gear))


def set_ammo(
    equipped: EquippedSquad,
    soldier: str,
    gun: Piece,
    black: int | None = None,
    regular: int | None = None,
    extra_sets: int | None = None,
    loaded: Ammo | None = None,
) -> Squad:
    """What is left out stays as it was, as far as there is still room for it."""
    recruit = _itemised(equipped, soldier)
    gear, place = list(recruit.gear), _place(equipped, recruit, gun)
    old, weapon = gear[place], equipped.pack.weapons.get(gun.card)
    if not (weapon and weapon.ammo):
        raise Refusal(Rule.AMMO, f"{_kit_card(equipped, gun.card).name} takes no ammo.")
    extra_sets = old.extra_sets if extra_sets is None else extra_sets
    capacity = weapon.ammo * (1 + extra_sets)
    if black is None:
        black = min(old.black, max(0, capacity - (regular or 0)))
    if regular is None:
        regular = min(old.regular, max(0, capacity - black))

    mix = {Ammo.BLACK: black, Ammo.SUBSONIC: capacity - black - regular, Ammo.REGULAR: regular}
    if not loaded and old.loaded and mix[old.loaded] > 0 and (old.black or old.regular):
        loaded = old.loaded
    # Saying what is loaded marks plain subsonic as a choice, which filling the points respects.
    if not (loaded or black or regular or extra_sets != old.extra_sets):
        loaded = Ammo.SUBSONIC
    gear[place] = _amended(old, black=black, regular=regular, extra_sets=extra_sets, loaded=loaded)
    return _refitted(equipped, recruit, gear=tuple(gear))


def fill(equipped: EquippedSquad, leaving: Collection[str] = ()) -> Squad:
    """Spend what is left, but not on the Soldiers in `leaving`."""
    for excess in equipped.excesses:
        raise excess
    squad = ready.fill(equipped.pack, equipped.orders, equipped.squad, leaving)
    if squad == equipped.squad:
        raise Refusal(Rule.RESOURCES, "Nothing more is worth buying with the points that are left.")
    return squad


def _kit_card(equipped: EquippedSquad, card: str) -> KitCard:
    cards: dict[str, KitCard] = {**equipped.pack.gear, **equipped.pack.abilities}
    return look_up(cards, card, "Weapon, Equipment or Skill")


def _returnable(soldier: Soldier, card: KitCard) -> int:
    """How many of a card a Soldier has, beyond those that come with them."""
    held = soldier.skills.count(card) if isinstance(card, SkillCard) else 0
    held += sum(gear.count for gear in soldier.gear if gear.card is card)
    return held - (*soldier.card.gear, *soldier.card.skills).count(card.id)


def _check_was_bought(soldier: Soldier, card: KitCard, count: int) -> None:
    if (bought := _returnable(soldier, card)) >= count:
        return
    if bought:
        raise Refusal(Rule.LOADOUT, f"{soldier.name} has only {bought} {card.name} to return.")
    if card.id in (*soldier.card.gear, *soldier.card.skills):
        raise Refusal(Rule.LOADOUT, f"{card.name} comes free with {soldier.name}, and stays.")
    raise Refusal(Rule.LOADOUT, f"{soldier.name} has no {card.name}.")


def _itemised(equipped: EquippedSquad, soldier_id: str) -> Recruit:
    """With the free gear written out, so that it can be given ammo and attachments."""
    soldier = equipped.soldier(soldier_id)
    recruit = equipped.squad.soldiers[soldier.number - 1]
    return recruit.model_copy(update={"gear": tuple(fitted(equipped.pack, soldier.card, recruit))})


def _place(equipped: EquippedSquad, recruit: Recruit, piece: Piece) -> int:
    places = [place for place, bought in enumerate(recruit.gear) if bought.card == piece.card]
    if piece.copy >= len(places):
        who, what = equipped.soldier(recruit.soldier).name, _kit_card(equipped, piece.card).name
        raise Refusal(Rule.LOADOUT, f"{who} does not carry that {what}.")
    return places[piece.copy]


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple(other for other in cards if other != card)


def _amended(purchase: Purchase, **changes: Any) -> Purchase:
    try:
        return Purchase.model_validate(dict(purchase) | changes)
    except ValidationError as error:
        raise Refusal(Rule.LOADOUT, "Nobody can carry that many.") from error


def _refitted(equipped: EquippedSquad, recruit: Recruit, **changes: Any) -> Squad:
    recruits = list(equipped.squad.soldiers)
    recruits[equipped.soldier(recruit.soldier).number - 1] = recruit.model_copy(update=changes)
    return _checked(equipped, recruits)


def _checked(before: EquippedSquad, recruits: Iterable[Recruit]) -> Squad:
    """A limit that was broken already forbids only what makes it worse."""
    after = before.of(Squad(name=before.squad.name, soldiers=tuple(recruits)))
    known = {excess.reason for excess in before.excesses}
    for excess in after.excesses:
        eased = _measure(after, excess.rule) < _measure(before, excess.rule)
        if not (eased or excess.reason in known):
            raise OverLimit(excess.rule, excess.reason)
    return after.squad


def _measure(equipped: EquippedSquad, limit: Rule) -> int:
    if limit is Rule.LOADOUT:
        return sum(soldier.weight for soldier in equipped.soldiers)
    return len(equipped.soldiers) if limit is Rule.SQUAD else equipped.spent
