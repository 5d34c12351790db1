"""A campaign's story, its stakes and its roster. All is Markdown, unless it says otherwise."""

from collections.abc import Iterator, Sequence

from bot.narration import briefing, cards
from bot.narration.service_record import TYPES
from bot.narration.text import bold, clipped, plain
from engine.cards.campaigns import Chapter, Ending
from engine.cards.gear import SkillCard
from engine.cards.pack import Pack
from engine.queries import brief, count, course, listed, muster, plot, roster
from engine.state.progress import Fate, Member, Played, Progress

STORIES_LIMIT, TWISTS_LIMIT = 1000, 500  # of all the ways on, and of all that has lasted
_USUAL_ALERT = "An alarm raises it for the next mission, and a silent night lowers it."
_ALERT_BY_TYPE = {
    "holding-action": "This mission begins with the alarm sounded, and leaves it as it is.",
    "jtac": "The air strike sounds the alarm, which raises it for the next mission.",
}
_FATES = {
    Fate.PROMOTED: "⭐ **Promoted** · {}, with a Skill to choose.",
    Fate.WOUNDED: "🩹 **Wounded** · {}. Sitting out one mission heals it.",
    Fate.RESTED: "💤 **Rested** · {}, and fit again.",
    Fate.LOST: "🕯️ **Lost** · {}.",
    Fate.REPLACEMENT: "🆕 **New to the roster** · {}.",
}


def pitch(pack: Pack, campaign_id: str) -> str:
    """Plain text."""
    campaign = pack.campaigns[campaign_id]
    return f"{_length(pack, [pack.chapters[campaign.first]], 0)} missions · {campaign.flavor}"


def place(pack: Pack, chapters: Sequence[Chapter], played: int) -> str:
    """Plain text: which mission any of these would be."""
    return f"mission {played + 1} of {_length(pack, chapters, played)}"


def _length(pack: Pack, chapters: Sequence[Chapter], played: int) -> str:
    *earlier, _ = rows = plot.ahead(pack, chapters)
    may_end_sooner = any(not chapter.next for row in earlier for chapter in row)
    return f"{'up to ' * may_end_sooner}{played + len(rows)}"


def kind(pack: Pack, chapter: Chapter) -> str:
    """Plain text."""
    return ", ".join(TYPES[each] for each in brief(pack, chapter.orders).types)


def opening(pack: Pack, progress: Progress, chapter: Chapter, played: int) -> Iterator[str]:
    """The head of a briefing."""
    campaign = pack.campaigns[progress.campaign]
    yield f"-# {plain(campaign.name)} · {place(pack, [chapter], played)}"
    yield f"> {plain(campaign.flavor)}" * bool(campaign.flavor and not played)
    yield plain(chapter.flavor)


def at_stake(pack: Pack, progress: Progress, chapter: Chapter, played: int) -> Iterator[str]:
    """A briefing may be shown after its mission has been counted."""
    level = progress.played[played].alert_before if progress.played[played:] else progress.alert
    if top := len(pack.campaigns[progress.campaign].alerts):
        change = _unusual_alert(pack, chapter) or _USUAL_ALERT
        yield f"🔔 **Region's alert** · {level} of {top}. {change * bool(chapter.onward)}".strip()
    yield from stakes(pack, chapter)


def _unusual_alert(pack: Pack, chapter: Chapter) -> str:
    types = brief(pack, chapter.orders).types
    return next((_ALERT_BY_TYPE[each] for each in types if each in _ALERT_BY_TYPE), "")


def stakes(pack: Pack, chapter: Chapter) -> Iterator[str]:
    if not chapter.onward:
        yield "🏁 **The last mission** · The campaign is won or lost with it."
        return
    results = ("✅ **If won**", chapter.reward, True), ("❌ **If lost**", chapter.cost, False)
    for title, twist, won in results:
        if not chapter.leads_to(won):
            yield f"{title} · The campaign is won."
        else:
            parts = [_twists(pack, [twist])] if twist else []
            if not won and set(chapter.leads_to(False)) != set(chapter.next):
                parts.append("The story takes another turn.")
            yield f"{title} · {' '.join(parts) or 'The story goes on.'}"


def way(pack: Pack, progress: Progress, chapter: Chapter, among: int) -> Iterator[str]:
    """One of the ways on."""
    orders = brief(pack, chapter.orders)
    time = brief(pack, muster.orders_for(pack, progress, chapter.id)).time
    yield f"{bold(chapter.name)} · {kind(pack, chapter)} · {count(time, 'turn')}"
    yield plain(clipped(chapter.flavor, STORIES_LIMIT // among))
    if orders.twists:
        yield f"⚠️ **Its own Twist** · {plain(briefing.twists(orders.twists, orders.defence))}"
    if chapter.onward and pack.campaigns[progress.campaign].alerts:
        change = _unusual_alert(pack, chapter)
        yield f"🔔 **Region's alert** · {change}" * bool(change)
    yield from stakes(pack, chapter)


def aftermath(pack: Pack, progress: Progress, number: int) -> Iterator[str]:
    """What came of one mission."""
    played = progress.played[number]
    chapter = pack.chapters[played.chapter]
    yield "The mission was abandoned, which counts as a loss." * played.abandoned
    yield plain(chapter.won if played.won else chapter.lost)
    if not chapter.leads_to(played.won):
        yield from _fates(played, Fate.LOST)
        return
    if twist := chapter.reward if played.won else chapter.cost:
        title = "✅ **Reward**" if played.won else "❌ **Cost**"
        yield f"{title} · {_twists(pack, [twist])} It lasts to the end."
    yield from _alert_change(pack, progress, played)
    yield from _fates(played, *_FATES)


def _alert_change(pack: Pack, progress: Progress, played: Played) -> Iterator[str]:
    levels = pack.campaigns[progress.campaign].alerts
    before, after = played.alert_before, played.alert_after
    if after > before:
        news = f"The alarm raises it to {after} of {len(levels)}. {_twists(pack, [levels[before]])}"
    elif after < before:
        lifted = plain(pack.twists[levels[after]].name)
        news = f"A silent night lowers it to {after} of {len(levels)}, and lifts {lifted}."
    else:
        news = f"It stays at {after} of {len(levels)}."
    yield f"🔔 **Region's alert** · {news}" * bool(levels)


def _fates(played: Played, *fates: Fate) -> Iterator[str]:
    for fate in fates:
        if names := [bold(report.name) for report in played.reports if report.fate is fate]:
            yield _FATES[fate].format(listed(names))


def conditions(pack: Pack, progress: Progress) -> Iterator[str]:
    """All that the next mission inherits."""
    if levels := pack.campaigns[progress.campaign].alerts:
        twists = _twists(pack, levels[: progress.alert])
        yield f"🔔 **Region's alert** · {progress.alert} of {len(levels)}. {twists}".strip()
    if lasting := course.lasting_twists(pack, progress):
        yield f"**Rewards and costs** · {_twists(pack, lasting[::-1])}"


def ending(progress: Progress, told: Ending) -> Iterator[str]:
    yield f"### The end: {plain(told.name)}"
    yield plain(told.flavor)
    yield (
        f"**The campaign is {'won' if told.won else 'lost'}.** "
        f"The team won {progress.wins} of {count(len(progress.played), 'mission')}."
    )


def roll(pack: Pack, progress: Progress) -> Iterator[str]:
    """All who served, at the end."""
    if served := [each for each in progress.roster if each.missions]:
        yield "**The roll**"
        yield from (f"- {career(pack, each)}" for each in served)
    yield from the_lost(pack, progress)


def the_lost(pack: Pack, progress: Progress) -> Iterator[str]:
    if progress.lost:
        names = [
            f"{plain(roster.name_of(pack, each))} ({count(each.missions, 'mission')})"
            for each in progress.lost
        ]
        yield _FATES[Fate.LOST].format(listed(names))


def career(pack: Pack, member: Member) -> str:
    skills = listed([pack.skills[name].name for name in member.skills])
    return " · ".join(filter(None, [name(pack, member), tally(member), plain(skills)]))


def name(pack: Pack, member: Member) -> str:
    card = pack.soldiers[member.soldier]
    return bold(roster.name_of(pack, member)) + f" ({plain(card.name)}'s card)" * bool(
        member.callsign
    )


def tally(member: Member) -> str:
    """Plain text."""
    if not member.missions:
        return "no missions yet"
    missions = f"{count(member.missions, 'mission')}, {member.wins} won, {member.silent} silent"
    return f"{missions}, {count(member.kills, 'kill')}"


def state(pack: Pack, progress: Progress, member: Member) -> list[str]:
    """Plain text: what needs attention."""
    promoted = ["⭐ a promotion to choose"] * bool(roster.offers(pack, progress, member))
    return promoted + [f"🩹 a kept wound of {member.wounds}"] * bool(member.wounds)


def merit(pack: Pack, progress: Progress, member: Member) -> str:
    higher = [step for step in pack.campaigns[progress.campaign].merit if step > member.merit]
    return f"{member.merit} merit" + (f", next promotion at {min(higher)}" if higher else "")


def skill(card: SkillCard) -> str:
    return f"{bold(card.name)}: {plain('. '.join(cards.kit_card(card)))}"


def _twists(pack: Pack, names: Sequence[str]) -> str:
    return plain(clipped(briefing.twists([pack.twists[name] for name in names]), TWISTS_LIMIT))
