"""Statistics, and the moves that are kept with a result."""

from datetime import date

import pytest

from freecell.engine.game import Game
from freecell.engine.outcomes import Outcome
from freecell.engine.position import STANDARD, Rules
from freecell.engine.rules import Move
from freecell.player.modes import DAILY, SOLO
from freecell.player.result import Result
from freecell.player.scores import scores
from freecell.player.statistics import MOST_POINTS, statistics
from tests.fakes import NOON, answer, profile_on
from tests.tables import UNSAFE_HOME, played


def result(index, outcome=Outcome.WON, moves=100, **more):
    started = NOON + 60 * index
    plain = Result(
        f"{index:08}",
        SOLO,
        STANDARD,
        index + 1,
        None,
        started,
        started + 9,
        outcome,
        False,
        moves,
        9,
    )
    return plain._replace(**more)


@pytest.fixture
def profile():
    return profile_on()


def summed(profile, results):
    profile.results.add(list(results))
    return statistics(scores(profile.results, SOLO, STANDARD))


def test_statistics_follow_the_order_in_which_games_ended(profile):
    endings = [Outcome.WON] * 3 + [Outcome.LOST] + [Outcome.WON] * 2
    games = [result(index, outcome, 90 + index) for index, outcome in enumerate(endings)]
    stats = summed(profile, reversed(games))
    assert (stats.played, stats.won, stats.current_run, stats.best_run) == (6, 5, 2, 3)
    assert stats.moves == (90, 92.4)


def test_an_assisted_win_is_a_win_but_sets_no_record(profile):
    stats = summed(profile, [result(0), result(1, moves=70, assisted=True), result(2)])
    assert (stats.won, stats.assisted, stats.current_run, stats.moves.best) == (3, 1, 2, 100)


def test_each_mode_and_rules_has_its_own_statistics(profile):
    daily, bakers = result(1, mode=DAILY, day=date(2027, 1, 15)), result(2, rules=Rules(4, True))
    assert summed(profile, [result(0, Outcome.LOST), daily, bakers])[:2] == (1, 0)
    assert len(profile.results.kinds()) == 3


def test_the_chart_takes_means_once_wins_outnumber_its_points(profile):
    stats = summed(profile, [result(n, moves=90 + n % 2, par=80) for n in range(2 * MOST_POINTS)])
    assert [point.over_par for point in stats.over_par] == [10.5] * MOST_POINTS


def test_a_win_in_time_outranks_a_shorter_one_after_the_date_closed(profile):
    in_time = result(0, mode=DAILY, day=date(2027, 1, 15))
    profile.results.add([in_time, in_time._replace(moves=90, ended=NOON + 86_400)])
    assert list(profile.results) == [in_time]


def kept(profile, result):
    return answer(profile.device, profile.archive.fetch, [result])[result.id]


def test_a_custom_board_is_kept_with_its_moves(profile):
    game, lost = Game(UNSAFE_HOME), result(0, Outcome.LOST, 1, deal=0)
    game.play(Move("6", "h"))
    profile.archive.keep(lost.id, game)
    assert (kept(profile, lost).start, kept(profile, lost).written()) == (
        UNSAFE_HOME,
        game.written(),
    )


def test_of_two_endings_of_one_game_the_result_picks_its_own_moves(profile):
    for moves in ("1a", "2a 2b"):
        profile.archive.keep(result(0).id, played(1, moves))
    lines = [kept(profile, result(0, moves=count)).written()[0] for count in (1, 2)]
    assert lines == [["1a"], ["2a", "2b"]]
