"""The positions that the board is judged on."""

from dataclasses import replace

from bot.narration.changes import Changes, Exit
from bot.render import SeatLabel
from engine.cards.gear import Ammo
from engine.cards.places import Place
from engine.state.board import Outcome, Stage
from engine.state.pieces import Wound
from engine.state.view import (
    LastingView,
)
from tests.render.pieces import (
    AWARE,
    CARD,
    DOOR,
    EVERY_FEATURE,
    LETTERS,
    LONG,
    PAUSED,
    RETAINED,
    RUNNING,
    board,
    face,
    grenades,
    gun,
    hostile,
    runner,
    soldier,
    with_slot,
)

SEATS = {
    1: SeatLabel("Marta", "", "Seat 1"),
    2: SeatLabel("jonas_k", "WAITING", "Seat 2"),
    3: SeatLabel("Marta", "DONE", "Seat 1"),
    4: SeatLabel("Дмитрий", "", "Seat 3"),
    5: SeatLabel("影の戦士", "DONE", "Seat 4"),
    6: SeatLabel("Sam 🎮", "", "Seat 5"),
    7: SeatLabel("Αλέξης", "WAITING", "Seat 6"),
}
LONG_SEATS = {number: SeatLabel("W" * 32, "WAITING") for number in range(1, 9)}
FIREFIGHT = Changes(  # a Hostile Turn that could have led to `crowded`
    moved_from={"K": 1, "O": 5, "Q": 6, "R": 6},
    attackers={1: ["U", "Y"], 3: ["S"], 2: ["V", "Z"], 5: ["P"]},
    harm={3: 2, 5: 1},
    suppressed={1},
    new=["AD"],
    gone={"A": Exit(1, killed=False)},
    noise=3,
)


def opening():
    return board(7, 1, soldiers=(soldier(1, 1), soldier(2, 1, gear=(gun("SMG"), grenades()))))


def mid_game():
    squad = (
        soldier(1, 4, actions=1, xp=2, night_vision=True),
        soldier(2, 4, wounds=(Wound(2), Wound(1, True)), gear=(gun("SMG", None),), suppress=1),
        soldier(
            3,
            3,
            full_health=3,
            kind="non_player",
            actions=0,
            moved=True,
            gear=(gun("Rifle", Ammo.BLACK, 3, bipod=True),),
        ),
    )
    hostiles = (
        hostile("A", face("Cook", 1), 1),
        hostile("B", face("Dog Patrol"), 3),
        hostile("C", face("Sentries", 3), 4, RUNNING, ekia=1, suppress=1),
        hostile("D", face("Footsteps"), 4, PAUSED, revealed=False),
        hostile("E", face("Tower Guard", 1), 5, AWARE, target=2),
        hostile("F", face("Voices", 3), 5, revealed=False),
        hostile("G", face("Lantern"), 5, revealed=False),
    )
    view = board(
        9,
        5,
        soldiers=squad,
        hostiles=hostiles,
        noise=13,
        search=8,
        turns_left=7,
        runners=(runner("C", 2, held=True), runner("H", 4, evaded=True)),
        lasting=(LastingView(RETAINED, 1, 1, False, True),),
    )
    return with_slot(view, 5, guards=2)


def crowded():
    squad = (
        soldier(1, 8, xp=3, night_vision=True, suppress=2, wounds=(Wound(1, True),)),
        soldier(2, 8, gear=(gun(), gun("Pistol", None), grenades()), actions=1),
        soldier(3, 7, moved=True, actions=0, wounds=(Wound(3),)),
        soldier(4, 7, gear=(gun("LMG", Ammo.REGULAR, bipod=True),)),
        soldier(5, 6, wounds=(Wound(6),)),
        soldier(6, 8, kind="non_player", full_health=4),
        soldier(7, 6, gear=()),
        soldier(8, 7, kind="squad", full_health=3),
    )
    names = ["Riflemen", "Dog Patrol", "Officer", "Sentries", "Machine Gun Team"]
    slots = [2, 3, 3, 5, 6, 6, 7, 7, 7, 7, *[8] * 9, 9, 4]
    troops = [
        hostile(LETTERS[10 + n], face(names[n % 5], 1 + n % 4), slot, AWARE, target=1 + n % 4)
        for n, slot in enumerate(slots)
    ]
    special = (
        hostile("B", face("Voices", 3), 8, RUNNING, revealed=False, suppress=1),
        hostile("C", face("Patrol Truck", keywords=["vehicle"]), 6, PAUSED),
        hostile("D", face("Radar", 4, keywords=["inanimate"]), 9, objective=True, ekia=1),
        hostile("E", face("Guardhouse", keywords=["structure"], door=DOOR), 9),
    )
    view = board(
        10,
        8,
        mobilized=6,
        soldiers=squad,
        hostiles=(*troops, *special),
        on_alert=True,
        noise=24,
        search=2,
        turns_left=2,
        stage=Stage.ACTIVE,
        runners=(runner("B", 3),),
        lasting=(LastingView(CARD, 1, 2, True, False),) * 3,
    )
    return with_slot(view, 6, charges=1, gear=(gun(),))


def win():
    squad = (soldier(1, 7, xp=5), soldier(2, 7, wounds=(Wound(2, True),), moved=True))
    hostiles = (hostile("K", face("Sentries"), 5), hostile("L", face("Dog Patrol"), 4, PAUSED))
    return board(
        7,
        5,
        soldiers=squad,
        hostiles=hostiles,
        noise=17,
        stage=Stage.COMPLETE,
        outcome=Outcome.EXTRACTED,
    )


def loss():
    return replace(crowded(), turns_left=0, outcome=Outcome.OUT_OF_TIME)


def long_names():
    view = mid_game()
    place = Place(id="long", name=LONG, scene="manor", entrance=12, night=2, **EVERY_FEATURE)
    squad = [*view.soldiers, soldier(4, 4, full_health=8, suppress=2, night_vision=True)]
    view = replace(
        view,
        soldiers=tuple(replace(s, name=LONG, gear=(gun(LONG), gun(LONG, None))) for s in squad),
        hostiles=tuple(replace(h, face=face(LONG, 8)) for h in view.hostiles),
        next_hostile=face(LONG),
    )
    return with_slot(view, 4, card=place, guards=11, charges=2, gear=(gun(LONG),), mobilized=True)


POSITIONS = {
    build.__name__: build() for build in (opening, mid_game, crowded, win, loss, long_names)
}
