"""Every position that comes with the game can be solved."""

from collections import Counter

import pytest

from freecell.engine.game import Game
from freecell.solver.habits import Habit
from freecell.solver.practice_positions import parse_row, shipped_rows
from freecell.solver.solve import solve
from freecell.solver.verdicts import Winnable

SHIPPED = list(map(parse_row, shipped_rows().values()))


def test_there_are_plenty_for_each_habit_and_the_short_ways_come_first():
    counts, lengths = Counter(each.habit for each in SHIPPED), [len(each.way) for each in SHIPPED]
    assert (len(SHIPPED) >= 300, min(counts[habit] for habit in Habit) >= 60) == (True, True)
    assert max(lengths[:50]) < min(lengths[-50:])


@pytest.mark.parametrize("habit", Habit)
def test_each_way_reaches_its_goal_with_the_win_still_there(habit):
    for each in (each for each in SHIPPED if each.habit is habit):
        game = Game(each.position)
        for move in each.way:
            assert not each.goal.is_met(game.position)
            game.play(move, autoplay=True)
        assert each.goal.is_met(game.position)
        assert isinstance(next(filter(None, solve(game.position))), Winnable)
