"""/attack, /reload, /evade and /decide."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from discord import app_commands
from discord.app_commands import Namespace

from bot.chat.commands import names
from bot.chat.commands.attempt import attempt
from bot.chat.commands.matching import Named, completer, match
from bot.chat.panels.act import acting, home
from bot.chat.panels.act.groups import open_actions
from bot.chat.panels.team import panel as team
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import serve_at_table
from bot.chat.ui.intents import Home, Take
from bot.chat.ui.screens import Control, Screen, Verb
from bot.narration import labels, previews
from bot.narration.text import plain
from bot.store.records import Status
from bot.tables import play
from bot.tables.state import Denied, Draft
from engine.advice.choices import best_attacks, variants
from engine.cards.gear import Ammo, WeaponCard
from engine.soldier_turn.attack import affordable_way
from engine.state.actions import Action, Attack, Evade, Fire, Play, Reload
from engine.state.decisions import Aiming


def _target(ctx: PlayerContext, action: Action) -> str | None:
    return labels.hostile(ctx.view, action.hostile) if isinstance(action, Attack | Evade) else None


def _attacks(ctx: PlayerContext, typed: Namespace) -> Iterator[Attack]:
    """Every legal attack, with any weapon, that fits the options filled in so far."""
    target = match(typed.target, names.hostiles(ctx), "Hostile") if typed.target else None
    for soldier in names.crew(ctx, typed.soldier):
        for best in open_actions(ctx, soldier, Attack):
            for option in best, *variants(ctx.table.board, best, ctx.payment):
                if isinstance(option, Attack) and target in (None, option.hostile):
                    yield option


def _weapons(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[Attack]]:
    for option in _attacks(ctx, typed):
        gist = previews.gist(ctx.view, ctx.price(Draft(option)))
        yield Named(option, labels.weapon(ctx.view, option), gist.partition(", ")[2])


def _modes(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[int]]:
    view = ctx.view
    if isinstance(view.pending, Aiming):
        drafts = [Draft(answer) for answer in play.answers(ctx.table) if isinstance(answer, Fire)]
    elif typed.weapon:
        drafts = [Draft(match(typed.weapon, _weapons(ctx, typed), "weapon"))]
    else:
        drafts = list(map(Draft, _attacks(ctx, typed)))[:1]
    for shot in (shot for draft in drafts for shot in ctx.price(draft).shots):
        yield Named(shot.mode, shot.odds.mode.name, previews.odds(view, shot))


def _attack_cards(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[Play]]:
    for soldier in names.crew(ctx, typed.soldier):
        yield from names.plays(ctx, Attack(soldier, hostile=""))


@app_commands.command(description="Attack a Hostile")
@app_commands.describe(
    target="Its letter or name",
    weapon="The handiest, if left out",
    mode="A Fire Mode. Give one to fire straight through a plain bonus counter",
    cards="Action cards to play, with commas between. Add + to upgun one",
    pay="Cards to discard for those, with commas between",
    door="Shoot at the Hostile's Door instead",
    soldier="Who attacks",
)
@app_commands.autocomplete(
    target=completer(names.facet((Attack,), _target)),
    weapon=completer(_weapons),
    mode=completer(_modes),
    cards=completer(_attack_cards, several=True),
    pay=completer(names.payable, several=True),
    soldier=completer(names.soldiers),
)
async def attack(
    interaction: Interaction,
    target: str | None = None,
    weapon: str | None = None,
    mode: str | None = None,
    cards: str | None = None,
    pay: str | None = None,
    door: bool = False,
    soldier: str | None = None,
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        mine = names.crew(ctx, soldier)
        named = list(names.hostiles(ctx))
        if not named:
            raise Denied("There are no Hostiles to attack.")
        letters = [match(target, named, "Hostile")] if target else [n.value for n in named]
        aim = ctx.view.pending
        if mode and isinstance(aim, Aiming) and aim.soldier in mine and aim.hostile in letters:
            chosen = match(mode, _modes(ctx, interaction.namespace), "Fire Mode")
            return acting.take(ctx, Take(Draft(Fire(chosen))))

        def build(number: int) -> Iterator[Draft]:
            for letter in letters:
                aimed = Attack(number, letter, door=door)
                aimed = replace(aimed, cards=names.played(ctx, aimed, cards))
                yield names.paid(ctx, _arm(ctx, aimed, weapon, mode), pay)

        return attempt(ctx, mine, build)

    await serve_at_table(interaction, handle)


def _arm(ctx: PlayerContext, aimed: Attack, weapon: str | None, mode: str | None) -> Attack:
    """With the weapon that was named, or else the handiest that has the Fire Mode."""
    board, payment = ctx.table.board, ctx.last_resort
    own = Named(None, labels.weapon(ctx.view, aimed), aliases=("unarmed",))
    arms: list[Named[Any]] = [*names.weapons(ctx, aimed.soldier), own]
    serials = [match(weapon, arms, "weapon")] if weapon else [arm.value for arm in arms]
    gear = {item.serial: item.card for item in ctx.view.soldier(aimed.soldier).gear}
    options, unknown = [], None
    for serial in serials:
        card = gear.get(serial or 0)
        modes = card.modes if isinstance(card, WeaponCard) else ()
        named = [Named(number, each.name) for number, each in enumerate(modes)]
        try:
            chosen = (
                match(mode, named or [Named(0, "Shot", aliases=("strike",))], "Fire Mode")
                if mode
                else None
            )
        except Denied as denied:
            unknown = unknown or denied
            continue
        options.append(replace(aimed, weapon=serial, mode=chosen))
    if unknown and not options:
        raise unknown
    legal = [way for option in options if (way := affordable_way(board, option, payment))]
    # A card is spent to make an attack free only when no weapon will do without.
    as_typed = [way for way in legal if way in options]
    return next(iter(best_attacks(board, as_typed or legal, payment)), options[0])


@app_commands.command(description="Reload a weapon, or swap its ammo")
@app_commands.describe(
    weapon="An empty one, if left out", ammo="The best it has, if left out", soldier="Who reloads"
)
@app_commands.autocomplete(
    weapon=completer(
        names.facet(
            (Reload,),
            lambda ctx, a: labels.gear(ctx.view, a.weapon) if isinstance(a, Reload) else None,
        )
    ),
    ammo=completer(names.facet((Reload,), lambda _, a: a.ammo if isinstance(a, Reload) else None)),
    soldier=completer(names.soldiers),
)
async def reload(
    interaction: Interaction,
    weapon: str | None = None,
    ammo: str | None = None,
    soldier: str | None = None,
) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        mine = names.crew(ctx, soldier)
        kind = match(ammo, [Named(each, each) for each in Ammo], "ammo") if ammo else None

        def build(number: int) -> Iterator[Draft]:
            holder = ctx.view.soldier(number)
            guns = [gear for gear in holder.gear if gear.empty or gear.loaded]
            if weapon:
                serial = match(weapon, names.weapons(ctx, number), "weapon")
                guns = [gear for gear in holder.gear if gear.serial == serial]
            elif kind is None or any(gun.empty for gun in guns):
                guns = [gun for gun in guns if gun.empty]
            if not guns:
                raise Denied(f"{plain(holder.name)} has no empty gun. Name the ammo to swap to.")
            for gun in guns:
                spare = (each for each in Ammo if each in gun.spare and each is not gun.loaded)
                yield Draft(
                    Reload(number, gun.serial, kind or next(spare, gun.loaded or Ammo.BLACK))
                )

        return attempt(ctx, mine, build)

    await serve_at_table(interaction, handle)


@app_commands.command(description="Spend XP to slip past a Hostile")
@app_commands.describe(hostile="Its letter or name")
@app_commands.autocomplete(hostile=completer(names.facet((Evade,), _target)))
async def evade(interaction: Interaction, hostile: str) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        names.crew(ctx, None)
        return acting.take(ctx, Take(Draft(Evade(match(hostile, names.hostiles(ctx), "Hostile")))))

    await serve_at_table(interaction, handle)


def _answers(ctx: PlayerContext, _: Namespace | None = None) -> Iterator[Named[Action]]:
    view = ctx.view
    for answer in play.answers(ctx.table):
        offer = ctx.price(Draft(answer)) if ctx.allows(Draft(answer)) else None
        yield Named(answer, labels.label(view, answer), previews.gist(view, offer) if offer else "")


_UNDO_ANSWERS = [
    Named(Verb.ALLOW_UNDO, "Undo it", aliases=("undo", "yes", "agree")),
    Named(Verb.REFUSE_UNDO, "Let it stand", aliases=("no",)),
]


def _about_undo(ctx: PlayerContext, choice: str | None) -> bool:
    """While the game has a question too, only an undo's own words answer the undo."""
    words = {word.casefold() for way in _UNDO_ANSWERS for word in (way.name, *way.aliases)}
    return not ctx.table.board.pending or (choice or "").strip().casefold() in words


@app_commands.command(description="Answer the question that the game is waiting on")
@app_commands.describe(choice="Your answer", repeat="The same for the rest of this turn")
@app_commands.autocomplete(choice=completer(_answers))
async def decide(interaction: Interaction, choice: str | None = None, repeat: bool = False) -> None:
    async def handle(ctx: PlayerContext) -> Screen:
        table = ctx.table
        table.require(Status.PLAYING)
        undo = table.state.undo_request
        if undo and undo.owner == ctx.seat.number and _about_undo(ctx, choice):
            verb = match(choice or "", _UNDO_ANSWERS, "answer")
            return await team.answer_undo(ctx, Control(verb, undo.number))
        if (request := table.state.request) and not table.board.pending:
            ways = [
                Named(Verb.LEND_ACTIONS, "Agree", aliases=("yes",)),
                Named(Verb.REFUSE_ACTIONS, "No"),
            ]
            return acting.answer_request(
                ctx, Control(match(choice or "", ways, "answer"), request.number)
            )
        if not table.board.pending:
            raise Denied("The game is not waiting on a decision.")
        if choice is None:
            return home.home(ctx, Home())
        answer = match(choice, _answers(ctx), "answer")
        aiming = isinstance(table.board.pending, Aiming)
        return acting.take(ctx, Take(Draft(answer), repeat=repeat and not aiming))

    await serve_at_table(interaction, handle)
