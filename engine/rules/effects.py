"""One-shot effects: when each would do something, and what it does."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from engine.cards.effects import FOR_THE_WHOLE_TEAM, Aimed, Do, Effect, Text
from engine.errors import Refusal, Rule
from engine.rules import alertness, gear, hands, hostiles, noise, wounds
from engine.state.board import Board
from engine.state.events.hostiles import CountdownMoved, Departure, Pinned
from engine.state.events.soldiers import Gained
from engine.state.game import Game
from engine.state.pieces import Gear, Hostile, Soldier


def wasted(board: Board, effect: Effect, soldier: Soldier) -> str | None:
    """Why an effect on a Soldier would do nothing."""
    match effect.do:
        case Do.RALLY if not soldier.suppress:
            return f"{soldier.name} is not Suppressed"
        case Do.HEAL if not soldier.wounds:
            return f"{soldier.name} is not wounded"
        case Do.RELOAD if not _empty_weapon(soldier):
            return f"{soldier.name} has no empty weapon with ammo for it"
        case Do.RESUPPLY if not any(map(gear.room_for_ammo, soldier.gear)):
            return f"{soldier.name} has no gun that is short of ammo"
        case Do.DRAW | Do.RECON if not soldier.is_player:
            return f"{soldier.name} has no hand"
        case Do.RECON if not board.empty_slots:
            return "the route has no empty slot"
        case Do.GAIN_TIME if board.defending and board.turns_left == 1:
            return "this is already the last turn"
        case Do.QUIET if not board.noise:
            return "the Noise is at 0"
    return None


def resolve(game: Game, effect: Effect, soldier: Soldier, hostile: Hostile | None = None) -> None:
    if wasted(game.board, effect, soldier):
        return
    match do := effect.do:
        case Do.RALLY:
            wounds.add_suppress(game, soldier, -effect.amount)
        case Do.HEAL:
            wounds.heal(game, soldier, effect.amount)
        case Do.RELOAD:
            weapon = _empty_weapon(soldier)
            assert weapon
            gear.reload(game, soldier, weapon, gear.best_ammo(weapon.spare))
        case Do.RESUPPLY:
            gear.resupply(game, soldier, effect.amount)
        case Do.GAIN_ACTION:
            soldier.actions += effect.amount
            game.tell(Gained(soldier.tag, do, effect.amount))
        case Do.GAIN_XP:
            soldier.xp += effect.amount
            game.tell(Gained(soldier.tag, do, effect.amount))
        case Do.GAIN_TIME | Do.LOSE_TIME:
            _shift_timer(game, soldier, effect)
        case Do.DRAW:
            hands.draw(game, soldier, effect.amount)
        case Do.RECON:
            for _ in range(effect.amount):
                hands.recon(game, soldier, effect.card)
        case Do.QUIET:
            noise.shift(game, -effect.amount, "card")
        case Do.MAKE_NOISE:
            noise.make_noise(game, effect.amount, soldier.slot)
        case Do.WOUND:
            wounds.wound(game, soldier, effect.amount)
        case Do.SUPPRESS:
            wounds.add_suppress(game, soldier, effect.amount)
        case Do.LOSE_CARDS:
            hands.lose(game, soldier, effect.amount)
        case Do.AMBUSH:
            hostiles.draw_worth(game, effect.amount, soldier.slot)
        case (
            Do.REVEAL | Do.PIN | Do.PIN_ALL | Do.STALL | Do.LURE | Do.SLIP_PAST | Do.CALM
            | Do.SURE_KILL
        ):  # fmt: skip
            # An earlier effect of the same card may have removed the target.
            if hostile and hostile.letter in game.board.hostiles:
                _resolve_on(game, do, effect.amount, soldier, hostile)
        case Do.FREE_ACTION | Do.REROLL | Do.CANCEL_ATTACK | Do.SOFTEN:
            raise AssertionError(f"{do} belongs to the action that its card is played on")
        case _:
            assert_never(do)


def befall(game: Game, effects: Iterable[Effect], soldiers: Sequence[Soldier]) -> None:
    """Each effect on each Soldier, except that what concerns the whole team happens once."""
    for effect in effects:
        if effect.do in FOR_THE_WHOLE_TEAM:
            if soldiers and game.board.living:
                resolve(game, effect, soldiers[0])
            continue
        for soldier in soldiers:
            if not soldier.down:
                resolve(game, effect, soldier)


def _shift_timer(game: Game, soldier: Soldier, effect: Effect) -> None:
    """Defenders always take Time off. No effect takes away the turn that is being played."""
    board, before = game.board, game.board.turns_left
    longer = effect.do is Do.GAIN_TIME and not board.defending
    board.turns_left = max(1, before + (effect.amount if longer else -effect.amount))
    if board.turns_left != before:
        game.tell(Gained(soldier.tag, Do.GAIN_TIME, board.turns_left - before))


def check_target(board: Board, effect: Effect, soldier: Soldier, hostile: Hostile) -> None:
    distance = abs(soldier.slot - hostile.slot)
    if effect.range is not None and distance > effect.range:
        raise Refusal(
            Rule.RANGE,
            f"{hostile.name} is at Range {distance}, and the card reaches Range {effect.range}.",
        )
    match effect.do:
        case Do.REVEAL:
            hostiles.check_unrevealed(hostile)
        case Do.PIN if not _can_be_pinned(hostile):
            raise Refusal(Rule.SUPPRESS, f"{hostile.name} cannot take another Suppress.")
        case Do.PIN_ALL if not pinned_by(board, effect.do, hostile):
            where = board.slot(hostile.slot).name
            raise Refusal(Rule.SUPPRESS, f"No Hostile in {where} can take another Suppress.")
        case Do.STALL if board.on_alert or hostile.letter not in board.countdowns:
            raise Refusal(Rule.STALL, f"{hostile.name} has no countdown running.")
        case Do.LURE if not _can_be_lured(board, hostile):
            raise Refusal(
                Rule.LURE,
                f"{hostile.name} will not be lured. It takes an Unaware or Paused Hostile that "
                "can move, has no Suppress, has a slot behind it and is not part of the Objective.",
            )
        case Do.SLIP_PAST if hostiles.evade_cost(hostile) > effect.amount:
            raise Refusal(
                Rule.EVADE,
                f"{hostile.name} has Evade {hostile.face.evade}, and the card "
                f"slips past {effect.amount} or less.",
            )
        case Do.CALM if not alertness.can_be_calmed(board, hostile):
            raise Refusal(
                Rule.CALM,
                f"{hostile.name} will not be calmed. It takes a Paused Hostile or a runner, "
                "before the alarm.",
            )
        case Do.SURE_KILL:
            hostiles.check_killable(board, hostile)
            hostiles.check_unscreened(board, hostile)
            if not _can_be_taken_down(hostile):
                raise Refusal(
                    Rule.SURE_KILL, f"{hostile.name} is a hard target, or behind a shut Door."
                )


def _resolve_on(game: Game, do: Aimed, amount: int, soldier: Soldier, hostile: Hostile) -> None:
    """An earlier effect of the same card may have Revealed the target, so each looks again."""
    board = game.board
    match do:
        case Do.REVEAL:
            if not hostile.revealed:
                hostiles.reveal(game, hostile)
        case Do.PIN | Do.PIN_ALL:
            for each in pinned_by(board, do, hostile):
                before = each.suppress
                each.suppress = min(each.standing, before + amount)
                game.tell(Pinned(each.tag, before, each.suppress))
        case Do.STALL:
            if countdown := board.countdowns.get(hostile.letter):
                countdown.left += amount
                game.tell(CountdownMoved(hostile.tag, countdown.left - amount, countdown.left))
        case Do.LURE:
            if _can_be_lured(board, hostile):
                hostiles.walk(game, hostile, _behind(board, hostile, amount))
        case Do.SLIP_PAST:
            if hostile.face.evade is not None and hostile.face.evade <= amount:
                hostiles.remove(game, hostile, Departure.EVADED)
        case Do.CALM:
            if alertness.can_be_calmed(board, hostile):
                alertness.calm(game, hostile)
        case Do.SURE_KILL:
            if _can_be_taken_down(hostile):
                hostiles.take_down(game, soldier, hostile, amount)
        case _:
            assert_never(do)


def stops_a_runner(text: Text, target: Hostile) -> bool:
    """Whether a card that is aimed at this Hostile is sure to end its countdown."""
    return bool(text.amount(Do.CALM)) or text.amount(Do.SURE_KILL) >= target.standing


def pinned_by(board: Board, do: Do, target: Hostile) -> list[Hostile]:
    """Those who take a Suppress from an effect that is aimed at this Hostile."""
    caught = board.hostiles_in(target.slot) if do is Do.PIN_ALL else [target] * (do is Do.PIN)
    return list(filter(_can_be_pinned, caught))


def _can_be_pinned(hostile: Hostile) -> bool:
    return hostile.open_reticles > 0 and not hostile.face.ignores_suppress


def _can_be_taken_down(hostile: Hostile) -> bool:
    return hostile.face.draws_counter and (hostile.door_open or not hostile.face.door)


def _behind(board: Board, hostile: Hostile, slots: int) -> int:
    return hostiles.on_the_route(board, hostile.slot - slots * board.heading)


def _can_be_lured(board: Board, hostile: Hostile) -> bool:
    free = hostile.face.stays is not None and not hostile.objective and not hostile.suppress
    return free and hostile.unsuspecting and _behind(board, hostile, 1) != hostile.slot


def _empty_weapon(soldier: Soldier) -> Gear | None:
    return next((weapon for weapon in soldier.gear if weapon.empty and weapon.spare), None)
