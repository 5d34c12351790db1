"""Whether a pack that somebody brings can be played."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from engine.campaign import plot
from engine.cards.action_cards import ActionCard
from engine.cards.base import Card
from engine.cards.campaigns import Campaign
from engine.cards.effects import Do, Text, Window
from engine.cards.loader.drafting import PackDraft, draft_pack
from engine.cards.loader.sources import Source
from engine.cards.pack import Pack
from engine.cards.places import Place
from engine.cards.scenarios import Recruit, Scenario, Setup, Squad
from engine.errors import PackError, Refusal, count
from engine.squad.choosing import deal_orders
from engine.squad.equip import equip
from engine.squad.equipped import EquippedSquad
from engine.squad.orders import brief, misfit
from engine.squad.ready import ready_squad

TRIAL_DEALS = 3

Found = Iterator[tuple[str, str]]  # where, and what is wrong there

LARGEST_DECK = 2_000
LARGEST_HOSTILE_DECK = 500
LARGEST_CROWD = 50
MOST_DRAWING_AGAIN = 10
MOST_CAMPAIGNS = 10


class Vetted(NamedTuple):
    pack: Pack
    own: frozenset[str]  # the ids of the cards that the file itself holds
    left_out: tuple[Card, ...]  # inherited missions and campaigns that its changes make illegal
    skipped: tuple[str, ...] = ()  # the sheets and columns that were taken for notes


def vet_pack(source: str | bytes | Source, base: Pack) -> Vetted:
    """`load_pack`, with every check that a pack from a stranger needs, and all in one PackError."""
    draft = draft_pack(source, base)
    endless = _free_cards, _free_hands, _free_retries, _free_entries
    for check in _sizes, _markers, _locations, _hostile_values, *endless:
        with draft.problems.if_it_can_be_told():
            for path, problem in check(draft.pack):
                draft.problems.add(path, problem)
    _check_soldiers(draft)
    _check_missions(draft)
    left_out = *_check_scenarios(draft), *_check_campaigns(draft)
    for card in left_out:
        del draft.pack.sections[draft.pack.homes[card.id]][card.id]
    pack = draft.finished()
    if not pack.scenarios:
        dealt_setup(pack, seed=0)
    return Vetted(pack, draft.own, left_out, draft.problems.source.skipped)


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


def _check_campaigns(draft: PackDraft) -> tuple[Campaign, ...]:
    """Likewise. They are left until the cards that they rest on are sound."""
    pack, spoilt = draft.pack, []
    if draft.problems.count:
        return ()
    campaigns = list(pack.campaigns.values())
    if len(own := draft.own & pack.campaigns.keys()) > MOST_CAMPAIGNS:
        draft.problems.add("campaigns", f"there are {len(own)}, and the most is {MOST_CAMPAIGNS}")
        return ()
    for campaign in campaigns:
        for path, problem in plot.dead_ends(pack, campaign):
            if campaign.id not in own and path.split(".")[1] not in draft.own:
                spoilt.append(campaign)
                break
            draft.problems.add(path, problem)
    reached = {chapter.id for each in campaigns for chapter in plot.chapters_of(pack, each)}
    for name in sorted((draft.own & pack.chapters.keys()) - reached):
        draft.problems.add(f"chapters.{name}", "no campaign leads to it; add it to a next")
    return tuple(spoilt)


def _faults(pack: Pack, scenario: Scenario) -> Iterator[tuple[str, str]]:
    if any(pack.faults_of(scenario)):
        return
    try:
        brief(pack, scenario.orders)
    except Refusal as refusal:
        yield "orders", refusal.reason
        return
    for number, squad in enumerate(scenario.squads, start=1):
        bought = (purchase.card for recruit in squad.soldiers for purchase in recruit.gear)
        if skills := [pack.abilities[card].name for card in bought if card in pack.abilities]:
            advice = f'list it under skills, which in a cell is "skill {skills[0]}"'
            yield f"squads[{number}]", f"{skills[0]} is not gear; {advice}"
            continue
        try:
            refusals = EquippedSquad(pack, scenario.setup_with(squad).orders, squad).problems
        except Refusal as refusal:
            refusals = [refusal]
        yield from ((f"squads[{number}]", refusal.reason) for refusal in refusals)


# Decks that are well written and still cannot be played with.


def _sizes(pack: Pack) -> Found:
    for section, cards in pack.sections.items():
        most = LARGEST_HOSTILE_DECK if section == "hostiles" else LARGEST_DECK
        if (size := sum(getattr(card, "copies", 0) for card in cards.values())) > most:
            yield section, f"the deck has {size:,} cards counting copies, and the most is {most:,}"
    for section, deck in ("landing_zones", pack.landing_zones), ("enemy_lines", pack.enemy_lines):
        if sum(card.copies for card in deck.values() if card.draw_again) > MOST_DRAWING_AGAIN:
            yield section, f"at most {MOST_DRAWING_AGAIN} cards, counting copies, may draw_again"


def _markers(pack: Pack) -> Found:
    if pack.actions and not any(card.window is Window.MARKER for card in pack.actions.values()):
        yield "actions", "no Location can ever be drawn; add a card whose window is marker"


def _locations(pack: Pack) -> Found:
    size = sum(card.copies for card in pack.locations.values())
    for mission in pack.missions.values():
        if 0 < size < (slots := mission.objective_slot - 1 - len(mission.objective_slots)):
            yield (
                f"missions.{mission.id}.objective_slot",
                f"its route takes {slots} Locations, and the deck has {size}; add cards or copies",
            )


def _hostile_values(pack: Pack) -> Found:
    """It is the Unrevealed side that counts toward a Location's total."""
    deck = pack.hostiles.values()
    values = sorted(v for c in deck for v in [pack.unrevealed[c.unrevealed].value] * c.copies)
    totals = list(accumulate(values))
    for path, wanted in _calls_for_hostiles(pack) if totals else ():
        if wanted > totals[-1]:
            yield (
                path,
                f"{wanted} can never be reached, since the Hostile deck's Unrevealed values "
                f"add up to {totals[-1]}; lower it, or add copies or value to the deck",
            )
        elif len(totals) > LARGEST_CROWD and wanted > totals[LARGEST_CROWD - 1]:
            yield (
                path,
                f"{wanted} could take more than {LARGEST_CROWD} Hostile cards to reach; "
                "lower it, or raise the lowest Unrevealed values",
            )


def _calls_for_hostiles(pack: Pack) -> Iterator[tuple[str, int]]:
    for section in "locations", "missions", "objectives", "extractions":
        for card in pack.sections[section].values():
            yield f"{section}.{card.id}.hostiles", max(getattr(card, "hostiles", ()), default=0)


def _free_cards(pack: Pack) -> Found:
    for card in pack.actions.values():
        if any(_pays_for_itself(card, text) for text in _free_texts(card)):
            yield (
                f"actions.{card.id}.effects",
                "it draws back every card that it uses and costs no Action, so it could be "
                "played for ever; raise its actions or discards",
            )


def _free_texts(card: ActionCard) -> Iterator[Text]:
    """The Upgunned side is free only if it earns its XP back."""
    yield card.text(upgunned=False)
    if card.upgun and card.upgun.amount(Do.GAIN_XP):
        yield card.upgun


def _pays_for_itself(card: ActionCard, text: Text) -> bool:
    uses_a_hostile_up = text.amount(Do.REVEAL) or text.amount(Do.SLIP_PAST)
    free = card.actions <= text.amount(Do.GAIN_ACTION) and not uses_a_hostile_up
    return free and text.amount(Do.DRAW) > card.discards


def _free_hands(pack: Pack) -> Found:
    """One Action draws a whole hand, which must not be worth an Action or a turn on average."""
    deck = pack.actions.values()
    hand = max((soldier.health for soldier in pack.soldiers.values()), default=0)
    size = sum(card.copies for card in deck)
    for do in Do.GAIN_ACTION, Do.GAIN_TIME:
        gains = {card.id: _gain(card, do) * card.copies for card in deck}
        if size and min(hand, size) * sum(gains.values()) >= size:
            yield (
                f"actions.{max(gains, key=gains.__getitem__)}.copies",
                f"with so much {do} in the deck, a mission need never end; "
                "use fewer copies, a smaller amount or a higher cost",
            )


def _gain(card: ActionCard, do: Do) -> int:
    best = max(text.amount(do) for text in _free_texts(card))
    return max(0, best - card.actions) if do is Do.GAIN_ACTION else best


def _free_retries(pack: Pack) -> Found:
    for section, cards in pack.sections.items():
        for card in cards.values():
            failure = card.lock.failure if isinstance(card, Place) and card.lock else ()
            if any(effect.do in (Do.GAIN_ACTION, Do.GAIN_TIME) for effect in failure):
                yield (
                    f"{section}.{card.id}.lock.failure",
                    "a lock can be failed for ever, so it cannot give an Action or Time for that",
                )


def _free_entries(pack: Pack) -> Found:
    for section, cards in pack.sections.items():
        for card in cards.values():
            if isinstance(card, Place) and any(e.do is Do.GAIN_TIME for e in card.on_entry):
                yield (
                    f"{section}.{card.id}.on_entry",
                    "a place can be entered again and again, so it cannot give Time for that",
                )
