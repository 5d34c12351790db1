"""A Reveal costs a card, an XP or an Action, so it must never leave the player worse off."""

from math import inf

import pytest

import engine
from assets import base_pack
from engine.cards.hostiles import Face, Harm, HostileKeyword

PACK = engine.load_pack(base_pack())
SOMEBODY_THERE = {card.id: card for card in PACK.hostiles.values() if card.reticles}


def dangers(face: Face) -> dict[str, float]:
    """All that a side does to the player, as numbers of which more is worse."""
    found = {
        "alarm": -face.alarm,
        "Cover": face.cover,
        "reticles": face.reticles,
        "Evade": inf if face.evade is None else face.evade,
        "range": face.range,
        "Penetration": face.penetration,
        "Size": -face.size,
        "hunts": face.stays is not None,
        "wanders": sum(not face.stays.covers(roll) for roll in range(1, 11)) if face.stays else 0,
        "Maintain": face.maintain or 0,
        "Door": face.door is not None,
        "ignores Suppress": face.ignores_suppress,
        "draws no counter": not face.draws_counter,
        "Inspire": HostileKeyword.INSPIRE in face.keywords,
        "can be alerted": HostileKeyword.INANIMATE not in face.keywords,
    }
    found |= {f"Search at Range {r}": search for r, search in enumerate(face.search)}
    for value in range(10):
        found[f"Screened by {value}"] = bool(face.screened_by and face.screened_by.covers(value))
    # Counters carry over, so the two sides are compared with the same number on each.
    for counters in range(8):
        left = max(0, face.reticles - counters)
        entrance = face.entrance[face.column(left)] if left and face.entrance else 0
        found[f"entrance with {counters} counters"] = entrance
        for roll in range(1, 11):
            harm = face.harm(roll, left) if left and face.attack else Harm()
            for part, amount in harm._asdict().items():
                found[f"{part} on a {roll} with {counters} counters"] = amount
    return found


@pytest.mark.parametrize("card", SOMEBODY_THERE.values(), ids=SOMEBODY_THERE)
def test_revealing_weakens_a_hostile_and_makes_nothing_worse(card):
    before, after = dangers(PACK.unrevealed[card.unrevealed]), dangers(card)
    assert [danger for danger in before if after[danger] > before[danger]] == []
    assert after != before
