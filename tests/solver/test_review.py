from itertools import islice

import pytest

from freecell.engine.deals import deal
from freecell.engine.notation import parse_moves
from freecell.engine.position import Rules
from freecell.engine.rules import replay
from freecell.engine.solutions import parse_solution, play_solution
from freecell.solver import decide
from freecell.solver.losing import Turn, find_turn
from freecell.solver.review import review
from freecell.solver.verdicts import Unwinnable, Winnable
from tests.fc_solve import fc_solves
from tests.solver.referee import answers, endgame, random_game, verdict_on
from tests.solver.test_hints import layout


def singly(moves):
    return [(move,) for move in moves]


def lost_game():
    return next(
        (start, moves)
        for start, moves in (random_game(number, Rules(3), 14) for number in range(3, 20))
        if verdict_on(replay(start, moves)) == Unwinnable()
    )


def test_the_losing_action_lies_between_a_win_and_a_proof():
    start, moves = lost_game()
    turn = answers(find_turn(start, singly(moves)))[-1]
    assert replay(start, (*moves[: turn.losing_action - 1], *turn.line)).is_won
    assert verdict_on(replay(start, moves[: turn.losing_action])) == Unwinnable()


def test_losing_moves_match_fc_solves():
    for row in fc_solves("lost_games"):
        start = deal(row["deal"])
        actions = list(play_solution(start, parse_solution(row["moves"])))
        assert answers(find_turn(start, actions))[-1].losing_action == row["losing_move"]


def test_a_game_that_can_still_be_won_has_no_losing_action():
    [turn] = answers(find_turn(deal(1), singly(parse_moves("6a 6b"))))
    assert (turn.last_winnable, turn.first_lost, turn.losing_action) == (2, None, None)


def test_no_action_loses_a_deal_that_was_lost_already():
    start, moves = random_game(1, Rules(0), 2)
    assert answers(find_turn(start, singly(moves)))[-1] == Turn(first_lost=0)
    last = answers(review(start, singly(moves)))[-1]
    assert (set(last.needed), last.first_lost, last.losing) == ({None}, 0, None)


def test_no_action_is_blamed_across_an_undecided_position(monkeypatch):
    start, moves = lost_game()
    losing = answers(find_turn(start, singly(moves)))[-1].losing_action
    gap = replay(start, moves[:losing])

    def undecided_at_the_gap(position, seen, visit):
        monkeypatch.setattr(decide, "MOST_SEEN", 0 if position == gap else 10**6)
        monkeypatch.setattr(decide, "STATES_BETWEEN_PAUSES", 1)
        return decide.decide(position, seen, visit=visit)

    monkeypatch.setattr("freecell.solver.losing.decide", undecided_at_the_gap)
    turn = answers(find_turn(start, singly(moves)))[-1]
    assert (turn.last_winnable, turn.losing_action) == (losing - 1, None)


def test_a_review_names_the_losing_action_before_it_shortens_anything():
    start, moves = lost_game()
    lost, named = islice(filter(None, review(start, singly(moves))), 2)
    assert (lost.first_lost, lost.losing) == (len(moves), None)
    assert named.losing.action == named.first_lost
    assert replay(start, (*moves[: named.first_lost - 1], *named.losing.better)).is_won
    assert set(named.needed[named.first_lost :]) == {None}


def test_a_review_finds_the_wasted_moves():
    start = layout("JC KC", "JD QD", "KD QC")
    moves = parse_moves("1a ab 1h 3c 2d 2h dh 3h ch bh")
    last = answers(review(start, singly(moves)))[-1]
    assert last.needed == (8, 7, 7, 6, 6, 5, 4, 3, 2, 1, 0)
    assert [fault[:2] for fault in last.wasteful] == [(2, 1), (4, 1)]
    for fault in last.wasteful:
        assert replay(start, moves[: fault.action - 1] + fault.better).is_won


@pytest.mark.parametrize("seed", range(3))
def test_reviews_only_improve_and_never_do_worse_than_the_player(seed):
    start = endgame(seed, Rules(), cards=28, columns=5)
    win = verdict_on(start)
    assert isinstance(win, Winnable)
    charts = [each.needed for each in answers(review(start, singly(win.line)))[1:]]
    for number, needed in enumerate(zip(*charts, strict=True)):
        assert sorted(needed, reverse=True) == list(needed)
        assert needed[0] <= len(win.line) - number


def test_a_game_with_no_actions_can_be_reviewed():
    assert answers(review(layout("QC KC"), []))[-1].needed == (3,)
