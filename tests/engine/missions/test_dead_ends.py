import pytest

import engine
from bot.narration import previews
from bot.narration.causes import cause
from bot.narration.story import story
from engine.advice.autopilot import advise
from engine.advice.quote import quote
from engine.state.actions import Activate, Brace, CallStrike, Drop, Endure, Hardship, Lighten, Move
from engine.state.board import Outcome
from engine.state.decisions import Exposed, Hit
from engine.state.pieces import Gear, Wound
from tests.engine import kit
from tests.engine.kit import ASH, BIRCH, CEDAR, ELM, recruit
from tests.engine.mission_types import (
    CONTROLLER,
    ESCAPE,
    HANDLER,
    HOLDING_ACTION,
    JTAC,
    K9,
    PACK,
    RAID,
    Table,
    armed,
    orders,
    pack_with,
)

SAFE, PICKER = orders(objective="safe"), recruit("ash", "picks")


def ends(t, action):
    """Why an action loses the mission, if it does. The quote has to have seen it coming."""
    offer = quote(t.board, action)
    warned = "This loses the mission" in " ".join(previews.consequences(engine.view(t.game), offer))
    events = t.do(action)
    assert t.board.outcome in (None, Outcome.OBJECTIVE_FAILED)
    assert bool(offer.loss) == warned == bool(t.board.outcome)
    if not t.board.outcome:
        return None
    why = cause(engine.view(t.game), events)
    assert story([events])[-1].endswith(why)
    return why


def falls(t):
    """Soldier 1 takes their last Wound from the Environment."""
    t.one.wounds = [Wound(t.one.card.health - 1)]
    t.board.pending = Exposed(1, "Cold")
    assert not quote(t.board, advise(t.board).action).loss
    return ends(t, Endure(Hardship.WOUND))


def lighten(t, name):
    return ends(t, Lighten(1, t.gear(name).serial))


NO_PICK = "Nobody is left with the Skill or gear to Pick Safe."
NO_DESIGNATOR = "Nobody has or can pick up a Target Designator for the strike on Radar."


@pytest.mark.parametrize(
    ("chosen", "squad", "why"),
    [
        (SAFE, (ELM, BIRCH), NO_PICK),
        (SAFE, (ELM, PICKER), None),
        (SAFE, (PICKER, BIRCH), None),  # the picks lie on the ground
        (SAFE, (PICKER, CEDAR), NO_PICK),  # and only a Player Soldier can take them
        (orders(mission="tour", others=["safe"]), (ELM, BIRCH), NO_PICK),
        (K9, (HANDLER, BIRCH), "No dog is left to search Cache."),
        (JTAC, (CONTROLLER, BIRCH), None),
        (JTAC, (CONTROLLER, CEDAR), NO_DESIGNATOR),
        (HOLDING_ACTION, (ASH, CEDAR), None),
    ],
)
def test_a_soldier_going_down_fails_the_objective_only_if_nobody_else_could_do_it(
    chosen, squad, why
):
    assert falls(Table(chosen, *squad)) == why


def test_a_complete_objective_needs_nobody():
    t = Table(SAFE, ELM, BIRCH)
    t.complete_objective()
    assert falls(t) is None


@pytest.mark.parametrize(("opened", "why"), [(0, NO_PICK.replace("Safe", "Boat")), (1, None)])
def test_a_locked_extraction_needs_somebody_until_it_is_open(opened, why):
    t = kit.Table(ELM, BIRCH, extraction={"lock": {"skill": "pick", "need": 6}})
    t.complete_objective()
    t.board.slot(5).lock_successes = opened
    assert falls(t) == why


def test_discarding_the_only_designator_or_picks_fails_it_and_putting_them_down_does_not():
    assert lighten(Table(JTAC, CONTROLLER), "laser") == NO_DESIGNATOR
    assert lighten(Table(SAFE, PICKER), "picks") == NO_PICK
    assert lighten(Table(SAFE, recruit("ash", "picks", "picks")), "picks") is None
    t = Table(SAFE, PICKER)
    assert ends(t, Drop(1, t.gear("picks").serial)) is None


def test_gear_that_is_too_heavy_for_everyone_left_is_no_help():
    pack = pack_with(equipment={"laser": {"loadout": 13}})
    t = Table(JTAC, armed("elm", "laser", skills=("jet",)), BIRCH, pack=pack)
    assert falls(t) == NO_DESIGNATOR


@pytest.mark.parametrize(("chosen", "slot"), [(orders(), 2), (RAID, 2), (ESCAPE, 3)])
def test_only_a_player_soldier_can_lay_the_rest_of_the_route(chosen, slot):
    why = f"No Player Soldier is left to lay a Location in slot {slot}."
    assert falls(Table(chosen, ASH, CEDAR, laid=False)) == why
    assert falls(Table(chosen, ASH, BIRCH, laid=False)) is None
    assert falls(Table(chosen, ASH, CEDAR)) is None


@pytest.mark.parametrize(
    ("lane", "at", "stuck"),
    [
        ({"entrance": 2}, 1, False),
        ({"entrance": 3}, 1, True),
        ({"night": 1}, 1, True),
        ({"entrance": 3}, 2, False),
    ],
)
def test_the_others_go_on_only_if_they_can_do_so_without_cards(lane, at, stuck):
    t = Table(orders(), ASH, CEDAR)  # Move 2, and no Goggles
    t.lay(2, **lane), t.gather(at)
    why = "No Player Soldier is left, and it takes cards to enter Lane."
    assert falls(t) == (why if stuck else None)


def test_goggles_a_bonus_to_come_or_the_jump_to_the_extraction_can_still_get_them_through():
    t = Table(orders(), ASH, CEDAR)
    t.lay(2, night=1, modifiers=[kit.modifier("move", 1, "on_alert")]), t.lay(3, entrance=3)
    t.two.gear.append(Gear(99, PACK.cards["goggles"]))
    assert falls(t) is None
    t = Table(orders(), ASH, CEDAR)
    t.lay(2, entrance=6), t.complete_objective()
    assert falls(t) is None


@pytest.mark.parametrize(("wounds", "why"), [(6, None), (7, NO_PICK)])
def test_taking_a_hit_is_warned_of_only_if_it_downs_the_one_who_is_needed(wounds, why):
    t = Table(SAFE, ELM, BIRCH)
    t.board.pending = Hit(1, t.hostile().letter, wounds)
    assert ends(t, Brace()) == why


def test_the_autopilot_keeps_a_needed_soldier_out_of_an_encounter_that_would_down_them():
    pack = pack_with(objectives={"cache": {"lock": {"skill": "pick", "need": 7}}})
    t = Table(K9, ELM, HANDLER, pack=pack).begin()
    t.board.slot(2).encounter = pack.cards["tripwire"]
    t.one.wounds, t.two.actions, t.board.turns_left = [Wound(6)], 0, 2
    assert quote(t.board, Move(1, 2)).loss.certain
    assert not isinstance(advise(t.board).action, Move)
    t.one.wounds = [Wound(5)]
    assert advise(t.board).action == Move(1, 2)


@pytest.mark.parametrize(("hit", "dooms"), [(10, False), (11, True)])
def test_a_strike_that_cannot_hit_is_warned_of(hit, dooms):
    t = Table(JTAC, CONTROLLER, pack=pack_with(platforms={"jet": {"hit": hit}})).begin()
    t.gather(3), t.do(Activate())
    assert quote(t.board, CallStrike(1)).loss.certain is dooms
