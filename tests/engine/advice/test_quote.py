from collections import Counter
from fractions import Fraction

import pytest

import engine
from engine.advice.quote import Stride, quote
from engine.errors import Refusal
from engine.state.actions import Draw, Fire, Move, OpenLock, Play, PlayCard
from engine.state.dice import Dice
from engine.state.events.soldiers import Fired
from tests.engine.kit import ELM, PACK, PLUS_TWO, Table, card, every, recruit


def odds(t, mode=0):
    return quote(t.board, t.attack()).shots[mode].odds


def test_one_die_against_an_aware_hostile():
    t = Table()
    t.aware()
    shot = odds(t)  # hits 5 in 10, beats Cover 4 in 6
    assert (shot.kill, shot.eliminate, shot.suppress) == (
        Fraction(1, 3),
        Fraction(1, 3),
        Fraction(1, 2),
    )
    assert (shot.hold, shot.reload, shot.no_shot) == (Fraction(5, 6), Fraction(1, 5), 0)


def test_two_dice_hit_and_run_empty_more_often():
    t = Table(recruit("ash", "carbine"))
    t.aware(reticles=2)
    shot = odds(t, mode=1)  # some die hits 3 in 4
    assert (shot.kill, shot.eliminate, shot.noise) == (Fraction(1, 2), 0, 4)
    assert shot.reload == 1 - Fraction(8, 10) ** 2


def test_spray_can_clear_several_reticles():
    t = Table(recruit("ash", "saw"))
    t.aware(reticles=2)
    hit = Fraction(4, 10)
    assert odds(t).eliminate == (3 * hit**2 * (1 - hit) + hit**3) * Fraction(5, 6)


@pytest.mark.parametrize("xp", [0, 1])
def test_an_unaware_target_averages_over_the_cup(xp):
    t = Table()
    t.one.xp = xp
    t.hostile()
    rolled = Fraction(7, 10) * Fraction(5, 6) + Fraction(6, 10) * Fraction(4, 6)
    shot = odds(t)
    assert (shot.kill, shot.no_shot) == ((rolled + 2 + xp) / 6, Fraction(2 - xp, 6))
    assert shot.reload == Fraction(3 + xp, 6) * Fraction(2, 10)


def test_once_the_counter_shows_the_odds_are_its_own():
    t = Table()
    t.hostile()
    t.do(t.attack(), pick=PLUS_TWO)
    assert quote(t.board, Fire(0)).shots[0].odds.kill == Fraction(7, 12)


def test_a_move_quotes_its_sums_and_its_chance_of_silence():
    t = Table()
    t.lay(2, entrance=2, night=1)
    t.unrevealed("sentry", 2)
    t.deal("aim", "aim", "aim")
    t.teach("shadows", 1)
    quoted = quote(t.board, Move(1, 2))
    assert dict(quoted.entrance) == {"entrance": 2, "guards": 2, "night": 1}
    assert (len(quoted.cost.discards), quoted.success, quoted.alarm) == (3, Fraction(1, 2), 0)


def test_a_lock_risks_the_alarm_when_failing_would_top_the_track():
    t = Table(ELM)
    t.lay(1, lock={"skill": "pick", "need": 8, "failure": [{"do": "make_noise", "amount": 3}]})
    t.board.noise = 27
    quoted = quote(t.board, OpenLock(1))
    assert (quoted.success, quoted.alarm) == (Fraction(7, 10), Fraction(3, 10))


def test_a_runner_on_its_last_step_makes_any_other_action_certain_to_sound_the_alarm():
    t = Table()
    t.aware(), t.runner(1)
    t.runner(1).suppress = 1
    for action in Draw(1), t.attack():
        quoted = quote(t.board, action)
        assert (quoted.alarm, quoted.strides) == (1, (Stride(("B", "Guard"), 1, 0),))


@pytest.mark.parametrize(
    ("effects", "alarm"),
    [
        ([{"do": "stall"}], 0),
        ([{"do": "pin"}], 0),
        ([{"do": "slip_past"}], 1),
        ([{"do": "pin"}, {"do": "make_noise"}], 1),
        ([{"do": "pin"}, {"do": "quiet", "amount": 2}, {"do": "make_noise", "amount": 2}], 0),
        ([{"do": "pin"}, {"do": "make_noise"}, {"do": "quiet"}], 1),
    ],
)
def test_a_cards_quote_follows_its_effects_in_order(effects, alarm):
    t = Table()
    t.board.noise = 29
    t.runner(1, slot=2, evade=1)
    t.deal(card(actions=1, effects=effects))
    action = PlayCard(Play(1, "trick"), 1, "A")
    assert quote(t.board, action).alarm == alarm
    t.do(action)
    assert t.board.on_alert == alarm


def test_a_quote_refuses_what_the_action_would():
    with pytest.raises(Refusal, match="one slot"):
        quote(Table().board, Move(1, 3))


TRIALS = 600


def frequencies(t, action, mode=0):
    """How often each thing happens over many throws of the real dice."""
    saved, seen = engine.save(t.game), Counter()
    for seed in range(TRIALS):
        game = engine.load(saved, PACK)
        game.secrets.dice = Dice(seed)
        events = engine.apply(game, action)
        if game.board.pending:
            events += engine.apply(game, Fire(mode))
        seen.update(alarm=game.board.on_alert, success=game.board.noise == t.board.noise)
        for shot in every(events, Fired):
            seen.update(fired=1, kill=shot.kills > 0, reload=shot.emptied)
            seen.update(eliminate="A" not in game.board.hostiles)
            seen.update(suppress=shot.suppressed and not shot.kills)
    return Counter({what: times / TRIALS for what, times in seen.items()})


def about(chance):
    """Within four standard deviations."""
    return pytest.approx(float(chance), abs=4 * float(chance * (1 - chance) / TRIALS) ** 0.5)


@pytest.mark.parametrize(
    ("weapon", "mode", "noise", "running", "alarm"),
    [
        ("carbine", 1, 26, False, Fraction(5, 6)),  # unless there is no shot
        ("saw", 0, 0, False, 0),
        ("whisper", 0, 0, True, Fraction(1, 2)),  # unless the runner is Suppressed
    ],
)
def test_attack_odds_match_the_dice(weapon, mode, noise, running, alarm):
    t = Table(recruit("ash", weapon), laid=False)
    t.board.noise, t.one.xp = noise, 1
    guard = t.unrevealed()
    if running:
        t.set_running(guard, 1)
    shot, seen = quote(t.board, t.attack()).shots[mode], frequencies(t, t.attack(), mode)
    assert shot.alarm == alarm
    assert seen["alarm"] == about(shot.alarm)
    assert seen["fired"] == about(1 - shot.odds.no_shot)
    for what in "kill", "eliminate", "suppress", "reload":
        assert seen[what] == about(getattr(shot.odds, what)), what


def test_move_odds_match_the_dice():
    t = Table(laid=False)
    t.board.slot(2).card, t.board.noise = PACK.locations["shed"], 29
    quoted, seen = quote(t.board, Move(1, 2)), frequencies(t, Move(1, 2))
    assert (quoted.success, quoted.alarm) == (Fraction(4, 10), Fraction(6, 10))
    assert (seen["success"], seen["alarm"]) == (about(quoted.success), about(quoted.alarm))
