"""A campaign on the test cards: the Ford, then the Mill or the Dam, then the Keep."""

import engine
from engine.campaign import course, muster
from engine.state.board import Outcome
from engine.state.pieces import Wound
from tests.engine.kit import DRILL, pack_with

SKILLS = "aim-1", "aim-2", "aim-3", "aim-4"


def chapter(name, **fields):
    return {"name": name, "orders": DRILL, **fields}


def cards(**campaign):
    knack = {"cost": 2, "modifiers": [{"stat": "attack", "amount": 1}]}
    return {
        "skills": {name: {"name": name.title(), **knack} for name in SKILLS},
        "twists": {
            "map": {"name": "Map", "time": 1},
            "rain": {"name": "Rain", "time": -1},
            "wary": {"name": "Wary", "start_noise": 3},
            "scattered": {"name": "Scattered", "tier": -1},
            "stores": {"name": "Stores", "resources": 20},
        },
        "endings": {
            "triumph": {"name": "Triumph", "won": True, "wins": 3, "alert": 0},
            "relief": {"name": "Relief", "won": True},
            "ruin": {"name": "Ruin", "won": False},
        },
        "chapters": {
            "ford": chapter(
                "Ford", reward="map", cost="rain", next=["mill", "dam"], next_if_lost=["dam"]
            ),
            "mill": chapter("Mill", next=["keep"]),
            "dam": chapter("Dam", next=["keep"]),
            "keep": chapter("Keep", endings=["triumph", "relief", "ruin"]),
        },
        "campaigns": {
            "tour": {
                "name": "Tour",
                "first": "ford",
                "roster": ["ash", "birch", "elm"],
                "squad": 2,
                "extra_soldier": "stores",
                "alerts": ["wary", "scattered"],
                "alert": 1,
                "promotions": SKILLS,
                "callsigns": ["Moth"],
                **campaign,
            }
        },
    }


PACK = pack_with(**cards())
START = course.begin(PACK, "tour", seed=1)


def start(progress, players=1, pack=PACK):
    return engine.start_game(pack, muster.setup_for(pack, progress, players), seed=1).board


def after(progress=START, won=True, alarm=None, wounds=(), kills=0, pack=PACK):
    """`won=None` abandons it. Wounds go to each Soldier in turn, and kills to the first."""
    if choices := course.choices(pack, progress):
        progress = course.choose(pack, progress, choices[0].id)
    board = start(progress, pack=pack)
    board.outcome = {True: Outcome.EXTRACTED, False: Outcome.OUT_OF_TIME, None: None}[won]
    board.alarm_turn, board.soldiers[0].kills = alarm, kills
    for soldier, size in zip(board.soldiers, wounds, strict=False):
        soldier.wounds += [Wound(size)] * bool(size)
        soldier.down = not soldier.health
    return course.conclude(pack, progress, board)
