"""The things at a table that can be typed into a command."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from discord.app_commands import Choice, Namespace

from bot.chat.commands.lists import fits, list_completer, list_suggestions, match_each
from bot.chat.commands.matching import Completer, Lister, Named, at_the_table, match
from bot.chat.panels.act import menus
from bot.chat.panels.act.menus import open_ways
from bot.chat.runtime.context import PlayerContext
from bot.narration import labels, previews, status
from bot.narration.cards import when_played
from bot.tables.state import Denied
from engine.cards.action_cards import ActionCard
from engine.cards.gear import WeaponCard
from engine.cards.places import ExtractionCard
from engine.queries import card_choices
from engine.state.actions import Action, Attack, Held, Move, Play, actor
from engine.state.given import OPEN, Given


def soldiers(ctx: PlayerContext, _: Namespace | None = None) -> Iterator[Named[int]]:
    return (named for named in squad(ctx) if named.value in ctx.soldiers)


def squad(ctx: PlayerContext, _: Namespace | None = None) -> Iterator[Named[int]]:
    for s in ctx.view.soldiers:
        yield Named(s.number, s.name, status.vitals(s), (str(s.number),))


def crew(ctx: PlayerContext, typed: str | None) -> list[int]:
    """The Soldier who was named, or else all of the player's."""
    own = ctx.soldiers
    if typed:
        return [match(typed, squad(ctx), "Soldier")]
    if not own:
        raise Denied("You have no Soldier in the fight. `/act` offers you a spare one.")
    return own


def hostiles(ctx: PlayerContext) -> Iterator[Named[str]]:
    view = ctx.view
    for h in view.hostiles:
        name, state = labels.hostile(view, h.letter), status.hostile_state(view, h)
        yield Named(h.letter, name, state, (h.letter, h.face.name))


def target(ctx: PlayerContext, typed: str | None) -> str:
    return match(typed, hostiles(ctx), "Hostile") if typed else OPEN


def slots(ctx: PlayerContext, soldier: int) -> Iterator[Named[int]]:
    view = ctx.view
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


def weapons(ctx: PlayerContext, soldier: int) -> Iterator[Named[int]]:
    for gear in ctx.view.soldier(soldier).gear:
        if isinstance(gear.card, WeaponCard):
            yield Named(gear.serial, labels.gear(ctx.view, gear.serial), status.gear(gear))


def hand(ctx: PlayerContext, *owners: int) -> list[Named[Held]]:
    view = ctx.view
    return [
        Named(Held(owner, card.id), card.name, status.hand_card(view, card))
        for owner in owners
        for card in view.soldier(owner).hand
    ]


def team_hand(ctx: PlayerContext, first: Iterable[int]) -> list[Named[Held]]:
    return hand(ctx, *dict.fromkeys([*first, *(s.number for s in ctx.view.soldiers)]))


def plays(ctx: PlayerContext, action: Move | Attack) -> list[Named[Play]]:
    """A card's name, with a + for its upgunned text."""
    named = []
    for play in card_choices(ctx.table.board, action, ctx.payment):
        card = next(c for c in ctx.view.soldier(play.owner).hand if c.id == play.card)
        assert isinstance(card, ActionCard)
        facts = when_played(card, play.upgun) + ", for 1 XP" * play.upgun
        named.append(
            Named(
                play, card.name + "+" * play.upgun, facts, (f"{card.name} upgunned",) * play.upgun
            )
        )
    return named


def played(ctx: PlayerContext, action: Move | Attack, typed: str | None) -> list[Play]:
    noun = "Move card" if isinstance(action, Move) else "attack card"
    return match_each(typed or "", plays(ctx, action), noun)


def discards(ctx: PlayerContext, soldier: int, typed: str | None) -> tuple[Held, ...] | None:
    cards = team_hand(ctx, [soldier, *ctx.soldiers]) if typed else []
    return None if typed is None else tuple(match_each(typed, cards, "card in hand"))


def payable(ctx: PlayerContext, typed: Namespace) -> list[Named[Held]]:
    mine = crew(ctx, typed.soldier)
    return hand(ctx, *mine) or _on_offer(ctx, mine)


def _on_offer(ctx: PlayerContext, first: list[int]) -> list[Named[Held]]:
    return [card for card in team_hand(ctx, first) if card.value.owner not in ctx.payment.withheld]


def _can_discard(ctx: PlayerContext, typed: Namespace, text: str) -> bool:
    """A card that is being played cannot pay as well."""
    cards = _on_offer(ctx, crew(ctx, typed.soldier))
    either_side = [card._replace(aliases=(f"{card.name}+",)) for card in cards]
    for held in match_each(typed.cards or typed.card or "", either_side, "card in hand"):
        cards = _without_one(cards, held.card)
    return fits(text, cards)


def _without_one(cards: list[Named[Held]], card: str) -> list[Named[Held]]:
    spent = next((each for each in cards if each.value.card == card), None)
    return [each for each in cards if each is not spent]


def complete_pay(given_for: Callable[[PlayerContext, Namespace, int], Given]) -> Completer:
    """Lists no longer than the price of what the other options name, if that is a legal action."""

    def complete(ctx: PlayerContext, filled: Namespace, typed: str) -> list[Choice[str]]:
        prices: list[int] = []
        for number in crew(ctx, filled.soldier):
            with suppress(Denied):
                prices += (len(w.cost.discards) for w in ctx.ways(given_for(ctx, filled, number)))
        cards = _on_offer(ctx, crew(ctx, filled.soldier))

        def accepts(text: str) -> bool:
            too_many = prices and len(match_each(text, cards, "card in hand")) > max(prices)
            return not too_many and _can_discard(ctx, filled, text)

        return list_suggestions(typed, payable(ctx, filled), accepts)

    return at_the_table(complete)


def complete_plays(action_of: Callable[[int], Move | Attack]) -> Completer:
    """Sets of cards that one Soldier could play together on such an action now."""

    def lister(ctx: PlayerContext, typed: Namespace) -> list[Named[Play]]:
        return [play for n in crew(ctx, typed.soldier) for play in plays(ctx, action_of(n))]

    def accepts(ctx: PlayerContext, typed: Namespace, text: str) -> bool:
        for number in crew(ctx, typed.soldier):
            with suppress(Denied):
                action, letter = action_of(number), target(ctx, typed.target)
                cards = played(ctx, action, text)
                kind = type(action)
                given = Given(kind, plays=cards, just_one=True, soldier=number, hostile=letter)
                if ctx.ways(given):
                    return True
        return False

    return list_completer(lister, accepts)


def legal(*kinds: type) -> Callable[[PlayerContext, Namespace | None], Iterator[Named[Action]]]:
    """A lister of whole actions, by their labels."""

    def lister(ctx: PlayerContext, _: Namespace | None = None) -> Iterator[Named[Action]]:
        several = len(ctx.soldiers) > 1
        for way in open_ways(ctx, None, *kinds):
            yield Named(way.action, *menus.describe(ctx, way, name_soldier=several))

    return lister


def facet(kinds: tuple[type, ...], name: Callable[[PlayerContext, Action], str | None]) -> Lister:
    """A lister of one part, such as the target, of the actions that are legal now."""

    def lister(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[Action]]:
        mine = crew(ctx, typed.soldier)
        listed = set()
        for way in ctx.ways(Given(*kinds, crew=[s for s in mine if s in ctx.soldiers])):
            if (label := name(ctx, way.action)) and label not in listed:
                listed.add(label)
                who = actor(way.action)
                by = f"{ctx.view.soldier(who).name}: " if who and len(mine) > 1 else ""
                yield Named(way.action, label, by + previews.gist(ctx.view, ctx.quote(way)))

    return lister
