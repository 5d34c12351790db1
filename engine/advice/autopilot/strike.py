"""How an air strike stands, and where the squad should be for it."""

from dataclasses import dataclass
from typing import Self

from engine.advice.odds import strike_odds
from engine.cards.gear import Designator
from engine.rules.hostiles import needs_air_strike
from engine.state.board import AirSupport, Board
from engine.state.pieces import Hostile, Soldier

SURE_ENOUGH = 0.9
RISK_UNDER_FIRE = 2  # in ten: to linger after the alarm is worse than this much blast


@dataclass(frozen=True, slots=True)
class Strike:
    support: AirSupport
    target: Hostile
    controller: Soldier
    designator: Designator
    squad: list[Soldier]
    risk: int  # the highest d10 that the squad will accept being Downed on

    @classmethod
    def due(cls, board: Board) -> Self | None:
        """If the Objective in hand is waiting for one, and somebody can call it."""
        if not (support := board.air_support) or support.flown:
            return None
        risk = RISK_UNDER_FIRE * board.on_alert
        strikes = (
            cls(support, hostile, soldier, card.designator, board.living, risk)
            for hostile in board.hostiles_in(board.objective_slot)
            if needs_air_strike(board, hostile)
            for soldier in board.living
            for card in soldier.equipment
            if card.designator
        )
        return next(strikes, None)

    @property
    def odds(self) -> float:
        support = self.support
        return float(strike_odds(support.platform, support.guidance, self.target.standing))

    @property
    def marked(self) -> bool:
        return self.support.guidance >= self.designator.most or self.odds >= SURE_ENOUGH

    @property
    def endangered(self) -> list[Soldier]:
        """Those who are too close, and have somewhere to fall back to."""
        too_close = [n for n, worst in enumerate(self.designator.danger) if worst > self.risk]
        return [s for s in self.squad if s.slot > 1 and abs(self.target.slot - s.slot) in too_close]

    def heading(self, soldier: Soldier, may_fall_back: bool) -> int | None:
        """Out of the blast, except that the controller first has to be within Range to mark."""
        furthest = self.target.slot - self.designator.range
        if soldier is self.controller and not self.marked and soldier.slot <= furthest:
            return soldier.slot + 1 if soldier.slot < furthest else None
        return soldier.slot - 1 if may_fall_back and soldier in self.endangered else None
