"""Positions from real games, written in every form, are read as they were or are refused."""

import random
import re
from itertools import accumulate

import pytest

from freecell.engine.boards import AmbiguousBoardError, parse_board
from freecell.engine.deals import deal
from freecell.engine.errors import BadInputError
from freecell.engine.rules import replay
from freecell.engine.solutions import parse_solution, play_solution
from tests.engine.board_forms import FORMS
from tests.fc_solve import fc_solves

POSITIONS_A_FORM = 100

SQUEEZES = {
    "as a web page does": lambda text: re.sub("(?m)^ | $", "", re.sub("[ \t]+", " ", text)),
    "leaving a space in front": lambda text: re.sub("[ \t]+", " ", text),
}


def positions_of(game):
    start = deal(game["deal"])
    return accumulate(play_solution(start, parse_solution(game["moves"])), replay, initial=start)


@pytest.fixture(scope="module")
def positions():
    games = [*fc_solves("wins"), *fc_solves("lost_games")]
    return [position for game in games for position in positions_of(game)]


def with_cells_packed(position):
    return position._replace(cells=tuple(sorted(position.cells, key=lambda card: card is None)))


def is_also_a_standard_form(text, read):
    """Whether the very same lines are how a new deal, or fc-solve's eight columns, are written."""
    is_new_deal = [len(column) for column in read.columns] == [7, 7, 7, 7, 6, 6, 6, 6]
    columns = FORMS["columns with colons"](read).splitlines()[2:]
    return is_new_deal or text.splitlines()[2:] == columns


def is_asked_about(form, position):
    """Fail if it is read as any other board, or is not among the readings offered."""
    text = FORMS[form](position)
    if form == "Patsolve's":
        position = with_cells_packed(position)
    try:
        read = parse_board(text)
    except AmbiguousBoardError as error:
        offered = [reading.position for reading in error.readings]
    else:
        is_excused = form == "rows with colons" and is_also_a_standard_form(text, read)
        assert read == position or is_excused, f"{form}:\n{text}"
        return False
    assert with_cells_packed(position) in map(with_cells_packed, offered), f"{form}:\n{text}"
    return True


def is_refused_when_squeezed(form, squeeze, position):
    """Fail if it is read as any other board. Which cells were left blank cannot be known."""
    text = SQUEEZES[squeeze](FORMS[form](position))
    try:
        read = parse_board(text)
    except BadInputError:
        return True
    is_right = with_cells_packed(read) == with_cells_packed(position)
    assert is_right or is_also_a_standard_form(text, read), f"{form}:\n{text}"
    return False


@pytest.mark.parametrize("form", FORMS)
def test_no_form_is_misread_and_most_boards_need_no_question(positions, form):
    sample = random.Random(form).sample(positions, POSITIONS_A_FORM)
    assert sum(is_asked_about(form, position) for position in sample) <= len(sample) / 4


@pytest.mark.parametrize("form", FORMS)
def test_no_form_is_misread_once_its_spaces_are_squeezed(positions, form):
    chance = random.Random(form)
    for position in chance.sample(positions, POSITIONS_A_FORM):
        is_refused_when_squeezed(form, chance.choice(list(SQUEEZES)), position)


@pytest.mark.parametrize("form", ["columns with colons", "numbered columns", "cascades"])
def test_labelled_columns_need_no_question_from_the_first_move_to_the_last(positions, form):
    assert not any(is_asked_about(form, position) for position in positions[::3])


@pytest.mark.parametrize("form", ["columns with colons", "titled sections", "a Markdown table"])
def test_a_form_that_writes_its_gaps_survives_squeezing(positions, form):
    squeeze = "as a web page does"
    assert not any(is_refused_when_squeezed(form, squeeze, each) for each in positions[::7])
