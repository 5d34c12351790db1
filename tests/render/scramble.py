"""Seeded positions that are far messier than play."""

from dataclasses import replace
from random import Random

from bot.narration.changes import Changes, Exit
from bot.render.scenes import PAINTERS
from engine.cards.gear import Ammo
from engine.cards.hostiles import HostileKeyword
from engine.cards.places import Place, RouteName
from engine.state.board import Outcome, Stage
from engine.state.pieces import Alertness, Wound
from engine.state.view import (
    AirSupportView,
    LastingView,
)
from tests.engine import mission_types as types
from tests.render.pieces import (
    DOOR,
    EVERY_FEATURE,
    LETTERS,
    LONG,
    RETAINED,
    RUNNING,
    board,
    face,
    gun,
    hostile,
    runner,
    soldier,
    with_slot,
)


def scrambled(seed):
    """Anything that a View can hold, whether or not play could lead to it."""
    rng = Random(seed)
    length = rng.randint(4, 13)
    laid = rng.randint(1, length - 2)
    hotspots = rng.choices(range(1, length + 1), k=rng.choice([1, 3, 30]))
    squad = [_any_soldier(rng, n + 1, rng.choice(hotspots)) for n in range(rng.randint(1, 8))]
    letters = rng.sample(LETTERS, rng.randint(0, 45))
    hostiles = [_any_hostile(rng, letter, rng.choice(hotspots)) for letter in letters]
    runners = [
        runner(h.letter, rng.randint(1, 12), h.suppress > 0)
        for h in hostiles
        if h.alertness is RUNNING
    ]
    view = board(
        length,
        laid,
        mobilized=rng.randrange(length),
        soldiers=tuple(squad),
        hostiles=tuple(hostiles),
        runners=(*runners, *[runner("ZZ", 3, evaded=True)] * rng.randint(0, 2)),
        lasting=(LastingView(RETAINED, 1, 1, True, False),) * rng.choice([0, 1, 12]),
        noise=rng.randint(0, 30),
        search=rng.randint(0, 60),
        on_alert=rng.random() < 0.3,
        stage=rng.choice(list(Stage)),
        outcome=rng.choice([*Outcome, *[None] * 12]),
        next_hostile=rng.choice([None, face(LONG)]),
    )
    features = dict(rng.sample(sorted(EVERY_FEATURE.items()), rng.randint(0, 4)))
    place = Place(id="any", name=_any_name(rng), scene=rng.choice(list(PAINTERS)), **features)
    dropped = (gun(_any_name(rng)),) * rng.randint(0, 2)
    view = with_slot(view, hotspots[0], card=place, guards=14, charges=2, gear=dropped)
    return _of_any_type(rng, view, hotspots[0]) if seed % 2 else view


def any_changes(view, seed):
    rng = Random(seed)
    slots = [None, *range(1, len(view.slots) + 1)]
    squad = [soldier.number for soldier in view.soldiers]
    gone = {letter: Exit(rng.choice(slots), rng.random() < 0.5) for letter in ("YY", "YZ")}
    letters = [*(hostile.letter for hostile in view.hostiles), *gone]

    def some(pieces):
        return rng.sample(pieces, rng.randint(0, len(pieces)))

    return Changes(
        moved_from={piece: rng.choice(slots) for piece in some(squad + letters)},
        attackers={n: some(letters) for n in some(squad)} | {x: some(squad) for x in some(letters)},
        harm={piece: rng.randint(1, 12) for piece in some(squad + letters)},
        suppressed=set(some(squad + letters)),
        new=some(letters),
        gone=gone,
        alerted=some(letters),
        noise=rng.randint(-30, 30),
        alarm=rng.random() < 0.3,
    )


def _of_any_type(rng, view, hotspot):
    """Every add-on at once, on any route."""
    dog, found, platform, place = (
        types.PACK.cards[card].model_copy(update={"name": _any_name(rng)})
        for card in ("rex", "tripwire", "jet", "ridge")
    )
    route = rng.choice(list(RouteName))
    last = len(view.slots)
    watched = {RouteName.HOLDING_ACTION: [last], RouteName.HOLD_THE_LINE: range(1, last + 1)}
    slots = [
        replace(slot, checkpoint=slot.number in watched.get(route, ()), reserved_for=place)
        for slot in view.slots
    ]
    view = replace(
        view,
        route=route,
        heading=-1 if route in (RouteName.ESCAPE, RouteName.RAID) else 1,
        insertion=types.PACK.cards["hot-drop"],
        objectives=(replace(view.focus, card=types.PACK.cards["radar"], slot=hotspot), view.focus),
        extraction=view.extraction if route is RouteName.STANDARD else None,
        air_support=AirSupportView(platform, 12, flown=False),
        slots=tuple(slots),
        soldiers=tuple(replace(s, skills=(dog,), discipline=3) for s in view.soldiers),
    )
    return with_slot(view, hotspot, encounter=found)


def _any_name(rng):
    return rng.choice(["Jy", "Sentries", LONG, "W" * 40, "Ångström (Þjóð)", "Сторожевая", "哨兵"])


def _any_soldier(rng, number, slot):
    gear = [
        gun(_any_name(rng), rng.choice([*Ammo, None]), rng.randint(0, 14), rng.random() < 0.3)
        for _ in range(rng.randint(0, 4))
    ]
    return soldier(
        number,
        slot,
        name=_any_name(rng),
        full_health=rng.randint(1, 12),
        kind=rng.choice(["player", "player", "non_player", "squad"]),
        wounds=tuple(Wound(1, rng.random() < 0.5) for _ in range(rng.randint(0, 3))),
        actions=rng.randint(0, 5),
        suppress=rng.choice([0, 1, 11]),
        xp=rng.choice([0, 4, 25]),
        moved=rng.random() < 0.5,
        night_vision=rng.random() < 0.5,
        gear=tuple(gear),
    )


def _any_hostile(rng, letter, slot):
    reticles = rng.randint(1, 8)
    ekia = rng.randrange(reticles)
    keywords = rng.sample(list(HostileKeyword), rng.choice([0, 0, 2]))
    shown = face(_any_name(rng), reticles, keywords=keywords, door=rng.choice([None, None, DOOR]))
    return hostile(
        letter,
        shown,
        slot,
        rng.choice(list(Alertness)),
        ekia=ekia,
        suppress=rng.randint(0, reticles - ekia),
        revealed=rng.random() < 0.5,
        objective=rng.random() < 0.2,
        target=rng.choice([None, 1]),
        cover=rng.randint(0, 12),
        door_open=rng.random() < 0.5,
        screened_by=tuple(rng.sample(LETTERS, rng.choice([0, 0, 1, 9]))),
        will_fire=rng.random() < 0.5,
        search=rng.choice([0, 3, 12]),
    )
