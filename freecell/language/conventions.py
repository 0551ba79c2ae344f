"""How a place writes its numbers, dates and lists."""

from collections.abc import Sequence
from datetime import date
from enum import Enum


class DateStyle(Enum):
    """Each value is the style in plain British English."""

    DAY = "{day.day} {day:%B}"
    DAY_OF_WEEK = "{day:%A} {day.day} {day:%B}"
    FULL = "{day.day} {day:%B} {day.year}"
    SHORT = "{day.day} {day:%b} {day.year}"
    MONTH = "{day:%B} {day.year}"
    WEEKDAY = "{day:%A}"
    WEEKDAY_INITIAL = "{initial}"


class Conventions:
    """These serve outside a browser. In one, `Intl` gives the player's own."""

    @property
    def first_weekday(self) -> int:
        """0 is Monday."""
        return 0

    def number(self, count: int) -> str:
        return f"{count:,}"

    def ordinal_class(self, place: int) -> str:
        """Return the class, as CLDR names them, that decides the ending of a place."""
        last_digit = 0 if place % 100 in (11, 12, 13) else place % 10
        return {1: "one", 2: "two", 3: "few"}.get(last_digit, "other")

    def date(self, day: date, style: DateStyle) -> str:
        return style.value.format(day=day, initial="MTWTFSS"[day.weekday()])

    def time(self, hour: int, minute: int) -> str:
        return f"{hour:02}:{minute:02}"

    def listed(self, items: Sequence[str]) -> str:
        return ", ".join(items)
