"""Playing whole campaigns with nobody at the table."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.advice.simulation import Policy, Seeds, play_to_the_end
from engine.campaign import course, muster, roster
from engine.cards.pack import Pack
from engine.play.sequence import start_game
from engine.state.dice import Dice
from engine.state.progress import Progress


class Record(NamedTuple):
    played: int
    won: int


class CampaignSummary(NamedTuple):
    games: int  # whole campaigns
    wins: int
    losses: int
    win_rate: float
    soldiers_lost: int
    endings: Counter[str]
    chapters: dict[str, Record]


def play(
    pack: Pack,
    campaign_id: str,
    players: int,
    seeds: Seeds,
    policy_for: Callable[[int], Policy],
    lose_first: bool = False,
) -> Progress:
    """Ways and promotions are chosen at random, so that the result speaks for all of them."""
    dice, policy = Dice(seeds.deal), policy_for(seeds.player)
    progress = course.begin(pack, campaign_id, dice.below(2**63))
    while not course.ending(pack, progress):
        if choices := course.choices(pack, progress):
            progress = course.choose(pack, progress, dice.pick(choices).id)
        game = start_game(pack, muster.setup_for(pack, progress, players), dice.below(2**63))
        if lose_first and not progress.played:
            game.board.alarm_turn = 1  # the worst for what follows: loud, and with no merit
        else:
            play_to_the_end(game, policy)
        progress = _promoted(pack, course.conclude(pack, progress, game.board), dice)
    return progress


def _promoted(pack: Pack, progress: Progress, dice: Dice) -> Progress:
    for name in [member.soldier for member in progress.roster]:
        while offers := roster.offers(pack, progress, member := roster.member(progress, name)):
            number = len(member.skills) + 1
            progress = roster.promote(pack, progress, name, number, dice.pick(offers).id)
    return progress


def summarize(pack: Pack, campaigns: Iterable[Progress]) -> CampaignSummary:
    ended = list(campaigns)
    endings = [ending for each in ended if (ending := course.ending(pack, each))]
    wins, missions = sum(ending.won for ending in endings), [m for c in ended for m in c.played]
    played = Counter(mission.chapter for mission in missions)
    won = Counter(mission.chapter for mission in missions if mission.won)
    return CampaignSummary(
        games=len(ended),
        wins=wins,
        losses=len(ended) - wins,
        win_rate=wins / max(1, len(ended)),
        soldiers_lost=sum(len(each.lost) for each in ended),
        endings=Counter(ending.id for ending in endings),
        chapters={name: Record(played[name], won[name]) for name in pack.chapters if played[name]},
    )
