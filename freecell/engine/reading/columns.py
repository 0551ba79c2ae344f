"""Layouts in which each line is a column."""

from collections.abc import Iterator
from itertools import takewhile
from typing import TypeAlias

from freecell.engine.position import Column
from freecell.engine.reading.board_text import BoardText
from freecell.engine.reading.layout import Form, Layout
from freecell.engine.reading.lines import TextLine
from freecell.language import _, ngettext

_Lines: TypeAlias = list[TextLine | None]  # None is a blank line


def column_layouts(text: BoardText) -> Iterator[Layout]:
    if not text.body:
        yield Layout(Form.COLUMNS, ((),) * 8)
    elif (numbered := _by_number(text)) is not None:
        yield numbered
    else:
        yield from _eight_columns(text)
        if not text.lists_cells and not text.is_labelled:
            yield from _with_line_of_cells(text)


def count_fault(text: BoardText) -> str:
    """Say that the lines are not eight columns."""
    count, first, last = len(text.body), text.body[0].number, text.body[-1].number
    if count == 1:
        fault = _("Line {line} holds the only column; a board has 8.").format(line=first)
    else:
        fault = ngettext(
            "Lines {first} to {last} hold {count} column; a board has 8.",
            "Lines {first} to {last} hold {count} columns; a board has 8.",
            count,
        ).format(first=first, last=last, count=count)
    advice = _("Write an empty column as ':'.")
    return f"{fault} {advice}" if count < 8 else fault


def _by_number(text: BoardText) -> Layout | None:
    """Each line has a number of its own. A number that is left out is an empty column."""
    cards = {line.column: line.cards for line in text.body}
    if None in cards or len(cards) < len(text.body):
        return None
    return Layout(Form.COLUMNS, tuple(cards.get(index, ()) for index in range(8)))


def _eight_columns(text: BoardText) -> Iterator[Layout]:
    if len(text.body) == 8:
        yield Layout(Form.COLUMNS, tuple(line.cards for line in text.body))
    elif ways := list(_with_blanks(text, 8)):
        yield from (Layout(Form.COLUMNS, _cards(lines)) for lines in ways)
    elif len(lines := _span(text)) < 8:
        is_table = text.direction is None and any(line.writes_a_gap for line in text.body)
        fault = count_fault(text) if is_table else None
        yield Layout(Form.FIRST_COLUMNS, _cards([*lines, *[None] * 8][:8]), fault=fault)
    else:
        yield Layout(Form.COLUMNS, _cards(lines), fault=count_fault(text))


def _with_line_of_cells(text: BoardText) -> Iterator[Layout]:
    """Patsolve's files have the cells on a ninth line, and the foundations on a tenth."""
    first, last = text.body[0].cards, text.body[-1].cards
    if len(last) <= 4:
        for lines in _with_blanks(text, 9, after=False):
            yield Layout(Form.CELLS_BELOW, _cards(lines[:8]), cells=last)
        if len(text.body) == 9 < len(_span(text)):
            yield Layout(Form.CELLS_BELOW, _cards([*text.body[:8]]), cells=last)
    if len(last) <= 4 and not text.headings:
        for lines in _with_blanks(text, 10, after=False):
            *columns, cells, homes = _cards(lines)
            yield Layout(Form.HOMES_BELOW, tuple(columns), cells, homes)
    if len(first) <= 4 and len(text.body) == 9:
        yield Layout(Form.CELLS_ABOVE, _cards([*text.body[1:]]), cells=first)


def _with_blanks(text: BoardText, count: int, *, after: bool = True) -> Iterator[_Lines]:
    """Yield each way to make up `count` lines with the blank ones above and below the body."""
    lines = _span(text)
    lacking, first, last = count - len(lines), text.body[0].number, text.body[-1].number
    above = len(list(takewhile(text.is_blank, range(first - 1, first - count, -1))))
    below = len(list(takewhile(text.is_blank, range(last + 1, last + count)))) if after else 0
    for taken in range(max(0, lacking - below), min(above, lacking) + 1):
        yield [*[None] * taken, *lines, *[None] * (lacking - taken)]


def _span(text: BoardText) -> _Lines:
    """Return the body, with the blank lines inside it."""
    body = {line.number: line for line in text.body}
    numbers = range(min(body), max(body) + 1)
    return [body.get(number) for number in numbers if number in body or text.is_blank(number)]


def _cards(lines: _Lines) -> tuple[Column, ...]:
    return tuple(line.cards if line else () for line in lines)
