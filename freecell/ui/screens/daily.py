"""The daily page: today, and a calendar of results."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from freecell.player.dailies import DailyWin
from freecell.player.daily import DAY, Streaks, deal_for
from freecell.ui.dates import MONTHS, WEEKDAYS, date_words, span_words
from freecell.ui.nodes import Child, Node, node
from freecell.ui.widgets import button, buttons, figures, icon_button
from freecell.ui.words import par_text


def today_card(
    day: date,
    win: DailyWin | None,
    par: int | None,
    streaks: Streaks,
    seconds_left: float,
    *actions: Child,
) -> Node:
    shown: dict[str, Node | str] = {
        "Your best": str(win.result.moves) if win else "–",
        "Par": par_text(par),
        "Streak": node("span", str(streaks.current), data_stat="streak"),
        "Best streak": str(streaks.best),
    }
    return node(
        "section.lead",
        node("h3", f"{WEEKDAYS[day.weekday()]} {date_words(day)}"),
        node("p.quiet", f"Deal {deal_for(day)} · next in {span_words(seconds_left)}"),
        figures(shown),
        buttons(*actions),
    )


def calendar(
    month: date,
    today: date,
    wins: Mapping[date, DailyWin],
    play: Callable[[date], None],
    turn_to: Callable[[date], None],
) -> Node:
    """Show the month that a date is in. Weeks begin on Monday."""
    first = month.replace(day=1)
    following = (first + 31 * DAY).replace(day=1)

    def square(day: date) -> Node:
        win = wins.get(day)
        return button(
            "day" + (".won" if win and win.counts else ".late" if win else ""),
            partial(play, day),
            *_day_words(day, win),
            aria_current="date" if day == today else False,
            disabled=day > today,
        )

    heading = node(
        "div.month",
        icon_button("chevron-left", "Month before", partial(turn_to, first - DAY)),
        node("h3", f"{MONTHS[first.month - 1]} {first.year}", aria_live="polite"),
        icon_button(
            "chevron-right", "Month after", partial(turn_to, following), disabled=following > today
        ),
    )
    grid = node(
        "div.days",
        *(node("span", name[0], aria_hidden="true") for name in WEEKDAYS),
        *[node("span")] * first.weekday(),
        *(square(first + index * DAY) for index in range((following - first).days)),
    )
    is_marked = any(first <= day < following for day in wins)
    key = "Under a date is your best, in moves. Green days count toward a streak."
    return node("section", heading, grid, node("p.quiet", key) if is_marked else None)


def _day_words(day: date, win: DailyWin | None) -> tuple[Child, ...]:
    """The two numbers show, inside the sentence that is spoken. Voice control needs both."""
    month, unseen = MONTHS[day.month - 1], partial(node, "span.unseen")
    if not win:
        return str(day.day), unseen(f" {month}")
    moves = node("small", str(win.result.moves))
    ending = " moves" if win.counts else " moves, not for the streak"
    return str(day.day), unseen(f" {month}, won in "), moves, unseen(ending)
