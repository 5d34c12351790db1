"""One-shot effects: when each would do something, and what it does."""

from engine.cards.effects import Do, Effect
from engine.errors import Refusal, Rule
from engine.rules import gear, hands, hostiles, noise, wounds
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
        case Do.RELOAD if not _empty_weapon(soldier):
            return f"{soldier.name} has no empty weapon with ammo for it"
        case Do.DRAW | Do.RECON if not soldier.is_player:
            return f"{soldier.name} has no hand"
        case Do.RECON if not board.empty_slots:
            return "the route has no empty slot"
        case Do.QUIET if not board.noise:
            return "the Noise is at 0"
    return None


def resolve(game: Game, effect: Effect, soldier: Soldier) -> None:
    if wasted(game.board, effect, soldier):
        return
    match effect.do:
        case Do.RALLY:
            wounds.add_suppress(game, soldier, -effect.amount)
        case Do.RELOAD if weapon := _empty_weapon(soldier):
            gear.reload(game, soldier, weapon, gear.best_ammo(weapon.spare))
        case Do.GAIN_ACTION:
            soldier.actions += effect.amount
            game.tell(Gained(soldier.tag, effect.do, effect.amount))
        case Do.GAIN_XP:
            soldier.xp += effect.amount
            game.tell(Gained(soldier.tag, effect.do, effect.amount))
        case Do.GAIN_TIME:
            game.board.turns_left += effect.amount
            game.tell(Gained(soldier.tag, effect.do, effect.amount))
        case Do.DRAW:
            hands.draw(game, soldier, effect.amount)
        case Do.RECON:
            for _ in range(effect.amount):
                hands.recon(game, soldier, effect.card)
        case Do.QUIET:
            noise.shift(game, -effect.amount, "card")
        case Do.MAKE_NOISE:
            noise.make_noise(game, effect.amount, soldier.slot)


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
        case Do.PIN if hostile.face.ignores_suppress or not hostile.open_reticles:
            raise Refusal(Rule.SUPPRESS, f"{hostile.name} cannot take another Suppress.")
        case Do.STALL if board.on_alert or hostile.letter not in board.countdowns:
            raise Refusal(Rule.HOSTILES, f"{hostile.name} has no countdown running.")
        case Do.LURE if not _can_be_lured(hostile):
            raise Refusal(
                Rule.HOSTILES,
                f"{hostile.name} will not be lured. It takes an Unaware or Paused Hostile that "
                "can move, has no Suppress, is past slot 1 and is not part of the Objective.",
            )
        case Do.SLIP_PAST if hostiles.evade_cost(hostile) > effect.amount:
            raise Refusal(
                Rule.EVADE,
                f"{hostile.name} has Evade {hostile.face.evade}, and the card "
                f"slips past {effect.amount} or less.",
            )


def resolve_on(game: Game, effect: Effect, hostile: Hostile) -> None:
    """An earlier effect of the same card may have Revealed the target, or removed it."""
    board = game.board
    if hostile.letter not in board.hostiles:
        return
    match effect.do:
        case Do.REVEAL if not hostile.revealed:
            hostiles.reveal(game, hostile)
        case Do.PIN if not hostile.face.ignores_suppress:
            before = hostile.suppress
            hostile.suppress = min(hostile.standing, before + effect.amount)
            game.tell(Pinned(hostile.tag, before, hostile.suppress))
        case Do.STALL if countdown := board.countdowns.get(hostile.letter):
            countdown.left += effect.amount
            game.tell(CountdownMoved(hostile.tag, countdown.left - effect.amount, countdown.left))
        case Do.LURE if _can_be_lured(hostile):
            hostiles.walk(game, hostile, max(1, hostile.slot - effect.amount))
        case Do.SLIP_PAST if hostile.face.evade is not None and hostile.face.evade <= effect.amount:
            hostiles.remove(game, hostile, Departure.EVADED)


def _can_be_lured(hostile: Hostile) -> bool:
    free = hostile.face.stays is not None and not hostile.objective and not hostile.suppress
    return free and hostile.unsuspecting and hostile.slot > 1


def _empty_weapon(soldier: Soldier) -> Gear | None:
    return next((weapon for weapon in soldier.gear if weapon.empty and weapon.spare), None)
