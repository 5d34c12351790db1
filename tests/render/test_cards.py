"""Cards, checked as boxes and words, and then painted."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

import assets
import engine
from bot.narration.printing import Figure, printed
from bot.render.cards import draw_cards, lay_out
from engine.cards.base import Card
from tests.engine.kit import PACK
from tests.render.test_layout import faults, texts

BASE = engine.load_pack(assets.base_pack())
CARBINE = printed(PACK.cards["carbine"], PACK)
AWKWARD = {
    "wide": "W" * 40,
    "wordy": "Very Long Range Reconnaissance Patrol II",
    "foreign": "Ночной дозор Ψ",
    "undrawable": "夜間哨戒 🌙",
}


def test_the_wordiest_card_of_each_kind_that_ships_fits_and_says_all_of_its_rules():
    faces = [printed(card, BASE, tier=0) for card in BASE.cards.values()]
    faces.sort(key=lambda face: len("".join(face.rules) + face.card.flavor))
    for face in {face.kind: face for face in faces}.values():
        picture = lay_out([face])
        assert faults(picture) == [], face.title
        said = " ".join(texts(picture.marks))
        assert "…" not in said, face.title
        assert [fact for fact in (face.title, *face.rules) if fact not in said] == []


@pytest.mark.parametrize("name", AWKWARD.values(), ids=AWKWARD)
def test_long_names_and_long_text_are_never_clipped(name):
    card = CARBINE.card.model_copy(update={"flavor": name * 10})
    figures = (Figure(name, "200+"),) * 4
    face = replace(CARBINE, card=card, title=name, kind=name, figures=figures, state=name)
    for rules in (name,), (name * 3,) * 30:
        wordy = replace(face, rules=rules)
        assert faults(lay_out([wordy])) == []
        assert faults(lay_out([wordy, CARBINE, face], name)) == []


def test_text_that_is_cut_short_and_cards_that_are_left_out_are_owned_up_to():
    wordy = replace(CARBINE, rules=("Rule",) * 30)
    assert "The rest is in the text." in texts(lay_out([wordy]).marks)
    assert "+3 more in the text" in texts(lay_out([CARBINE] * 15, "Ash's hand").marks)


def test_cards_shown_in_full_say_all_that_a_hand_cuts_short():
    wordy = replace(CARBINE, rules=tuple(f"Rule {n}" for n in range(30)))
    picture = lay_out([wordy, printed(PACK.cards["ash"], PACK)], "New", in_full=True)
    assert faults(picture) == []
    assert {*wordy.rules, "Shadows"} <= set(texts(picture.marks))


def test_a_kind_of_card_that_nothing_knows_still_draws():
    face = printed(Card(id="new", name="Novelty"), PACK)
    assert texts(lay_out([face]).marks) == ["CARD", "Novelty"]


def test_a_figure_is_not_said_twice():
    steps = printed(PACK.cards["steps"], PACK)
    assert steps.figures == (("Value", 1), ("Cover", 3), ("Reticles", 2))
    assert steps.rules[0] == "Evade 3 XP"


@pytest.mark.parametrize(("caption", "width"), [("", 820), ("Ash's hand", 1074)])
def test_a_scene_is_painted_across_the_whole_card(caption, width):
    gate = printed(PACK.cards["gate"], PACK)
    (scene,) = (mark for mark in lay_out([gate], caption).marks if hasattr(mark, "scene"))
    image = Image.open(BytesIO(draw_cards([gate], caption)))
    far_side = image.crop((scene.box.right - 80, scene.box.y, scene.box.right, scene.box.bottom))
    assert image.width == width
    assert len(far_side.getcolors()) > 10
