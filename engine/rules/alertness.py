"""How Hostiles go from Unaware to Aware, and how the alarm comes to sound."""

from collections.abc import Iterable

from engine.cards.hostiles import HostileKeyword
from engine.state.board import Board
from engine.state.events.hostiles import AlertnessChanged, Calmed, CountdownMoved
from engine.state.events.mission import AlarmSounded
from engine.state.game import Game
from engine.state.pieces import Alertness, Countdown, Hostile


def pause(game: Game, hostile: Hostile) -> None:
    if hostile.alertness is not Alertness.UNAWARE or game.board.on_alert:
        go_for_alarm(game, hostile)
    elif _alive(hostile):
        hostile.alertness = Alertness.PAUSED
        game.tell(AlertnessChanged(hostile.tag, Alertness.PAUSED))


def go_for_alarm(game: Game, hostile: Hostile) -> None:
    if not (hostile.unsuspecting and _alive(hostile)):
        return
    if game.board.on_alert:
        make_aware(game, hostile)
        return
    hostile.alertness = Alertness.RUNNING
    game.board.countdowns[hostile.letter] = Countdown(hostile.tag, hostile.face.alarm)
    game.tell(AlertnessChanged(hostile.tag, Alertness.RUNNING, countdown=hostile.face.alarm))


def hit(game: Game, hostile: Hostile) -> None:
    """On Alert, a hit is the one thing that stops a runner short."""
    react = make_aware if game.board.on_alert else go_for_alarm
    react(game, hostile)


def can_be_calmed(board: Board, hostile: Hostile) -> bool:
    return not board.on_alert and hostile.alertness in (Alertness.PAUSED, Alertness.RUNNING)


def calm(game: Game, hostile: Hostile) -> None:
    hostile.alertness = Alertness.UNAWARE
    game.board.countdowns.pop(hostile.letter, None)
    game.tell(Calmed(hostile.tag))


def make_aware(game: Game, hostile: Hostile) -> None:
    """A runner counts even if it has since been Revealed as Inanimate, so its countdown ends."""
    if hostile.alertness is Alertness.RUNNING or (hostile.unsuspecting and _alive(hostile)):
        hostile.alertness = Alertness.AWARE
        game.board.countdowns.pop(hostile.letter, None)
        draw_target(game, hostile)


def draw_target(game: Game, hostile: Hostile) -> None:
    target = game.pick(game.board.living)
    hostile.target = target.number
    game.tell(AlertnessChanged(hostile.tag, Alertness.AWARE, target=target.tag))


def is_held(board: Board, letter: str) -> bool:
    """Soldiers' Actions do not advance a runner who has a Suppress."""
    return letter in board.hostiles and board.hostiles[letter].suppress > 0


def tick(game: Game, runners: Iterable[str], times: int) -> None:
    """After an Action, advance the countdowns that were already running before it."""
    board = game.board
    free = [
        letter for letter in runners if letter in board.countdowns and not is_held(board, letter)
    ]
    advance(game, free, times)


def advance(game: Game, runners: list[str], times: int = 1) -> None:
    """The first runners home sound the alarm, which freezes the rest."""
    board = game.board
    if board.on_alert or not runners or not times:
        return
    countdowns = [board.countdowns[letter] for letter in runners]
    leader = min(countdowns, key=lambda countdown: countdown.left)
    steps = min(times, leader.left)
    for countdown in countdowns:
        countdown.left -= steps
        game.tell(CountdownMoved(countdown.runner, countdown.left + steps, countdown.left))
    if leader.left == 0:
        sound_alarm(game, leader)


def sound_alarm(game: Game, by: Countdown | None = None, *, blast: bool = False) -> None:
    board = game.board
    if board.on_alert:
        return
    board.alarm_turn = board.turn
    game.tell(AlarmSounded(by.runner if by else None, blast))
    # An Evaded runner has nothing left to raise.
    board.countdowns = {k: v for k, v in board.countdowns.items() if k in board.hostiles}
    for letter in [letter for letter, each in board.countdowns.items() if not each.left]:
        make_aware(game, board.hostiles[letter])


def _alive(hostile: Hostile) -> bool:
    return HostileKeyword.INANIMATE not in hostile.face.keywords
