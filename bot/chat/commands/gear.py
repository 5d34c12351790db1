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
from engine.state import actions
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


_add(
    gear,
    "give",
    actions.Give,
    "Hand gear to a Player Soldier in your Location",
    "unused gear, and another Player Soldier in the same Location",
)
_add(
    gear,
    "ammo",
    actions.GiveAmmo,
    "Hand a magazine to a Soldier in your Location",
    "a spare magazine, and a Soldier in the same Location whose gun has room for it",
)
_add(
    gear,
    "drop",
    actions.Drop,
    "Put gear down for someone else",
    "a Player Soldier with gear that has not been used this turn",
)
_add(
    gear,
    "pickup",
    actions.PickUp,
    "Pick up gear that is lying in your Location",
    "gear lying in your Soldier's Location",
)
_add(
    gear,
    "take-ammo",
    actions.TakeAmmo,
    "Take a magazine from a gun that is lying in your Location",
    "a gun with ammo lying in your Soldier's Location",
)
_add(
    gear,
    "lighten",
    actions.Lighten,
    "Discard gear, so that fewer Hostiles may be drawn",
    "a Player Soldier with gear that cost Resource Points",
)
_add(
    use, "bipod", actions.DeployBipod, "Spend an Action to deploy a Bipod", "a weapon with a Bipod"
)
_add(
    use,
    "first-aid",
    actions.FirstAid,
    "Spend an Action and a bandage to treat a Wound",
    "a bandage, and a wounded Soldier in the same Location",
)
_add(
    use,
    "lock",
    actions.OpenLock,
    "Spend an Action to Pick, Hack or search with a dog",
    "a lock or a shut Door in your Soldier's Location",
)
_add(
    use,
    "distraction",
    actions.LayDistraction,
    "Lay a Triggered weapon as a Distraction",
    "a Triggered weapon, in a Location that offers a Distraction",
)
_add(use, "trigger", actions.Trigger, "Set off a Distraction", "a Distraction that has been laid")
_add(
    use, "retain", actions.Retain, "Pay to keep a card in play", "a card in play with a Retain cost"
)
_add(
    use,
    "designator",
    actions.Designate,
    "Spend an Action to mark the target for the air strike",
    "a Target Designator, on a JTAC mission",
)
_add(
    use,
    "strike",
    actions.CallStrike,
    "Call in the mission's one air strike",
    "a Target Designator, on a JTAC mission",
)
