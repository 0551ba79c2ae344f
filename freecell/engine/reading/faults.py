"""Says why a text is no board, in terms of the layout that came nearest to one."""

from collections.abc import Sequence

from freecell.engine.cards import CARD_CODES, Card
from freecell.engine.errors import BadInputError
from freecell.engine.layouts import deck_fault
from freecell.engine.position import Rules
from freecell.engine.reading.board_text import BoardText
from freecell.engine.reading.columns import count_fault
from freecell.engine.reading.layout import Form, Layout
from freecell.engine.reading.lines import TextLine
from freecell.language import _, ngettext

BY_ROWS = "By rows:"
BY_COLUMNS = "By columns:"

_MOST_DOUBLES_PLACED = 4


def nearest_fault(text: BoardText, layouts: Sequence[Layout]) -> BadInputError:
    nearest = min(layouts, key=lambda layout: (layout.wrong_cards, not _is_shown(text, layout)))
    if len(text.body) == 1 and not text.headings and not 0 < nearest.wrong_cards < 26:
        return BadInputError(count_fault(text))  # not a deck with a slip in it
    if not nearest.wrong_cards:
        return BadInputError(nearest.fault)
    copies = nearest.copies
    doubled = sorted(card for card in copies if copies[card] > 1)[:_MOST_DOUBLES_PLACED]
    sentences = [deck_fault(copies), *(_where_doubled(text, card) for card in doubled)]
    return BadInputError(" ".join(filter(None, sentences)))


def no_cell(layout: Layout, rules: Rules) -> str | None:
    """Return the fault of a layout that needs more cells than the game has."""
    extra = [CARD_CODES[card] for card in layout.cells[rules.cells :] if card is not None]
    if not extra:
        return None
    return ngettext(
        "This game has {count} cell, and none for {card}.",
        "This game has {count} cells, and none for {card}.",
        rules.cells,
    ).format(count=rules.cells, card=extra[0])


def no_cell_on(line: TextLine, card: Card, rules: Rules) -> str:
    return ngettext(
        "Line {line}: this game has {count} cell, and none for {card}.",
        "Line {line}: this game has {count} cells, and none for {card}.",
        rules.cells,
    ).format(line=line.number, count=rules.cells, card=CARD_CODES[card])


def out_of_line(line: int) -> str:
    return _(
        "Line {line}: a card stands between two columns. Write '--' in each gap, so that every row "
        "has eight places."
    ).format(line=line)


def not_lined_up() -> str:
    return _(
        "These look like rows that do not line up. Write '--' in each gap or, if they are "
        "columns, put a line '{columns}' above the cards."
    ).format(columns=BY_COLUMNS)


def _is_shown(text: BoardText, layout: Layout) -> bool:
    """Whether the text has the marks of this form. That only picks the words of a refusal."""
    if layout.form in (Form.CELLS_BELOW, Form.HOMES_BELOW):
        return True
    return layout.form.direction == "rows" and (layout.has_gaps or len(text.body) > 10)


def _where_doubled(text: BoardText, card: Card) -> str | None:
    lines = [line for line in text.lines.values() if not line.is_prose and line.label != "home"]
    numbers = [line.number for line in lines for each in line.cards if each == card]
    if not numbers:
        return None
    if len(numbers) == 1:
        sentence = _("{card} is on line {first} and home.")
    elif numbers[0] == numbers[1]:
        sentence = _("{card} is twice on line {first}.")
    else:
        sentence = _("{card} is on line {first} and on line {second}.")
    return sentence.format(card=CARD_CODES[card], first=numbers[0], second=numbers[:2][-1])
