"""How each date of the Daily went, derived from the stored results."""

import re
from collections.abc import Container
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from freecell.player.daily import DAY, Streaks, closes_at, open_dates, streaks
from freecell.player.modes import DAILY
from freecell.player.result import NUMBER, Result
from freecell.player.results import Results
from freecell.player.saves import Saves


class DailyWin(NamedTuple):
    best: Result  # the fewest moves, unassisted if any win was
    counted: Result | None  # for the streak and the ranking: unassisted, before the date closed


def daily_wins(results: Results) -> dict[date, DailyWin]:
    wins: dict[date, DailyWin] = {}
    for result in sorted(results.of_mode(DAILY), key=lambda each: (each.assisted, each.moves)):
        if result.day and result.is_won:
            best, counted = wins.get(result.day) or (result, None)
            wins[result.day] = DailyWin(best, counted or (result if result.is_clean_win else None))
    return wins


def best_win(results: Results, day: date) -> Result | None:
    wins = (result for result in results.of_day(day) if result.is_won)
    return min(wins, key=lambda each: (each.assisted, each.moves), default=None)


def streaks_of(wins: dict[date, DailyWin], now: float) -> Streaks:
    return streaks((day for day, win in wins.items() if win.counted), now)


def current_streak(results: Results, now: float) -> int:
    return current_streaks(results, now).current


def current_streaks(results: Results, now: float) -> Streaks:
    """Return what `streaks_of` would, without reading ten years of results whole."""
    row = rf"\n.{{8}} {DAILY.letter},..,{NUMBER},([0-9]{{8}}),({NUMBER}),({NUMBER}),w,"
    counted = set()
    for written, started, span in re.findall(row, results.text()):
        with suppress(ValueError):
            if int(started, 36) + int(span, 36) < closes_at(day := date.fromisoformat(written)):
                counted.add(day)
    return streaks(counted, now)


def is_played(day: date, results: Results, saves: Saves) -> bool:
    return any(results.of_day(day)) or any(save.begun for save in saves.of_day(day))


def date_that_saves_streak(
    results: Results, revealed: Container[date], now: float, today: date
) -> date | None:
    """Return a day that the player missed, if it is still open and their streak hangs on it."""

    def counts(day: date) -> bool:
        return any(each.is_clean_win for each in results.of_day(day))

    missed = (day for day in open_dates(now, today) if day < today and not counts(day))
    return next((day for day in missed if counts(day - DAY) and day not in revealed), None)
