"""Decks that are well written and still cannot be played with."""

from collections.abc import Callable, Iterator
from itertools import accumulate

from engine.cards.action_cards import ActionCard
from engine.cards.effects import Do, Text, Window
from engine.cards.pack import Pack
from engine.cards.places import Place

Found = Iterator[tuple[str, str]]  # where, and what is wrong there

LARGEST_DECK = 2_000
LARGEST_HOSTILE_DECK = 500
LARGEST_CROWD = 50
MOST_DRAWING_AGAIN = 10


def _sizes(pack: Pack) -> Found:
    for section, cards in pack.sections.items():
        most = LARGEST_HOSTILE_DECK if section == "hostiles" else LARGEST_DECK
        if (size := sum(getattr(card, "copies", 0) for card in cards.values())) > most:
            yield section, f"the deck has {size:,} cards counting copies, and the most is {most:,}"
    for section, deck in ("landing_zones", pack.landing_zones), ("enemy_lines", pack.enemy_lines):
        if sum(card.copies for card in deck.values() if card.draw_again) > MOST_DRAWING_AGAIN:
            yield section, f"at most {MOST_DRAWING_AGAIN} cards, counting copies, may draw_again"


def _markers(pack: Pack) -> Found:
    if pack.actions and not any(card.window is Window.MARKER for card in pack.actions.values()):
        yield "actions", 'no Location can ever be drawn; add a card with window = "marker"'


def _locations(pack: Pack) -> Found:
    size = sum(card.copies for card in pack.locations.values())
    for mission in pack.missions.values():
        if 0 < size < (slots := mission.objective_slot - 1 - len(mission.objective_slots)):
            yield (
                f"missions.{mission.id}.objective_slot",
                f"its route takes {slots} Locations, and the deck has {size}; add cards or copies",
            )


def _hostile_values(pack: Pack) -> Found:
    """It is the Unrevealed side that counts toward a Location's total."""
    deck = pack.hostiles.values()
    values = sorted(v for c in deck for v in [pack.unrevealed[c.unrevealed].value] * c.copies)
    totals = list(accumulate(values))
    for path, wanted in _calls_for_hostiles(pack) if totals else ():
        if wanted > totals[-1]:
            yield (
                path,
                f"{wanted} can never be reached, since the Hostile deck's Unrevealed values "
                f"add up to {totals[-1]}; lower it, or add copies or value to the deck",
            )
        elif len(totals) > LARGEST_CROWD and wanted > totals[LARGEST_CROWD - 1]:
            yield (
                path,
                f"{wanted} could take more than {LARGEST_CROWD} Hostile cards to reach; "
                "lower it, or raise the lowest Unrevealed values",
            )


def _calls_for_hostiles(pack: Pack) -> Iterator[tuple[str, int]]:
    for section in "locations", "missions", "objectives", "extractions":
        for card in pack.sections[section].values():
            yield f"{section}.{card.id}.hostiles", max(getattr(card, "hostiles", ()), default=0)


def _free_cards(pack: Pack) -> Found:
    for card in pack.actions.values():
        if any(_pays_for_itself(card, text) for text in _free_texts(card)):
            yield (
                f"actions.{card.id}.effects",
                "it draws back every card that it uses and costs no Action, so it could be "
                "played for ever; raise its actions or discards",
            )


def _free_texts(card: ActionCard) -> Iterator[Text]:
    """The Upgunned side is free only if it earns its XP back."""
    yield card.text(upgunned=False)
    if card.upgun and card.upgun.amount(Do.GAIN_XP):
        yield card.upgun


def _pays_for_itself(card: ActionCard, text: Text) -> bool:
    uses_a_hostile_up = text.amount(Do.REVEAL) or text.amount(Do.SLIP_PAST)
    free = card.actions <= text.amount(Do.GAIN_ACTION) and not uses_a_hostile_up
    return free and text.amount(Do.DRAW) > card.discards


def _free_hands(pack: Pack) -> Found:
    """One Action draws a whole hand, which must not be worth an Action or a turn on average."""
    deck = pack.actions.values()
    hand = max((soldier.health for soldier in pack.soldiers.values()), default=0)
    size = sum(card.copies for card in deck)
    for do in Do.GAIN_ACTION, Do.GAIN_TIME:
        gains = {card.id: _gain(card, do) * card.copies for card in deck}
        if size and min(hand, size) * sum(gains.values()) >= size:
            yield (
                f"actions.{max(gains, key=gains.__getitem__)}.copies",
                f"with so much {do} in the deck, a mission need never end; "
                "use fewer copies, a smaller amount or a higher cost",
            )


def _gain(card: ActionCard, do: Do) -> int:
    best = max(text.amount(do) for text in _free_texts(card))
    return max(0, best - card.actions) if do is Do.GAIN_ACTION else best


def _free_retries(pack: Pack) -> Found:
    for section, cards in pack.sections.items():
        for card in cards.values():
            failure = card.lock.failure if isinstance(card, Place) and card.lock else ()
            if any(effect.do in (Do.GAIN_ACTION, Do.GAIN_TIME) for effect in failure):
                yield (
                    f"{section}.{card.id}.lock.failure",
                    "a lock can be failed for ever, so it cannot give an Action or Time for that",
                )


CHECKS: tuple[Callable[[Pack], Found], ...] = (
    _sizes,
    _markers,
    _locations,
    _hostile_values,
    _free_cards,
    _free_hands,
    _free_retries,
)
