"""The Daily: each date's deal, when a date closes, and the streaks that results add up to."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from freecell.engine.deals import WINNABLE_DEALS, winnable_deal
from freecell.engine.errors import BadInputError, quoted
from freecell.language import _

DAY = timedelta(days=1)
_EPOCH = date(1970, 1, 1)
_SECONDS_IN_A_DAY = 86_400


def parse_date(text: str) -> date:
    try:
        if re.fullmatch(r"[1-9]\d{3}-\d\d-\d\d", text, re.ASCII):
            return date.fromisoformat(text)
    except ValueError:
        pass
    message = _("Expected a date such as 2027-03-14, got {text}.")
    raise BadInputError(message.format(text=quoted(text)))


def date_at(seconds: float) -> date:
    """Return the date in UTC. Add a time zone's offset to `seconds` for the date there."""
    return _EPOCH + DAY * int(seconds // _SECONDS_IN_A_DAY)


def start_of(day: date) -> int:
    return (day - _EPOCH).days * _SECONDS_IN_A_DAY


def closes_at(day: date) -> int:
    """Return 12:00 UTC on the next day, when the date has ended in every time zone."""
    return start_of(day) + _SECONDS_IN_A_DAY * 3 // 2


def has_begun(day: date, now: float) -> bool:
    """Return whether it is that date yet in any time zone."""
    return now >= start_of(day) - 14 * 3600


def deal_for(day: date) -> int:
    """Return a date's deal. It must never change, and none repeats for 2,700 years."""
    index = (day - _EPOCH).days % WINNABLE_DEALS
    while True:
        # Each step permutes the 20-bit numbers; going on until one fits permutes the deals.
        for odd in (0x9E377, 0x5BD1F, 0xC2B2B):
            index = (index * odd + 0x3C6EF) % 2**20
            index ^= index >> 10
        if index < WINNABLE_DEALS:
            return winnable_deal(index)


def open_dates(now: float, today: date) -> list[date]:
    """Return the dates that can be played now, and that still count."""
    return [day for ahead in range(-2, 2) if now < closes_at(day := today + ahead * DAY)]


class Streaks(NamedTuple):
    current: int
    best: int
    last_day: date | None = None  # of the current one


def is_streak_alive(last_day: date, now: float) -> bool:
    return now < closes_at(last_day) + _SECONDS_IN_A_DAY


def streaks(won: Iterable[date], now: float) -> Streaks:
    """`won` holds the dates that were won in time. A streak lives while its next date is open.

    A date that has not begun was won by a wrong clock, and waits for its day.
    """
    lengths: dict[date, int] = {}
    for day in sorted(day for day in won if has_begun(day, now)):
        lengths[day] = lengths.get(day - DAY, 0) + 1
    alive = [day for day in lengths if is_streak_alive(day, now)]
    last = max(alive, key=lambda day: (lengths[day], day), default=None)
    return Streaks(lengths[last] if last else 0, max(lengths.values(), default=0), last)
