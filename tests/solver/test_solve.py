import subprocess
import sys
from itertools import islice, pairwise

import pytest

from freecell.engine.boards import parse_board
from freecell.engine.deals import deal
from freecell.engine.position import HOME, Position, Rules
from freecell.engine.rules import replay
from freecell.solver import decide, shorten
from freecell.solver.costs import SHORT
from freecell.solver.solve import par, solve
from freecell.solver.states import State
from freecell.solver.verdicts import Unknown, Unwinnable, Winnable
from tests.fc_solve import fc_solves
from tests.solver.referee import (
    TooLargeError,
    answers,
    endgame,
    fewest_moves,
    random_game,
    returned,
    verdict_on,
)
from tests.tables import UNSAFE_HOME

VERDICTS = {"winnable": Winnable, "unwinnable": Unwinnable}


@pytest.mark.parametrize("number", range(1, 21))
def test_the_first_answer_wins(number):
    assert replay(deal(number), verdict_on(deal(number)).line).is_won


def test_a_known_lost_deal_is_proved_lost():
    assert answers(solve(deal(146692))) == [Unwinnable()]


def test_a_won_position_needs_no_moves():
    won = Position(((),) * 8, (None,) * 4, (13,) * 4)
    assert answers(solve(won))[-1] == Winnable((), shortest=True)


def test_answers_improve_until_one_is_proved_the_shortest():
    start = deal(33)
    wins = answers(solve(replay(start, verdict_on(start).line[:25])))
    assert len(wins) > 1
    assert all(len(a.line) > len(b.line) or b.shortest for a, b in pairwise(wins))
    assert [win.shortest for win in wins] == [False] * (len(wins) - 1) + [True]


@pytest.mark.parametrize("rules", [Rules(), Rules(0), Rules(1, bakers=True)])
@pytest.mark.parametrize("seed", range(3))
def test_a_line_called_the_shortest_is(seed, rules):
    position = endgame(seed, rules, cards=8, columns=1 + seed % 2)
    win = answers(solve(position))[-1]
    assert win.shortest
    assert len(win.line) == fewest_moves(position)


@pytest.mark.parametrize("rules", [Rules(0), Rules(1), Rules(2), Rules(2, bakers=True)])
def test_pruning_never_loses_a_win(rules):
    checked = 0
    for number in range(1, 40):
        position = replay(*random_game(number, rules, 12))
        if Unwinnable() in islice(solve(position), 2):
            try:
                assert fewest_moves(position, most_positions=300) is None
                checked += 1
            except TooLargeError:
                pass
    assert checked >= 10


def test_a_card_that_is_still_needed_is_not_forced_home():
    assert isinstance(verdict_on(UNSAFE_HOME), Winnable)


@pytest.mark.parametrize("bound", ["MOST_SEEN", "MOST_WAITING"])
def test_at_the_memory_bound_the_verdict_is_unknown(monkeypatch, bound):
    monkeypatch.setattr(decide, bound, 50)
    assert answers(solve(deal(11982))) == [Unknown()]


def test_at_the_memory_bound_a_line_stays_as_it_was(monkeypatch):
    monkeypatch.setattr(shorten, "MOST_SEEN", 50)
    first = verdict_on(deal(1))
    assert returned(shorten.shorten(deal(1), first, 100)) == first


def test_a_long_search_pauses_long_before_it_answers():
    search = solve(deal(11982))
    assert [next(search) for _ in range(5)] == [None] * 5


@pytest.mark.parametrize(
    ("number", "fewest", "length"), [(2, 75, 75), (1, 87, 88), (4, 85, 87), (5, 90, 92)]
)
def test_par_is_pinned(number, fewest, length):
    # Players' records are kept against par, so a change to the search must be meant.
    # When one is, raise EDITION in player/pars.py.
    # Sukegawa and Hoki proved the fewest moves. A par above them shows a better search too.
    [win] = answers(par(deal(number)))
    assert fewest <= len(win.line) == length


def test_the_lower_bound_holds_all_along_a_shortest_win():
    line = answers(par(deal(2)))[0].line
    slack = [
        sum(move.to != HOME for move in line[played:])
        - State.of(replay(deal(2), line[:played]), SHORT).fewest_detours()
        for played in range(len(line))
    ]
    assert min(slack) == 0


def test_par_of_a_lost_deal_is_its_verdict():
    assert answers(par(deal(1, Rules(0)))) == [Unwinnable()]


def test_what_the_page_needs_can_be_imported_without_the_search():
    modules = "freecell.solver.hints, freecell.solver.questions, freecell.player.known_lines"
    code = f"import sys, {modules}; sys.exit('freecell.solver.states' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("verdict", VERDICTS)
def test_verdicts_on_each_side_of_a_losing_move_match_fc_solves(verdict):
    for row in fc_solves("lost_games"):
        assert type(verdict_on(parse_board(row[verdict]))) is VERDICTS[verdict], row["deal"]


def test_verdicts_under_other_rules_match_fc_solves():
    for row in fc_solves("variants"):
        start = deal(row["deal"], Rules(row["cells"], row["bakers"]))
        assert type(verdict_on(start)) is VERDICTS[row["verdict"]], row
