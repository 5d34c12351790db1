"""What is handed over to be drawn, and in what order."""

import asyncio
from threading import Event
from types import SimpleNamespace

import engine
from bot.chat.ui.drawing import LastBoard, Painters
from bot.chat.ui.formatting import picture
from bot.chat.ui.layout import AddressedScreen, compose
from bot.chat.ui.screens import BoardPicture, Replay, Screen
from bot.processes.child import Child
from bot.render import draw_board
from engine.advice.simulation import autopilot_policy
from engine.state.events.mission import NoiseChanged
from engine.state.save import VIEWS
from tests.chat.driver import ByCommand
from tests.engine import kit
from tests.loopback.venue import eventually

PATIENCE = 20  # seconds; it only ends a test that has failed


async def test_every_waiting_board_goes_before_a_replays_next_frame(monkeypatch):
    view = engine.view(engine.start_game(kit.PACK, kit.setup_of(kit.ASH), seed=1))
    begun, may_finish, drawn = Event(), Event(), []

    def work(child, job, limit):
        begun.set()
        may_finish.wait(PATIENCE)
        drawn.append("board" if job.func is draw_board else "frame")
        return b""

    def send(drawing):
        screen = Screen().add(drawing)
        return asyncio.create_task(compose(AddressedScreen(screen), painters.draw))

    async def all_are_waiting():
        return painters.pool.waiting == 3

    monkeypatch.setattr(Child, "run", work)
    boards = (("Soldier Turn 1", VIEWS.dump(view, kit.PACK)),) * 2
    with (painters := Painters(most=1)).pool.started():
        replay = send(Replay(boards, kit.PACK, {}, "Night"))
        assert await asyncio.to_thread(begun.wait, PATIENCE)
        others = [send(BoardPicture(view, {}, "Night")) for _ in range(3)]
        await eventually(all_are_waiting)
        may_finish.set()
        await asyncio.gather(replay, *others)
    assert drawn == ["frame", "board", "board", "board", "frame"]


def test_a_board_is_drawn_again_only_if_something_on_it_has_changed():
    game, drawn = engine.start_game(kit.PACK, kit.setup_of(kit.ASH), seed=1), []
    draw = LastBoard(lambda picture: drawn.append(picture) or bytes(len(drawn)))
    first = draw(BoardPicture(view := engine.view(game), {}, "Night"))
    as_stored = VIEWS.load(VIEWS.dump(view, kit.PACK), kit.PACK)
    assert draw(BoardPicture(as_stored, {}, "Night")) == first
    game.board.noise += 1
    assert draw(BoardPicture(engine.view(game), {}, "Night")) != first
    assert len(drawn) == 2


async def test_a_post_marks_its_own_events(club):
    ann, *_ = await club.begin("Ann")
    await ByCommand(club, [ann]).play(autopilot_policy(0), until=lambda b: b.turn == 3)
    alt_texts = [picture["description"] for post in club.posts() for picture in post.pictures]
    assert any("moved from slot 1" in text for text in alt_texts)
    assert "moved from slot 1" not in alt_texts[-1]


async def test_what_was_undone_is_not_marked(club):
    await club.begin("Ann")
    table = await club.table()
    told = [
        SimpleNamespace(events=[NoiseChanged(0, 2, "soldiers")], undone=True),
        SimpleNamespace(events=[NoiseChanged(0, 5, "soldiers")], undone=False),
    ]
    assert picture(table, table.view, told=told).changes.noise == 5
