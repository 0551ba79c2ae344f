"""The daily page: today, and a calendar of results."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from freecell.language import _, ngettext
from freecell.language.conventions import DateStyle
from freecell.player.dailies import DailyWin
from freecell.player.daily import DAY, Streaks, deal_for
from freecell.player.result import Result
from freecell.player.stars import stars_of
from freecell.ui.dates import (
    date_words,
    days_into_week,
    span_words,
)
from freecell.ui.nodes import Child, Node, node
from freecell.ui.stars import stars_picture, stars_words
from freecell.ui.widgets import button, buttons, figures, icon_button, quiet
from freecell.ui.words import facts, par_text


class Today(NamedTuple):
    day: date
    best: Result | None
    par: int | None
    streaks: Streaks
    is_revealed: bool


def today_card(today: Today, seconds_left: float, below: Sequence[Child], *actions: Child) -> Node:
    shown: dict[str, Node | str] = {
        _("Your best"): str(today.best.moves) if today.best else "–",
        _("Par"): par_text(today.par),
        _("Streak"): node("span", str(today.streaks.current), data_stat="streak"),
        _("Best streak"): str(today.streaks.best),
    }
    about = facts(
        _("Deal {number}").format(number=deal_for(today.day)),
        _("next in {time}").format(time=span_words(seconds_left)),
    )
    revealed = _(
        "You have seen the answer, so a new win will not count for your streak or the rankings."
    )
    return node(
        "section.lead",
        node("h3", date_words(today.day, DateStyle.DAY_OF_WEEK)),
        quiet(about),
        stars_picture(stars_of(today.best)) if today.best else None,
        figures(shown),
        quiet(revealed if today.is_revealed else ""),
        buttons(*actions),
        *below,
    )


def calendar(
    month: date,
    today: date,
    wins: Mapping[date, DailyWin],
    choose: Callable[[date], None],
    turn_to: Callable[[date], None],
) -> Node:
    """Show the month that a date is in."""
    first = month.replace(day=1)
    following = (first + 31 * DAY).replace(day=1)

    def square(day: date) -> Node:
        win = wins.get(day)
        return button(
            f"day.{'won' if win.counted else 'late'}.stars-{stars_of(win.best)}" if win else "day",
            partial(choose, day),
            *_day_words(day, win),
            aria_current="date" if day == today else False,
            disabled=day > today,
        )

    forward = partial(turn_to, following)
    heading = node(
        "div.month",
        icon_button("chevron-left", _("Month before"), partial(turn_to, first - DAY)),
        node("h3", date_words(first, DateStyle.MONTH), aria_live="polite"),
        icon_button("chevron-right", _("Month after"), forward, disabled=following > today),
    )
    week = (first + (index - days_into_week(first)) * DAY for index in range(7))
    grid = node(
        "div.days",
        *(
            node("span", date_words(day, DateStyle.WEEKDAY_INITIAL), aria_hidden="true")
            for day in week
        ),
        *[node("span")] * days_into_week(first),
        *(square(first + index * DAY) for index in range((following - first).days)),
    )
    is_marked = any(first <= day < following for day in wins)
    key = _("Green days count toward a streak.")
    return node("section", heading, grid, quiet(key if is_marked else ""))


def _day_words(day: date, win: DailyWin | None) -> list[Child]:
    """The day's number shows, inside the sentence that is spoken. Voice control needs it."""
    moves = win.best.moves if win else 0
    if not win:
        sentence = "{date}"
    elif win.counted:
        sentence = ngettext("{date}, won in {count} move", "{date}, won in {count} moves", moves)
    else:
        sentence = ngettext(
            "{date}, won in {count} move, not for the streak",
            "{date}, won in {count} moves, not for the streak",
            moves,
        )
    whole_number = rf"(?<!\d){day.day}(?!\d)"  # a month may be a number too, and come first
    dated = sentence.replace("{date}", re.sub(whole_number, "{day}", date_words(day), count=1))
    stars = stars_words(stars_of(win.best)) if win else ""
    parts = filter(None, re.split("({day})", facts(dated.replace("{count}", str(moves)), stars)))
    return [str(day.day) if part == "{day}" else node("span.unseen", part) for part in parts]
