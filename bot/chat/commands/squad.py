"""/squad: what can be typed into it, what is suggested, and its subcommands."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, Namespace, Range

from bot.chat.commands.matching import Named, completer, match, suggestions
from bot.chat.panels.squad import builder, saved
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import channel_of, serve, serve_at_table, server_of
from bot.chat.ui import squad_intents as intents
from bot.chat.ui.screens import Screen, notice
from bot.narration import squads as words
from bot.narration.text import bold
from bot.store.squads import Owner
from bot.tables import saved_squads, squads
from bot.tables.state import Denied
from bot.tables.workers import off_loop
from engine.cards.gear import Ammo, KitCard
from engine.cards.pack import Pack
from engine.cards.soldiers import SoldierCard
from engine.queries import guns, normalise, offers, spellings, tidy

T = TypeVar("T")

Counters = Range[int, 1, 50]
Magazines = Range[int, 0, 200]

squad = app_commands.Group(name="squad", description="Build the squad before the mission starts")


def cards(pack: Pack, among: Iterable[KitCard | SoldierCard]) -> Iterator[Named[str]]:
    for card in among:
        facts = " · ".join([words.price(card), *words.rules(pack, card)])
        yield Named(card.id, card.name, facts, (card.id,))


def members(ctx: PlayerContext, _: Namespace | None = None) -> Iterator[Named[str]]:
    equipped = squads.equip(ctx.table)
    for soldier in equipped.soldiers:
        facts = f"{words.standing(equipped, soldier)} · {ctx.table.owner(soldier.number).name}"
        yield Named(soldier.card.id, soldier.name, facts, (soldier.card.id, soldier.card.name))


def editable(ctx: PlayerContext, _: Namespace) -> list[Named[str]]:
    mine = squads.editable(ctx.table, ctx.user)
    return [named for named in members(ctx) if named.value in mine]


def meant(ctx: PlayerContext, typed: str | None) -> list[str]:
    """The Soldier who was named, or else all of the player's own."""
    table = ctx.table
    seat = squads.editor(table, ctx.user)
    if typed:
        return [_member(ctx, typed)]
    if mine := [soldier for soldier, owner in squads.owners(table).items() if owner is seat]:
        return mine
    raise Denied("You have no Soldier yet. Add one with `/squad add`.")


def recruits(ctx: PlayerContext, _: Namespace) -> Iterator[Named[str]]:
    on_offer = offers.recruits(squads.equip(ctx.table))
    return cards(ctx.table.pack, (offer.card for offer in on_offer if not offer.obstacle))


def affordable(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[str]]:
    equipped = squads.equip(ctx.table)
    for soldier in meant(ctx, typed.soldier):
        within_reach = (o.card for o in offers.kit(equipped, soldier) if not o.obstacle)
        yield from cards(equipped.pack, within_reach)


def returnable(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[intents.Sell]]:
    equipped = squads.equip(ctx.table)
    for soldier in meant(ctx, typed.soldier):
        for piece, on, refund in offers.returns(equipped, soldier):
            name = words.piece_name(equipped.pack, piece, on)
            yield Named(intents.Sell(soldier, piece, on), name, f"{refund} RP back")


def held(ctx: PlayerContext, soldiers: list[str]) -> Iterator[Named[intents.Sell]]:
    """Free gear too, so that trying to return it is explained."""
    equipped = squads.equip(ctx.table)
    for soldier in soldiers:
        for card, piece, on in offers.holdings(equipped.soldier(soldier)):
            name = words.piece_name(equipped.pack, piece, on)
            aliases = () if piece.copy else (card.id,)
            yield Named(intents.Sell(soldier, piece, on), name, aliases=aliases)


def armed(ctx: PlayerContext, soldiers: list[str]) -> Iterator[Named[intents.OpenAmmo]]:
    equipped = squads.equip(ctx.table)
    for soldier in soldiers:
        for piece, gun in guns(equipped.soldier(soldier)).items():
            name = words.piece_name(equipped.pack, piece)
            aliases = () if piece.copy else (piece.card,)
            yield Named(intents.OpenAmmo(soldier, piece), name, words.mix(gun), aliases)


def own_guns(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[intents.OpenAmmo]]:
    return armed(ctx, meant(ctx, typed.soldier))


def owner_of(interaction: Interaction) -> Owner:
    return Owner(server_of(interaction), interaction.user.id)


async def saved_name(interaction: Interaction, typed: str, *, whole: bool = False) -> str:
    store, owner = interaction.client.tables.store.squads, owner_of(interaction)
    if exact := await store.find(owner, tidy(typed)):
        return exact.name
    kept = await store.all(owner)
    found = match(typed, (Named(each.name, each.name) for each in kept), "saved squad of yours")
    if whole and normalise(typed) not in spellings(found) - {""}:
        raise Denied(f"Do you mean {bold(found)}? This is for good, so give its whole name.")
    return found


async def complete_saved(interaction: Interaction, typed: str) -> list[Choice[str]]:
    tables = interaction.client.tables
    kept = await tables.store.squads.all(owner_of(interaction))
    try:
        mission = squads.equip(await tables.load(channel_of(interaction)))
    except Denied:
        return suggestions(typed, (Named(each, each.name) for each in kept))
    options = (Named(each, each.name, saved.squad_summary(mission, each)) for each in kept)
    return await off_loop(channel_of(interaction), suggestions, typed, options)


async def _follow(interaction: Interaction, wish: Callable[[PlayerContext], intents.Wish]) -> None:
    await serve_at_table(interaction, lambda ctx: builder.follow(ctx, wish(ctx)))


def _all_called(typed: str, options: Iterable[Named[T]], noun: str) -> list[T]:
    options = list(options)
    name = match(typed, (Named(o.name, o.name, aliases=o.aliases) for o in options), noun)
    return [option.value for option in options if option.name == name]


def _member(ctx: PlayerContext, typed: str) -> str:
    return match(typed, members(ctx), "Soldier in the squad")


_EDITABLE = completer(editable)
_WHOSE = "Which Soldier. One of your own, if left out"


@squad.command(name="open", description="Open the squad builder")
@app_commands.describe(soldier="Go straight to this Soldier")
@app_commands.autocomplete(soldier=completer(members))
async def open_(interaction: Interaction, soldier: str | None = None) -> None:
    await _follow(
        interaction,
        lambda ctx: intents.OpenSoldier(_member(ctx, soldier)) if soldier else intents.OpenSquad(),
    )


@squad.command(description="Add a Soldier to the squad")
@app_commands.describe(soldier="Who. Leave it out to see their cards")
@app_commands.autocomplete(soldier=completer(recruits))
async def add(interaction: Interaction, soldier: str | None = None) -> None:
    def wish(ctx: PlayerContext) -> intents.Wish:
        if not soldier:
            return intents.OpenRecruits()
        pack = ctx.table.pack
        return intents.Add(match(soldier, cards(pack, pack.soldiers.values()), "Soldier"))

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
@app_commands.autocomplete(card=completer(affordable), soldier=_EDITABLE, gun=completer(own_guns))
async def buy(
    interaction: Interaction,
    card: str,
    soldier: str | None = None,
    gun: str | None = None,
    count: Counters = 1,
) -> None:
    def wishes(ctx: PlayerContext) -> list[intents.Buy]:
        pack, buyers = ctx.table.pack, meant(ctx, soldier)
        stock = cards(pack, [*pack.gear.values(), *pack.abilities.values()])
        wanted = match(card, stock, "Weapon, Equipment or Skill")
        if gun:
            mounts = _all_called(gun, armed(ctx, buyers), "gun")
            return [intents.Buy(mount.soldier, wanted, mount.gun, count) for mount in mounts]
        return [intents.Buy(buyer, wanted, count=count) for buyer in buyers]

    await serve_at_table(interaction, lambda ctx: builder.follow_one_of(ctx, wishes(ctx)))


@squad.command(description="Return a purchase, for all that it cost")
@app_commands.describe(card="What to return", soldier=_WHOSE, count="How many Expended counters")
@app_commands.autocomplete(card=completer(returnable), soldier=_EDITABLE)
async def sell(
    interaction: Interaction, card: str, soldier: str | None = None, count: Counters = 1
) -> None:
    def wishes(ctx: PlayerContext) -> list[intents.Sell]:
        owned = held(ctx, meant(ctx, soldier))
        return [replace(sale, count=count) for sale in _all_called(card, owned, "gear or Skill")]

    await serve_at_table(interaction, lambda ctx: builder.follow_one_of(ctx, wishes(ctx)))


@squad.command(description="Choose a gun's ammo. Whatever is not black or regular is subsonic")
@app_commands.describe(
    soldier=_WHOSE,
    gun="Which gun",
    black="How many counters of black ammo",
    regular="How many counters of regular ammo",
    extra_sets="How many sets of ammo beyond the one that comes with the gun",
    loaded="The kind that starts in the gun",
)
@app_commands.autocomplete(soldier=_EDITABLE, gun=completer(own_guns))
async def ammo(
    interaction: Interaction,
    soldier: str | None = None,
    gun: str | None = None,
    black: Magazines | None = None,
    regular: Magazines | None = None,
    extra_sets: Range[int, 0, 20] | None = None,
    loaded: Literal["black", "subsonic", "regular"] | None = None,
) -> None:
    def wishes(ctx: PlayerContext) -> Sequence[builder.ForSoldier]:
        if not (carried := list(armed(ctx, meant(ctx, soldier)))):
            raise Denied("There is no gun to choose ammo for. Buy one with `/squad buy`.")
        found = _all_called(gun, carried, "gun") if gun else [each.value for each in carried]
        mix = black, regular, extra_sets, Ammo(loaded) if loaded else None
        if all(part is None for part in mix):
            return found
        return [intents.SetAmmo(each.soldier, each.gun, *mix) for each in found if each.gun]

    await serve_at_table(interaction, lambda ctx: builder.follow_one_of(ctx, wishes(ctx)))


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
@app_commands.autocomplete(name=complete_saved)
async def load(interaction: Interaction, name: str | None = None) -> None:
    async def handle(ctx: PlayerContext) -> Screen:
        wish = intents.Load(await saved_name(interaction, name)) if name else intents.OpenSaved()
        return await builder.follow(ctx, wish)

    await serve_at_table(interaction, handle)


@squad.command(description="Delete a squad that you saved")
@app_commands.describe(name="Its whole name")
@app_commands.autocomplete(name=complete_saved)
async def forget(interaction: Interaction, name: str) -> None:
    async def work() -> Screen:
        found = await saved_name(interaction, name, whole=True)
        await interaction.client.tables.store.squads.delete(owner_of(interaction), found)
        return notice(f"{bold(found)} is forgotten.")

    await serve(interaction, work)
