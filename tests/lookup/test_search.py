import pytest

from bot.lookup.book import book, phrasings
from bot.lookup.search import complete, search
from engine.cards.names import words
from tests.chat.club import frozen_pack
from tests.lookup.questions import SETS, answerable, first_page, missed, off_topic
from tests.packs.samples import changed, vetted


def test_nine_in_ten_tuning_questions_get_their_page_first():
    questions = answerable("tuning")
    assert len(missed(questions)) <= len(questions) / 10, missed(questions)


def test_off_topic_questions_get_suggestions_and_no_page():
    for question in *off_topic("tuning"), "", " ", "the", "🙂", "x" * 6000, '" OR *':
        pages, suggestions = search(question)
        assert (pages, len(suggestions)) == ([], 5), question


def test_every_title_finds_its_own_page():
    assert missed({page.title: page.id for page in book().values()}) == []


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("GFA", "runner"),
        ("ekia", "ekia"),
        ("nvgs", "goggles"),
        ("R.P.", "resources"),
        ("NPS", "non-player-soldiers"),
        ("HtH", "hand-to-hand"),
        ("handtohand", "hand-to-hand"),
        ("armor", "body-armour"),
        ("SÉLF DEFENCE", "self-defense"),
        ("relaod", "reload"),
        ("amo", "ammo"),
        ("can I shoot while pinned?", "suppress"),
    ],
)
def test_jargon_spellings_typos_and_questions(typed, page):
    assert first_page(typed) == page


def test_a_question_with_a_strange_word_still_suggests_the_nearest_page():
    pages, suggestions = search("reload the trebuchet")
    assert (pages, suggestions[0].id) == ([], "reload")


def test_completion_follows_the_typing():
    assert complete("")[0].id == "overview"
    assert {page.id for page in complete("re")} >= {"reload", "recover", "retain", "recon"}
    assert complete("all")[0].id == "all"
    assert complete("nv")[0].id == "goggles"
    assert complete("how do I heal")[0].id == "first-aid"
    assert complete("qqq") == []


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("how do I reload the Welrod", "reload"),
        ("how do I reload my hk416", "reload"),
        ("can I heal Okafor", "first-aid"),
        ("can I evade the Jaegers", "evade"),
        ("entrance cost of the Burnt Abbey", "entrance-cost"),
        ("what does the Plate Carrier do", "body-armour"),
    ],
)
def test_a_question_may_name_a_card(typed, page):
    assert first_page(typed) == page


def test_no_card_of_the_pack_in_play_makes_a_question_strange():
    pack = frozen_pack()
    for card in pack.cards.values():
        assert search(f"does {card.name} make noise", pack).pages, card.name


def test_no_measured_question_is_among_the_phrasings():
    indexed = {tuple(words(way)) for ways in phrasings().values() for way in ways}
    assert [q for asked in SETS.values() for q in asked if tuple(words(q)) in indexed] == []


@pytest.mark.parametrize(("name", "typed"), [("Bjørn", "bjorn"), ("O'Neil", "oneil"), ("🐺", "🐺")])
def test_a_card_is_known_however_its_name_is_typed(name, typed):
    pack = vetted(changed('"Inéz"', f'"{name}"'))
    assert "soldiers" in [page.id for page in search(typed, pack).pages]
    assert not search("🦊", pack).pages
