"""Whatever is done to a pack, it is refused with a message or plays to an end."""

import tomllib
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from engine.advice.simulation import autopilot_policy, play_out, random_policy
from engine.cards.effects import Do, Stat, Window
from engine.cards.loader import freeze_pack, thaw_pack
from engine.errors import PackError
from engine.play.vetting import dealt_setup
from tests.engine.kit import TOML
from tests.packs.samples import REGION, as_toml, vetted

# The engine's test cards, less the free draw that vetting refuses.
WHOLE = TOML.replace('"Rummage", window = "turn",', '"Rummage", window = "turn", actions = 1,')
JUNK = [-1, 201, 10**30, 1.5, True, "", "@everyone", "7+", "9-1", [], {}, [[]], [{}], {"a": 1}]


def places(data):
    """Every value, as its container and its key."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def mutated(original, chance):
    data = deepcopy(original)
    for _ in range(chance.randint(1, 4)):
        everywhere = list(places(data))
        (holder, key), (other, other_key) = chance.sample(everywhere, 2)
        value, roll = holder[key], chance.random()
        if roll < 0.1:
            holder[key] = deepcopy(chance.choice([*JUNK, other[other_key]]))
        elif roll < 0.25:
            del holder[key]
        elif isinstance(value, int):
            holder[key] = chance.choice([0, 1, 2, 8, 12, 30, 200, -value])
        elif isinstance(value, list):
            holder[key] = deepcopy(value) + deepcopy(value[:1])
        elif words := {"do": Do, "stat": Stat, "window": Window}.get(key):
            holder[key] = chance.choice(list(words))
    return as_toml(data)


def outcome(source, seed):
    try:
        pack = vetted(source)
        scenario = next(iter(pack.scenarios.values()), None)
        setup = scenario.setup() if scenario and seed % 3 else dealt_setup(pack, seed)
    except PackError as error:
        return "refused" if str(error) else "silent"
    assert thaw_pack(freeze_pack(pack)) == pack
    play_out(pack, setup, seed, (autopilot_policy if seed % 2 else random_policy)(seed))
    return "played"


@pytest.mark.parametrize(("toml", "seeds"), [(REGION, 40), (WHOLE, 10)], ids=["region", "whole"])
def test_a_mutated_pack_is_refused_or_plays_to_an_end(toml, seeds):
    vetted(toml)
    original = tomllib.loads(toml)
    outcomes = Counter(outcome(mutated(original, Random(seed)), seed) for seed in range(seeds))
    assert set(outcomes) == {"refused", "played"}
