import re
from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell.engine.boards import format_board, parse_board
from freecell.engine.cards import CARD_CODES, parse_card
from freecell.engine.deals import deal
from freecell.engine.errors import BadInputError
from freecell.engine.notation import parse_moves
from freecell.engine.position import Rules
from freecell.engine.rules import replay
from tests.outside import outside_file, outside_rows

DEAL = deal(1)
# Column 6 is empty, two cards are in cells and four are home.
MIDGAME = replay(DEAL, parse_moves("6a 6b 6h 6h bh 6b 6c"))


def codes(position):
    return [[CARD_CODES[card] for card in column] for column in position.columns]


def as_columns(position):
    return "".join(" ".join(column) + "\n" for column in codes(position))


def as_rows(position):
    return "".join(" ".join(row) + "\n" for row in zip_longest(*codes(position), fillvalue="  "))


def with_symbols(text, selector=""):
    symbols = dict(zip("CDHS", "♣♦♥♠", strict=True))
    return re.sub("[CDHS]", lambda suit: symbols[suit[0]] + selector, text)


SPELLINGS = {
    "plain": lambda text: text,
    "ten as 10": lambda text: text.replace("T", "10"),
    "ace as 1": lambda text: text.replace("A", "1"),
    "lower case": str.lower,
    "suit symbols": with_symbols,
    "suit emoji": lambda text: with_symbols(text, "\ufe0f"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "commas": lambda text: re.sub(r"(?<=\w) (?=\w)", ", ", text),
    "tabs": lambda text: re.sub(r"(?<=\w) (?=\w)", "\t", text),
    "a title": lambda text: "FreeCell game #1\n\n" + text,
    "a title that names a card": lambda text: "Stuck with the QS buried\n" + text,
    "blank lines around": lambda text: f"\n\n{text}\n\n",
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "no last newline": str.rstrip,
    "indented": lambda text: re.sub("(?m)^", "    ", text),
    "column numbers above": lambda text: "1  2  3  4  5  6  7  8\n" + text,
    "a code fence": lambda text: f"```\n{text}```\n",
}


@pytest.mark.parametrize("shape", [as_columns, as_rows])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_deal_reads_the_same_however_it_is_written(shape, spelling):
    assert parse_board(SPELLINGS[spelling](shape(DEAL))) == DEAL


@pytest.mark.parametrize("position", [DEAL, MIDGAME, deal(2, Rules(2, bakers=True))])
def test_a_printed_board_reads_back(position):
    assert parse_board(format_board(position), position.rules) == position


@pytest.mark.parametrize("shape", [as_columns, as_rows])
def test_a_blank_line_or_a_gap_is_an_empty_column(shape):
    headings = "Foundations: C-2 S-A\nFreecells: 3D QC 7H\n"
    assert parse_board(headings + shape(MIDGAME)) == MIDGAME


def test_numbered_columns_are_read():
    lines = as_columns(DEAL).splitlines()
    assert parse_board("\n".join(f"{n}: {line}" for n, line in enumerate(lines, 1))) == DEAL


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (as_columns(DEAL).replace("9H", "JD"), ["doubled: JD", "missing: 9H", "line 1", "line 3"]),
        (as_rows(DEAL).replace("6S", "JD"), ["doubled: JD", "missing: 6S", "line 1", "line 7"]),
        (as_columns(DEAL).replace(" 9C", ""), ["missing: 9C"]),
        (as_columns(DEAL).replace("9H", "9X"), ["Line 3", "'9X'"]),
        (as_columns(DEAL).replace("\n", " ", 1).rstrip(), ["7 columns"]),
        ("Foundations: C-A\n" + as_columns(DEAL), ["AC is on line 7 and home"]),
        ("Freecells: 2C 3C 4C 5C 6C\n" + as_columns(DEAL), ["Line 1", "6C"]),
        ("JD KD", ["Line 1 holds the only column"]),
        ("", ["no cards"]),
        ("AS\n" * 1000, ["1,000 lines"]),
        (" " * (2**20 + 1), ["over 1 MB"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_wrong_board_is_refused_with_its_line_and_cards(text, parts):
    with pytest.raises(BadInputError) as refusal:
        parse_board(text)
    assert [part for part in parts if part not in str(refusal.value)] == []


PIECES = [*CARD_CODES[:12], " ", "  ", "\n", "\n", "-", ":", ",", "Freecells:", "H-4", "word"]


@given(st.lists(st.sampled_from(PIECES)), st.integers(0, 156), st.integers(0, 156))
def test_damage_gives_a_board_or_a_one_line_refusal(pieces, start, end):
    for text in as_columns(DEAL), as_rows(DEAL):
        try:
            position = parse_board(text[:start] + "".join(pieces) + text[end:])
        except BadInputError as refusal:
            assert "\n" not in str(refusal)  # noqa: PT017
        else:
            in_play = sum(len(position.pile(place)) for place in position.places)
            assert in_play + position.cards_home == 52


def outside_board(name):
    return parse_board(outside_file(f"boards/{name}").read_text("utf-8"))


@pytest.mark.parametrize(
    ("name", "number"),
    [("24-with-no-trailing-newline", 24), ("ms24-with-founds-0", 24), ("4.fc", 4)],
)
def test_fc_solves_deals_are_read(name, number):
    assert outside_board(f"fc-solve/{name}.board") == deal(number)


def test_fc_solves_midgame_boards_are_read():
    assert outside_board("fc-solve/24-mid.board").columns[2] == ()
    assert outside_board("fc-solve/24-mid-with-colons.board").foundations == (1, 1, 4, 1)
    for row in outside_rows("positions.jsonl"):
        assert (
            format_board(parse_board(row["board"])).split("\n")[2:] == row["board"].split("\n")[2:]
        )


def test_a_board_of_seven_columns_is_refused():
    with pytest.raises(BadInputError, match="7 columns"):
        outside_board("fc-solve/24-with-7-cols.board")


def test_a_picture_of_the_table_is_read_with_its_top_row():
    position = outside_board("spinnytea/ms30255-midgame-rowwise.txt")
    assert position.cells == (*map(parse_card, ["JS", "3C", "6D"]), None)
    assert position.foundations == (0, 3, 2, 4)
    assert list(map(len, position.columns)) == [8, 3, 2, 8, 13, 5, 1, 0]
