"""What can be typed into /squad, and what is suggested."""

from collections.abc import Iterable, Iterator

from discord.app_commands import Choice, Namespace

from bot.chat.commands.matching import Named, match, suggestions
from bot.chat.panels.squad import saved
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import channel_of
from bot.chat.ui.squad_intents import OpenAmmo, Sell
from bot.narration import squads as words
from bot.store.squads import Owner
from bot.tables import saved_squads, squads
from bot.tables.state import Denied
from engine.cards.gear import KitCard
from engine.cards.pack import Pack
from engine.cards.soldiers import SoldierCard
from engine.squad import offers
from engine.squad.equipped import guns


def cards(pack: Pack, among: Iterable[KitCard | SoldierCard]) -> Iterator[Named[str]]:
    for card in among:
        facts = " · ".join([words.price(card), *words.rules(pack, card)])
        yield Named(card.id, card.name, facts, (card.id,))


def members(ctx: PlayerContext, _: Namespace | None = None) -> Iterator[Named[str]]:
    equipped = squads.equip(ctx.table)
    for soldier in equipped.soldiers:
        facts = f"{words.standing(equipped, soldier)} · {ctx.table.owner(soldier.number).name}"
        yield Named(soldier.card.id, soldier.name, facts, (soldier.card.id,))


def editable(ctx: PlayerContext, _: Namespace) -> list[Named[str]]:
    mine = squads.editable(ctx.table, ctx.user)
    return [named for named in members(ctx) if named.value in mine]


def meant(ctx: PlayerContext, typed: str | None) -> list[str]:
    """The Soldier who was named, or else all of the player's own."""
    table = ctx.table
    seat = squads.editor(table, ctx.user)
    if typed:
        return [match(typed, members(ctx), "Soldier in the squad")]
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


def returnable(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[Sell]]:
    equipped = squads.equip(ctx.table)
    for soldier in meant(ctx, typed.soldier):
        for piece, on, refund in offers.returns(equipped, soldier):
            name = words.piece_name(equipped.pack, piece, on)
            yield Named(Sell(soldier, piece, on), name, f"{refund} RP back")


def held(ctx: PlayerContext, soldiers: list[str]) -> Iterator[Named[Sell]]:
    """Free gear too, so that trying to return it is explained."""
    equipped = squads.equip(ctx.table)
    for soldier in soldiers:
        for card, piece, on in offers.holdings(equipped.soldier(soldier)):
            name = words.piece_name(equipped.pack, piece, on)
            yield Named(Sell(soldier, piece, on), name, aliases=() if piece.copy else (card.id,))


def armed(ctx: PlayerContext, soldiers: list[str]) -> Iterator[Named[OpenAmmo]]:
    equipped = squads.equip(ctx.table)
    for soldier in soldiers:
        for piece, gun in guns(equipped.soldier(soldier)).items():
            name, aliases = (
                words.piece_name(equipped.pack, piece),
                () if piece.copy else (piece.card,),
            )
            yield Named(OpenAmmo(soldier, piece), name, words.mix(gun), aliases)


def own_guns(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[OpenAmmo]]:
    return armed(ctx, meant(ctx, typed.soldier))


def owner_of(interaction: Interaction) -> Owner:
    return Owner(interaction.guild_id or 0, interaction.user.id)


async def saved_name(interaction: Interaction, typed: str) -> str:
    store, owner = interaction.client.tables.store.squads, owner_of(interaction)
    if exact := await store.find(owner, saved_squads.tidy(typed)):
        return exact.name
    kept = await store.all(owner)
    return match(typed, (Named(each.name, each.name) for each in kept), "saved squad of yours")


async def complete_saved(interaction: Interaction, typed: str) -> list[Choice[str]]:
    tables = interaction.client.tables
    kept = await tables.store.squads.all(owner_of(interaction))
    try:
        mission = squads.equip(await tables.load(channel_of(interaction)))
    except Denied:
        return suggestions(typed, (Named(each, each.name) for each in kept))
    return suggestions(
        typed, (Named(each, each.name, saved.squad_summary(mission, each)) for each in kept)
    )
