"""The Act panel: what is about to go wrong, and the few things most worth doing about it."""

from discord import ButtonStyle

from bot.chat.panels.act import menus
from bot.chat.panels.act.coaching import coached
from bot.chat.panels.act.more import in_the_way, why_no_attack
from bot.chat.publish import posts
from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.formatting import mention, waited_for, when
from bot.chat.ui.intents import (
    Consider,
    Home,
    More,
    Ready,
    Reclaim,
    ShowOrders,
    Take,
    TakeOver,
    Team,
    Undo,
)
from bot.chat.ui.screens import (
    DANGER,
    GO,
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
from bot.narration import act_panel, labels, previews, status
from bot.narration.text import plain
from bot.store.records import Readiness, Status
from bot.tables import play, seating, turns
from bot.tables.state import Draft
from engine.errors import Refusal
from engine.queries import Quote, Way, by_ending_the_turn, first_row, forecast, useful_cards
from engine.state import actions
from engine.state.decisions import Aiming, Decision
from engine.state.view import SoldierView, View

ANSWER_BUTTONS = 15
LONGEST_LABEL = 64  # characters; any more may be cut off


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
    table, view, crew = ctx.table, ctx.view, ctx.soldiers
    screen = Screen(tone=Tone.ALARM if view.on_alert else Tone.PLAIN, listens=True)
    held_up = play.held_up(table, ctx.seat) and bool(crew)
    if view.pending and (not held_up or ctx.allows(Draft(actions.HoldFire()))):
        return _decision(ctx, screen, view.pending)
    if table.on_autopilot(ctx.seat) or (not crew and _has_lent(ctx)):
        screen.say("Your Soldiers are on loan, so nobody waits for you.")
        return screen.buttons(Button("Take them back", Reclaim(), PRIMARY))
    if not crew:
        return _reserve(ctx, screen)

    number = intent.soldier if intent.soldier in crew else busiest(ctx)
    soldier = view.soldier(number)
    row = first_row(ctx.board, number, ctx.ways)
    blocked, ahead = _obstacle(ctx, soldier, row), forecast(ctx.board)
    screen.say(
        *act_panel.threats(view, ahead, by_ending_the_turn(ctx.board, ahead)),
        _waiting(ctx) if held_up else "",
        *act_panel.soldier(view, soldier),
        f"-# {plain(blocked.reason)}" if blocked else "",
        act_panel.clock(view),
    )
    screen.buttons(*(_control(ctx, way, number) for way in row))
    _switch(screen, view, [other for other in crew if other != number])
    _suggestions(ctx, screen)
    spare, company = any(view.soldier(own).actions for own in crew), len(table.seats) > 1
    screen.buttons(
        Button("More…", More(number)),
        Button("Team…", Team(number)),
        *_undo(ctx),
        *[Button("Orders…", ShowOrders(number))] * (company and spare and table.by_post),
        *[Button("Wait", Ready(Readiness.WAITING))] * (company and spare),
        Button("Done", Ready(Readiness.DONE), ButtonStyle.secondary if spare else GO),
    )
    return why_not(screen, blocked)


def _control(ctx: PlayerContext, way: Way, soldier: int) -> Button:
    """One tap takes an action that has no risk, and whose whole cost is there to be read."""
    offer, choice = ctx.quote(way), False
    if isinstance(way.action, actions.Attack):
        offer = offer.firing(offer.shots[0])
        cards = useful_cards(ctx.board, way.action, ctx.payment)
        choice = any(card.owner in ctx.soldiers for card in cards)
    label = act_panel.control(ctx.view, offer, soldier)
    if choice or needs_a_look(ctx.view, offer, label):
        return Button(f"{label}…", Consider(Draft(way.action), soldier), menus.style(way.action))
    take = Take(Draft(offer.action), soldier, ctx.fingerprint(offer))
    return Button(label, take, menus.style(way.action))


def needs_a_look(view: View, offer: Quote, label: str) -> bool:
    """Whether there is more to an action than its button can say."""
    unsaid = len(label) > LONGEST_LABEL or not act_panel.named_in_full(view, offer)
    return bool(unsaid or offer.alarm or offer.risk or offer.cost.gives_up)


def _obstacle(ctx: PlayerContext, soldier: SoldierView, row: list[Way]) -> Refusal | None:
    """Why a runner cannot be stopped, or else why there is no Move, if nothing here mends that."""
    view = ctx.view
    runners = (r.hostile.letter for r in view.runners if not (r.evaded or view.on_alert))
    for letter in *runners, *(hostile.letter for hostile in view.intruders):
        if refusal := why_no_attack(ctx, soldier, letter):
            return refusal
    opens = actions.Move, actions.PlayLocation, actions.Activate, actions.Recover
    return None if any(isinstance(w.action, opens) for w in row) else in_the_way(ctx, soldier)


def _waiting(ctx: PlayerContext) -> str:
    aim = ctx.table.board.pending
    assert aim
    shooter = mention(ctx.table.owner(aim.soldier))
    return f"⏳ {shooter} is taking aim. What you do now is queued until they fire or hold."


def _suggestions(ctx: PlayerContext, screen: Screen) -> None:
    for suggestion in ctx.table.state.suggestions:
        if suggestion.soldier in ctx.soldiers:
            posts.offer_suggestion(screen, ctx.table, suggestion)
            return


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


def _switch(screen: Screen, view: View, others: list[int]) -> None:
    soldiers = [view.soldier(number) for number in others]
    if len(soldiers) > 1:
        items = [Item(s.name, Home(s.number), status.vitals(s)) for s in soldiers]
        screen.add(Menu("Switch Soldier…", items))
    else:
        screen.buttons(
            *(Button(f"Switch to {s.name} ({s.actions})", Home(s.number)) for s in soldiers)
        )


def _decision(ctx: PlayerContext, screen: Screen, decision: Decision) -> Screen:
    view, table = ctx.view, ctx.table
    screen.say(previews.question(view, decision), act_panel.clock(view))
    if turns.waits_for_lent(table):
        screen.say("That Soldier is on loan, and will decide in a moment.")
        return screen.buttons(Button("Act", Control(Verb.ACT), PRIMARY))
    offers = list(map(ctx.quote, ctx.answers()))
    if not offers:
        until = (table.state.asked_at or table.now) + play.grace(table)
        screen.say(f"Waiting for {waited_for(table)}. You may decide for them {when(until)}.")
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
