import engine
from engine.state.board import Stage
from tests.engine.kit import ASH, CEDAR, PACK, Table, ids, pack_with, setup_of


def test_the_table_starts_quiet_with_everyone_on_the_mission_card():
    view = engine.view(engine.start_game(PACK, setup_of(ASH, CEDAR), seed=3))
    cards = [slot.card and slot.card.name for slot in view.slots]
    assert cards == ["Drill", None, None, "Hut", "Boat"]
    assert (view.turn, view.turns_left, view.noise, view.resources) == (1, 8, 0, 13 + 6)
    assert (view.on_alert, view.jam, view.stage, view.hostiles) == (
        False,
        False,
        Stage.INACTIVE,
        (),
    )
    assert [(s.slot, s.actions, len(s.hand)) for s in view.soldiers] == [(1, 2, 6), (1, 3, 0)]


def test_markers_in_the_opening_hand_become_locations():
    pack = pack_with(actions={"marker": {"copies": 200}})
    hand = engine.start_game(pack, setup_of(ASH), seed=3).board.soldier(1).hand
    assert len(hand) == 6
    assert "marker" not in ids(hand)
    assert any(held.id in pack.locations for held in hand)


def test_the_terms_of_all_four_cards_add_up():
    t = Table(
        insertion={"time": -2, "start_noise": 4},
        objective={"time": 1},
        extraction={"start_noise": 1},
    )
    assert (t.board.turns_left, t.board.noise) == (7, 5)


def test_a_scenario_picks_the_smallest_squad_with_a_soldier_for_everyone():
    small, large = (PACK.scenarios[name].squads[0] for name in ("exercise", "manoeuvres"))
    scenario = PACK.scenarios["exercise"].model_copy(update={"squads": (large, small)})
    assert [scenario.setup(players).squad for players in (1, 2, 3, 4)] == [
        small,
        small,
        large,
        large,
    ]
