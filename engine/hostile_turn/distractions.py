"""Triggering a Distraction: in the Soldier Turn, or when a Hostile has come onto it."""

from collections.abc import Iterator

from engine.cards.gear import FireMode, WeaponCard
from engine.errors import Refusal, Rule
from engine.rules import hostiles, noise
from engine.rules.attack_profile import noise_per_die
from engine.rules.bills import Bill
from engine.rules.plans import Plan
from engine.state.actions import LetPass, Trigger
from engine.state.board import Board
from engine.state.decisions import InTheTrap
from engine.state.events.hostiles import Departure
from engine.state.events.soldiers import GearHandled
from engine.state.game import Game
from engine.state.given import Given


def blast(weapon: WeaponCard, size: int) -> FireMode | None:
    """The smallest Fire Mode with enough dice for a Distraction."""
    enough = (mode for mode in weapon.modes if mode.dice >= size)
    return min(enough, key=lambda mode: mode.dice, default=None)


def offer_all(game: Game) -> None:
    for slot in reversed(game.board.slots):
        hostiles.offer_distraction(game, slot)


class TriggerPlan(Plan[Trigger]):
    answers = (type(None), InTheTrap)

    def __init__(self, board: Board, action: Trigger) -> None:
        self.slot = slot = board.slot(action.slot)
        if isinstance(board.pending, InTheTrap) and board.pending.slot != slot.number:
            raise Refusal(Rule.DECISIONS, "The question is about another Distraction.")
        self.size = (slot.card.distraction or 0) if slot.card else 0
        mode = blast(slot.charges[0].weapon, self.size) if slot.charges else None
        if mode is None:
            raise Refusal(Rule.DISTRACTION, f"No Distraction has been laid in {slot.name}.")
        if not board.hostiles_in(slot.number):
            raise Refusal(Rule.DISTRACTION, f"There are no Hostiles in {slot.name} to catch.")
        each = noise_per_die(board.numbers, slot.charges[0].weapon, mode, ammo=None)
        self.noise = max(0, each * mode.dice)
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[Trigger]:
        return (Trigger(slot.number) for slot in board.slots if slot.charges)

    def perform(self, game: Game) -> None:
        board = game.board
        weapon, planter = self.slot.charges.pop(0)
        game.tell(GearHandled(board.soldiers[planter - 1].tag, "triggered", weapon.name))
        for _ in range(self.size):
            there = board.hostiles_in(self.slot.number)
            if there := [h for h in there if not hostiles.needs_air_strike(board, h)]:
                caught = game.pick(there)
                caught.last_killer = planter
                hostiles.remove(game, caught, Departure.KILLED)
        noise.make_noise(game, self.noise, self.slot.number)
        hostiles.offer_distraction(game, self.slot)


class LetPassPlan(Plan[LetPass]):
    answers = (InTheTrap,)

    def __init__(self, board: Board, action: LetPass) -> None:
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> list[LetPass]:
        return [LetPass()]

    def perform(self, game: Game) -> None:
        """The charge stays where it is."""
