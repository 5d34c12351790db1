"""Every number on any card in play."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.screens import (
    MENU,
    PRIMARY,
    ROW,
    Button,
    CardsPicture,
    Control,
    Option,
    Screen,
    Select,
    Verb,
)
from bot.lookup.pages import pages_for
from bot.narration import add_ons, cards, labels, places, printing, status
from bot.narration.printing import Printed
from bot.narration.text import bold, plain
from bot.store.records import Status
from bot.tables.table import Table
from engine.cards.places import ExtractionCard, Terms
from engine.state.view import HostileView, SlotView, SoldierView, View


class Exhibit(NamedTuple):
    key: str
    name: str
    summary: str
    lines: list[str]


def inspect(ctx: PlayerContext, control: Control) -> Screen:
    return show(ctx, ctx.values[0] if ctx.values else None, control.number)


def show(ctx: PlayerContext, key: str | None, page: int = 0) -> Screen:
    everything = list(exhibits(ctx.view))
    page = min(page, (len(everything) - 1) // MENU)
    screen = Screen()
    if chosen := next((exhibit for exhibit in everything if exhibit.key == key), None):
        screen.say(f"### {plain(chosen.name)}", plain(chosen.summary), *chosen.lines)
    else:
        screen.say("That is no longer in play." if key else "Choose a card to see all its numbers.")
    options = [Option(e.name, e.key, e.summary) for e in everything[page * MENU :]]
    screen.add(Select("Inspect…", Control(Verb.INSPECT, page, "select"), options))

    turns = {"Previous": page - 1, "More": page + 1}
    playing = ctx.table.status is Status.PLAYING and ctx.table.find_seat(ctx.user.id)
    return screen.buttons(
        *[Button("Act", Control(Verb.ACT), PRIMARY)] * bool(playing),
        *(
            Button(name, Control(Verb.INSPECT, p))
            for name, p in turns.items()
            if 0 <= p * MENU < len(everything)
        ),
    )


def exhibits(view: View) -> Iterator[Exhibit]:
    yield from (_hostile(view, hostile) for hostile in view.hostiles)
    yield from (_place(view, slot) for slot in view.slots if slot.card)
    yield from map(_soldier, view.soldiers)
    faces = {"next": (view.next_hostile, "The top of the Hostile deck")}
    faces |= {
        f"target-{o.slot}": (o.target, f"The target at {o.card.name}") for o in view.objectives
    }
    for key, (face, note) in faces.items():
        if face:
            yield Exhibit(key, face.name, note, _bullets(cards.hostile_face(face)))
    insertion = view.insertion
    yield Exhibit("insertion", insertion.name, "The Insertion", _bullets(places.terms(insertion)))
    for twist in dict.fromkeys(view.twists):
        yield Exhibit(f"twist-{twist.id}", twist.name, "A Twist", _bullets(places.terms(twist)))
    yield Exhibit("noise", "Noise track", status.headline(view), _bullets(status.noise_track(view)))


def _hostile(view: View, hostile: HostileView) -> Exhibit:
    name, state = labels.hostile(view, hostile.letter), status.hostile_state(view, hostile)
    facts = _bullets(cards.hostile_face(hostile.face))
    return Exhibit(hostile.letter, name, f"Slot {hostile.slot}: {state}", facts)


def _place(view: View, slot: SlotView) -> Exhibit:
    assert slot.card
    facts = [*places.place(slot.card, view.tier)]
    if objective := view.objective_in(slot.number):
        facts.insert(0, places.goal(objective.card, objective.target))
    if isinstance(slot.card, ExtractionCard):
        facts.insert(0, places.way_out(slot.card))
    if slot.encounter:
        facts.append(". ".join([slot.encounter.name, *add_ons.encounter(slot.encounter)]))
    if isinstance(slot.card, Terms):
        facts += places.terms(slot.card)
    name = f"{slot.number} {slot.card.name}"
    return Exhibit(str(slot.number), name, status.slot_state(view, slot), _bullets(facts))


def _soldier(soldier: SoldierView) -> Exhibit:
    lines = _bullets(cards.soldier_card(soldier.card))
    if soldier.wounds:
        wounds = (f"{wound.size}{' (bandaged)' * wound.bandaged}" for wound in soldier.wounds)
        lines.append(f"- Wounds: {', '.join(wounds)}")
    kit = [(status.gear(gear), gear.card) for gear in soldier.gear]
    for name, card in (*kit, *((skill.name, skill) for skill in soldier.skills)):
        lines.append(f"{bold(name)}: {plain('. '.join(cards.kit_card(card)))}.")
    return Exhibit(f"soldier-{soldier.number}", soldier.name, status.vitals(soldier), lines)


def _bullets(facts: Iterable[str]) -> list[str]:
    return [f"- {plain(fact)}" for fact in facts]


MOST_KEYWORDS = 3 * ROW


def card(face: Printed) -> Screen:
    screen = Screen([CardsPicture((face,))]).say(*printing.in_words(face))
    keywords = pages_for(face.card)[:MOST_KEYWORDS]
    return screen.buttons(
        *(Button(page.title, Control(Verb.RULE, 0, page.id)) for page in keywords)
    )


def held_by(table: Table, soldier: SoldierView) -> CardsPicture:
    return CardsPicture(
        tuple(printing.hand(soldier, table.view, table.pack)), f"{soldier.name}'s hand"
    )
