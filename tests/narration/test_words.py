"""Whatever can happen, and every card that is shipped, can be put into words."""

import re
from typing import get_args

import assets
import engine
from bot.narration import cards, labels, places, sentences
from bot.narration.add_ons import drop_card, encounter
from bot.narration.details import details
from bot.narration.story import story
from engine.cards.action_cards import ActionCard
from engine.cards.add_ons import DropCard, EncounterCard, PlatformCard
from engine.cards.gear import KitCard
from engine.cards.hostiles import Face
from engine.cards.places import Place, Terms
from engine.cards.soldiers import SoldierCard
from engine.state import actions as act
from engine.state.decisions import Exposed
from engine.state.events import add_ons, hostiles, mission, soldiers
from engine.state.pieces import HostileTag, SoldierTag, Wound
from tests.engine import kit
from tests.engine.invariants import forward_policy

PYTHON = re.compile(r"None|[{}]|\w_\w|\w=|\(\)|  ")
EVERY_EVENT = set(get_args(soldiers.SoldierEvent | hostiles.HostileEvent | mission.MissionEvent))
EVERY_EVENT |= set(get_args(add_ons.AddOnEvent))


def played_at_random():
    squad = kit.recruit("ash", "whisper", "pistol", "bandage"), kit.BIRCH, kit.ELM
    for seed, objective in enumerate(["hut", "yard", "safe", "villa"] * 2):
        setup = kit.setup_of(*squad, mission="trek", objective=objective, extraction="airstrip")
        game, policy = engine.start_game(kit.PACK, setup, seed), forward_policy(seed)
        while not game.board.outcome:
            yield from engine.apply(game, policy(game))


def staged():
    """What chance cannot be relied on to bring."""
    t = kit.Table(kit.recruit("ash", "whisper", "bandage", "parka"))
    t.one.wounds.append(Wound(2))
    t.hostile()
    yield from t.do(act.FirstAid(1, 1, 0), d10=5)
    yield from t.play(kit.FULL_PACK.cards["salve"])
    yield from t.play("surge")
    t.gear("whisper").spare.clear()
    yield from t.play(kit.FULL_PACK.cards["cache"])
    t.hostile(reticles=2)
    yield from t.play(kit.FULL_PACK.cards["choke"], "B")
    yield from t.play(kit.FULL_PACK.cards["soothe"], "B")
    yield from t.play("pin", "A", d10=10)
    yield from t.play("drive")
    t.deal("aim")
    yield from t.do(act.Retain(1, "drive"))
    t.board.pending = Exposed(1, "Cold")
    yield from t.do(act.Endure(act.Hardship.HARDY))


def of_other_missions():
    ash, guard, roll = SoldierTag(1, "Ash"), HostileTag("A", "Guard"), soldiers.Roll(6)
    wire = EncounterCard(id="wire", name="Wire", value=0, sense="bomb", need=7)
    jet = PlatformCard(id="jet", name="Jet", cost=4, attacks=2, hit=8)
    return [
        soldiers.Deployed(ash, "Ridge"),
        soldiers.CardsLost(ash, (kit.PACK.cards["aim"],)),
        soldiers.LocationPassed(ash, "Ridge", SoldierTag(2, "Birch")),
        hostiles.AdvanceRolled(guard, 3, 5),
        mission.CheckpointReached(()),
        mission.Adjusted(ash, act.Tally.KILLS, 2, guard),
        mission.TextShown(DropCard(id="fog", name="Fog", rules_text="Nobody may Move.")),
        mission.CheckpointReached((guard,)),
        add_ons.Landed((ash,), "Chute", roll, 4),
        add_ons.DropCardDrawn(DropCard(id="lull", name="Lull"), True, (ash,), ()),
        add_ons.EncounterFound(wire, "Ridge"),
        add_ons.EncounterMet(ash, wire, roll, False),
        add_ons.EncounterMet(ash, wire, None, False),
        add_ons.Designated(ash, roll, 0, 1),
        add_ons.StrikeFlown(ash, jet, (3, 9), 1, 1),
        add_ons.BlastRolled(ash, 5, 3),
    ]


def test_every_kind_of_event_is_told_or_has_its_dice_shown():
    events = [*played_at_random(), *staged(), *of_other_missions()]
    assert {type(event) for event in events} == EVERY_EVENT
    silent = EVERY_EVENT - {type(event) for event in events if list(details([event]))}
    assert silent == {mission.TurnBegan}  # it is the heading of a post
    assert [line for line in details(events) if PYTHON.search(line)] == []
    assert all(re.search(r"\.[*”]*$", line) for line in filter(None, map(sentences.tell, events)))


def rules_of(card):
    for kind, words in (
        (ActionCard, cards.action_card),
        (SoldierCard, cards.soldier_card),
        (KitCard, cards.kit_card),
        (Face, cards.hostile_face),
        (Place, lambda place: places.place(place, tier=0)),
        (Terms, places.terms),
        (DropCard, drop_card),
        (EncounterCard, encounter),
    ):
        if isinstance(card, kind):
            yield from words(card)


def test_every_shipped_card_has_its_rules_in_words():
    pack = engine.load_pack(assets.base_pack())
    stories = "scenarios", "campaigns", "chapters", "endings"
    for card in pack.cards.values():
        lines = list(rules_of(card))
        assert lines or pack.homes[card.id] in stories, card.id
        assert not [line for line in lines if not line or PYTHON.search(line)], card.id


def test_taking_aim_and_firing_are_one_line_with_every_modifier_under_details():
    t = kit.Table()
    t.hostile()
    aim, fire = t.do(t.attack(), pick=kit.PLUS_ONE), t.do(act.Fire(0), d10=5, d6=3)
    assert story([aim, fire]) == ["**Ash** eliminates **(A) Guard** (🎲 5 against 5+), +1 XP."]
    dice = "\n".join(details(fire))
    assert "Whisper, Semi. Attack: d10 5 +1" in dice
    assert "d6 3 against Cover 3" in dice


def test_two_copies_of_a_piece_of_gear_can_be_told_apart():
    t = kit.Table(kit.recruit("ash", "pistol", "pistol"))
    view = engine.view(t.game)
    drops = [labels.label(view, drop) for drop in t.legal(act.Drop)]
    assert [label for label in drops if "Pistol" in label] == ["Drop Pistol", "Drop Pistol 2"]
