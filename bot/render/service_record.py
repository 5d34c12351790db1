"""The service record as a card: totals, wins, best scores, levels, campaigns and medals."""

from collections.abc import Sequence

from bot.narration.service_record import (
    BEST_SHOWN,
    CAMPAIGNS_SHOWN,
    BestScore,
    ServiceRecord,
    Wins,
    times,
)
from bot.render import icons
from bot.render.colors import AMBER, BLUE, DEEP, EDGE, GREEN, MUTED, NIGHT, PANEL, STEEL, WHITE
from bot.render.fonts import Style, bold, stencil
from bot.render.layout import WIDTH
from bot.render.layout.runs import ends, icon, join, name, over, words
from bot.render.marks import Box, Mark, Picture, Rectangle
from bot.render.paint import encode, paint
from engine.queries import MEDALS, Medal

_MARGIN, _GAP, _PADDING = 22, 10, 20
_BANNER, _TOTALS, _HEADING, _ROW, _MEDAL = 96, 150, 64, 56, 84
_MEDALS_ACROSS, _LEVELS_ACROSS = 4, 2
_TEXT = Style(40)
_EMBLEMS = {
    "ghost": icons.shut_eye,
    "hush": icons.speaker,
    "clean-hands": icons.sparkle,
    "unscathed": icons.shield,
    "loud-way-out": icons.bell,
    "last-one-out": icons.open_door,
    "eleventh-hour": icons.hourglass,
    "home-early": icons.aircraft,
    "alone": icons.goggles,
    "shoestring": icons.crate,
    "hard-won": icons.flag,
    "level-five": icons.upward,
    "close-quarters": icons.skull,
    "long-shot": icons.reticle,
    "three-at-once": icons.bullet,
    "nick-of-time": icons.pause,
    "never-there": icons.dots,
    "trapper": icons.burst,
    "field-medic": icons.bandage,
    "good-dog": icons.paw,
    "campaigner": icons.structure,
    "clean-sweep": icons.tick,
    "second-wind": icons.rightward,
    "all-present": icons.heart,
}


def draw_service_record(record: ServiceRecord) -> bytes:
    """A PNG."""
    return encode(paint(lay_out(record)))


def lay_out(record: ServiceRecord) -> Picture:
    box = Box(_MARGIN, _MARGIN, WIDTH - 2 * _MARGIN, _BANNER)
    marks = _banner(record, box)
    box = box.under(_TOTALS, _GAP)
    marks += _totals(record, box)

    box = box.under(_HEADING + (_ROW + _GAP) * len(record.by_type) + _GAP, _GAP)
    left, right = box.columns(2, _GAP)
    upper = right.with_height(_HEADING + _ROW * len(record.by_difficulty))
    marks += _wins("Wins by type", record.by_type, left)
    marks += _wins("Wins by difficulty", record.by_difficulty, upper)
    marks += _best(record.best, right.below(upper.bottom + _GAP))

    if record.levels:
        rows = -(-len(record.levels) // _LEVELS_ACROSS)
        box = box.under(_HEADING + _ROW * rows + _GAP, _GAP)
        marks += _levels(record.levels, box, rows)
    if record.campaigns:
        rows = min(len(record.campaigns), CAMPAIGNS_SHOWN)
        box = box.under(_HEADING + _ROW * rows + _GAP, _GAP)
        marks += _campaigns(record, box, rows)
    rows = -(-len(MEDALS) // _MEDALS_ACROSS)
    box = box.under(_HEADING + _MEDAL * rows + _GAP, _GAP)
    return Picture((WIDTH, box.bottom + _MARGIN), marks + _medals(record, box, rows))


def _banner(record: ServiceRecord, box: Box) -> list[Mark]:
    inside, title = box.inset(_PADDING), words("SERVICE RECORD", NIGHT, stencil(66))
    whose = name(record.name, inside.width - title.width - 40, NIGHT, bold(56))
    return [Rectangle(box, BLUE), *ends(inside, title, whose)]


def _totals(record: ServiceRecord, box: Box) -> list[Mark]:
    totals = {
        "Played": record.played,
        "Won": record.won,
        "Silent wins": record.silent,
        "Kills": record.kills,
        "Streak": record.streak,
        "Best streak": record.best_streak,
    }
    marks: list[Mark] = []
    for (label, figure), cell in zip(totals.items(), box.columns(len(totals), _GAP), strict=True):
        upper = cell.inset(0, 6).with_height(86)
        marks.append(Rectangle(cell, PANEL))
        marks += name(str(figure), cell.width - _PADDING, WHITE, bold(76)).centred_in(upper)
        marks += words(label, MUTED, _TEXT).centred_in(upper.under(48, 0))
    return marks


def _panel(heading: str, box: Box) -> tuple[list[Mark], Box]:
    """A headed panel, and the room that is left in it."""
    top = box.inset(_PADDING).with_height(_HEADING)
    marks = [Rectangle(box, PANEL), *words(heading, BLUE, bold(42)).left_in(top)]
    return marks, box.inset(_PADDING, _GAP // 2).below(top.bottom - _GAP // 2)


def _wins(heading: str, rows: Sequence[Wins], box: Box) -> list[Mark]:
    marks, room = _panel(heading, box)
    for (kind, won, played), row in zip(rows, room.rows(len(rows)), strict=True):
        color = WHITE if played else MUTED
        figures = name(f"{won} of {played}" if played else "–", 190, color, _TEXT)
        marks += ends(row, words(kind, color, _TEXT), figures)
        bar = Box(row.right - 380, row.middle - 9, 180, 18)
        marks.append(Rectangle(bar, EDGE if played else DEEP, radius=4))
        if won:
            filled = max(8, bar.width * won // played)
            marks.append(Rectangle(bar._replace(width=filled), GREEN, radius=4))
    return marks


def _best(scores: Sequence[BestScore], box: Box) -> list[Mark]:
    marks, room = _panel("Best scores", box)
    for (points, title, note), row in zip(scores, room.rows(BEST_SHOWN), strict=False):
        marks += words(str(points), AMBER, bold(60)).right_in(row._replace(width=124))
        beside = Box(row.x + 148, row.y, row.width - 148, row.height)
        upper, lower = beside.inset(0, 4).rows(2) if note else (beside, beside)
        marks += name(title, beside.width, WHITE, _TEXT, "Mission").left_in(upper)
        marks += name(note, beside.width, MUTED, Style(32)).left_in(lower)
    return marks


def _levels(levels: Sequence[tuple[str, int]], box: Box, rows: int) -> list[Mark]:
    marks, room = _panel("Levels won", box)
    cells = (cell for row in room.rows(rows) for cell in row.columns(_LEVELS_ACROSS, 50))
    for (mission, level), cell in zip(levels, cells, strict=False):
        won = words(f"Level {level}", AMBER, bold(40))
        title = name(mission, cell.width - won.width - _PADDING, WHITE, _TEXT, "Mission")
        marks += ends(cell, title, won)
    return marks


def _campaigns(record: ServiceRecord, box: Box, rows: int) -> list[Mark]:
    marks, room = _panel(f"Campaigns · {record.campaigns_won}", box)
    for campaign, row in zip(record.campaigns, room.rows(rows), strict=False):
        verdict = words(campaign.verdict, AMBER if campaign.won else MUTED, bold(40))
        title = name(campaign.title, row.width - verdict.width - _PADDING, WHITE, _TEXT, "Campaign")
        marks += ends(row, title, verdict)
    return marks


def _medals(record: ServiceRecord, box: Box, rows: int) -> list[Mark]:
    held = sum(bool(record.medals[medal.id]) for medal in MEDALS)
    marks, room = _panel(f"Medals · {held} of {len(MEDALS)}", box)
    cells = (cell for row in room.rows(rows) for cell in row.columns(_MEDALS_ACROSS, _GAP))
    for medal, cell in zip(MEDALS, cells, strict=False):
        marks += _medal(medal, record.medals[medal.id], cell)
    return marks


def _medal(medal: Medal, earned: int, cell: Box) -> list[Mark]:
    """One that is yet to be earned is an empty ring."""
    if earned:
        badge = over(icon(icons.disc, AMBER, 68), icon(_EMBLEMS[medal.id], NIGHT, 42))
    else:
        badge = over(icon(icons.disc, STEEL, 68), icon(icons.disc, PANEL, 60))
    room, color = cell.width - badge.width - 12, WHITE if earned else MUTED
    return join(
        badge, name(medal.name, room, color, Style(38), suffix=times(earned)), gap=12
    ).left_in(cell)
