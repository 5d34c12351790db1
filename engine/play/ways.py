"""Completing a half-given action. Buttons, commands and computer players all ask here."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, fields, replace
from itertools import chain, combinations, islice, product

from engine.cards.action_cards import ActionCard
from engine.cards.effects import Stat, Window
from engine.errors import Refusal, Rule
from engine.play.checks import PLANS, PROPOSED, Way, check, plan_for
from engine.rules import hands
from engine.rules.bills import cards_for
from engine.state.actions import (
    Action,
    Attack,
    Defend,
    Draw,
    Goggles,
    Held,
    Move,
    Payment,
    Play,
    PlayCard,
    PlayLocation,
)
from engine.state.board import Board
from engine.state.given import ANYTHING, Given

# Each card that might be added triples the search, so only the strongest are tried.
MOST_MOVE_CARDS, MOST_FREE_CARDS = 5, 2
# A pack may arm each Soldier with fifty guns. Where a kind of action has over MANY candidates,
# each deed gets one way. Naming the target or the gear narrows the search, and finds the rest.
MANY, MOST_CANDIDATES = 1_000, 25_000
MOST_STACKS = 600  # for one action, however many cards are named; the smallest come first
# These only say that a weapon is the wrong one. Any other refusal comes nearer the real obstacle.
_BESIDE_THE_POINT = {Rule.ATTACK: 3, Rule.HAND_TO_HAND: 2, Rule.RANGE: 1}
# The fields that say what is done.
_WHAT = {kind: [f.name for f in fields(kind) if f.name not in p.means] for kind, p in PLANS.items()}
Deeds = dict[Hashable, list[Way]]


@dataclass(frozen=True, slots=True)
class Ways:
    """Complete legal actions, grouped by what they do, with the best way of each deed first."""

    deeds: Deeds
    refusal: Refusal | None  # why there are none, if anything came near enough to be refused

    def __iter__(self) -> Iterator[Way]:
        return (way for deed in self.deeds.values() for way in deed)

    def __bool__(self) -> bool:
        return bool(self.deeds)

    @property
    def best(self) -> list[Way]:
        return [deed[0] for deed in self.deeds.values()]

    @property
    def actions(self) -> list[Action]:
        return [way.action for way in self]


def ways(board: Board, given: Given = ANYTHING, payment: Payment = PROPOSED) -> Ways:
    """Every legal action that agrees with what is given, or else what stands in the way."""
    deeds: Deeds = {}
    refusals: list[Refusal] = []
    for kind in given.kinds or _kinds(board, given):
        try:
            deeds |= _deeds_of(kind, board, given, payment, refusals)
        except Refusal as refusal:
            refusals.append(refusal)
        if deeds and given.just_one:
            break
    if deeds or not refusals:
        return Ways(deeds, None)
    return Ways(deeds, min(refusals, key=lambda each: _BESIDE_THE_POINT.get(each.rule, 0)))


def ways_like(
    board: Board, action: Action, payment: Payment, plays: Iterable[Play] = ()
) -> list[Way]:
    """Every way to do what an action does, whether or not its own way is legal."""
    what = {name: getattr(action, name) for name in _WHAT[type(action)]}
    found = ways(board, Given(type(action), plays=plays, **what), payment)
    return found.deeds.get(_deed(action, any_copy=False), [])


def deed_of(action: Action) -> Hashable:
    """The same for actions that differ only in their payment, or in who reveals or draws."""
    if isinstance(action, Goggles) and action.hostile:
        return action.kind, action.hostile
    if isinstance(action, Draw):
        return action.kind
    return _deed(action, any_copy=True)


def kind_that_plays(board: Board, held: Held | Play) -> type:
    card = hands.find(board.soldier(held.owner), held.card)
    if not isinstance(card, ActionCard):
        return PlayLocation
    if board.pending and card.window in (Window.DEFENCE, Window.AFTER_HIT):
        return Defend
    return {Window.MOVE: Move, Window.ATTACK: Attack}.get(card.window, PlayCard)


def _kinds(board: Board, given: Given) -> list[type]:
    if given.plays:
        return [kind_that_plays(board, given.plays[0])]
    return [kind for kind, plan in PLANS.items() if isinstance(board.pending, plan.answers)]


def _deeds_of(
    kind: type, board: Board, given: Given, payment: Payment, refusals: list[Refusal]
) -> Deeds:
    """Complete each candidate of one kind, and add to `refusals` for those that cannot be."""
    options = filter(given.admits, plan_for(board, kind).options(board, given))
    first = list(islice(options, MANY + 1))
    crowded = len(first) > MANY
    # Dearer ways to pay for these are listed only for a Soldier or a card that is named.
    just_the_best = kind in (Move, Goggles) and not given.particular
    deeds: Deeds = {}
    for action in chain(first, islice(options, 0 if given.just_one else MOST_CANDIDATES)):
        deed = _deed(action, any_copy=bool(given.plays))
        found = deeds.get(deed, [])
        if found and (crowded or (just_the_best and _is_cheap(found[0], payment))):
            continue
        try:
            way = _complete(board, action, given, payment)
        except Refusal as refusal:
            refusals.append(refusal.with_traceback(None))
            continue
        ranked = sorted([*found, way], key=lambda w: _rank(w, given, payment)) if found else [way]
        deeds[deed] = ranked[:1] if just_the_best else ranked
        if given.just_one or (crowded and len(deeds) == MANY):
            break
    return deeds


def _deed(action: Action, *, any_copy: bool) -> Hashable:
    if not PLANS[type(action)].means:
        return action
    card = None
    if isinstance(action, PlayCard | Defend | PlayLocation):
        held = action.location if isinstance(action, PlayLocation) else action.play
        card = held.card, any_copy or held.owner
    return card, *[getattr(action, name) for name in _WHAT[type(action)]]


def _rank(way: Way, given: Given, payment: Payment) -> tuple[float, ...]:
    """Spare the route's Locations, then teammates' means, then keep to what was said, then save."""
    played = len(way.cost.played) * _says_how(given, payment)
    return len(way.cost.gives_up), _borrows(way, payment), played, *way.plan.price(way.cost)


def _borrows(way: Way, payment: Payment) -> bool:
    if not payment.payers:
        return False
    cost, cards = way.cost, way.cost.discards + way.plan.bill.reserved
    spent = *cost.actions, *cost.xp, *[held.owner for held in cards]
    return not set(spent).issubset(payment.payers)


def _is_cheap(way: Way, payment: Payment) -> bool:
    cost = way.cost
    return cost.cards <= 1 and not (cost.xp or cost.gives_up or _borrows(way, payment))


def _says_how(given: Given, payment: Payment) -> bool:
    """Then a card is added only if nothing less will do, and never just because it is cheaper."""
    return bool(given.plays) or payment.discards is not None or "goggles" in given.fields


def _complete(board: Board, action: Action, given: Given, payment: Payment) -> Way:
    """A Move or an Attack gets the cards that were named, and any more that help to pay for it."""
    if not isinstance(action, Move | Attack):
        return check(board, action, payment)
    best: Way | None = None
    refusals: list[Refusal] = []
    enough = None  # no stack of this many cards can do better
    for cards in islice(_stacks(board, action, given, payment), MOST_STACKS):
        if enough is not None and len(cards) >= enough:
            break
        try:
            way = check(board, replace(action, cards=cards) if cards else action, payment)
        except Refusal as refusal:
            if not (best or refusals or refusal.lack):
                raise  # no card would mend it
            refusals.append(refusal)
            continue
        if best is None or _rank(way, given, payment) < _rank(best, given, payment):
            best = way
            if not (way.cost.gives_up or _borrows(way, payment) or any(c.upgun for c in cards)):
                enough = len(cards) + 1 if _says_how(given, payment) else way.cost.cards
                if enough <= 1:
                    break
    if best is None:
        raise refusals[0]
    return best


def _stacks(
    board: Board, action: Move | Attack, given: Given, payment: Payment
) -> Iterator[tuple[Play, ...]]:
    """The sets of cards worth playing on an action, the smallest first."""
    if not given.plays:
        yield ()
    window = Window.MOVE if isinstance(action, Move) else Window.ATTACK
    held = [
        (Play(owner, card.id), card)
        for owner, card in cards_for(board, board.soldier(action.soldier), window)
        if owner not in payment.withheld
    ]
    if not (held or given.plays):
        return
    xp, asked = sum(soldier.xp for soldier in board.living), [play.upgun for play in given.plays]
    pool = _helpful([copy for copy in held if not board.soldier(copy[0].owner).suppress], xp)
    held.sort(key=lambda copy: board.soldier(copy[0].owner).suppress > 0)
    cards, copies = dict(held), Counter(play for play, _ in held)
    if not (named := list(islice(_copies_of(given.plays, copies), MOST_STACKS))):
        yield given.plays  # its check says why not
        return

    for size in range(not given.plays, len(pool) + 1):
        for base in named:
            rest = (Counter(pool) - Counter(base)).elements()
            for stack in ((*base, *added) for added in dict.fromkeys(combinations(rest, size))):
                sides = [(False, True) if xp and cards[play].upgun else (False,) for play in stack]
                sides[: len(asked)] = [
                    (True,) if up else s for up, s in zip(asked, sides, strict=False)
                ]
                for upguns in islice(product(*sides), MOST_STACKS):
                    if sum(upguns) <= max(xp, sum(asked)):
                        yield tuple(Play(*p[:2], up) for p, up in zip(stack, upguns, strict=True))


def _copies_of(plays: tuple[Play, ...], copies: Counter[Play]) -> Iterator[tuple[Play, ...]]:
    """Each way to find a copy of every card that is named."""
    if not plays:
        yield ()
    elif Counter(play.card for play in plays) <= Counter(c.card for c in copies.elements()):
        for copy in (copy for copy in copies if copy.card == plays[0].card):
            yield from ((copy, *rest) for rest in _copies_of(plays[1:], copies - Counter([copy])))


def _helpful(held: list[tuple[Play, ActionCard]], xp: int) -> list[Play]:
    """The cards that can stand in for discards, or for an Action."""

    def movement(card: ActionCard) -> int:
        modifiers = card.modifiers + card.text(upgunned=xp > 0).modifiers
        return max((m.amount for m in modifiers if m.stat is Stat.MOVE), default=0)

    strongest = sorted(held, key=lambda copy: -movement(copy[1]))
    moves = [play for play, card in strongest if movement(card) > 0][:MOST_MOVE_CARDS]
    cheapest = sorted(held, key=lambda c: (not c[1].text(False).frees, c[1].actions, c[1].discards))
    free = [play for play, card in cheapest if card.text(False).frees or card.text(xp > 0).frees]
    return list((Counter(moves) | Counter(free[:MOST_FREE_CARDS])).elements())
