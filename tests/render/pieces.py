"""The parts of a View, built by hand so that pictures are tested without rules or a pack."""

from dataclasses import replace
from itertools import product
from string import ascii_uppercase

from engine.cards.action_cards import ActionCard
from engine.cards.effects import Price
from engine.cards.gear import Ammo, WeaponCard
from engine.cards.hostiles import Face
from engine.cards.numbers import NoiseBand
from engine.cards.places import ExtractionCard, InsertionCard, MissionCard, ObjectiveCard, Place
from engine.cards.soldiers import SoldierCard
from engine.state.board import Stage
from engine.state.pieces import Alertness, HostileTag
from engine.state.view import (
    GearView,
    HostileView,
    ObjectiveView,
    RunnerView,
    SlotView,
    SoldierView,
    View,
)

UNAWARE, PAUSED, RUNNING, AWARE = Alertness
LETTERS = [*ascii_uppercase, *map("".join, product("AM", ascii_uppercase))]
NAMES = ["Reyes", "Okafor", "Lindqvist", "Tanaka", "Moreau", "Haddad", "Novak", "Fire Team"]
LONG = "Wind-Worn Watchtower of the Western Moor"
DOOR = {"cover": 3, "pick": 7, "open_cover": 1}
CARD = ActionCard(id="card", name="Steady Aim", window="turn")
RETAINED = CARD.model_copy(update={"name": "Overwatch", "retain": Price(xp=1)})
EVERY_FEATURE = {
    "environment": {"name": "Cold", "need": 4},
    "lock": {"skill": "hack", "need": 7, "successes": 2},
    "keywords": ["obstructed"],
    "distraction": 3,
}
ROUTE = [
    ("Shingle Cove", "beach", {}),
    ("Reed Marsh", "marsh", {"environment": {"name": "Cold", "need": 4}}),
    ("Pine Ridge", "forest", {}),
    ("Fishing Village", "village", {}),
    ("Watchtower", "tower", {}),
    ("Fuel Depot", "depot", {"distraction": 3, "lock": {"skill": "pick", "need": 7}}),
    ("Rail Tunnel", "tunnel", {"keywords": ["obstructed"]}),
    ("Barracks", "barracks", {}),
    ("Old Dam", "dam", {}),
    ("Quarry", "quarry", {}),
    ("Airstrip", "airfield", {}),
]


def gun(name="Carbine", loaded=Ammo.SUBSONIC, spare=4, bipod=False):
    card = WeaponCard(id="gun", name=name, cost=4, kill=(7,), ammo=6)
    return GearView(1, card, 1, loaded, (Ammo.REGULAR,) * spare, loaded is None, bipod, None)


def grenades(count=2):
    card = WeaponCard(id="grenade", name="Grenade", cost=1, kill=(5,), keywords=["expended"])
    return GearView(2, card, count, None, (), False, False, None)


def soldier(number, slot, *, full_health=6, kind="player", wounds=(), **changes):
    name = NAMES[number - 1]
    kill = [(7,)] * full_health if kind == "squad" else ()
    card = SoldierCard(
        id="soldier",
        name=name,
        kind=kind,
        cost=9,
        health=full_health,
        cover=2,
        move=2,
        shadows=6,
        kill=kill,
    )
    health = max(0, full_health - sum(wound.size for wound in wounds))
    fresh = SoldierView(
        number,
        name,
        card,
        slot,
        down=not health,
        health=health,
        wounds=wounds,
        actions=2,
        full_actions=2,
        suppress=0,
        move=2,
        moved=False,
        night_vision=False,
        xp=0,
        hand=(CARD,) * health * (kind == "player"),
        gear=() if kind == "squad" else (gun(),),
        skills=(),
        hardy=(),
    )
    return replace(fresh, **changes)


def face(name, reticles=2, **fields):
    return Face(id="face", name=name, value=1, cover=2, reticles=reticles, **fields)


def hostile(letter, shown, slot, alertness=UNAWARE, **changes):
    fresh = HostileView(letter, shown, slot, True, False, alertness, None, 0, 0, 3, 0, False)
    return replace(fresh, **changes)


def runner(letter, left, held=False, evaded=False):
    return RunnerView(HostileTag(letter, "Sentries"), left, held, evaded)


def board(length, laid, mobilized=0, **changes):
    """A route of `length` slots, with a card in the first `laid` and the last two."""
    mission = MissionCard(
        id="mission",
        name="Cold Harbor",
        objective_slot=length - 1,
        confusion=9,
        activity={"1-12": 4},
    )
    objective = ObjectiveCard(id="hut", name="Radar Hut", scene="radar", goal="keep_clear")
    extraction = ExtractionCard(id="exit", name="Night Lift", scene="helipad", entrance=2)
    places = [
        Place(id="place", name=name, scene=scene, entrance=2, night=1, **features)
        for name, scene, features in ROUTE[:laid]
    ]
    cards = [*places, *[None] * (length - 2 - laid), objective, extraction]
    stage = changes.pop("stage", Stage.INACTIVE)
    fresh = View(
        InsertionCard(id="boat", name="Boat"),
        mission,
        (ObjectiveView(objective, length - 1, stage, None, 0, 2),),
        extraction,
        turns_held=0,
        turn=1,
        turns_left=11,
        hostile_turn=False,
        noise=0,
        alarm_at=30,
        noise_bands=tuple(NoiseBand(start=start, run=1, pause=3) for start in (0, 5, 10, 20)),
        on_alert=False,
        search=0,
        activity=4,
        resources=50,
        tier=2,
        jam=False,
        slots=tuple(SlotView(n, c, 0, n <= mobilized, 0, 0, ()) for n, c in enumerate(cards, 1)),
        soldiers=(),
        hostiles=(),
        runners=(),
        lasting=(),
        next_hostile=face("Footsteps"),
        pending=None,
        outcome=None,
    )
    return replace(fresh, **changes)


def with_slot(view, number, **changes):
    slots = [replace(slot, **changes) if slot.number == number else slot for slot in view.slots]
    return replace(view, slots=tuple(slots))
