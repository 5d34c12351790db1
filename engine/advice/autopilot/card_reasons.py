"""What playing an Action card does here, in words that hold whether or not it is a good play."""

from engine.cards.action_cards import ActionCard
from engine.cards.effects import Do, Effect, Modifier, Stat
from engine.errors import count, listed
from engine.rules.effects import wasted
from engine.state.actions import PlayCard
from engine.state.board import Board

_DOES = {
    Do.RALLY: "gets {soldier} moving without an Action",
    Do.RELOAD: "reloads without an Action",
    Do.GAIN_ACTION: "lets {soldier} do more this turn",
    Do.GAIN_XP: "earns {soldier} XP to Upgun or Evade with",
    Do.DRAW: "gives {soldier} more cards",
    Do.RECON: "finds a Location for the route",
    Do.HEAL: "gives {soldier} back some Health",
    Do.PIN_ALL: "keeps {hostile} down, and all who are there too",
    Do.REVEAL: "shows what {hostile} really is",
    Do.PIN: "keeps {hostile} down",
    Do.STALL: "keeps {hostile} from the alarm a little longer",
    Do.LURE: "draws {hostile} away",
    Do.SLIP_PAST: "gets rid of {hostile} without a sound",
    Do.CALM: "puts {hostile} off raising the alarm",
    Do.SURE_KILL: "strikes {hostile} without a roll or a sound",
    Do.RESUPPLY: "finds {soldier} more ammo",
}
_HELPS_TO = {
    Stat.ATTACK: "hit",
    Stat.DICE: "hit",
    Stat.DEFEAT_COVER: "beat Cover",
    Stat.KILLS: "kill more at once",
    Stat.NOISE: "attack quietly",
    Stat.MOVE: "Move for fewer cards",
    Stat.SHADOWS: "go unheard",
    Stat.COVER: "stay unhurt",
    Stat.ENVIRONMENT: "endure the ground",
    Stat.FIRST_AID: "treat wounds",
    Stat.PICK: "open locks",
    Stat.HACK: "open locks",
}


def card_reason(board: Board, action: PlayCard, card: ActionCard) -> str:
    text, soldier = card.text(action.play.upgun), board.soldier(action.soldier)
    useful = (effect for effect in text.effects if not wasted(board, effect, soldier))
    does = [words for effect in useful if (words := _does(board, action, effect))]
    if helps := dict.fromkeys(filter(None, map(_helps_to, text.modifiers))):
        does.append(f"helps {'the squad' if card.team else soldier.name} to {listed(list(helps))}")
    price = f", for {made} Noise" if (made := text.amount(Do.MAKE_NOISE)) else ""
    return f"{card.name} {listed(does) or 'does what its card says'}{price}."


def _does(board: Board, action: PlayCard, effect: Effect) -> str:
    match effect.do:
        case Do.GAIN_TIME if board.defending:
            return "shortens the time that we have to hold"
        case Do.GAIN_TIME:
            return f"adds {effect.amount} to the {count(board.turns_left, 'turn')} left"
        case Do.QUIET:
            return f"brings the Noise down from {board.noise}"
    hostile = board.hostile(action.hostile).name if action.hostile else ""
    soldier = board.soldier(action.soldier).name
    return _DOES.get(effect.do, "").format(soldier=soldier, hostile=hostile)


def _helps_to(modifier: Modifier) -> str | None:
    helps = modifier.amount < 0 if modifier.stat is Stat.NOISE else modifier.amount > 0
    return _HELPS_TO.get(modifier.stat) if helps else None
