from fractions import Fraction

import pytest

from bot.narration.text import newest, pages, percent, plain


@pytest.mark.parametrize(
    ("typed", "live"),
    [
        ("@everyone", "@everyone"),
        ("<@123>", "<@1"),
        ("<#123>", "<#1"),
        ("<t:1:R>", "<t:"),
        ("https://example.org", "://"),
        ("discord.gg/invite", "d.gg"),
        ("[click](there)", "k]("),
        ("**bold**", "**"),
        ("||spoiler||", "||"),
        ("one\n# two", "\n"),
        ("\u202egnorw", "\u202e"),
    ],
)
def test_foreign_text_cannot_be_markup(typed, live):
    assert live not in plain(typed)


@pytest.mark.parametrize("name", ["O'Brien", "Mk 23 (black), 5.56", "Đặng-Müller"])
def test_ordinary_names_are_left_alone(name):
    assert plain(name) == name


def test_only_a_certainty_reads_as_one():
    chances = map(Fraction, ["0", "1/1000", "1/2", "999/1000", "1"])
    assert list(map(percent, chances)) == ["0%", "1%", "50%", "99%", "100%"]


def test_pages_keep_lines_whole():
    assert pages(["aaa", "bbb", "ccc", "d" * 9], 7) == ["aaa\nbbb", "ccc", "dddddd…"]


def test_a_long_story_keeps_its_newest_lines():
    lines = [f"Line {n} of the story" for n in range(100)]
    note, *kept = newest(lines, 300)
    assert kept == lines[-len(kept) :]
    assert f"{100 - len(kept)} earlier lines" in note
    assert len("\n".join([note, *kept])) <= 300
