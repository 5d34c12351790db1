"""The ids of controls. `sw1` marks the format, which posted messages keep for ever."""

import re
from typing import NamedTuple

from bot.chat.ui.screens import Control, Verb

_PUBLIC = re.compile(rf"sw1:(\d{{1,18}}):({'|'.join(Verb)}):(\d{{1,9}}):([\w-]*)")
_PRIVATE = re.compile(r"sw1:(\d{1,18}):panel:(\w+):(\d{1,4}):(button|menu)\d+")


class PublicAddress(NamedTuple):
    mission: int
    control: Control

    def __str__(self) -> str:
        verb, number, detail = self.control
        return f"sw1:{self.mission}:{verb}:{number}:{detail}"


class PanelAddress(NamedTuple):
    mission: int
    token: str
    intent: int
    menu: bool = False  # the intent's number comes as the selected value instead
    serial: int = 0  # keeps two controls with one intent apart

    def __str__(self) -> str:
        form = "menu" if self.menu else "button"
        return f"sw1:{self.mission}:panel:{self.token}:{self.intent}:{form}{self.serial}"


def read(custom_id: str) -> PublicAddress | PanelAddress | None:
    if found := _PUBLIC.fullmatch(custom_id):
        return PublicAddress(int(found[1]), Control(Verb(found[2]), int(found[3]), found[4]))
    if found := _PRIVATE.fullmatch(custom_id):
        return PanelAddress(int(found[1]), found[2], int(found[3]), found[4] == "menu")
    return None
