"""Which of the renderer's functions draws each kind of picture."""

from collections.abc import Callable
from functools import partial
from operator import call

from bot.chat.queues import between_boards
from bot.chat.screens import Cards, Drawing, Record, Replay
from bot.narration import status
from bot.render import draw_board
from bot.render.cards import draw_cards
from bot.render.debrief import Frame, draw_record, draw_replay
from bot.render.layout import lay_out
from bot.render.worker import Job
from engine.state.save import VIEWS


def draw(picture: Drawing, easel: Callable[[Job], bytes] = call) -> bytes:
    if isinstance(picture, Cards):
        return easel(partial(draw_cards, picture.faces, picture.caption))
    if isinstance(picture, Record):
        return easel(partial(draw_record, picture.report, picture.seats, picture.title))
    if isinstance(picture, Replay):
        frames = [_frame(picture, *board) for board in picture.boards]
        return draw_replay(frames, partial(between_boards, easel))
    board = partial(draw_board, picture.view, picture.seats, whole_route=picture.whole_route)
    return easel(partial(board, title=picture.title, goal=status.goal(picture.view)))


def _frame(replay: Replay, caption: str, stored: str) -> Frame:
    view = VIEWS.load(stored, replay.pack)
    goal = status.goal(view)
    return Frame(caption, partial(lay_out, view, replay.seats, title=replay.title, goal=goal))
