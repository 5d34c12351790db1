"""What a mission's cards allow a squad to be."""

from collections import Counter
from collections.abc import Iterator

from engine.cards.effects import SENSES
from engine.cards.places import Goal
from engine.cards.soldiers import SoldierKind
from engine.errors import Refusal, Rule
from engine.rules.modifiers import trained
from engine.rules.wording import count
from engine.squad import requirements
from engine.squad.orders import Briefing
from engine.state.pieces import Soldier

KIND_NAMES = {
    SoldierKind.PLAYER: "Player Soldier",
    SoldierKind.NON_PLAYER: "Non-Player Soldier",
    SoldierKind.SQUAD: "Squad Soldier",
}


def excesses(briefing: Briefing, soldiers: list[Soldier]) -> Iterator[Refusal]:
    """Limits that the squad is over. No further purchase can mend these."""
    if len(soldiers) > briefing.max_soldiers:
        most = count(briefing.max_soldiers, "Soldier")
        yield Refusal(Rule.SQUAD, f"This mission takes at most {most}, not {len(soldiers)}.")
    for card, copies in Counter(soldier.card for soldier in soldiers).items():
        if copies > 1:
            yield Refusal(Rule.SQUAD, f"{card.name} is already in the squad.")
    for soldier in soldiers:
        if over := overloaded(soldier, briefing.loadout):
            yield over
    yield from requirements.out_of_place(briefing, soldiers)
    if (spent := sum(soldier.worth for soldier in soldiers)) > briefing.resources:
        yield Refusal(
            Rule.RESOURCES,
            f"The squad would cost {spent} Resource Points, and the mission "
            f"gives {briefing.resources}.",
        )


def shortfalls(briefing: Briefing, soldiers: list[Soldier]) -> Iterator[Refusal]:
    """What the squad still needs before it can set out."""
    kinds = Counter(soldier.card.kind for soldier in soldiers)
    if not kinds[SoldierKind.PLAYER]:
        yield Refusal(Rule.SQUAD, "A squad needs a Player Soldier: only they draw Locations.")
    for card in briefing:
        for kind, fewest in card.needs.items():
            if kinds[kind] < fewest:
                yield Refusal(Rule.SQUAD, f"{card.name} needs {count(fewest, KIND_NAMES[kind])}.")
        if len(soldiers) - kinds[SoldierKind.PLAYER] < card.followers:
            wanted = count(card.followers, "Non-Player or Squad Soldier")
            yield Refusal(Rule.SQUAD, f"{card.name} needs {wanted}.")
    yield from requirements.missing(briefing, soldiers)
    locked = [card for card in briefing.objectives if card.goal is Goal.OPEN_LOCK]
    for place in filter(None, [*locked, briefing.extraction]):
        if (
            place.lock
            and place.lock.skill not in SENSES
            and not any(trained(soldier, place.lock.skill) for soldier in soldiers)
        ):
            skill = place.lock.skill.title()
            yield Refusal(Rule.PICK_AND_HACK, f"{place.name} needs a Soldier who can {skill}.")


def overloaded(soldier: Soldier, modifier: int, extra: int = 0) -> Refusal | None:
    weight, limit = soldier.weight + extra, soldier.card.loadout + modifier
    if soldier.is_player and weight > limit:
        return Refusal(
            Rule.LOADOUT, f"{soldier.name} would carry {weight}, and has a Loadout of {limit}."
        )
    return None
