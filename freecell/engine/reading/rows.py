"""Layouts in which the lines are rows, as the cards lie on the table."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from freecell.engine.cards import CARD_CODES, Card
from freecell.engine.position import Column
from freecell.engine.reading.board_text import BoardText
from freecell.engine.reading.layout import Form, Layout
from freecell.engine.reading.lines import TextLine
from freecell.engine.reading.spacing import Places, Spacing, column_places
from freecell.engine.reading.top_row import under_top_row
from freecell.language import _


def row_layouts(text: BoardText) -> Iterator[Layout]:
    if not _could_be_rows(text):
        return
    spacing = column_places(text)
    yield from _stacks(text, text.body, spacing)
    if not text.headings and not text.is_labelled:
        yield from _with_top_row(text, spacing)


def _could_be_rows(text: BoardText) -> bool:
    """Rows may be numbered, but then from 1 without a break."""
    if not text.body or not all(line.cards and not line.names_a_column for line in text.body):
        return False
    indices = [line.column for line in text.body]
    return None in indices or indices == list(range(len(indices))) or text.direction == "rows"


def _with_top_row(text: BoardText, spacing: Spacing) -> Iterator[Layout]:
    top, *rows = text.body
    keeps_fields = top.has_fields and any(line.writes_a_gap for line in text.body)
    if spacing.is_even and (keeps_fields or _keeps_spaces(text.body)):
        below = spacing._replace(ways=[places[1:] for places in spacing.ways])
        tops: list[Sequence[int] | None] = [places[0] for places in spacing.ways]
    elif rows:
        # The top row may set its two halves apart, or have lost its gaps.
        below = column_places(text._replace(body=rows))
        tops = [None] * len(below.ways)
    else:
        below, tops = Spacing([()]), [None]
    has_gaps = all(_has_gaps(text.body, places) for places in spacing.ways)
    for layout, places in zip(_stacks(text, rows, below), tops, strict=True):
        yield from under_top_row(top, places, layout._replace(has_gaps=has_gaps))


def _stacks(text: BoardText, rows: list[TextLine], spacing: Spacing) -> Iterator[Layout]:
    """Yield a layout for each way to place the rows."""
    # Gaps prove nothing if another way to place the cards has none.
    has_gaps = all(_has_gaps(rows, places) for places in spacing.ways)
    shows_gaps = (
        any(line.writes_a_gap for line in rows)
        or all(len(line.tokens) == 8 for line in text.body)
        or (_keeps_spaces(text.body) and (spacing.is_even or has_gaps))
    )
    for places in spacing.ways:
        layout = _stacked(rows, places)
        yield layout._replace(
            has_gaps=has_gaps,
            has_marks_of_columns=_has_marks_of_columns(text, rows),
            may_be_squeezed=not (shows_gaps or layout.is_deal or text.direction == "rows"),
            crooked_line=spacing.crooked_line,
        )


def _keeps_spaces(lines: list[TextLine]) -> bool:
    """Squeezing closes every run of spaces, so a run that is left shows that there was none."""
    starts = [line.tokens[0].start for line in lines]
    return max(starts) - min(starts) > 1 or any(line.has_wide_space for line in lines)


def _has_gaps(lines: list[TextLine], places: Places) -> bool:
    rows = [_cards_by_column(line, row) for line, row in zip(lines, places, strict=True)]
    left = min(map(min, rows), default=0)
    return any(max(row) - left >= len(row) for row in rows)


def _has_marks_of_columns(text: BoardText, rows: list[TextLine]) -> bool:
    """Numbers or eight colons label columns, and a blank among only some lines is an empty one."""
    blanks = {
        sum(map(text.is_blank, range(upper.number, lower.number)))
        for upper, lower in pairwise(rows)
    }
    is_labelled = all(line.column is not None or (line.label and len(rows) == 8) for line in rows)
    return (is_labelled or len(blanks) > 1) and not any(line.writes_a_gap for line in rows)


def _cards_by_column(line: TextLine, places: Sequence[int]) -> dict[int, Card]:
    tokens = zip(places, line.tokens, strict=True)
    return {index: token.card for index, token in tokens if token.card is not None}


def _stacked(rows: list[TextLine], places: Places) -> Layout:
    columns: list[Column] = [()] * 8
    fault = None
    for depth, (line, row) in enumerate(zip(rows, places, strict=True)):
        for index, card in _cards_by_column(line, row).items():
            if index >= 8 or len(columns[index]) < depth:
                fault = fault or _misplaced(line, card, index)
            columns[min(index, 7)] += (card,)
    return Layout(Form.ROWS, tuple(columns), fault=fault)


def _misplaced(line: TextLine, card: Card, index: int) -> str:
    if index >= 8:
        sentence = _("Line {line}: {card} lies beyond the eighth column.")
    else:
        sentence = _("Line {line}: {card} lies on a gap in column {column}.")
    return sentence.format(line=line.number, card=CARD_CODES[card], column=index + 1)
