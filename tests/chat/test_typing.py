"""Autocomplete, forgiving matching, and text that tries to be markup."""

import pytest

from bot.chat.commands.lists import match_each
from bot.chat.commands.matching import Named, match, suggestions
from bot.tables.state import Denied
from tests.chat.positions import NASTY, PACK, carrying, pair

TARGETS = [
    Named("C", "C Sentries", aliases=("C",)),
    Named("D", "D Sentries", aliases=("D",)),
    Named("E", "E Café Guard", aliases=("E",)),
]


@pytest.fixture
def pack():
    return PACK


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("c", "C"),
        ("  d   SENTRIES ", "D"),
        ("d sentires", "D"),
        ("cafe", "E"),
        ("C Sentries · Carbine, Range 0: kill 50%", "C"),
    ],
)
def test_matching_is_forgiving(typed, meant):
    assert match(typed, TARGETS, "Hostile") == meant


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("sentries", "could be"),
        ("f sentries", "no Hostile"),
        ("s", "no Hostile"),
        ("", "no Hostile"),
    ],
)
def test_matching_never_guesses(typed, reason):
    with pytest.raises(Denied, match=reason):
        match(typed, TARGETS, "Hostile")


def test_a_list_keeps_repeats_and_upguns_apart():
    cards = [Named(1, "Aim"), Named(2, "Aim+")]
    assert match_each("aim, AIM+,aim,", cards, "card") == [1, 2, 1]


CARDS = [
    Named(name, name, facts)
    for name, facts in {
        "Aim": "+1 to an attack, and Dash",
        "Aim+": "+3 to an attack, for 1 XP",
        "Dash": "Location: entrance 2; dark · wet",
        "Heel and Toe": "",
        "Toe Hold": "",
        "Hide, Wait": "",
    }.items()
]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("aim; dash", "Aim|Dash"),
        ("aim AND dash & aim", "Aim|Dash|Aim"),
        ("aim + dash", "Aim|Dash"),
        ("aim+ + dash + aim +", "Aim+|Dash|Aim+"),
        ("aim + and dash, and aim +, dash", "Aim+|Dash|Aim+|Dash"),
        ("aim and heel and toe and dash", "Aim|Heel and Toe|Dash"),
        ("heel and to", "Heel and Toe"),
        ("heel, toe hold", "Heel and Toe|Toe Hold"),
        ("hide, wait, aim", "Hide, Wait|Aim"),
        ("Aim · +1 to an attack, and Dash", "Aim"),
        ("Aim · +1 to an attack, and Dash, toe hold", "Aim|Toe Hold"),
        ("aim, Dash · Location: entrance 2; dark · wet and Aim+ · +3 to an att…", "Aim|Dash|Aim+"),
        ("Aim · facts that have changed, Dash", "Aim|Dash"),
    ],
)
def test_a_list_is_read_however_it_is_joined(typed, meant):
    assert match_each(typed, CARDS, "card") == meant.split("|")


@pytest.mark.parametrize("typed", ["Aim · old, older facts, Dash", "aim; nonsense", "aim+ dash"])
def test_a_list_is_never_taken_in_part(typed):
    with pytest.raises(Denied):
        match_each(typed, CARDS, "card")


def test_two_characters_can_be_a_models_name_but_not_the_start_of_a_word():
    guns = [Named(name, name) for name in ("M4A1 Carbine", "AK-74", "Abbot")]
    assert [match(typed, guns, "card") for typed in ("M4", "ak")] == ["M4A1 Carbine", "AK-74"]
    for typed in "ab", "74", "m":
        with pytest.raises(Denied):
            match(typed, guns, "card")


async def test_draw_takes_every_card_after_an_edited_suggestion(club):
    (ann,) = await club.begin("Ann")
    position = pair()
    position.deal("hush", "duck", "aim")
    await club.set_out(position)
    label = (await ann.suggestions("draw", "discard", "hu"))["Hush"]
    assert " · " in label
    assert "by itself" in (await ann.slash("draw", discard="none, hush", soldier="Ash")).text
    await ann.slash("draw", discard=f"{label}, duck")
    details = (await ann.click(club.post, "Details")).text
    assert ["discards Hush" in details, "discards Duck" in details] == [True, True]


async def test_autocomplete_offers_only_lists_that_can_be_given(club):
    (ann,) = await club.begin("Ann")
    position = pair()
    position.hostile()
    position.deal("aim", "duck", "duck")
    position.deal("hush", to=2)
    await club.set_out(position)

    async def offered(command, option, typed, **filled):
        return list(await ann.suggestions(command, option, typed, **filled))

    assert await offered("draw", "discard", "aim; ") == ["aim, Duck"]
    assert await offered("draw", "discard", "duck and ") == ["duck, Aim", "duck, Duck"]
    for typed in "all, ", "none, ", "nonsense, ":
        assert await offered("draw", "discard", typed) == []
    assert await offered("attack", "cards", "") == ["Aim"]
    assert await offered("attack", "cards", "aim, ") == []
    assert await offered("attack", "pay", "", cards="aim") == []  # it is free

    position.deal("snap")
    position.lay(2, "gate")  # 3 cards for Ash without the Goggles
    await club.set_out(position)
    move = {"soldier": "Ash", "goggles": "no"}
    assert await offered("move", "pay", "duck, duck, ", **move) == [
        f"duck, duck, {card}" for card in ("Aim", "Snap")
    ]
    assert await offered("move", "pay", "duck, duck, aim, ", **move) == []
    for command, filled in ("attack", {"cards": "snap"}), ("play", {"card": "snap"}):
        assert await offered(command, "pay", "", soldier="Ash", **filled) == ["Aim", "Duck"]
        assert await offered(command, "pay", "duck, ", soldier="Ash", **filled) == []


def test_suggestions_narrow_as_one_types():
    assert [choice.value for choice in suggestions("sen", TARGETS)] == ["C Sentries", "D Sentries"]


async def test_autocomplete_offers_only_what_is_legal(club):
    ann, _ = await club.begin("Ann", "Bo")
    position = pair()
    position.hostile(slot=2), position.hostile(slot=5)
    position.deal("hush", "duck")
    position.board.noise = 5
    await club.set_out(position)

    targets = await ann.suggestions("attack", "target")
    assert list(targets) == ["A Guard"]
    assert "Range 1: kill" in targets["A Guard"]
    assert list(await ann.suggestions("attack", "weapon", target="A")) == ["Whisper"]
    assert list(await ann.suggestions("attack", "mode", target="A")) == ["Semi", "Burst"]
    assert list(await ann.suggestions("attack", "soldier")) == ["Ash"]
    assert list(await ann.suggestions("move", "to")) == ["2 Lane"]
    assert list(await ann.suggestions("play", "card")) == ["Hush"]
    assert list(await ann.suggestions("draw", "discard", "hush, du")) == ["hush, Duck"]
    assert await ann.suggestions("reload", "weapon") == {}
    assert await club.player("Cy").suggestions("attack", "target") == {}


async def test_two_copies_of_a_location_are_not_a_question(club):
    (ann,) = await club.begin("Ann")
    position = pair(laid=False)
    position.deal("meadow")
    position.deal("meadow", to=2)
    await club.set_out(position)
    assert "['Scout Meadow (Ash)', 'Scout Meadow (Birch)']" in str(await ann.more())
    assert "scouts **Meadow**" in (await ann.slash("play", card="meadow")).text


async def test_names_and_typed_text_stay_text(club):
    (ann,) = await club.begin(NASTY)
    position = pair()
    position.hostile(card="nasty")
    await club.set_out(position)

    for command, options in (
        ("board", {"show": "text"}),
        ("attack", {"target": NASTY[::-1] + "\n# " + NASTY[:20], "soldier": "Ash"}),
        ("play", {"card": NASTY}),
        ("inspect", {"card": "A"}),
        ("attack", {"soldier": "Ash"}),
    ):
        text = (await ann.slash(command, **options)).text + club.post.text
        assert "everyone" in text
        assert not [live for live in ("@everyone", "<#1>", "**x**", "://", "\n# ") if live in text]
    sent = club.requests("POST", "/channels/*/messages")
    assert all(request.json["allowed_mentions"]["parse"] == [] for request in sent)


async def test_an_attack_card_goes_to_one_review_whatever_the_weapons(club):
    (ann,) = await club.begin("Ann")
    position = carrying("grenade")
    position.hostile()
    position.deal("aim")
    await club.set_out(position)
    assert "Use Grenade" in (await ann.slash("play", card="aim")).labels


async def test_rifle_means_the_soldiers_rifle_and_never_bare_hands(club):
    (ann,) = await club.begin("Ann")
    position = pair()
    position.hostile()
    await club.set_out(position)
    answer = await ann.slash("attack", target="A", weapon="rifle", soldier="Ash")
    assert 'no weapon like "rifle"' in answer.text
