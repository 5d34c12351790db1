"""What has happened since the last board, drawn under the slots where it happened."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from bot.narration.changes import Changes, Piece
from bot.render import icons
from bot.render.colors import (
    AMBER,
    DEEP,
    EDGE,
    GREEN,
    MUTED,
    NIGHT,
    PANEL,
    RED,
    STEEL,
    WHITE,
    Color,
)
from bot.render.fonts import BOLD, bold
from bot.render.layout.runs import NOTHING, Run, chip, icon, join, over, pip, token, words
from bot.render.layout.threats import mood_of
from bot.render.marks import Box, Mark, Rectangle
from engine.state.view import View

_SIZE = 48
_LANE = 62
_HEAD = 30
_SHORTEST = 88
_APART = 20
_FEW_LANES = 3
_MOST_ABREAST = 14
_DASH = 22

Slots = Mapping[Piece, int]
Lane = list[tuple[int, Run]]  # each at its x


class Deed(NamedTuple):
    """Two ends with a line between them, or only a `head`."""

    start: int  # slots
    end: int
    head: Run
    tail: Run = NOTHING
    fire: Color | None = None

    @property
    def is_move(self) -> bool:
        return bool(self.tail.width) and not self.fire


def lanes(
    view: View, changes: Changes, centres: Mapping[int, int], top: Box
) -> tuple[list[Mark], Box]:
    """The marks, and the box that holds them all.

    In a busy turn only the moves stay under their slots. The rest fill the room left, in frames.
    """
    inside = top.inset(8)
    rows: list[Lane] = []
    for deed in _deeds(view, changes, under_slots=True):
        _place(rows, *_stretched(deed, centres, inside), inside, leeway=_SIZE)
    if len(rows) > _FEW_LANES:
        rows = []
        told = _deeds(view, changes, under_slots=False)
        for deed in sorted(told, key=lambda deed: not deed.is_move):
            if deed.is_move:
                _place(rows, *_stretched(deed, centres, inside), inside, leeway=_SIZE)
            else:
                framed = chip(_joined(deed, _SHORTEST, rightward=True), PANEL, EDGE, _LANE - 4)
                _place(rows, framed, inside.x, inside, leeway=inside.width)
    box = top.with_height(len(rows) * _LANE + 4 if rows else 0)
    marks: list[Mark] = [Rectangle(box, DEEP)] if rows else []
    for index, row in enumerate(rows):
        for x, run in row:
            marks += run.at(x, top.y + 2 + index * _LANE + _LANE // 2)
    return marks, box


def _deeds(view: View, changes: Changes, under_slots: bool) -> Iterator[Deed]:
    """Those that are not drawn under their slots are grouped as if they were all in one."""
    slots: dict[Piece, int | None] = {letter: how.slot for letter, how in changes.gone.items()}
    slots |= {s.number: s.slot for s in view.soldiers} | {h.letter: h.slot for h in view.hostiles}
    here = {piece: slot for piece, slot in slots.items() if slot}
    yield from _moves(view, changes, here)
    # Hostiles fire before they move. A Soldier's shot is drawn from where they now stand.
    firing = here | {p: at for p, at in changes.moved_from.items() if at and isinstance(p, str)}
    if not under_slots:
        here = firing = dict.fromkeys(here, 1)
    yield from _attacks(view, changes, here, firing)
    yield from _news(view, changes, here)
    for piece in dict.fromkeys([*changes.harm, *changes.gone]):
        if piece not in changes.attackers and piece in here:
            head = join(_tag(view, piece), _result(view, changes, piece), gap=4)
            yield Deed(here[piece], here[piece], head)


def _moves(view: View, changes: Changes, here: Slots) -> Iterator[Deed]:
    moves: dict[tuple[int | None, int], list[Piece]] = defaultdict(list)
    for piece, origin in changes.moved_from.items():
        if piece in here and origin != here[piece]:
            moves[origin, here[piece]].append(piece)
    for (start, end), movers in moves.items():
        left = over(pip(56, 36, EDGE, None, 16), words(str(start or "?"), WHITE, BOLD))
        yield from (Deed(start or end, end, head, left) for head in _tags(view, movers))


def _attacks(view: View, changes: Changes, here: Slots, firing: Slots) -> Iterator[Deed]:
    for target, attackers in changes.attackers.items():
        by_slot: dict[int, list[Piece]] = defaultdict(list)
        for attacker in filter(firing.__contains__, attackers):
            by_slot[firing[attacker]].append(attacker)
        result, color = _result(view, changes, target), RED if isinstance(target, int) else AMBER
        for slot, together in by_slot.items():
            for tail in _tags(view, together):
                head = join(_tag(view, target), result, gap=4)
                yield Deed(slot, here.get(target, slot), head, tail, color)
                result = NOTHING  # it is the sum of all the attacks, so it is drawn once


def _news(view: View, changes: Changes, here: Slots) -> Iterator[Deed]:
    """Who is new, who has run for the alarm, and who has turned Aware and done nothing else."""
    signs: dict[tuple[int, Run], list[Piece]] = defaultdict(list)
    for hostile in view.hostiles:
        letter, mood = hostile.letter, mood_of(view, hostile)
        if letter in changes.new:
            signs[here[letter], icon(icons.sparkle, WHITE, 44)].append(letter)
        drawn = letter in changes.new or letter in changes.moved_from or changes.fired(letter)
        notable = mood.countdown or (hostile.target and not drawn)
        if letter in changes.alerted and notable and mood.drawing:
            signs[here[letter], icon(mood.drawing, mood.color, 44)].append(letter)
    for (slot, sign), pieces in signs.items():
        yield from (Deed(slot, slot, join(sign, run, gap=4)) for run in _tags(view, pieces))


def _tags(view: View, pieces: Sequence[Piece]) -> Iterator[Run]:
    for first in range(0, len(pieces), _MOST_ABREAST):
        yield join(*(_tag(view, piece) for piece in pieces[first : first + _MOST_ABREAST]), gap=3)


def _tag(view: View, piece: Piece) -> Run:
    """A disc for a Soldier, and a square for a Hostile."""
    if isinstance(piece, int):
        return token(piece, _SIZE)
    hostile = next((hostile for hostile in view.hostiles if hostile.letter == piece), None)
    ink, fill = (NIGHT, mood_of(view, hostile).color) if hostile else (WHITE, STEEL)
    letter = words(piece, ink, bold(42) if len(piece) == 1 else BOLD)
    return over(pip(max(_SIZE - 4, letter.width + 8), _SIZE, fill, None, 6), letter)


def _result(view: View, changes: Changes, piece: Piece) -> Run:
    fell = icon(icons.skull, WHITE, 44)
    if isinstance(piece, str) and (how := changes.gone.get(piece)):
        return fell if how.killed else words("gone", MUTED, bold(34))
    harm = NOTHING
    if amount := changes.harm.get(piece):
        sign = icons.heart if isinstance(piece, int) else icons.reticle
        harm = join(icon(sign, RED, 40), words(f"−{amount}", RED, bold(48)), gap=2)
    if isinstance(piece, int) and view.soldier(piece).down:
        return join(harm, fell, gap=4)
    pinned = icon(icons.suppressed, AMBER, 40) if piece in changes.suppressed else NOTHING
    door = icon(icons.open_door, GREEN, 40) if piece in changes.opened else NOTHING
    result = join(harm, pinned, door, gap=4)
    return result if result.width else words("miss", MUTED, bold(34))


def _stretched(deed: Deed, centres: Mapping[int, int], box: Box) -> tuple[Run, int]:
    """The deed with each end under its slot, and the x that puts it there."""
    start, end = centres[deed.start], centres[deed.end]
    ends = deed.head.width + deed.tail.width + 8
    length = min(box.width - ends, max(_SHORTEST, abs(end - start) - ends // 2))
    run = _joined(deed, length, rightward=end >= start)
    x = (start + end - run.width) // 2
    if deed.tail.width:
        x += (deed.head.width - deed.tail.width) // (4 if end >= start else -4)
    return run, max(box.x, min(x, box.right - run.width))


def _joined(deed: Deed, length: int, rightward: bool) -> Run:
    if not deed.tail.width:
        return deed.head
    left, right = (deed.tail, deed.head) if rightward else (deed.head, deed.tail)
    return join(left, _line(length, rightward, deed.fire), right, gap=4)


def _line(length: int, rightward: bool, fire: Color | None) -> Run:
    """Tracer that ends in a burst, or a solid arrow."""
    if fire:
        head = icon(icons.burst, fire, 40)
        count = (length - head.width) // _DASH
        dashes = join(*[pip(_DASH - 8, 8, fire, None, 3)] * count, gap=8)
        shaft = over(Run(length - head.width), dashes)
    else:
        head = icon(icons.rightward if rightward else icons.leftward, WHITE, _HEAD)
        shaft = pip(length - head.width, 8, WHITE, None, 0)
    return join(shaft, head, gap=0) if rightward else join(head, shaft, gap=0)


def _place(rows: list[Lane], run: Run, x: int, box: Box, leeway: int) -> None:
    """In the first lane that has room within `leeway` of x, or else in a new one."""
    for row in rows:
        barred = [(at - _APART - run.width, at + other.width + _APART) for at, other in row]
        for place in sorted([x, *chain(*barred)], key=lambda place: abs(place - x)):
            near = abs(place - x) <= leeway and box.x <= place <= box.right - run.width
            if near and not any(low < place < high for low, high in barred):
                row.append((place, run))
                return
    rows.append([(x, run)])
