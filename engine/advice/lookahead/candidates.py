"""The moves that are worth trying out."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from engine.advice.autopilot.outlook import Outlook
from engine.advice.autopilot.upkeep import PLAYABLE, fresh_hand
from engine.cards.effects import Window
from engine.cards.gear import Ammo
from engine.play.checks import Way
from engine.rules.bills import cards_for
from engine.rules.gear import carried
from engine.state import actions
from engine.state.actions import Action, Attack, Goggles, Move, Play, Spend
from engine.state.board import Board
from engine.state.given import ANYTHING, Given

MOST_CANDIDATES = 60  # a pack may arm each Soldier with fifty guns

_TEAMS = actions.EndTurn, actions.PlayLocation, actions.Activate, actions.Evade, actions.Trigger
# Trading is left out: it is nearly always legal, and nearly never matters.
_SOLDIERS = (
    actions.Recover, actions.Draw, actions.Reload, actions.OpenLock, actions.FirstAid,
    actions.Designate, actions.CallStrike, actions.LayDistraction, actions.DeployBipod,
    actions.Retain, actions.PlayCard,
)  # fmt: skip


def candidates(outlook: Outlook, advised: Action, crew: Collection[int]) -> list[Way]:
    """The autopilot's advice, then the team's moves and what else these Soldiers could do."""
    found: dict[Action, Way] = {}
    for way in _ways(outlook, advised, crew):
        found.setdefault(way.action, way)
        if len(found) == MOST_CANDIDATES:
            break
    return list(found.values())


def _ways(outlook: Outlook, advised: Action, crew: Collection[int]) -> Iterator[Way]:
    yield from outlook.allowed([advised])
    if outlook.board.pending:
        yield from outlook.ways(ANYTHING)
        return
    yield from outlook.allowed(_with_other_cards(outlook, advised))
    ways = outlook.best_ways(Given(*_TEAMS, Move, *_SOLDIERS, crew=crew))
    yield from (way for way in ways if not _idle_swap(outlook.board, way.action))
    for soldier in outlook.able:
        if soldier.number in crew and soldier.is_player and soldier.actions:
            keeps = PLAYABLE, (Window.MOVE, Window.ATTACK), ()
            yield from outlook.allowed(fresh_hand(outlook, soldier, keep) for keep in keeps)
    yield from outlook.best_ways(Given(Attack, crew=crew))
    yield from outlook.allowed(_reveals(outlook, crew))


def _idle_swap(board: Board, action: Action) -> bool:
    """A loaded gun is worth reloading only with black ammo, or with regular once all is loud."""
    if not isinstance(action, actions.Reload):
        return False
    gun = carried(board.soldier(action.soldier), action.weapon)
    wanted = Ammo.REGULAR if board.on_alert else Ammo.BLACK
    return gun.loaded is not None and action.ammo is not wanted


def _with_other_cards(outlook: Outlook, action: Action) -> Iterator[Action]:
    """With none, or with one more."""
    if not isinstance(action, Move | Attack):
        return
    yield replace(action, cards=())
    window = Window.MOVE if isinstance(action, Move) else Window.ATTACK
    for owner, card in cards_for(outlook.board, outlook.board.soldier(action.soldier), window):
        yield replace(action, cards=(*action.cards, Play(owner, card.id)))


def _reveals(outlook: Outlook, crew: Collection[int]) -> Iterator[Action]:
    """Of Hostiles who are near, paid from the fullest hand."""
    lookers = [soldier for soldier in outlook.able if soldier.number in crew]
    if looker := max(lookers, key=lambda soldier: len(soldier.hand), default=None):
        for hostile in outlook.board.hostiles.values():
            if not hostile.revealed and abs(hostile.slot - looker.slot) <= 1:
                yield Goggles(looker.number, Spend.CARD, hostile.letter)
