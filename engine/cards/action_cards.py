"""Action cards."""

from collections.abc import Iterator
from functools import cached_property

from engine.cards.base import (
    Few,
    GameCard,
    Positive,
)
from engine.cards.effects import (
    EFFECTS_BY_WINDOW,
    AttackType,
    Effects,
    Modifiers,
    Price,
    Text,
    Window,
)


class ActionCard(GameCard):
    window: Window
    copies: Positive = 1
    actions: Few = 0
    discards: Few = 0
    modifiers: Modifiers = ()
    effects: Effects = ()
    upgun: Text | None = None  # replaces the whole text, for 1 XP
    attack_types: tuple[AttackType, ...] = ()  # any, if left out
    support: bool = False  # may be played for another Soldier
    team: bool = False  # its lasting modifiers help every Soldier
    retain: Price | None = None

    def text(self, upgunned: bool) -> Text:
        return self.upgun if upgunned and self.upgun else self._plain_text

    @cached_property
    def _plain_text(self) -> Text:
        return Text(modifiers=self.modifiers, effects=self.effects)

    def faults(self) -> Iterator[tuple[str, str]]:
        possible = EFFECTS_BY_WINDOW[self.window]
        upgunned = self.upgun.effects if self.upgun else ()
        for field, effects in ("effects", self.effects), ("upgun.effects", upgunned):
            for do in (effect.do for effect in effects if effect.do not in possible):
                windows = " or ".join(w for w in Window if do in EFFECTS_BY_WINDOW[w])
                advice = f"make its window {windows}" if windows else "no Action card can have it"
                yield field, f"{do} cannot happen in the {self.window} window; {advice}"
        if self.retain and not (self.window is Window.TURN and (self.modifiers or self.rules_text)):
            yield "retain", "only a turn card with modifiers or rules_text can be retained"
        if self.rules_text and self.window is Window.MARKER:
            yield "rules_text", "a Location Marker is never played, so nobody would see its text"
        if self.actions and self.window in (Window.DEFENCE, Window.AFTER_HIT):
            yield "actions", "a card played in the Hostile Turn cannot cost an Action"
