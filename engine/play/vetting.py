"""Whether a pack that somebody brings can be played."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.cards.loader import decks
from engine.cards.loader.drafting import PackDraft, draft_pack
from engine.cards.pack import Pack
from engine.cards.scenarios import Recruit, Scenario, Setup, Squad
from engine.errors import PackError, Refusal
from engine.rules.wording import count
from engine.squad.choosing import deal_orders
from engine.squad.equip import equip
from engine.squad.limits import excesses, shortfalls
from engine.squad.orders import brief, misfit
from engine.squad.ready import ready_squad

TRIAL_DEALS = 3


class Vetted(NamedTuple):
    pack: Pack
    own: frozenset[str]  # the ids of the cards that the file itself holds
    left_out: tuple[Scenario, ...]  # inherited missions that its changes have made illegal


def vet_pack(source: str | bytes, base: Pack) -> Vetted:
    """`load_pack`, with every check that a pack from a stranger needs, and all in one PackError."""
    draft = draft_pack(source, base)
    for check in decks.CHECKS:
        with draft.problems.if_it_can_be_told():
            for path, problem in check(draft.pack):
                draft.problems.add(path, problem)
    _check_soldiers(draft)
    _check_missions(draft)
    left_out = _check_scenarios(draft)
    for scenario in left_out:
        del draft.pack.scenarios[scenario.id]
    pack = draft.finished()
    if not pack.scenarios:
        dealt_setup(pack, seed=0)
    return Vetted(pack, draft.own, left_out)


def dealt_setup(pack: Pack, seed: int, players: int = 1) -> Setup:
    """A mission and a squad, for a pack that has none ready-made."""
    for deal in range(seed, seed + TRIAL_DEALS):
        try:
            orders = deal_orders(pack, deal)
            return Setup(orders=orders, squad=ready_squad(pack, orders, players))
        except Refusal as refusal:
            reason = refusal.reason
    raise PackError(
        f"missions: none could be dealt. {reason} "
        "Check the Missions' time and resources, and every card's needs and bars."
    )


def _check_soldiers(draft: PackDraft) -> None:
    for soldier in draft.pack.soldiers.values():
        with draft.problems.if_it_can_be_told():
            # A card that is not there has been reported already.
            if all(name in draft.pack.cards for name in (*soldier.gear, *soldier.skills)):
                try:
                    equip(draft.pack, Squad(soldiers=(Recruit(soldier=soldier.id),)))
                except Refusal as refusal:
                    draft.problems.add(f"soldiers.{soldier.id}", refusal.reason)


def _check_missions(draft: PackDraft) -> None:
    with draft.problems.if_it_can_be_told():
        # Only its goal decides whether an Objective suits a Mission.
        objectives = draft.pack.objectives.values()
        goals, examples = Counter(c.goal for c in objectives), {c.goal: c for c in objectives}
        for mission in draft.pack.missions.values():
            suited = sum(goals[goal] for goal in goals if not misfit(mission, examples[goal]))
            if objectives and suited < (wanted := len(mission.objective_slots)):
                draft.problems.add(
                    f"missions.{mission.id}",
                    f"it takes {count(wanted, 'Objective')} with a goal that suits a "
                    f"{mission.route} route, and the pack has {suited}",
                )


def _check_scenarios(draft: PackDraft) -> tuple[Scenario, ...]:
    """The file's own must be legal. Returns the inherited ones that are not."""
    spoilt = []
    for scenario in draft.pack.scenarios.values():
        with draft.problems.if_it_can_be_told():
            faults = list(_faults(draft.pack, scenario))
            if scenario.id in draft.own:
                for field, reason in faults:
                    draft.problems.add(f"scenarios.{scenario.id}.{field}", reason)
            elif faults:
                spoilt.append(scenario)
    return tuple(spoilt)


def _faults(pack: Pack, scenario: Scenario) -> Iterator[tuple[str, str]]:
    if any(pack.faults_of(scenario)):
        return
    try:
        briefing = brief(pack, scenario.orders)
    except Refusal as refusal:
        yield "orders", refusal.reason
        return
    for number, squad in enumerate(scenario.squads, start=1):
        try:
            soldiers = briefing.equip(pack, squad)
            refusals = [*excesses(briefing, soldiers), *shortfalls(briefing, soldiers)]
        except Refusal as refusal:
            refusals = [refusal]
        yield from ((f"squads[{number}]", refusal.reason) for refusal in refusals)
