"""The effect vocabulary as plain text."""

from collections.abc import Iterable
from typing import assert_never

from engine.cards.effects import SENSES, Condition, Do, Effect, Modifier, Price, Stat, Text
from engine.queries import count, listed

_STATS = {
    Stat.ATTACK: "Attack",
    Stat.DEFEAT_COVER: "Defeat Cover",
    Stat.NOISE: "Noise per die",
    Stat.DICE: "to the number of attack dice",
    Stat.KILLS: "EKIA on a kill",
    Stat.MOVE: "Move",
    Stat.SHADOWS: "to the Shadows roll",
    Stat.COVER: "Cover",
    Stat.ENVIRONMENT: "to Environment rolls",
    Stat.FIRST_AID: "to first aid",
    Stat.PICK: "to Pick",
    Stat.HACK: "to Hack",
    Stat.LANDING: "to the landing roll",
    Stat.GUIDANCE: "to Guidance rolls",
    Stat.HANDLER: "to their dog's rolls",
    Stat.BOMB: "Bomb",
    Stat.FRIENDLY: "Friendly",
    Stat.RESCUE: "Rescue",
    Stat.THREAT: "Threat",
}

_CONDITIONS = {
    Condition.ALWAYS: "",
    Condition.ON_DUTY: " before the alarm",
    Condition.ON_ALERT: " after the alarm",
    Condition.UNAWARE: " against Unaware or Paused targets",
    Condition.RUNNER: " against runners",
    Condition.REVEALED: " against Revealed targets",
    Condition.RANGE_0: " at Range 0",
    Condition.AT_RANGE: " at Range 1 or more",
    Condition.BIPOD: " on its Bipod",
    Condition.WOUNDED: " while wounded",
    Condition.ALONE: " while alone in a Location",
    Condition.RANGED: " with guns",
    Condition.THROWN: " with Thrown weapons",
    Condition.MINE: " with Mines",
    Condition.HAND_TO_HAND: " in hand-to-hand",
}


def modifiers(parts: Iterable[Modifier]) -> str:
    return ", ".join(f"{m.amount:+} {_STATS[m.stat]}{_CONDITIONS[m.when]}" for m in parts)


def text(says: Text) -> str:
    return "; ".join(filter(None, [modifiers(says.modifiers), *map(effect, says.effects)]))


def each(consequences: Iterable[Effect]) -> str:
    return "; ".join(map(effect, consequences)) or "nothing happens"


def card_name(card_id: str) -> str:
    """For a card that another names by id."""
    return card_id.replace("-", " ").title()


def verb(skill: Stat) -> str:
    """What a Soldier does to a lock."""
    return "Search" if skill in SENSES else skill.title()


def effect(does: Effect) -> str:
    amount = does.amount
    reach = "" if does.range is None else f" within Range {does.range}"
    match does.do:
        case Do.FREE_ACTION:
            return "it costs no Action (runners still advance)"
        case Do.REROLL:
            dice = "1 missed attack die" if amount == 1 else f"up to {amount} missed attack dice"
            return f"roll {dice} again"
        case Do.CANCEL_ATTACK:
            return "cancel the attack"
        case Do.SOFTEN:
            return f"take {count(amount, 'wound')} less"
        case Do.RALLY:
            return f"remove {amount} Suppress (runners advance)"
        case Do.HEAL:
            return f"heal {count(amount, 'wound')}"
        case Do.RELOAD:
            return "reload an empty weapon (runners advance)"
        case Do.RESUPPLY:
            return f"find {count(amount, 'subsonic magazine')} for the gun that has the fewest"
        case Do.GAIN_ACTION:
            return f"gain {count(amount, 'Action')}"
        case Do.GAIN_XP:
            return f"gain {amount} XP"
        case Do.GAIN_TIME:
            return f"add {count(amount, 'turn')} to the Timer"
        case Do.DRAW:
            return f"draw {count(amount, 'card')}"
        case Do.RECON if does.card:
            return f"Recon {card_name(does.card)} into your hand"
        case Do.RECON:
            return f"Recon: draw {count(amount, 'Location')}"
        case Do.QUIET:
            return f"lower the Noise by {amount}"
        case Do.MAKE_NOISE:
            return f"make {amount} Noise"
        case Do.REVEAL:
            return f"Reveal a Hostile{reach}"
        case Do.PIN:
            return f"put {amount} Suppress on a Hostile{reach} without alerting it"
        case Do.PIN_ALL:
            return f"put {amount} Suppress on a Hostile{reach} and on every other in its Location"
        case Do.STALL:
            return f"add {amount} to the countdown of a runner{reach}"
        case Do.LURE:
            return f"lure an unsuspecting Hostile{reach} back by {count(amount, 'slot')}"
        case Do.SLIP_PAST:
            return f"Evade a Hostile{reach} for free if its Evade is {amount} or less"
        case Do.CALM:
            return f"make a Paused Hostile or a runner{reach} Unaware again"
        case Do.SURE_KILL:
            return f"put {amount} EKIA on a Hostile{reach}, with no roll and no Noise"
        case Do.WOUND:
            return f"take {count(amount, 'wound')}"
        case Do.SUPPRESS:
            return f"take {amount} Suppress"
        case Do.LOSE_CARDS:
            return f"lose {count(amount, 'Action card')} at random"
        case Do.LOSE_TIME:
            return f"take {count(amount, 'turn')} off the Timer"
        case Do.AMBUSH:
            return f"Hostiles of value {amount} appear there"
        case _:
            assert_never(does.do)


def price(asked: Price) -> str:
    parts = {
        count(asked.actions, "Action"): asked.actions,
        f"{count(asked.team_actions, 'Action')} from any Soldiers": asked.team_actions,
        f"{asked.xp} XP": asked.xp,
        count(asked.discards, "discard"): asked.discards,
    }
    return listed([words for words, amount in parts.items() if amount]) or "free"
