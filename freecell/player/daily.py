"""The Daily: each date's deal, when a date closes, and the streaks that results add up to."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from freecell.engine.deals import WINNABLE_DEALS, deal, winnable_deal
from freecell.engine.errors import BadInputError, quoted
from freecell.engine.position import STANDARD, Position
from freecell.player.storage import Storage

DAY = timedelta(days=1)
_EPOCH = date(1970, 1, 1)
_SECONDS_IN_A_DAY = 86_400
_REVEALED = "revealed"


def parse_date(text: str) -> date:
    try:
        if re.fullmatch(r"[1-9]\d{3}-\d\d-\d\d", text, re.ASCII):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise BadInputError(f"Expected a date such as 2027-03-14, got {quoted(text)}.")


def date_at(seconds: float) -> date:
    """Return the date in UTC. Add a time zone's offset to `seconds` for the date there."""
    return _EPOCH + DAY * int(seconds // _SECONDS_IN_A_DAY)


def start_of(day: date) -> int:
    return (day - _EPOCH).days * _SECONDS_IN_A_DAY


def closes_at(day: date) -> int:
    """Return 12:00 UTC on the next day, when the date has ended in every time zone."""
    return start_of(day) + _SECONDS_IN_A_DAY * 3 // 2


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


def open_date_of(start: Position, now: float, today: date) -> date | None:
    """Return the open date, if any, whose deal a game starts from, however it was opened."""
    dates = open_dates(now, today) if start.rules == STANDARD else []
    return next((day for day in dates if deal(deal_for(day)).key() == start.key()), None)


class Streaks(NamedTuple):
    current: int
    best: int


def streaks(won: Iterable[date], now: float) -> Streaks:
    """`won` holds the dates that were won in time. A streak lives while its next date is open."""
    lengths: dict[date, int] = {}
    for day in sorted(won):
        lengths[day] = lengths.get(day - DAY, 0) + 1
    alive = (length for day, length in lengths.items() if now < closes_at(day) + _SECONDS_IN_A_DAY)
    return Streaks(max(alive, default=0), max(lengths.values(), default=0))


class Revealed:
    """The dates on which the player chose to see a better line, which fixed their result."""

    _KEPT = 8  # only open dates matter, and four at most are open

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def dates(self) -> list[date]:
        days = []
        for word in (self._storage.get(_REVEALED) or "").split():
            with suppress(BadInputError):
                days.append(parse_date(word))
        return days

    def __contains__(self, day: date) -> bool:
        return day in self.dates()

    def add(self, days: Iterable[date]) -> None:
        dates = sorted({*self.dates(), *days})
        self._storage.set(_REVEALED, " ".join(map(str, dates[-self._KEPT :])))
