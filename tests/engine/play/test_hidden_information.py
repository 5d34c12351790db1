import pytest

import engine
from engine.advice.quote import quote
from engine.errors import Refusal
from engine.state.actions import (
    Attack,
    Draw,
    Evade,
    Goggles,
    Held,
    Move,
    Play,
    PlayCard,
    PlayLocation,
    Spend,
)
from engine.state.save import EVENTS, VIEWS
from tests.engine.kit import NO_SHOT, PACK, PLUS_ONE, Table


def everything_shown(beneath, *below):
    """Lay a Location, wound its guard, ask about everything, and Evade it."""
    t = Table(laid=False)
    t.board.resources, t.one.xp = 30, 3
    t.stack("hostiles", beneath, "sentry", *below)
    t.stack("actions", *["aim", "dash"][:: -1 if below else 1])
    t.deal("meadow", "spot", "pin", "ghost")
    events = t.do(PlayLocation(Held(1, "meadow")))
    events += t.shoot(pick=PLUS_ONE, d10=9, d6=3)
    with pytest.raises(Refusal) as refused:
        quote(t.board, t.attack(door=True))
    quotes = [quote(t.board, action) for action in engine.legal_actions(t.game)]
    view = VIEWS.dump(engine.view(t.game), PACK)
    events += t.do(Evade("A"))
    return f"{view} {EVENTS.dump(events, PACK)} {quotes} {refused.value}"


@pytest.mark.parametrize("beneath", ["nothing", "bunker", "scarecrow"])
def test_nothing_shown_names_or_depends_on_the_other_side_or_the_deck_order(beneath):
    shown = everything_shown(beneath, "officer")
    assert shown == everything_shown("sentry")
    assert beneath not in shown.lower()


def test_the_top_of_the_hostile_deck_shows_its_unrevealed_face():
    t = Table()
    t.stack("hostiles", "officer", "sentry")
    assert engine.view(t.game).next_hostile.name == "Glow"


@pytest.mark.parametrize(
    ("action", "dice", "news"),
    [
        (Move(1, 2), {"d10": 7}, True),
        (Draw(1), {}, True),
        (Goggles(1, Spend.ACTION, "A"), {}, True),
        (Attack(1, "A"), {"pick": NO_SHOT}, True),
        (PlayCard(Play(1, "scout"), 1), {}, True),
        (PlayCard(Play(1, "scout", upgun=True), 1), {}, True),
        (Goggles(1, Spend.ACTION), {}, False),
        (Evade("A"), {}, False),
        (PlayCard(Play(1, "surge"), 1), {}, False),
    ],
)
def test_shown_rises_at_rolls_draws_and_reveals_and_not_otherwise(action, dice, news):
    t = Table(laid=False)
    t.lay(2)
    t.unrevealed()
    t.deal("scout", "surge")
    t.one.xp, before = 3, t.secrets.shown
    t.do(action, **dice)
    assert (t.secrets.shown > before) == news


def test_a_view_does_not_change_with_the_game():
    t = Table(laid=False)
    view = engine.view(t.game)
    before = VIEWS.dump(view, PACK)
    t.do(Draw(1))
    t.end_turn()
    assert VIEWS.dump(view, PACK) == before
