from collections import Counter, defaultdict
from enum import Enum

import pytest
from pydantic import BaseModel

import engine
from assets import base_pack
from engine.advice.simulation import autopilot_policy, simulate, summarize
from engine.cards.add_ons import Whom
from engine.cards.effects import AttackType, Condition, Do, Stat, Window
from engine.cards.gear import GearKeyword
from engine.cards.hostiles import Entry, HostileKeyword
from engine.cards.numbers import Sight
from engine.cards.places import Failure, Goal, Place, PlaceKeyword
from engine.cards.scenarios import Difficulty
from engine.cards.soldiers import SoldierKind
from engine.squad.orders import brief

PACK = engine.load_pack(base_pack())
SCENARIOS = list(PACK.scenarios.values())
TYPES = (
    "standard", "escape", "raid", "holding-action", "hold-the-line", "airborne",
    "multiple-objectives", "k9", "jtac",
)  # fmt: skip
SCENES = {
    "field", "forest", "marsh", "river", "ridge", "road", "bridge", "village", "farm",
    "checkpoint", "tower", "rail", "depot", "harbor", "beach", "ruins", "quarry", "tunnel",
    "barracks", "radar", "bunker", "airfield", "dam", "manor", "snow", "helipad",
}  # fmt: skip


def parts(value):
    """A value and everything inside it."""
    yield value
    if isinstance(value, BaseModel):
        value = [getattr(value, field) for field in type(value).model_fields]
    if isinstance(value, dict):
        value = list(value.values())
    for part in value if isinstance(value, list | tuple) else ():
        yield from parts(part)


def copies(cards):
    return sum(card.copies for card in cards.values())


def test_the_box_is_full():
    kinds = Counter(card.kind for card in PACK.soldiers.values())
    assert kinds == {SoldierKind.PLAYER: 15, SoldierKind.NON_PLAYER: 7, SoldierKind.SQUAD: 8}
    assert (len(PACK.weapons), len(PACK.equipment), len(PACK.skills)) == (18, 22, 19)
    assert (copies(PACK.actions), PACK.actions["marker"].copies) == (131, 25)
    assert len(PACK.actions) >= 50
    assert (len(PACK.locations), copies(PACK.hostiles), copies(PACK.reaction_forces)) == (39, 68, 6)
    assert (len(PACK.missions), len(PACK.objectives)) == (18, 16)
    assert (len(PACK.insertions), len(PACK.extractions)) == (7, 5)
    assert min(map(len, (PACK.landing_zones, PACK.enemy_lines, PACK.encounters))) >= 6
    assert (len(PACK.k9s), len(PACK.platforms)) == (2, 2)


def test_the_cards_of_a_briefing_fit_a_discord_select():
    assert max(map(len, (PACK.missions, PACK.objectives, PACK.scenarios))) <= 25


def test_every_mission_type_has_a_scenario_to_itself():
    assert {brief(PACK, scenario.orders).types for scenario in SCENARIOS} == {
        (name,) for name in TYPES
    }


@pytest.mark.parametrize(
    "vocabulary",
    [
        *(AttackType, Condition, Do, Stat, Window, Sight),
        *(GearKeyword, HostileKeyword, PlaceKeyword, Entry, Goal, Failure, Difficulty, Whom),
    ],
)
def test_every_word_of_the_vocabulary_is_on_some_card(vocabulary: type[Enum]):
    assert {part for part in parts(PACK) if isinstance(part, vocabulary)} == set(vocabulary)


def test_every_field_is_set_on_some_card():
    declared, used = set(), set()
    for model in (part for part in parts(PACK) if isinstance(part, BaseModel)):
        for field in type(model).model_fields:
            owner = next(c for c in type(model).__mro__ if field in c.__annotations__)
            declared.add((owner.__name__, field))
            if field in model.model_fields_set:
                used.add((owner.__name__, field))
    all_different = {("LocationCard", "copies"), ("ReactionForceCard", "copies")}
    # One such card would keep every mission out of standings and ratings.
    assert declared - used == all_different | {("GameCard", "rules_text")}


def test_names_fit_the_board_and_every_scene_can_be_drawn():
    short = *PACK.unrevealed.values(), *PACK.hostiles.values(), *PACK.weapons.values()
    assert [card.name for card in short if len(card.name) > 14] == []
    places = [card for card in PACK.cards.values() if isinstance(card, Place)]
    assert [card.name for card in places if len(card.name) > 16 or card.scene not in SCENES] == []


def test_no_unrevealed_face_gives_its_card_away():
    beneath = defaultdict(list)
    for card in PACK.hostiles.values():
        beneath[card.unrevealed].append(card)
    assert all(len(beneath[face]) > 1 for face in PACK.unrevealed)
    assert not any(card.place for card in PACK.hostiles.values())


def test_each_scenario_has_a_mission_card_of_its_own_to_tune():
    assert len({scenario.orders.mission for scenario in SCENARIOS}) == len(SCENARIOS)


def test_every_objective_insertion_and_extraction_is_in_a_scenario():
    used = {card.id for scenario in SCENARIOS for card in brief(PACK, scenario.orders)}
    assert {*PACK.objectives, *PACK.insertions, *PACK.extractions} - used == set()


def test_every_mission_has_a_scenario_and_a_newcomer_meets_an_easy_one():
    assert {scenario.orders.mission for scenario in SCENARIOS} == set(PACK.missions)
    assert [(s.difficulty, str(s.players)) for s in SCENARIOS[:2]] == [
        (Difficulty.EASY, "1-2"),
        (Difficulty.EASY, "1-6"),
    ]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=PACK.scenarios)
def test_ready_squads_are_legal_and_seat_everyone(scenario):
    assert len(scenario.setup(scenario.players.high).squad.soldiers) >= scenario.players.high
    for squad in scenario.squads:
        game = engine.start_game(PACK, scenario.setup_with(squad), seed=1)
        is_player = [soldier.is_player for soldier in game.board.soldiers]
        assert is_player == sorted(is_player, reverse=True)


def test_every_mission_type_has_a_ready_squad_of_every_size():
    complete = [s for s in SCENARIOS if all(s.squad_of(size) for size in range(1, 7))]
    assert types_of(complete) == types_of(SCENARIOS)


def types_of(scenarios):
    return {kind for scenario in scenarios for kind in brief(PACK, scenario.orders).types}


def test_the_autopilot_wins_most_first_nights():
    summary = summarize(simulate(PACK, SCENARIOS[0].setup(), 20, 1, autopilot_policy))
    assert summary.win_rate > 0.5


def test_every_soldier_comes_with_goggles():
    assert [card.id for card in PACK.soldiers.values() if "goggles" not in card.gear] == []
