"""Which of the player's wins of the Daily go to the rankings."""

from datetime import date

from freecell.engine.lines import format_line, move_count
from freecell.online.contests import week_of
from freecell.online.outbox import Outbox
from freecell.player.dailies import daily_wins, streaks_of
from freecell.player.daily import has_begun, open_dates
from freecell.player.online_store import OnlineStore
from freecell.player.profile import Profile


def collect_wins(profile: Profile, now: float, today: date) -> None:
    """Put in the outbox the streak, and each date's best win in time, in every week still open."""
    store = OnlineStore(profile.storage)
    if not (outbox := store.outbox()).is_publishing:
        return
    wins = daily_wins(profile.results)
    streak, lines = streaks_of(wins, now), {}
    latest = filter(None, [*open_dates(now, today), streak.last_day])
    for day in wins.keys() & {each for recent in latest for each in week_of(recent)}:
        counted, known = wins[day].counted, outbox.wins.lines.get(day)
        is_news = counted and not (known and move_count(known) <= counted.moves)
        if counted and is_news and (game := profile.archive.game_of(counted)):
            lines[day] = format_line(game.moves())

    def add(outbox: Outbox) -> None:
        if not outbox.is_publishing:
            return
        # A date that has not begun was won by a wrong clock, and would hide the true streak.
        outbox.wins.drop([day for day in outbox.wins.lines if not has_begun(day, now)])
        for day, line in lines.items():
            if has_begun(day, now):
                outbox.wins.add(day, line)
        if streak.last_day in outbox.wins.lines:
            outbox.wins.add_streak(streak.last_day, streak.current, now)

    store.edit_outbox(add)
