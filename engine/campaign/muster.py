"""Setting up a campaign's next mission: its Twists, and who goes."""

from contextlib import suppress
from itertools import combinations, islice

from engine.campaign.course import lasting_twists
from engine.cards.pack import Pack
from engine.cards.scenarios import MissionCards, Recruit, Setup, Squad, Veteran
from engine.errors import Refusal, Rule
from engine.squad.equipped import EquippedSquad
from engine.squad.limits import may_come
from engine.squad.orders import brief
from engine.squad.ready import kit_out, ready_squad
from engine.state.progress import Progress

MOST_LINE_UPS = 30  # that are tried


def setup_for(pack: Pack, progress: Progress, players: int = 1) -> Setup:
    """With a Soldier for each player, as far as the mission allows.

    If its Twists together leave no mission or no squad, the oldest lapse until there is one.
    """
    if progress.chapter is None:
        raise Refusal(Rule.CAMPAIGNS, "The campaign has no mission waiting.")
    campaign, chapter = pack.campaigns[progress.campaign], pack.chapters[progress.chapter]
    size = min(max(campaign.squad, players), brief(pack, chapter.orders).max_soldiers)
    extra = [campaign.extra_soldier] * (size - campaign.squad) if campaign.extra_soldier else []
    twists = [*lasting_twists(pack, progress), *campaign.alerts[: progress.alert]]
    for lapsed in range(len(twists)):
        with suppress(Refusal):
            return _setup(pack, progress, chapter.orders.twisted(*twists[lapsed:], *extra), size)
    return _setup(pack, progress, chapter.orders.twisted(*extra), size)


def orders_for(pack: Pack, progress: Progress, chapter_id: str) -> MissionCards:
    """A chapter's, with all that the team would carry into it."""
    return setup_for(pack, progress.model_copy(update={"chapter": chapter_id})).orders


def veterans(progress: Progress) -> tuple[Veteran, ...]:
    fields = set(Veteran.model_fields)
    return tuple(Veteran(**member.model_dump(include=fields)) for member in progress.roster)


def _setup(pack: Pack, progress: Progress, orders: MissionCards, size: int) -> Setup:
    squad = _from_the_roster(pack, progress, orders, size) or ready_squad(pack, orders, size)
    squad = without_earned_skills(pack, progress, orders, squad)
    return Setup(orders=orders, squad=squad, veterans=veterans(progress))


def _from_the_roster(
    pack: Pack, progress: Progress, orders: MissionCards, size: int
) -> Squad | None:
    """The most seasoned of those who are fit. The wounded rest, unless they are needed."""
    briefing = brief(pack, orders)
    ranked = sorted(
        (each for each in progress.roster if may_come(briefing, pack.soldiers[each.soldier])),
        key=lambda each: (not pack.soldiers[each.soldier].is_player, each.wounds, -each.merit),
    )
    line_ups = islice(combinations([each.soldier for each in ranked], size), MOST_LINE_UPS)
    return next(filter(None, (kit_out(pack, orders, names) for names in line_ups)), None)


def without_earned_skills(
    pack: Pack, progress: Progress, orders: MissionCards, squad: Squad
) -> Squad:
    """Nobody pays for a Skill that they have earned, unless the mission needs it to be bought."""
    earned = {(each.soldier, skill) for each in progress.roster for skill in each.skills}

    def bought_only(recruit: Recruit) -> Recruit:
        skills = tuple(skill for skill in recruit.skills if (recruit.soldier, skill) not in earned)
        return recruit.model_copy(update={"skills": skills})

    thrifty = squad.model_copy(update={"soldiers": tuple(map(bought_only, squad.soldiers))})
    return squad if EquippedSquad(pack, orders, thrifty).problems else thrifty
