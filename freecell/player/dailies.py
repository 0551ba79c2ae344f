"""How each date of the Daily went, derived from the stored results."""

from datetime import date
from typing import NamedTuple

from freecell.player.daily import Streaks, streaks
from freecell.player.results import WON, Result, Results, is_late
from freecell.player.save import Mode


class DailyWin(NamedTuple):
    result: Result
    counts: bool  # toward the streak and the ranking: unassisted, and before the date closed


def standing(result: Result) -> tuple[bool, int]:
    """Sort a date's wins: those that count come first, and then the shortest."""
    return result.assisted or is_late(result), result.moves


def best_wins(results: Results) -> dict[date, DailyWin]:
    wins = (result for result in results.of_mode(Mode.DAILY) if result.outcome == WON)
    worst_first = sorted(((standing(win), win) for win in wins), reverse=True)
    return {
        date.fromisoformat(win.date): DailyWin(win, not is_flawed)
        for (is_flawed, _), win in worst_first
    }


def streaks_of(wins: dict[date, DailyWin], now: float) -> Streaks:
    return streaks((day for day, win in wins.items() if win.counts), now)
