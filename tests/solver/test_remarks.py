"""The review as the page hears it, and the judging of the player's second try."""

from functools import cache
from itertools import accumulate

import pytest

from freecell.engine.autoplay import safe_moves
from freecell.engine.deals import deal
from freecell.engine.game import action_for
from freecell.engine.notation import parse_moves
from freecell.engine.rules import Move, legal_moves, play, replay
from freecell.solver.answers import answers as search
from freecell.solver.best_lines import BestLines
from freecell.solver.questions import ExplainLine, JudgeMove, Ruling, StudyGame
from freecell.solver.verdicts import Winnable
from tests.solver.referee import answers, endgame, fewest_moves, verdict_on
from tests.solver.test_hints import layout
from tests.tables import DEAL_1_WIN, UNSAFE_HOME

START, MOVES = replay(deal(1), DEAL_1_WIN[:40]), DEAL_1_WIN[40:]
WON = StudyGame(START, tuple((move,) for move in MOVES))
LOST = StudyGame(UNSAFE_HOME, ((Move("6", "h"),),))


@cache
def studied(question):
    """Return what is settled, and no sketch."""
    return [found for found in answers(search(question)) if not found.sketch]


def test_a_sketch_comes_before_the_figures_and_is_never_shorter():
    sketch, *_, whole = answers(search(WON))
    assert (sketch.needed, whole.sketch) == ((None,) * len(whole.needed), ())
    assert all(rough >= exact for rough, exact in zip(sketch.sketch, whole.needed, strict=True))


def judged(position, remark, move):
    question = JudgeMove(position, remark, action_for(position, move, autoplay=False))
    [judgement] = answers(search(question))
    return judgement


def test_a_win_is_told_once_and_the_same_each_time():
    [found] = studied(WON)
    assert answers(search(WON))[-1] == found
    assert (found.is_complete, found.loss, found.needed[-1]) == (True, None, 0)
    assert 0 < sum(remark.wasted for remark in found.remarks) <= len(MOVES) - found.needed[0]


def test_the_lines_fed_back_agree_with_every_figure():
    [found], lines = studied(WON), BestLines(START)
    lines.offer(*found.lines)
    positions = accumulate(MOVES, play, initial=START)
    assert tuple(lines.best(position).length for position in positions) == found.needed
    assert (lines.par, lines.is_settled(START)) == (found.needed[0], True)


def test_each_remark_has_a_line_that_saves_what_it_says():
    [found] = studied(WON)
    for action, wasted, better, _, line, _ in found.remarks:
        before = replay(START, MOVES[: action - 1])
        suggested = action_for(before, better, autoplay=True)
        assert line[: len(suggested)] == suggested
        assert replay(before, line).is_won
        assert len(line) == 1 + found.needed[action] - wasted


def test_a_hinted_action_is_not_blamed():
    blamed = frozenset(remark.action for remark in studied(WON)[0].remarks)
    [found] = studied(StudyGame(START, WON.actions, hinted=blamed))
    assert blamed.isdisjoint(remark.action for remark in found.remarks)


def test_a_loss_comes_first_and_nothing_told_is_changed():
    loss, mended, whole = studied(LOST)
    assert (loss.loss.losing_action, loss.remarks, loss.needed) == (1, (), (None, None))
    assert loss.loss == mended.loss == whole.loss
    assert mended.remarks == whole.remarks[:1]
    assert (mended.is_complete, mended.needed, whole.is_complete) == (False, (None, None), True)


@pytest.mark.parametrize(("runs", "cards"), [(True, 2), (False, 1)])
def test_suggested_moves_obey_the_one_card_setting(runs, cards):
    start = layout("9D QH JS", "TD KS", "TS KC QC", "JC QD JD KD", "JH QS KH")
    line = parse_moves("1a 12 a2 3a 3b")
    line += verdict_on(replay(start, line)).line
    [explained] = answers(search(ExplainLine(start, line, runs, autoplay=False)))
    assert explained[0].move.cards == cards
    assert all(len(each.action) == 2 * each.move.cards - 1 for each in explained)
    [found] = studied(StudyGame(START, WON.actions, runs=runs))
    assert runs or {remark.better.cards for remark in found.remarks} == {1}


def test_the_better_move_is_not_just_a_safe_card_sent_home():
    start = layout("JC KC", "JD QD", "KD QC", "KS")
    [found] = studied(StudyGame(start, tuple((m,) for m in parse_moves("3a")), autoplay=False))
    [remark] = found.remarks
    assert remark.better not in safe_moves(start)
    assert replay(start, remark.line).is_won
    assert len(remark.line) == found.needed[0]


def test_after_a_losing_move_just_the_moves_that_keep_the_win_are_accepted():
    remark, rulings = studied(LOST)[-1].remarks[0], set()
    for move in legal_moves(UNSAFE_HOME):
        after, judgement = play(UNSAFE_HOME, move), judged(UNSAFE_HOME, remark, move)
        rulings.add(judgement.ruling)
        assert (judgement.ruling is Ruling.ACCEPTED) == isinstance(verdict_on(after), Winnable)
        assert not judgement.line or replay(after, judgement.line.moves(after)).is_won
    assert rulings == {Ruling.ACCEPTED, Ruling.LOSES}


def test_after_a_wasteful_move_a_try_is_judged_as_a_naive_search_would():
    start = endgame(3, deal(1).rules, cards=8)
    fewest = fewest_moves(start)
    wastes = {move: 1 + fewest_moves(play(start, move)) - fewest for move in legal_moves(start)}
    worst = max(wastes, key=wastes.get)
    [remark] = studied(StudyGame(start, ((worst,),)))[0].remarks
    assert remark.wasted == wastes[worst]
    for move, wasted in wastes.items():
        ruling = Ruling.ACCEPTED if 2 * wasted <= remark.wasted else Ruling.NO_BETTER
        judgement = judged(start, remark, move)
        assert (judgement.ruling, judgement.wasted) == (ruling, wasted)
