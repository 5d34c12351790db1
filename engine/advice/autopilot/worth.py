"""One currency for every choice. A point is about one Noise, half way to the alarm."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.advice.autopilot.outlook import Outlook
from engine.advice.odds import attack_odds
from engine.cards.action_cards import ActionCard
from engine.cards.gear import WeaponCard
from engine.cards.numbers import TargetCounter
from engine.cards.places import Failure, Goal
from engine.rules.modifiers import total
from engine.state.decisions import AttackProfile
from engine.state.pieces import Hostile

CARD = 0.8
XP = 1.2
ACTION = 1.5
ALARM = 25.0
EMPTY_GUN = 2 * ACTION  # the Reload, and the shot that cannot be taken until then
QUARRY = 20.0
INTRUDER = 40.0  # on top of that, for a Hostile who would fail a checkpoint

Cup = tuple[TargetCounter | None, ...]


def card_price(card: ActionCard, upgun: bool) -> float:
    return CARD * (1 + card.discards) + ACTION * card.actions + XP * upgun


def noise_price(outlook: Outlook, noise: int) -> float:
    """Noise is cheap at the foot of the track, and dear near any limit."""
    board = outlook.board
    after, limit = board.noise + noise, board.insertion.noise_limit
    if limit and board.turn <= limit.turns and noise > 0 and after > limit.noise:
        return 10 * ALARM
    if board.on_alert:
        return noise * (0.7 if outlook.must_stay_quiet else 0.1)
    top = board.numbers.alarm_at
    price = noise * (0.3 + (board.noise + after) / 2 / top)
    if after < top:
        return price
    fatal = any(Failure.ALARM in card.fails_on for card in outlook.unfinished)
    return price + ALARM * fatal if outlook.quarry else price + ALARM


def menace(outlook: Outlook, hostile: Hostile) -> float:
    """What it is worth to be rid of a Hostile."""
    face = hostile.face
    worth = 0.5 * face.value + _searching(outlook, hostile)
    worth += CARD * hostile.entrance_penalty * list(outlook.headings.values()).count(hostile.slot)
    if hostile in outlook.quarry:
        # A Structure takes a blast, and has to be worth the Noise of one.
        worth += QUARRY * (2 * hostile.standing if not face.draws_counter else 1)
        worth += INTRUDER * outlook.board.defending
    elif at_the_gates(outlook, hostile):
        worth += QUARRY / 2
    if hostile in outlook.runners:
        worth += ALARM
    if hostile.target and face.attack:
        distance = abs(outlook.board.soldier(hostile.target).slot - hostile.slot)
        worth += (4 + 2 * face.value) * (1 if distance <= face.range else 0.3)
    return worth


def at_the_gates(outlook: Outlook, hostile: Hostile) -> bool:
    """Whether its next step could take it into ground that has to be kept clear."""
    return hostile.face.stays is not None and hostile.slot + 1 in outlook.route.checkpoint()


def _searching(outlook: Outlook, hostile: Hostile) -> float:
    """The Noise that it will add while the squad walks by."""
    rear, path = max(outlook.paths.items(), key=lambda pair: len(pair[1]))
    stops = [rear, *path, *[path[-1] if path else rear] * 3][:4]
    ranges = [abs(hostile.slot - slot) for slot in stops]
    search = sum(hostile.face.search[distance] for distance in ranges if distance <= 2)
    board = outlook.board
    if board.on_alert and not outlook.must_stay_quiet:
        return 0.3 * search  # Noise no longer matters, but it will soon be Aware
    return search * (0.6 + board.noise / board.numbers.alarm_at) + (0 in ranges)


def weapon_price(outlook: Outlook, card: WeaponCard, at_the_objective: bool) -> float:
    """Explosives are kept for a Destroy Objective."""
    if not card.expended:
        return 0
    needed = any(objective.goal is Goal.DESTROY for objective in outlook.unfinished)
    return 3 * ALARM if needed and card.penetration > 2 and not at_the_objective else ACTION


class Chances(NamedTuple):
    fired: float
    eliminate: float
    wound: float  # an EKIA that leaves some standing
    suppress: float
    hold: float
    reload: float


def shot_worth(
    outlook: Outlook, hostile: Hostile, prize: float, profile: AttackProfile, cup: Cup = ()
) -> tuple[float, int]:
    """The worth of the best Fire Mode against a Hostile whose menace is `prize`, and that mode.

    `cup` is the counter that is showing, if the Soldier is already taking aim.
    """
    cup = cup or (outlook.board.numbers.counters if profile.draws_counter else (None,))
    held = _holding_worth(outlook, hostile)
    waking = _waking_price(outlook, hostile)
    worths = []
    for mode, odds in enumerate(_chances(_bare(profile), cup, outlook.xp > 0)):
        dice = profile.modes[mode].mode
        reticles = max(1, 0.7 * dice.dice) if profile.spray or dice.explosion else 1
        reticles = max(1, reticles + total(profile.kill_bonuses))
        worth = (
            prize * (odds.eliminate + odds.wound * 0.8 * min(1, reticles / profile.standing))
            + held * (odds.hold - odds.eliminate)
            - waking * (odds.wound + odds.suppress)
            - noise_price(outlook, profile.modes[mode].noise) * odds.fired
            - EMPTY_GUN * odds.reload
        )
        worths.append((worth, -mode))
    worth, mode = max(worths)
    return worth, -mode


def _holding_worth(outlook: Outlook, hostile: Hostile) -> float:
    if outlook.board.defending and hostile in outlook.quarry:
        return 0
    if at_the_gates(outlook, hostile) and not hostile.suppress:
        return QUARRY / 4
    if hostile in outlook.runners and not hostile.suppress:
        return ALARM / 2
    return 2 if hostile.target and hostile.open_reticles else 0


def _waking_price(outlook: Outlook, hostile: Hostile) -> float:
    """A Hostile who survives a hit runs, and the more Actions are left the less that matters."""
    if not hostile.unsuspecting or hostile in outlook.quarry:
        return 0
    price = 1 + 4 * hostile.standing / (1 + sum(map(outlook.spare_actions, outlook.able)))
    unstoppable = hostile.face.ignores_suppress and not outlook.board.on_alert
    return price + ALARM / 4 * unstoppable


def _bare(profile: AttackProfile) -> AttackProfile:
    """Without its names, so that attacks with the same numbers share their odds."""
    return replace(
        profile,
        weapon="",
        range=0,
        kill=profile.kill - total(profile.attack_bonuses),
        cover=profile.cover - total(profile.cover_bonuses),
        attack_bonuses=(),
        cover_bonuses=(),
        dice_bonuses=(),
        modes=tuple(mode._replace(noise=0) for mode in profile.modes),
    )


@lru_cache(maxsize=8192)
def _chances(profile: AttackProfile, cup: Cup, has_xp: bool) -> tuple[Chances, ...]:
    every_mode = (attack_odds(profile, mode, cup, has_xp) for mode in range(len(profile.modes)))
    return tuple(
        Chances(
            fired=float(1 - odds.no_shot),
            eliminate=float(odds.eliminate),
            wound=float(odds.kill - odds.eliminate),
            suppress=float(odds.suppress),
            hold=float(odds.hold),
            reload=float(odds.reload),
        )
        for odds in every_mode
    )
