"""Positions that between them have every kind of decision, and of action that has odds or a cost.

`ids.json` has the ids that format 1 posted in each. Change neither a position nor its ids.
"""

from engine.state.actions import Activate, Held, LayDistraction, Move, PlayLocation
from engine.state.decisions import InTheTrap
from engine.state.pieces import Wound
from tests.engine import kit
from tests.engine import mission_types as types
from tests.engine.kit import BIRCH, Table, recruit


def acting():
    gear = "whisper", "saw", "grenade", "bandage"
    t = Table(recruit("elm", *gear), recruit("birch", "whisper", "mine"), kit.CEDAR, kit.DOGWOOD)
    t.lay(1, distraction=2, lock={"skill": "pick", "need": 8})
    t.lay(2, entrance=6, night=2)
    t.deal("dash", "aim", "snap", "hush", "pin", "drive", "scout")
    t.deal("slip", "surge", to=2)
    t.runner(left=2, evade=1)
    t.unrevealed(slot=2)
    t.one.xp, t.board.noise, t.one.wounds = 2, 28, [Wound(1)]
    t.gear("whisper").loaded = None
    t.board.soldier(3).suppress = 1
    return t


def scouting():
    t = Table(laid=False)
    t.deal("ridge", "aim")
    return t


def at_the_objective():
    t = types.Table(types.JTAC, types.CONTROLLER).begin()
    t.gather(3)
    return t


def marking():
    (t := at_the_objective()).do(Activate())
    return t


def aiming():
    t = Table()
    t.hostile()
    t.one.xp = 1
    t.do(t.attack(), pick=kit.FOR_XP)
    return t


def under_fire():
    t = Table(recruit("ash", "pistol"), BIRCH)
    t.deal("duck")
    t.deal("hunker", to=2)
    t.two.xp = 1
    t.shooter()
    t.end_turn()
    return t


def hit():
    t = Table()
    t.deal("graze", "luck", "aim")
    t.shooter("2")
    t.end_turn(d10=10, d6=6)
    return t


def exposed():
    t = Table(recruit("ash", "parka"))
    t.lay(1, environment={"name": "Cold", "need": 5})
    t.end_turn(d10=1)
    return t


def in_the_trap():
    t = Table(recruit("ash", "mine"))
    t.lay(1, distraction=2)
    t.do(LayDistraction(1, t.gear("mine").serial))
    t.one.slot = 2
    t.hostile()
    t.board.pending = InTheTrap(1, 1)
    return t


def with_the_dog(encounter="tripwire"):
    t = types.Table(types.K9, types.HANDLER, BIRCH, laid=False).begin()
    t.stack("encounters", encounter)
    t.deal(kit.location())
    t.do(PlayLocation(Held(1, "lane")))
    return t


def encountering():
    t = with_the_dog("stray")
    t.do(Move(1, 2), d10=10)
    return t


def deploying():
    return types.Table(types.HOLD_THE_LINE, kit.ASH, BIRCH).begin()


POSITIONS = {
    make.__name__: make
    for make in (
        *(acting, scouting, at_the_objective, marking, with_the_dog),
        *(aiming, under_fire, hit, exposed, in_the_trap, encountering, deploying),
    )
}
