"""The Team panel, and what its controls do."""

from itertools import product

from bot.chat.intents import Home
from bot.chat.panels.home import busiest, home
from bot.chat.screens import Button, Control, Item, Menu, Option, Screen, Select, Verb, notice
from bot.chat.sitting import Sitting, mention
from bot.chat.team.intents import LeaveOrder, Lend, OverTo, Reclaim, StandingOrders, Team, Undo
from bot.narration.text import bold, plain
from bot.store.records import Seat, Status
from bot.tables import absence, following, standing, turns, undo
from bot.tables.state import Denied, Follow, Stance, Topic
from engine.rules.wording import count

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

FOLLOW_FOR = (0, 1, 2)  # cards; /follow takes any number


def team(sitting: Sitting, intent: Team) -> Screen:
    table, seat, crew = sitting.table, sitting.seat, sitting.soldiers
    mates = [other for other in table.seats if other is not seat and table.in_charge(other)]
    screen = Screen().say("### Team")
    if mates:
        items = [Item(mate.name or "The empty seat", OverTo(mate.number)) for mate in mates]
        screen.say("Ping a teammate that it is their move. `/over` adds a note.")
        screen.add(Menu("Over to…", items))
    buttons = [Button("Back", Home(intent.soldier)), Button("Recap", Control(Verb.RECAP))]
    if crew:
        number = intent.soldier if intent.soldier in crew else busiest(sitting)
        _offer_orders(sitting, screen, number)
        buttons.append(Button("Standing orders", StandingOrders(number)))
    if on_loan(sitting):
        buttons.append(Button("Take my Soldiers back", Reclaim()))
    elif crew and mates:
        items = [Item(mate.name, Lend(mate.number)) for mate in mates if not mate.vacant]
        screen.say("Going away? Lend your Soldiers, and take them back when you like.")
        screen.add(Menu("Lend to…", [*items, Item("The autopilot", Lend(None))]))
    return screen.buttons(*buttons)


def on_loan(sitting: Sitting) -> bool:
    floor, number = sitting.table.floor, sitting.seat.number
    return number in floor.autopilot or number in floor.loans.values()


def over_to(sitting: Sitting, intent: OverTo) -> Screen:
    mate = seat_numbered(sitting, intent.seat)
    absence.hand_off(sitting.table, sitting.seat, mate, intent.note)
    return home(sitting, Home()).led_by(f"Over to {mention(mate)}.")


def leave_order(sitting: Sitting, intent: LeaveOrder) -> Screen:
    table, view = sitting.table, sitting.view
    table.require(Status.PLAYING)
    follow = Follow(leader=intent.leader, cards=intent.cards) if intent.leader else None
    following.order(table, sitting.seat, intent.soldier, follow)
    table.present(sitting.seat)
    name = bold(view.soldier(intent.soldier).name)
    news = f"{name} will {_following(sitting, follow)}." if follow else f"{name} has no order."
    if follow:
        turns.open_turn(table)
        turns.carry_on(table)
        if intent.soldier not in table.floor.following:
            news = f"{name} could follow at once, and has."
    if table.status is not Status.PLAYING:
        return notice(news)
    return home(sitting, Home(intent.soldier)).led_by(news)


def standing_orders(sitting: Sitting, intent: StandingOrders) -> Screen:
    table, number = sitting.table, intent.soldier
    if intent.topic:
        give_orders(sitting, [number], [intent.topic], Stance(sitting.values[0]))
    screen = Screen().say(
        f"### Standing orders for {plain(sitting.view.soldier(number).name)}",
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
    others = [sitting.view.soldier(own) for own in table.living(sitting.seat) if own != number]
    return screen.buttons(
        Button("Back", Home(number)), *(Button(s.name, StandingOrders(s.number)) for s in others)
    )


def give_orders(sitting: Sitting, crew: list[int], topics: list[Topic], stance: Stance) -> None:
    if not set(crew) <= set(sitting.soldiers):
        raise Denied("You can only give standing orders to a Soldier of your own.")
    for soldier, topic in product(crew, topics):
        standing.set_stance(sitting.table, soldier, topic, stance)
    turns.carry_on(sitting.table)


def lend(sitting: Sitting, intent: Lend) -> Screen:
    mate = None if intent.to is None else seat_numbered(sitting, intent.to)
    absence.lend(sitting.table, sitting.seat, mate)
    screen = Screen().say(f"{mention(mate) if mate else 'The autopilot'} has your Soldiers.")
    return screen.buttons(Button("Take them back", Reclaim()))


def reclaim(sitting: Sitting, _: Reclaim) -> Screen:
    absence.reclaim(sitting.table, sitting.seat)
    return home(sitting, Home()).led_by("You have your Soldiers back.")


async def take_back(sitting: Sitting, intent: Undo) -> Screen:
    steps = sitting.table.floor.undoable
    if steps and intent.entry not in (None, steps[-1].entry):
        raise Denied("Something else has happened since, and that would be undone first.")
    lines = await undo.ask(sitting.room, sitting.table, sitting.seat)
    if lines is None:
        return notice("The last action was a teammate's, so I have asked them in the channel.")
    return home(sitting, Home()).led_by("↩️ Taken back:", *lines[:3])


async def answer_undo(sitting: Sitting, control: Control) -> Screen:
    agreed = control.verb is Verb.ALLOW_UNDO
    await undo.answer(sitting.room, sitting.table, sitting.seat, control.number, agreed=agreed)
    return notice("It is undone." if agreed else "It stands.", echo=True)


def _offer_orders(sitting: Sitting, screen: Screen, number: int) -> None:
    view, current = sitting.view, sitting.table.floor.following.get(number)
    items = [Item("No order", LeaveOrder(number))] * bool(current)
    items += [
        Item(
            f"Follow {leader.name} for at most {count(cards, 'card')}",
            LeaveOrder(number, leader.number, cards),
        )
        for leader in view.soldiers
        if not leader.down and leader.number != number
        for cards in FOLLOW_FOR
    ]
    if items:
        name = bold(view.soldier(number).name)
        order = f"will {_following(sitting, current)}" if current else "can be left an order"
        screen.say(f"{name} {order}. It holds after you are done, and lapses at a new threat.")
        screen.add(Menu("Leave an order…", items))


def _following(sitting: Sitting, follow: Follow) -> str:
    leader = bold(sitting.view.soldier(follow.leader).name)
    return f"follow {leader} if it costs at most {count(follow.cards, 'card')}"


def seat_numbered(sitting: Sitting, number: int) -> Seat:
    for seat in sitting.table.seats:
        if seat.number == number:
            return seat
    raise Denied(f"Nobody is in seat {number}.")
