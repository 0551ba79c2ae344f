"""Pooling the wins of two devices."""

from datetime import timedelta

import pytest

from freecell.online.contests import latest_date, living_streak_ends
from freecell.online.wins import Wins
from freecell.player.daily import closes_at, has_begun
from tests.fakes import NOON
from tests.online.games import TODAY
from tests.online.test_ranking import line

DAY = timedelta(days=1)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ((-1, 30), (0, 1), (0, 31)),
        ((0, 5), (-2, 10), (0, 12)),
        ((0, 9), (-1, 2), (0, 9)),
        ((-1, 30), (1, 1), (-1, 30)),  # the day between them can still be won
        ((-2, 30), (0, 1), (0, 1)),
        ((-9, 30), (-5, 1), (-5, 1)),
    ],
)
def test_streaks_that_touch_are_joined_and_otherwise_the_better_stays(first, second, expected):
    for order in ((first, second), (second, first)):
        wins = Wins()
        for ends_in, days in order:
            wins.add_streak(TODAY + ends_in * DAY, days, NOON)
        assert ((wins.streak_ends - TODAY).days, wins.streak) == expected


def test_each_entry_gives_back_the_wins_that_made_it():
    wins, copy = Wins(), Wins()
    for back in range(9):
        wins.add(TODAY - back * DAY, line(100 + back))
    wins.add_streak(TODAY, 9, NOON)
    for draft in wins.drafts():
        if draft.address.count(":") == 2 or draft.address == "fc1:streak":
            copy.add_entry(draft.address, draft.content, NOON)
    assert copy.drafts() == wins.drafts()


@pytest.mark.parametrize(
    ("address", "content"),
    [
        ("fc1:2027-06-01", line(100)),
        ("fc1:streak", f"2027-06-01,900,{line(100)}"),
        ("fc1:streak", f"2027-01-15,many,{line(100)}"),
        ("fc1:2027-01-15", "<b>"),
        ("fc1:2027-01-15", ""),
        ("fc1:week:9999-12-31", ",,,,,,"),
    ],
)
def test_an_entry_that_is_garbled_or_from_the_future_adds_nothing(address, content):
    wins = Wins()
    wins.add_entry(address, content, NOON)
    assert (wins.lines, wins.streak) == ({}, 0)


def test_the_latest_eight_weeks_are_kept_whole():
    wins = Wins()
    for back in range(100):
        wins.add(TODAY - back * DAY, line(100))
    assert (len(wins.lines), min(wins.lines).weekday()) == (7 * 7 + 5, 0)


def test_dates_begin_and_close_when_the_dailys_do():
    days = [TODAY + ahead * DAY for ahead in range(-5, 5)]
    for now in (NOON + 3600 * hour - early for hour in range(24) for early in (0, 1)):
        begun = [day for day in days if has_begun(day, now)]
        assert latest_date(now) == begun[-1]
        assert living_streak_ends(now) == [day for day in begun if now < closes_at(day + DAY)]
