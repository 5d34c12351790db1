"""What is kept of each action, for the Review."""

from functools import partial
from random import Random

import pytest

import engine
from bot.store.records import Readiness
from bot.tables import abandoning, absence, joining, lent, lobby, privacy, turns, undo
from bot.tables.state import Pace, User
from bot.tables.workers import off_loop
from engine.queries import Position, check
from engine.state.actions import Answer, EndTurn
from engine.state.save import ACTIONS
from tests.tables.kit import ANN, CHANNEL, act_at_random

BO = User(2, "Bo")


async def begin(tables, monkeypatch, seed, *others, pace=Pace.LIVE):
    monkeypatch.setattr("engine.play.sequence.secrets.randbits", lambda _: seed)
    chosen = lobby.ready_made(tables.pack)
    chosen.pace = pace
    await tables.create(1, CHANNEL, ANN, chosen)
    async with tables.edit(CHANNEL) as table:
        for user in others:
            joining.join(table, user)
        lobby.start(table, ANN)
    return table


async def replayed(tables, game):
    """Take the kept actions in the game as it began, checking each position and log entry."""
    table = await tables.load(CHANNEL)
    log = {entry.number: entry for entry in await tables.entries(table)}
    taken = []
    for kept in await tables.store.reviews.actions(table.mission.id):
        assert kept.position == Position.of(game).dump()
        action, payment = ACTIONS.load(kept.action, table.pack)
        events, entry = engine.apply(game, action, payment), log[kept.entry]
        assert (entry.events, entry.undone) == (events[: len(entry.events)], False)
        taken.append((kept.seat, action))
    assert engine.save(game) == table.mission.snapshot
    return taken


@pytest.mark.parametrize("pace", Pace)
async def test_the_kept_actions_are_the_whole_game_without_what_was_undone(
    tables, monkeypatch, pace
):
    taken, undone = [], 0
    for seed in range(20):
        opening, random = (await begin(tables, monkeypatch, seed, pace=pace)).game, Random(seed)
        while (await tables.load(CHANNEL)).status.live:
            async with tables.edit(CHANNEL) as table:
                if table.state.undoable and random.random() < 0.4:
                    undone += bool(await undo.ask(tables, table, table.seats[0]))
                else:
                    act_at_random(table, random)
        taken += await replayed(tables, opening)
        if undone >= 3 and any(isinstance(action, Answer) for _, action in taken):
            break
    else:
        pytest.fail("no mission had both answers and undone actions")
    assert {seat for seat, action in taken if action == EndTurn()} == {None}
    assert {seat for seat, action in taken if action != EndTurn()} == {1}


async def test_a_lent_soldiers_actions_are_kept_under_their_seat(tables, monkeypatch):
    opening = (await begin(tables, monkeypatch, 1, BO)).game
    async with tables.edit(CHANNEL) as table:
        absence.lend(table, table.seats[1], None)
        turns.set_readiness(table, table.seats[0], Readiness.DONE)
    while turns.waits_for_lent(await tables.load(CHANNEL)):
        await tables.edit_and_think(CHANNEL, None, partial(off_loop, CHANNEL, lent.step))
    assert 2 in {seat for seat, _ in await replayed(tables, opening)}


async def test_what_is_kept_does_not_depend_on_the_secrets(tables, monkeypatch):
    table = await begin(tables, monkeypatch, 987654321)
    twin = await tables.load(CHANNEL)
    twin.game = Position.of(table.game).deal(5)
    assert engine.save(twin.game) != engine.save(table.game)
    for each in table, twin:
        turns.apply(each, None, check(each.board, EndTurn()))
    assert table.changes.actions == twin.changes.actions != []


async def test_housekeeping_drops_them_only_once_a_mission_is_abandoned(tables, monkeypatch):
    await begin(tables, monkeypatch, 1)
    async with tables.edit(CHANNEL) as table:
        turns.set_readiness(table, table.seats[0], Readiness.DONE)
    await privacy.sweep(tables, {1})
    assert await tables.store.reviews.actions(table.mission.id)
    async with tables.edit(CHANNEL) as table:
        abandoning.close(table, ANN)
    await privacy.sweep(tables, {1})
    assert await tables.store.reviews.actions(table.mission.id) == []
