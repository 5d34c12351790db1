"""The Hostile Turn's forecast, against sums done by hand and against the turn itself."""

from fractions import Fraction
from itertools import product

from engine.advice.forecast import forecast
from engine.cards.gear import EquipmentCard
from engine.state.pieces import Gear
from tests.engine.kit import ASH, BIRCH, Table

VEST = EquipmentCard(id="vest", name="Vest", cost=0, armour={"cover": 6, "roll": "1-10"})


def chances(table):
    (volley,) = forecast(table.board).volleys
    return [(d.soldier.name, d.wound, d.suppress, d.down) for d in volley.dangers]


def test_a_wound_needs_both_dice_and_a_suppress_needs_one():
    table = Table()
    table.shooter()
    # It hits on 6-10, and a d6 defeats Cover 3 four times in six.
    assert chances(table) == [("Ash", Fraction(1, 3), Fraction(1, 2), 0)]


def test_the_forecast_is_what_every_roll_of_the_dice_gives():
    def position():
        table = Table()
        table.teach("cover", 2)
        table.aware(attack={"1-3": ["miss"], "4-8": ["1"], "9-10": ["6"]}, penetration=1)
        return table

    wound = suppress = down = 0
    for d10, d6 in product(range(1, 11), range(1, 7)):
        table = position()
        table.end_turn(d10=d10, d6=d6)
        wound += bool(table.one.wounds)
        suppress += table.one.suppress
        down += table.one.down
    assert chances(position()) == [
        ("Ash", Fraction(wound, 60), Fraction(suppress, 60), Fraction(down, 60))
    ]
    assert down == 6


def test_body_armour_counts_for_the_rolls_that_strike_it():
    table = Table()
    table.one.gear.append(Gear(99, VEST))
    table.shooter()
    through = (Fraction(1, 6) + Fraction(4, 6)) / 2
    assert chances(table)[0][1] == through / 2


def test_all_endangers_the_whole_location_and_any_of_them_can_bring_a_second_roll():
    table = Table(ASH, BIRCH)
    table.shooter("1 all again")
    # Birch, in Cover 2, is in no danger from a miss, which is aimed only at Ash.
    assert chances(table)[1] == ("Birch", Fraction(5, 12), Fraction(1, 12), 0)
    assert forecast(table.board).volleys[0].again == Fraction(5, 12)


def test_pinned_and_distant_hostiles_hold_their_fire():
    table = Table()
    table.shooter().suppress = 1
    table.shooter(slot=3)
    table.hostile(attack={"1-10": ["1"]})
    ahead = forecast(table.board)
    assert (ahead.volleys, [tag.letter for tag in ahead.holding_fire]) == ((), ["A", "B"])


def test_inspire_frees_a_pinned_hostile_to_shoot():
    table = Table()
    pinned = table.shooter()
    pinned.suppress = 1
    table.hostile(slot=3, keywords=["inspire"])
    assert [volley.hostile.letter for volley in forecast(table.board).volleys] == ["A"]
    assert pinned.suppress == 1


def test_each_searcher_is_named_and_even_a_held_runner_arrives():
    table = Table()
    table.hostile(slot=2, search=(5, 4, 0))
    table.runner(1).suppress = 1
    table.runner(2)
    ahead = forecast(table.board)
    assert (ahead.searchers, ahead.activity) == ((("A Guard", 4),), 3)
    assert [runner.letter for runner in ahead.arriving] == ["B"]
