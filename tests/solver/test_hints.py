import pytest

from freecell.engine.autoplay import safe_moves
from freecell.engine.deals import deal
from freecell.engine.game import Game
from freecell.engine.layouts import parse_layout
from freecell.engine.notation import format_moves, parse_moves
from freecell.engine.position import STANDARD, Rules
from freecell.engine.rules import Move, play, replay
from freecell.solver.hints import winning_hint
from freecell.solver.plans import adapted, line_from
from freecell.solver.verdicts import Winnable
from tests.solver.referee import random_game, verdict_on
from tests.tables import DEAL_1_WIN


def layout(*columns, cells="///"):
    """Return an endgame, in which every card not named is home."""
    piles = [column.replace(" ", "") for column in columns] + [""] * (8 - len(columns))
    return parse_layout("/".join([*piles, cells]), STANDARD)


def obey(start, line, *, autoplay, runs):
    game, seen, hints = Game(start), {start.key()}, []
    whole_line = line
    while not game.position.is_won:
        hints.append(winning_hint(game.position, line, autoplay=autoplay, runs=runs))
        assert next(safe_moves(game.position), hints[-1].move) == hints[-1].move
        game.play(hints[-1].move, autoplay=autoplay)
        line = hints[-1].rest
        assert line_from(start, whole_line, game.position) == line
        assert game.position.key() not in seen
        seen.add(game.position.key())
    return game, hints


@pytest.mark.parametrize("autoplay", [True, False])
@pytest.mark.parametrize("runs", [True, False])
@pytest.mark.parametrize(("number", "rules"), [(673, Rules()), (2, Rules(2)), (2, Rules(4, True))])
def test_obeying_wins_without_repeating_a_position(number, rules, autoplay, runs):
    line = verdict_on(deal(number, rules)).line
    game, hints = obey(deal(number, rules), line, autoplay=autoplay, runs=runs)
    assert game.move_count <= len(line)
    assert runs or all(hint.move.cards == 1 for hint in hints)


def test_obeying_wins_from_a_line_that_wanders_and_neglects_safe_cards():
    games = [random_game(number, STANDARD, 6) for number in range(1, 7)]
    ends = [(start, moves, verdict_on(replay(start, moves))) for start, moves in games]
    lines = [(start, (*moves, *end.line)) for start, moves, end in ends if type(end) is Winnable]
    assert len(lines) > 2
    for start, line in lines:
        assert obey(start, line, autoplay=True, runs=True)[0].move_count <= len(line)


def test_a_loop_in_the_line_is_left_out():
    start = layout("KS KC", "QS KH", "KD")
    line = parse_moves("2a ab b4 4a 2h 1h 1h ah 3h")
    assert obey(start, line, autoplay=False, runs=True)[0].move_count == 6


def test_a_card_is_not_parked_only_to_be_put_back():
    start, moves = replay(deal(1), DEAL_1_WIN[:30]), parse_moves("85 47 58")
    line = moves + verdict_on(replay(start, moves)).line
    game, hints = obey(start, line, autoplay=False, runs=True)
    assert (hints[0].move, game.move_count <= len(line) - 2) == (Move("4", "7"), True)


def test_single_moves_that_carry_a_run_become_one_hint():
    position = layout("9D QH JS", "TD KS", "TS KC QC", "JC QD JD KD", "JH QS KH")
    moves = parse_moves("1a 12 a2 3a 3b")
    line = (*moves, *verdict_on(replay(position, moves)).line)
    assert winning_hint(position, line, autoplay=False).move == Move("1", "2", 2)
    assert winning_hint(position, line, autoplay=False, runs=False).move == Move("1", "a")
    assert obey(position, line, autoplay=False, runs=True)[0].move_count <= len(line)


def test_a_line_holds_whichever_cell_the_player_chose():
    start, line = layout("JC QC KC"), parse_moves("1a 1b 1h bh ah")
    assert format_moves(line_from(start, line, play(start, Move("1", "c")))) == "1a 1h ah ch"
    assert line_from(start, line, play(start, Move("1", "2"))) is None


def test_a_line_adapts_to_its_moves_being_played_in_another_order():
    start, line = layout("QC KC", "QD KD"), parse_moves("1a 1h ah 2a 2h ah")
    assert format_moves(adapted(start, line, play(start, Move("2", "a")))) == "1b 1h bh 2h ah"


def test_a_line_does_not_adapt_when_its_cell_is_taken():
    start = parse_layout("QCKC/QDKD///////", Rules(1))
    line = parse_moves("1a 1h ah 2a 2h ah")
    assert adapted(start, line, play(start, Move("2", "a"))) is None
