"""Positions for `Club.set_out`. With two players, Ash is the first's and Birch the second's.

A save names its cards by id, so whatever a position holds has to be in `PACK`.
"""

import engine
from tests.engine import kit

LONG = "Extraordinarily Long-Winded Night Watch"
NASTY = "@everyone <#1> **x** http://a.io"

_GUARD = {"value": 1, "cover": 3, "reticles": 4, "alarm": 5, "evade": 2, "entrance": [2]}
_ALWAYS_HITS = {"attack": {"1-10": ["1"]}}
_EXTRA = {"kind": "squad", "cost": 1, "health": 2, "cover": 2, "move": 2, "shadows": 6}

PACK = kit.pack_with(
    locations={
        "lane": {"name": "Lane"},
        "bog": {"name": "Bog", "entrance": 5, "night": 2},
        "depot": {"name": "Depot", "lock": {"skill": "pick", "need": 8}, "distraction": 2},
    },
    embedded={
        "guard": _GUARD | _ALWAYS_HITS | {"name": "Guard"},
        "wordy": _GUARD | {"name": LONG},
        "nasty": _GUARD | {"name": NASTY},
    },
    equipment={
        "laser": {
            "name": "Laser",
            "cost": 2,
            "designator": {"range": 2, "guidance": [5, 9], "most": 3, "danger": [8, 3]},
        }
    },
    platforms={"jet": {"name": "Jet", "cost": 4, "attacks": 3, "hit": 8}},
    k9s={"rex": {"name": "Rex", "handler": "ash", "cost": 3, "move": 1, "discipline": 2}},
    encounters={"wire": {"name": "Wire", "value": 0, "sense": "bomb", "need": 7, "discipline": 1}},
    objectives={
        "radar": {"name": "Radar", "goal": "air_strike", "embedded": "mast"},
        "cache": {"name": "Cache", "goal": "eliminate_hostiles", "hostiles": [1, 1, 1], "k9": True},
    },
    soldiers={
        f"extra-{n}": _EXTRA | {"name": f"{LONG[:37]} {n}", "actions": [2, 1], "kill": [[6], [7]]}
        for n in range(5)
    },
)


class Position(kit.Table):
    def lay(self, slot, card):
        self.board.slot(slot).card = PACK.cards[card]

    def hostile(self, slot=1, card="guard"):
        return self._enter(PACK.cards[card], slot, revealed=True)


def pair(*extra, **orders):
    return Position(kit.ASH, kit.BIRCH, *extra, **orders)


def carrying(*gear):
    return Position(kit.recruit("ash", "whisper", *gear), kit.BIRCH)


def on_mission(objective, *gear, skills):
    """For the add-ons, whose cards the kit lacks."""
    ash = kit.Recruit(soldier="ash", gear=[{"card": name} for name in gear], skills=skills)
    position = pair()
    position.game = engine.start_game(PACK, kit.setup_of(ash, kit.BIRCH, objective=objective), 1)
    position.board, position.secrets = position.game.board, position.game.secrets
    for slot in position.board.empty_slots:
        position.lay(slot.number, "lane")
    return position


def ambush(hostiles=1, target=1):
    """Ending the turn pauses at each attack, since the target can Duck."""
    position = pair()
    position.deal(*["duck"] * hostiles, to=target)
    for _ in range(hostiles):
        position.aware(target=target)
    return position
