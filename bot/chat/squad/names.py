"""What can be typed into /squad, and what is suggested."""

from collections.abc import Iterable, Iterator

from discord.app_commands import Choice, Namespace

from bot.chat.commands.matching import Named, match, suggestions
from bot.chat.host import Interaction
from bot.chat.serving import channel_of
from bot.chat.sitting import Sitting
from bot.chat.squad import saved
from bot.chat.squad.intents import OpenAmmo, Sell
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


def members(sitting: Sitting, _: Namespace | None = None) -> Iterator[Named[str]]:
    muster = squads.muster(sitting.table)
    for soldier in muster.soldiers:
        facts = f"{words.standing(muster, soldier)} · {sitting.table.owner(soldier.number).name}"
        yield Named(soldier.card.id, soldier.name, facts, (soldier.card.id,))


def editable(sitting: Sitting, _: Namespace) -> list[Named[str]]:
    mine = squads.editable(sitting.table, sitting.user)
    return [named for named in members(sitting) if named.value in mine]


def meant(sitting: Sitting, typed: str | None) -> list[str]:
    """The Soldier who was named, or else all of the player's own."""
    table = sitting.table
    seat = squads.editor(table, sitting.user)
    if typed:
        return [match(typed, members(sitting), "Soldier in the squad")]
    if mine := [soldier for soldier, owner in squads.owners(table).items() if owner is seat]:
        return mine
    raise Denied("You have no Soldier yet. Add one with `/squad add`.")


def recruits(sitting: Sitting, _: Namespace) -> Iterator[Named[str]]:
    on_offer = offers.recruits(squads.muster(sitting.table))
    return cards(sitting.table.pack, (offer.card for offer in on_offer if not offer.obstacle))


def affordable(sitting: Sitting, typed: Namespace) -> Iterator[Named[str]]:
    muster = squads.muster(sitting.table)
    for soldier in meant(sitting, typed.soldier):
        within_reach = (o.card for o in offers.kit(muster, soldier) if not o.obstacle)
        yield from cards(muster.pack, within_reach)


def returnable(sitting: Sitting, typed: Namespace) -> Iterator[Named[Sell]]:
    muster = squads.muster(sitting.table)
    for soldier in meant(sitting, typed.soldier):
        for piece, on, refund in offers.returns(muster, soldier):
            name = words.piece_name(muster.pack, piece, on)
            yield Named(Sell(soldier, piece, on), name, f"{refund} RP back")


def held(sitting: Sitting, soldiers: list[str]) -> Iterator[Named[Sell]]:
    """Free gear too, so that trying to return it is explained."""
    muster = squads.muster(sitting.table)
    for soldier in soldiers:
        for card, piece, on in offers.holdings(muster.soldier(soldier)):
            name = words.piece_name(muster.pack, piece, on)
            yield Named(Sell(soldier, piece, on), name, aliases=() if piece.copy else (card.id,))


def armed(sitting: Sitting, soldiers: list[str]) -> Iterator[Named[OpenAmmo]]:
    muster = squads.muster(sitting.table)
    for soldier in soldiers:
        for piece, gun in guns(muster.soldier(soldier)).items():
            name, aliases = (
                words.piece_name(muster.pack, piece),
                () if piece.copy else (piece.card,),
            )
            yield Named(OpenAmmo(soldier, piece), name, words.mix(gun), aliases)


def own_guns(sitting: Sitting, typed: Namespace) -> Iterator[Named[OpenAmmo]]:
    return armed(sitting, meant(sitting, typed.soldier))


def owner_of(interaction: Interaction) -> Owner:
    return Owner(interaction.guild_id or 0, interaction.user.id)


async def saved_name(interaction: Interaction, typed: str) -> str:
    store, owner = interaction.client.room.store.squads, owner_of(interaction)
    if exact := await store.find(owner, saved_squads.tidy(typed)):
        return exact.name
    kept = await store.all(owner)
    return match(typed, (Named(each.name, each.name) for each in kept), "saved squad of yours")


async def complete_saved(interaction: Interaction, typed: str) -> list[Choice[str]]:
    room = interaction.client.room
    kept = await room.store.squads.all(owner_of(interaction))
    try:
        mission = squads.muster(await room.look(channel_of(interaction)))
    except Denied:
        return suggestions(typed, (Named(each, each.name) for each in kept))
    return suggestions(typed, (Named(each, each.name, saved.gist(mission, each)) for each in kept))
