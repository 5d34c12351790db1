"""The best move in a player's place, up to two others, and a button for each."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from bot.chat.panels.act.home import needs_a_look
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import waited_for
from bot.chat.ui.intents import Consider, Home, Ready, Take
from bot.chat.ui.screens import GO, Button, Control, Screen, Tone
from bot.narration import act_panel, chances, labels, previews, text_cards
from bot.narration.text import bold, plain
from bot.store.records import Readiness
from bot.tables import sharing, turns
from bot.tables.challenge import attempts
from bot.tables.state import Denied, Draft
from bot.tables.thinking import Question
from engine.errors import Refusal
from engine.queries import Option, Position, Quote, Thought, check, deed_of, think
from engine.queries import hint as autopilot_hint
from engine.state.actions import Action, EndTurn, actor

SECONDS = 2
MOST_MOVES = 3
_FAIR = "I see no more than you can."
_HURRIED = f"-# I had no time to look ahead, so this is the autopilot's quick choice. {_FAIR}"
_ASSISTED = "-# With a hint, this attempt is marked as assisted on the standings."


class _Move(NamedTuple):
    title: str  # plain text
    reason: str
    does: Take | Ready
    offer: Quote | None = None


def hint(ctx: PlayerContext, _: Control | None = None) -> Screen:
    _check_may_ask(ctx)
    thought = ctx.table.answers.to(_question(ctx))
    ctx.table.mark_assisted()
    if not (found := list(islice(_worth_seeing(ctx, thought), MOST_MOVES)) if thought else []):
        return _screen(ctx, _quick_move(ctx), [], _HURRIED)
    (best, move), *rest = found
    others = [(other, _verdict(best, option)) for option, other in rest]
    note = f"-# With good play, your chance of winning is {chances.roughly(best.chance)}. {_FAIR}"
    return _screen(ctx, move, others, note)


def _check_may_ask(ctx: PlayerContext) -> None:
    crew, decision = ctx.soldiers, ctx.view.pending
    if not crew:
        raise Denied("You have no Soldier in the fight. `/act` offers you a spare one.")
    if decision and decision.soldier not in crew:
        waiting = waited_for(ctx.table)
        raise Denied(f"The game is waiting for {waiting} to decide. Ask again once they have.")


def _question(ctx: PlayerContext) -> Question[Thought]:
    table, crew = ctx.table, tuple(ctx.soldiers)
    position, withheld = Position.of(table.game), sharing.unasked(table, ctx.seat).withheld
    job = partial(think, position, crew, withheld, table.answers.efforts.hint)
    return Question(("hint", table.mission.pack, position.dump(), crew, withheld), job, SECONDS)


def _worth_seeing(ctx: PlayerContext, thought: Thought) -> Iterator[tuple[Option, _Move]]:
    """The best way of each of the best few deeds. Only the best of all may risk the mission."""
    seen: set[Hashable] = set()
    for option in thought.options:
        deed = deed_of(option.action)
        if deed in seen or (seen and option.gap > chances.WIDEST_GAP):
            continue
        move = _move(ctx, option.action, option.reason)
        if move and not (seen and move.offer and move.offer.loss):
            seen.add(deed)
            yield option, move


def _verdict(best: Option, other: Option) -> str:
    return "about as good" if other.about_equal else chances.gap(other.gap - best.gap)


def _quick_move(ctx: PlayerContext) -> _Move:
    withheld = sharing.unasked(ctx.table, ctx.seat).withheld
    advice = autopilot_hint(ctx.table.board, ctx.soldiers, withheld)
    return _move(ctx, *advice) or _finish(ctx, "What is left to do needs a teammate's say.")


def _move(ctx: PlayerContext, action: Action, reason: str) -> _Move | None:
    """None if it is not this player's to make without asking anybody."""
    if isinstance(action, EndTurn):
        return _finish(ctx, reason)
    table, view = ctx.table, ctx.view
    draft = Draft(action)
    if (way := ctx.allows(draft)) and sharing.lenders(table, ctx.seat, way):
        # The usual proposal may take a teammate's card, where one's own would have done.
        with suppress(Refusal):
            own = check(table.board, action, sharing.unasked(table, ctx.seat))
            if not own.cost.gives_up:
                way = ctx.allows(draft := Draft(action, own.cost.discards))
    if not way or sharing.lenders(table, ctx.seat, way):
        return None
    soldier, offer = view.pending.soldier if view.pending else actor(action), ctx.quote(way)
    who = f"{view.soldier(soldier).name}: " if soldier else ""
    take = Take(draft, soldier, ctx.fingerprint(offer))
    return _Move(who + labels.title(view, action), reason, take, offer)


def _finish(ctx: PlayerContext, reason: str) -> _Move:
    """With Actions in hand and teammates still to act, waiting keeps every choice open."""
    spare = any(ctx.view.soldier(number).actions for number in ctx.soldiers)
    if spare and any(seat is not ctx.seat for seat in turns.waited_on(ctx.table)):
        return _Move("Wait for your teammates", reason, Ready(Readiness.WAITING))
    return _Move("Finish your turn", reason, Ready(Readiness.DONE))


def _screen(ctx: PlayerContext, best: _Move, others: list[tuple[_Move, str]], note: str) -> Screen:
    """Each move has its button right under it, so that a thumb finds the one that was read."""
    view, screen = ctx.view, Screen(tone=Tone.CALM)
    question = previews.question(view, view.pending) if view.pending else ""
    facts = previews.consequences(view, best.offer) if best.offer else ()
    screen.say(f"### 💡 {plain(best.title)}", question, plain(best.reason), *facts)
    buttons, soldier = [_do_it(ctx, best)], None
    if isinstance(best.does, Take):
        soldier = best.does.soldier
        buttons += [Button("Change it", Consider(best.does.draft, soldier))] * (not view.pending)
    screen.buttons(*buttons, Button("Back", Home(soldier)))
    for move, verdict in others:
        screen.say(f"Or, {verdict}: {bold(move.title)}\n-# {plain(move.reason)}")
        screen.buttons(_do_instead(ctx, move))
    pack = ctx.table.pack
    unread = f"-# I cannot read {plain(text_cards.unread(pack))}." if pack.has_text_cards else ""
    return screen.say(note, unread, _ASSISTED * attempts.is_first_attempt(ctx.table))


def _do_it(ctx: PlayerContext, move: _Move) -> Button:
    does = move.does
    if isinstance(does, Ready):
        return Button("Wait" if does.readiness is Readiness.WAITING else "Done", does, GO)
    assert move.offer
    return Button(f"Do it · {labels.cost(ctx.view, move.offer.cost, does.soldier)}", does, GO)


def _do_instead(ctx: PlayerContext, move: _Move) -> Button:
    """Its label has the odds and the cost. If that cannot tell all, it shows the move first."""
    view, does, offer = ctx.view, move.does, move.offer
    if isinstance(does, Ready) or not offer:
        return Button(_do_it(ctx, move).label, does)
    label = act_panel.control(view, offer, does.soldier or ctx.soldiers[0])
    if not view.pending and needs_a_look(view, offer, label):
        return Button(f"{labels.label(view, offer.action)}…", Consider(does.draft, does.soldier))
    return Button(label, does)
