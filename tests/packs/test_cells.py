"""What people type into a cell, and what it means."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.narration import effects as card_text
from engine.cards.effects import Condition, Do, Effect, Modifier, Stat
from engine.cards.loader.shapes import shape_of
from engine.cards.loader.sources import Source
from engine.cards.loader.tidying import plain, tidied
from engine.cards.names import tidy
from engine.cards.sheets import card_from, columns_of, write_row
from engine.cards.sheets.phrases import read_cell, write_cell
from engine.errors import PackError

FOE = {"Value": "1", "Reticles": "1"}
BARE = {
    "weapons": {"Cost": "1", "Kill": "7", "Ammo": "3"},
    "actions": {"Window": "turn"},
    "unrevealed": FOE,
    "locations": {},
    "insertions": {},
    "skills": {"Cost": "1"},
}


def table_of(section, card):
    return tidied(Source({"format": 1, "name": "P", section: {"c": card}}))[section]["c"]


def entered(section, cells):
    return table_of(section, card_from(section, {"Name": "C"} | BARE[section] | cells)[1])


def mode(name, dice, **more):
    return {"name": name, "dice": dice, **more}


TABLE = {"1-4": ["miss"], "5-8": ["1"], "9-10": ["2 again"]}
DRAW_AND_GAIN = [{"do": "draw", "amount": 2}, {"do": "gain_xp"}]
RUNNER = [{"stat": "attack", "amount": 1, "when": "runner"}]


@pytest.mark.parametrize(
    ("section", "heading", "text", "field", "value"),
    [
        ("unrevealed", "Attack", "1-4 miss; 5-8 1; 9-10 2 again", "attack", TABLE),
        ("unrevealed", "attack", "1–4: Miss, 5 to 8: 1, 9+: 2 Again", "attack", TABLE),
        ("unrevealed", "Attack", "1-4 -;\n5 - 8 = 1\n\n9-10  2 again;", "attack", TABLE),
        ("unrevealed", "Search", "3/2/1", "search", [3, 2, 1]),
        ("unrevealed", "Search", "3 2 1", "search", [3, 2, 1]),
        ("unrevealed", "Stays", "Stationary", "stays", None),
        ("unrevealed", "Evade", "–", "evade", None),
        ("unrevealed", "Keywords", "Fearless, Maintain 2", "maintain", 2),
        ("weapons", "Kill", "7+ / 9+", "kill", [7, 9]),
        ("weapons", "Cost", "4,0", "cost", 4),
        (
            "weapons",
            "Keyword",
            "Suppressed; self defence",
            "keywords",
            ["silenced", "self_defense"],
        ),
        ("weapons", "Keywords", "Penetration 1, Spray", "penetration", 1),
        ("weapons", "Modes", "Semi/Auto", "modes", [mode("Semi", 1), mode("Auto", 3)]),
        ("weapons", "Fire modes", "Burst, Auto (4)", "modes", [mode("Burst", 2), mode("Auto", 4)]),
        ("weapons", "Fire modes", "Explosion 3", "modes", [mode("Explosion", 3, explosion=True)]),
        ("skills", "Keywords", "Night Goggles", "keywords", ["goggles"]),
        ("skills", "Hardy", "Cold 2, Thin Air: 1", "hardy", {"Cold": 2, "Thin Air": 1}),
        ("skills", "Modifiers", "+1 attack against a runner", "modifiers", RUNNER),
        ("skills", "Modifiers", "Attack +1 vs runners", "modifiers", RUNNER),
        ("actions", "Effects", "+1 to attack rolls against runners", "modifiers", RUNNER),
        ("actions", "Support", "x", "support", True),
        (
            *("actions", "Effects", "Draw a card and lure a Hostile 2 slots within Range 1"),
            *("effects", [{"do": "draw"}, {"do": "lure", "amount": 2, "range": 1}]),
        ),
        ("actions", "Effects", "suppress a Hostile", "effects", [{"do": "pin"}]),
        ("actions", "Effects", "Recon for Hut 9", "effects", [{"do": "recon", "card": "hut-9"}]),
        ("locations", "Price", "1 Action, 2 discards", "price", {"actions": 1, "discards": 2}),
        ("insertions", "Needs", "Non-Player 2", "needs", {"non_player": 2}),
        (
            *("unrevealed", "Attack", "1-4 miss, 5-8 1 Wound, 9+ 2 wounds, attack again"),
            *("attack", TABLE),
        ),
        ("weapons", "Kill", "7, 10, -", "kill", [7, 10]),
        ("weapons", "Keywords", "Suppressed. Penetration 1.", "penetration", 1),
        ("weapons", "Keywords", "Spray, and Bipod", "keywords", ["spray", "bipod"]),
        ("weapons", "Fire modes", "Auto x4", "modes", [mode("Auto", 4)]),
        ("actions", "Attack types", "Ranged or Thrown", "attack_types", ["ranged", "thrown"]),
        ("skills", "Modifiers", "Gain +1 on attack rolls vs. runners.", "modifiers", RUNNER),
        ("actions", "Effects", "Add one to your attack roll against runners", "modifiers", RUNNER),
        (
            *("skills", "Modifiers", "Subtract 2 from your Movement"),
            *("modifiers", [{"stat": "move", "amount": -2}]),
        ),
        (
            *("actions", "Effects", "-2 Noise per die"),
            *("modifiers", [{"stat": "noise", "amount": -2}]),
        ),
        ("actions", "Effects", "Add 2 Noise", "effects", [{"do": "make_noise", "amount": 2}]),
        ("actions", "Effects", "Draw two cards. Gain 1 XP.", "effects", DRAW_AND_GAIN),
        ("actions", "Effects", "Draw 2 cards, and then +1 XP", "effects", DRAW_AND_GAIN),
        ("skills", "Modifiers", "+1 extra die", "modifiers", [{"stat": "dice", "amount": 1}]),
        ("locations", "Price", "1 Action + 1 XP", "price", {"actions": 1, "xp": 1}),
    ],
)
def test_a_cell_means_what_it_says(section, heading, text, field, value):
    assert entered(section, {heading: text}).get(field) == value


@pytest.mark.parametrize(
    ("section", "heading", "text", "advice"),
    [
        ("unrevealed", "Attack", "always hits", '"1-4 miss; 5-8 1; 9-10 2 again"'),
        ("unrevealed", "Attack", "1-5 miss; 1-5 1", "written twice"),
        ("weapons", "Kill", "7,,9", "a whole number"),
        ("weapons", "Kill", "7.9", "a whole number"),
        ("weapons", "Keywords", "Supressed", "did you mean suppressed"),
        ("weapons", "Fire modes", "Double Tap", "'Double Tap' needs its dice"),
        ("weapons", "Fire modes", "Semi Burst", "put commas between them"),
        ("weapons", "Kill", "-, 7", "a whole number"),
        ("skills", "Modifiers", "+2 vs unaware", '"+2 attack against an Unaware target"'),
        ("actions", "Effects", "-5 Noise", '"lower the Noise by 5" if it happens once'),
        ("locations", "On entry", "+2 Noise", '"make 2 Noise" if it happens once'),
        ("insertions", "Needs", "a Player", '"Player 2; Squad 1"'),
        ("weapons", "Fire modes", "Semi (1", "has no partner"),
        ("skills", "Modifiers", "+2 atack at range 0", 'did you mean "+2 attack at Range 0"'),
        ("skills", "Modifiers", "attack at range 0", "needs an amount"),
        ("skills", "Modifiers", "-1 to Hostile attacks", "is unknown"),
        ("skills", "Modifiers", "-1 to the target's Cover", "is unknown"),
        ("locations", "On entry", "wound a Hostile", "is unknown"),
        ("actions", "Effects", "gain -1 XP", "from 1 to 30"),
        ("actions", "Effects", "swap two Soldiers", "under Rules text"),
        ("actions", "Effects", "Re-roll one attack die", "make its window attack"),
        ("actions", "Effects", "take 1 wound", "no Action card can have it"),
        ("locations", "Price", "a song", "2 discards"),
        *(
            ("unrevealed", heading, date, "into a date")
            for heading in ("Stays", "Search")
            for date in (
                "4-Jan",
                "Jan-04",
                "04. Jan",
                "1/4/2026",
                "03/02/01",
                "2026-01-04",
                "46026",
            )
        ),
    ],
)
def test_what_is_unclear_is_refused_with_what_would_work(section, heading, text, advice):
    with pytest.raises(PackError) as error:
        entered(section, {heading: text})
    assert advice in str(error.value)


def test_every_modifier_is_read_as_we_write_it_and_as_a_card_shows_it():
    shape = shape_of(Modifier)
    for modifier in (Modifier(stat=s, amount=-2, when=w) for s in Stat for w in Condition):
        for text in write_cell(shape, plain(modifier)), card_text.modifiers([modifier]):
            assert Modifier(**read_cell(shape, text)) == modifier


@pytest.mark.parametrize("more", [{}, {"amount": 12}, {"amount": 2, "range": 0, "card": "for"}])
def test_every_effect_is_read_as_we_write_it(more):
    shape = shape_of(Effect)
    for effect in (Effect(do=do, **more) for do in Do):
        assert Effect(**read_cell(shape, write_cell(shape, plain(effect)))) == effect


TRICKY = st.sampled_from([*'",;:|/()=-+ 1', "none", "Semi", "explosion", " with ", " and ", "é"])
WORDS = st.lists(TRICKY, min_size=1, max_size=4).map("".join).map(tidy).filter(bool)


@settings(deadline=None)
@given(WORDS, st.integers(1, 2), st.booleans())
def test_any_name_survives_within_a_cell(word, dice, explosion):
    modes = [mode(word, dice, explosion=explosion)] * 2
    gun = {"name": word, "cost": 1, "kill": 7, "ammo": 1, "nation": word, "hardy": {word: 1}}
    orders = dict.fromkeys(["insertion", "mission", "objective"], "none")
    soldier = {"soldier": "with", "gear": {"card": "skill", "attachments": ["none", "b"]}}
    mission = {"name": "M", "difficulty": "easy", "players": 1, "minutes": 1, "orders": orders}
    squads = [{"name": word, "soldiers": soldier}, {}]
    for section, card in (
        ("weapons", gun | {"modes": modes}),
        ("scenarios", mission | {"squads": squads}),
    ):
        table = table_of(section, card)
        assert table_of(section, card_from(section, write_row(section, table, {}))[1]) == table


@settings(max_examples=30, deadline=None)
@given(st.lists(TRICKY | st.sampled_from(["\n", " for ", "range ", "²", "skill "])).map("".join))
def test_any_text_is_refused_in_our_own_words(text):
    for section in "scenarios", "weapons", "actions", "insertions", "unrevealed":
        cells = {column.heading: text for column in columns_of(section)} | {"Name": ""}
        with pytest.raises(PackError) as error:
            table_of(section, card_from(section, cells)[1])
        assert not re.search("unpack|literal", str(error.value))
