"""The lessons on the bare engine, with pupils who listen and pupils who do not."""

from random import Random

import pytest

import engine
from bot import tutorial
from bot.tutorial.ideas import COURSE, Idea
from bot.tutorial.lessons import lesson
from engine.play.ways import ways
from engine.state import actions


def begin(seed):
    pack = tutorial.pack()
    return engine.start_game(pack, pack.scenarios["tutorial"].setup(), seed)


def current(game):
    return lesson(game.board, [way.action for way in ways(game.board).best])


def obey(game):
    while not game.board.outcome:
        idea, action = current(game)
        yield idea
        engine.apply(game, action or actions.EndTurn())


@pytest.mark.parametrize("seed", range(20))
def test_an_obedient_pupil_meets_every_idea_in_order_and_wins(seed):
    game = begin(seed)
    taught = list(obey(game))
    assert tuple(idea for idea in dict.fromkeys(taught) if idea in COURSE) == COURSE
    assert game.board.outcome.won
    assert not game.board.on_alert


# What has to be true of the board for each lesson's words to be true.
TRUE_WHEN = {
    Idea.LOCATIONS: lambda b: b.empty_slots,
    Idea.REVEALING: lambda b: any(not h.revealed for h in b.hostiles.values()),
    Idea.QUIET_KILL: lambda b: b.hostiles and not b.on_alert,
    Idea.NOISE: lambda b: b.noise,
    Idea.RUNNER: lambda b: b.countdowns and not b.on_alert,
    Idea.EXTRACTING: lambda b: (
        b.hostiles_seen and not any(h.objective for h in b.hostiles.values())
    ),
    Idea.TWO_TARGETS: lambda b: any(h.objective and h.standing == 2 for h in b.hostiles.values()),
    Idea.FIRE_OR_HOLD: lambda b: b.pending.counter,
    Idea.RELOAD: lambda b: any(gear.empty for gear in b.living[0].gear),
    Idea.SUPPRESSED: lambda b: b.living[0].suppress,
    Idea.ALARM: lambda b: b.on_alert,
    Idea.UNARMED: lambda b: not any(gear.magazines for gear in b.living[0].gear),
}


def test_a_wayward_pupil_always_gets_a_true_lesson_that_can_be_followed():
    met = set()
    for seed in range(40):
        game, whim = begin(seed), Random(seed)
        while not game.board.outcome:
            idea, action = current(game)
            legal, advised = engine.legal_actions(game), action or actions.EndTurn()
            assert advised in legal
            assert idea not in TRUE_WHEN or TRUE_WHEN[idea](game.board), (seed, idea)
            met.add(idea)
            engine.apply(game, whim.choice(legal) if whim.random() < seed / 39 else advised)
    assert met == set(Idea)


@pytest.mark.parametrize("seed", range(10))
def test_a_pupil_who_lets_the_alarm_sound_is_still_brought_home(seed):
    game = begin(seed)
    for idea in obey(game):
        if idea is Idea.NOISE and not game.board.on_alert:
            game.board.alarm_turn = game.board.turn
    assert game.board.on_alert
    assert game.board.outcome.won
