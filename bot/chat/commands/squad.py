"""/squad."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Literal, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.chat.commands import squad_names as names
from bot.chat.commands.matching import Named, completer, match
from bot.chat.panels.squad import builder, saved
from bot.chat.panels.squad.frame import which
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import serve, serve_at_table
from bot.chat.ui import squad_intents as intents
from bot.chat.ui.layout import AddressedScreen
from bot.chat.ui.screens import Item, Screen, notice
from bot.narration import squads as words
from bot.narration.text import bold
from bot.tables import saved_squads, squads
from bot.tables.state import Denied
from engine.cards.gear import Ammo

T = TypeVar("T")

Counters = Range[int, 1, 50]
Magazines = Range[int, 0, 200]
ForSoldier = intents.Buy | intents.Sell | intents.SetAmmo | intents.OpenAmmo

squad = app_commands.Group(name="squad", description="Build the squad before the mission starts")

_EDITABLE = completer(names.editable)
_WHOSE = "Which Soldier. One of your own, if left out"


async def _follow(interaction: Interaction, wish: Callable[[PlayerContext], intents.Wish]) -> None:
    await serve_at_table(interaction, lambda ctx: builder.follow(ctx, wish(ctx)))


async def _follow_one_of(
    interaction: Interaction, wishes: Callable[[PlayerContext], Sequence[ForSoldier]]
) -> None:
    """Asks, if what was typed could mean several Soldiers or guns."""

    async def handle(ctx: PlayerContext) -> Screen:
        first, *others = found = wishes(ctx)
        if not others:
            return await builder.follow(ctx, first)
        items = [Item(_label(ctx, wish), wish) for wish in found]
        return which(ctx, "Which do you mean?", items, None)

    await serve_at_table(interaction, handle)


def _label(ctx: PlayerContext, wish: ForSoldier) -> str:
    equipped = squads.equip(ctx.table)
    soldier = equipped.soldier(wish.soldier)
    gun = wish.on if isinstance(wish, intents.Buy | intents.Sell) else wish.gun
    detail = words.piece_name(equipped.pack, gun) if gun else words.standing(equipped, soldier)
    return f"{soldier.name} · {detail}"


def _all_called(typed: str, options: Iterable[Named[T]], noun: str) -> list[T]:
    options = list(options)
    name = match(typed, (Named(o.name, o.name, aliases=o.aliases) for o in options), noun)
    return [option.value for option in options if option.name == name]


def _member(ctx: PlayerContext, typed: str) -> str:
    return match(typed, names.members(ctx), "Soldier in the squad")


@squad.command(name="open", description="Open the squad builder")
@app_commands.describe(soldier="Go straight to this Soldier")
@app_commands.autocomplete(soldier=completer(names.members))
async def open_(interaction: Interaction, soldier: str | None = None) -> None:
    await _follow(
        interaction,
        lambda ctx: intents.OpenSoldier(_member(ctx, soldier)) if soldier else intents.OpenSquad(),
    )


@squad.command(description="Add a Soldier to the squad")
@app_commands.describe(soldier="Who. Leave it out to see their cards")
@app_commands.autocomplete(soldier=completer(names.recruits))
async def add(interaction: Interaction, soldier: str | None = None) -> None:
    def wish(ctx: PlayerContext) -> intents.Wish:
        if not soldier:
            return intents.OpenRecruits()
        pack = ctx.table.pack
        return intents.Add(match(soldier, names.cards(pack, pack.soldiers.values()), "Soldier"))

    await _follow(interaction, wish)


@squad.command(description="Take a Soldier out of the squad, with all that was bought for them")
@app_commands.describe(soldier="Who")
@app_commands.autocomplete(soldier=_EDITABLE)
async def remove(interaction: Interaction, soldier: str) -> None:
    await _follow(interaction, lambda ctx: intents.Remove(_member(ctx, soldier)))


@squad.command(description="Buy a Weapon, Equipment, an attachment or a Skill")
@app_commands.describe(
    card="What to buy", soldier=_WHOSE, gun="The gun that an attachment goes on", count="How many"
)
@app_commands.autocomplete(
    card=completer(names.affordable), soldier=_EDITABLE, gun=completer(names.own_guns)
)
async def buy(
    interaction: Interaction,
    card: str,
    soldier: str | None = None,
    gun: str | None = None,
    count: Counters = 1,
) -> None:
    def wishes(ctx: PlayerContext) -> list[intents.Buy]:
        pack, buyers = ctx.table.pack, names.meant(ctx, soldier)
        stock = names.cards(pack, [*pack.gear.values(), *pack.abilities.values()])
        wanted = match(card, stock, "Weapon, Equipment or Skill")
        if gun:
            mounts = _all_called(gun, names.armed(ctx, buyers), "gun")
            return [intents.Buy(mount.soldier, wanted, mount.gun, count) for mount in mounts]
        return [intents.Buy(buyer, wanted, count=count) for buyer in buyers]

    await _follow_one_of(interaction, wishes)


@squad.command(description="Return a purchase, for all that it cost")
@app_commands.describe(card="What to return", soldier=_WHOSE, count="How many Expended counters")
@app_commands.autocomplete(card=completer(names.returnable), soldier=_EDITABLE)
async def sell(
    interaction: Interaction, card: str, soldier: str | None = None, count: Counters = 1
) -> None:
    def wishes(ctx: PlayerContext) -> list[intents.Sell]:
        held = names.held(ctx, names.meant(ctx, soldier))
        return [replace(sale, count=count) for sale in _all_called(card, held, "gear or Skill")]

    await _follow_one_of(interaction, wishes)


@squad.command(description="Choose a gun's ammo. Whatever is not black or regular is subsonic")
@app_commands.describe(
    soldier=_WHOSE,
    gun="Which gun",
    black="How many counters of black ammo",
    regular="How many counters of regular ammo",
    extra_sets="How many sets of ammo beyond the one that comes with the gun",
    loaded="The kind that starts in the gun",
)
@app_commands.autocomplete(soldier=_EDITABLE, gun=completer(names.own_guns))
async def ammo(
    interaction: Interaction,
    soldier: str | None = None,
    gun: str | None = None,
    black: Magazines | None = None,
    regular: Magazines | None = None,
    extra_sets: Range[int, 0, 20] | None = None,
    loaded: Literal["black", "subsonic", "regular"] | None = None,
) -> None:
    def wishes(ctx: PlayerContext) -> Sequence[ForSoldier]:
        if not (carried := list(names.armed(ctx, names.meant(ctx, soldier)))):
            raise Denied("There is no gun to choose ammo for. Buy one with `/squad buy`.")
        found = _all_called(gun, carried, "gun") if gun else [each.value for each in carried]
        mix = black, regular, extra_sets, Ammo(loaded) if loaded else None
        if all(part is None for part in mix):
            return found
        return [intents.SetAmmo(each.soldier, each.gun, *mix) for each in found if each.gun]

    await _follow_one_of(interaction, wishes)


@squad.command(description="Hand a Soldier to another player")
@app_commands.describe(soldier="The Soldier", player="Who will run them")
@app_commands.autocomplete(soldier=_EDITABLE)
async def assign(interaction: Interaction, soldier: str, player: discord.User) -> None:
    await _follow(interaction, lambda ctx: intents.Assign(_member(ctx, soldier), player.id))


@squad.command(description="Spend the remaining points sensibly, keeping all that was chosen")
async def fill(interaction: Interaction) -> None:
    await _follow(interaction, lambda _: intents.Fill())


@squad.command(description="Go back to the mission's ready squad")
async def reset(interaction: Interaction) -> None:
    await _follow(interaction, lambda _: intents.Reset())


@squad.command(description="Keep this squad for later missions in this server")
@app_commands.describe(
    name=f"Up to {saved_squads.LONGEST_NAME} characters. The Soldiers' names, if left out"
)
async def save(interaction: Interaction, name: str | None = None) -> None:
    await _follow(
        interaction, lambda ctx: intents.Save(name or saved.usual_name(squads.equip(ctx.table)))
    )


@squad.command(description="Use a squad that you saved")
@app_commands.describe(name="Which one. Leave it out to see them all")
@app_commands.autocomplete(name=names.complete_saved)
async def load(interaction: Interaction, name: str | None = None) -> None:
    async def handle(ctx: PlayerContext) -> Screen:
        if not name:
            return await builder.follow(ctx, intents.OpenSaved())
        found = await names.saved_name(interaction, name)
        return await builder.follow(ctx, intents.Load(found))

    await serve_at_table(interaction, handle)


@squad.command(description="Delete a squad that you saved")
@app_commands.describe(name="Its whole name")
@app_commands.autocomplete(name=names.complete_saved)
async def forget(interaction: Interaction, name: str) -> None:
    async def work() -> AddressedScreen:
        found = await names.saved_name(interaction, name)
        if found.casefold() != saved_squads.tidy(name).casefold():
            raise Denied(f"Do you mean {bold(found)}? This is for good, so give its whole name.")
        await interaction.client.tables.store.squads.delete(names.owner_of(interaction), found)
        return AddressedScreen(notice(f"{bold(found)} is forgotten."))

    await serve(interaction, work)
