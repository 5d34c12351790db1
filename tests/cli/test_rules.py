import json

from bot.lookup.book import book
from bot.lookup.search import search
from tests.cli.shell import complaint, shadowwar


def test_json_is_the_ranking_that_the_bot_uses():
    listed = json.loads(shadowwar("rules 'can I shoot while pinned?' --json").stdout)
    assert [page["id"] for page in listed] == [
        page.id for page in search("can I shoot while pinned?").pages
    ]
    assert listed[0].keys() == {"id", "title", "text"}
    assert listed[0]["title"] == "Suppress"
    assert "until they Recover" in listed[0]["text"]


def test_a_question_needs_no_quotes():
    assert "Going for Alarm" in shadowwar("rules what is GFA").stdout


def test_nonsense_is_an_empty_list_or_one_line_of_suggestions():
    assert json.loads(shadowwar("rules xyzzy --json").stdout) == []
    assert complaint(shadowwar("rules xyzzy")).startswith("Nothing found. Try one of these: The")


def test_with_no_query_it_is_the_whole_book():
    assert [page["id"] for page in json.loads(shadowwar("rules --json").stdout)] == list(book())
    assert "Staying hidden" in shadowwar("rules").stdout


def test_rulings_are_listed_without_the_rest():
    listed = shadowwar("rules --rulings").stdout
    assert "Matching the Cover defeats it." in listed
    assert "Example" not in listed
