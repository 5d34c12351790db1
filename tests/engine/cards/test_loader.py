import pytest

import engine
from engine.cards.effects import Do
from engine.cards.loader import freeze_pack, thaw_pack
from engine.errors import PackError
from tests.engine import mission_types
from tests.engine.kit import FULL_PACK, PACK, TOML


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = ", "not valid TOML"),
        ("format = 1", "format = 2", "format"),
        ("health = 6", "helth = 6", "soldiers.ash.helth"),
        ("health = 6", "health = 0", "soldiers.ash.health"),
        ("actions = [3, 2, 1]", "actions = [3]", "soldiers.cedar.actions: needs 3 entries"),
        ("kill = [[6, 8], [7]]", "kill = [[6, 8]]", "soldiers.dogwood.kill: needs 2 rows"),
        ('gear = ["carbine"]', 'gear = ["rifle"]', "cedar.gear: there is no such card as 'rifle'"),
        ("[weapons.pistol]", "[weapons.ash]", "2 cards share the id 'ash'"),
        ("ammo = 6", "", "weapons.carbine.ammo: a weapon needs ammo"),
        ('["expended", "triggered"]', '["triggered"], ammo = 1', "must be expended"),
        (
            'reinforce = "1-2"',
            'reinforce = "2-1"',
            "meadow.reinforce: the range '2-1' runs backwards",
        ),
        ('reinforce = "1-2"', 'reinforce = "often"', "meadow.reinforce: write a number or a range"),
        ("hostiles = [0, 1, 2]", "hostiles = [0, 1]", "meadow.hostiles: needs 3 values"),
        ('"6-10" = ["1"] }\n', '"7-10" = ["1"] }\n', "exactly one row for a roll of 6"),
        ('"6-10" = ["1"] }\n', '"6-10" = ["ouch"] }\n', "not 'ouch'"),
        ("columns = [2, 1]", "columns = [1, 2]", "steps.columns: must count down"),
        ("entrance = [2, 1]", "entrance = [2]", "entrance: needs an entry for each"),
        ("reticles = 2\n", "reticles = 0\n", "steps.reticles"),
        ('unrevealed = "steps"\ncopies = 12', 'unrevealed = "fog"', "sentry.unrevealed"),
        ('window = "defence"\n', 'window = "turn"\n', "duck.effects: cancel_attack cannot happen"),
        ('window = "defence"\n', 'window = "defence"\nactions = 1\n', "cannot cost an Action"),
        ('window = "marker"', 'window = "marker"\nretain = { xp = 1 }', "can be retained"),
        ('card = "meadow"', 'card = "moon"', "scout.effects: there is no such card as 'moon'"),
        ('reward = [{ do = "gain_xp" }]', 'reward = [{ do = "pin" }]', "only an Action card can"),
        ('"3-4" = 3', '"4" = 3', "exactly one band for slot 3"),
        ("tiers = [0, 30, 50]", "tiers = [5, 30, 50]", "tiers: must start at 0"),
        ('goal = "eliminate_hostiles"', 'goal = "destroy"', ".embedded: eliminate_target, destroy"),
        ('goal = "eliminate_hostiles"', 'goal = "open_lock"', "needs a lock"),
        ('mission = "drill"', 'mission = "boat"', "exercise.orders.mission"),
    ],
)
def test_a_broken_pack_names_the_cause(old, new, cause):
    assert old in TOML
    with pytest.raises(PackError) as error:
        engine.load_pack(TOML.replace(old, new, 1))
    assert cause in str(error.value)


@pytest.mark.parametrize("pack", [PACK, mission_types.PACK])
def test_a_frozen_pack_thaws_unchanged(pack):
    assert thaw_pack(freeze_pack(pack)).model_dump() == pack.model_dump()


def test_a_damaged_frozen_pack_is_a_pack_error():
    with pytest.raises(PackError, match="JSON"):
        thaw_pack(freeze_pack(PACK)[:-9])


def test_the_test_pack_uses_every_effect():
    texts = [held.text(upgun) for held in FULL_PACK.actions.values() for upgun in (False, True)]
    drops = [*mission_types.PACK.landing_zones.values(), *mission_types.PACK.enemy_lines.values()]
    assert {effect.do for text in texts + drops for effect in text.effects} == set(Do)
