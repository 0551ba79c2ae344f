"""The refusal of a text that is more than one board, with those boards to choose from."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.engine.errors import BadInputError
from freecell.engine.position import COLUMNS, Position, Rules
from freecell.engine.reading.faults import BY_COLUMNS, BY_ROWS
from freecell.engine.reading.layout import Form, Layout
from freecell.language import _, in_use, ngettext


class Reading(NamedTuple):
    name: str  # short, and in the player's language
    position: Position


class AmbiguousBoardError(BadInputError):
    """The text can be read as each of `readings`. The message says how to write the one meant.

    Rows that may have been squeezed have a `warning`, since the board meant may be none of them.
    """

    def __init__(self, message: str, readings: Sequence[Reading] = (), warning: str = "") -> None:
        super().__init__(message)
        self.readings = tuple(readings)
        self.warning = warning


def ambiguity(layouts: Sequence[Layout], rules: Rules) -> AmbiguousBoardError:
    positions = [layout.position(rules) for layout in layouts]
    warning = ""
    if any(layout.may_be_squeezed for layout in layouts):
        warning = _(
            "These may be rows whose gaps a web page or a chat has closed up. "
            "If so, write '--' in each gap."
        )
    if len(layouts) == 1:
        names = [_("No gap is missing")]
        advice = _("If no gap is missing, put a line '{rows}' above the cards.")
        message = f"{warning} {advice.format(rows=BY_ROWS)}"
    else:
        names = _names(layouts, positions)
        message = f"{_how_to_choose(layouts, names)} {warning}".rstrip()
    return AmbiguousBoardError(message, list(map(Reading, names, positions)), warning)


def _how_to_choose(layouts: Sequence[Layout], names: Sequence[str]) -> str:
    directions = {layout.form.direction for layout in layouts}
    if len(directions) > 1:
        sentence = _(
            "This board can be read in more than one way ({readings}). To say which is meant, "
            "put a line '{rows}' or '{columns}' above the cards."
        )
    else:
        sentence = _(
            "This board can be read in more than one way ({readings}). To say which is "
            "meant, write '{gap}' for each empty column, and add lines that start "
            "'{cells}' and '{homes}'."
        )
    return sentence.format(
        readings=" / ".join(names),
        rows=BY_ROWS,
        columns=BY_COLUMNS,
        gap="--" if "rows" in directions else ":",
        cells="Freecells:",
        homes="Foundations:",
    )


def _names(layouts: Sequence[Layout], positions: Sequence[Position]) -> list[str]:
    """Name each by what sets it apart: its form, or else its empty columns."""
    forms = [layout.form for layout in layouts]
    names = [
        _form_name(layout) if forms.count(layout.form) == 1 else _empty_columns(position)
        for layout, position in zip(layouts, positions, strict=True)
    ]
    return [
        name if names.count(name) == 1 else _("Reading {number}").format(number=number)
        for number, name in enumerate(names, 1)
    ]


def _form_name(layout: Layout) -> str:
    match layout.form:
        case Form.COLUMNS:
            return _("Each line is a column")
        case Form.FIRST_COLUMNS:
            count = sum(map(bool, layout.columns))
            return ngettext(
                "The text is {count} column, and the rest are empty",
                "The text is {count} columns, and the rest are empty",
                count,
            ).format(count=count)
        case Form.CELLS_ABOVE:
            return _("The first line is the free cells, and the others are columns")
        case Form.CELLS_BELOW:
            return _("The last line is the free cells, and the others are columns")
        case Form.HOMES_BELOW:
            return _("The last two lines are the free cells and home")
        case Form.ROWS:
            return _("Each line is a row")
        case Form.CELLS_LEFT:
            return _("The free cells are at the top left")
        case Form.CELLS_RIGHT:
            return _("The free cells are at the top right")
        case Form.DECK_BY_ROWS:
            return _("The cards are listed row by row")
        case Form.DECK_BY_COLUMNS:
            return _("The cards are listed column by column")


def _empty_columns(position: Position) -> str:
    empty = position.empty(COLUMNS)
    filled = [column for column in COLUMNS if column not in empty]
    if not empty:
        return _("No column is empty")
    if len(empty) <= len(filled):
        name = ngettext("Column {numbers} is empty", "Columns {numbers} are empty", len(empty))
        return name.format(numbers=in_use.conventions.listed(empty))
    name = ngettext(
        "Only column {numbers} has cards", "Only columns {numbers} have cards", len(filled)
    )
    return name.format(numbers=in_use.conventions.listed(filled))
