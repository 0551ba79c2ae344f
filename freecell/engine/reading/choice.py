"""Tries every layout that a text allows, and keeps all that its structure does not rule out."""

from freecell.engine.errors import BadInputError
from freecell.engine.layouts import deck_fault
from freecell.engine.position import Position, Rules
from freecell.engine.reading import faults
from freecell.engine.reading.board_text import BoardText, read_board_text
from freecell.engine.reading.columns import column_layouts, count_fault
from freecell.engine.reading.deck import deck_layouts
from freecell.engine.reading.headings import listed_cells, listed_homes
from freecell.engine.reading.layout import Form, Layout
from freecell.engine.reading.rows import row_layouts
from freecell.engine.reading.solvitaire import solvitaire_layout


def layouts_of(lines: list[str], rules: Rules) -> list[Layout]:
    """Return a layout for each board that the lines can be. Raise if there is none."""
    if named := solvitaire_layout("\n".join(lines)):
        if fault := faults.no_cell(named, rules) or deck_fault(named.copies):
            raise BadInputError(fault)
        return [named]
    text = read_board_text(lines)
    tried = _layouts(text, rules)
    whole = [layout for layout in tried if not layout.fault and not layout.wrong_cards]
    if not whole:
        raise faults.nearest_fault(text, tried)
    left = _not_ruled_out(text, whole)
    if all(layout.form is Form.FIRST_COLUMNS for layout in left) and not text.direction:
        raise faults.nearest_fault(text, [left[0]._replace(fault=count_fault(text)), *tried])
    if fault := _crooked_rows(text, left, tried):
        raise BadInputError(fault)
    return _playable(left, rules)


def _layouts(text: BoardText, rules: Rules) -> list[Layout]:
    """Return every layout of the body, with the cells and foundations of the headings."""
    listed = listed_cells(text)
    for line, card in listed[rules.cells :]:
        if card is not None:
            raise BadInputError(faults.no_cell_on(line, card, rules))
    cells, homes = tuple(card for _line, card in listed), listed_homes(text)
    every = [*column_layouts(text), *row_layouts(text), *deck_layouts(text)]
    meant = [layout for layout in every if layout.form.direction == text.direction] or every
    return [each._replace(cells=cells + each.cells, homes=homes + each.homes) for each in meant]


def _not_ruled_out(text: BoardText, whole: list[Layout]) -> list[Layout]:
    """Apply the first rule that leaves a layout. No rule looks at which cards lie where."""
    rows = [layout for layout in whole if layout.form.direction == "rows"]
    has_gaps = any(layout.has_gaps and not layout.crooked_line for layout in rows)
    has_ruler = any(line.ruler for line in text.lines.values())
    has_columns = any(layout.form is Form.COLUMNS for layout in whole)
    return (
        [layout for layout in whole if layout.is_deal or (has_gaps and layout in rows)]
        or [layout for layout in rows if has_ruler]
        or [layout for layout in whole if not (has_columns and layout.has_marks_of_columns)]
    )


def _crooked_rows(text: BoardText, left: list[Layout], tried: list[Layout]) -> str | None:
    """Rows that do not line up often still make a whole board, but another one."""
    crooked = next((layout.crooked_line for layout in left if layout.crooked_line), None)
    if any(layout.form.direction == "rows" for layout in left):
        return faults.out_of_line(crooked) if crooked else None
    # Only columns make a board, yet the lines have gaps and never grow longer, as rows do.
    lengths = [len(line.cards) for line in text.body[not text.headings :]]
    if (
        not (text.direction or text.is_labelled or any(layout.is_deal for layout in left))
        and any(layout.has_gaps for layout in tried)
        and lengths == sorted(lengths, reverse=True)
    ):
        return faults.not_lined_up()
    return None


def _playable(layouts: list[Layout], rules: Rules) -> list[Layout]:
    """Return one layout for each position that the game has enough cells for."""
    distinct: dict[Position, Layout] = {}
    for layout in layouts:
        if not faults.no_cell(layout, rules):
            position = layout.position(rules)
            first = distinct.setdefault(position, layout)
            if layout.may_be_squeezed:  # the doubt stays, though another form gives the same board
                distinct[position] = first._replace(may_be_squeezed=True)
    if not distinct:
        raise BadInputError(faults.no_cell(layouts[0], rules))
    return list(distinct.values())
