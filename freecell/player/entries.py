"""Which of the player's wins of the Daily go to the rankings."""

from collections.abc import Callable, Collection
from datetime import date
from functools import partial

from freecell.engine.game import Game
from freecell.engine.lines import format_line, move_count
from freecell.online.contests import week_of
from freecell.online.outbox import Outbox, OutboxStore
from freecell.player.archive import Archive
from freecell.player.dailies import daily_wins, streaks_of
from freecell.player.daily import DAY, has_begun, open_dates
from freecell.player.results import Results


def collect_wins(
    results: Results,
    archive: Archive,
    store: OutboxStore,
    now: float,
    today: date,
    then: Callable[[], None],
) -> None:
    """Put in the outbox the streak, and each date's best win in time, in every week still open."""
    if not (outbox := store.outbox()).is_publishing:
        then()
        return
    wins = daily_wins(results)
    streak, news = streaks_of(wins, now), {}
    latest = filter(None, [*open_dates(now, today), streak.last_day])
    for day in wins.keys() & {each for recent in latest for each in week_of(recent)}:
        counted, known = wins[day].counted, outbox.wins.lines.get(day)
        if counted and not (known and move_count(known) <= counted.moves):
            news[day] = counted

    def hear(games: dict[str, Game]) -> None:
        def add(outbox: Outbox) -> None:
            if not outbox.is_publishing:
                return
            # A date that has not begun was won by a wrong clock, and would hide the true streak.
            outbox.wins.drop([day for day in outbox.wins.lines if not has_begun(day, now)])
            for day, result in news.items():
                if has_begun(day, now) and result.id in games:
                    outbox.wins.add(day, format_line(games[result.id].moves()))
            if streak.last_day in outbox.wins.lines:
                outbox.wins.add_streak(streak.last_day, streak.current, now)

        store.edit_outbox(add)
        then()

    archive.fetch(list(news.values()), hear)


def withdraw_wins(
    days: Collection[date],
    results: Results,
    archive: Archive,
    store: OutboxStore,
    then: Callable[[], None],
) -> None:
    """Results of these dates were deleted. Whatever win remains of each takes their place."""
    wins = daily_wins(results)
    near = wins.keys() & {each for day in days for each in (day, day - DAY)}
    counted = {day: result for day in near if (result := wins[day].counted)}

    def hear(games: dict[str, Game]) -> None:
        lines = {
            day: format_line(games[r.id].moves()) for day, r in counted.items() if r.id in games
        }
        for day in sorted(days):
            store.edit_outbox(partial(Outbox.withdraw, day=day, still_counting=lines))
        then()

    archive.fetch(list(counted.values()), hear)
