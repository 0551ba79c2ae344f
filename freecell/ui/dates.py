"""Dates in words."""

from datetime import date

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def date_words(day: date, *, year: bool = False) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}" + (f" {day.year}" if year else "")


def short_date(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]} {day.year}"


def span_words(seconds: float) -> str:
    """Return a time still to wait, rounded up to the minute."""
    hours, minutes = divmod(int(-(-seconds // 60)), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
