"""The few things that are most worth doing now, for the front of a Soldier's panel."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from engine.advice.autopilot.cards import play_a_card
from engine.advice.autopilot.outlook import Outlook
from engine.advice.autopilot.worth import menace
from engine.play.checks import Way
from engine.play.ways import Ways
from engine.state import actions as act
from engine.state.board import Board
from engine.state.given import Given
from engine.state.pieces import Soldier

MOST = 4
_NOT_TO_BE_MISSED = act.Activate, act.OpenLock, act.Designate, act.CallStrike, act.Trigger


def first_row(board: Board, soldier: int, ways: Callable[[Given], Ways]) -> list[Way]:
    """Out of what `ways` finds legal for a Soldier. It offers a choice, where a hint makes one."""
    row: dict[act.Action, Way] = {}
    for way in _in_order(board, board.soldier(soldier), ways):
        row[way.action] = way
        if len(row) == MOST:
            break
    return list(row.values())


def _in_order(board: Board, soldier: Soldier, ways: Callable[[Given], Ways]) -> Iterator[Way]:
    """A kind of action is listed only when its turn comes, and the row may be full by then."""
    outlook = Outlook(board, None)

    @cache
    def found(*kinds: type) -> Ways:
        return ways(Given(*kinds, crew=[soldier.number]))

    def of(*kinds: type, **fields: Any) -> list[Way]:
        given = Given(**fields)
        return [w for w in found(*kinds).best if given.admits(w.action) and not w.cost.gives_up]

    near = sorted(board.hostiles.values(), key=lambda hostile: -menace(outlook, hostile))
    pressing = [
        way for h in outlook.runners + outlook.quarry for way in of(act.Attack, hostile=h.letter)
    ]
    others = [w for h in near for w in of(act.Attack, hostile=h.letter) if w not in pressing]
    slot = outlook.headings.get(soldier.number) or outlook.route.ahead(soldier)

    yield from of(act.Recover)
    yield from pressing[:2]
    yield from of(*_NOT_TO_BE_MISSED)[:2]
    yield from (w for w in found(act.Move).best if Given(slot=slot).admits(w.action))
    # A new Location's guards start searching at once, so it waits for someone who can walk in.
    fresh = any(each.actions and not each.moved for each in board.living)
    held = [(owner.number, card.id) for owner, card in outlook.locations if fresh]
    scouts = [way for location in held for way in of(act.PlayLocation, location=location)]
    yield from scouts[:1]
    if card := play_a_card(Outlook(board, [soldier.number])):
        yield from (way for way in found(act.PlayCard) if way.action == card.action)
    yield from (w for gun in soldier.gear if gun.empty for w in of(act.Reload, weapon=gun.serial))
    yield from others[: len(pressing) < 2]
    yield from of(act.Draw)
    yield from [way for hostile in near for way in of(act.Goggles, hostile=hostile.letter)][:1]
    yield from [way for way in scouts if way.plan.bill.soldier is soldier][:1]
    yield from of(act.Retain, act.FirstAid)[:1]
    yield from others[1:2]
    evades = (way for hostile in near for way in of(act.Evade, hostile=hostile.letter))
    yield from [way for way in evades if set(way.cost.xp) <= {soldier.number}][:1]
