"""A trend is claimed only where luck does not explain it."""

import random

import pytest

from freecell.engine.outcomes import Outcome
from freecell.player.scores import Scores
from freecell.player.trend import trend_of


def games(chance, *spells):
    """Each spell is a number of games, the chance of a win, and the mean of moves over par."""
    rows = [
        (Outcome.WON if chance.random() < share else Outcome.LOST, 80 + int(chance.gauss(over, 20)))
        for count, share, over in spells
        for _ in range(count)
    ]
    outcomes, moves = map(list, zip(*rows, strict=True))
    numbers, no = list(range(1, len(rows) + 1)), [False] * len(rows)
    return Scores(numbers, numbers, outcomes, no, moves, numbers, [80] * len(rows), no)


@pytest.mark.parametrize("count", [20, 40, 100])
def test_a_player_who_does_not_change_is_seldom_told_otherwise(count):
    chance = random.Random(count)
    trends = [trend_of(games(chance, (count, 0.8, 50))) for _ in range(1000)]
    assert sum(bool(trend.in_wins or trend.in_moves) for trend in trends) < 50


def test_a_real_change_is_seen_in_the_last_hundred_games():
    trend = trend_of(games(random.Random(1), (500, 1, 0), (50, 0.5, 60), (50, 0.95, 30)))
    assert (len(trend.last.wins), trend.in_wins, trend.in_moves) == (50, 1, 1)


def test_too_few_games_and_second_tries_show_nothing():
    assert trend_of(games(random.Random(1), (19, 1, 0))) is None
    assert trend_of(games(random.Random(1), (40, 1, 0))._replace(replays=[True] * 40)) is None
