"""A habit is named for a player who has it, and for nobody else."""

from functools import cache

import pytest

from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.solver.habits import Habit, Slip
from freecell.solver.practice_positions import parse_row, shipped_rows
from freecell.solver.questions import StudyGame
from freecell.solver.remarks import findings
from tests.fakes import FakeStore, profile_on
from tests.scripted_players import game_with, half_played
from tests.tables import played

TRIALS, GAMES = 10, 4
HEAD_START = 30  # moves: whole games take much longer to review


@cache
def start_for(number, is_for_home):
    """Sending a card home early seldom costs anything, so that player starts where it can."""
    if is_for_home:
        rows = [row for row in shipped_rows().values() if row.startswith(Habit.HOME_TOO_SOON)]
        return parse_row(rows[number]).position
    return half_played(number, HEAD_START)


def named_for(habit, trial):
    studies = profile_on(FakeStore()).studies
    for number in range(1 + GAMES * trial, 1 + GAMES * (trial + 1)):
        game = game_with(habit, start_for(number, habit is Habit.HOME_TOO_SOON))
        *_, last = filter(None, findings(StudyGame(game.start, tuple(game.actions()))))
        studies.keep(game, last.slips)
    return list(studies.habits().named)


@pytest.mark.parametrize("habit", Habit)
def test_a_scripted_players_habit_is_named_first_in_nine_trials_of_ten(habit):
    named = [named_for(habit, trial) for trial in range(TRIALS)]
    assert sum(each[:1] == [habit] for each in named) >= 9, named


def test_a_player_who_follows_the_solver_is_told_of_none():
    assert [named_for(None, trial) for trial in range(TRIALS)] == [[]] * TRIALS


def test_one_game_names_no_habit_and_reviewing_it_again_does_not_count_twice():
    studies, slips = profile_on(FakeStore()).studies, [Slip(1, 9, Habit.BURYING), Slip(2, 4, None)]
    for _ in range(2):
        studies.keep(played(1, "1a 2b"), slips)
    assert studies.habits() == (1, {}, (13, 0))
    studies.keep(played(2, "1a"), [Slip(1, None, Habit.BURYING)])
    studies.keep(Game(deal(3)), [])
    assert studies.habits() == (3, {Habit.BURYING: (9, 1)}, (4, 0))
