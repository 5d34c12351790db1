"""The things at a table that can be typed into a command."""

from collections.abc import Callable, Iterable, Iterator

from discord.app_commands import Namespace

from bot.chat.commands.matching import Lister, Named, match, match_each
from bot.chat.panels import menus
from bot.chat.panels.groups import open_actions
from bot.chat.sitting import Sitting
from bot.narration import effects, labels, prospects, status
from bot.tables.state import Denied, Draft
from engine.advice import copies
from engine.advice.choices import card_choices
from engine.cards.action_cards import ActionCard
from engine.cards.gear import WeaponCard
from engine.cards.places import ExtractionCard
from engine.state.actions import Action, Attack, Held, Move, Play, actor


def soldiers(sitting: Sitting, _: Namespace | None = None) -> Iterator[Named[int]]:
    return (named for named in squad(sitting) if named.value in sitting.soldiers)


def squad(sitting: Sitting, _: Namespace | None = None) -> Iterator[Named[int]]:
    for s in sitting.view.soldiers:
        yield Named(s.number, s.name, status.vitals(s), (str(s.number),))


def crew(sitting: Sitting, typed: str | None) -> list[int]:
    """The Soldier who was named, or else all of the player's."""
    own = sitting.soldiers
    if typed:
        return [match(typed, squad(sitting), "Soldier")]
    if not own:
        raise Denied("You have no Soldier in the fight. `/act` offers you a spare one.")
    return own


def hostiles(sitting: Sitting) -> Iterator[Named[str]]:
    view = sitting.view
    for h in view.hostiles:
        name, state = labels.hostile(view, h.letter), status.hostile_state(view, h)
        yield Named(h.letter, name, state, (h.letter, h.face.name))


def slots(sitting: Sitting, soldier: int) -> Iterator[Named[int]]:
    view = sitting.view
    here = view.soldier(soldier).slot
    for slot in view.slots:
        ways = {
            "back": slot.number == here - view.heading,
            "forward": slot.number == here + view.heading,
            "objective": slot.number == view.focus.slot,
            "extraction": isinstance(slot.card, ExtractionCard),
            "exit": isinstance(slot.card, ExtractionCard),
        }
        name = f"{slot.number} {slot.card.name}" if slot.card else f"slot {slot.number}"
        aliases = (str(slot.number), *(way for way, leads in ways.items() if leads))
        yield Named(slot.number, name, status.slot_state(view, slot), aliases)


def weapons(sitting: Sitting, soldier: int) -> Iterator[Named[int]]:
    for gear in sitting.view.soldier(soldier).gear:
        if isinstance(gear.card, WeaponCard):
            yield Named(gear.serial, labels.gear(sitting.view, gear.serial), status.gear(gear))


def hand(sitting: Sitting, *owners: int) -> list[Named[Held]]:
    view = sitting.view
    return [
        Named(Held(owner, card.id), card.name, status.hand_card(view, card))
        for owner in owners
        for card in view.soldier(owner).hand
    ]


def team_hand(sitting: Sitting, first: Iterable[int]) -> list[Named[Held]]:
    return hand(sitting, *dict.fromkeys([*first, *(s.number for s in sitting.view.soldiers)]))


def plays(sitting: Sitting, action: Move | Attack) -> list[Named[Play]]:
    """A card's name, with a + for its upgunned text."""
    named = []
    for play in card_choices(sitting.table.board, action, sitting.payment):
        card = next(c for c in sitting.view.soldier(play.owner).hand if c.id == play.card)
        assert isinstance(card, ActionCard)
        facts = effects.text(card.text(play.upgun)) + ", for 1 XP" * play.upgun
        named.append(
            Named(
                play, card.name + "+" * play.upgun, facts, (f"{card.name} upgunned",) * play.upgun
            )
        )
    return named


def played(sitting: Sitting, action: Move | Attack, typed: str | None) -> tuple[Play, ...]:
    noun = "Move card" if isinstance(action, Move) else "attack card"
    named = match_each(typed or "", plays(sitting, action), noun)
    return copies.to_play(sitting.table.board, action, sitting.payment, named)


def paid(sitting: Sitting, action: Action, typed: str | None) -> Draft:
    """The action with the discards that were typed for it, if any were."""
    if typed is None:
        return Draft(action)
    nearest = filter(None, [actor(action), *sitting.soldiers])
    named = match_each(typed, team_hand(sitting, nearest), "card in hand")
    return Draft(action, copies.to_discard(sitting.table.board, action, sitting.payment, named))


def payable(sitting: Sitting, typed: Namespace) -> list[Named[Held]]:
    mine = crew(sitting, typed.soldier)
    return hand(sitting, *mine) or team_hand(sitting, mine)


def legal(*kinds: type) -> Callable[[Sitting, Namespace | None], Iterator[Named[Action]]]:
    """A lister of whole actions, by their labels."""

    def lister(sitting: Sitting, _: Namespace | None = None) -> Iterator[Named[Action]]:
        several = len(sitting.soldiers) > 1
        for action in open_actions(sitting, None, *kinds):
            if sitting.allows(Draft(action)):
                yield Named(action, *menus.describe(sitting, Draft(action), name_soldier=several))

    return lister


def facet(kinds: tuple[type, ...], name: Callable[[Sitting, Action], str | None]) -> Lister:
    """A lister of one part, such as the target, of the actions that are legal now."""

    def lister(sitting: Sitting, typed: Namespace) -> Iterator[Named[Action]]:
        mine = crew(sitting, typed.soldier)
        listed = set()
        for action in open_actions(sitting, mine[0] if typed.soldier else None, *kinds):
            label, draft = name(sitting, action), Draft(action)
            if label and label not in listed and sitting.allows(draft):
                listed.add(label)
                who = actor(action)
                by = f"{sitting.view.soldier(who).name}: " if who and len(mine) > 1 else ""
                yield Named(action, label, by + prospects.gist(sitting.view, sitting.price(draft)))

    return lister
