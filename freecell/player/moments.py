"""What a win was the first to do. Each is derived from the results that ended before it."""

from datetime import date
from enum import Enum, auto

from freecell.player.daily import DAY, streaks
from freecell.player.modes import DAILY
from freecell.player.result import Result, in_order
from freecell.player.results import Results
from freecell.player.stars import MOST_STARS, earns_stars, stars_of

_STREAKS = (365, 100, 30, 7)


class Moment(Enum):
    FIRST_WIN = auto()
    FIRST_THREE_STARS = auto()
    FULL_MONTH = auto()


def moment_of(results: Results, win: Result) -> Moment | int | None:
    """Return the rarest one. A number is the length of a streak."""
    if win.day and earns_stars(win):
        earlier = [each for each in results.of_mode(DAILY) if _came_before(each, win)]
        if days := _streak_reached(earlier, win):
            return days
        if _fills_month(earlier, win.day):
            return Moment.FULL_MONTH
    if not any(each.is_won and _came_before(each, win) for each in results):
        return Moment.FIRST_WIN
    if stars_of(win) == MOST_STARS and not any(
        stars_of(each) == MOST_STARS and _came_before(each, win) for each in results
    ):
        return Moment.FIRST_THREE_STARS
    return None


def _came_before(result: Result, win: Result) -> bool:
    return result.id != win.id and in_order(result) < in_order(win)


def _streak_reached(earlier: list[Result], win: Result) -> int:
    def longest(results: list[Result]) -> int:
        days = {each.day for each in results if each.day and each.is_clean_win}
        return streaks(days, win.ended).best

    before, after = longest(earlier), longest([*earlier, win])
    return next((days for days in _STREAKS if before < days <= after), 0)


def _fills_month(earlier: list[Result], day: date) -> bool:
    first = day.replace(day=1)
    month = {each for ahead in range(31) if (each := first + ahead * DAY).month == day.month}
    return month - {each.day for each in earlier if earns_stars(each)} == {day}
