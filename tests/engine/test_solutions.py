import pytest

from freecell.engine.deals import deal
from freecell.engine.errors import BadInputError, IllegalMoveError
from freecell.engine.layouts import parse_layout
from freecell.engine.position import STANDARD
from freecell.engine.rules import replay
from freecell.engine.solutions import parse_solution, play_solution
from tests.outside import outside_file, outside_rows

# Column 1 ends in a run of two, and column 2 in a card that takes it.
RUN = parse_layout("JDQHJS/QDKS/QSKC/KDKH////////", STANDARD)


def played(start, text, autoplay=False):
    actions = play_solution(start, parse_solution(text), autoplay=autoplay)
    return [move for action in actions for move in action]


@pytest.mark.parametrize(
    "text",
    [
        "6a 6b 6h 26v4",
        "6A 6B 6H 26V4",
        "6a,6b;6h\t26v4\r\n",
        "\ufeff6a\xa06b\n\n6h\n26v4",
        "1. 6a 2. 6b 3. 6h 4. 26v4",
        "Deal 24\n6a 6b 6h 26v4",
        "Game #24, solved by a friend\nMoves: 6a 6b # the aces\n6h 26v4",
        '["6a", "6b", "6h", "26v4"]',
        "-=-=-=-=-=-\n\n6a 6b 6h 26v4\n\nThis game is solveable.\nThis scan generated 9 states.",
    ],
)
def test_moves_read_the_same_however_they_are_written(text):
    assert list(map(str, parse_solution(text))) == ["6a", "6b", "6h", "26v4"]


def test_fc_solves_sentences_are_read():
    text = """Move a card from stack 5 to freecell 0
        Move 3 cards from stack 0 to stack 7
        Move a card from freecell 3 to the foundations"""
    assert list(map(str, parse_solution(text))) == ["6a", "18v3", "dh"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("6a\n6b 9z", r"Line 2: .*'9z'"), ("nonsense", r"Line 1: .*'nonsense'"), ("12v0", "'12v0'")],
)
def test_a_word_that_is_no_move_is_named_with_its_line(text, message):
    with pytest.raises(BadInputError, match=message):
        parse_solution(text)


def test_an_illegal_move_is_named_with_its_place_and_reason():
    with pytest.raises(IllegalMoveError, match=r"Move 2 \(6a, line 2\).*already holds 3♦"):
        played(deal(1), "6a\n6a")


@pytest.mark.parametrize(("text", "cards_left"), [("12", 1), ("15", 2), ("15v2", 1)])
def test_a_move_between_columns_carries_what_the_notation_says(text, cards_left):
    assert len(replay(RUN, played(RUN, text)).columns[0]) == cards_left


def test_a_catalogue_moves_a_whole_run_to_an_empty_column_and_leaves_out_safe_cards():
    assert list(map(str, played(RUN, "15", autoplay=True)))[:4] == ["1a", "15", "a5", "1h"]


def test_fc_solves_solutions_win_in_the_expected_moves():
    for row in outside_rows("solutions.jsonl")[::4]:
        moves = played(deal(row["deal"]), row["extended"])
        assert replay(deal(row["deal"]), moves).is_won
        assert len(moves) == row["single_card_moves"]


@pytest.mark.parametrize(
    ("name", "number", "autoplay"),
    [
        ("fc-solve/ms24.generated-snx.txt", 24, False),
        ("spinnytea/ms6893-standard-notation.txt", 6893, True),
    ],
)
def test_published_solutions_win(name, number, autoplay):
    text = outside_file(f"boards/{name}").read_text("utf-8")
    assert replay(deal(number), played(deal(number), text, autoplay)).is_won
