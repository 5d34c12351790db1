"""Each mission type's board, from positions that the engine has played into."""

import pytest

from bot.render import icons
from bot.render.layout import lay_out
from bot.render.marks import Icon
from engine.state.actions import Activate, Deploy, Designate, Held, PlayLocation
from tests.engine import mission_types as types
from tests.engine.kit import ASH, BIRCH
from tests.render.test_layout import faults, in_columns, said

LONG_ROUTE = {"objective_slot": 7, "activity": {"1-7": 4}}
PACK = types.pack_with(
    missions=dict.fromkeys(["drill", "sortie", "front", "left-flank"], LONG_ROUTE)
)


def table(orders, *squad, laid=True):
    return types.Table(orders, *squad or [ASH, BIRCH], laid=laid, pack=PACK)


def escape():
    t = table(types.ESCAPE, laid=False).begin()
    t.lay(6, entrance=2), t.lay(5, entrance=1)
    t.one.slot, t.two.slot = 5, 6
    t.unrevealed(slot=7)
    return t


def raid():
    t = table(types.RAID).begin()
    t.gather(6)
    t.stack("hostiles", "nothing", "sentry")
    t.do(Activate()), t.play("spot", "A"), t.gather(4)
    return t


def holding_action():
    t = table(types.HOLDING_ACTION).begin(pick=[1, 2, 1, 2, 1])
    t.board.hostile("E").slot = 7
    return t


def hold_the_line():
    t = table(types.HOLD_THE_LINE).begin()
    t.do(Deploy(5)), t.do(Deploy(7))
    t.unrevealed(slot=1), t.unrevealed(slot=6)
    return t


def multiple_objectives():
    t = table(types.orders(mission="tour", others=["tower"]), laid=False).begin()
    t.lay(2), t.gather(2), t.complete_objective()
    t.one.slot = 3
    return t


def airborne():
    return table(types.AIRBORNE, types.FIR, types.GUM, laid=False).begin(d10=[1, 9])


def k9():
    t = table(types.K9, types.HANDLER, BIRCH, laid=False).begin()
    for slot in range(2, 6):
        t.lay(slot), t.gather(slot)
    t.deal("meadow"), t.stack("encounters", "tripwire")
    t.do(PlayLocation(Held(1, "meadow")))
    return t


def jtac():
    t = table(types.JTAC, types.CONTROLLER, BIRCH).begin()
    t.gather(6)
    t.do(Activate()), t.do(Designate(1), d10=9)
    return t


BREACH = "CLEAR {} BEFORE THE TURN ENDS, OR LOSE THE MISSION"
BOARDS = {
    escape: ({"ESCAPE FROM HERE", "EXIT"}, {icons.leftward}, [5, 6, 7]),
    raid: ({"EXIT"}, {icons.leftward}, [3, 4, 5]),
    holding_action: ({"HOLD", BREACH.format("HOSTILE E")}, {icons.rightward}, [3, 4, 5, 7]),
    hold_the_line: ({"KEEP CLEAR", BREACH.format("HOSTILES A, B")}, set(), [1, 5, 6, 7]),
    multiple_objectives: (
        {"OBJECTIVE COMPLETE", "OBJECTIVE INACTIVE", "Ridge only"},
        {icons.rightward},
        [2, 3, 4, 5],
    ),
    airborne: ({"1 Enemy Lines card a turn"}, {icons.rightward}, [1, 7, 8]),
    k9: ({"Tripwire 7+", "K9 search 7+", "Rex · Discipline 2"}, {icons.rightward}, [5, 6, 7]),
    jtac: ({"Air strike: Guidance 2", "Jet on call"}, {icons.rightward}, [5, 6, 7]),
}


@pytest.mark.parametrize("position", BOARDS)
def test_the_board_shows_the_direction_checkpoint_or_progress(position):
    view, (words, arrows, columns) = position().view, BOARDS[position]
    picture = lay_out(view, {}, title="", goal="")
    drawn = {mark.drawing for mark in picture.marks if isinstance(mark, Icon) and mark.box.y < 230}
    assert words <= set(said(view))
    assert drawn & {icons.leftward, icons.rightward} == arrows
    assert in_columns(view) == columns
    assert faults(picture) == []


@pytest.mark.parametrize("position", [holding_action, hold_the_line])
def test_a_defence_has_no_exit_and_no_warning_while_it_is_clear(position):
    t = position()
    for hostile in t.view.intruders:
        del t.board.hostiles[hostile.letter]
    words = said(t.view)
    assert "KEEP CLEAR" in words
    assert not [word for word in words if word in ("EXIT", "BREACHED") or "LOSE" in word]
