"""An action before it is taken: its consequences, its payment, and the ways to change both."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from bot.chat.runtime.context import PlayerContext
from bot.chat.ui.intents import (
    ChooseCards,
    ChooseDiscards,
    Consider,
    Home,
    Intent,
    ShowTable,
    Suggest,
    Take,
)
from bot.chat.ui.screens import DANGER, GO, Button, Option, Screen, Select, Tone
from bot.chat.ui.why_not import why_not
from bot.narration import cards, labels, previews, status
from bot.narration.text import plain
from bot.tables.state import Draft
from engine.cards.action_cards import ActionCard
from engine.errors import Refusal
from engine.queries import (
    Quote,
    count,
    discard_choices,
    listed,
    useful_cards,
    ways_like,
)
from engine.state.actions import Action, Attack, Draw, Held, Move, Play, actor

C = TypeVar("C", Held, Play)


def consider(ctx: PlayerContext, intent: Consider) -> Screen:
    """A choice of cards that does not work is shown with its reason, so that it can be mended."""
    view, draft = ctx.view, intent.draft
    action = draft.action
    ctx = ctx.looking_at(action)
    offer, problem = None, None
    try:
        offer = ctx.quote(ctx.permit(draft))
    except Refusal as refused:
        if not ways_like(ctx.board, action, ctx.payment):
            raise
        problem = refused

    soldier = actor(action)
    who = f"{view.soldier(soldier).name}: " if soldier else ""
    warning = f"⚠️ {plain(problem.reason)}" if problem else ""
    wary = offer is None or offer.alarm or offer.loss or offer.cost.gives_up
    screen = Screen(tone=Tone.WARNING if wary else Tone.PLAIN, listens=True)
    screen.say(f"### {plain(who + labels.label(view, action))}", warning)
    if offer:
        screen.say(*previews.consequences(view, offer))
    _card_select(ctx, screen, intent)
    _discard_select(ctx, screen, intent, offer)
    screen.buttons(
        *(
            Button(labels.variant(view, other), replace(intent, draft=Draft(other)))
            for other in _variants(ctx, action)
        )
    )
    confirm = _confirm(ctx, intent, offer) if offer else []
    show = [Button("Show table", ShowTable(intent))] * bool(offer and len(ctx.table.seats) > 1)
    return why_not(screen.buttons(*confirm, *show, Button("Back", Home(intent.soldier))), problem)


def choose_cards(ctx: PlayerContext, intent: ChooseCards) -> Screen:
    action = intent.considered.draft.action
    assert isinstance(action, Move | Attack)
    action = replace(action, cards=_chosen(ctx, intent.choices))
    return consider(ctx, replace(intent.considered, draft=Draft(action)))


def choose_discards(ctx: PlayerContext, intent: ChooseDiscards) -> Screen:
    action, chosen = intent.considered.draft.action, _chosen(ctx, intent.choices)
    if isinstance(action, Draw):
        draft = Draft(replace(action, discards=tuple(held.card for held in chosen)))
    else:
        draft = Draft(action, chosen)
    return consider(ctx, replace(intent.considered, draft=draft))


def _chosen(ctx: PlayerContext, choices: Sequence[C]) -> tuple[C, ...]:
    return tuple(choices[int(value)] for value in sorted(ctx.values, key=int))


def _variants(ctx: PlayerContext, action: Action) -> list[Action]:
    """With the same cards, but another weapon, other ammo, the Goggles or an upgun."""
    ways = ways_like(ctx.board, action, ctx.payment, getattr(action, "cards", ()))
    means = [
        f for f in ("weapon", "door", "ammo", "goggles", "spend", "play") if hasattr(action, f)
    ]
    return [
        w.action for w in ways if any(getattr(w.action, f) != getattr(action, f) for f in means)
    ]


def confirmations(ctx: PlayerContext, offer: Quote) -> list[tuple[str, Quote]]:
    """What each button that takes the action says, and what it takes."""
    action = offer.action
    if not (isinstance(action, Attack) and offer.profile):
        return [(labels.verb(ctx.view, action), offer)]
    modes = [(shot.odds.mode.name, offer.firing(shot)) for shot in offer.shots]
    if not offer.profile.draws_counter or action.mode is not None:
        return modes
    return [("Take aim", offer), *modes]


def _confirm(ctx: PlayerContext, intent: Consider, offer: Quote) -> list[Button]:
    action = offer.action
    cost = labels.cost(ctx.view, offer.cost, actor(action) or intent.soldier)
    if offer.cost.played and isinstance(action, Move | Attack):
        cost = f"play {listed([played.card.name for played in offer.cost.played])}, {cost}"
    buttons: list[Button] = []
    for verb, each in confirmations(ctx, offer):
        aim = isinstance(each.action, Attack) and each.action.mode is None
        draft = replace(intent.draft, action=each.action, aim=aim)
        does: Intent = Take(draft, intent.soldier, ctx.fingerprint(each))
        if ctx.teammate and (soldier := actor(action)):
            verb, does = f"Suggest: {verb}", Suggest(draft, soldier)
        # The cost is the same for every Fire Mode, so only the first says it.
        label = verb if buttons else f"{verb} · {cost}"
        buttons.append(Button(label, does, DANGER if offer.shots else GO))
    return buttons


def _card_select(ctx: PlayerContext, screen: Screen, intent: Consider) -> None:
    action = intent.draft.action
    if not isinstance(action, Move | Attack):
        return
    if choices := useful_cards(ctx.board, action, ctx.payment):
        options = _options(ctx, choices, action.cards, action.soldier)
        does = ChooseCards(intent, tuple(choices))
        screen.add(Select("Play cards on it…", does, options, fewest=0, most=len(options)))


def _discard_select(
    ctx: PlayerContext, screen: Screen, intent: Consider, offer: Quote | None
) -> None:
    action = intent.draft.action
    if isinstance(action, Draw):
        hand = ctx.view.soldier(action.soldier).hand
        choices = [Held(action.soldier, card.id) for card in hand]
        chosen = tuple(Held(action.soldier, card) for card in action.discards)
        fewest, most, placeholder = 0, len(choices), "Choose what to discard…"
    else:
        needed, choices = discard_choices(ctx.board, action, ctx.payment)
        chosen = offer.cost.discards if offer else ()
        fewest, most, placeholder = needed, needed, f"Choose {count(needed, 'card')} to discard…"
    # The chosen cards lead, so that they are never among those that a full select leaves out.
    choices.sort(key=lambda held: held not in chosen)
    if most and len(choices) >= fewest:
        options = _options(ctx, choices, chosen, actor(action))
        screen.add(
            Select(placeholder, ChooseDiscards(intent, tuple(choices)), options, fewest, most)
        )


def _options(
    ctx: PlayerContext, choices: Sequence[C], chosen: Sequence[C], soldier: int | None
) -> list[Option]:
    view, unmarked, options = ctx.view, list(chosen), []
    for number, choice in enumerate(choices):
        owner = view.soldier(choice.owner)
        card = next(card for card in owner.hand if card.id == choice.card)
        rules = status.hand_card(view, card)
        if isinstance(choice, Play) and isinstance(card, ActionCard):
            rules = cards.when_played(card, choice.upgun) + " · 1 XP" * choice.upgun
            rules += f" · discard {card.discards}" * bool(card.discards)
        if marked := choice in unmarked:
            unmarked.remove(choice)
        whose = "" if choice.owner == soldier else f" ({owner.name})"
        options.append(Option(labels.card(view, choice) + whose, str(number), rules, marked))
    return options
