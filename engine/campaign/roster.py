"""A campaign's Soldiers: their names, deeds, promotions, wounds and replacements."""

from bisect import bisect_right
from collections.abc import Collection
from itertools import chain, count
from zlib import crc32

from engine.cards.gear import SkillCard
from engine.cards.names import tidy, unspaced
from engine.cards.pack import Pack
from engine.errors import Refusal, Rule
from engine.state.board import Board
from engine.state.dice import Dice
from engine.state.pieces import Soldier
from engine.state.progress import Fate, Member, Played, Progress, Report

LONGEST_CALLSIGN = 16  # what the board has room for
OFFERED = 3  # Skills, at each promotion
KILLS_FOR_MERIT = 3
BADLY_HURT = 2  # Health lost, from which a wound lasts
HURT_WOUND, DOWN_WOUND = 1, 2


def member(progress: Progress, soldier_id: str) -> Member:
    for each in progress.roster:
        if each.soldier == soldier_id:
            return each
    raise Refusal(Rule.ROSTER, "That Soldier is not on the roster.")


def name_of(pack: Pack, member: Member) -> str:
    return member.callsign or pack.soldiers[member.soldier].name


def rename(pack: Pack, progress: Progress, soldier_id: str, typed: str) -> Progress:
    """An empty callsign brings back the name on the card."""
    callsign = tidy(typed)
    if len(callsign) > LONGEST_CALLSIGN:
        reason = f"A callsign has at most {LONGEST_CALLSIGN} characters, not {len(callsign)}."
        raise Refusal(Rule.ROSTER, reason)
    if callsign and len(unspaced(callsign)) < 2:
        raise Refusal(Rule.ROSTER, "A callsign needs two letters or more, so that it can be typed.")
    if callsign and not _is_free(pack, progress, soldier_id, callsign):
        reason = f"Another Soldier, on the roster or for hire, is called {callsign}."
        raise Refusal(Rule.ROSTER, reason)
    renamed = member(progress, soldier_id).model_copy(update={"callsign": callsign or None})
    return _with(progress, renamed)


def callsigns(progress: Progress) -> set[str]:
    """Every name that the campaign remembers."""
    told = {report.name for played in progress.played for report in played.reports}
    return told | {each.callsign for each in (*progress.roster, *progress.lost) if each.callsign}


def without_callsigns(pack: Pack, progress: Progress, gone: Collection[str]) -> Progress:
    """Whoever had one of these goes by the name on their card, in past missions too."""

    def unnamed(members: tuple[Member, ...]) -> tuple[Member, ...]:
        blank = {"callsign": None}
        return tuple(m.model_copy(update=blank) if m.callsign in gone else m for m in members)

    def retold(played: Played) -> Played:
        reports = (
            each._replace(name=pack.soldiers[each.soldier].name) if each.name in gone else each
            for each in played.reports
        )
        return played.model_copy(update={"reports": tuple(reports)})

    everyone = {"roster": unnamed(progress.roster), "lost": unnamed(progress.lost)}
    return progress.model_copy(update=everyone | {"played": tuple(map(retold, progress.played))})


def rank(pack: Pack, progress: Progress, member: Member) -> int:
    """The promotions earned, chosen or not."""
    return bisect_right(sorted(pack.campaigns[progress.campaign].merit), member.merit)


def offers(pack: Pack, progress: Progress, member: Member) -> list[SkillCard]:
    """The Skills to choose one from, if a promotion is due. They stay the same until it is made."""
    if rank(pack, progress, member) <= len(member.skills):
        return []
    card = pack.soldiers[member.soldier]
    pool = dict.fromkeys(pack.campaigns[progress.campaign].promotions)
    skills = [pack.skills[name] for name in pool if name not in card.skills + member.skills]
    Dice(progress.seed + crc32(card.id.encode()) + len(member.skills)).shuffle(skills)
    return [skill for skill in skills if skill.nation in (None, card.nation)][:OFFERED]


def promote(pack: Pack, progress: Progress, soldier_id: str, number: int, skill: str) -> Progress:
    """`number` says which promotion is meant, from 1, so that no choice is made twice over."""
    promoted = member(progress, soldier_id)
    offered = [card.id for card in offers(pack, progress, promoted)]
    if number != len(promoted.skills) + 1 or skill not in offered:
        reason = f"{name_of(pack, promoted)} has no such promotion to choose now."
        raise Refusal(Rule.PROMOTIONS, reason)
    return _with(progress, promoted.model_copy(update={"skills": (*promoted.skills, skill)}))


def come_home(
    pack: Pack, progress: Progress, board: Board, won: bool
) -> tuple[Progress, tuple[Report, ...]]:
    """The roster after a mission. Anyone who was hired for it joins."""
    went = {soldier.card.id: soldier for soldier in board.soldiers}
    known = {each.soldier: each for each in progress.roster}
    reports: list[Report] = []

    def note(each: Member, fate: Fate) -> None:
        reports.append(Report(each.soldier, name_of(pack, each), fate))

    for name in dict.fromkeys([*known, *went]):
        before, soldier = known.get(name) or Member(soldier=name), went.get(name)
        if soldier is None:
            after = before.model_copy(update={"wounds": 0})
            if before.wounds:
                note(after, Fate.RESTED)
        elif soldier.down and not won:
            fallen = _after_serving(before, soldier, board, won)
            progress = progress.model_copy(update={"lost": (*progress.lost, fallen)})
            after = Member(soldier=name, callsign=_new_callsign(pack, progress, name))
            note(fallen, Fate.LOST)
            note(after, Fate.REPLACEMENT)
        else:
            after = _after_serving(before, soldier, board, won)
            if after.wounds:
                note(after, Fate.WOUNDED)
            if rank(pack, progress, after) > rank(pack, progress, before):
                note(after, Fate.PROMOTED)
        progress = _with(progress, after)
    return progress, tuple(reports)


def _after_serving(before: Member, soldier: Soldier, board: Board, won: bool) -> Member:
    hurt = before.wounds or soldier.card.health - soldier.health >= BADLY_HURT
    wound = DOWN_WOUND if soldier.down else max(before.wounds, HURT_WOUND) if hurt else 0
    finished = board.outcome is not None
    merit = (1 + won + soldier.kills // KILLS_FOR_MERIT) * finished
    return before.model_copy(
        update={
            "missions": before.missions + 1,
            "wins": before.wins + won,
            "silent": before.silent + (finished and not board.on_alert),
            "kills": before.kills + soldier.kills,
            "merit": before.merit + merit,
            "wounds": min(wound, soldier.card.health - 1),
        }
    )


def _new_callsign(pack: Pack, progress: Progress, soldier_id: str) -> str:
    stem = pack.soldiers[soldier_id].name[: LONGEST_CALLSIGN - 3]
    names = chain(pack.campaigns[progress.campaign].callsigns, (f"{stem} {n}" for n in count(2)))
    gone = {name_of(pack, each) for each in progress.lost}
    return next(n for n in names if n not in gone and _is_free(pack, progress, soldier_id, n))


def _is_free(pack: Pack, progress: Progress, soldier_id: str, callsign: str) -> bool:
    """Any Soldier of the pack may be hired, so their names are taken too."""
    taken = [card.name for card in pack.soldiers.values() if card.id != soldier_id]
    taken += [name_of(pack, each) for each in progress.roster if each.soldier != soldier_id]
    return unspaced(callsign) not in map(unspaced, taken)


def _with(progress: Progress, changed: Member) -> Progress:
    roster = {each.soldier: each for each in (*progress.roster, changed)}
    return progress.model_copy(update={"roster": tuple(roster.values())})
