"""Legal squads at random, to learn from and to search through."""

from random import Random

from engine.cards.pack import Pack
from engine.cards.scenarios import MissionCards, Purchase, Recruit, Squad
from engine.errors import Refusal
from engine.squad.equipped import EquippedSquad
from engine.squad.limits import may_come
from engine.squad.orders import brief
from engine.squad.ready import fill

TRIES = 30
KIT = 5  # points kept back for each Player Soldier's gun and ammo


def random_squad(pack: Pack, orders: MissionCards, budget: int, chance: Random) -> Squad | None:
    """Soldiers and guns are picked at random, and the rest is bought as `/squad fill` would."""
    briefing = brief(pack, orders)
    mission = briefing.mission
    leaner = {"resources": mission.resources - briefing.resources + budget}
    missions = pack.missions | {mission.id: mission.model_copy(update=leaner)}
    shop = pack.model_copy(update={"missions": missions})
    soldiers = [card for card in pack.soldiers.values() if may_come(briefing, card)]
    guns = [card.id for card in pack.weapons.values() if card.ammo]
    for _ in range(TRIES):
        recruits: list[Recruit] = []
        left, size = budget - chance.randint(0, budget // 4), chance.randint(1, 8)
        for card in chance.sample(soldiers, len(soldiers)):
            price = card.cost + KIT * card.is_player
            if price <= left and (card.is_player or recruits) and len(recruits) < size:
                gear = (Purchase(card=chance.choice(guns)),) * card.is_player
                recruits.append(Recruit(soldier=card.id, gear=gear))
                left -= price
        try:
            squad = fill(shop, orders, Squad(soldiers=tuple(recruits)))
            if not EquippedSquad(shop, orders, squad).problems:
                return squad
        except Refusal:
            continue
    return None
