"""Modifiers and effects as one would say them: "+1 attack against a runner", "draw 2 cards".

Every stat, condition and effect goes by its own name. These tables add the other ways to say it,
of which the first is the one that we write.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import StrEnum
from typing import Any, TypeVar

from engine.cards.effects import AIMED_AT_A_HOSTILE, Condition, Do, Stat
from engine.cards.loader.problems import nearest, quoted
from engine.cards.names import words
from engine.cards.sheets.entries import in_quotes, quote, split, unquote

E = TypeVar("E", bound=StrEnum)

_STATS = {
    Stat.NOISE: ("noise", "noise per die"),
    Stat.MOVE: ("move", "movement"),
    Stat.DICE: ("to the number of attack dice", "extra dice"),
    Stat.KILLS: ("EKIA on a kill", "EKIA"),
    Stat.HANDLER: ("handler", "their dog's rolls"),
}
_CONDITIONS = {
    Condition.ALWAYS: ("",),
    Condition.ON_DUTY: ("before the alarm",),
    Condition.ON_ALERT: ("after the alarm",),
    Condition.UNAWARE: ("against an Unaware target", "against Unaware or Paused targets"),
    Condition.RUNNER: ("against a runner", "going for the alarm"),
    Condition.REVEALED: ("against a Revealed target",),
    Condition.RANGE_0: ("at Range 0",),
    Condition.AT_RANGE: ("at Range 1 or more", "at Range 1+"),
    Condition.BIPOD: ("on its Bipod",),
    Condition.WOUNDED: ("while wounded",),
    Condition.ALONE: ("while alone", "while alone in a Location"),
    Condition.RANGED: ("with guns",),
    Condition.THROWN: ("with Thrown weapons",),
    Condition.MINE: ("with Mines",),
    Condition.HAND_TO_HAND: ("in hand-to-hand", "HtH"),
}
# The amount goes at the #, and an (s) comes with any amount but 1.
_EFFECTS = {
    Do.FREE_ACTION: ("free action", "it costs no Action"),
    Do.REROLL: ("reroll #", "reroll # dice", "reroll # attack dice"),
    Do.CANCEL_ATTACK: ("cancel the attack",),
    Do.SOFTEN: ("take # wound(s) less", "prevent # wounds"),
    Do.RALLY: ("remove # Suppress",),
    Do.HEAL: ("heal # wound(s)",),
    Do.RELOAD: ("reload", "reload an empty weapon"),
    Do.GAIN_ACTION: ("gain # Action(s)",),
    Do.GAIN_XP: ("gain # XP",),
    Do.GAIN_TIME: ("gain # turn(s)", "add # turns to the Timer"),
    Do.DRAW: ("draw # card(s)", "draw # Action cards"),
    Do.RECON: ("recon", "draw # Locations"),
    Do.QUIET: ("lower the Noise by #", "reduce the Noise by #", "remove # Noise"),
    Do.MAKE_NOISE: ("make # Noise", "add # Noise"),
    Do.REVEAL: ("reveal a Hostile",),
    Do.PIN: ("pin a Hostile", "put # Suppress on a Hostile", "suppress a Hostile"),
    Do.PIN_ALL: ("pin all", "pin all Hostiles in a Location"),
    Do.CALM: ("calm a Hostile",),
    Do.SURE_KILL: ("put # EKIA on a Hostile",),
    Do.RESUPPLY: ("find # magazine(s)", "find # subsonic magazines"),
    Do.SLIP_PAST: ("slip past a Hostile of Evade #",),
    Do.AMBUSH: ("ambush of value #", "Hostiles of value # appear"),
    Do.STALL: ("stall a runner by #",),
    Do.LURE: ("lure a Hostile # slot(s)", "lure a Hostile back # slots"),
    Do.WOUND: ("take # wound(s)", "suffer # wounds"),
    Do.SUPPRESS: ("take # Suppress", "suffer # Suppress"),
    Do.LOSE_CARDS: ("lose # card(s)", "lose # Action cards at random"),
    Do.LOSE_TIME: ("lose # turn(s)", "take # turns off the Timer"),
}
# Not "Hostile" or "target": "-1 to Hostile attacks" must not pass for "-1 attack".
_FILLER = re.compile(
    "an?|the|to|of|on|in|at|by|its|with|when|while|if|for|against|vs|rolls?|your|using"
)
_MISSPELT = 80  # out of 100
_NUMBER = r"(?:[+-] ?)?[0-9]+"
_COUNTS = "one", "two", "three", "four", "five", "six"
_MINUSES = str.maketrans(dict.fromkeys("–—−", "-"))


class AmbiguousError(ValueError):
    """The words fit both an effect and a modifier."""


def _in_figures(phrase: str) -> str:
    """With 2 for "two", and a minus for any dash."""
    for number, word in enumerate(_COUNTS, start=1):
        phrase = re.sub(rf"\b{word}\b", str(number), phrase, flags=re.IGNORECASE)
    return phrase.translate(_MINUSES)


def _gist(phrase: str) -> str:
    phrase = phrase.casefold().replace("(s)", "").replace("re-roll", "reroll")
    said = ("dice" if word == "die" else word for word in words(phrase))
    return "".join(word.removesuffix("s") for word in said if not _FILLER.fullmatch(word))


def _ways(member: E, others: Mapping[E, tuple[str, ...]]) -> tuple[str, ...]:
    return *others.get(member, ()), member.replace("_", " ")


def _by_gist(members: Iterable[E], others: Mapping[E, tuple[str, ...]]) -> dict[str, E]:
    return {_gist(way): member for member in members for way in _ways(member, others)}


_DOS = {_gist(f"{do} a Hostile"): do for do in AIMED_AT_A_HOSTILE} | _by_gist(Do, _EFFECTS)
_WHENS = _by_gist(Condition, _CONDITIONS)
# A condition may come first, as in "+1 ranged attack", or have a noun after it.
_STATS_WHEN = {
    gist: (stat, when)
    for first, stat in _by_gist(Stat, _STATS).items()
    for second, when in _WHENS.items()
    for noun in (("", "target", "hostile", "weapon", "attack") if second else ("",))
    for gist in (second + first, first + second + noun)
}


def write_modifier(modifier: Mapping[str, Any]) -> str:
    stat = _ways(Stat(modifier["stat"]), _STATS)[0]
    when = _ways(Condition(modifier.get("when", Condition.ALWAYS)), _CONDITIONS)[0]
    return f"{modifier['amount']:+} {stat} {when}".strip()


def read_modifier(text: str) -> dict[str, Any]:
    signed = re.sub(r"(?i)^(?:add|gain|get) (?=[+-]? ?\d)", "", _in_figures(text))
    signed = re.sub(r"(?i)^subtract (\d+) from", r"-\1", signed)
    amount = re.search(rf"^{_NUMBER}|(?<= )[+-] ?\d+", signed)
    if not amount:
        raise ValueError(f'{quoted(text)} needs an amount, as in "+1 attack against a runner"')
    rest = f"{signed[: amount.start()]} {signed[amount.end() :]}"
    if not (found := _STATS_WHEN.get(_gist(rest))):
        if when := _WHENS.get(_gist(rest)):
            example = f"{amount[0]} attack {_ways(when, _CONDITIONS)[0]}".strip()
            raise ValueError(f'{quoted(text)} does not say what it adds to, as in "{example}"')
        if meant := nearest(_gist(rest), _STATS_WHEN, _MISSPELT):
            stat, when = _STATS_WHEN[meant]
            guess = write_modifier({"stat": stat, "amount": 1, "when": when}).removeprefix("+1")
            raise ValueError(f'{quoted(text)} is unknown; did you mean "{amount[0]}{guess}"?')
        raise _unknown(text, 'a modifier such as "+1 attack against a runner"')
    return {"stat": found[0], "amount": amount[0], "when": found[1]}


def is_only_a_modifier(text: str) -> bool:
    """Though it was typed among the effects, where a card prints it."""
    try:
        read_effect(text)
    except AmbiguousError:
        return False
    except ValueError:
        with suppress(ValueError):
            return bool(read_modifier(text))
    return False


def write_effect(effect: Mapping[str, Any]) -> str:
    amount, way = effect.get("amount", 1), _ways(Do(effect["do"]), _EFFECTS)[0]
    way += " #" * ("#" not in way and amount != 1)
    phrase = way.replace("#", str(amount)).replace("(s)", "s" * (amount != 1))
    phrase += f" within Range {effect['range']}" if "range" in effect else ""
    if card := effect.get("card"):  # a full stop would end the effect
        return f"{phrase} for {in_quotes(card) if '.' in card else quote(card)}"
    return phrase


def read_effect(text: str) -> dict[str, Any]:
    phrase, *card = split(text, " for ", most=1)
    effect: dict[str, Any] = {"card": unquote(card[0])} if card else {}
    phrase = _in_figures(phrase)
    if noise := re.fullmatch(r"([+-]) ?(\d+) noise\.?", phrase, re.IGNORECASE):
        once = f"make {noise[2]} Noise" if noise[1] == "+" else f"lower the Noise by {noise[2]}"
        raise AmbiguousError(
            f'{quoted(text)} could mean two things; write "{once}" if it happens once, '
            f'or "{noise[1]}{noise[2]} Noise per die" for an attack'
        )
    phrase = re.sub(r"^\+", "gain ", phrase)
    for field, pattern in (
        ("range", rf"\b(?:within )?range ({_NUMBER})"),
        ("amount", f"({_NUMBER})"),
    ):
        if found := re.search(pattern, phrase, re.IGNORECASE):
            effect[field] = found[1]
            phrase = f"{phrase[: found.start()]} {phrase[found.end() :]}"
    if do := _DOS.get(_gist(phrase)):
        return {"do": do} | effect
    if meant := nearest(_gist(phrase), _DOS, _MISSPELT):
        guess = write_effect({"do": _DOS[meant], "amount": int(effect.get("amount", "1")[-2:])})
        raise ValueError(f'{quoted(text)} is unknown; did you mean "{guess}"?')
    raise _unknown(text, 'an effect such as "draw 2 cards"')


def _unknown(text: str, example: str) -> ValueError:
    return ValueError(
        f"{quoted(text)} is unknown; write {example}, from the template's Words sheet, "
        "or put it under Rules text for the players to apply"
    )


def stats() -> list[str]:
    return [_ways(stat, _STATS)[0] for stat in Stat]


def conditions() -> list[str]:
    return [way for when in Condition if (way := _ways(when, _CONDITIONS)[0])]


def effects() -> list[str]:
    return [write_effect({"do": do}) for do in Do]
