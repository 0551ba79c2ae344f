"""Boards as people keep them: a line for each column, or rows as they lie on the table."""

from collections import Counter
from itertools import pairwise
from typing import TypeAlias

from freecell.engine.board_lines import BoardLine, codes, read_line
from freecell.engine.cards import CARD_CODES, RANKS, SUITS, Card, card_of, rank, suit
from freecell.engine.errors import BadInputError
from freecell.engine.layouts import checked
from freecell.engine.position import STANDARD, Column, Position, Rules
from freecell.engine.text import plain_lines

_Row: TypeAlias = dict[int, Card]  # by the index of the column that each card lies in

_ROWS_OF_A_DEAL = [8, 8, 8, 8, 8, 8, 4]
_MOST_LINES = 500


def format_board(position: Position) -> str:
    """Return the board as fc-solve reads it, buried card first."""
    ranks = "0" + RANKS
    homes = (f"{SUITS[suit]}-{ranks[count]}" for suit, count in enumerate(position.foundations))
    cells = ("-" if card is None else CARD_CODES[card] for card in position.cells)
    lines = [f"Foundations: {' '.join(homes)}", f"Freecells: {' '.join(cells)}"]
    lines += [f": {codes(column)}" for column in position.columns]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def parse_board(text: str, rules: Rules = STANDARD) -> Position:
    """Read a board, or raise `BadInputError` naming the line and the cards at fault."""
    written = plain_lines(text)
    if sum(map(bool, written)) > _MOST_LINES:
        raise BadInputError(f"Expected one board, got {len(written):,} lines.")
    lines = [read_line(number, line) for number, line in enumerate(written[:_MOST_LINES], 1)]
    headings = [line for line in lines if _is_heading(line)]
    columns, cells, foundations = _read_table([line for line in lines if not _is_heading(line)])
    for line in headings:
        line.check_words()
        foundations += line.foundations
        if line.label == "home":
            foundations += [(suit(card), rank(card)) for card in line.cards]
        else:
            cells += [mark.card for mark in line.marks]
        if extra := tuple(card for card in cells[rules.cells :] if card is not None):
            raise line.fault(f"this game has {rules.cells} cells, and none for {codes(extra)}")
    cells += [None] * rules.cells
    counts = tuple(dict(foundations).get(each, 0) for each in range(4))
    position = Position(tuple(columns), tuple(cells[: rules.cells]), counts, rules.bakers)
    try:
        return checked(position)
    except BadInputError as error:
        raise BadInputError(f"{error}{_where_doubled(lines, counts)}") from None


def _is_heading(line: BoardLine) -> bool:
    return line.label in ("home", "cells") or bool(line.foundations)


def _read_table(
    lines: list[BoardLine],
) -> tuple[list[Column], list[Card | None], list[tuple[int, int]]]:
    """Return the columns, and the cells and foundations if an unlabelled top row holds them."""
    filled = [line for line in lines if (line.cards or line.label) and not line.is_prose]
    if not filled:
        raise BadInputError("Expected a board, but found no cards such as 'TD'.")
    for line in lines:
        if filled[0].number <= line.number <= filled[-1].number:
            line.check_words()
    rows = _rows(filled)
    if not _lies_in_rows(filled, rows):
        return _columns_from_lines(lines, filled), [], []
    if not _is_top_row(rows):
        return _columns_from_rows(filled, rows), [], []
    cells = [rows[0].get(index) for index in range(4)]
    homes = [(suit(card), rank(card)) for index, card in rows[0].items() if index >= 4]
    return _columns_from_rows(filled[1:], rows[1:]), cells, homes


def _rows(lines: list[BoardLine]) -> list[_Row]:
    """Place each card by how far along its line it is, so that gaps are kept."""
    steps = Counter(
        after.end - before.end for line in lines for before, after in pairwise(line.marks)
    )
    pitch = max(3, steps.most_common(1)[0][0]) if steps else 3
    margin = min((line.marks[0].end for line in lines if line.marks), default=0)
    rows = []
    for line in lines:
        row, index, end = {}, -1, margin - pitch
        for mark in line.marks:
            index += max(1, round((mark.end - end) / pitch))
            end = mark.end
            if mark.card is not None:
                row[index] = mark.card
        rows.append(row)
    return rows


def _lies_in_rows(lines: list[BoardLine], rows: list[_Row]) -> bool:
    if any(line.label for line in lines):
        return False
    lengths = [len(row) for row in rows]
    if len(rows) == 7 and sum(map(int.__ne__, lengths, _ROWS_OF_A_DEAL)) <= 1:
        return True  # a deal, perhaps with a slip that the card count will name
    if any(index >= 8 for row in rows for index in row):
        return False
    if len(rows) > 8:
        return lengths[1:] == sorted(lengths[1:], reverse=True) and lengths[-1] < 6
    # Columns that are carelessly spaced have gaps too, but with cards beneath them.
    has_gaps = any(max(row) >= len(row) for row in rows)
    return has_gaps and all(below.keys() <= above.keys() for above, below in pairwise(rows[1:]))


def _is_top_row(rows: list[_Row]) -> bool:
    """Return whether the first row shows the cells, then the foundations."""
    hidden = sum(rank(card) - 1 for index, card in rows[0].items() if index >= 4)
    shown = sum(map(len, rows))
    if shown + hidden != 52:
        return False
    return hidden > 0 or not rows[1].keys() <= rows[0].keys()


def _columns_from_rows(lines: list[BoardLine], rows: list[_Row]) -> list[Column]:
    columns: list[Column] = [()] * 8
    for depth, (line, row) in enumerate(zip(lines, rows, strict=True)):
        for index, card in row.items():
            if index >= 8:
                raise line.fault(f"{CARD_CODES[card]} lies beyond the eighth column")
            if len(columns[index]) < depth:
                raise line.fault(f"{CARD_CODES[card]} lies on a gap in column {index + 1}")
            columns[index] += (card,)
    return columns


def _columns_from_lines(lines: list[BoardLine], filled: list[BoardLine]) -> list[Column]:
    """A blank line is an empty column only when there are too few columns without it."""
    if len(filled) == 8:
        return [line.cards for line in filled]
    first, last = filled[0].number, filled[-1].number
    columns = [line.cards for line in lines if first <= line.number <= last]
    blank = [line.number for line in lines if not line.cards and not line.other_words]
    before, after = sum(number < first for number in blank), sum(number > last for number in blank)
    lacking = 8 - len(columns)
    if lacking == 0 or lacking == before + after or (lacking > 0 and not (before and after)):
        before = min(before, lacking)
        columns = [()] * before + columns + [()] * min(after, lacking - before)
    if len(columns) != 8:
        advice = " Write an empty column as ':'." if len(filled) < 8 else ""
        found = f"Lines {first} to {last} hold {len(filled)} columns"
        if first == last:
            found = f"Line {first} holds the only column"
        raise BadInputError(f"{found}; a board has 8.{advice}")
    return columns


def _where_doubled(lines: list[BoardLine], foundations: tuple[int, ...]) -> str:
    """Return a sentence that says where to find the first few doubled cards."""
    places: dict[Card, list[str]] = {}
    for line in lines:
        for card in () if line.is_prose or line.label == "home" else line.cards:
            places.setdefault(card, []).append(f"on line {line.number}")
    for each, count in enumerate(foundations):
        for home in range(1, count + 1):
            places.setdefault(card_of(home, each), []).append("home")
    doubled = [
        f"{CARD_CODES[card]} is {' and '.join(found[:3])}"
        for card, found in sorted(places.items())
        if len(found) > 1
    ]
    return f" {'; '.join(doubled[:4])}." if doubled else ""
