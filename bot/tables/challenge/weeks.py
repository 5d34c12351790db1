"""The challenge's calendar. A week goes by its Monday, and begins at midnight in UTC."""

from datetime import UTC, date, datetime, time, timedelta

WEEK = timedelta(weeks=1)
GRACE = timedelta(days=1)  # for a game that is in play when its week ends


def week_of(moment: datetime) -> date:
    day = moment.astimezone(UTC).date()
    return day - timedelta(days=day.weekday())


def end_of(week: date) -> datetime:
    """A game has to start before this to count."""
    return datetime.combine(week + WEEK, time(), UTC)


def close_of(week: date) -> datetime:
    """A game has to finish before this to count."""
    return end_of(week) + GRACE
