"""The driver checks that the game comes out as the engine would have it. These check the words."""

from typing import get_args

import pytest

from engine.cards.gear import Ammo
from engine.state import actions as act
from engine.state.actions import Held, Play
from engine.state.decisions import Deploying, Exposed, InTheTrap
from engine.state.pieces import Wound
from tests.chat.driver import ByCommand, ByControl
from tests.chat.positions import PACK, ambush, carrying, of_type, pair
from tests.engine import kit


@pytest.fixture
def pack():
    return PACK


def on_the_move():
    t = pair()
    t.lay(2, "bog")
    t.deal("dash", "aim", "aim", "meadow")
    t.one.xp = 1
    yield t, act.Move(1, 2, (Play(1, "dash"),), act.Spend.XP), "into **Bog**"
    yield t, act.Draw(1, ("aim", "dash")), "**Ash** draws 4 cards"
    yield t, act.Goggles(1, act.Spend.ACTION), "lowers the Goggles"
    t.gather(3)
    yield t, act.Activate(), "**Hut**, is Activated"
    t.two.suppress = 1
    yield t, act.Recover(2), "**Birch** recovers"
    t = pair(laid=False)
    t.deal("meadow")
    t.deal("meadow", to=2)
    yield t, act.PlayLocation(Held(2, "meadow")), "**Birch** scouts **Meadow**"
    yield t, act.EndTurn(), "Hostile Turn 1"


def in_a_fight():
    t = carrying("grenade")
    t.aware()
    t.deal("aim", "spot")
    t.one.xp = 3
    yield t, t.attack(cards=(Play(1, "aim", True),), mode=1), "-# Whisper, Burst"
    yield t, act.Attack(1, "A", t.gear("grenade").serial, mode=0), "-# Grenade"
    t.unrevealed()
    yield t, act.PlayCard(Play(1, "spot"), 1, "B"), "Revealed: **B Sentry**"
    yield t, act.Evade("B"), "Evades **B Steps**"
    t.gear("whisper").loaded = None
    yield t, act.Reload(1, t.gear("whisper").serial, Ammo.BLACK), "reloads the Whisper"
    t = pair()
    t.hostile()
    t.do(t.attack(), pick=kit.PLUS_ONE)
    yield t, act.Fire(1), "-# Whisper, Burst"
    yield t, act.HoldFire(), "**Ash** holds fire"


def with_gear():
    t = carrying("knife")
    knife = t.gear("knife").serial
    t.gear("whisper", t.two).spare.clear()
    yield t, act.Give(1, knife, 2), "hands **Birch** the Knife"
    yield t, act.GiveAmmo(1, t.gear("whisper").serial, Ammo.BLACK, 2), "black ammo for the Whisper"
    yield t, act.Lighten(1, knife), "throws away the Knife"
    yield t, act.Drop(1, knife), "puts down the Knife"
    t.do(act.Drop(1, knife))
    yield t, act.PickUp(2, knife), "**Birch** picks up the Knife"
    t.do(act.Drop(1, gun := t.gear("whisper").serial))
    yield t, act.TakeAmmo(2, gun, Ammo.BLACK), "**Birch** picks up black ammo for the Whisper"
    t = carrying("grenade")
    t.gear("grenade").count = 3
    yield t, act.Give(1, t.gear("grenade").serial, 2, 1), "hands **Birch** 1 × Grenade"
    yield t, act.Drop(1, t.gear("grenade").serial), "puts down 3 × Grenade"


def with_skill():
    t = carrying("saw", "bandage", "picks", "mine")
    t.two.wounds.append(Wound(2))
    t.lay(2, "depot")
    t.gather(2)
    t.play("drive")
    t.deal("aim")
    yield t, act.DeployBipod(1, t.gear("saw").serial), "sets up the Bipod"
    yield t, act.FirstAid(1, 2, 0), "treats **Birch**"
    yield t, act.OpenLock(1), "tries to Pick **Depot**"
    yield t, act.Retain(1, "drive"), "Retains Drive"
    yield t, (lay := act.LayDistraction(1, t.gear("mine").serial)), "as a Distraction"
    t.do(lay)
    t.gather(1)
    t.hostile(slot=2)
    t.board.pending = InTheTrap(1, 2)
    yield t, act.Trigger(2), "sets off the Mine"
    yield t, act.LetPass(), "To act"


def under_fire():
    t = carrying("pistol")
    t.aware()
    t.deal("hunker", to=2)
    t.end_turn()
    yield t, act.SelfDefense(t.gear("pistol").serial), "empties the Pistol"
    yield t, act.Defend(Play(2, "hunker")), "**Ash** uses **Birch**'s Hunker"
    t = ambush()
    t.end_turn()
    yield t, act.Brace(), "fires at **Ash**"
    t = carrying("parka")
    t.board.pending = Exposed(1, "Cold")
    yield t, act.Endure(act.Hardship.HARDY), "spends a Hardy counter"


def on_other_missions():
    t = of_type("k9")
    t.board.slot(2).encounter = PACK.cards["stray"]
    yield t, act.Move(2, 2), "**Birch** blunders into **Stray**"
    t.do(act.Move(1, 2), d10=10)
    yield t, act.Sniff(1), "**Ash** and the dog"
    t = of_type("k9")
    t.gather(3), t.do(act.Activate()), t.gather(4)
    yield t, act.OpenLock(1), "tries to Search **Cache**"
    t = of_type("hold-the-line")
    t.board.pending = Deploying(2)
    yield t, act.Deploy(3), "**Birch** takes up position in **Lane**"
    t = of_type("jtac")
    t.gather(3), t.do(act.Activate()), t.gather(2)
    yield t, act.Designate(1), "**Ash** marks the target"
    yield t, act.CallStrike(1), "calls in the **Jet**"  # last, since it can end the mission


SCENES = on_the_move, in_a_fight, with_gear, with_skill, under_fire, on_other_missions


def test_the_scenes_hold_every_kind_of_action():
    played = {type(action) for scene in SCENES for _, action, _ in scene()}
    assert played == set(get_args(act.SoldierAction | act.TeamAction | act.Answer))


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("way", [ByCommand, ByControl])
async def test_it_can_be_played_and_is_told(club, way, scene):
    players = await club.begin("Ann", "Bo")
    driver = way(club, players)

    async def shown(post, words):
        """Small print is under Details."""
        return await players[0].click(post, "Details") if words.startswith("-# ") else post

    for position, action, words in scene():
        await club.set_out(position)
        before = (await shown(club.post, words)).text.partition("❓")[0]
        await driver.do(action)
        turn = club.posts()[-2] if (await club.board()).outcome else club.post  # before the debrief
        assert (await shown(turn, words)).text.count(words) > before.count(words), turn


@pytest.mark.parametrize("targets", [1, 30])
async def test_a_move_or_an_attack_takes_three_taps_at_most(club, targets):
    driver = ByControl(club, await club.begin("Ann", "Bo"))
    position = pair()
    for _ in range(targets):
        position.hostile()
    await club.set_out(position)

    aiming = await driver.do(position.attack("A" if targets == 1 else "M"))
    assert driver.taps == 3
    assert {"Fire: Semi", "Fire: Burst", "Hold fire"} <= set(aiming.labels)
    await driver.do(act.HoldFire())
    await driver.do(act.Move(2, 2))
    assert driver.taps == 1


@pytest.mark.parametrize("start", [1, 3], ids=["forward", "back"])
async def test_a_move_that_takes_two_cards_is_on_the_act_panel(club, start):
    driver = ByControl(club, await club.begin("Ann", "Bo"))
    position = pair()
    position.gather(start)
    position.lay(2, "bog")
    position.hostile(slot=2)  # 5 + 2 for the guard + 2 for the dark, against Move 2
    position.deal("dash", "dash", "aim", "aim")
    position.one.gear = [position.gear("whisper")]  # no Goggles
    await club.set_out(position)
    await driver.do(act.Move(1, 2, (Play(1, "dash"),) * 2))
    assert driver.taps == (1 if start == 1 else 3)
