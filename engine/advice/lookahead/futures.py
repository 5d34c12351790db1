"""The games in which a move is tried out, each dealt from what the players know."""

from dataclasses import dataclass
from functools import cache

from engine.advice.position import Position, hide, hostile_cards, plain_decks
from engine.state.dice import Dice
from engine.state.game import Game

ROLLS = 48  # that are spread evenly; a move seldom takes more
BATCH = 6


@dataclass(slots=True)
class SpreadDice(Dice):
    """Across a batch of futures, each roll falls once in every sixth of its range.

    So a few of them come as near to the true odds as many independent ones would.
    """

    def below(self, bound: int) -> int:
        if self.used >= ROLLS:
            return Dice.below(self, bound)
        self.used += 1
        batch, place = divmod(self.seed, BATCH)
        return int(_fractions(batch)[self.used - 1][place] * bound)


@cache
def _fractions(batch: int) -> list[list[float]]:
    """For each roll, where it falls in each future. Odd batches fill the gaps of even ones."""
    dice, rolls = Dice(batch), []
    for roll in range(ROLLS):
        offset = (Dice(batch // 2, roll).below(1000) + 0.5) / 2000 + batch % 2 / 2
        rolls.append([(part + offset) / BATCH for part in range(BATCH)])
        dice.shuffle(rolls[-1])
    return rolls


class Futures:
    """Every move meets the same ones, so that luck cancels when moves are compared."""

    def __init__(self, position: Position, seed: int) -> None:
        self._position, self._seed = position, seed
        self._games: list[Game] = []

    def __getitem__(self, number: int) -> Game:
        """A copy to play in."""
        while len(self._games) <= number:
            self._games += self._batch(2 * self._seed + len(self._games) // BATCH)
        return self._games[number].copy()

    def _batch(self, batch: int) -> list[Game]:
        """One shuffle, cut at even depths: quicker than six, and no card is drawn twice over."""
        dealt = self._position.deal(batch)
        games = [dealt.copy() for _ in range(BATCH)]
        for place, game in enumerate(games):
            secrets = game.secrets
            secrets.dice = SpreadDice(batch * BATCH + place)
            unseen, beneath = hostile_cards(secrets), secrets.hostiles.cards[:-1]
            for cards in unseen, beneath, *(deck.cards for deck in plain_decks(secrets)):
                cut = len(cards) * place // BATCH
                cards[:] = cards[cut:] + cards[:cut]
            secrets.hostiles.cards[:-1] = beneath
            hide(secrets, unseen)
        return games
