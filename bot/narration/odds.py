"""The odds in words: a Soldier's weapons side by side, and the Hostile Turn to come."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from bot.narration import labels, previews, status
from bot.narration.text import added, bold, named, percent, plain
from engine.errors import Refusal
from engine.queries import Danger, Forecast, Matchup, Quote, Shot, count, listed, total
from engine.state.view import SoldierView, View

TABLE_WIDTH = 33  # characters that a phone shows before it wraps
_ROW = "{:<6.6}{:>5}{:>5}{:>5}{:>6}{:>6}"


def comparison(
    view: View, soldier: SoldierView, letter: str, options: Sequence[Matchup]
) -> Iterator[str]:
    yield f"### {plain(soldier.name)} against {plain(labels.hostile(view, letter))}"
    yield plain(status.hostile_state(view, view.hostile(letter)))
    if soldier.suppress:
        yield f"⚠️ {plain(soldier.name)} is Suppressed, and has to Recover before attacking."
    if not soldier.actions:
        yield f"⚠️ {plain(soldier.name)} has no Actions left. These are the odds if they had."
    offers = [(option, option.result) for option in options if isinstance(option.result, Quote)]
    if offers:
        yield _table(view, offers)
    for option in options:
        if isinstance(option.result, Refusal):
            yield f"{bold(_weapon(view, option))}: {plain(option.result.reason)}"
        else:
            yield from _modifiers(view, option, option.result)
    if not options:
        yield f"{plain(soldier.name)} has no weapon that reaches."
    yield from _key(view, [offer for _, offer in offers])


def squad(view: View, matchups: Mapping[int, Sequence[Matchup]]) -> Iterator[str]:
    """Each Soldier's surest shot at one Hostile, the best first, and then why others have none."""
    shots, unable = [], []
    for number, options in matchups.items():
        who = view.soldier(number)
        offers = [
            (o, o.result) for o in options if isinstance(o.result, Quote) and not o.attack.door
        ]
        every = [(option, shot) for option, offer in offers for shot in offer.shots]
        if not every:
            unable.append(plain(who.name))
            continue
        option, shot = max(every, key=lambda each: (each[1].odds.kill, -each[1].odds.noise))
        empty = any(gun.empty and gun.serial == option.attack.weapon for gun in who.gear)
        notes = (
            ["Suppressed"] * bool(who.suppress) + ["empty"] * empty + [count(who.actions, "Action")]
        )
        how = f"{_weapon(view, option)}, {shot.odds.mode.name}"
        line = f"{how}: {previews.odds(view, shot)} ({', '.join(notes)})"
        shots.append((-shot.odds.kill, f"- {bold(who.name)} · {plain(line)}"))
    yield "**The squad's best shots**"
    yield from (line for _, line in sorted(shots))
    yield f"- No shot: {listed(unable)}" * bool(unable)


def _weapon(view: View, option: Matchup) -> str:
    return labels.weapon(view, option.attack) + " on the Door" * option.attack.door


def _table(view: View, offers: Sequence[tuple[Matchup, Quote]]) -> str:
    rows = [_ROW.format("", "Kill", "Supp", "Rld", "Alarm", "Noise")]
    for option, offer in offers:
        rows.append(_tame(_weapon(view, option))[:TABLE_WIDTH])
        rows += map(_row, offer.shots)
    return "\n".join(["```", *rows, "```"])


def _row(shot: Shot) -> str:
    odds = shot.odds
    chances = map(percent, (odds.kill, odds.suppress, odds.reload, shot.alarm))
    return _ROW.format(_tame(odds.mode.name), *chances, f"+{odds.noise}")


def _tame(name: str) -> str:
    """Escapes do not work in a code block, so a pack's names keep only harmless characters."""
    return re.sub(r"[^\w '-]", "", name)


def _modifiers(view: View, option: Matchup, offer: Quote) -> Iterator[str]:
    profile = offer.profile
    assert profile
    facts = [f"Range {profile.range}", count(len(offer.cost.actions), "Action")]
    if option.ammo:
        facts.append(f"{option.ammo} ammo")
    yield f"{bold(_weapon(view, option))} · {' · '.join(facts)}"
    for gear in view.soldier(option.attack.soldier).gear:
        if gear.serial == option.attack.weapon and gear.empty:
            yield "- ⚠️ Empty. " + (
                "These are the odds after a Reload." if gear.spare else "It has no ammo left."
            )
    yield f"- Attack: d10{plain(added(profile.attack_bonuses))} needs {profile.kill}"
    yield f"- Defeat Cover: d6{plain(added(profile.cover_bonuses))} needs {profile.cover}"
    if profile.noise_bonuses:
        yield f"- Noise for each die:{plain(added(profile.noise_bonuses))}"
    if profile.dice_bonuses:
        yield f"- Attack dice:{plain(added(profile.dice_bonuses))}"
    if profile.kill_bonuses:
        yield f"- EKIA on a kill:{plain(added(profile.kill_bonuses))}"


def _key(view: View, offers: Sequence[Quote]) -> Iterator[str]:
    if not offers:
        return
    yield (
        "-# Kill: at least one falls. Supp: only pinned. Rld: the gun empties. "
        f"Alarm: this attack sounds it. Noise is {view.noise} of {view.alarm_at}."
    )
    if aimed := next((o for o in offers if o.profile and o.profile.draws_counter), None):
        blank = aimed.shots[0].odds.no_shot
        share = f", which gives no shot {percent(blank)} of the time" if blank else ""
        yield f"-# The odds include the Unaware Target counter{share}."


def turn_ahead(view: View, ahead: Forecast) -> Iterator[str]:
    yield "### If the turn ended now"
    for volley in ahead.volleys:
        target, *others = volley.dangers
        again = f", attacks again {percent(volley.again)}" if volley.again else ""
        yield f"{named(volley.hostile)} shoots at {_danger(target)}{again}"
        yield from (f"- and may catch {_danger(other)}" for other in others)
    if ahead.holding_fire:
        yield f"Aware, but with no shot this turn: {listed(list(map(named, ahead.holding_fire)))}."
    if not ahead.volleys:
        yield "Nobody would shoot."
    yield from (f"🚨 {named(runner)} would reach the alarm." for runner in ahead.arriving)

    yield f"**Search** {total(ahead.searchers)}, less Activity {ahead.activity}"
    yield from (f"- {plain(searcher.source)}: +{searcher.amount}" for searcher in ahead.searchers)
    tops = view.noise_after_search == view.alarm_at and not view.on_alert
    alarm = "🚨 That sounds the alarm." if tops else ""
    yield f"Noise {view.noise} → {view.noise_after_search} of {view.alarm_at}. {alarm}".rstrip()
    shots = " Chances are for one roll, before any defence." * bool(ahead.volleys)
    yield f"-# As things stand: Hostiles may arrive or move before they search.{shots}"


def dangers_to(ahead: Forecast, soldiers: Collection[int]) -> Iterator[str]:
    for volley in ahead.volleys:
        for danger in volley.dangers:
            if danger.soldier.number in soldiers:
                yield f"{named(volley.hostile)} would shoot at {_danger(danger)}"


def _danger(danger: Danger) -> str:
    down = f" (Down {percent(danger.down)})" if danger.down else ""
    wound = f"wound {percent(danger.wound)}{down}"
    return f"{named(danger.soldier)}: {wound}, Suppress {percent(danger.suppress)}"
