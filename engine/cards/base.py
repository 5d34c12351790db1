"""What every card is made of."""

import re
from collections.abc import Collection, Iterator, Sized
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PlainSerializer,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    ValidationInfo,
    WithJsonSchema,
    model_serializer,
    model_validator,
)


class Identifier:
    """Marks text that names a card."""


class Picture:
    """Marks an identifier that names a picture, whatever a card may be called."""


class Shared:
    """Marks a name that means something by being the same on several cards."""


@dataclass(frozen=True, slots=True)
class UpTo:
    """Marks where a range that is printed as "7+" ends."""

    top: int


CardId = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]{0,39}$"), Identifier]
Name = Annotated[str, Field(min_length=1, max_length=40)]
Label = Annotated[Name, Shared]
Count = Annotated[int, Field(ge=0, le=200)]
Positive = Annotated[int, Field(ge=1, le=200)]
Adjustment = Annotated[int, Field(ge=-200, le=200)]
# For numbers that the engine counts out one by one: cards, Actions, XP and ammo.
Few = Annotated[int, Field(ge=0, le=30)]
Several = Annotated[int, Field(ge=1, le=30)]


class Span(NamedTuple):
    """A run of numbers as a card prints it: "3" or "1-4"."""

    low: int
    high: int

    def covers(self, number: int) -> bool:
        return self.low <= number <= self.high

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


def not_covered_once(spans: Collection[Span], top: int) -> str:
    """The gaps and overlaps in a table that runs from 1 to `top`, such as "5, 6"."""
    numbers = range(1, top + 1)
    return ", ".join(str(n) for n in numbers if sum(span.covers(n) for span in spans) != 1)


def _read_span(printed: object) -> Span:
    match = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", str(printed))
    if not match:
        raise ValueError(f'write a number or a range such as "1-4", not {printed!r}')
    span = Span(int(match[1]), int(match[2] or match[1]))
    if span.low > span.high:
        raise ValueError(f"the range {printed!r} runs backwards")
    return span


PRINTED = PlainSerializer(str, return_type=str)
TEXT_OR_NUMBER = WithJsonSchema({"type": ["string", "integer"]})

PrintedSpan = Annotated[Span, BeforeValidator(_read_span), PRINTED, TEXT_OR_NUMBER, UpTo(20)]
D10Span = Annotated[PrintedSpan, UpTo(10)]


def is_empty(value: Sized | None) -> bool:
    """For `exclude_if`: a new field is left out when unused, so packs keep their fingerprints."""
    return not value


class Data(BaseModel):
    """Pack data: it never changes, and a misspelt field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def __getstate__(self) -> dict[Any, Any]:
        """A copy, because one thread may pickle a card while another fills a cached property."""
        return super().__getstate__() | {"__dict__": self.__dict__.copy()}


class Checked(Data):
    """Data whose fields have to agree with each other."""

    def faults(self) -> Iterator[tuple[str, str]]:
        """Each with the field that is best changed to mend it."""
        yield from ()

    @model_validator(mode="after")
    def _has_no_faults(self) -> Self:
        if faults := [f"{field}: {fault}" for field, fault in self.faults()]:
            raise ValueError("\n".join(faults))
        return self


class Card(Checked):
    """A card is written out once, in its pack. Saves, views and events hold only its id.

    Passing the pack as pydantic's context switches between the two forms.
    """

    id: CardId
    name: Name
    flavor: str = Field(default="", max_length=400)

    def __eq__(self, other: object) -> bool:
        """Hands and decks are searched all the time, and an id nearly always settles it."""
        return self is other or (self.id == getattr(other, "id", None) and super().__eq__(other))

    def __hash__(self) -> int:
        return hash(self.id)

    @model_validator(mode="wrap")
    @classmethod
    def _look_up(
        cls, value: Any, read: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        if info.context is None:
            return read(value)
        card = info.context.cards.get(value) if isinstance(value, str) else None
        if not isinstance(card, cls):
            raise ValueError(f"the pack has no such card as {value!r}")
        return card

    @model_serializer(mode="wrap")
    def _refer(self, write: SerializerFunctionWrapHandler, info: SerializationInfo) -> Any:
        return write(self) if info.context is None else self.id


class GameCard(Card):
    """A card that is played with, unlike a ready-made mission or a campaign's chapter."""

    # What the vocabulary cannot say. It is shown to the players, who apply it by Adjusting.
    rules_text: str = Field(default="", max_length=400, exclude_if=is_empty)
