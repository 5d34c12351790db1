"""The band above the squad: runners, lasting cards and the next Hostile.

A failing checkpoint gets a banner over it. Once the mission is over, it holds the result instead.
"""

from collections.abc import Iterator

from bot.render import icons
from bot.render.colors import BLUE, GREEN, NIGHT, ORANGE, PANEL, RED, UNREVEALED, WHITE
from bot.render.fonts import BOLD, bold, stencil
from bot.render.layout.hostiles import shield
from bot.render.layout.runs import (
    GAP,
    NOTHING,
    Run,
    abridged,
    chip,
    ends,
    icon,
    join,
    name,
    plural,
    roomiest,
    tally,
    token,
    words,
)
from bot.render.layout.threats import countdown
from bot.render.marks import Box, Mark, Rectangle
from engine.cards.hostiles import Face
from engine.state.board import Outcome
from engine.state.view import LastingView, RunnerView, View

_CAUSES = {
    Outcome.EXTRACTED: "The squad is out",
    Outcome.HELD: "The squad has held",
    Outcome.OVERRUN: "The position is overrun",
    Outcome.ALL_DOWN: "Every Soldier is Down",
    Outcome.OUT_OF_TIME: "Time ran out",
    Outcome.OBJECTIVE_FAILED: "It could not be completed",
    Outcome.INSERTION_BLOWN: "The Insertion was blown",
}
_NAME_WIDTH = 200
_BAND = 44
_WARNING = 56


def height(view: View) -> int:
    return 80 if view.outcome else _BAND + (_WARNING + 8 if view.intruders else 0)


def band(view: View, box: Box) -> list[Mark]:
    if view.outcome:
        return _banner(view.outcome, box)
    warning = _breach(view, box.with_height(_WARNING)) if view.intruders else []
    return warning + _chips(view, box.below(box.bottom - _BAND))


def _breach(view: View, box: Box) -> list[Mark]:
    letters = [hostile.letter for hostile in view.intruders]
    wordings = (
        words(f"CLEAR {who} BEFORE THE TURN ENDS, OR LOSE THE MISSION", NIGHT, bold(46))
        for who in (
            f"HOSTILE{'S' * (len(letters) > 1)} {', '.join(letters)}",
            f"{len(letters)} HOSTILES",
        )
    )
    return [Rectangle(box, RED), *roomiest(box.width - 2 * GAP, wordings).centred_in(box)]


def _chips(view: View, box: Box) -> list[Mark]:
    upcoming = _next_hostile(view.next_hostile) if view.next_hostile else NOTHING
    room = box.width - upcoming.width - GAP
    # Threats come first, but always leave room to count the cards.
    least = _more_cards(len(view.lasting)).width + GAP if view.lasting else 0
    threats = _runners(view, room - least)
    cards = abridged(
        [_lasting(card) for card in view.lasting],
        room - threats.width - GAP,
        lambda shown: _more_cards(len(view.lasting) - shown),
    )
    news = join(threats, cards, gap=GAP)
    return ends(box, roomiest(room, [join(news, *_add_ons(view), gap=GAP), news]), upcoming)


def _add_ons(view: View) -> Iterator[Run]:
    """Reminders, for when there is room."""
    if drop := view.insertion.airborne:
        yield chip(words(f"{plural(drop.draws, 'Enemy Lines card')} a turn", ORANGE), PANEL)
    if (support := view.air_support) and not support.flown:
        title = name(
            support.platform.name, 2 * _NAME_WIDTH, BLUE, fallback="Strike", suffix=" on call"
        )
        yield chip(join(icon(icons.aircraft, BLUE, 26), title), PANEL)


def _banner(outcome: Outcome, box: Box) -> list[Mark]:
    verdict, color = ("MISSION COMPLETE", GREEN) if outcome.won else ("MISSION FAILED", RED)
    cause = words(_CAUSES[outcome], NIGHT, bold(46))
    line = join(words(verdict, NIGHT, stencil(66)), cause, gap=40)
    return [Rectangle(box, color), *line.centred_in(box)]


def _runners(view: View, width: int) -> Run:
    runners = sorted(view.runners, key=lambda runner: (runner.held, runner.left))

    def rest(shown: int) -> Run:
        evaded = sum(runner.evaded for runner in runners[shown:])
        text = f"+{len(runners) - shown} running" + (f", {evaded} Evaded" if evaded else "")
        return words(text, ORANGE, BOLD)

    return abridged([_runner(view, runner) for runner in runners], width, rest)


def _runner(view: View, runner: RunnerView) -> Run:
    text = f"{runner.hostile.letter} · {'EVADED · ' * runner.evaded}{countdown(view, runner)}"
    ticking = not (runner.held or view.on_alert)
    color, fill = (NIGHT, ORANGE) if ticking else (ORANGE, None)
    return chip(join(icon(icons.bell, color, 26), words(text, color, BOLD)), fill, ORANGE)


def _lasting(lasting: LastingView) -> Run:
    title = name(
        lasting.card.name, _NAME_WIDTH, WHITE, fallback="Card", suffix="+" * lasting.upgunned
    )
    holder = words("Team", GREEN, BOLD) if lasting.card.team else token(lasting.soldier, 32)
    retain = words("Retained" if lasting.paid else "Retain due") if lasting.card.retain else NOTHING
    return chip(join(holder, title, retain), PANEL)


def _more_cards(count: int) -> Run:
    return words(f"+{plural(count, 'card')} in play")


def _next_hostile(face: Face) -> Run:
    title = name(face.name, _NAME_WIDTH, WHITE, fallback="Hostile", suffix=" ?")
    reticles = tally(icons.reticle, face.reticles, WHITE)
    return chip(
        join(words("Next Hostile"), title, reticles, shield(face.cover), gap=10), UNREVEALED
    )
