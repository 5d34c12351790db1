"""The board as the autopilot reads it: who may act, where they are going and what Time allows."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from engine.advice.autopilot.strike import Strike
from engine.advice.losses import dooms
from engine.cards.effects import SETBACKS, Do, Stat, Window
from engine.cards.gear import GearKeyword, WeaponCard
from engine.cards.places import Goal, LocationCard, ObjectiveCard, RouteName
from engine.errors import Refusal
from engine.missions.routes import route_of
from engine.play.checks import PROPOSED, Way, check
from engine.play.ways import ways
from engine.rules.attack_profile import obstruction, own_weapon
from engine.rules.bills import cards_for
from engine.rules.hostiles import needs_air_strike
from engine.rules.modifiers import bonuses, total
from engine.soldier_turn.move import guard_penalty
from engine.state.actions import Action, Draw, Payment, Play
from engine.state.board import Board, Objective, Stage
from engine.state.copying import shallow_copy
from engine.state.given import Given
from engine.state.pieces import Hostile, Soldier

# The trouble that a Location's effects and modifiers add, where a point of guards is 2.
_ON_ENTRY = dict.fromkeys(SETBACKS, 2.0) | {Do.MAKE_NOISE: 0.6}
_UNDERFOOT = {Stat.NOISE: 0.7, Stat.ATTACK: -0.2, Stat.MOVE: -0.7}


class Advice(NamedTuple):
    action: Action
    reason: str  # one sentence, for a player


def own_means(board: Board, soldiers: Collection[int] | None) -> Payment:
    """A payment that leaves every other Soldier's cards and XP alone."""
    if soldiers is None:
        return PROPOSED
    others = (soldier.number for soldier in board.living if soldier.number not in soldiers)
    return Payment(payers=tuple(sorted(soldiers)), withheld=tuple(others))


class Outlook:
    """It lasts for one decision, so whatever it works out can be kept."""

    def __init__(self, board: Board, soldiers: Collection[int] | None) -> None:
        self.board, self.route = board, route_of(board)
        self.payment = own_means(board, soldiers)
        self.squad = board.living
        self.ours = [s for s in self.squad if s.number not in self.payment.withheld]
        self.able = [soldier for soldier in self.ours if not soldier.suppress]
        self.xp = sum(soldier.xp for soldier in self.ours)
        self.strike = Strike.due(board)

    @property
    def homeward(self) -> bool:
        """Whether all that is left is to get out."""
        return self.board.stage is Stage.COMPLETE or self.board.objective.goal is Goal.ESCAPE

    @property
    def unfinished(self) -> list[ObjectiveCard]:
        return [o.card for o in self.board.objectives if o.stage is not Stage.COMPLETE]

    @property
    def must_stay_quiet(self) -> bool:
        """Whether Noise still matters after the alarm."""
        return self.board.extraction is not None and self.board.extraction.max_noise is not None

    def allows(self, action: Action) -> bool:
        return any(self.allowed([action]))

    def allowed(self, actions: Iterable[Action]) -> Iterator[Way]:
        for action in actions:
            try:
                way = check(self.board, action, self.payment)
            except Refusal:
                continue
            if self._accepts(way):
                yield way

    def ways(self, given: Given) -> list[Way]:
        return list(filter(self._accepts, ways(self.board, given, self.payment)))

    def best_ways(self, given: Given) -> list[Way]:
        """One for each deed."""
        return list(filter(self._accepts, ways(self.board, given, self.payment).best))

    def _accepts(self, way: Way) -> bool:
        """Never at the price of a teammate's Action, a Location for the route, or the mission."""
        ours = set(way.cost.actions).isdisjoint(self.payment.withheld)
        spares = not way.cost.gives_up or isinstance(way.action, Draw)  # which finds others
        return ours and spares and not dooms(self.board, way.plan)

    def free_pass(self, soldier: Soldier, window: Window) -> Play | None:
        """A card that would let a Soldier Move or Attack without an Action."""
        cards = cards_for(self.board, soldier, window)
        return next((Play(owner, card.id) for owner, card in cards if card.text(False).frees), None)

    def first(self, ideas: Iterable[Advice]) -> Advice | None:
        """The first idea that the rules allow, and that does not throw the mission away."""
        return next((idea for idea in ideas if self.allows(idea.action)), None)

    @cached_property
    def paths(self) -> dict[int, list[int]]:
        """From each slot that has a Soldier, the slots still to be entered."""
        paths: dict[int, list[int]] = {}
        for soldier in {soldier.slot: soldier for soldier in self.squad}.values():
            walker, path = shallow_copy(soldier), paths.setdefault(soldier.slot, [])
            while (slot := self.route.ahead(walker)) and slot not in path:
                path.append(slot)
                walker.slot = slot
        return paths

    def to_go(self, soldier: Soldier) -> int:
        return len(self.paths[soldier.slot])

    @cached_property
    def slack(self) -> int:
        """Turns that the squad can waste and still be out in time."""
        return self.slack_if_halted({soldier.number for soldier in self.squad if soldier.moved})

    def slack_if_halted(self, halted: Collection[int]) -> int:
        """If these Soldiers go no further this turn."""
        board = self.board
        arrivals = [(n := self.to_go(s)) + (n > 0 and s.number in halted) for s in self.squad]
        exit = board.extraction
        way_out = max(0, exit.hold - board.turns_held - 1) if exit else 0
        if self.homeward:
            return board.turns_left - max(arrivals) - way_out
        last = board.mission.objective_slot
        way_out += last - 1 if board.route is RouteName.RAID else 1
        way_out += bool(exit and (exit.clear or exit.lock))
        in_hand = min(arrivals) + _work(board.focus)
        if self.strike:
            in_hand = bool(halted) + self._lag()
        later = [o for o in board.objectives if o.slot > board.objective_slot]
        onward = last - board.objective_slot + sum(map(_work, later))
        return board.turns_left - in_hand - onward - way_out

    def _lag(self) -> int:
        """A strike is called from a distance, which matters if the way on is on foot."""
        board = self.board
        if board.objective_slot < board.mission.objective_slot:
            return min(map(self.to_go, self.squad))
        return -min(map(self.to_go, self.squad)) if board.route is RouteName.RAID else 0

    @cached_property
    def runners(self) -> list[Hostile]:
        """Those who can still be stopped, nearest to the alarm first."""
        board = self.board
        running = sorted(board.countdowns, key=lambda letter: board.countdowns[letter].left)
        return [] if board.on_alert else [board.hostiles[r] for r in running if r in board.hostiles]

    @cached_property
    def quarry(self) -> list[Hostile]:
        """The Hostiles that have to go before the mission can be won."""
        board = self.board
        if board.defending:
            return board.hostiles_in(*self.route.checkpoint())
        if board.stage is Stage.COMPLETE:
            return (
                board.hostiles_in(len(board.slots))
                if board.extraction and board.extraction.clear
                else []
            )
        if board.stage is Stage.ACTIVE and board.objective.goal is Goal.KEEP_CLEAR:
            return board.hostiles_in(board.objective_slot)
        targets = [
            h for h in board.hostiles.values() if h.objective and not needs_air_strike(board, h)
        ]
        return targets + [
            screen
            for target in targets
            if (values := target.face.screened_by)
            for screen in board.hostiles_in(target.slot)
            if not screen.objective and screen.open_reticles and values.covers(screen.face.value)
        ]

    @cached_property
    def locations(self) -> list[tuple[Soldier, LocationCard]]:
        """Those in the team's hands that could go in the next slot, the most inviting first."""
        held = [(s, card) for s in self.squad for card in s.hand if isinstance(card, LocationCard)]
        if approaches := self.board.approaches():
            wanted = approaches.get(self.board.empty_slots[0].number)
            reserved = approaches.values()
            held = [(s, c) for s, c in held if (c.id == wanted if wanted else c.id not in reserved)]
        return sorted(held, key=lambda pair: self.trouble(pair[1]))

    def trouble(self, card: LocationCard) -> float:
        guards = card.hostiles[self.board.tier] if card.hostiles else 0
        cards = sum(max(0, card.entrance - s.card.move) + bool(card.night) for s in self.squad)
        price = card.price
        return (
            2 * guards
            + 0.5 * (cards + price.discards)
            + 1.5 * (price.actions + price.team_actions + price.xp)
            + 0.3 * (card.reinforce.high if card.reinforce else 0)
            + 0.04 * len(self.squad) * (card.environment.need**2 if card.environment else 0)
            + len(self.squad) * sum(_ON_ENTRY.get(e.do, 0) * e.amount for e in card.on_entry)
            + sum(_UNDERFOOT.get(m.stat, 0) * m.amount for m in card.modifiers)
        )

    @cached_property
    def headings(self) -> dict[int, int]:
        """The slot that each Soldier who has yet to Move should Move to."""
        wanted = ((s.number, self._heading(s)) for s in self.squad if not s.moved)
        headings = {n: slot for n, slot in wanted if slot and self.board.slot(slot).card}
        if (handler := self.handler) and self.slack > 0:
            # With Time in hand, nobody goes where the dog cannot go first this turn.
            led = headings.get(handler.number) if handler.actions else None
            return {n: slot for n, slot in headings.items() if slot == led or not self.lurks(slot)}
        return headings

    @cached_property
    def handler(self) -> Soldier | None:
        return next((soldier for soldier in self.squad if soldier.k9), None)

    def lurks(self, slot: int) -> bool:
        """Whether an Encounter is waiting for the first Soldier in."""
        return self.board.slot(slot).encounter is not None

    def waits_for_the_dog(self, soldier: Soldier) -> bool:
        slot, handler = self.headings[soldier.number], self.handler
        if handler is None or handler is soldier or not self.lurks(slot):
            return False
        return self.headings.get(handler.number) == slot and handler.actions > 0

    def _heading(self, soldier: Soldier) -> int | None:
        board = self.board
        ahead = self.route.ahead(soldier)
        if board.stage is Stage.COMPLETE:
            return ahead
        if self.strike:
            return self.strike.heading(soldier, may_fall_back=self.slack > 0)
        can_linger = self.slack > 0 or (board.stage is Stage.ACTIVE and not self.homeward)
        near = [h for h in self.runners if can_linger and abs(h.slot - soldier.slot) <= 1]
        if chased := near or self.quarry:
            there = min((h.slot for h in chased), key=lambda slot: abs(slot - soldier.slot))
            step = soldier.slot + (there > soldier.slot) - (there < soldier.slot)
            blind = board.defending and obstruction(board, soldier.slot, there)
            if step == ahead or (step != soldier.slot and (blind or not reaches(soldier, there))):
                return step if step != board.extraction_slot else None
            return None
        if ahead == board.objective_slot and board.stage is Stage.INACTIVE:
            return None
        return ahead

    def spare_actions(self, soldier: Soldier) -> int:
        """Those left once the Move is provided for."""
        return max(0, soldier.actions - (soldier.number in self.headings))

    def fare(self, soldier: Soldier) -> int:
        """About how many cards the Soldier's Move will take."""
        slot = self.headings.get(soldier.number)
        if not (slot and (place := self.board.slot(slot).card)):
            return 0
        move = soldier.card.move + total(bonuses(self.board, soldier, Stat.MOVE))
        night = min(place.night, 1) if soldier.gear_with(GearKeyword.GOGGLES) else place.night
        cost = place.entrance + guard_penalty(self.board, slot)
        dog = max(0, cost - soldier.k9.move) + night if soldier.k9 else 0
        return max(0, cost - move) + night + dog

    def spare_cards(self, soldier: Soldier) -> int:
        """Action cards in hand that the Move will not take."""
        held = sum(not isinstance(card, LocationCard) for card in soldier.hand)
        return held - self.fare(soldier)


def _work(objective: Objective) -> int:
    """The turns that an Objective takes, once the squad is there."""
    holding = objective.card.goal is Goal.KEEP_CLEAR
    return objective.card.turns - objective.turns_clear if holding else 1


def reaches(soldier: Soldier, slot: int) -> bool:
    """Whether a Soldier has something loaded that carries so far."""
    arms = [g.card for g in soldier.gear if isinstance(g.card, WeaponCard) and not g.empty]
    return any(abs(slot - soldier.slot) < len(card.kill) for card in (*arms, own_weapon(soldier)))
