"""Boards as people keep them: a line for each column, rows as they lie on the table, and more."""

from freecell.engine.notation import format_board
from freecell.engine.position import STANDARD, Position, Rules
from freecell.engine.reading.ambiguity import AmbiguousBoardError, ambiguity
from freecell.engine.reading.ambiguity import Reading as Reading
from freecell.engine.reading.exports import board_layouts
from freecell.engine.reading.plain import plain_lines

__all__ = ["AmbiguousBoardError", "format_board", "parse_board"]


def parse_board(text: str, rules: Rules = STANDARD) -> Position:
    """Read a board, or raise `BadInputError` naming the line and the cards at fault.

    A text that could be more than one board raises `AmbiguousBoardError`, which holds its readings.
    Moves below the board are passed over.
    """
    layouts = board_layouts(plain_lines(text), rules)
    if len(layouts) > 1 or layouts[0].may_be_squeezed:
        raise ambiguity(layouts, rules)
    return layouts[0].position(rules)
