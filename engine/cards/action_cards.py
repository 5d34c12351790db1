"""Action cards."""

from collections.abc import Iterator
from functools import cached_property

from engine.cards.base import (
    Card,
    Few,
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


class ActionCard(Card):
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

    def faults(self) -> Iterator[str]:
        for effect in self.effects + (self.upgun.effects if self.upgun else ()):
            if effect.do not in EFFECTS_BY_WINDOW[self.window]:
                allowed = ", ".join(sorted(EFFECTS_BY_WINDOW[self.window])) or "discarding"
                yield f"{effect.do} cannot happen in the {self.window} window, only {allowed}"
        if self.retain and not (self.window is Window.TURN and self.modifiers):
            yield "only a turn card with modifiers can be retained"
        if self.actions and self.window in (Window.DEFENCE, Window.AFTER_HIT):
            yield "a card played in the Hostile Turn cannot cost an Action"
