"""Finding, loading and using up gear, and what it adds to the squad's Resources."""

from collections.abc import Iterable

from engine.cards.gear import Ammo, WeaponCard
from engine.errors import Refusal, Rule
from engine.state.events.mission import ResourcesRecounted
from engine.state.events.soldiers import Reloaded, Resupplied
from engine.state.game import Game
from engine.state.pieces import Bonus, Gear, Soldier


def carried(soldier: Soldier, serial: int) -> Gear:
    for gear in soldier.gear:
        if gear.serial == serial:
            return gear
    raise Refusal(Rule.LOADOUT, f"{soldier.name} does not carry that.")


def weapon_of(soldier: Soldier, serial: int) -> tuple[Gear, WeaponCard]:
    gear = carried(soldier, serial)
    if not isinstance(gear.card, WeaponCard):
        raise Refusal(Rule.ATTACK, f"{gear.name} is not a weapon.")
    return gear, gear.card


def with_attachments(gear: Gear, among: list[Gear]) -> list[Gear]:
    return [gear] + [other for other in among if other.mount == gear.serial]


def best_ammo(magazines: list[Ammo]) -> Ammo:
    return next(ammo for ammo in Ammo if ammo in magazines)


def reload(game: Game, soldier: Soldier, weapon: Gear, ammo: Ammo) -> None:
    """A part-used magazine is kept."""
    weapon.spare.remove(ammo)
    if weapon.loaded:
        weapon.spare.append(weapon.loaded)
    weapon.loaded = ammo
    weapon.used = True
    game.tell(Reloaded(soldier.tag, weapon.name, ammo))


def room_for_ammo(weapon: Gear) -> int:
    """The magazines that a gun lacks of its own set, which weighs nothing."""
    own_set = weapon.card.ammo if isinstance(weapon.card, WeaponCard) else 0
    return max(0, own_set - len(weapon.magazines))


def resupply(game: Game, soldier: Soldier, magazines: int) -> None:
    """For the gun that has the fewest left."""
    weapon = min(filter(room_for_ammo, soldier.gear), key=lambda gun: len(gun.magazines))
    found = min(magazines, room_for_ammo(weapon))
    weapon.spare += [Ammo.SUBSONIC] * found
    game.tell(Resupplied(soldier.tag, weapon.name, found))


def mark_helpers(soldier: Soldier, bonuses: Iterable[Bonus]) -> None:
    """Gear that added to a number has been used, so it cannot be passed along to add again."""
    sources = {bonus.source for bonus in bonuses}
    for gear in soldier.gear:
        gear.used |= gear.name in sources


def expend(soldier: Soldier, gear: Gear) -> None:
    gear.count -= 1
    gear.issued = max(0, gear.issued - 1)
    gear.used = True
    if not gear.count:
        soldier.gear.remove(gear)


def recount_resources(game: Game) -> None:
    """Lighten the Load. Only Hostiles drawn from now on feel a lower tier."""
    board = game.board
    before, tier = board.resources, board.tier
    cached = sum(gear.worth for slot in board.slots for gear in slot.gear if gear.cached)
    board.resources = sum(soldier.worth for soldier in board.living) + cached
    game.tell(ResourcesRecounted(before, board.resources, tier - board.tier))
