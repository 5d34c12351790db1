"""A Soldier's answers to a Hostile's attack. The game pauses only when there is a choice."""

from collections.abc import Iterator
from dataclasses import replace

from engine.cards.effects import Do, Stat, Window
from engine.cards.gear import GearKeyword
from engine.errors import Refusal, Rule
from engine.hostile_turn import gunfire
from engine.rules.bills import Bill, cards_for
from engine.rules.gear import carried
from engine.rules.modifiers import card_bonuses, range_condition
from engine.rules.plans import Plan, pending
from engine.state.actions import Brace, Defend, Play, SelfDefense
from engine.state.board import Board
from engine.state.decisions import Hit, UnderFire
from engine.state.events.hostiles import AttackCancelled
from engine.state.game import Game
from engine.state.given import Given


def before_the_roll(game: Game, attack: UnderFire) -> None:
    board = game.board
    board.pending = attack
    if not SelfDefensePlan.possible(board) and not DefendPlan.possible(board):
        board.pending = None
        gunfire.roll(game, attack)


def after_the_roll(game: Game, hit: Hit) -> None:
    game.board.pending = hit
    if not DefendPlan.possible(game.board):
        game.board.pending = None
        gunfire.land(game, hit)


def _attack(board: Board) -> UnderFire | Hit:
    return board.pending if isinstance(board.pending, Hit) else pending(board, UnderFire)


def _window(attack: UnderFire | Hit) -> Window:
    return Window.AFTER_HIT if isinstance(attack, Hit) else Window.DEFENCE


class SelfDefensePlan(Plan[SelfDefense]):
    answers = (UnderFire,)

    def __init__(self, board: Board, action: SelfDefense) -> None:
        attack = pending(board, UnderFire)
        self.soldier, self.hostile = board.soldier(attack.soldier), board.hostile(attack.hostile)
        self.weapon = carried(self.soldier, action.weapon)
        if GearKeyword.SELF_DEFENSE not in self.weapon.card.keywords:
            raise Refusal(Rule.SELF_DEFENSE, f"{self.weapon.name} has no Self-Defense.")
        if self.hostile.slot != self.soldier.slot:
            raise Refusal(Rule.SELF_DEFENSE, "Self-Defense only stops a Hostile at Range 0.")
        if not self.weapon.loaded:
            raise Refusal(Rule.SELF_DEFENSE, f"{self.weapon.name} is empty.")
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> Iterator[SelfDefense]:
        soldier = board.soldier(pending(board, UnderFire).soldier)
        return (SelfDefense(gear.serial) for gear in soldier.gear_with(GearKeyword.SELF_DEFENSE))

    def perform(self, game: Game) -> None:
        self.weapon.loaded = None
        game.tell(AttackCancelled(self.hostile.tag, self.soldier.tag, self.weapon.name))


class DefendPlan(Plan[Defend]):
    answers = (UnderFire, Hit)
    means = ("play",)

    def __init__(self, board: Board, action: Defend) -> None:
        self.attack = _attack(board)
        self.soldier = board.soldier(self.attack.soldier)
        self.bill = Bill(self.soldier)
        self.played = self.bill.add_card(board, action.play, self.soldier, _window(self.attack))
        only_suppressed = isinstance(self.attack, Hit) and not self.attack.wounds
        unread = self.played.card.rules_text  # so the players judge whether it helps
        if only_suppressed and not (self.played.text.amount(Do.CANCEL_ATTACK) or unread):
            raise Refusal(Rule.DEFENCE, f"There are no wounds for {self.played.card.name} to stop.")
        reach = range_condition(abs(board.hostile(self.attack.hostile).slot - self.soldier.slot))
        self.cover = card_bonuses(board, self.soldier, self.played, Stat.COVER, [reach])
        if not (self.cover or self.played.text.effects or unread):
            raise Refusal(Rule.DEFENCE, f"{self.played.card.name} is no help against this attack.")

    @staticmethod
    def options(board: Board, given: Given) -> list[Defend]:
        attack = _attack(board)
        cards = dict.fromkeys(cards_for(board, board.soldier(attack.soldier), _window(attack)))
        plays = [
            Play(owner, card.id, upgun)
            for owner, card in cards
            for upgun in ((False, True) if card.upgun else (False,))
        ]
        for named in given.plays:
            plays = [play for play in plays if play[1:] == named[1:]] or [named]
        return list(map(Defend, plays))

    def perform(self, game: Game) -> None:
        attack, text = self.attack, self.played.text
        hostile = game.board.hostile(attack.hostile)
        absorbed = isinstance(attack, Hit) and attack.wounds <= text.amount(Do.SOFTEN)
        if absorbed or text.amount(Do.CANCEL_ATTACK):
            game.tell(AttackCancelled(hostile.tag, self.soldier.tag))
        elif isinstance(attack, Hit):
            after_the_roll(game, replace(attack, wounds=attack.wounds - text.amount(Do.SOFTEN)))
        else:
            before_the_roll(game, replace(attack, cover_bonuses=attack.cover_bonuses + self.cover))


class BracePlan(Plan[Brace]):
    answers = (UnderFire, Hit)

    def __init__(self, board: Board, action: Brace) -> None:
        self.attack = _attack(board)
        self.bill = Bill()

    @staticmethod
    def options(board: Board, given: Given) -> list[Brace]:
        return [Brace()]

    def perform(self, game: Game) -> None:
        if isinstance(self.attack, Hit):
            gunfire.land(game, self.attack)
        else:
            gunfire.roll(game, self.attack)
