"""Each mission type is chosen, briefed, won and lost. The cards leave nothing to the dice."""

import pytest

from engine.squad.orders import brief
from engine.state import actions as act
from engine.state.board import Outcome
from tests.chat.driver import ByCommand, ByControl
from tests.chat.positions import PACK, of_type
from tests.engine import mission_types as types

BRIEFINGS = {
    "escape": "**Escape.** You start on the Objective",
    "raid": "**Raid.** There is no Extraction",
    "holding-action": "no turn ends with one in the Objective",
    "hold-the-line": "no turn ends with a Hostile anywhere",
    "multiple-objectives": "**Objective, slot 5** · Destroy",
    "airborne": "**Airborne.** Everyone rolls to land",
    "k9": "Send the Handler in first",
    "jtac": "Only an air strike can destroy the target",
}
DEFENCES = ["holding-action", "hold-the-line"]


@pytest.fixture
def pack():
    return PACK


def about_to_win(name):
    """A position, and what wins from it."""
    t = of_type(name)
    if name in DEFENCES:
        t.board.turns_left = 1
        return t, [act.EndTurn()]
    way_out, deeds = t.view.exit_slot, []
    t.gather(2)
    if name == "k9":
        t.gather(3), t.do(act.Activate()), t.gather(4)
        t.one.skills.append(PACK.cards["genius"])
        deeds = [act.OpenLock(1)]
    elif name == "jtac":
        t.gather(3), t.do(act.Activate()), t.gather(2)
        t.board.air_support.guidance = 7
        deeds = [act.CallStrike(1)]
    elif name != "escape":
        for _ in t.board.objectives:
            t.complete_objective()
    return t, [*deeds, act.Move(1, way_out), act.Move(2, way_out)]


def about_to_lose(name):
    t = of_type(name)
    if name in DEFENCES:
        t.hostile(4)
        return t, act.EndTurn(), Outcome.OVERRUN
    if name == "jtac":
        t.gather(3), t.do(act.Activate()), t.gather(1)
        t.board.air_support.platform = PACK.cards["kite"]
        return t, act.CallStrike(1), Outcome.OBJECTIVE_FAILED
    t.stack("hostiles")
    t.board.turns_left = 1
    return t, act.EndTurn(), Outcome.OUT_OF_TIME


@pytest.mark.parametrize("name", types.SETUPS)
async def test_it_is_chosen_briefed_won_and_lost(club, name):
    ann, bo = players = [club.player("Ann"), club.player("Bo")]

    async def begin(position):
        await ann.slash("mission new", name=name.title())
        assert BRIEFINGS[name] in club.post.text
        await bo.slash("mission join")
        await ann.slash("mission start")
        assert (await club.board()).route is position.board.route
        await club.set_out(position)

    position, deeds = about_to_win(name)
    await begin(position)
    for deed in deeds:
        await ByControl(club, players).do(deed)
    assert "Mission accomplished" in club.post.text
    assert "Mission accomplished" in club.posts()[-2].text

    position, blunder, outcome = about_to_lose(name)
    await begin(position)
    await ByCommand(club, players).do(blunder)
    assert (await club.board()).outcome is outcome
    assert "Mission failed" in club.post.text
    assert "Mission failed" in club.posts()[-2].text


@pytest.mark.parametrize(("first", "last"), [("wait", "done"), ("wait", "wait"), ("done", "wait")])
async def test_whoever_ends_the_turn_is_warned_of_a_failing_checkpoint(club, first, last):
    players = await club.begin("Ann", "Bo")
    ann, bo = players[:: 1 if first == last else -1]
    position = of_type("hold-the-line")
    position.hostile(2)
    await club.set_out(position)
    assert "Clear A before the turn ends" in club.post.pictures[0]["description"]
    if "`/confirm`" in (await ann.slash(first)).text:
        await ann.slash("confirm")

    warning = await bo.slash(last)
    assert "**Ending the turn now loses the mission:** **A Guard** must go first" in warning.text
    assert (await club.board()).outcome is None
    await bo.click(warning, "Finish anyway")
    assert "overrun" in club.posts()[-2].text
    assert "(A) Guard still in Lane" in club.post.text


async def test_the_line_is_deployed_by_each_player_in_turn(club):
    ann, bo = await club.begin("Ann", "Bo", name="Hold-The-Line")
    assert "Where on the line does **Ash** begin?" in club.post.text
    await ann.click(club.post, "4 Right Flank")
    await bo.slash("decide", choice="left flank")
    board = await club.board()
    assert ([soldier.slot for soldier in board.soldiers], board.pending) == ([4, 1], None)


async def test_change_mission_reaches_every_type_card_by_card(club):
    ann = club.player("Ann")
    await ann.slash("mission new")
    panel = await ann.click(club.post, "Change mission")
    for part, cards, kinds in [
        ("Objective", ["Cell"], ("escape",)),
        ("Mission", ["Sortie"], ("raid",)),
        ("Objective", ["Cache"], ("k9", "raid")),
        ("Mission", ["Front"], ("holding-action",)),
        ("Objective", ["Right Flank"], ("hold-the-line",)),
        ("Mission", ["Tour"], ("multiple-objectives",)),
        ("Objective", ["Radar", "Hut"], ("jtac", "multiple-objectives")),
        ("Mission", ["Drill"], ("jtac",)),
        ("Insertion", ["Jump"], ("airborne", "jtac")),
    ]:
        panel = await ann.choose(panel, part, *cards)
        assert brief(PACK, (await club.table()).lobby.orders).types == kinds, panel
    await ann.click(panel, "Start")
    landings = (await ann.click(club.post, "Details")).text
    assert "by Chute" in landings or "by Glider" in landings


async def test_cards_that_cannot_go_together_are_refused_with_the_reason(club):
    answer = await club.player("Ann").slash("mission new", route="sortie", objective="cell")
    assert "Sortie is a Raid, so its Objective cannot be an Escape" in answer.text
    assert club.posts() == []


@pytest.mark.parametrize(
    ("name", "card", "tag"), [("k9", "Rex", "3 RP, K9"), ("jtac", "Jet", "4 RP, Attack Platform")]
)
async def test_the_builder_sells_dogs_and_platforms(club, name, card, tag):
    ann = club.player("Ann")
    await ann.slash("mission new", name=name.title())
    panel = await ann.slash("squad sell", card=card)
    assert "needs a" in (await ann.slash("mission start")).text
    shelf = await ann.click(panel, "Skills")
    assert f"**{card}** · {tag}" in shelf.text
    await ann.choose(shelf, "Buy", card)
    assert "has begun" in (await ann.slash("mission start")).text


async def test_the_builder_counts_a_free_purchase(club):
    ann = club.player("Ann")
    await ann.slash("mission new", name="Hot-Drop")
    before = club.post.text
    panel = await ann.slash("squad sell", card="glider")
    assert "**Glider** · free this mission, weight 3" in (await ann.click(panel, "Equipment")).text
    await ann.slash("squad buy", card="glider", soldier="fir")
    assert "16 of 60 RP" in before
    assert "16 of 60 RP" in club.post.text
    await ann.slash("squad buy", card="glider", soldier="fir")
    assert "19 of 60 RP" in club.post.text
