"""What the builder's controls do. They name cards by id, so a teammate's edit spoils none."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from engine.cards.gear import Ammo
from engine.queries import KitCategory, Piece


@dataclass(frozen=True, slots=True)
class OpenSquad:
    kind: Literal["squad_open_squad"] = "squad_open_squad"


@dataclass(frozen=True, slots=True)
class OpenSoldier:
    soldier: str
    kind: Literal["squad_open_soldier"] = "squad_open_soldier"


@dataclass(frozen=True, slots=True)
class OpenRecruits:
    page: int = 0
    kind: Literal["squad_open_recruits"] = "squad_open_recruits"


@dataclass(frozen=True, slots=True)
class OpenShelf:
    soldier: str
    shelf: KitCategory
    page: int = 0
    kind: Literal["squad_open_shelf"] = "squad_open_shelf"


@dataclass(frozen=True, slots=True)
class OpenReturns:
    soldier: str
    page: int = 0
    kind: Literal["squad_open_returns"] = "squad_open_returns"


@dataclass(frozen=True, slots=True)
class OpenAmmo:
    """One gun's ammo, or else a choice of guns."""

    soldier: str
    gun: Piece | None = None
    page: int = 0
    kind: Literal["squad_open_ammo"] = "squad_open_ammo"


@dataclass(frozen=True, slots=True)
class OpenSaved:
    """One saved squad, or else the list of them."""

    name: str | None = None
    kind: Literal["squad_open_saved"] = "squad_open_saved"


@dataclass(frozen=True, slots=True)
class Rate:
    kind: Literal["squad_rate"] = "squad_rate"


@dataclass(frozen=True, slots=True)
class Add:
    soldier: str
    kind: Literal["squad_add"] = "squad_add"


@dataclass(frozen=True, slots=True)
class Remove:
    soldier: str
    kind: Literal["squad_remove"] = "squad_remove"


@dataclass(frozen=True, slots=True)
class Buy:
    soldier: str
    card: str
    on: Piece | None = None
    count: int = 1
    kind: Literal["squad_buy"] = "squad_buy"


@dataclass(frozen=True, slots=True)
class Sell:
    soldier: str
    piece: Piece
    on: Piece | None = None
    count: int = 1
    kind: Literal["squad_sell"] = "squad_sell"


@dataclass(frozen=True, slots=True)
class SetAmmo:
    soldier: str
    gun: Piece
    black: int | None = None
    regular: int | None = None
    extra_sets: int | None = None
    loaded: Ammo | None = None
    kind: Literal["squad_set_ammo"] = "squad_set_ammo"


@dataclass(frozen=True, slots=True)
class Assign:
    soldier: str
    user_id: int
    kind: Literal["squad_assign"] = "squad_assign"


@dataclass(frozen=True, slots=True)
class Fill:
    kind: Literal["squad_fill"] = "squad_fill"


@dataclass(frozen=True, slots=True)
class Reset:
    soldiers: int | None = None  # for a ready squad that is smaller than the usual one
    kind: Literal["squad_reset"] = "squad_reset"


@dataclass(frozen=True, slots=True)
class Load:
    name: str
    kind: Literal["squad_load"] = "squad_load"


@dataclass(frozen=True, slots=True)
class Save:
    name: str
    kind: Literal["squad_save"] = "squad_save"


@dataclass(frozen=True, slots=True)
class Forget:
    name: str
    kind: Literal["squad_forget"] = "squad_forget"


Edit = Add | Remove | Buy | Sell | SetAmmo | Fill | Reset | Load


@dataclass(frozen=True, slots=True)
class Agreed:
    """Go ahead after a warning, unless what is at stake has changed since."""

    to: Annotated[Edit | Save | Forget, Field(discriminator="kind")]
    stakes: str  # a hash
    sure: bool = True  # what `/confirm` looks for
    kind: Literal["squad_agreed"] = "squad_agreed"


Look = OpenSquad | OpenSoldier | OpenRecruits | OpenShelf | OpenReturns | OpenAmmo | OpenSaved
Wish = Look | Edit | Rate | Assign | Save | Forget
SquadIntent = Wish | Agreed
