"""The odds against a target, or those of the turn. Anyone in the channel may look."""

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Consider
from bot.chat.ui.screens import DANGER, PRIMARY, ROW, Button, Control, Option, Screen, Select, Verb
from bot.chat.ui.why_not import why_not
from bot.narration import labels, odds, previews, status
from bot.store.records import Status
from bot.tables import play
from bot.tables.state import Draft
from engine.errors import Refusal
from engine.queries import compare, forecast
from engine.state.decisions import Aiming


def pressed(ctx: PlayerContext, control: Control) -> Screen:
    """A select's value is a Hostile's letter, and then perhaps a Soldier's number."""
    letter, _, soldier = "".join(ctx.values).partition(" ")
    return show(ctx, letter or None, int(soldier or control.number) or None)


def show(ctx: PlayerContext, letter: str | None, soldier: int | None) -> Screen:
    ctx.table.require(Status.PLAYING)
    screen = Screen().say(*_shot_in_hand(ctx))
    if letter:
        _against(ctx, screen, letter, soldier or _best_placed(ctx, letter))
    else:
        screen.say(*odds.turn_ahead(ctx.view, forecast(ctx.table.board)))

    view = ctx.view
    targets = [
        Option(labels.hostile(view, h.letter), h.letter, status.hostile_state(view, h))
        for h in view.hostiles
    ]
    if targets:
        screen.add(Select("Odds against…", Control(Verb.ODDS, soldier or 0, "target"), targets))
    seated = ctx.table.find_seat(ctx.user.id)
    return screen.buttons(
        *[Button("Act", Control(Verb.ACT), PRIMARY)] * bool(seated),
        *[Button("The turn's forecast", Control(Verb.ODDS))] * bool(letter),
    )


def _shot_in_hand(ctx: PlayerContext) -> list[str]:
    """Once the counter is showing, its odds are the ones that matter."""
    table, view = ctx.table, ctx.view
    if not isinstance(view.pending, Aiming):
        return []
    offers = play.quoted_answers(table)
    return [previews.question(view, view.pending), *previews.answers(view, offers)]


def _against(ctx: PlayerContext, screen: Screen, letter: str, soldier: int) -> None:
    view, board = ctx.view, ctx.table.board
    squad = {s.number: compare(board, s.number, letter) for s in board.living}
    options = squad[board.soldier(soldier).number]
    screen.say(*odds.comparison(view, view.soldier(soldier), letter, options))
    screen.say(*odds.squad(view, squad) if len(squad) > 1 else ())
    drafts = [draft for option in options if ctx.allows(draft := Draft(option.attack))]
    screen.buttons(
        *(
            Button(labels.variant(view, d.action), Consider(d, soldier), DANGER)
            for d in drafts[:ROW]
        )
    )
    why_not(screen, *(option.result for option in options if isinstance(option.result, Refusal)))
    others = [view.soldier(s.number) for s in board.living if s.number != soldier]
    if shooters := [Option(s.name, f"{letter} {s.number}", status.vitals(s)) for s in others]:
        screen.add(Select("Another Soldier…", Control(Verb.ODDS, 0, "soldier"), shooters))


def _best_placed(ctx: PlayerContext, letter: str) -> int:
    """The player's own Soldier if they have one: the nearest, with an Action if possible."""
    board, seat = ctx.table.board, ctx.table.find_seat(ctx.user.id)
    own, there = seat.soldiers if seat else [], board.hostile(letter).slot
    return min(
        board.living, key=lambda s: (s.number not in own, abs(s.slot - there), not s.actions)
    ).number
