"""Dates and times of day as players type them. What could mean two things is asked back."""

import re
import threading
from calendar import month_name
from datetime import UTC, date, datetime, time, timedelta
from itertools import product
from typing import Literal

from bot.narration.text import quoted
from bot.tables import zones
from bot.tables.state import Denied
from engine.queries import listed

Hours = tuple[time, time]  # from one time of day until another

_EXAMPLES = "Try `friday 8pm`, `tomorrow 19:30`, `15 January` or `2 weeks`."
_STAMP = re.compile(r"<t:(-?\d{1,11})(?::[a-z])?>")
_CLOCK = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d)|h)?(?::00)? ?(?:([ap])\.? ?(?:m\.?)?)?")
_NAMED_CLOCKS = {"noon": time(12), "midday": time(12), "midnight": time(0)}
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY_WORDS = rf"(?:{_WEEKDAY}|today|tomorrow)"
# Only what cannot be part of a date: the 8 of "friday 8" is an hour, but not that of "may 8".
_CLOCK_IN_TEXT = re.compile(
    r"(?<![\w:./-])(?:"
    r"(?:at |@ ?)?(noon|midday|midnight|\d{1,2}(?:[:.]?\d\d)? ?[ap]\.?m\.?|\d{1,2}:\d\d(?::00)?)"
    r"|(?:at |@ ?)(\d{1,2}(?:[.h]?\d\d|h)?)"
    r")(?![\w:/-])"
)
_DAY_THEN_CLOCK = re.compile(rf"((?:this |next |on )?{_DAY_WORDS}),? (\d{{1,2}}(?:[.h]?\d\d|h)?)")
_IN_FIGURES = re.compile(r"(?<![\d./-])(\d{1,2})([./-])(\d{1,2})(?:\2(\d{4}|\d\d)?)?(?![\d./-])")
_PART_OF_DAY = re.compile(r"(?:in the |\b)(morning|afternoon|evening|night)\b")
_FROM_TO = re.compile(r"\d ?(?:[ap]m)? ?(?:[-–]|to) ?\d{1,2}(?::\d\d| ?[ap]m)")
_ZONE_AFTER_CLOCK = re.compile(
    rf"(.*\d ?(?:[ap]\.?m\.?|:\d\d)(?: (?:on )?{_DAY_WORDS})?) \(?(?:in )?([^\d()]+)\)?"
)
_SHORTHAND = {
    r"^(?:until|till|for|back(?: on)?) |(?<=\d{4}-\d\d-\d\d)t|(?<=[a-z]{3})\.$": " ",
    r"\btmrw?\b": "tomorrow",
    r"\bweds\b": "wed",
    r"\bthis (?=morning|afternoon|evening)": "today ",
    r"\btonight\b": "today night",
    r"(?<=\d) ?(?:w|wks?)\b": " weeks",
    r"(?<=\d) o['’]?clock": ":00",
}
SMALL_HOURS = time(5)  # until then, it is still the night of the day before
_PARSING = threading.Lock()  # dateparser's caches are shared and unguarded


def read_moment(text: str, now: datetime, zone: str, *, needs_time: bool = False) -> datetime:
    """A moment after `now`, in UTC. A day with no time of day is its start, unless `needs_time`.

    Call it through `asyncio.to_thread`: the first call loads dateparser, which is slow.
    """
    typed = " ".join(text.casefold().split())
    try:
        if stamp := _STAMP.fullmatch(typed):
            moment = datetime.fromtimestamp(int(stamp[1]), UTC)
        else:
            rest, _, last = typed.rpartition(" ")
            if rest and (last in zones.ABBREVIATIONS or last.startswith(("utc", "gmt"))):
                typed, zone = rest, zones.read_zone(last, now).zone
            elif (ending := _ZONE_AFTER_CLOCK.fullmatch(typed)) and zones.is_named(ending[2]):
                typed, zone = ending[1], zones.read_zone(ending[2], now).zone
            moment = _read(typed, now.astimezone(zones.clock_of(zone)), needs_time).astimezone(UTC)
    except (ValueError, OverflowError):
        raise Denied(f"I cannot read {quoted(text)} as a date or a time. {_EXAMPLES}") from None
    if moment <= now:
        raise Denied(f"{quoted(text)} is not in the future.")
    return moment


def read_hours(text: str) -> Hours:
    """Such as "22:30-7". Bare numbers are on the 24-hour clock, unless that makes a long day."""
    typed = " ".join(text.casefold().split()).removeprefix("from ").removeprefix("between ")
    ends = re.split(r" ?(?:->|[-–—~]|to|until|till?|and|thru|through) ?", typed)
    readings = [_clock_readings(end) for end in ends] if len(ends) == 2 else [[], []]
    meanings: list[Hours] = list(product(readings[0], readings[1]))
    if not meanings or not length(literal := meanings[0]):
        raise Denied(
            f"{quoted(text)} is not two different times of day. "
            "Try `22:30-7`, `10pm to 8am` or `none`."
        )
    half_a_day = timedelta(hours=12)
    by_24 = any(re.match(r"1[3-9]|2\d", end) and end[-1].isdigit() for end in ends)
    if len(meanings) == 1 or by_24 or length(literal) <= half_a_day:
        return literal
    likely = sorted((each for each in meanings if length(each) <= half_a_day), reverse=True)
    offered = [f"`{_spoken(start)} to {_spoken(end)}`" for start, end in [*likely, literal]]
    raise Denied(f"Do you mean {listed(offered, 'or')}? Type it with am and pm.")


def length(hours: Hours) -> timedelta:
    start, end = (timedelta(hours=each.hour, minutes=each.minute) for each in hours)
    return (end - start) % timedelta(days=1)


def _clock_readings(text: str) -> list[time]:
    """What a time of day may mean: one reading, two if it needs am or pm, or none."""
    if text in _NAMED_CLOCKS:
        return [_NAMED_CLOCKS[text]]
    if not (found := _CLOCK.fullmatch(text)):
        return []
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if minute > 59 or (hour, minute) > (24, 0) or (half and not 1 <= hour <= 12):
        return []
    if half:
        return [time(hour % 12 + 12 * (half == "p"), minute)]
    if hour > 12 or text.startswith("0") or "h" in text:
        return [time(hour % 24, minute)]
    return [time(hour, minute), time((hour + 12) % 24, minute)]


def _spoken(clock: time) -> str:
    minutes = f":{clock.minute:02}" if clock.minute else ""
    return f"{clock.hour % 12 or 12}{minutes} {'am' if clock.hour < 12 else 'pm'}"


def _read(typed: str, now: datetime, needs_time: bool) -> datetime:
    for short, long in _SHORTHAND.items():
        typed = re.sub(short, long, typed).strip()
    _check_one_meaning(typed, needs_time)
    if needs_time and re.fullmatch(r"\d{1,4}|\d\d?h\d\d", typed):
        typed = f"at {typed}"
    part = found[1] if (found := _PART_OF_DAY.search(typed)) else None
    words, clock = _split(" ".join(_PART_OF_DAY.sub("", typed).split()), part)
    if clock is None and part not in (None, "morning"):
        raise Denied(f"At what time? Add it, as in {quoted(words + ' 8pm')}.")
    today = now.date()
    start = datetime.combine(today, time())
    if not words and clock is not None:
        days = [today, today + timedelta(days=1)]
    elif weekday := re.fullmatch(rf"(?:on )?(this |next )?({_WEEKDAY})", words):
        days = _weekdays(_WEEKDAYS.index(weekday[2][:3]), today, said_next=weekday[1] == "next ")
    elif words in ("today", "tomorrow"):
        days = [today + timedelta(days=words == "tomorrow")]
    elif later := _parse(words, start, "relative-time"):
        if clock is None and (later.time() != time() or re.search(r"\d ?h|hour", words)):
            return now.astimezone(UTC) + (later - start)  # hours are hours across a clock change
        if clock is None and not needs_time:
            return now + (later - start)
        days = [later.date()]
    else:
        days = [_date(words, start)]

    if clock is None and needs_time:
        raise Denied(f"At what time? Add it, as in {quoted(words + ' 8pm')}.")
    # "Friday midnight" is the end of Friday, and "Friday night at 1" is on Saturday.
    late = part == "night" and clock is not None and clock < SMALL_HOURS
    if late and words in ("", "today"):
        days.insert(0, today - timedelta(days=1))
    overnight = timedelta(days=late or "midnight" in typed)
    moments = [datetime.combine(day + overnight, clock or time(), now.tzinfo) for day in days]
    return next((moment for moment in moments if moment > now), moments[0])


def _check_one_meaning(typed: str, needs_time: bool) -> None:
    if needs_time and _FROM_TO.search(typed):
        raise Denied("Give only the time that it starts, as in `friday 8pm`.")
    if needs_time and (hour := re.fullmatch(r"(1[3-9]|2[0-3]) ?h", typed)):
        raise Denied(f"Do you mean `{hour[1]}:00` or `in {hour[1]} hours`?")
    if not needs_time and (number := re.fullmatch(r"(?:in )?(\d+) ?m", typed)):
        raise Denied(f"Do you mean `{number[1]} months` or `{number[1]} minutes`?")


def _split(typed: str, part: str | None) -> tuple[str, time | None]:
    """The words for the day, and the time of day, which a part of the day may settle."""
    if found := _CLOCK_IN_TEXT.search(typed):
        words, said = f"{typed[: found.start()]} {typed[found.end() :]}", found[1] or found[2]
    elif found := _DAY_THEN_CLOCK.fullmatch(typed):
        words, said = found[1], found[2]
    else:
        return typed, None
    words = " ".join(words.split()).strip(" ,")
    if not (readings := _clock_readings(said)):
        raise ValueError(said)
    if part:
        early = part == "morning" or (part == "night" and min(readings) < SMALL_HOURS)
        return words, min(readings) if early else max(readings)
    if len(readings) > 1 and not re.fullmatch(r"\d{4}-\d\d-\d\d", words):
        raise Denied(f"Do you mean {' or '.join(map(_spoken, sorted(readings)))}? Add am or pm.")
    return words, readings[0]


def _weekdays(weekday: int, today: date, *, said_next: bool) -> list[date]:
    first = today + timedelta(days=(weekday - today.weekday()) % 7)
    second = first + timedelta(weeks=1)
    if said_next and weekday > today.weekday():
        raise Denied(f"Do you mean {_day(first)} or {_day(second)}? Type that date.")
    return [second] if said_next and first == today else [first, second]


def _date(words: str, start: datetime) -> date:
    if figures := _IN_FIGURES.search(words):
        day, month = int(figures[1]), int(figures[3])
        if day != month and 0 < day <= 12 and 0 < month <= 12:
            either = f"{day} {month_name[month]} or {month} {month_name[day]}"
            raise Denied(f"Do you mean {either}? Type the month as a word.")
        if not 0 < min(day, month) <= 12:
            raise ValueError(words)
        named = f"{max(day, month)} {month_name[min(day, month)]} {figures[4] or ''}"
        words = words.replace(figures[0], named)
    if (found := _parse(words, start, "absolute-time")) is None:
        raise ValueError(words)
    named_day = re.search(rf"\b{_WEEKDAY}\b", words)
    if named_day and _WEEKDAYS.index(named_day[0][:3]) != found.weekday():
        raise Denied(f"{_day(found)} is a {found:%A}. Which day do you mean?")
    return found.date()


def _parse(
    words: str, start: datetime, parser: Literal["relative-time", "absolute-time"]
) -> datetime | None:
    """Counted from the start of the day, because dateparser builds tables for each new base."""
    import dateparser
    from dateparser.timezone_parser import pop_tz_offset_from_string

    # dateparser would drop the name of a zone without a word.
    if words.isdigit() or len(words) > 60 or pop_tz_offset_from_string(words)[1]:
        return None
    with _PARSING:
        return dateparser.parse(
            words,
            languages=["en"],
            settings={
                # A second early, so that today's own date is not put off until next year.
                "RELATIVE_BASE": start - timedelta(seconds=parser == "absolute-time"),
                "PREFER_DATES_FROM": "future",
                "REQUIRE_PARTS": ["day", "month"],
                "PARSERS": [parser],
                "TIMEZONE": "UTC",
            },
        )


def _day(day: date) -> str:
    return f"{day.day} {day:%B}"
