"""The ids by which a posted button finds its answer, and knows the cost and odds that it showed.

Buttons outlive releases, so the text that is hashed is spelled out here and must never change.
A field that is not listed is no part of an id.
"""

from enum import Enum
from fractions import Fraction
from hashlib import sha256

from engine.advice.odds import AttackOdds
from engine.advice.quote import Quote, Shot, Stride
from engine.cards import effects
from engine.cards.action_cards import ActionCard
from engine.cards.gear import Ammo, FireMode
from engine.rules.modifiers import Played
from engine.rules.payment import Cost
from engine.state.actions import (
    Action,
    Adjust,
    Answer,
    Hardship,
    Held,
    Play,
    SoldierAction,
    Spend,
    Tally,
    TeamAction,
)
from engine.state.decisions import AttackProfile, ModeProfile
from engine.state.pieces import Bonus, HostileTag, SoldierTag

# An action is spelled from its stored `kind`, with those of these fields that it has.
_ACTION_FIELDS = (
    "play soldier patient wound slot spend hostile weapon gear ammo to cards goggles mode door "
    "discards location card hardship discipline what amount kind"
)
_SPELLINGS: dict[type, str] = {
    Quote: "Quote action cost strides alarm success noise entrance movement profile shots "
    "companions perils",
    Cost: "Cost actions xp discards played ticks",
    Held: "Held owner card",
    Play: "Play owner card upgun",
    Played: "Played owner card upgunned",
    Stride: "Stride runner before after",
    Shot: "Shot mode odds alarm",
    AttackOdds: "AttackOdds mode noise kill eliminate suppress hold reload no_shot",
    AttackProfile: "AttackProfile weapon range modes kill reload cover attack_bonuses "
    "cover_bonuses silenced spray standing suppressible draws_counter noise_bonuses",
    ModeProfile: "ModeProfile mode noise",
    FireMode: "FireMode name dice explosion",
    Bonus: "Bonus source amount",
    HostileTag: "HostileTag letter name",
    SoldierTag: "SoldierTag number name",
    Fraction: "Fraction",
    ActionCard: "ActionCard id name flavor window copies actions discards modifiers effects upgun "
    "attack_types support team retain",
    effects.Text: "Text modifiers effects",
    effects.Modifier: "Modifier stat amount when",
    effects.Effect: "Effect do amount range card",
    effects.Price: "Price actions team_actions xp discards",
    effects.AttackType: "AttackType",
    effects.Condition: "Condition",
    effects.Do: "Do",
    effects.Stat: "Stat",
    effects.Window: "Window",
    Ammo: "Ammo",
    Hardship: "Hardship",
    Spend: "Spend",
    Tally: "Tally",
}


def answer_id(answer: Action) -> str:
    return sha256(_spell(answer).encode()).hexdigest()[:8]


def quote_id(offer: Quote, question: int | None) -> str:
    """Changes with the cost or the odds, and from one decision to the next."""
    return sha256(_spell((offer, question)).encode()).hexdigest()[:12]


def _spell(value: object) -> str:
    if type(value) is tuple:
        return f"({', '.join(map(_spell, value))}{',' * (len(value) == 1)})"
    if type(value) in (str, int, bool, type(None)):
        return repr(value)
    if isinstance(value, SoldierAction | TeamAction | Answer | Adjust):
        name = value.kind.title().replace("_", "")
        fields = [field for field in _ACTION_FIELDS.split() if hasattr(value, field)]
    else:
        name, *fields = _SPELLINGS[type(value)].split()
    if isinstance(value, Enum):
        return f"<{name}.{value.value.upper()}: '{value.value}'>"
    if isinstance(value, Fraction):
        return f"{name}({value.numerator}, {value.denominator})"
    return f"{name}({', '.join(f'{field}={_spell(getattr(value, field))}' for field in fields)})"
