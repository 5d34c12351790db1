"""What all of the builder's screens have in common."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.screens import DANGER, ROW, Button, Item, Menu, Screen, Tone
from bot.chat.ui.squad_intents import Agreed, Edit, Forget, OpenSoldier, OpenSquad, Save
from bot.narration import squads as words
from bot.store.records import Status
from bot.store.squads import SavedSquad
from bot.tables import squads


def frame(ctx: PlayerContext, title: str, soldier: str | None = None) -> Screen:
    """A heading, and the sums that every choice depends on."""
    equipped = squads.equip(ctx.table)
    sums = words.budget(equipped, equipped.soldier(soldier) if soldier else None)
    return Screen().say(f"### {title}", *sums)


def back(soldier: str | None = None) -> Button:
    return Button("Back", OpenSoldier(soldier) if soldier else OpenSquad())


def may_edit(ctx: PlayerContext, soldier: str | None = None) -> bool:
    if soldier:
        return soldier in squads.editable(ctx.table, ctx.user)
    return ctx.table.find_seat(ctx.user.id) is not None


def which(ctx: PlayerContext, title: str, items: Sequence[Item], soldier: str | None) -> Screen:
    screen = frame(ctx, title, soldier)
    if len(items) <= ROW:
        screen.buttons(*(Button(item.label, item.does) for item in items))
    else:
        screen.add(Menu("Choose…", items))
    return screen.buttons(back(soldier))


def warning(
    ctx: PlayerContext,
    intent: Edit | Save | Forget,
    question: str,
    lines: Iterable[str],
    yes: str,
    stakes: str,
) -> Screen:
    screen = frame(ctx, question, getattr(intent, "soldier", None))
    screen.tone = Tone.WARNING
    screen.say(*lines, "-# `/confirm` goes ahead too.")
    buttons = [Button(yes, Agreed(intent, stakes), DANGER)]
    if ctx.table.status is Status.LOBBY:
        buttons.append(back(getattr(intent, "soldier", None)))
    return screen.buttons(*buttons)


def digest(stakes: Sequence[str] | SavedSquad) -> str:
    """Open panels hold these, so the text that is hashed may never change."""
    if isinstance(stakes, SavedSquad):
        text = f"(SavedSquad(name={stakes.name!r}, body={stakes.body!r}),)"
    else:
        text = f"([{', '.join(map(repr, stakes))}],)"
    return sha256(text.encode()).hexdigest()[:12]
