"""Action cards."""

from functools import cached_property
from typing import Self

from pydantic import model_validator

from engine.cards.base import Card, Count, Positive
from engine.cards.effects import (
    EFFECTS_BY_WINDOW,
    AttackType,
    Effect,
    Modifier,
    Price,
    Text,
    Window,
)


class ActionCard(Card):
    window: Window
    copies: Positive = 1
    actions: Count = 0
    discards: Count = 0
    modifiers: tuple[Modifier, ...] = ()
    effects: tuple[Effect, ...] = ()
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

    @model_validator(mode="after")
    def _fits_its_window(self) -> Self:
        for effect in self.effects + (self.upgun.effects if self.upgun else ()):
            if effect.do not in EFFECTS_BY_WINDOW[self.window]:
                raise ValueError(f"{effect.do} cannot happen in the {self.window} window")
        if self.retain and not (self.window is Window.TURN and self.modifiers):
            raise ValueError("only a turn card with modifiers can be retained")
        if self.actions and self.window in (Window.DEFENCE, Window.AFTER_HIT):
            raise ValueError("a card played in the Hostile Turn cannot cost an Action")
        return self
