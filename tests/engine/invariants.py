"""Whole games, checked at every decision. `play_checked` works with any pack."""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import fields, replace
from typing import Any, get_args

import engine
from engine.advice.quote import quote
from engine.advice.simulation import Policy, random_policy
from engine.cards.gear import Ammo, WeaponCard
from engine.cards.pack import Pack
from engine.cards.scenarios import Setup
from engine.errors import Refusal, Rule
from engine.missions.routes import route_of
from engine.state import actions as act
from engine.state.board import AddOnName, Board
from engine.state.decisions import Encountering
from engine.state.dice import Deck, Dice
from engine.state.events import Event, add_ons, hostiles, mission, soldiers
from engine.state.game import Game
from engine.state.pieces import Alertness, Gear
from engine.state.save import EVENTS, VIEWS
from tests.engine.kit import legal, refusal

MOST_DECISIONS = 5000
_KINDS = get_args(get_args(act.Action)[0])
_ADD_ON_DECKS = {
    "landing_zones": AddOnName.AIRBORNE,
    "enemy_lines": AddOnName.AIRBORNE,
    "encounters": AddOnName.K9,
}
_NEWS = (
    soldiers.Moved, soldiers.Treated, soldiers.LockTried, soldiers.EnvironmentRolled,
    hostiles.Revealed, hostiles.HostileFired, hostiles.WanderRolled, hostiles.ReinforcementRolled,
    mission.NoiseRolled, hostiles.AdvanceRolled, add_ons.Landed, add_ons.EncounterFound,
    add_ons.Designated, add_ons.StrikeFlown, add_ons.BlastRolled,
)  # fmt: skip


def play_checked(
    pack: Pack,
    setup: Setup,
    seed: int,
    policy_for: Callable[[int], Policy] = random_policy,
    *,
    try_all_every: int = 1,
) -> Game:
    """Play a mission to its end, failing at the first broken invariant.

    Every listed action is tried on a copy at each `try_all_every`th decision, which is the slow
    part. The real game is never reloaded, and its twin is reloaded at every decision.
    """
    game = engine.start_game(pack, setup, seed)
    policy, chance = policy_for(seed), Dice(seed + 1)
    saved = engine.save(game)
    for decision in range(MOST_DECISIONS):
        _check_cards(game)
        _check_board(game.board)
        if game.board.outcome:
            assert not engine.legal_actions(game)
            return game
        twin = engine.load(saved, pack)
        assert (twin.board, twin.secrets, twin.steps) == (game.board, game.secrets, game.steps)
        if (decision + seed) % try_all_every == 0:
            _try_everything(game, saved, chance)

        action = policy(game)
        supplies, shown = _supplies(game.board), game.secrets.shown
        expected = _used_up(game.board, action)
        events = engine.apply(game, action)
        assert engine.apply(twin, action) == events
        saved = engine.save(game)
        assert engine.save(twin) == saved
        assert EVENTS.load(EVENTS.dump(events, pack), pack) == events
        supplies[Ammo.SUBSONIC] += sum(
            event.magazines for event in events if isinstance(event, soldiers.Resupplied)
        )
        assert supplies - _supplies(game.board) == expected(events), action
        assert not _supplies(game.board) - supplies, action
        assert game.secrets.shown > shown or not any(_is_news(e, pack) for e in events), action
    raise AssertionError(f"The game has not ended after {MOST_DECISIONS} decisions.")


def forward_policy(seed: int) -> Policy:
    """Presses on toward the Extraction, with a random action now and then."""
    dice, at_random = Dice(seed), random_policy(seed)

    def choose(game: Game) -> act.Action:
        if game.board.pending or dice.roll(8) == 1:
            return at_random(game)
        return next(_purposeful(game.board, dice))

    return choose


def _purposeful(board: Board, dice: Dice) -> Iterator[act.Action]:
    yield from legal(board, act.Recover, act.Activate, act.PlayLocation, act.LayDistraction)
    for move in legal(board, act.Move):
        if move.slot == route_of(board).ahead(board.soldier(move.soldier)):
            yield move
    yield from legal(board, act.OpenLock, act.Designate)
    if board.air_support and board.air_support.guidance > 1:
        yield from legal(board, act.CallStrike)
    if attacks := legal(board, act.Attack):
        yield dice.pick([a for a in attacks if board.hostile(a.hostile).objective] or attacks)
    yield from legal(board, act.FirstAid, act.Draw, act.Reload, act.EndTurn)


def _try_everything(game: Game, saved: str, chance: Dice) -> None:
    pack, board = game.pack, game.board
    view, listed = engine.view(game), engine.legal_actions(game)
    assert listed
    assert len(set(listed)) == len(listed)
    assert VIEWS.load(VIEWS.dump(view, pack), pack) == view
    assert engine.view(_with_other_secrets(game, chance)) == view

    for action in listed:
        _try(game, saved, action, act.Payment(), chance)
    for _ in range(40):
        action, payment = _made_up(game, listed, chance)
        if refusal(board, action, payment) is None:
            _try(game, saved, action, payment, chance)
            continue
        try:
            engine.apply(game, action, payment)
        except Refusal as refused:
            rule, reason = refused.rule, refused.reason
        else:
            raise AssertionError(f"{action} was refused, and then applied")
        assert isinstance(rule, Rule)
        assert reason.endswith("."), reason
    assert engine.save(game) == saved


def _try(game: Game, saved: str, action: act.Action, payment: act.Payment, chance: Dice) -> None:
    """It applies as quoted. If it shows nothing new, other secrets give the same result."""
    quoted = quote(game.board, action, payment)
    trial = engine.load(saved, game.pack)
    events = engine.apply(trial, action, payment)
    _check_cards(trial)
    _check_board(trial.board)
    if not (game.board.hostile_turn or trial.board.pending or isinstance(action, act.EndTurn)):
        sounded = trial.board.on_alert and not game.board.on_alert
        revealed = any(isinstance(event, hostiles.Revealed) for event in events)
        alarms = [shot.alarm for shot in quoted.shots] or [quoted.alarm]
        assert revealed or (max(alarms) > 0 if sounded else min(alarms) < 1), action
    if trial.secrets.shown == game.secrets.shown:
        other = _with_other_secrets(engine.load(saved, game.pack), chance)
        assert engine.apply(other, action, payment) == events
        assert engine.view(other) == engine.view(trial)


def _with_other_secrets(game: Game, chance: Dice) -> Game:
    """The same board over other dice, other deck orders and other cards beneath the same faces."""

    def lookalike(hidden: Any) -> Any:
        cards = game.pack.hostiles.values()
        return chance.pick([other for other in cards if other.unrevealed == hidden.unrevealed])

    secrets = copy(game.secrets)
    secrets.dice = Dice(chance.below(2**60))
    secrets.face_down = {letter: lookalike(card) for letter, card in secrets.face_down.items()}
    for name in "actions", "locations", "reaction_forces", *_ADD_ON_DECKS:
        deck = getattr(secrets, name)
        setattr(secrets, name, Deck(deck.cards[::-1], deck.discards[::-1]))
    cards = secrets.hostiles.cards
    secrets.hostiles = Deck([*cards[-2::-1], *map(lookalike, cards[-1:])], [])
    return Game(game.pack, game.board, secrets, game.steps)


def _made_up(game: Game, listed: list[act.Action], dice: Dice) -> tuple[act.Action, act.Payment]:
    """Any kind of action with any fields, or a listed one with one field changed."""
    board = game.board
    names = [card.id for soldier in board.soldiers for card in soldier.hand] + ["no-such-card"]

    def number() -> int:
        return dice.below(len(board.soldiers) + 3) - 1

    def some(make: Callable[[], Any]) -> tuple[Any, ...]:
        return tuple(make() for _ in range(dice.below(3)))

    def held() -> act.Held:
        return act.Held(number(), dice.pick(names))

    def play() -> act.Play:
        return act.Play(*held(), upgun=dice.roll(4) == 1)

    makers: dict[str, Callable[[], Any]] = {
        **dict.fromkeys(
            ["soldier", "to", "patient", "wound", "mode", "discipline", "count"], number
        ),
        **dict.fromkeys(["weapon", "gear", "slot"], lambda: dice.below(16) - 1),
        **dict.fromkeys(["spend", "goggles"], lambda: dice.pick(list(act.Spend))),
        "hostile": lambda: dice.pick([*board.hostiles, "ZZ"]),
        "cards": lambda: some(play),
        "discards": lambda: some(lambda: dice.pick(names)),
        "card": lambda: dice.pick(names),
        "play": play,
        "location": held,
        "door": lambda: dice.roll(2) == 1,
        "what": lambda: dice.pick(list(act.Tally)),
        "amount": lambda: dice.below(15) - 7,
        "ammo": lambda: dice.pick(list(Ammo)),
        "hardship": lambda: dice.pick(list(act.Hardship)),
    }
    model = dice.pick(listed) if dice.roll(2) == 1 else None
    kind = type(model) if model else dice.pick(_KINDS)
    made = {f.name: makers[f.name]() for f in fields(kind) if f.name in makers}
    if model and made:
        action = replace(model, **dict([dice.pick(list(made.items()))]))
    else:
        action = kind(**made)
    odd = act.Payment(dice.pick([None, some(held)]), some(number), some(number))
    return action, dice.pick([act.Payment(), odd])


def _check_cards(game: Game) -> None:
    pack, board, secrets = game.pack, game.board, game.secrets
    names = ["actions", "locations", "hostiles", "reaction_forces", *_ADD_ON_DECKS]
    decks = [getattr(secrets, name) for name in names]
    cards = [
        *(card for deck in decks for card in (*deck.cards, *deck.discards)),
        *(card for soldier in board.soldiers for card in soldier.hand),
        *(lasting.card for lasting in board.lasting),
        *(card for slot in board.slots for card in (slot.card, slot.encounter) if card),
        *(secrets.face_down.get(h.letter, h.face) for h in board.hostiles.values()),
    ]
    found = Counter(card.id for card in cards)
    for name in names:
        dealt = name not in _ADD_ON_DECKS or _ADD_ON_DECKS[name] in board.add_ons
        for card in getattr(pack, name).values():
            assert found[card.id] == card.copies * dealt, card.id
    assert set(secrets.face_down) == {h.letter for h in board.hostiles.values() if not h.revealed}


def _check_board(board: Board) -> None:
    assert 0 <= board.noise <= board.numbers.alarm_at
    assert board.on_alert or board.noise < board.numbers.alarm_at
    assert board.pending or board.outcome or not board.hostile_turn
    assert not board.on_alert or set(board.countdowns) <= set(board.hostiles)
    assert board.turns_left > 0 or board.outcome
    assert len({gear.serial for gear in board.gear}) == len(board.gear)
    for slot in board.slots:
        met = isinstance(board.pending, Encountering) or not board.soldiers_in(slot.number)
        assert met or not slot.encounter or board.outcome
    for objective in board.objectives:
        before = board.slot(objective.slot - 1).card
        assert not (before and objective.card.approach) or before.id == objective.card.approach
    for soldier in board.soldiers:
        assert min(soldier.actions, soldier.xp, soldier.suppress) >= 0
        assert 0 <= soldier.discipline <= (soldier.k9.discipline if soldier.k9 else 0)
        assert soldier.down == (soldier.health == 0)
        assert board.slot(soldier.slot).card
        assert soldier.is_player or not soldier.hand
        assert (
            not soldier.is_player
            or not soldier.gear
            or (soldier.weight <= soldier.card.loadout + board.loadout_modifier)
        )
        for gear in soldier.gear:
            assert gear.count > 0
            assert 0 <= gear.issued <= gear.count
            assert len(gear.magazines) <= gear.capacity or (soldier.is_player and gear.capacity)
            assert gear.mount in (None, *(other.serial for other in soldier.gear))
    for hostile in board.hostiles.values():
        assert hostile.standing > 0
        assert 0 <= hostile.suppress <= hostile.standing
        assert not (hostile.suppress and hostile.face.ignores_suppress)
        assert (hostile.alertness is Alertness.RUNNING) == (hostile.letter in board.countdowns)
        assert (hostile.alertness is Alertness.AWARE) == (hostile.target is not None)
        assert hostile.target in (None, *(s.number for s in board.living)) or not board.living


def _count(gear: list[Gear]) -> Counter[str]:
    counters: Counter[str] = Counter()
    for item in gear:
        counters[item.name] += item.count
        counters.update(item.magazines)
    return counters


def _supplies(board: Board) -> Counter[str]:
    """Every piece of gear and ammo counter: carried, lying or laid as a charge."""
    gear = [item for holder in (*board.soldiers, *board.slots) for item in holder.gear]
    return _count(gear) + Counter(c.weapon.name for slot in board.slots for c in slot.charges)


def _used_up(board: Board, action: act.Action) -> Callable[[list[Event]], Counter[str]]:
    """What the action may take out of the game, given what it turns out to do."""
    number = board.pending.soldier if board.pending else act.actor(action)
    carried = [copy(gear) for gear in board.soldier(number).gear] if number else []
    serial = getattr(action, "weapon", getattr(board.pending, "weapon", None))
    weapon = next((gear for gear in carried if gear.serial == serial), None)

    packs = (gear for soldier in board.living for gear in soldier.gear)
    rides = _count([gear for gear in packs if getattr(gear.card, "landing", None)])

    def used_up(events: list[Event]) -> Counter[str]:
        gone: Counter[str] = Counter()
        for event in events:
            match event:
                case soldiers.Fired() if weapon and isinstance(weapon.card, WeaponCard):
                    gone[weapon.name] += weapon.card.expended
                    gone.update([weapon.loaded] if event.emptied else [])
                case hostiles.AttackCancelled() if event.weapon:
                    gone[weapon.loaded] += 1
                case soldiers.Treated():
                    gone[next(g.name for g in carried if "bandage" in g.card.keywords)] += 1
                case add_ons.Landed():
                    gone = rides  # spare ones are left behind too
                case soldiers.GearHandled(how="triggered"):
                    gone[event.gear] += 1
                case soldiers.GearHandled(how="discarded") if event.count and action.count:
                    gone[event.gear] += action.count
                case soldiers.GearHandled(how="discarded"):
                    gone += _count([g for g in carried if action.gear in (g.serial, g.mount)])
        return +gone

    return used_up


def _is_news(event: Event, pack: Pack) -> bool:
    match event:
        case soldiers.Fired():
            return bool(event.rolls)
        case soldiers.CardsDrawn():
            return bool(event.cards)
        case hostiles.HostileEntered():  # an Embedded target is on show from the start
            return all(face.name != event.hostile.name for face in pack.embedded.values())
    return isinstance(event, _NEWS)
