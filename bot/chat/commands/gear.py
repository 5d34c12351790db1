"""/gear and /use. Each subcommand offers the actions of one kind that are legal now."""

from discord import app_commands

from bot.chat.commands import names
from bot.chat.commands.attempt import attempt
from bot.chat.commands.matching import completer, match
from bot.chat.panels.act import acting
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import serve_at_table
from bot.chat.ui.intents import Take
from bot.chat.ui.screens import Screen
from bot.tables.state import Draft
from engine.state import actions as act
from engine.state.given import Given

gear = app_commands.Group(name="gear", description="Trade, drop, pick up or discard gear")
use = app_commands.Group(name="use", description="Use a Skill, a piece of gear or a card in play")


def _add(group: app_commands.Group, name: str, kind: type, description: str, needs: str) -> None:
    legal = names.legal(kind)

    @group.command(name=name, description=description)
    @app_commands.describe(what="Which one. I will ask, if left out and there are several")
    @app_commands.autocomplete(what=completer(legal))
    async def command(interaction: Interaction, what: str | None = None) -> None:
        def handle(ctx: PlayerContext) -> Screen:
            mine = names.crew(ctx, None)
            if what and (named := list(legal(ctx, None))):
                return acting.take(ctx, Take(Draft(match(what, named, "choice"))))
            # Gear is given away or lost for good, so never on a guess.
            given, ask = Given(kind, crew=mine), group is gear
            return attempt(
                ctx, mine[:1], lambda _: [given], ask=ask, otherwise=f"That takes {needs}."
            )

        await serve_at_table(interaction, handle)


# fmt: off
_add(gear, "give", act.Give, "Hand gear to a Player Soldier in your Location",
     needs="unused gear, and another Player Soldier in the same Location")
_add(gear, "ammo", act.GiveAmmo, "Hand a magazine to a Soldier in your Location",
     needs="a spare magazine, and a Soldier in the same Location whose gun takes it")
_add(gear, "drop", act.Drop, "Put gear down for someone else",
     needs="a Player Soldier with gear that has not been used this turn")
_add(gear, "pickup", act.PickUp, "Pick up gear that is lying in your Location",
     needs="gear lying in your Soldier's Location")
_add(gear, "take-ammo", act.TakeAmmo, "Take a magazine from a gun that is lying in your Location",
     needs="a gun with ammo lying in your Soldier's Location")
_add(gear, "lighten", act.Lighten, "Discard gear, so that fewer Hostiles may be drawn",
     needs="a Player Soldier with gear that cost Resource Points")
_add(use, "bipod", act.DeployBipod, "Spend an Action to deploy a Bipod",
     needs="a weapon with a Bipod")
_add(use, "first-aid", act.FirstAid, "Spend an Action and a bandage to treat a Wound",
     needs="a bandage, and a wounded Soldier in the same Location")
_add(use, "lock", act.OpenLock, "Spend an Action to Pick, Hack or search with a dog",
     needs="a lock or a shut Door in your Soldier's Location")
_add(use, "distraction", act.LayDistraction, "Lay a Triggered weapon as a Distraction",
     needs="a Triggered weapon, in a Location that offers a Distraction")
_add(use, "trigger", act.Trigger, "Set off a Distraction",
     needs="a Distraction that has been laid")
_add(use, "retain", act.Retain, "Pay to keep a card in play",
     needs="a card in play with a Retain cost")
_add(use, "designator", act.Designate, "Spend an Action to mark the target for the air strike",
     needs="a Target Designator, on a JTAC mission")
_add(use, "strike", act.CallStrike, "Call in the mission's one air strike",
     needs="a Target Designator, on a JTAC mission")
# fmt: on
