"""Sorting a Soldier's legal actions under the buttons of the Act panel."""

from collections.abc import Callable

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Group
from engine.advice.choices import best_attacks
from engine.advice.dear_ways import last_resorts, possible
from engine.state import actions
from engine.state.actions import Action, Payment, actor
from engine.state.board import Board

KINDS: dict[Group, tuple[type, ...]] = {
    Group.LOCATIONS: (actions.PlayLocation,),
    Group.ATTACK: (actions.Attack,),
    Group.RELOAD: (actions.Reload,),
    Group.CARDS: (actions.PlayCard, actions.Retain),
    Group.GOGGLES: (actions.Goggles,),
    Group.EVADE: (actions.Evade,),
    Group.USE: (
        actions.OpenLock,
        actions.FirstAid,
        actions.DeployBipod,
        actions.LayDistraction,
        actions.Trigger,
    ),
    Group.GEAR: (
        actions.PickUp,
        actions.TakeAmmo,
        actions.Give,
        actions.GiveAmmo,
        actions.Drop,
        actions.Lighten,
    ),
}

TITLES = {
    Group.LOCATIONS: "Locations",
    Group.ATTACK: "Targets",
    Group.RELOAD: "Ammo",
    Group.CARDS: "Play a card",
    Group.GOGGLES: "Goggles",
    Group.EVADE: "Evade",
    Group.USE: "Use",
    Group.GEAR: "Gear",
}


def open_actions(ctx: PlayerContext, soldier: int | None, *kinds: type) -> list[Action]:
    """What is legal for a Soldier, or for any of the player's, along with the team's actions."""
    board, payment = ctx.table.board, ctx.payment
    theirs = _open_to(ctx.soldiers if soldier is None else [soldier])
    return _one_weapon_each(board, possible(board, *kinds, payment=payment, only=theirs), payment)


def last_resorts_of(ctx: PlayerContext, soldier: int, offered: list[Action]) -> list[Action]:
    board = ctx.table.board
    found = last_resorts(board, ctx.payment, offered, _open_to([soldier]))
    return _one_weapon_each(board, found, ctx.last_resort)


def _open_to(crew: list[int]) -> Callable[[Action], bool]:
    def theirs(action: Action) -> bool:
        supported = isinstance(action, actions.PlayCard) and action.soldier in crew
        return supported or actor(action) in (None, *crew)

    return theirs


def _one_weapon_each(board: Board, found: list[Action], payment: Payment) -> list[Action]:
    attacks = best_attacks(board, (a for a in found if isinstance(a, actions.Attack)), payment)
    return [*attacks, *(action for action in found if not isinstance(action, actions.Attack))]
