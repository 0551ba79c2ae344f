import re
from itertools import accumulate, zip_longest
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell.engine.boards import AmbiguousBoardError, format_board, parse_board
from freecell.engine.cards import CARD_CODES
from freecell.engine.deals import deal
from freecell.engine.errors import BadInputError
from freecell.engine.layouts import parse_layout
from freecell.engine.notation import parse_moves
from freecell.engine.position import STANDARD, Rules
from freecell.engine.rules import replay
from freecell.engine.solutions import parse_solution, play_solution
from tests.engine import board_forms as forms
from tests.fc_solve import fc_solves

FILES = Path(__file__).with_name("files")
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
        ("Hello there", ["no cards", "'Hello'"]),
        (as_columns(DEAL).replace("9H", "9x"), ["Line 3", "'9x'"]),
        (as_columns(DEAL).replace("KD", "JD"), ["JD is twice on line 1"]),
        (as_rows(DEAL).replace("9H ", "", 1), ["missing: 9H"]),
        (
            as_rows(DEAL).replace("6D 8S", "   8S").replace("6H  ", "6H 6D"),
            ["Line 7: 6S lies on a gap"],
        ),
        (forms.picture()(MIDGAME).replace("KS", "KC"), ["doubled: KC; missing: KS)"]),
        (as_columns(DEAL).replace("\n", " | "), ["only column"]),
        (forms.solvitaire(DEAL).replace("9H", "9X"), ["'9X'"]),
        (forms.solvitaire(DEAL).replace('"9H"', "9"), ["'9'"]),
        (forms.solvitaire(DEAL).replace('"9H", ', ""), ["missing: 9H"]),
        ('{"tableau piles": [["AS"], []]}', ["2 columns"]),
        ("AS " * 300_000, ["thousands of cards"]),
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


def layout(text):
    """Return a position from its columns and then its cells, in which other cards are home."""
    return parse_layout(text + "/" * (11 - text.count("/")), STANDARD)


def readings(text):
    with pytest.raises(AmbiguousBoardError) as refusal:
        parse_board(text)
    assert len(refusal.value.readings) > 1
    assert all(name in str(refusal.value) for name, _ in refusal.value.readings)
    return dict(refusal.value.readings)


# The answer that a player would give, for each file that is asked about.
ANSWERS = {
    "patsolve-cells-line": "The last line is the free cells, and the others are columns",
    "rows-after-one-move": "Each line is a row",
    "rows-first-column-empty": "Column 1 is empty",  # or the whole text is indented
}
BOARDS = sorted({path.name.partition(".")[0] for path in FILES.glob("*.clean.board")})
BOARDS.remove("squeezed-rows")


def players_file(name):
    """Return a file's text, and the board that it means."""
    clean = FILES / f"{name}.clean.board"
    [path] = set(FILES.glob(f"{name}.*")) - {clean}
    return path.read_text("utf-8"), clean.read_text("utf-8")


@pytest.mark.parametrize("name", BOARDS)
def test_a_players_file_is_read(name):
    text, meant = players_file(name)
    position = readings(text)[ANSWERS[name]] if name in ANSWERS else parse_board(text)
    assert format_board(position) == meant


@pytest.mark.parametrize("printout", fc_solves("printouts")[:3], ids=lambda row: row["options"])
def test_each_board_that_fc_solve_shows_is_the_one_that_its_moves_reach(printout):
    actions = play_solution(deal(24), parse_solution(printout["text"]))
    reached = list(accumulate(actions, replay, initial=deal(24)))
    assert any(position.cells[0] is None and position.cells[1] for position in reached)
    assert list(map(parse_board, printout["text"].split("=" * 20))) == reached


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ("Freecells:      QC  7H  3D", "/QC/7H/3D"),
        ("Freecells:  3D      7H  QC", "3D//7H/QC"),
        ("Freecells: 3D    7H QC", "3D//7H/QC"),
        ("Freecells: 3D 7H QC", "3D/7H/QC/"),
        ("Freecells:   3D 7H QC", "3D/7H/QC/"),
        ("Cells:       3D 7H QC", "3D/7H/QC/"),
        ("Freecells: -- 3D 7H QC", "/3D/7H/QC"),
        ("Freecells: ,3D,7H,QC", "/3D/7H/QC"),
        ("Freecells:,3D,,7H,QC", "3D//7H/QC"),
        ("Freecells: , 3D , 7H , QC , ", "3D/7H/QC/"),
    ],
)
def test_a_cell_that_is_left_blank_stays_empty(line, cells):
    position = parse_board(f"Foundations: C-2 S-A\n{line}\n{as_columns(MIDGAME)}")
    assert "/".join(forms.named(position.cells)) == cells


@pytest.mark.parametrize("between", [" ", ", ", "\n"])
def test_a_numbered_deal_in_the_order_dealt_is_known(between):
    assert parse_board(between.join(as_rows(DEAL).split())) == DEAL


def test_any_other_list_of_52_cards_is_asked_about():
    swapped = DEAL._replace(columns=(DEAL.columns[1], DEAL.columns[0], *DEAL.columns[2:]))
    by_rows, by_columns = (" ".join(shape(swapped).split()) for shape in (as_rows, as_columns))
    assert readings(by_rows)["The cards are listed row by row"] == swapped
    assert readings(by_columns)["The cards are listed column by column"] == swapped
    assert parse_board(f"By rows:\n{by_rows}") == swapped
    assert parse_board(f"By columns:\n{by_columns}") == swapped


@pytest.mark.parametrize("number", [1, 11982, 3_000_000_000])
def test_a_numbered_deal_whose_columns_were_run_together_is_known(number):
    assert parse_board(" ".join(as_columns(deal(number)).split())) == deal(number)


def test_a_head_such_as_c1_is_not_taken_for_a_card():
    assert parse_board("C1 C2 C3 C4 C5 C6 C7 C8\n" + as_rows(DEAL)) == DEAL


def test_numbered_columns_go_by_their_numbers():
    lines = forms.columns(MIDGAME, label="{}: ").splitlines(keepends=True)
    text = forms.headings(MIDGAME) + "".join(reversed(lines)).replace("6:\n", "")
    assert parse_board(text) == MIDGAME


def test_rows_that_are_spaced_by_hand_are_read():
    text = forms.FORMS["rows with two spaces between"](MIDGAME)
    assert parse_board(text.replace("KD  ", "KD ").replace("  9D", "   9D")) == MIDGAME


def test_rows_that_do_not_line_up_are_refused_until_their_gaps_are_written():
    def bracketed(form):
        return re.sub(r"\b[A2-9TJQK][CDHS]\b", r"[\g<0>]", forms.FORMS[form](MIDGAME))

    with pytest.raises(BadInputError, match="Line 3: a card stands between two columns"):
        parse_board(bracketed("rows"))
    assert parse_board(bracketed("rows with -- in the gaps")) == MIDGAME


def test_eight_rows_with_a_card_out_of_line_are_not_taken_for_columns():
    position = layout("KSQHJSTH9S8H7S6H/KH//QSJHTS9H8S7H")
    crooked = forms.FORMS["rows"](position).replace("TH       9H", "TH    9H")
    with pytest.raises(BadInputError, match="rows that do not line up"):
        parse_board(crooked)


def test_spaces_may_hold_the_gaps_of_rows_with_commas():
    ending = layout("KS/KD//KCQD")
    assert parse_board(f"{forms.headings(ending)}KS,KD    KC\n         QD") == ending
    assert parse_board("Foundations: C-K D-J H-K S-Q\n      KS,KD\n         QD") == layout(
        "//KS/KDQD"
    )


@pytest.mark.parametrize(
    "form", ["columns with colons", "bare columns", "rows with -- in the gaps"]
)
@pytest.mark.parametrize("suits", ["CDHS", "SHDC"])
def test_a_made_up_board_is_read(form, suits):
    position = layout("/".join("".join(rank + suit for rank in "KQJT98765432") for suit in suits))
    assert parse_board(forms.FORMS[form](position)) == position


def test_rows_or_columns_is_asked_and_a_line_above_answers():
    text = "Foundations: C-K D-K H-J S-Q\nKS KH\nQH\n"
    columns, rows = layout("KSKH/QH"), layout("KSQH/KH")
    assert readings(text) == {
        "The text is 2 columns, and the rest are empty": columns,
        "Each line is a row": rows,
    }
    with pytest.raises(BadInputError, match="'By rows:' or 'By columns:'"):
        parse_board(text)
    assert (parse_board(f"By rows:\n{text}"), parse_board(f"by columns\n{text}")) == (rows, columns)


def test_eight_lines_that_could_be_rows_are_asked_about_however_their_cards_build():
    position = layout("KHQCJD/KDQS/KCQH/KS/QD/JS/JH/JC")
    assert readings(forms.FORMS["bare columns"](position))["Each line is a column"] == position
    assert parse_board(forms.FORMS["columns with colons"](position)) == position


def test_which_blank_line_is_the_empty_column_is_asked():
    ending = layout("QS/QD/KS/KD/KC/KH/QH")
    assert readings(f"{forms.headings(ending)}\nQS\nQD\nKS\nKD\nKC\nKH\nQH\n\nBy columns:") == {
        "Column 8 is empty": ending,
        "Column 1 is empty": layout("/QS/QD/KS/KD/KC/KH/QH"),
    }


def test_a_lone_column_is_asked_about_at_every_spacing_that_it_suits():
    above = "Foundations: C-K D-K H-K S-Q\n"
    offered = readings(f"{above}{'KS':>14}").values()
    assert {position.place_of(51) for position in offered} == set("12345")
    assert parse_board(f"{above}-- -- -- -- KS") == layout("////KS")


def test_seven_columns_are_not_taken_for_rows():
    *columns, last = codes(DEAL)
    lines = [[*column, card] for column, card in zip_longest(columns, last, fillvalue="")]
    for shuffled in lines, sorted(lines, key=lambda line: len("".join(line)), reverse=True):
        with pytest.raises(BadInputError, match="7 columns"):
            parse_board("\n".join(map(" ".join, shuffled)))


def test_squeezed_rows_are_asked_about_until_their_gaps_are_written():
    text, meant = players_file("squeezed-rows")
    with pytest.raises(AmbiguousBoardError, match=r"closed up.*'--'.*'By rows:'") as refusal:
        parse_board(text)
    [(_name, as_written)] = refusal.value.readings
    assert parse_board(f"By rows:\n{text}") == as_written
    position = parse_board(meant)
    assert parse_board(forms.FORMS["rows with -- in the gaps"](position)) == position


def test_eight_rows_with_colons_are_not_taken_for_columns_once_they_write_a_gap():
    position = layout("KSQHJSTH9S8H7S6H/KHQSJHTS9H8S7H")
    text = forms.headings(position) + forms.rows(position, gap="--", label=": ")
    assert readings(text)["Each line is a row"] == position
    assert parse_board(f"By rows:\n{text}") == position


@pytest.mark.parametrize(
    ("name", "line"), [("patsolve-cells-line", "By columns:"), ("rows-after-one-move", "By rows:")]
)
def test_the_line_that_a_refusal_names_settles_a_players_file(name, line):
    text, meant = players_file(name)
    with pytest.raises(AmbiguousBoardError, match=line):
        parse_board(text)
    assert format_board(parse_board(f"{line}\n{text}")) == meant


def test_placeholders_in_the_top_row_do_not_vouch_for_the_rows_under_it():
    text, _meant = players_file("foundations-left")
    with pytest.raises(AmbiguousBoardError, match="closed up"):
        parse_board(re.sub(" +", " ", text))


def test_a_top_row_that_is_legal_either_way_round_is_asked_about_unless_it_says():
    assert parse_board(forms.FORMS["a picture, foundations first"](MIDGAME)) == MIDGAME
    home, held = (replay(deal(24), parse_moves(move)) for move in ("4h", "4d"))
    assert readings(forms.FORMS["a picture with --"](home)) == {
        "The free cells are at the top left": home,
        "The free cells are at the top right": held,
    }
    assert parse_board(forms.FORMS["a picture with a guide line"](home)) == home


@pytest.mark.parametrize("letters", ["BDKA", "VDRA", "ВДКТ", "bdka"])
def test_a_languages_letters_are_read_with_either_kind_of_suit(letters):
    ranks = str.maketrans("JQKA", letters)
    assert parse_board(as_columns(DEAL).translate(ranks)) == DEAL
    assert parse_board(with_symbols(as_rows(DEAL)).translate(ranks)) == DEAL


@pytest.mark.parametrize("escape", ["\x1b", "^[", ""])
def test_a_terminals_colours_are_passed_over(escape):
    text = forms.FORMS["a picture in colour"](MIDGAME).replace("\x1b", escape)
    assert parse_board(text) == MIDGAME


def test_an_export_is_both_its_board_and_its_moves():
    text = (FILES / "board-and-moves.txt").read_text("utf-8")
    moves = [move for action in play_solution(deal(61019), parse_solution(text)) for move in action]
    assert parse_board(text) == deal(61019)
    assert (len(moves), replay(deal(61019), moves).is_won) == (148, True)


@pytest.mark.parametrize("between", ["", "\n", "Moves:\n"])
@pytest.mark.parametrize("shape", [as_rows, as_columns, forms.solvitaire])
def test_moves_that_look_like_cards_are_told_from_the_last_cards(shape, between):
    position = deal(17)  # its last row could be a line of moves
    text = f"{shape(position).rstrip().lower()}\n{between}5h\n2c 3d\n47\n"
    assert parse_board(text) == position
    assert list(map(str, parse_solution(text))) == ["5h", "2c", "3d", "47"]


def test_a_card_too_many_at_the_end_is_not_taken_for_a_move():
    with pytest.raises(BadInputError, match="doubled: 5H"):
        parse_board(format_board(DEAL) + "5H\n")


@pytest.mark.parametrize("printout", fc_solves("printouts")[:3], ids=lambda row: row["options"])
def test_fc_solves_printout_is_its_first_board_and_without_moves_names_the_option(printout):
    assert parse_board(printout["text"]) == deal(24)
    for parse in parse_board, parse_solution:
        with pytest.raises(BadInputError, match="Run it with -m"):
            parse(re.sub("(?m)^Move .*\n\n", "", printout["text"]))


def test_a_line_of_cells_must_suit_the_rules():
    with pytest.raises(BadInputError, match="has 0 cells, and none for QS"):
        parse_board(players_file("patsolve-cells-refused")[0], Rules(0))
