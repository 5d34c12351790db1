from engine.errors import Rule
from engine.state.actions import Draw, Held, Payment, PickUp, Retain
from engine.state.events.mission import ResourcesRecounted
from tests.engine.kit import ASH, BIRCH, CEDAR, Table, ids, only, recruit


def test_a_downed_soldier_drops_gear_and_loses_cards_skills_and_xp():
    t = Table(recruit("ash", "whisper", skills=("hacker",)), BIRCH)
    t.one.xp = 3
    t.deal("aim", "dash", "gate")
    t.play("drive")
    t.do(Retain(1, "drive"), Payment((Held(1, "dash"),)))
    gun = t.gear("whisper")
    t.shooter("7")
    t.end_turn(d10=6, d6=3)
    assert (t.one.down, t.one.hand, t.one.skills, t.one.xp, t.board.lasting) == (
        True,
        [],
        [],
        0,
        [],
    )
    assert ids(t.secrets.actions.discards) == ["aim", "dash", "drive"]
    assert t.refuses(Draw(1)) is Rule.SOLDIER_DOWN
    t.do(PickUp(2, gun.serial))
    assert gun in t.two.gear


def test_a_down_recounts_resources_at_once():
    t = Table(recruit("ash", "carbine"), BIRCH)
    t.shooter("6")
    assert only(t.end_turn(d10=6, d6=3), ResourcesRecounted) == ResourcesRecounted(30, 13, 1)


def test_hunters_of_a_downed_soldier_draw_new_targets_among_the_living():
    t = Table(ASH, BIRCH, CEDAR)
    hunters = t.shooter("6"), t.aware(4), t.aware(4, target=2)
    t.end_turn(d10=6, d6=3, pick=[2, 3])
    assert [hunter.target for hunter in hunters] == [2, 3, 2]


def test_hostiles_do_not_search_for_the_downed():
    t = Table(ASH, BIRCH)
    t.one.slot = 3
    t.shooter("6", slot=3, search=[9, 0, 0])
    t.end_turn(d10=6, d6=3)
    assert t.board.noise == 0
