"""The Act panel's first screen: where things stand, and what this Soldier can do."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.chat.panels.act import menus
from bot.chat.panels.act.coaching import coached
from bot.chat.panels.act.menus import KINDS, TITLES, open_ways
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import mention, when
from bot.chat.ui.intents import (
    Browse,
    Group,
    Home,
    Ready,
    Reclaim,
    Review,
    Take,
    TakeOver,
    Team,
    Undo,
)
from bot.chat.ui.screens import (
    DANGER,
    GO,
    MENU,
    PRIMARY,
    Button,
    Control,
    Item,
    Menu,
    Screen,
    Tone,
    Verb,
)
from bot.chat.ui.why_not import why_not
from bot.narration import labels, places, previews, status
from bot.narration.text import bold, plain
from bot.store.records import Readiness, Status
from bot.tables import play, seating, turns
from bot.tables.state import Draft
from engine.cards.places import LocationCard
from engine.errors import Refusal
from engine.queries import Way, listed, slot_ahead
from engine.state import actions
from engine.state.actions import Action
from engine.state.decisions import Aiming, Decision
from engine.state.given import Given
from engine.state.view import SoldierView, View

SHOWN_DIRECTLY = 4  # Locations or targets; any more go into a list
ANSWER_BUTTONS = 15
HINT = Button("Hint", Control(Verb.HINT))
ROOM_FOR_A_HINT = 10  # components: the last buttons and their rows, and the news quoted on top


def open_panel(ctx: PlayerContext, _: Control | None = None) -> Screen:
    table = ctx.table
    table.require(Status.PLAYING)
    if not table.find_seat(ctx.user.id):
        screen = Screen().say("You are watching this mission.")
        return screen.buttons(Button("Join", Control(Verb.JOIN), PRIMARY))
    turns.open_turn(table)
    return home(ctx, Home())


def home(ctx: PlayerContext, intent: Home) -> Screen:
    return coached(ctx, _panel(ctx, intent))


def _panel(ctx: PlayerContext, intent: Home) -> Screen:
    view, crew = ctx.view, ctx.soldiers
    screen = Screen(tone=Tone.ALARM if view.on_alert else Tone.PLAIN)
    screen.say(f"-# Turn {view.turn} · {status.headline(view)}", *status.runners(view))
    if view.pending:
        return _decision(ctx, screen, view.pending)
    if ctx.table.on_autopilot(ctx.seat) or (not crew and _has_lent(ctx)):
        screen.say("Your Soldiers are on loan, so nobody waits for you.")
        return screen.buttons(Button("Take them back", Reclaim(), PRIMARY))
    if not crew:
        return _reserve(ctx, screen)

    number = intent.soldier if intent.soldier in crew else busiest(ctx)
    soldier = view.soldier(number)
    found = open_ways(ctx, number)
    dear = [w.action for w in found if w.cost.gives_up and not isinstance(w.action, actions.Move)]
    legal = [way for way in found if way.action not in dear]
    screen.say(*_sheet(view, soldier), *_locations(view))
    blocked = _in_the_way(ctx, soldier)
    screen.say(f"🎯 {plain(status.goal(view))}", f"-# {plain(blocked.reason)}" if blocked else "")
    _offer(ctx, screen, soldier, legal)
    _switch(screen, view, [other for other in crew if other != number])
    _offer_last_resorts(view, screen, number, dear)
    if screen.room >= ROOM_FOR_A_HINT + 3:
        screen.buttons(*_undo(ctx), Button("Team…", Team(number)))

    idle = not any(view.soldier(own).actions for own in crew)
    screen.buttons(
        Button("Hand", Control(Verb.HAND)),
        Button("Inspect", Control(Verb.INSPECT)),
        *[HINT] * (screen.room >= ROOM_FOR_A_HINT),
        *[Button("Wait", Ready(Readiness.WAITING))] * (len(ctx.table.seats) > 1),
        Button("Done", Ready(Readiness.DONE), GO)
        if idle
        else Button("Done", Ready(Readiness.DONE)),
    )
    return why_not(screen, blocked)


def busiest(ctx: PlayerContext, preferred: int | None = None) -> int:
    """The Soldier to show next: the same one while they have Actions."""
    crew = sorted(ctx.soldiers, key=lambda number: number != preferred)
    return next((number for number in crew if ctx.view.soldier(number).actions), crew[0])


def take_over(ctx: PlayerContext, intent: TakeOver) -> Screen:
    seating.take_over(ctx.table, ctx.seat, intent.soldier)
    return home(ctx, Home(intent.soldier))


def _undo(ctx: PlayerContext) -> list[Button]:
    last = ctx.table.state.undoable[-1:]
    return [Button("Undo", Undo(step.entry)) for step in last if step.seat == ctx.seat.number]


def _has_lent(ctx: PlayerContext) -> bool:
    return ctx.seat.number in ctx.table.state.loans.values()


def _sheet(view: View, soldier: SoldierView) -> Iterator[str]:
    yield f"### {plain(soldier.name)} · {plain(status.place_name(view, soldier.slot))}"
    yield plain(status.vitals(soldier))
    if kit := [*map(status.gear, soldier.gear), *(skill.name for skill in soldier.skills)]:
        yield f"**Gear** {plain(', '.join(kit))}"
    if soldier.card.loadout or soldier.hand:
        yield f"**Hand** {plain(', '.join(card.name for card in soldier.hand)) or 'empty'}"
    yield from status.lasting(view)
    yield from _nearby(view, soldier)


def _nearby(view: View, soldier: SoldierView) -> Iterator[str]:
    """On a phone the board has scrolled away, so the panel says what is here and ahead."""
    for where, slot in ("Here", soldier.slot), ("Ahead", soldier.slot + view.heading):
        if hostiles := [status.hostile_in_brief(h) for h in view.hostiles if h.slot == slot]:
            more = f" and {len(hostiles) - SHOWN_DIRECTLY} more" * (len(hostiles) > SHOWN_DIRECTLY)
            yield f"**{where}** {plain(', '.join(hostiles[:SHOWN_DIRECTLY]))}{more}"


def _locations(view: View) -> Iterator[str]:
    if all(slot.card for slot in view.slots):
        return
    held = [(s, card) for s in view.soldiers for card in s.hand if isinstance(card, LocationCard)]
    yield "**The team's Locations**" + " none yet. Discard and Draw to find one." * (not held)
    for soldier, card in held:
        yield f"- {bold(card.name)} ({plain(soldier.name)}): {places.summary(card, view.tier)}"


def _offer_last_resorts(view: View, screen: Screen, soldier: int, dear: Sequence[Action]) -> None:
    items = [Item(labels.label(view, action), Review(Draft(action), soldier)) for action in dear]
    if items and screen.room >= ROOM_FOR_A_HINT + 5:
        screen.add(Menu("Give up a Location that the route needs…", items[:MENU]))


def _in_the_way(ctx: PlayerContext, soldier: SoldierView) -> Refusal | None:
    """Why there is no button for the Move forward, when the player could do something about it."""
    slot = slot_ahead(ctx.table.board, soldier.number)
    if slot is None or soldier.moved or not soldier.actions:
        return None
    return ctx.ways(Given(actions.Move, soldier=soldier.number, slot=slot)).refusal


def _offer(ctx: PlayerContext, screen: Screen, soldier: SoldierView, legal: list[Way]) -> None:
    view = ctx.view

    def review_button(action: Action) -> Button:
        does = Review(Draft(action), soldier.number)
        return Button(labels.label(view, action), does, _style(view, soldier, action))

    def of(*kinds: type) -> list[Action]:
        return [way.action for way in legal if isinstance(way.action, kinds)]

    def gathered(group: Group, most: int) -> list[Button]:
        found = of(*KINDS[group])
        if len(found) <= most:
            return list(map(review_button, found))
        title = f"All {TITLES[group].lower()}…" if most > 1 else f"{TITLES[group]}…"
        rest = Button(title, Browse(soldier.number, group))
        return [*map(review_button, found[: max(0, most - 1)]), rest]

    # The best ammo for one empty gun is urgent. Any other Reload is a swap, and can be a tap away.
    refills = [reload for reload in of(actions.Reload) if _refills(soldier, reload)]
    screen.buttons(
        *map(review_button, of(actions.Recover, actions.Activate, actions.Move) + refills[:1])
    )
    screen.buttons(*map(review_button, of(actions.Designate, actions.CallStrike)))
    screen.buttons(*gathered(Group.LOCATIONS, SHOWN_DIRECTLY))
    if len(attacks := of(actions.Attack)) > SHOWN_DIRECTLY:
        screen.add(menus.targets(ctx, soldier.number, [w for w in legal if w.action in attacks]))
    else:
        screen.buttons(*map(review_button, attacks))
    rest = [*map(review_button, of(actions.Draw))]
    for group in Group.CARDS, Group.USE, Group.EVADE:
        rest += gathered(group, 1)
    for group in Group.GOGGLES, Group.RELOAD, Group.GEAR:
        rest += gathered(group, 0)
    screen.buttons(*rest)


def _style(view: View, soldier: SoldierView, action: Action) -> ButtonStyle:
    match action:
        case actions.Attack():
            return DANGER
        case actions.Move() if (action.slot - soldier.slot) * view.heading > 0:
            return PRIMARY
        case actions.Recover() | actions.Activate() | actions.PlayLocation() | actions.Reload():
            return PRIMARY
    return ButtonStyle.secondary


def _refills(soldier: SoldierView, action: Action) -> bool:
    empty = [gear.serial for gear in soldier.gear if gear.empty]
    return isinstance(action, actions.Reload) and action.weapon in empty


def _switch(screen: Screen, view: View, others: list[int]) -> None:
    soldiers = [view.soldier(number) for number in others]
    if len(soldiers) > 2:
        items = [Item(s.name, Home(s.number), status.vitals(s)) for s in soldiers]
        screen.add(Menu("Switch Soldier…", items))
    else:
        screen.buttons(
            *(Button(f"Switch to {s.name} ({s.actions})", Home(s.number)) for s in soldiers)
        )


def _decision(ctx: PlayerContext, screen: Screen, decision: Decision) -> Screen:
    view, table = ctx.view, ctx.table
    allowed = filter(None, (ctx.allows(Draft(answer)) for answer in play.answers(table)))
    offers = list(map(ctx.quote, allowed))
    screen.say(previews.question(view, decision))
    if not offers:
        waiting = listed([mention(seat) for seat in turns.waited_on(table)])
        until = (table.state.asked_at or table.now) + play.grace(table)
        screen.say(f"Waiting for {waiting}. You may decide for them {when(until)}.")
        return screen.buttons(Button("Look again", Home()))

    screen.say(*previews.answers(view, offers))
    shooter = decision.soldier if isinstance(decision, Aiming) else None
    buttons = [
        Button(
            labels.label(view, offer.action),
            Take(Draft(offer.action), shooter, ctx.fingerprint(offer)),
            DANGER if offer.shots else PRIMARY,
        )
        for offer in offers
    ]
    screen.buttons(*buttons[:ANSWER_BUTTONS])
    if rest := [
        Item(b.label, b.does) for b in buttons[ANSWER_BUTTONS:] if isinstance(b.does, Take)
    ]:
        screen.add(Menu("More answers…", rest))
    return screen


def _reserve(ctx: PlayerContext, screen: Screen) -> Screen:
    spare = map(ctx.view.soldier, seating.spare_soldiers(ctx.table, ctx.seat))
    buttons = [Button(f"Take over {s.name}", TakeOver(s.number), PRIMARY) for s in spare]
    advice = "A teammate can spare one." if buttons else "Nobody has one to spare."
    return screen.say(
        f"You have no Soldier in the fight, so nobody waits for you. {advice}"
    ).buttons(*buttons)
