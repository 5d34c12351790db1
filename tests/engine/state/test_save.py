import pytest

import engine
from engine.cards.loader import freeze_pack, thaw_pack
from engine.errors import SaveError
from engine.state.actions import Brace, Defend, Play
from engine.state.dice import Dice
from engine.state.pieces import Alertness
from engine.state.save import Codec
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


def test_an_older_save_goes_through_each_later_upgrade_in_turn():
    upgrades = [lambda body: [*body, 2], lambda body: [*body, 3]]
    newest = Codec(list[int], upgrades)
    for known, expected in (0, [0, 2, 3]), (1, [0, 3]), (2, [0]):
        assert newest.load(Codec(list[int], upgrades[:known]).dump([0], PACK), PACK) == expected
    with pytest.raises(SaveError, match="format 3"):
        Codec(list[int], upgrades[:1]).load(newest.dump([0], PACK), PACK)
