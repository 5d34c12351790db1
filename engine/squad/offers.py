"""What a squad could take on or give back."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum, auto
from functools import partial
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from engine.cards.gear import GearKeyword, KitCard, SkillCard, WeaponCard
from engine.cards.scenarios import Squad
from engine.cards.soldiers import SoldierCard
from engine.errors import Refusal
from engine.squad import editing
from engine.squad.equipped import EquippedSquad, Piece, guns, pieces
from engine.squad.limits import made_for, may_come
from engine.state.pieces import Soldier

C = TypeVar("C", SoldierCard, KitCard)

MOST_TRIED = 100  # further cards are offered as they are, and taking one explains any obstacle


class KitCategory(StrEnum):
    WEAPONS = auto()
    EQUIPMENT = auto()
    ATTACHMENTS = auto()
    SKILLS = auto()


class Offer(NamedTuple, Generic[C]):
    card: C
    obstacle: Refusal | None  # the limit that it would break just now


class Return(NamedTuple):
    piece: Piece
    on: Piece | None
    refund: int


def category_of(card: KitCard) -> KitCategory:
    if isinstance(card, SkillCard):
        return KitCategory.SKILLS
    if isinstance(card, WeaponCard):
        return KitCategory.WEAPONS
    if GearKeyword.ATTACHMENT in card.keywords:
        return KitCategory.ATTACHMENTS
    return KitCategory.EQUIPMENT


def recruits(equipped: EquippedSquad) -> list[Offer[SoldierCard]]:
    cards = [card for card in equipped.pack.soldiers.values() if may_come(equipped.briefing, card)]
    return _offers((card, [partial(editing.add, equipped, card.id)]) for card in cards)


def kit(
    equipped: EquippedSquad, soldier: str, category: KitCategory | None = None
) -> list[Offer[KitCard]]:
    mounts = list(guns(equipped.soldier(soldier)))

    def ways(card: KitCard) -> Iterator[Callable[[], Squad]]:
        for on in mounts if category_of(card) is KitCategory.ATTACHMENTS else [None]:
            yield partial(editing.buy, equipped, soldier, card.id, on)

    cards: list[KitCard] = [*equipped.pack.gear.values(), *equipped.pack.abilities.values()]
    cards = [card for card in cards if made_for(card) in (None, *equipped.briefing.add_ons)]
    # What this mission calls for, or gives away, should not be pages deep.
    cards.sort(key=lambda card: not (made_for(card) or equipped.is_free(card)))
    return _offers((card, ways(card)) for card in cards if category in (None, category_of(card)))


def holdings(soldier: Soldier) -> Iterator[tuple[KitCard, Piece, Piece | None]]:
    """All that a Soldier has, and the gun that each attachment is on."""
    for piece, gear in pieces(soldier):
        yield gear.card, piece, None
        for mounted in soldier.gear:
            if mounted.mount == gear.serial:
                yield mounted.card, Piece(mounted.card.id), piece
    for skill in soldier.skills:
        yield skill, Piece(skill.id), None


def returns(equipped: EquippedSquad, soldier_id: str) -> Iterator[Return]:
    for _, piece, on in holdings(equipped.soldier(soldier_id)):
        try:
            after = equipped.of(editing.sell(equipped, soldier_id, piece, on))
        except Refusal:
            continue
        yield Return(piece, on, equipped.spent - after.spent)


def _offers(cards: Iterable[tuple[C, Iterable[Callable[[], Squad]]]]) -> list[Offer[C]]:
    """What is within reach comes first. What no saving would allow is left out."""
    offers: list[Offer[C]] = []
    untried = iter(cards)
    for card, ways in islice(untried, MOST_TRIED):
        for way in ways:
            try:
                way()
            except editing.OverLimit as limit:
                offers.append(Offer(card, limit))
            except Refusal:
                continue
            else:
                offers.append(Offer(card, None))
            break
    offers += (Offer(card, None) for card, _ in untried)
    return sorted(offers, key=lambda offer: offer.obstacle is not None)
