import random
from pathlib import Path

import pytest

from freecell.engine.deals import deal
from freecell.engine.errors import BadInputError, IllegalMoveError
from freecell.engine.game import Game
from freecell.engine.layouts import parse_layout
from freecell.engine.position import COLUMNS, STANDARD, Rules
from freecell.engine.reading import catalogues
from freecell.engine.rules import Move, exposed_run, replay, run_capacity
from freecell.engine.solutions import parse_solution, play_solution
from tests.fc_solve import fc_solves
from tests.tables import players_moves

FILES = Path(__file__).with_name("files")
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
        "6a 6b 6f 26v4",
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
    [
        ("6a\n6b 9Z", r"Line 2: .*'9Z'"),
        ("AH out\nQD to Tmp", r"Line 2: .*'Tmp'"),
        ("f1", "'f1'"),
        ("nonsense", r"Line 1: .*'nonsense'"),
        ("12v0", "'12v0'"),
    ],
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
    for row in fc_solves("wins"):
        moves = played(deal(row["deal"]), row["moves"])
        assert replay(deal(row["deal"]), moves).is_won
        assert len(moves) == row["single_card_moves"]


def test_each_of_fc_solves_printouts_gives_the_same_moves():
    *beginnings, whole = (played(deal(24), row["text"]) for row in fc_solves("printouts"))
    assert replay(deal(24), whole).is_won
    assert [moves[:15] for moves in beginnings] == [whole[:15]] * 4


@pytest.mark.parametrize(
    ("name", "number", "autoplay", "count"),
    [
        ("catalogue-run-limit", 40038, True, 112),
        ("catalogue-one-card", 40115, True, 117),
        ("catalogue-no-flag", 40003, True, 105),
        ("f-for-foundation", 41006, False, 100),
        ("patsolve-win", 41007, False, 105),
    ],
)
def test_a_players_file_wins(name, number, autoplay, count):
    for path in FILES.glob(f"{name}.*"):  # its clean copy has every count written out
        moves = played(deal(number), path.read_text("utf-8"), autoplay)
        assert (replay(deal(number), moves).is_won, len(moves)) == (True, count)


def test_patsolves_sentences_find_their_cards():
    text = "A winner.\n5 moves.\nKS to temp\nkc to empty pile\n3. QS to KH\nJS to QD \nJS out"
    assert list(map(str, played(RUN, text))) == ["2a", "35", "34", "12", "2h"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("AS out", r"Move 1 \(AS out, line 1\).*A♠ is already home"),
        ("JS to QD", "Q♦ is not on top"),
        ("QD to temp", "not a run"),
        ("KS to temp\nKC to temp\nKH to temp\nKD to temp\nQD to temp", "Move 5 .*No cell is empty"),
        (
            "".join(f"{card} to empty pile\n" for card in ["KS", "KC", "KH", "JS", "QH"]),
            "No column",
        ),
    ],
)
def test_an_illegal_sentence_says_why(text, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        played(RUN, text)


# Column 1 ends in a run of four. One cell and two columns are empty, and no card can go home.
LONG_RUN = parse_layout("8D8H9DKSQHJSTH/8C8S9HKC/9C9SKD/TCTDKH/TSJCQC/JDJHQD///QS/", Rules(2))


@pytest.mark.parametrize(
    ("text", "left", "moved"),
    [
        ("17", 3, 4),  # as many as can move
        ("17 12", 4, 2),  # the empty cell and one more, so the queen can go on a king
        ("17 16", 5, 1),  # one card, so the jack can go on a queen
    ],
)
def test_a_catalogue_means_the_first_count_that_makes_its_line_legal(text, left, moved):
    end = replay(LONG_RUN, played(LONG_RUN, text, autoplay=True))
    assert (len(end.columns[0]), len(end.columns[6])) == (left, moved)


def test_the_illegal_move_named_is_the_last_that_any_counts_reach():
    with pytest.raises(IllegalMoveError, match=r"Move 3 \(2h"):
        played(LONG_RUN, "17 16 2h", autoplay=True)


def wandering_catalogue(seed, length):
    """Return a legal line, whose moves into empty columns follow no one habit."""
    chance, game, words = random.Random(seed), Game(LONG_RUN), []
    while len(words) < length:
        position = game.position
        if not (moves := players_moves(position)):
            break
        source, to, cards = chance.choice(moves)
        if source in COLUMNS and to in position.empty(COLUMNS):
            limits = [run_capacity(position, to), position.cells.count(None) + 1, 1]
            cards = min(len(exposed_run(position, source)), chance.choice(limits))
        game.play(Move(source, to, cards), autoplay=True)
        words.append(source + to)
    return " ".join(words)


@pytest.mark.parametrize("seed", range(20))
def test_any_mixture_of_habits_is_legal(seed):
    moves = parse_solution(wandering_catalogue(seed, 40))
    assert len(list(play_solution(LONG_RUN, moves, autoplay=True))) == len(moves)


def test_the_work_grows_only_as_the_line_does(monkeypatch):
    steps, after = [], catalogues._after
    monkeypatch.setattr(catalogues, "_after", lambda *step: steps.append(step) or after(*step))
    with pytest.raises(IllegalMoveError, match="Move 2001"):
        played(LONG_RUN, "17 71 " * 1000 + "2h", autoplay=True)
    assert len(steps) < 10 * 2000


def test_a_line_with_too_many_readings_is_refused(monkeypatch):
    monkeypatch.setattr(catalogues, "MOST_SIDE_STEPS", 10)
    with pytest.raises(BadInputError, match=r"too many ways.*'26v4'"):
        played(LONG_RUN, "17 71 " * 20 + "2h", autoplay=True)
