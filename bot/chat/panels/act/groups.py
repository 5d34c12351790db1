"""Sorting a Soldier's legal actions under the buttons of the Act panel."""

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import Group
from engine.play.checks import Way
from engine.state import actions
from engine.state.given import Given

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


def open_ways(ctx: PlayerContext, soldier: int | None, *kinds: type) -> list[Way]:
    """The best way of each deed for a Soldier, or for any of the player's, or for the team."""
    return ctx.ways(Given(*kinds, crew=ctx.soldiers if soldier is None else [soldier])).best
