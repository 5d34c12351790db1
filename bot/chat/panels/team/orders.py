"""Leaving a Soldier a short queue of orders."""

from collections.abc import Iterator, Sequence

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Home, LeaveOrder, Ready, ShowOrders
from bot.chat.ui.screens import GO, MENU, Button, Item, Menu, Screen, notice
from bot.narration import labels
from bot.narration.text import bold, plain
from bot.store.records import Readiness, Status
from bot.tables import orders, presence, turns
from bot.tables.state import Order
from engine.queries import count
from engine.state.view import View

MOVE_FOR, FOLLOW_FOR = (0, 1, 2, 3), (0, 1, 2)  # cards; /follow takes any number


def show(ctx: PlayerContext, intent: ShowOrders) -> Screen:
    view, number = ctx.view, intent.soldier
    ctx.table.require(Status.PLAYING)
    queue = orders.of(ctx.table, number)
    screen = Screen().say(
        f"### Orders for {plain(view.soldier(number).name)}",
        *(f"{place}. {plain(wording(view, order))}" for place, order in enumerate(queue, start=1)),
    )
    screen.say("-# They go in turn, even after you finish, and lapse at a new threat.")
    if len(queue) < orders.MOST:
        items = [
            Item(wording(view, o), LeaveOrder(number, order=o)) for o in _choices(view, number)
        ]
        screen.add(Menu("Add an order…", items[:MENU]))
    return screen.buttons(
        Button("Done", Ready(Readiness.DONE), GO),
        *[Button("Cancel them", LeaveOrder(number))] * bool(queue),
        Button("Back", Home(number)),
    )


def leave_order(ctx: PlayerContext, intent: LeaveOrder) -> Screen:
    order = intent.order or (
        Order("follow", intent.leader, intent.cards) if intent.leader else None
    )
    return give(
        ctx, intent.soldier, [*orders.of(ctx.table, intent.soldier), order] if order else []
    )


def give(ctx: PlayerContext, soldier: int, queue: Sequence[Order]) -> Screen:
    table = ctx.table
    table.require(Status.PLAYING)
    orders.give(table, ctx.seat, soldier, queue)
    presence.present(table, ctx.seat)
    name, moves = bold(ctx.view.soldier(soldier).name), table.state.moves
    if queue:
        turns.open_turn(table)
        turns.carry_on(table)
    news = [f"{name} could act at once, and has."] * (table.state.moves != moves)
    if table.status is not Status.PLAYING:
        return notice(" ".join([*news, "The mission is over."]))
    return show(ctx, ShowOrders(soldier)).led_by(*news if queue else [f"{name} has no order."])


def wording(view: View, order: Order) -> str:
    """Plain text."""
    limit = f"for at most {count(order.cards, 'card')}"
    if order.draft:
        return "Your queued action, once the shot is over"
    if order.leader:
        return f"Follow {view.soldier(order.leader).name} {limit}"
    if order.hostile:
        return f"Attack {labels.hostile(view, order.hostile)}, if still there"
    return {"move": f"Move on {limit}", "reload": "Reload, if empty"}.get(order.do, "Draw cards")


def _choices(view: View, number: int) -> Iterator[Order]:
    soldier = view.soldier(number)
    yield from (Order("move", cards=cards) for cards in MOVE_FOR if not view.defending)
    yield Order("reload")
    yield from [Order("draw")] * soldier.card.is_player
    nearest = sorted(view.hostiles, key=lambda hostile: abs(hostile.slot - soldier.slot))
    yield from (Order("attack", hostile=hostile.letter) for hostile in nearest[:4])
    for leader in view.soldiers:
        if not leader.down and leader.number != number:
            yield from (Order("follow", leader.number, cards) for cards in FOLLOW_FOR)
