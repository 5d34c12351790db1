"""Time zones as players name them: by city, country, abbreviation or offset.

The first look-up reads files, so call `read_zone` and `suggest` through `asyncio.to_thread`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta, tzinfo
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from rapidfuzz import fuzz, process

import assets
from bot.narration.text import bold, quoted
from bot.tables.state import Denied
from engine.queries import listed, normalise

FAR_BIGGER = 10  # times the people of any namesake: London is not asked about, but Birmingham is
NEAR_MISS = 75  # rapidfuzz's ratio, out of 100
MOST_OFFERED = 6

_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+−–]) ?(\d{1,2})(?:[:.]?(00|30|45)|\.(5))?")
_ABBREVIATIONS = {
    "utc z zulu": ["UTC"],
    "gmt": ["London", "UTC"],
    "bst": ["London"],
    "wet west": ["Lisbon"],
    "cet cest": ["Berlin"],
    "eet eest": ["Athens"],
    "msk": ["Moscow"],
    "sast": ["South Africa"],
    "ist": ["India", "Ireland", "Israel"],
    "pkt": ["Pakistan"],
    "wib": ["Jakarta"],
    "sgt": ["Singapore"],
    "hkt": ["Hong Kong"],
    "jst": ["Japan"],
    "kst": ["South Korea"],
    "awst": ["Perth"],
    "acst": ["Adelaide", "Darwin"],
    "acdt": ["Adelaide"],
    "aest": ["Sydney", "Brisbane"],
    "aedt": ["Sydney"],
    "nzst nzdt": ["New Zealand"],
    "hst": ["Honolulu"],
    "akst akdt": ["Anchorage"],
    "pst pdt pt pacific": ["Los Angeles"],
    "mst": ["Denver", "Phoenix"],
    "mdt mt mountain": ["Denver"],
    "cst": ["Chicago", "Mexico City", "China"],
    "cdt ct central": ["Chicago"],
    "est edt et eastern": ["New York City"],
    "ast": ["Halifax", "Puerto Rico", "Saudi Arabia"],
    "adt": ["Halifax"],
    "brt": ["São Paulo"],
}
ABBREVIATIONS = {short: names for each, names in _ABBREVIATIONS.items() for short in each.split()}
_OTHER_NAMES = {
    "New York City": ["NYC", "New York"],
    "Los Angeles": ["LA"],
    "San Francisco": ["SF"],
    "United States": ["US", "USA", "America"],
    "United Kingdom": ["UK", "Britain", "England", "Scotland", "Wales"],
    "The Netherlands": ["Netherlands", "Holland"],
    "Köln": ["Cologne"],
    "Munich": ["München"],
    "Mumbai": ["Bombay"],
    "Bengaluru": ["Bangalore"],
    "Frankfurt am Main": ["Frankfurt"],
    "Newcastle upon Tyne": ["Newcastle"],
    "Vienna": ["Wien"],
    "South Korea": ["Korea"],
    "Czechia": ["Czech Republic"],
    "Turkey": ["Türkiye"],
    "United Arab Emirates": ["UAE"],
}
# The table of cities has no regions outside the US, and a namesake would pass for these.
_REGIONS = {
    "ontario": ["Toronto", "Ontario, California"],
    "victoria": ["Melbourne", "Victoria, Canada", "Victoria, Hong Kong"],
    "east coast": ["New York City", "Sydney"],
    "west coast": ["Los Angeles", "Perth"],
    "central european": ["Berlin"],
    "dc": ["Washington, District of Columbia"],
    "washington dc": ["Washington, District of Columbia"],
    "etc utc": ["UTC"],
}


class Place(NamedTuple):
    name: str
    zone: str
    thousands: int = 0  # of people


def clock_of(zone: str) -> tzinfo:
    """A stored zone is a name from the tz database, or an offset such as UTC+05:30."""
    if is_offset(zone):
        return datetime.strptime(zone, "UTC%z").tzinfo or ZoneInfo("UTC")
    return ZoneInfo(zone)


def is_offset(zone: str) -> bool:
    return zone.startswith(("UTC+", "UTC-"))


def read_zone(typed: str, now: datetime) -> Place:
    # Discord sends back a whole suggestion when a player edits the command.
    text = typed.rpartition(" · ")[2].strip().casefold()
    if offset := _offset(text):
        return offset
    wanted = _bare(text)
    found = _meant(wanted)
    if not found:
        near = process.extract(wanted, _index().keys(), scorer=fuzz.ratio, score_cutoff=NEAR_MISS)
        close = [*(_index()[name][0] for name, _, _ in near[:3]), *suggest(text)[:3]]
        hint = f"Do you mean {_either(close)}?" if close and wanted else "Try a big city near you."
        raise Denied(f"I know no time zone like {quoted(typed)}. {hint}")
    by_clock: dict[tuple[timedelta | None, ...], Place] = {}
    for place in found:
        by_clock.setdefault(_year_of_offsets(place.zone, now), place)
    first, *others = by_clock.values()
    if any(first.thousands <= FAR_BIGGER * other.thousands for other in others):
        raise Denied(f"{quoted(typed)} could be {_either(by_clock.values())}. Which do you mean?")
    return first


def is_named(typed: str) -> bool:
    return bool(_meant(_bare(typed)))


def suggest(typed: str) -> list[Place]:
    """One place for each zone: what was typed, and then what begins so, the biggest first."""
    wanted = normalise(typed)
    begun = (p for name, places in _index().items() if name.startswith(wanted) for p in places)
    found = [_offset(typed.strip().casefold()), *_meant(wanted), *_biggest_first(begun)]
    by_zone: dict[str, Place] = {}
    for place in filter(None, found):
        by_zone.setdefault(place.zone, place)
    return list(by_zone.values())


def _bare(typed: str) -> str:
    return re.sub(r"(?: standard| daylight)? time$", "", normalise(typed))


def _offset(text: str) -> Place | None:
    if not (found := _OFFSET.fullmatch(text)):
        return None
    sign, hours = "+" if found[1] == "+" else "-", int(found[2])
    minutes = "30" if found[4] else found[3] or "00"
    if (hours, minutes) > (14 if sign == "+" else 12, "00"):
        return None
    zone = f"UTC{sign}{hours:02}:{minutes}"
    return Place(zone, zone)


def _meant(wanted: str) -> list[Place]:
    if names := ABBREVIATIONS.get(wanted) or _REGIONS.get(wanted):
        return [Place(name, _index()[normalise(name)][0].zone) for name in names]
    return _index().get(wanted, [])


@cache
def _index() -> dict[str, list[Place]]:
    index: defaultdict[str, list[Place]] = defaultdict(list)
    regions: defaultdict[str, list[Place]] = defaultdict(list)
    for city, state, country, zone, thousands in _cities():
        place = Place(f"{city}, {state or country}", zone, thousands)
        for name in _names(city):
            index[name].append(place)
            for region in (*_names(state), *_names(country)):
                index[f"{name} {region}"].append(place)
        for region in (*_names(state), *_names(country)):
            regions[region].append(place)
    for name, places in index.items():
        index[name] = _biggest_first(places)
    for name, places in regions.items():
        # With no sizes to go by, a country with several clocks is always asked about.
        whole = [place._replace(thousands=0) for place in _biggest_first(places)]
        index[name] = [*whole, *(place._replace(thousands=0) for place in index[name])]
    # Not the Etc zones, whose signs are the reverse of what a player would mean.
    for zone in sorted(z for z in available_timezones() if "/" in z and "Etc/" not in z):
        index[normalise(zone)] = [Place(zone, zone)]
        if not zone.startswith(("US/", "Canada/", "Brazil/", "Mexico/", "Chile/")):
            index.setdefault(normalise(zone.rpartition("/")[2]), [Place(zone, zone)])
    return {**index, "utc": [Place("UTC", "UTC")]}


def _cities() -> Iterator[tuple[str, str, str, str, int]]:
    known = available_timezones()
    for line in assets.places().splitlines():
        zone, *rest = line.split("\t")
        if zone in known:
            country, state, *cities = rest
            for name, _, thousands in (city.partition("=") for city in cities):
                yield name, state, country, zone, int(thousands)


def _names(name: str) -> list[str]:
    return [normalise(each) for each in (name, *_OTHER_NAMES.get(name, ())) if each]


def _biggest_first(places: Iterable[Place]) -> list[Place]:
    return sorted(places, key=lambda place: -place.thousands)


def _year_of_offsets(zone: str, now: datetime) -> tuple[timedelta | None, ...]:
    weeks = (now + timedelta(weeks=week) for week in range(53))
    return tuple(moment.astimezone(ZoneInfo(zone)).utcoffset() for moment in weeks)


def _either(places: Iterable[Place]) -> str:
    return listed(list(dict.fromkeys(bold(place.name) for place in places))[:MOST_OFFERED], "or")
