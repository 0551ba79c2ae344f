"""Dates and times in words."""

from datetime import date

from freecell.language import _, in_use
from freecell.language.conventions import DateStyle


def date_words(day: date, style: DateStyle = DateStyle.DAY) -> str:
    return in_use.conventions.date(day, style)


def full_date(day: date) -> str:
    return date_words(day, DateStyle.FULL)


def short_date(day: date) -> str:
    return date_words(day, DateStyle.SHORT)


def days_into_week(day: date) -> int:
    return (day.weekday() - in_use.conventions.first_weekday) % 7


def time_of_day(seconds: int) -> str:
    """Return the hours and minutes of a local time that is counted like Unix seconds."""
    return in_use.conventions.time(seconds // 3600 % 24, seconds // 60 % 60)


def span_words(seconds: float) -> str:
    """Return a time still to wait, rounded up to the minute."""
    hours, minutes = divmod(int(-(-seconds // 60)), 60)
    span = _("{hours} h {minutes} min") if hours else _("{minutes} min")
    return span.format(hours=hours, minutes=minutes)
