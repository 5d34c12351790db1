"""The kit's table, set for each of the other mission types. The cards are in mission_types.toml."""

import tomllib
from typing import Any

import engine
from engine.cards.hostiles import Face
from engine.cards.pack import Pack
from engine.cards.scenarios import MissionCards, Recruit, Setup, Squad
from engine.missions.setup import lay_out
from engine.play.sequence import begin
from engine.rules import hostiles
from engine.state.dice import Deck
from engine.state.events.hostiles import Arrival
from engine.state.pieces import Hostile
from engine.state.view import View
from tests.engine import kit

CARDS = tomllib.loads((kit.HERE / "mission_types.toml").read_text(encoding="utf-8"))


def pack_with(**changes: dict[str, Any]) -> Pack:
    sections = {name: dict(CARDS.get(name, {})) for name in CARDS | changes}
    for section, cards in changes.items():
        for name, new in cards.items():
            sections[section][name] = sections[section].get(name, {}) | new
    return kit.pack_with(**sections)


PACK = pack_with()


def armed(soldier: str, *gear: str, skills: tuple[str, ...] = ()) -> Recruit:
    bought = [*kit.ASH.gear, *({"card": name} for name in gear)]
    return Recruit(soldier=soldier, gear=bought, skills=skills)


def orders(**changes: Any) -> MissionCards:
    return MissionCards(**kit.DRILL | changes)


def setup_of(chosen: MissionCards, *soldiers: Recruit) -> Setup:
    return Setup(orders=chosen, squad=Squad(soldiers=soldiers))


FIR, GUM = armed("fir", "chute"), armed("gum", "chute")
HOLLY = Recruit(soldier="holly")
HANDLER = armed("ash", skills=("rex",))
CONTROLLER = armed("ash", "laser", skills=("jet",))

ESCAPE = orders(objective="cell", extraction=None)
RAID = orders(mission="sortie", extraction=None)
HOLDING_ACTION = orders(mission="front", objective="redoubt", extraction=None)
HOLD_THE_LINE = orders(mission="left-flank", objective="right-flank", extraction=None)
MULTIPLE = orders(mission="tour", others=["relay"])
AIRBORNE = orders(insertion="jump")
K9 = orders(objective="cache")
JTAC = orders(objective="radar")

SETUPS = {
    "escape": setup_of(ESCAPE, kit.ASH, kit.BIRCH),
    "raid": setup_of(RAID, kit.ASH, kit.BIRCH),
    "holding-action": setup_of(HOLDING_ACTION, kit.ASH, kit.BIRCH),
    "hold-the-line": setup_of(HOLD_THE_LINE, kit.ASH, kit.BIRCH),
    "multiple-objectives": setup_of(MULTIPLE, kit.ASH, kit.BIRCH),
    "airborne": setup_of(AIRBORNE, FIR, GUM),
    "k9": setup_of(K9, HANDLER, kit.BIRCH),
    "jtac": setup_of(JTAC, CONTROLLER, kit.BIRCH),
}


class Table(kit.Table):
    """Laid out, with empty hands and stacked decks. Nothing is rolled until `begin`."""

    def __init__(
        self, chosen: MissionCards, *soldiers: Recruit, laid: bool = True, pack: Pack = PACK
    ):
        self.game = lay_out(pack, setup_of(chosen, *soldiers or [kit.ASH]), seed=1)
        self.clear_the_decks()
        self.stack("landing_zones", "clearing")
        self.stack("enemy_lines", "lull", "lull")
        for slot in self.board.slots if laid else ():
            if slot.card is None or slot.card.id in pack.locations:
                self.lay(slot.number)

    def stack(self, deck: str, *top_first: str) -> None:
        cards = self.game.pack.cards
        setattr(self.secrets, deck, Deck([cards[name] for name in reversed(top_first)]))

    def arrival(self, slot: int, **fields: Any) -> Hostile:
        """A Hostile that enters by the rules, and so may not end up in `slot`."""
        face = Face(id="guard", name="Guard", value=1, cover=3, reticles=1, **fields)
        return hostiles.enter(self.game, face, slot, Arrival.REINFORCEMENT)

    def begin(self, **dice: Any) -> "Table":
        self.secrets.dice = scripted = kit.ScriptedDice(**dice)
        begin(self.game)
        scripted.check_spent()
        return self

    @property
    def view(self) -> View:
        return engine.view(self.game)
