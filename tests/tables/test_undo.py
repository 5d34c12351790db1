"""Undo over random play: it restores the very game, and never passes anything that was hidden."""

from random import Random

import pytest

from bot.tables import lobby, undo
from bot.tables.state import Denied, Pace
from engine.state.actions import EndTurn
from tests.tables.kit import ANN, CHANNEL, act_at_random


@pytest.mark.parametrize(("seed", "pace"), [(1, Pace.LIVE), (3, Pace.POST)])
async def test_undo_goes_back_exactly_as_far_as_nothing_was_shown(tables, monkeypatch, seed, pace):
    monkeypatch.setattr("engine.play.sequence.secrets.randbits", lambda _: seed)
    random, chosen = Random(seed), lobby.ready_made(tables.pack)
    chosen.pace = pace
    await tables.create(1, CHANNEL, ANN, chosen)
    async with tables.edit(CHANNEL) as table:
        lobby.start(table, ANN)

    earlier, undone, refused = [], 0, 0
    while (before := await tables.load(CHANNEL)).status.live:
        shown, turn = before.game.secrets.shown, before.board.turn
        if random.random() < 0.6:
            async with tables.edit(CHANNEL) as table:
                ended = isinstance(act_at_random(table, random), EndTurn)
            same = (table.game.secrets.shown, table.board.turn) == (shown, turn) and not ended
            earlier = [*earlier, before.mission.snapshot] if same else []
        elif earlier:
            async with tables.edit(CHANNEL) as table:
                await undo.ask(tables, table, table.seats[0])
            after = await tables.load(CHANNEL)
            assert after.mission.snapshot == earlier.pop()
            assert after.game.secrets.shown == shown
            undone += 1
        else:
            with pytest.raises(Denied, match=r"was shown:\n> \S|stays finished"):
                await undo.ask(tables, before, before.seats[0])
            refused += 1
    assert min(undone, refused) >= 5
