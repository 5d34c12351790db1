"""The public messages: the briefing, the turn message and the Hostile Turn report."""

from collections.abc import Iterable, Iterator, Sequence

from bot.chat.publish import campaign, challenge, debriefs, seat_questions
from bot.chat.ui.formatting import (
    ACCESS,
    hardship,
    mention,
    pace_of,
    picture,
    waited_for,
    when,
    who,
)
from bot.chat.ui.screens import (
    DANGER,
    GO,
    PRIMARY,
    Button,
    Control,
    Option,
    Screen,
    Select,
    Tone,
    Verb,
)
from bot.chat.ui.why_not import why_not
from bot.narration import briefing, chances, labels, previews, status, text_cards
from bot.narration.chronicle import StoryEntry, announced, chronicle
from bot.narration.text import bold, newest, plain
from bot.store.records import Post, PostKind, Readiness, Role
from bot.tables import guests, play, seat_news, service_record, sharing, squads, turns
from bot.tables.repository import TableRepository
from bot.tables.state import Access, Lobby, Request, Suggestion, UndoRequest
from bot.tables.table import Table
from bot.tables.workers import off_loop
from engine.queries import (
    Risk,
    answer_id,
    count,
    listed,
    quote_id,
    quote_of,
)
from engine.state.actions import Fire
from engine.state.decisions import Aiming, Decision, Encountering
from engine.state.events import Event
from engine.state.events.mission import Adjusted, TextShown
from engine.state.save import VIEWS
from engine.state.view import View

STORY_LIMIT = 2200
MOST_ANSWERS = 10  # the rest are on the Act panel
MOST_SUGGESTIONS = 2  # the rest are on their own players' panels


async def screen_for(tables: TableRepository, table: Table, post: Post) -> Screen:
    live = post.number == table.post.number and table.status.live
    if post.kind is PostKind.ABANDONED:
        by = listed([mention(guest) for guest in guests.with_role(table, Role.ENDED)])
        again = "/challenge play" if table.mission.challenge else "/mission new"
        then = f"`{again}` begins another."
        then = campaign.after_abandoning(table) if table.mission.campaign else then
        return Screen(tone=Tone.WARNING).say(
            f"The mission was abandoned{' by ' * bool(by)}{by}. {then}".strip()
        )
    if post.kind is PostKind.AFTERMATH:
        return await off_loop(table.mission.channel_id, campaign.aftermath, table, post.turn)
    if post.kind is PostKind.GIVEN_UP:
        return campaign.given_up(table)
    if post.kind is PostKind.DEBRIEF:
        return await debriefs.post(tables, table)
    if post.kind is PostKind.BRIEFING:
        unlocked = await service_record.unlocked(tables, table) if live else 0
        screen = await off_loop(table.mission.channel_id, _briefing, table, live, unlocked)
    else:
        told = await tables.entries(table, post=post.number)
        screen = await off_loop(table.mission.channel_id, _turn, table, post, told, live)
    return seat_questions.add_to(screen, table) if live else screen


def _briefing(table: Table, live: bool, unlocked: int) -> Screen:
    pack, lobby = table.pack, table.lobby
    screen = Screen(tone=Tone.CALM).say(f"## {plain(table.title)}")
    if lobby.scenario:
        scenario = pack.scenarios[lobby.scenario]
        changed = " · your own squad" * (not lobby.ready_made)
        harder = " · harder at this level" * bool(table.level)
        screen.say(f"-# {briefing.pitch(scenario)}{harder}{changed}", plain(scenario.flavor))
    if lobby.campaign:
        screen.say(*campaign.story(table, lobby.campaign))
    if lobby.practice:
        screen.say(
            f"🎯 **Practice** · This picks up an earlier mission on turn {lobby.practice.turn}, "
            "with fresh cards and dice. It counts for no record."
        )
    elif lobby.challenge:
        screen.say(*challenge.heading(table, live))
    equipped = squads.equip(table)
    orders = equipped.briefing
    screen.say(*briefing.orders(pack, orders), "**Jam** · A Reload costs 2 Actions." * lobby.jam)
    if lobby.campaign:
        screen.say(*campaign.stakes(table, lobby.campaign, live))
    screen.say(pace_of(table) * bool(table.by_post or lobby.deadline_hours))

    players = {soldier: mention(seat) for seat in table.seats for soldier in seat.soldiers}
    screen.say(
        f"**Squad** · {equipped.spent} of {orders.resources} RP · Hostile tier {equipped.tier + 1}",
        *briefing.squad(equipped.mustered, players),
        *(f"- {mention(seat)} has no Soldier yet" for seat in table.seats if not seat.soldiers),
    )
    screen.say(text_cards.unrated(pack) if pack.has_text_cards else _rating(lobby, live))
    if news := table.state.news:
        screen.say(announced(news, who(table)))
    if live:
        screen.say(*_sign_up(table))
        problems = equipped.problems
        screen.say(*(f"⚠️ {plain(problem.reason)}" for problem in problems[:3]))
        screen.say(
            "-# One player can run the whole squad. `/rule` explains any word here, "
            "and `/tutorial`, in another channel or a thread, teaches the game."
        )
        if highest := max(unlocked, table.level or 0):
            screen.add(_levels(table, highest))
        fixed = lobby.challenge or lobby.campaign
        screen.buttons(
            Button("Join", Control(Verb.JOIN), PRIMARY),
            Button("Squad", Control(Verb.SQUAD)),
            *([campaign.roster_button(table)] if lobby.campaign else []),
            *[Button("Change mission", Control(Verb.CHANGE))] * (not fixed),
            Button("Start", Control(Verb.START), GO),
        )
        why_not(screen, *problems[:3])
    return screen


def _levels(table: Table, highest: int) -> Select:
    options = [
        Option(
            f"Level {level}" if level else "No hardships",
            str(level),
            f"Adds {hardship(table, level)}" if level else "The mission as it first was",
            level == table.level,
        )
        for level in range(highest + 1)
    ]
    return Select("Level", Control(Verb.LEVEL), options)


def _rating(lobby: Lobby, live: bool) -> str:
    if rated := lobby.rating:
        return chances.rating(rated.chance, rated.difficulty)
    if live and not lobby.scenario:
        return "**Unrated** · **Squad** can find out how hard this is."
    return ""


def _sign_up(table: Table) -> Iterator[str]:
    lobby = table.lobby
    if lobby.starts_at:
        bell = "⏰ **Game time**" if table.state.reminded else "🗓️ **Game night**"
        yield f"{bell} · {when(lobby.starts_at, 'F')}, {when(lobby.starts_at)}"
    if waiting := [mention(guest) for guest in guests.with_role(table, Role.WAITING)]:
        yield f"**Waiting list** · {', '.join(waiting)}"
    yield ACCESS[lobby.access] * (lobby.access is not Access.ASK)
    yield f"-# {mention(table.host)} is the host, and starts the mission." * (len(table.seats) > 1)


def _turn(table: Table, post: Post, told: Sequence[StoryEntry], live: bool) -> Screen:
    view = table.view if live else VIEWS.load(post.view or "", table.pack)
    hostile_turn = post.kind is PostKind.HOSTILE_TURN
    lines = list(chronicle(told, who(table), hostile_turn=hostile_turn))
    if not lines and not view.pending and (hostile_turn or not live):
        lines = ["All quiet." if hostile_turn else "The squad lay low."]
    screen, practice = Screen(tone=_tone(view)), " · practice" * table.is_practice
    screen.say(f"### {'Hostile' if hostile_turn else 'Soldier'} Turn {post.turn}{practice}")
    screen.add(picture(table, view, live=live, told=told))
    screen.say(*newest(lines, STORY_LIMIT))
    details = Button("Details", Control(Verb.DETAILS, post.number))
    if not live:
        return screen.buttons(details)

    if plan := table.state.plan:
        screen.say(f"📝 **Plan:** {plain(plan.text)}")
    if view.pending and not turns.waits_for_lent(table):
        _ask(screen, table, view.pending)
    else:
        screen.say(*status.runners(view), *_whose_move(table, post))
        screen.say("🎓 Press **Act** for your lesson." * table.lobby.tutorial)
        for suggestion in table.state.suggestions[-MOST_SUGGESTIONS:]:
            offer_suggestion(screen, table, suggestion)
    if (request := table.state.request) and bool(view.pending) == (request.decision is not None):
        _ask_to_spend(screen, table, request)
    if undo_request := table.state.undo_request:
        _ask_to_undo(screen, table, undo_request)
    if deadline := table.state.deadline:
        screen.say(f"-# The deadline is {when(deadline)}.")
    screen.buttons(
        Button("Act", Control(Verb.ACT), PRIMARY),
        Button("Wait", Control(Verb.WAIT, view.turn)),
        Button("Done", Control(Verb.DONE, view.turn)),
        *adjust_button(event for entry in told for event in entry.events),
    )
    return screen.buttons(
        Button("Hand", Control(Verb.HAND)),
        Button("Inspect", Control(Verb.INSPECT)),
        details,
        *[Button("Plan", Control(Verb.PLAN))] * (len(table.seats) > 1),
    )


def adjust_button(events: Iterable[Event], soldier: int | None = None) -> list[Button]:
    """Wherever a card's text is shown, or has just been applied in part."""
    wanted = any(isinstance(event, TextShown | Adjusted) for event in events)
    return [Button("Adjust…", Control(Verb.ADJUST, soldier or 0))] * wanted


def _tone(view: View) -> Tone:
    if view.outcome:
        return Tone.CALM if view.outcome.won else Tone.ALARM
    return Tone.ALARM if view.on_alert else Tone.WARNING if view.runners else Tone.CALM


def _whose_move(table: Table, post: Post) -> Iterator[str]:
    pinged = (seat for seat in table.seats if seat.number in post.pings)
    if called := [mention(seat) for seat in pinged if not seat_news.open_for(table, seat)]:
        yield f"{listed(called)}: things have changed." * (
            not (table.state.request or table.state.undo_request or table.state.suggestions)
        )
    turn = f"Turn {table.view.turn}, " * (post.kind is PostKind.HOSTILE_TURN)
    parts = [f"{turn}to act: {waited_for(table)}"]
    for readiness in Readiness.WAITING, Readiness.DONE:
        if seats := [mention(seat) for seat in table.seats if seat.readiness is readiness]:
            parts.append(f"{readiness}: {listed(seats)}")
    line = " · ".join(parts)
    yield line[0].upper() + line[1:]


def _ask(screen: Screen, table: Table, decision: Decision) -> None:
    view, number = table.view, table.state.decision
    offers = play.quoted_answers(table)
    screen.say(
        f"❓ {mention(table.owner(decision.soldier))}: {previews.question(view, decision)}",
        *previews.answers(view, offers),
        _teammates_may(table),
    )
    choices = {answer_id(offer.action): offer.action for offer in offers[:MOST_ANSWERS]}
    screen.buttons(
        *(
            Button(
                labels.label(view, answer),
                Control(Verb.ANSWER, number, name),
                DANGER if isinstance(answer, Fire) else PRIMARY,
            )
            for name, answer in choices.items()
        )
    )
    if not isinstance(decision, Aiming | Encountering):
        options = [Option(labels.label(view, answer), name) for name, answer in choices.items()]
        placeholder = "The same for the rest of this turn…"
        screen.add(Select(placeholder, Control(Verb.REPEAT, number), options))


def offer_suggestion(screen: Screen, table: Table, suggestion: Suggestion) -> None:
    if not (way := sharing.suggested_way(table, suggestion)):
        return
    view, offer = table.view, quote_of(table.board, way)
    deed = f"{view.soldier(suggestion.soldier).name}: {labels.label(view, way.action)}"
    cost = labels.cost(view, way.cost, suggestion.soldier)
    played = [f"play {each.card.name}" for each in way.cost.played]
    facts = [previews.gist(view, offer), *([*played, cost] if offer.shots else [])]
    screen.say(
        f"💡 {mention(table.owner(suggestion.soldier))}: {who(table)(suggestion.seat)} suggests "
        f"{bold(deed)} ({plain(' · '.join(facts))})."
    )
    screen.buttons(
        Button(
            "Do it", Control(Verb.TAKE_SUGGESTION, suggestion.number, quote_id(offer, None)), GO
        ),
        Button("No thanks", Control(Verb.DECLINE_SUGGESTION, suggestion.number)),
    )


def _ask_to_spend(screen: Screen, table: Table, request: Request) -> None:
    view, player = table.view, who(table)
    shares = []
    for soldier in view.soldiers:
        number = soldier.number
        parts = [count(request.actions.count(number), "Action")] * (number in request.actions)
        parts += [f"{request.xp.count(number)} XP"] * (number in request.xp)
        parts += [labels.card(view, held) for held in request.cards if held.owner == number]
        shares += [f"{plain(listed(parts))} from {bold(soldier.name)}"] * bool(parts)
    takes = f", which takes {listed(shares)}" * bool(shares)
    screen.say(
        f"❓ {listed(list(map(player, request.waiting_on)))}: {player(request.seat)} wants to "
        f"{bold(labels.label(view, request.draft.action))}{takes}.",
        "💀 **It could lose the mission.**" * (request.risk == Risk.LOSES_THE_MISSION),
    )
    always = Button("Always allow", Control(Verb.ALWAYS_ALLOW, request.number))
    screen.buttons(
        Button("Agree", Control(Verb.LEND_ACTIONS, request.number), PRIMARY),
        *[always] * bool(table.state.asks_owners and (request.xp or request.cards)),
        Button("No", Control(Verb.REFUSE_ACTIONS, request.number)),
    )


def _teammates_may(table: Table) -> str:
    if len(table.seats) == 1 or not (asked_at := table.state.asked_at):
        return ""
    return f"-# A teammate may answer instead {when(asked_at + play.grace(table))}."


def _ask_to_undo(screen: Screen, table: Table, request: UndoRequest) -> None:
    player = who(table)
    screen.say(f"❓ {player(request.owner)}: {player(request.seat)} asks to undo your last action.")
    screen.buttons(
        Button("Undo it", Control(Verb.ALLOW_UNDO, request.number), PRIMARY),
        Button("Let it stand", Control(Verb.REFUSE_UNDO, request.number)),
    )
