"""The Team panel, and what its controls do."""

from itertools import product

from bot.chat.panels.act.home import busiest, home
from bot.chat.panels.team import seats
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import mention
from bot.chat.ui.intents import (
    Home,
    Lend,
    More,
    OverTo,
    Reclaim,
    ShowOrders,
    StandingOrders,
    Team,
    Undo,
)
from bot.chat.ui.screens import Button, Control, Item, Menu, Option, Screen, Select, Verb, notice
from bot.narration import status
from bot.narration.text import plain
from bot.tables import absence, standing, turns, undo
from bot.tables.state import Denied, Stance, Topic

TOPICS = {
    Topic.SELF_DEFENSE: "Self-Defense",
    Topic.DEFENCE_CARDS: "Defence cards",
    Topic.ENVIRONMENT: "Environment",
    Topic.DISTRACTIONS: "Distractions",
    Topic.COUNTER: "Unaware Target counter",
}

_NEVER = {
    Topic.SELF_DEFENSE: "Never empty a weapon to stop an attack",
    Topic.DEFENCE_CARDS: "Never play one",
    Topic.ENVIRONMENT: "Never spend Hardy or take a Wound: take the Suppress",
    Topic.DISTRACTIONS: "Never set one off in the Hostile Turn",
    Topic.COUNTER: "Never hold fire: shoot in the first Fire Mode",
}


def team(ctx: PlayerContext, intent: Team) -> Screen:
    table, seat, crew = ctx.table, ctx.seat, ctx.soldiers
    mates = [other for other in table.seats if other is not seat and table.in_charge(other)]
    screen = Screen().say("### Team")
    if mates:
        items = [Item(mate.name or "The empty seat", OverTo(mate.number)) for mate in mates]
        screen.say("Ping a teammate that it is their move. `/over` adds a note.")
        screen.add(Menu("Over to…", items))
        theirs = [ctx.view.soldier(number) for mate in mates for number in table.living(mate)]
        screen.add(
            Menu(
                "Suggest an action for…",
                [Item(s.name, More(s.number), status.vitals(s)) for s in theirs],
            )
        )
    buttons = [Button("Back", Home(intent.soldier)), Button("Recap", Control(Verb.RECAP))]
    buttons += [Button("Plan", Control(Verb.PLAN))] * bool(mates)
    if crew:
        number = intent.soldier if intent.soldier in crew else busiest(ctx)
        buttons.append(Button("Orders…", ShowOrders(number)))
        buttons.append(Button("Standing orders", StandingOrders(number)))
    if on_loan(ctx):
        buttons.append(Button("Take my Soldiers back", Reclaim()))
    elif crew and mates:
        items = [Item(mate.name, Lend(mate.number)) for mate in mates if not mate.vacant]
        screen.say("Going away? Lend your Soldiers, and take them back when you like.")
        screen.add(Menu("Lend to…", [*items, Item("The autopilot", Lend(None))]))
    return screen.buttons(*buttons)


def on_loan(ctx: PlayerContext) -> bool:
    return ctx.seat.number in ctx.table.state.away


def over_to(ctx: PlayerContext, intent: OverTo) -> Screen:
    mate = seats.numbered(ctx, intent.seat)
    absence.hand_off(ctx.table, ctx.seat, mate, intent.note)
    return home(ctx, Home()).led_by(f"Over to {mention(mate)}.")


def standing_orders(ctx: PlayerContext, intent: StandingOrders) -> Screen:
    table, number = ctx.table, intent.soldier
    if intent.topic:
        give_orders(ctx, [number], [intent.topic], Stance(ctx.values[0]))
    screen = Screen().say(
        f"### Standing orders for {plain(ctx.view.soldier(number).name)}",
        "What to do when the game would stop to ask.",
    )
    for topic, title in TOPICS.items():
        meanings = {
            Stance.ASK: "Stop the game and ask me",
            Stance.AUTOMATIC: "The autopilot decides",
            Stance.NEVER: _NEVER[topic],
        }
        now = standing.stance(table, number, topic)
        options = [Option(f"{title}: {s}", s, text, s is now) for s, text in meanings.items()]
        screen.add(Select(title, StandingOrders(number, topic), options))
    others = [ctx.view.soldier(own) for own in table.living(ctx.seat) if own != number]
    return screen.buttons(
        Button("Back", Home(number)), *(Button(s.name, StandingOrders(s.number)) for s in others)
    )


def give_orders(ctx: PlayerContext, crew: list[int], topics: list[Topic], stance: Stance) -> None:
    if not set(crew) <= set(ctx.soldiers):
        raise Denied("You can only give standing orders to a Soldier of your own.")
    for soldier, topic in product(crew, topics):
        standing.set_stance(ctx.table, soldier, topic, stance)
    turns.carry_on(ctx.table)


def lend(ctx: PlayerContext, intent: Lend) -> Screen:
    mate = None if intent.to is None else seats.numbered(ctx, intent.to)
    absence.lend(ctx.table, ctx.seat, mate)
    screen = Screen().say(f"{mention(mate) if mate else 'The autopilot'} has your Soldiers.")
    return screen.buttons(Button("Take them back", Reclaim()))


def reclaim(ctx: PlayerContext, _: Reclaim) -> Screen:
    absence.reclaim(ctx.table, ctx.seat)
    return home(ctx, Home()).led_by("You have your Soldiers back.")


async def take_back(ctx: PlayerContext, intent: Undo) -> Screen:
    steps = ctx.table.state.undoable
    if steps and intent.entry not in (None, steps[-1].entry):
        raise Denied("Something else has happened since, and that would be undone first.")
    lines = await undo.ask(ctx.tables, ctx.table, ctx.seat)
    if lines is None:
        return notice("The last action was a teammate's, so I have asked them in the channel.")
    return (await ctx.off_loop(home, ctx, Home())).led_by("↩️ Taken back:", *lines[:3])


async def answer_undo(ctx: PlayerContext, control: Control) -> Screen:
    agreed = control.verb is Verb.ALLOW_UNDO
    await undo.answer(ctx.tables, ctx.table, ctx.seat, control.number, agreed=agreed)
    return notice("It is undone." if agreed else "It stands.", echo=True)
