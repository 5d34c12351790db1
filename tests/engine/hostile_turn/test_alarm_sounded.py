from engine.state.actions import Held, PlayLocation
from tests.engine.kit import ASH, BIRCH, Table


def mobilized(t):
    return [slot.number for slot in t.board.slots if slot.mobilized]


def test_the_first_turn_brings_confusion_two_mobilized_slots_and_a_reaction_force():
    t = Table(ASH, BIRCH)
    t.board.noise = 20
    t.hostile(1), t.hostile(2), t.hostile(3), t.runner(3, 4)
    t.sound_alarm()
    t.end_turn(pick=[2, 2, 2, 2])
    assert (t.board.noise, mobilized(t), t.countdowns) == (20 - 3 - 8, [1, 2], {})
    assert [(h.face.name, h.slot, h.target) for h in t.board.hostiles.values()] == [
        ("Guard", 1, 2),
        ("Guard", 2, 2),
        ("Guard", 3, None),
        ("Guard", 4, 2),
        ("Riders", 2, 2),
    ]


def test_mobilization_spreads_a_slot_a_turn_through_empty_slots_and_stops_at_the_objective():
    t = Table(laid=False)
    t.stack("reaction_forces", *["riders"] * 5)
    t.sound_alarm()
    for slots, forces in ([1, 2], [2]), ([1, 2, 3], [3]), ([1, 2, 3, 4], [4]), ([1, 2, 3, 4], []):
        t.board.hostiles.clear()
        t.end_turn()
        assert (mobilized(t), [h.slot for h in t.board.hostiles.values()]) == (slots, forces)


def test_confusion_comes_only_once():
    t = Table()
    t.stack("reaction_forces")
    t.sound_alarm()
    t.board.noise = 25
    t.end_turn(), t.end_turn()
    assert t.board.noise == 25 - 3 - 8 - 3


def test_reaction_forces_are_limited_to_their_deck_and_a_dead_one_returns_to_it():
    t = Table()
    t.stack("reaction_forces", "riders")
    t.sound_alarm()
    t.end_turn()
    t.end_turn(d10=1, d6=1)
    (riders,) = t.board.hostiles.values()
    riders.ekia = 3
    t.shoot(d10=9, d6=3)
    assert (t.one.xp, t.secrets.hostiles.discards) == (4, [])
    t.end_turn()
    assert [(h.face.name, h.slot) for h in t.board.hostiles.values()] == [("Riders", 4)]


def test_hostiles_drawn_into_a_mobilized_slot_are_aware():
    t = Table(laid=False)
    t.stack("reaction_forces")
    t.sound_alarm()
    t.end_turn()
    t.deal("gate")
    t.do(PlayLocation(Held(1, "gate")))
    assert [hostile.target for hostile in t.board.hostiles.values()] == [1, 1]
