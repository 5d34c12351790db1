"""/attack, /reload, /evade and /decide."""

from collections.abc import Iterator
from typing import Any

from discord import app_commands
from discord.app_commands import Namespace

from bot.chat.commands import names
from bot.chat.commands.attempt import attempt
from bot.chat.commands.matching import Named, completer, match
from bot.chat.panels.act import acting, home
from bot.chat.panels.team import panel as team
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.context import PlayerContext
from bot.chat.runtime.serving import Reply, serve_at_table
from bot.chat.ui.intents import Home, Take
from bot.chat.ui.screens import Control, Screen, Verb
from bot.narration import labels, previews
from bot.narration.text import plain
from bot.store.records import Status
from bot.tables import play
from bot.tables.state import Denied, Draft
from engine.cards.gear import Ammo
from engine.queries import Way, Ways, fire_modes
from engine.state.actions import Action, Attack, Evade, Fire, Reload
from engine.state.decisions import Aiming
from engine.state.given import OPEN, Given


def _target(ctx: PlayerContext, action: Action) -> str | None:
    return labels.hostile(ctx.view, action.hostile) if isinstance(action, Attack | Evade) else None


def _attacks(ctx: PlayerContext, typed: Namespace) -> Ways:
    """Every legal attack, with any weapon, that fits the options filled in so far."""
    crew, letter = names.crew(ctx, typed.soldier), names.target(ctx, typed.target)
    return ctx.ways(Given(Attack, crew=crew, hostile=letter))


def _weapons(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[Way]]:
    for way in _attacks(ctx, typed):
        assert isinstance(way.action, Attack)
        facts = previews.shot_gist(ctx.view, ctx.quote(way))
        yield Named(way, labels.weapon(ctx.view, way.action), facts)


def _modes(ctx: PlayerContext, typed: Namespace) -> Iterator[Named[int]]:
    if isinstance(ctx.board.pending, Aiming):
        ways = ctx.answers()
    elif typed.weapon:
        ways = [match(typed.weapon, _weapons(ctx, typed), "weapon")]
    else:
        ways = _attacks(ctx, typed).best[:1]
    for shot in (shot for way in ways for shot in ctx.quote(way).shots):
        yield Named(shot.mode, shot.odds.mode.name, previews.odds(ctx.view, shot))


def _to_pay_for(ctx: PlayerContext, typed: Namespace, number: int) -> Given:
    plays = names.played(ctx, Attack(number, hostile=""), typed.cards)
    letter = names.target(ctx, typed.target)
    return Given(Attack, plays=plays, just_one=True, soldier=number, hostile=letter)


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
    cards=names.complete_plays(lambda soldier: Attack(soldier, hostile="")),
    pay=names.complete_pay(_to_pay_for),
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
        if not ctx.view.hostiles:
            raise Denied("There are no Hostiles to attack.")
        letter, aim = names.target(ctx, target), ctx.view.pending
        if (
            mode
            and isinstance(aim, Aiming)
            and aim.soldier in mine
            and letter in (OPEN, aim.hostile)
        ):
            chosen = match(mode, _modes(ctx, interaction.namespace), "Fire Mode")
            return acting.take(ctx, Take(Draft(Fire(chosen))))

        def parse(number: int) -> Iterator[Given]:
            own = Attack(number, hostile="")
            unarmed = Named(None, labels.weapon(ctx.view, own), aliases=("unarmed",))
            arms: list[Named[Any]] = [*names.weapons(ctx, number), unarmed]
            serial = match(weapon, arms, "weapon") if weapon else OPEN
            modes = [Named(name, name) for name in fire_modes(ctx.table.board, number, serial)]
            yield Given(
                Attack,
                plays=names.played(ctx, own, cards),
                fire_mode=match(mode, modes, "Fire Mode") if mode else None,
                soldier=number,
                hostile=letter,
                weapon=serial,
                door=door,
            )

        return attempt(ctx, mine, parse, pay=pay)

    await serve_at_table(interaction, handle)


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
        kind = match(ammo, [Named(each, each) for each in Ammo], "ammo") if ammo else OPEN

        def parse(number: int) -> Iterator[Given]:
            holder = ctx.view.soldier(number)
            if weapon:
                guns = [match(weapon, names.weapons(ctx, number), "weapon")]
            else:
                guns = [gun.serial for gun in holder.gear if gun.empty] or [OPEN] * bool(ammo)
            if not guns:
                raise Denied(f"{plain(holder.name)} has no empty gun. Name the ammo to swap to.")
            return (Given(Reload, soldier=number, weapon=gun, ammo=kind) for gun in guns)

        return attempt(ctx, mine, parse)

    await serve_at_table(interaction, handle)


@app_commands.command(description="Spend XP to slip past a Hostile")
@app_commands.describe(hostile="Its letter or name")
@app_commands.autocomplete(hostile=completer(names.facet((Evade,), _target)))
async def evade(interaction: Interaction, hostile: str) -> None:
    def handle(ctx: PlayerContext) -> Screen:
        given = Given(Evade, hostile=names.target(ctx, hostile))
        return attempt(ctx, names.crew(ctx, None)[:1], lambda _: [given])

    await serve_at_table(interaction, handle)


def _answers(ctx: PlayerContext, _: Namespace | None = None) -> Iterator[Named[Action]]:
    view = ctx.view
    for answer in play.answers(ctx.table):
        way = ctx.allows(Draft(answer))
        facts = previews.gist(view, ctx.quote(way)) if way else ""
        yield Named(answer, labels.label(view, answer), facts)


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
    def handle(ctx: PlayerContext) -> Reply:
        table = ctx.table
        table.require(Status.PLAYING)
        undo = table.state.undo_request
        if undo and undo.owner == ctx.seat.number and _about_undo(ctx, choice):
            verb = match(choice or "", _UNDO_ANSWERS, "answer")
            return team.answer_undo(ctx, Control(verb, undo.number))
        if (request := table.state.request) and (
            not table.board.pending or (request.decision and ctx.seat.number in request.waiting_on)
        ):
            ways = [
                Named(Verb.LEND_ACTIONS, "Agree", aliases=("yes",)),
                Named(Verb.ALWAYS_ALLOW, "Always allow"),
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
