"""The best lines of a game, and the thinking that improves them."""

from itertools import count, islice

import pytest

from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.engine.notation import format_moves, parse_moves
from freecell.engine.position import HOME, Rules
from freecell.engine.rules import Move, play, replay
from freecell.solver import best_lines
from freecell.solver.answers import replies
from freecell.solver.best_lines import FULL_EFFORT, PROVED, BestLines, known_line
from freecell.solver.hints import winning_hint
from freecell.solver.questions import Request, Think
from freecell.solver.solve import par
from freecell.solver.thinking import think
from freecell.solver.verdicts import Unwinnable
from tests.solver.referee import answers, random_game, verdict_on
from tests.solver.test_hints import layout
from tests.tables import DEAL_1_WIN

MIDGAME = replay(deal(1), DEAL_1_WIN[:30])


def first_line(position):
    return known_line(position, verdict_on(position).line)


def test_par_only_falls_and_is_news_when_it_does():
    lines, rough = BestLines(MIDGAME), known_line(MIDGAME, DEAL_1_WIN[30:])
    assert (lines.par, lines.par_line(), lines.is_settled(MIDGAME)) == (None, None, False)
    best = answers(think(MIDGAME))[-1]
    assert [lines.offer(line) for line in (rough, rough, best, rough)] == [True, False, True, False]
    assert lines.par == best.length == len(lines.par_line()) < rough.length
    assert lines.is_settled(MIDGAME)
    assert lines.par_line() == answers(par(MIDGAME))[0].line


def test_the_rest_of_a_line_is_settled_only_if_the_line_is_proved_the_shortest():
    line = known_line(MIDGAME, DEAL_1_WIN[30:])
    later = replay(MIDGAME, line.moves(MIDGAME)[:5])
    lines = BestLines(MIDGAME)
    lines.offer(line._replace(effort=FULL_EFFORT))
    assert not lines.is_settled(later)
    lines.offer(line._replace(effort=PROVED))
    assert lines.is_settled(later)


def test_a_kept_line_is_a_settled_par():
    lines = BestLines(deal(1), DEAL_1_WIN)
    assert lines.is_settled(deal(1))
    assert replay(deal(1), lines.par_line()).is_won


def test_a_line_is_found_whichever_cell_was_used_and_with_safe_cards_waiting():
    lines = BestLines(layout("JC QC KC"), parse_moves("1a 1b 1h bh ah"))
    assert format_moves(lines.best_moves(replay(lines.start, parse_moves("1d")))) == "1a 1h ah dh"
    assert lines.best_moves(play(lines.start, Move("1", "2"))) is None
    assert format_moves(lines.best_moves(replay(lines.start, parse_moves("12 13")))) == "1h 3h 2h"


def test_a_way_back_is_taken_only_when_there_is_no_other():
    lines, best = BestLines(MIDGAME), answers(think(MIDGAME))[-1]
    rough = known_line(MIDGAME, DEAL_1_WIN[30:])
    behind = {next(key for key in best.keys if key not in rough.keys)}
    lines.offer(best)
    assert lines.best(MIDGAME, behind).keys == best.keys
    lines.offer(rough)
    assert (lines.best(MIDGAME, behind).keys, lines.best(MIDGAME).keys) == (rough.keys, best.keys)


def test_moves_played_and_the_best_line_from_there_can_lower_par():
    lines, game = BestLines(deal(1), DEAL_1_WIN), Game.of_line(deal(1), 1, DEAL_1_WIN[:30])
    assert not lines.offer_played(game)
    lines.offer(rest := answers(think(MIDGAME))[-1])
    assert lines.offer_played(game)
    assert lines.par == len(lines.par_line()) <= 30 + rest.length
    assert lines.is_settled(deal(1))


def test_old_lines_give_way_but_par_stays(monkeypatch):
    monkeypatch.setattr(best_lines, "MOST_LINES", 3)
    lines = BestLines(deal(1), DEAL_1_WIN)
    before = lines.par_line()
    for played in range(40, 70, 5):
        lines.offer(first_line(replay(deal(1), DEAL_1_WIN[:played]))._replace(effort=1))
    assert (len(lines.known()), lines.par_line(), lines.is_settled(deal(1))) == (3, before, True)


def test_thinking_goes_on_where_it_stopped():
    whole = answers(think(deal(2)))
    again = answers(think(deal(2), [whole[1]]))
    assert again == whole[1:]
    assert list(think(deal(2), whole[-1:])) == whole[-1:]
    assert whole[-1].effort >= FULL_EFFORT


def test_thinking_says_when_there_is_no_win():
    assert answers(think(deal(1, Rules(0)))) == [Unwinnable()]


@pytest.mark.parametrize(("autoplay", "runs"), [(True, True), (False, False)])
@pytest.mark.parametrize("number", [617, 169, 3])
def test_hints_from_a_line_that_keeps_improving_never_go_back(number, autoplay, runs):
    game, lines, behind, totals = Game.numbered(number), BestLines(deal(number)), set(), []
    lines.offer(first_line(game.start))
    while not game.position.is_won:
        assert game.position.key() not in behind
        behind.add(game.position.key())
        line = lines.best(game.position, behind)
        totals.append(game.move_count + line.length)
        move = winning_hint(game.position, line, autoplay=autoplay, runs=runs).move
        game.play(move, autoplay=autoplay)
        if game.action_count in (1, 2, 3, 8, 15):
            lines.offer(*answers(islice(think(game.position, lines.known(), behind), 30)))
    assert totals == sorted(totals, reverse=True)
    assert game.move_count <= totals[-1] < totals[0]


def test_a_better_line_does_not_begin_by_moving_the_hinted_card_again():
    tried = 0
    for number in range(1, 9):
        start, [move] = random_game(number, Rules(), 1)
        position = play(start, move)
        line = first_line(position)
        *_, best = answers(islice(think(position, [line], {start.key()}), 30))
        first = best.moves(position)[0]
        if best.length < line.length:
            tried += 1
            assert first.source != move.to or first.to == HOME
    assert tried > 4


def test_a_request_ends_when_its_seconds_are_spent_and_accounts_for_them():
    def heard(seconds):
        ticks = count()
        request = Request(1, Think(deal(617)), seconds)
        return answers(replies(request, lambda: next(ticks) / 100))

    *_, last = sent = heard(0.5)
    assert (last.is_last, last.seconds) == (True, pytest.approx(0.5, abs=0.03))
    assert len(sent) >= 5
    assert [reply.seconds for reply in sent] == sorted(reply.seconds for reply in sent)
