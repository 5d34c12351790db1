"""/attack, /reload, /evade and /decide."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from discord import app_commands
from discord.app_commands import Namespace

from bot.chat.commands import names
from bot.chat.commands.attempt import attempt
from bot.chat.commands.matching import Named, completer, match
from bot.chat.host import Interaction
from bot.chat.intents import Home, Take
from bot.chat.panels import acting, home
from bot.chat.panels.groups import open_actions
from bot.chat.screens import Control, Screen, Verb
from bot.chat.serving import serve_at_table
from bot.chat.sitting import Sitting
from bot.chat.team import panel as team
from bot.narration import labels, prospects
from bot.narration.text import plain
from bot.store.records import Status
from bot.tables import play
from bot.tables.state import Denied, Draft
from engine.advice.choices import best_attacks, variants
from engine.cards.gear import Ammo, WeaponCard
from engine.soldier_turn.attack import affordable_way
from engine.state.actions import Action, Attack, Evade, Fire, Play, Reload
from engine.state.decisions import Aiming


def _target(sitting: Sitting, action: Action) -> str | None:
    return (
        labels.hostile(sitting.view, action.hostile) if isinstance(action, Attack | Evade) else None
    )


def _attacks(sitting: Sitting, typed: Namespace) -> Iterator[Attack]:
    """Every legal attack, with any weapon, that fits the options filled in so far."""
    target = match(typed.target, names.hostiles(sitting), "Hostile") if typed.target else None
    for soldier in names.crew(sitting, typed.soldier):
        for best in open_actions(sitting, soldier, Attack):
            for option in best, *variants(sitting.table.board, best, sitting.payment):
                if isinstance(option, Attack) and target in (None, option.hostile):
                    yield option


def _weapons(sitting: Sitting, typed: Namespace) -> Iterator[Named[Attack]]:
    for option in _attacks(sitting, typed):
        gist = prospects.gist(sitting.view, sitting.price(Draft(option)))
        yield Named(option, labels.weapon(sitting.view, option), gist.partition(", ")[2])


def _modes(sitting: Sitting, typed: Namespace) -> Iterator[Named[int]]:
    view = sitting.view
    if isinstance(view.pending, Aiming):
        drafts = [
            Draft(answer) for answer in play.answers(sitting.table) if isinstance(answer, Fire)
        ]
    elif typed.weapon:
        drafts = [Draft(match(typed.weapon, _weapons(sitting, typed), "weapon"))]
    else:
        drafts = list(map(Draft, _attacks(sitting, typed)))[:1]
    for shot in (shot for draft in drafts for shot in sitting.price(draft).shots):
        yield Named(shot.mode, shot.odds.mode.name, prospects.odds(view, shot))


def _attack_cards(sitting: Sitting, typed: Namespace) -> Iterator[Named[Play]]:
    for soldier in names.crew(sitting, typed.soldier):
        yield from names.plays(sitting, Attack(soldier, hostile=""))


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
    def handle(sitting: Sitting) -> Screen:
        mine = names.crew(sitting, soldier)
        named = list(names.hostiles(sitting))
        if not named:
            raise Denied("There are no Hostiles to attack.")
        letters = [match(target, named, "Hostile")] if target else [n.value for n in named]
        aim = sitting.view.pending
        if mode and isinstance(aim, Aiming) and aim.soldier in mine and aim.hostile in letters:
            chosen = match(mode, _modes(sitting, interaction.namespace), "Fire Mode")
            return acting.take(sitting, Take(Draft(Fire(chosen))))

        def build(number: int) -> Iterator[Draft]:
            for letter in letters:
                aimed = Attack(number, letter, door=door)
                aimed = replace(aimed, cards=names.played(sitting, aimed, cards))
                yield names.paid(sitting, _arm(sitting, aimed, weapon, mode), pay)

        return attempt(sitting, mine, build)

    await serve_at_table(interaction, handle)


def _arm(sitting: Sitting, aimed: Attack, weapon: str | None, mode: str | None) -> Attack:
    """With the weapon that was named, or else the handiest that has the Fire Mode."""
    board, payment = sitting.table.board, sitting.last_resort
    own = Named(None, labels.weapon(sitting.view, aimed), aliases=("unarmed",))
    arms: list[Named[Any]] = [*names.weapons(sitting, aimed.soldier), own]
    serials = [match(weapon, arms, "weapon")] if weapon else [arm.value for arm in arms]
    gear = {item.serial: item.card for item in sitting.view.soldier(aimed.soldier).gear}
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
            (Reload,), lambda s, a: labels.gear(s.view, a.weapon) if isinstance(a, Reload) else None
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
    def handle(sitting: Sitting) -> Screen:
        mine = names.crew(sitting, soldier)
        kind = match(ammo, [Named(each, each) for each in Ammo], "ammo") if ammo else None

        def build(number: int) -> Iterator[Draft]:
            holder = sitting.view.soldier(number)
            guns = [gear for gear in holder.gear if gear.empty or gear.loaded]
            if weapon:
                serial = match(weapon, names.weapons(sitting, number), "weapon")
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

        return attempt(sitting, mine, build)

    await serve_at_table(interaction, handle)


@app_commands.command(description="Spend XP to slip past a Hostile")
@app_commands.describe(hostile="Its letter or name")
@app_commands.autocomplete(hostile=completer(names.facet((Evade,), _target)))
async def evade(interaction: Interaction, hostile: str) -> None:
    def handle(sitting: Sitting) -> Screen:
        names.crew(sitting, None)
        return acting.take(
            sitting, Take(Draft(Evade(match(hostile, names.hostiles(sitting), "Hostile"))))
        )

    await serve_at_table(interaction, handle)


def _answers(sitting: Sitting, _: Namespace | None = None) -> Iterator[Named[Action]]:
    view = sitting.view
    for answer in play.answers(sitting.table):
        offer = sitting.price(Draft(answer)) if sitting.allows(Draft(answer)) else None
        yield Named(
            answer, labels.label(view, answer), prospects.gist(view, offer) if offer else ""
        )


_UNDO_ANSWERS = [
    Named(Verb.ALLOW_UNDO, "Undo it", aliases=("undo", "yes", "agree")),
    Named(Verb.REFUSE_UNDO, "Let it stand", aliases=("no",)),
]


def _about_undo(sitting: Sitting, choice: str | None) -> bool:
    """While the game has a question too, only an undo's own words answer the undo."""
    words = {word.casefold() for way in _UNDO_ANSWERS for word in (way.name, *way.aliases)}
    return not sitting.table.board.pending or (choice or "").strip().casefold() in words


@app_commands.command(description="Answer the question that the game is waiting on")
@app_commands.describe(choice="Your answer", repeat="The same for the rest of this turn")
@app_commands.autocomplete(choice=completer(_answers))
async def decide(interaction: Interaction, choice: str | None = None, repeat: bool = False) -> None:
    async def handle(sitting: Sitting) -> Screen:
        table = sitting.table
        table.require(Status.PLAYING)
        undo = table.floor.undo_request
        if undo and undo.owner == sitting.seat.number and _about_undo(sitting, choice):
            verb = match(choice or "", _UNDO_ANSWERS, "answer")
            return await team.answer_undo(sitting, Control(verb, undo.number))
        if (request := table.floor.request) and not table.board.pending:
            ways = [Named(Verb.LEND, "Agree", aliases=("yes",)), Named(Verb.REFUSE, "No")]
            return acting.lend(
                sitting, Control(match(choice or "", ways, "answer"), request.number)
            )
        if not table.board.pending:
            raise Denied("The game is not waiting on a decision.")
        if choice is None:
            return home.home(sitting, Home())
        answer = match(choice, _answers(sitting), "answer")
        aiming = isinstance(table.board.pending, Aiming)
        return acting.take(sitting, Take(Draft(answer), repeat=repeat and not aiming))

    await serve_at_table(interaction, handle)
