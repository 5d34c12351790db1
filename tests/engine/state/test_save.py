import pytest

import engine
from engine.cards.loader import freeze_pack, thaw_pack
from engine.errors import SaveError
from engine.state.actions import Brace, Defend, Play
from engine.state.dice import Dice
from engine.state.pieces import Alertness
from tests.engine.kit import PACK, Table

SAVED = engine.save(Table(laid=False).game)


def test_a_game_paused_inside_the_hostile_turn_carries_on_after_a_reload():
    t = Table(laid=False)
    t.deal("duck")
    sentry = t.unrevealed()
    sentry.alertness, sentry.target = Alertness.AWARE, 1
    t.end_turn()
    t.secrets.dice = Dice(1)
    game = engine.load(engine.save(t.game), thaw_pack(freeze_pack(PACK)))
    assert engine.legal_actions(game) == [Brace(), Defend(Play(1, "duck"))]
    engine.apply(game, Defend(Play(1, "duck")))
    assert (game.board.turn, game.board.soldier(1).health) == (2, 6)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a saved mission"),
        ("[]", "not a saved mission"),
        ("{}", "not a saved mission"),
        (SAVED[:200], "cut short"),
        (SAVED.replace('"format":1', '"format":99'), "format 99"),
        (SAVED.replace('"whisper"', '"trumpet"'), "no such card as 'trumpet'"),
        (SAVED.replace('"whisper"', '"ash"'), "no such card as 'ash'"),
        (SAVED.replace('"turns_left":8', '"turns_left":"soon"'), "board.turns_left"),
    ],
    ids=["blank", "list", "empty", "cut", "newer", "unknown card", "wrong card", "wrong type"],
)
def test_a_broken_save_names_the_cause(text, cause):
    with pytest.raises(SaveError, match=cause):
        engine.load(text, PACK)
