from datetime import UTC, datetime, time

import pytest

from bot.tables import zones
from bot.tables.schedule import Prefs
from bot.tables.state import Denied
from bot.tables.times import read_hours, read_moment

NOW = datetime(2027, 1, 6, 14, 0, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Delhi", "Asia/Kolkata"),
        ("India", "Asia/Kolkata"),
        ("EST", "America/New_York"),
        ("Eastern Standard Time", "America/New_York"),
        ("new york", "America/New_York"),
        ("Seattle", "America/Los_Angeles"),
        ("PST", "America/Los_Angeles"),
        ("California", "America/Los_Angeles"),
        ("US/Pacific", "US/Pacific"),
        ("Beijing", "Asia/Shanghai"),
        ("sao paulo", "America/Sao_Paulo"),
        ("Cologne", "Europe/Berlin"),
        ("London", "Europe/London"),
        ("London, Canada", "America/Toronto"),
        ("Birmingham Alabama", "America/Chicago"),
        ("birmingham uk", "Europe/London"),
        ("Reykjavik", "Atlantic/Reykjavik"),
        ("Nuuk", "America/Nuuk"),
        ("asia/tokyo", "Asia/Tokyo"),
        ("Tokyo, Japan · Asia/Tokyo", "Asia/Tokyo"),
        ("utc", "UTC"),
        ("Etc/UTC", "UTC"),
        ("Washington DC", "America/New_York"),
        ("Central European Time", "Europe/Berlin"),
        ("Frankfurt", "Europe/Berlin"),
        ("Korea", "Asia/Seoul"),
        ("Czech Republic", "Europe/Prague"),
    ],
)
def test_a_zone_is_read_by_any_of_its_names(typed, zone):
    assert zones.read_zone(typed, NOW).zone == zone


@pytest.mark.parametrize(
    ("typed", "clock"),
    [("UTC+2", "16:00"), ("GMT-5", "09:00"), ("utc −3:30", "10:30"), ("+0545", "19:45")],
)
def test_an_offset_has_the_sign_that_people_mean(typed, clock):
    assert f"{NOW.astimezone(zones.clock_of(zones.read_zone(typed, NOW).zone)):%H:%M}" == clock


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("IST", "India.+Ireland.+Israel.+Which do you mean"),
        ("CST", "Chicago.+China"),
        ("Birmingham", "United Kingdom.+Alabama"),
        ("Australia", "Sydney.+Perth"),
        ("Georgia", "Tbilisi.+Atlanta"),
        ("Washington", "Seattle.+District of Columbia"),
        ("Ontario", "Toronto.+California"),
        ("Victoria", "Melbourne"),
        ("Newcastle", "upon Tyne"),
        ("Seatle", "Do you mean ..Seattle"),
        ("UTC+15", "no time zone"),
        ("?", "Try a big city"),
    ],
)
def test_a_zone_in_doubt_is_asked_about(typed, answer):
    with pytest.raises(Denied, match=answer):
        zones.read_zone(typed, NOW)


def test_whatever_is_offered_can_be_chosen():
    for typed in "", "sea", "IST", "utc+2", *zones.ABBREVIATIONS:
        offered = zones.suggest(typed)[:25]
        assert offered
        for place in offered:
            assert zones.read_zone(place.zone, NOW).zone == place.zone


def test_a_moment_may_name_its_own_zone():
    assert read_moment("4 July 8pm EST", NOW, "UTC") == datetime(2027, 7, 5, tzinfo=UTC)
    with pytest.raises(Denied, match="India"):
        read_moment("friday 8pm IST", NOW, "UTC")


@pytest.mark.parametrize(
    ("typed", "start", "end"),
    [
        ("22:30-7", "22:30", "07:00"),
        ("2200-0800", "22:00", "08:00"),
        ("10 p.m. to 7 a.m.", "22:00", "07:00"),
        ("midnight to 8", "00:00", "08:00"),
        ("from 11pm until 6:45", "23:00", "06:45"),
        ("20 – 10", "20:00", "10:00"),
        ("24-8", "00:00", "08:00"),
        ("1-9", "01:00", "09:00"),
        ("9-17", "09:00", "17:00"),
        ("10am to 7am", "10:00", "07:00"),
    ],
)
def test_quiet_hours_are_read(typed, start, end):
    assert read_hours(typed) == (time.fromisoformat(start), time.fromisoformat(end))


@pytest.mark.parametrize(
    ("typed", "first"),
    [("10-7", "10 pm to 7 am"), ("11-7am", "11 pm to 7 am"), ("12-8", "12 am to 8 am")],
)
def test_quiet_hours_that_would_fill_the_day_are_asked_about(typed, first):
    with pytest.raises(Denied, match=f"Do you mean .*`{first}`"):
        read_hours(typed)


@pytest.mark.parametrize(
    ("quiet", "wanted", "sent"),
    [
        ("22:30-7", "03-14T03:29", "03-14T03:29"),
        ("22:30-7", "03-14T03:30", "03-14T11:00"),  # a short night
        ("22:30-7", "11-07T02:30", "11-07T12:00"),  # a long one
        ("22-1:30", "11-07T05:10", "11-07T05:30"),  # 1:10 comes twice
        ("22-1:30", "11-07T06:10", "11-07T06:30"),
    ],
)
def test_quiet_minutes_hold_across_a_clock_change(quiet, wanted, sent):
    prefs = Prefs(zone="America/New_York")
    prefs.set_quiet(read_hours(quiet))
    wanted, sent = (datetime.fromisoformat(f"2027-{each}Z") for each in (wanted, sent))
    assert Prefs.model_validate_json(prefs.model_dump_json()).first_chance(wanted) == sent


def test_prefs_from_the_first_release_open():
    stored = '{"format":1,"hours":24,"zone":"Asia/Tokyo","quiet":[22,8],"via":"dm"}'
    assert Prefs.model_validate_json(stored).quiet_hours == (time(22), time(8))


@pytest.mark.parametrize("typed", ["between 10pm and 7am", "10pm thru 7am", "22~7", "10pm til 7"])
def test_quiet_hours_take_the_usual_joining_words(typed):
    assert read_hours(typed) == (time(22), time(7))
