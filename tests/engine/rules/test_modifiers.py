import pytest

import engine
from engine.advice.quote import quote
from engine.cards.effects import SENSES, Condition, Stat
from engine.cards.scenarios import Purchase
from engine.state.actions import Activate, Attack, Designate, FirstAid, Move, OpenLock
from engine.state.pieces import Alertness, Wound
from tests.engine import mission_types as types
from tests.engine.kit import ASH, CEDAR, ScriptedDice, Table, modifier, recruit

SITUATIONS = {
    # The weapon, the target's slot, and what else is arranged.
    "plain": ("whisper", 1, lambda t, guard: None),
    "on_alert": ("whisper", 1, lambda t, guard: t.sound_alarm()),
    "runner": ("whisper", 1, lambda t, guard: t.set_running(guard, 5)),
    "paused": ("whisper", 1, lambda t, guard: setattr(guard, "alertness", Alertness.PAUSED)),
    "unaware": ("whisper", 1, lambda t, guard: setattr(guard, "alertness", Alertness.UNAWARE)),
    "unrevealed": ("whisper", 1, lambda t, guard: setattr(guard, "revealed", False)),
    "at_range": ("whisper", 2, lambda t, guard: None),
    "bipod": ("whisper", 1, lambda t, guard: setattr(t.gear("whisper"), "bipod", True)),
    "wounded": ("whisper", 1, lambda t, guard: t.one.wounds.append(Wound(1))),
    "alone": ("whisper", 1, lambda t, guard: setattr(t.two, "slot", 2)),
    "thrown": ("grenade", 1, lambda t, guard: None),
    "mine": ("mine", 1, lambda t, guard: None),
    "knife": ("knife", 1, lambda t, guard: None),
}
ALL = set(SITUATIONS)
HOLDS_IN = {
    Condition.ALWAYS: ALL,
    Condition.ON_DUTY: ALL - {"on_alert"},
    Condition.ON_ALERT: {"on_alert"},
    Condition.UNAWARE: {"unaware", "paused"},
    Condition.RUNNER: {"runner"},
    Condition.REVEALED: ALL - {"unrevealed"},
    Condition.RANGE_0: ALL - {"at_range"},
    Condition.AT_RANGE: {"at_range"},
    Condition.BIPOD: {"bipod"},
    Condition.WOUNDED: {"wounded"},
    Condition.ALONE: {"alone"},
    Condition.RANGED: ALL - {"thrown", "mine", "knife"},
    Condition.THROWN: {"thrown"},
    Condition.MINE: {"mine"},
    Condition.HAND_TO_HAND: {"knife"},
}


def kills_on_threes(condition, situation):
    weapon, slot, arrange = SITUATIONS[situation]
    t = Table(recruit("ash", weapon), CEDAR)
    arrange(t, t.aware(slot, keywords=["structure"]))
    t.teach("attack", 6, condition)
    t.secrets.dice = ScriptedDice(d10=[3] * 4, d6=6)
    engine.apply(t.game, t.attack(mode=0))
    return not t.board.hostiles


@pytest.mark.parametrize("condition", Condition)
def test_a_condition_turns_a_miss_into_a_kill_exactly_where_it_holds(condition):
    assert {name for name in ALL if kills_on_threes(condition, name)} == HOLDS_IN[condition]


def attack(t):
    t.aware()
    t.shoot(d10=5, d6=3)
    return not t.board.hostiles


def defeat_cover(t):
    t.aware()
    t.shoot(d10=6, d6=2)
    return not t.board.hostiles


def noise(t):
    t.aware()
    t.shoot(mode=1, d10=[6, 6], d6=3)
    return t.board.noise == 2


def move(t):
    t.lay(2, entrance=3)
    return bool(t.legal(Move))


def shadows(t):
    t.do(Move(1, 2), d10=6)
    return t.board.noise == 0


def cover(t):
    t.shooter()
    t.end_turn(d10=6, d6=3)
    return t.one.health == 6


def environment(t):
    t.lay(1, environment={"name": "Cold", "need": 5})
    t.end_turn(d10=4)
    return t.board.pending is None


def dice(t):
    t.aware()
    return quote(t.board, t.attack(mode=0)).shots[0].odds.mode.dice == 2


def kills(t):
    t.aware(reticles=2)
    return quote(t.board, t.attack(mode=0)).shots[0].odds.eliminate > 0


def first_aid(t):
    t.one.wounds = [Wound(2)]
    t.do(FirstAid(1, 1, 0), d10=6)
    return t.one.health == 6


def opens(skill):
    def trial(t):
        t.lay(1, lock={"skill": skill, "need": 7})
        t.do(OpenLock(1), d10=6)
        return not t.board.slot(1).locked

    return trial


def landing(t):
    t.begin(d10=3)
    return t.one.health == 6


def guidance(t):
    t.begin().gather(3)
    t.do(Activate())
    t.do(Designate(1), d10=4)
    return t.board.air_support.guidance == 1


def searches(sense):
    return lambda t: opens(sense)(t.begin())


def with_a_dog():
    return types.Table(types.K9, types.armed("fir", skills=("fly",)))


TABLES = {
    Stat.LANDING: lambda: types.Table(types.AIRBORNE, types.FIR),
    Stat.GUIDANCE: lambda: types.Table(types.JTAC, types.CONTROLLER),
    **dict.fromkeys([Stat.HANDLER, *SENSES], with_a_dog),
}
TRIALS = {
    Stat.ATTACK: attack,
    Stat.DEFEAT_COVER: defeat_cover,
    Stat.NOISE: noise,
    Stat.DICE: dice,
    Stat.KILLS: kills,
    Stat.MOVE: move,
    Stat.SHADOWS: shadows,
    Stat.COVER: cover,
    Stat.ENVIRONMENT: environment,
    Stat.FIRST_AID: first_aid,
    Stat.PICK: opens("pick"),
    Stat.HACK: opens("hack"),
    Stat.LANDING: landing,
    Stat.GUIDANCE: guidance,
    Stat.HANDLER: searches("rescue"),
    **{sense: searches(sense) for sense in SENSES},
}


@pytest.mark.parametrize("amount", [0, 1])
@pytest.mark.parametrize("stat", Stat)
def test_one_point_of_each_stat_tips_its_roll(stat, amount):
    t = TABLES[stat]() if stat in TABLES else Table(recruit("ash", "whisper", "bandage"))
    t.teach(stat, amount)
    assert TRIALS[stat](t) == bool(amount)


@pytest.mark.parametrize(("weapon", "left"), [("whisper", 0), ("carbine", 1)])
def test_an_attachment_helps_only_its_own_weapon(weapon, left):
    t = Table(recruit("ash", Purchase(card="whisper", black=1, attachments=("scope",)), "carbine"))
    t.aware()
    t.do(Attack(1, "A", t.gear(weapon).serial, mode=0), d10=[5, 10] if left else 5, d6=3)
    assert len(t.board.hostiles) == left


def test_two_of_the_same_equipment_do_not_add_up():
    t = Table(recruit("ash", "boots", "boots"))
    assert engine.view(t.game).soldier(1).move == 3


def test_a_location_helps_those_in_it_and_the_mission_cards_help_everyone():
    t = Table(ASH, CEDAR, insertion={"team_modifiers": [modifier("move", 1)]})
    t.lay(2, modifiers=[modifier("move", 2)])
    t.two.slot = 2
    assert [soldier.move for soldier in engine.view(t.game).soldiers] == [3, 5]
