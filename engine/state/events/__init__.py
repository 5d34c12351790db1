"""What happened, with every die and modifier, and nothing that players may not know."""

from typing import Annotated

from pydantic import Field

from engine.state.events.add_ons import AddOnEvent
from engine.state.events.hostiles import HostileEvent
from engine.state.events.mission import MissionEvent
from engine.state.events.soldiers import SoldierEvent

Event = Annotated[
    SoldierEvent | HostileEvent | MissionEvent | AddOnEvent, Field(discriminator="kind")
]
