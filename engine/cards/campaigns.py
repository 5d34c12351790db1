"""A campaign as it is written: chapters that lead to one another, and their endings."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from engine.cards.base import Card, CardId, Few, Name, Positive
from engine.cards.scenarios import MissionCards

Story = Annotated[str, Field(max_length=400)]
Onward = Annotated[tuple[CardId, ...], Field(max_length=4)]


class Ending(Card):
    """Its flavor is the end of the story."""

    won: bool  # the last mission, and so the campaign
    wins: Few = 0  # the fewest missions won
    alert: Few | None = None  # the highest that the region's may be

    def fits(self, won: bool, wins: int, alert: int) -> bool:
        return won == self.won and wins >= self.wins and (self.alert is None or alert <= self.alert)


class Chapter(Card):
    """One mission of a campaign. Its flavor is the briefing."""

    orders: MissionCards
    won: Story = ""
    lost: Story = ""
    reward: CardId | None = None  # a Twist for the rest of the campaign, if it is won
    cost: CardId | None = None  # and one if it is lost
    next: Onward = ()  # the team chooses one
    next_if_lost: Onward = ()  # the same, if left out
    endings: tuple[CardId, ...] = ()  # the first that fits is told

    def leads_to(self, won: bool) -> tuple[str, ...]:
        return self.next if won else self.next_if_lost or self.next

    @property
    def onward(self) -> tuple[str, ...]:
        """Wherever it can lead."""
        return tuple(dict.fromkeys(self.next + self.next_if_lost))


class Campaign(Card):
    first: CardId
    roster: tuple[CardId, ...] = Field(min_length=1, max_length=12)  # the first choices first
    squad: int = Field(default=3, ge=1, le=6)  # Soldiers, unless there are more players
    extra_soldier: CardId | None = None  # a Twist for each Soldier beyond those
    alerts: tuple[CardId, ...] = Field(default=(), max_length=6)  # each level adds one Twist
    alert: Few = 0  # at the start
    promotions: tuple[CardId, ...] = ()  # the Skills on offer
    merit: tuple[Positive, ...] = Field(default=(2, 6, 11), max_length=6)  # for each promotion
    callsigns: tuple[Name, ...] = ()  # for replacements

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.alert > len(self.alerts):
            yield "alert", f"is {self.alert}, and alerts has only {len(self.alerts)} levels"
        if len(set(self.roster)) < len(self.roster):
            yield "roster", "names a Soldier twice"
