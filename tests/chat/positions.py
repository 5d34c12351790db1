"""Positions for `Club.set_out`. With two players, Ash is the first's and Birch the second's.

A save names its cards by id, so whatever a position holds has to be in `PACK`.
"""

from engine.state.actions import Deploy
from tests.engine import kit
from tests.engine import mission_types as types

LONG = "Extraordinarily Long-Winded Night Watch"
NASTY = "@everyone <#1> **x** http://a.io"

_GUARD = {"value": 1, "cover": 3, "reticles": 4, "alarm": 5, "evade": 2, "entrance": [2]}
_ALWAYS_HITS = {"attack": {"1-10": ["1"]}}
_EXTRA = {"kind": "squad", "cost": 1, "health": 2, "cover": 2, "move": 2, "shadows": 6}

_HOT_DROP = types.orders(insertion="hot-drop"), types.armed("fir", "glider"), types.HOLLY
_SETUPS = types.SETUPS | {"hot-drop": types.setup_of(*_HOT_DROP)}


def _scenario(name, setup):
    pitch = {"name": name.title(), "difficulty": "easy", "players": "1-2", "minutes": 10}
    return pitch | {"orders": setup.orders, "squads": [setup.squad]}


PACK = types.pack_with(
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
    skills={"genius": {"name": "Genius", "cost": 9, "modifiers": [kit.modifier("handler", 9)]}},
    platforms={"kite": {"name": "Kite", "cost": 9, "attacks": 1, "hit": 1}},  # too weak to win
    scenarios={f"{name}-mission": _scenario(name, setup) for name, setup in _SETUPS.items()},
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


def of_type(name):
    """Turn 1 of a mission type, with everyone landed and deployed and no Hostile in play."""
    setup = types.SETUPS[name]
    position = types.Table(setup.orders, *setup.squad.soldiers, pack=PACK)
    position.stack("hostiles")
    position.begin(**{"d10": [10, 10]} if name == "airborne" else {})
    while position.board.pending:
        position.do(Deploy(1))
    return position


def ambush(hostiles=1, target=1):
    """Ending the turn pauses at each attack, since the target can Duck."""
    position = pair()
    position.deal(*["duck"] * hostiles, to=target)
    for _ in range(hostiles):
        position.aware(target=target)
    return position


def taking_aim():
    position = pair()
    position.hostile()
    position.do(position.attack("A"), pick=kit.PLUS_ONE)
    return position
