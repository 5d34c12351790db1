"""Playing whole games with nobody at the table."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from engine.advice.autopilot import advise
from engine.advice.danger import nearly_lost, opens_fire
from engine.advice.lookahead import play_on
from engine.advice.position import Position
from engine.cards.pack import Pack
from engine.cards.scenarios import Purchase, Recruit, Setup
from engine.errors import PackError
from engine.play.sequence import apply, start_game
from engine.play.ways import ways
from engine.squad.equip import purchases
from engine.state.actions import Action
from engine.state.board import Board, Outcome
from engine.state.dice import Dice
from engine.state.game import Game

Policy = Callable[[Game], Action]

MOST_DECISIONS = 10_000  # a long mission takes a few hundred


class Seeds(NamedTuple):
    deal: int
    player: int


class Result(NamedTuple):
    outcome: Outcome
    turns: int
    decisions: int
    alarm_turn: int | None
    alarm_slot: int | None  # how far the leading Soldier had come by then
    fired_on: bool
    in_danger: bool  # fired on, or nearly lost without a shot


class Summary(NamedTuple):
    """In the medians a game with no alarm counts as the latest, so None means most had none."""

    games: int
    wins: int
    losses: int
    decisions: int
    win_rate: float
    alarm_rate: float
    fired_on_rate: float
    danger_rate: float
    median_alarm_turn: int | None
    median_alarm_slot: int | None
    outcomes: Counter[Outcome]


def autopilot_policy(seed: int) -> Policy:
    """The autopilot leaves nothing to chance, so it has no use for the seed."""
    return lambda game: advise(game.board).action


def lookahead_policy(seed: int) -> Policy:
    """Nor has this: the futures that it deals for itself depend on the position alone."""
    return lambda game: play_on(Position.of(game))


def random_policy(seed: int) -> Policy:
    """Picks a kind of action and then one of that kind, so that trading does not drown the rest."""
    dice = Dice(seed)

    def choose(game: Game) -> Action:
        by_kind = defaultdict(list)
        for action in ways(game.board).actions:
            by_kind[action.kind].append(action)
        return dice.pick(dice.pick(list(by_kind.values())))

    return choose


def play_out(pack: Pack, setup: Setup, seed: int, policy: Policy) -> Result:
    return play_to_the_end(start_game(pack, setup, seed), policy)


def play_to_the_end(game: Game, policy: Policy) -> Result:
    board = game.board
    decisions, alarm_slot, fired_on, near_miss = 0, None, False, False
    while not board.outcome:
        if decisions == MOST_DECISIONS:
            raise PackError(
                f"A game had not ended after {decisions:,} decisions, on turn {board.turn}. "
                "Look for Action cards that between them give back all that they cost."
            )
        fired_on |= any(map(opens_fire, apply(game, policy(game))))
        near_miss = near_miss or nearly_lost(board)
        decisions += 1
        if board.on_alert and alarm_slot is None:
            alarm_slot = _slots_come(board)
    alarm = board.alarm_turn, alarm_slot
    return Result(board.outcome, board.turn, decisions, *alarm, fired_on, fired_on or near_miss)


def _slots_come(board: Board) -> int:
    """Counting the slot that the squad set out from, and on a Raid the way out and the way back."""
    slots, far_end = [soldier.slot for soldier in board.soldiers], board.mission.objective_slot
    if board.heading > 0:
        return max(slots)
    return 1 + (far_end - board.origin) + (far_end - min(slots))


def seeds_of(games: int, seed: int) -> list[Seeds]:
    """The same seed gives the same games, in whatever order they are played."""
    dice = Dice(seed)
    return [Seeds(dice.below(2**63), dice.below(2**63)) for _ in range(games)]


def play(pack: Pack, setup: Setup, seeds: Seeds, policy_for: Callable[[int], Policy]) -> Result:
    return play_out(pack, setup, seeds.deal, policy_for(seeds.player))


def simulate(
    pack: Pack, setup: Setup, games: int, seed: int, policy_for: Callable[[int], Policy]
) -> Iterator[Result]:
    return (play(pack, setup, seeds, policy_for) for seeds in seeds_of(games, seed))


def summarize(results: Iterable[Result]) -> Summary:
    games = list(results)
    wins = sum(game.outcome.won for game in games)
    alarms = sum(game.alarm_turn is not None for game in games)
    return Summary(
        games=len(games),
        wins=wins,
        losses=len(games) - wins,
        decisions=sum(game.decisions for game in games),
        win_rate=wins / max(1, len(games)),
        alarm_rate=alarms / max(1, len(games)),
        fired_on_rate=sum(game.fired_on for game in games) / max(1, len(games)),
        danger_rate=sum(game.in_danger for game in games) / max(1, len(games)),
        median_alarm_turn=_median([game.alarm_turn for game in games]),
        median_alarm_slot=_median([game.alarm_slot for game in games]),
        outcomes=Counter(game.outcome for game in games),
    )


def _median(moments: list[int | None]) -> int | None:
    """None is a moment that never came."""
    came = sorted(moment for moment in moments if moment is not None)
    middle = (len(moments) - 1) // 2
    return came[middle] if 0 <= middle < len(came) else None


def with_regular_ammo(pack: Pack, setup: Setup) -> Setup:
    """The same squad with nothing but regular ammo, in its free weapons too."""

    def loud(purchase: Purchase) -> Purchase:
        weapon = pack.weapons.get(purchase.card)
        regular = weapon.ammo * (1 + purchase.extra_sets) if weapon else 0
        return purchase.model_copy(update={"black": 0, "regular": regular, "loaded": None})

    def rearmed(recruit: Recruit) -> Recruit:
        gear = purchases(pack.soldiers[recruit.soldier], recruit)
        return recruit.model_copy(update={"gear": tuple(map(loud, gear))})

    squad = setup.squad.model_copy(update={"soldiers": tuple(map(rearmed, setup.squad.soldiers))})
    return setup.model_copy(update={"squad": squad})
