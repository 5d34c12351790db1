"""Completing a half-given action. Buttons, commands and computer players all ask here."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, fields, replace
from itertools import chain, combinations, islice, product, tee

from engine.cards.action_cards import ActionCard
from engine.cards.effects import Stat, Window
from engine.errors import Refusal, Rule
from engine.play.checks import PLANS, PROPOSED, Way, plan_for
from engine.rules import hands
from engine.rules.bills import cards_for
from engine.rules.payment import Cost, settle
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
Stack = tuple[Play, ...]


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
    search = _Search(board, given, payment)
    deeds, refusals = search.deeds, search.refusals
    for kind in given.kinds or _kinds(board, given):
        try:
            search.add_deeds_of(kind)
        except Refusal as refusal:
            refusals.append(refusal.with_traceback(None))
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
    pending = board.pending
    return [k for k, plan in PLANS.items() if plan.listed and isinstance(pending, plan.answers)]


class _Search:
    """One listing. Its candidates differ mostly in their targets, so they share what they can."""

    def __init__(self, board: Board, given: Given, payment: Payment) -> None:
        self.board, self.given, self.payment = board, given, payment
        self.deeds: Deeds = {}
        self.refusals: list[Refusal] = []
        # Then a card is added only if nothing less will do, and never just because it is cheaper.
        self._says_how = (
            bool(given.plays) or payment.discards is not None or "goggles" in given.fields
        )
        self._costs: dict[Hashable, Cost] = {}
        self._stacks: dict[tuple[type, int], Iterator[Stack]] = {}

    def add_deeds_of(self, kind: type) -> None:
        """Complete each candidate, and keep the refusals of those that cannot be."""
        board, given = self.board, self.given
        options = filter(given.admits, plan_for(board, kind).options(board, given))
        if not (first := list(islice(options, MANY + 1))):
            return
        crowded, any_copy = len(first) > MANY, bool(given.plays)
        # Dearer ways to pay for these are listed only for a Soldier or a card that is named.
        just_the_best = kind in (Move, Goggles) and not given.particular
        complete = self._with_cards if kind in (Move, Attack) else self._check
        deeds: Deeds = {}
        for action in chain(first, islice(options, 0 if given.just_one else MOST_CANDIDATES)):
            found = deeds.get(deed := _deed(action, any_copy=any_copy))
            if found and (crowded or (just_the_best and self._is_cheap(found[0]))):
                continue
            try:
                deeds[deed] = [*(found or ()), complete(action)]
            except Refusal as refusal:
                self.refusals.append(refusal.with_traceback(None))
                continue
            if found and just_the_best:
                deeds[deed] = [min(deeds[deed], key=self._rank)]
            if given.just_one or (crowded and len(deeds) == MANY):
                break
        for found in deeds.values():
            if len(found) > 1:
                found.sort(key=self._rank)
        self.deeds |= deeds

    def _check(self, action: Action) -> Way:
        """As `check`, but the dear part, which is choosing discards, is done once for a bill."""
        plan = PLANS[type(action)](self.board, action)
        if not (bill := plan.bill).discards:
            return Way(action, plan, settle(self.board, bill, self.payment))
        if (cost := self._costs.get(terms := bill.terms)) is None:
            cost = self._costs[terms] = settle(self.board, bill, self.payment)
        return Way(action, plan, cost)

    def _with_cards(self, action: Action) -> Way:
        """A Move or an Attack gets the cards that were named, and any more that help to pay."""
        assert isinstance(action, Move | Attack)
        best: Way | None = None
        refusals: list[Refusal] = []
        enough = None  # no stack of this many cards can do better
        for cards in self._stacks_for(action):
            if enough is not None and len(cards) >= enough:
                break
            try:
                way = self._check(replace(action, cards=cards) if cards else action)
            except Refusal as refusal:
                if not (best or refusals or refusal.lack):
                    raise  # no card would mend it
                refusals.append(refusal.with_traceback(None))
                continue
            if best is None or self._rank(way) < self._rank(best):
                best = way
                if not (way.cost.gives_up or self._borrows(way) or any(c.upgun for c in cards)):
                    enough = len(cards) + 1 if self._says_how else way.cost.cards
                    if enough <= 1:
                        break
        if best is None:
            raise refusals[0]
        return best

    def _stacks_for(self, action: Move | Attack) -> Iterator[Stack]:
        """They are the same for every target and weapon, and few are ever asked for."""
        if (key := (type(action), action.soldier)) not in self._stacks:
            stacks = _stacks(self.board, action, self.given, self.payment)
            self._stacks[key] = islice(stacks, MOST_STACKS)
        self._stacks[key], again = tee(self._stacks[key])
        return again

    def _rank(self, way: Way) -> tuple[float, ...]:
        """Spare the route's Locations, then teammates' means, then keep to what was said."""
        played = len(way.cost.played) * self._says_how
        return len(way.cost.gives_up), self._borrows(way), played, *way.plan.price(way.cost)

    def _borrows(self, way: Way) -> bool:
        if not self.payment.payers:
            return False
        cost, cards = way.cost, way.cost.discards + way.plan.bill.reserved
        spent = *cost.actions, *cost.xp, *[held.owner for held in cards]
        return not set(spent).issubset(self.payment.payers)

    def _is_cheap(self, way: Way) -> bool:
        cost = way.cost
        return cost.cards <= 1 and not (cost.xp or cost.gives_up or self._borrows(way))


def _deed(action: Action, *, any_copy: bool) -> Hashable:
    if not PLANS[type(action)].means:
        return action
    card = None
    if isinstance(action, PlayCard | Defend | PlayLocation):
        held = action.location if isinstance(action, PlayLocation) else action.play
        card = held.card, any_copy or held.owner
    return card, *[getattr(action, name) for name in _WHAT[type(action)]]


def _stacks(board: Board, action: Move | Attack, given: Given, payment: Payment) -> Iterator[Stack]:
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
    suppressed = {soldier.number for soldier in board.soldiers if soldier.suppress}
    pool = _helpful([copy for copy in held if copy[0].owner not in suppressed], xp)
    held.sort(key=lambda copy: copy[0].owner in suppressed)
    cards, copies = dict(held), [play for play, _ in held]
    if not (named := list(islice(_copies_of(given.plays, copies), MOST_STACKS))):
        yield given.plays  # its check says why not
        return

    for size in range(not given.plays, len(pool) + 1):
        for base in named:
            rest = _without(pool, base)
            for stack in ((*base, *added) for added in dict.fromkeys(combinations(rest, size))):
                sides = [(False, True) if xp and cards[play].upgun else (False,) for play in stack]
                sides[: len(asked)] = [
                    (True,) if up else s for up, s in zip(asked, sides, strict=False)
                ]
                for upguns in islice(product(*sides), MOST_STACKS):
                    if sum(upguns) <= max(xp, sum(asked)):
                        yield tuple(Play(*p[:2], up) for p, up in zip(stack, upguns, strict=True))


def _copies_of(plays: Stack, copies: list[Play]) -> Iterator[Stack]:
    """Each way to find a copy of every card that is named."""
    wanted, held = [play.card for play in plays], [copy.card for copy in copies]
    if not plays:
        yield ()
    elif all(wanted.count(card) <= held.count(card) for card in wanted):
        for copy in dict.fromkeys(copy for copy in copies if copy.card == wanted[0]):
            yield from ((copy, *rest) for rest in _copies_of(plays[1:], _without(copies, [copy])))


def _without(copies: list[Play], taken: Iterable[Play]) -> list[Play]:
    rest = copies.copy()
    for copy in taken:
        if copy in rest:
            rest.remove(copy)
    return rest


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
