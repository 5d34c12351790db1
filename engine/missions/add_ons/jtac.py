"""JTAC: mark the target over one or more turns, then call in the one strike."""

from collections.abc import Iterator

from engine.cards.add_ons import PlatformCard
from engine.cards.effects import Stat
from engine.cards.gear import Designator
from engine.cards.places import Goal
from engine.errors import Refusal, Rule
from engine.missions.add_ons.add_on import AddOn
from engine.rules import alertness, hostiles, wounds
from engine.rules.bills import Bill
from engine.rules.gear import carried
from engine.rules.modifiers import bonuses
from engine.rules.plans import Plan
from engine.state.actions import CallStrike, Designate
from engine.state.board import AirSupport, Board, Objective, Stage
from engine.state.events.add_ons import BlastRolled, Designated, StrikeFlown
from engine.state.events.hostiles import Departure
from engine.state.events.soldiers import Roll
from engine.state.game import Game
from engine.state.given import Given
from engine.state.pieces import Hostile, Soldier


class Jtac(AddOn):
    def set_up(self, game: Game) -> None:
        cards = (card for soldier in game.board.soldiers for card in soldier.skills)
        game.board.air_support = AirSupport(next(c for c in cards if isinstance(c, PlatformCard)))


class _Controller:
    """The check that marking and striking share."""

    def __init__(self, board: Board, number: int) -> None:
        self.soldier = soldier = wounds.unsuppressed(board, number)
        strikable = [o for o in board.objectives if o.card.goal is Goal.AIR_STRIKE]
        if not (strikable and board.air_support):
            raise Refusal(Rule.JTAC, "This mission has no air support.")
        self.support: AirSupport = board.air_support
        self.objective: Objective = strikable[0]
        kit = [(card, card.designator) for card in soldier.equipment if card.designator]
        if not kit:
            raise Refusal(Rule.JTAC, f"{soldier.name} has no Target Designator.")
        card, self.designator = kit[0]
        self.gear = carried(soldier, next(g.serial for g in soldier.gear if g.card is card))
        if self.support.flown:
            raise Refusal(Rule.JTAC, "The one strike has been flown.")
        if self.objective.stage is Stage.INACTIVE:
            raise Refusal(Rule.JTAC, f"Activate {self.objective.card.name} first.")


def _controllers(board: Board) -> Iterator[int]:
    return (soldier.number for soldier in board.living) if board.air_support else iter(())


class DesignatePlan(_Controller, Plan[Designate]):
    def __init__(self, board: Board, action: Designate) -> None:
        super().__init__(board, action.soldier)
        distance, reach = abs(self.soldier.slot - self.objective.slot), self.designator.range
        if distance > reach:
            raise Refusal(
                Rule.JTAC,
                f"The target is at Range {distance}, and {self.gear.name} reaches Range {reach}.",
            )
        if self.support.guidance >= self.designator.most:
            raise Refusal(Rule.JTAC, f"{self.gear.name} can give no more Guidance than it has.")
        self.bonuses = bonuses(board, self.soldier, Stat.GUIDANCE)
        self.bill = Bill.of(self.soldier)

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Designate]:
        return map(Designate, _controllers(board))

    def perform(self, game: Game) -> None:
        roll, before = Roll(game.roll(), self.bonuses), self.support.guidance
        gained = self.designator.points(roll.total)
        self.support.guidance = min(self.designator.most, before + gained)
        self.gear.used = True
        game.tell(Designated(self.soldier.tag, roll, before, self.support.guidance))


class CallStrikePlan(_Controller, Plan[CallStrike]):
    def __init__(self, board: Board, action: CallStrike) -> None:
        super().__init__(board, action.soldier)
        slot = self.objective.slot
        self.target = next(h for h in board.hostiles.values() if h.objective == slot)
        self.at_risk = _at_risk(board, self.designator, slot)
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[CallStrike]:
        return map(CallStrike, _controllers(board))

    def perform(self, game: Game) -> None:
        platform, guidance = self.support.platform, self.support.guidance
        self.support.flown = True
        rolls = tuple(game.roll() for _ in range(platform.attacks))
        damage = platform.damage * sum(roll + guidance >= platform.hit for roll in rolls)
        game.tell(StrikeFlown(self.soldier.tag, platform, rolls, guidance, damage))
        self._hit(game, self.target, damage)
        for _ in range(damage):
            bystanders = [
                h for h in game.board.hostiles_in(self.objective.slot) if h is not self.target
            ]
            if reticles := [hostile for hostile in bystanders for _ in range(hostile.standing)]:
                self._hit(game, game.pick(reticles), 1)
        alertness.sound_alarm(game, blast=True)
        for soldier, downed_on in self.at_risk:
            roll = game.roll()
            game.tell(BlastRolled(soldier.tag, roll, downed_on))
            if roll <= downed_on:
                wounds.wound(game, soldier, soldier.health)

    def _hit(self, game: Game, hostile: Hostile, reticles: int) -> None:
        hostile.ekia += min(reticles, hostile.standing)
        hostile.suppress = min(hostile.suppress, hostile.standing)
        hostile.last_killer = self.soldier.number
        if not hostile.standing:
            hostiles.remove(game, hostile, Departure.KILLED)
        elif reticles and game.board.on_alert:
            alertness.hit(game, hostile)


def _at_risk(board: Board, designator: Designator, slot: int) -> list[tuple[Soldier, int]]:
    """Each Soldier who is too close, and the highest d10 that would Down them."""
    ranges = ((soldier, abs(soldier.slot - slot)) for soldier in board.living)
    return [(s, designator.danger[r]) for s, r in ranges if r < len(designator.danger)]
