import pytest

import engine
from engine.errors import Refusal, Rule
from tests.engine.kit import ASH, BIRCH, CEDAR, DOGWOOD, ELM, Table, pack_with, recruit, setup_of


@pytest.mark.parametrize(
    ("squad", "orders", "rule"),
    [
        ([CEDAR], {}, Rule.SQUAD),
        ([ASH, ASH], {}, Rule.SQUAD),
        ([ASH, BIRCH], {"insertion": {"max_soldiers": 1}}, Rule.SQUAD),
        ([ASH, CEDAR], {"insertion": {"needs": {"squad": 1}}}, Rule.SQUAD),
        ([ASH], {"insertion": {"resources": -48}}, Rule.RESOURCES),
        ([ASH], {"mission": {"loadout": -10}}, Rule.LOADOUT),
        ([ASH], {"insertion": {"bars": ["boat"]}}, Rule.SET_UP),
        ([ASH], {"extraction": {"bars": ["walk-in"]}}, Rule.SET_UP),
        ([ASH], {"insertion": {"time": -8}}, Rule.SET_UP),
        ([ASH], {"mission": "boat"}, Rule.SET_UP),
        ([ASH], {"objective": "safe"}, Rule.PICK_AND_HACK),
        ([ELM], {"extraction": {"lock": {"skill": "hack", "need": 5}}}, Rule.PICK_AND_HACK),
    ],
)
def test_a_squad_or_set_of_cards_that_breaks_the_terms_is_refused(squad, orders, rule):
    with pytest.raises(Refusal) as refused:
        Table(*squad, **orders)
    assert refused.value.rule is rule


def test_a_squad_may_sit_exactly_on_every_limit():
    terms = {"resources": -44, "loadout": -9, "max_soldiers": 2, "needs": {"squad": 1}}
    assert Table(ASH, DOGWOOD, insertion=terms).board.resources == 16


@pytest.mark.parametrize(("size", "allowed"), [(0, False), (8, True), (9, False)])
def test_a_squad_has_one_to_eight_soldiers(size, allowed):
    twin = {"name": "Twin", "cost": 1, "health": 1, "cover": 1, "move": 1, "shadows": 5}
    twins = {f"twin-{n}": twin for n in range(size)}
    pack, setup = pack_with(soldiers=twins), setup_of(*map(recruit, twins))
    if allowed:
        assert len(engine.start_game(pack, setup, seed=1).board.soldiers) == size
    else:
        with pytest.raises(Refusal, match="Soldier"):
            engine.start_game(pack, setup, seed=1)
