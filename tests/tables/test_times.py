from datetime import UTC, datetime

import pytest

from bot.tables.state import Denied
from bot.tables.times import read_moment

NOW = datetime(2027, 1, 6, 14, 0, tzinfo=UTC)  # a Wednesday, 15:00 in Berlin
BERLIN = "Europe/Berlin"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("friday 8pm", "2027-01-08 20:00+01"),
        ("Fri at 8 p.m.", "2027-01-08 20:00+01"),
        ("8:30pm on friday", "2027-01-08 20:30+01"),
        ("friday night at 8", "2027-01-08 20:00+01"),
        ("friday 2000", "2027-01-08 20:00+01"),
        ("sat 20h", "2027-01-09 20:00+01"),
        ("friday midnight", "2027-01-09 00:00+01"),
        ("wednesday 8pm", "2027-01-06 20:00+01"),
        ("wednesday 2pm", "2027-01-13 14:00+01"),
        ("next wednesday 8pm", "2027-01-13 20:00+01"),
        ("next monday", "2027-01-11 00:00+01"),
        ("tonight at 8", "2027-01-06 20:00+01"),
        ("tonight at 1am", "2027-01-07 01:00+01"),
        ("tonight at 12", "2027-01-07 00:00+01"),
        ("tonight midnight", "2027-01-07 00:00+01"),
        ("friday night 1am", "2027-01-09 01:00+01"),
        ("this evening at 8", "2027-01-06 20:00+01"),
        ("tomorrow morning", "2027-01-07 00:00+01"),
        ("tomorrow morning 9", "2027-01-07 09:00+01"),
        ("tmrw at 3 in the afternoon", "2027-01-07 15:00+01"),
        ("friday 8pm London", "2027-01-08 20:00+00"),
        ("8pm friday UK time", "2027-01-08 20:00+00"),
        ("friday 8pm (EST)", "2027-01-08 20:00-05"),
        ("friday 20:00 eastern time", "2027-01-08 20:00-05"),
        ("back monday.", "2027-01-11 00:00+01"),
        ("2wks", "2027-01-20 15:00+01"),
        ("a fortnight", "2027-01-20 15:00+01"),
        ("2pm", "2027-01-07 14:00+01"),
        ("midnight", "2027-01-07 00:00+01"),
        ("tomorrow", "2027-01-07 00:00+01"),
        ("tomorrow 08:30", "2027-01-07 08:30+01"),
        ("monday", "2027-01-11 00:00+01"),
        ("until Jan 15", "2027-01-15 00:00+01"),
        ("15 January", "2027-01-15 00:00+01"),
        ("friday 15 January 7pm", "2027-01-15 19:00+01"),
        ("Jan 6 8pm", "2027-01-06 20:00+01"),
        ("jan 3", "2028-01-03 00:00+01"),
        ("29.11.2027", "2027-11-29 00:00+01"),
        ("11/29/27", "2027-11-29 00:00+01"),
        ("13/04", "2027-04-13 00:00+02"),
        ("04/04", "2027-04-04 00:00+02"),
        ("2027-03-04", "2027-03-04 00:00+01"),
        ("2027-03-04T10:30", "2027-03-04 10:30+01"),
        ("2 weeks", "2027-01-20 15:00+01"),
        ("3d", "2027-01-09 15:00+01"),
        ("in 3 months", "2027-04-06 15:00+02"),
        ("in 90 minutes", "2027-01-06 16:30+01"),
        ("in 2 days at 7pm", "2027-01-08 19:00+01"),
        ("<t:1800000000:R>", "2027-01-15 08:00+00"),
    ],
)
def test_a_moment_is_read_in_the_players_zone(typed, meant):
    assert read_moment(typed, NOW, BERLIN) == datetime.fromisoformat(meant)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("03/04", "3 April or 4 March"),
        ("3.4.2027 8pm", "3 April or 4 March"),
        ("friday 8", "8 am or 8 pm"),
        ("friday at 8:30", "8:30 am or 8:30 pm"),
        ("next friday", "8 January or 15 January"),
        ("monday 15 January", "15 January is a Friday"),
        ("tomorrow evening", "At what time"),
        ("1m", "months` or `1 minutes"),
        ("yesterday", "not in the future"),
        ("today 2pm", "not in the future"),
        ("<t:5>", "not in the future"),
        *(
            (typed, "Try `friday 8pm`")
            for typed in ("", "banana", "8", "march", "feb 30", "31/31", "25:00", "99999 years")
        ),
    ],
)
def test_anything_else_is_asked_back(typed, answer):
    with pytest.raises(Denied, match=answer):
        read_moment(typed, NOW, BERLIN)


def test_a_day_alone_is_not_a_time_to_meet():
    with pytest.raises(Denied, match="At what time"):
        read_moment("friday", NOW, BERLIN, needs_time=True)
    assert read_moment("in 24 hours", NOW, BERLIN, needs_time=True) == NOW.replace(day=7)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("tomorrow morning", "At what time"),
        ("20h", "`20:00` or `in 20 hours`"),
        ("8", "8 am or 8 pm"),
        ("8 o'clock", "8 am or 8 pm"),
        ("friday 8-10pm", "only the time that it starts"),
    ],
)
def test_a_time_to_meet_is_never_guessed(typed, answer):
    with pytest.raises(Denied, match=answer):
        read_moment(typed, NOW, BERLIN, needs_time=True)


def test_after_midnight_tonight_is_still_this_night():
    now = datetime(2027, 1, 6, 0, 30, tzinfo=UTC)
    assert read_moment("tonight at 1", now, "UTC") == now.replace(hour=1, minute=0)
