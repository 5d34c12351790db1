"""What every card is made of."""

import re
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
    model_serializer,
    model_validator,
)

CardId = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]{0,39}$")]
Name = Annotated[str, Field(min_length=1, max_length=40)]
Count = Annotated[int, Field(ge=0, le=200)]
Positive = Annotated[int, Field(ge=1, le=200)]
Adjustment = Annotated[int, Field(ge=-200, le=200)]


class Span(NamedTuple):
    """A run of numbers as a card prints it: "3" or "1-4"."""

    low: int
    high: int

    def covers(self, number: int) -> bool:
        return self.low <= number <= self.high

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


def _read_span(printed: object) -> Span:
    match = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", str(printed))
    if not match:
        raise ValueError(f'write a number or a range such as "1-4", not {printed!r}')
    span = Span(int(match[1]), int(match[2] or match[1]))
    if span.low > span.high:
        raise ValueError(f"the range {printed!r} runs backwards")
    return span


PrintedSpan = Annotated[Span, BeforeValidator(_read_span), PlainSerializer(str, return_type=str)]


class Data(BaseModel):
    """Pack data: it never changes, and a misspelt field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Card(Data):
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
