"""A written board's lines, sorted into headings, cards, blanks and prose."""

import re
from collections import Counter
from typing import NamedTuple

from freecell.engine.errors import BadInputError, quoted
from freecell.engine.reading.lines import WORD, TextLine, heading_margin, read_line
from freecell.engine.reading.sections import with_sections
from freecell.engine.reading.spellings import RANK_FIRST, SUIT_FIRST, Spelling, is_placeholder
from freecell.language import _, figure, ngettext

_MOST_LINES = 500
_MOST_TOKENS = 5000
_DIRECTION = re.compile(r"\W*+by (rows|columns)\W*+", re.IGNORECASE)


class BoardText(NamedTuple):
    lines: dict[int, TextLine]  # by number, without those that are empty
    length: int
    headings: list[TextLine]  # of the foundations and the cells
    body: list[TextLine]  # the other lines that have cards, or a column's label
    has_margin: bool  # whether a label shows where the left edge is
    direction: str | None  # "rows" or "columns", if a line says which

    def is_blank(self, number: int) -> bool:
        line = self.lines.get(number)
        return line.is_blank if line else 1 <= number <= self.length

    @property
    def is_labelled(self) -> bool:
        return any(line.label for line in self.body)

    @property
    def lists_cells(self) -> bool:
        return any(line.label != "home" and (line.label or line.tokens) for line in self.headings)


def read_board_text(texts: list[str]) -> BoardText:
    written = {number: text for number, text in enumerate(texts, 1) if text and not text.isspace()}
    if (count := len(written)) > _MOST_LINES:
        raise BadInputError(
            ngettext(
                "Expected one board, got {count} line.",
                "Expected one board, got {count} lines.",
                count,
            ).format(count=figure(count))
        )
    spelling = _spelling_of(" ".join(written.values()))
    margins = [margin for margin in map(heading_margin, written.values()) if margin is not None]
    margin = min(margins, key=len, default="")
    lines = with_sections(
        [read_line(at, text.removeprefix(margin), spelling) for at, text in written.items()]
    )
    headings = [line for line in lines if line.is_heading]
    others = [line for line in lines if not line.is_heading]
    body = [line for line in others if (line.cards or line.label) and not line.is_prose]
    _check_words(lines, headings, body)
    directions = (_DIRECTION.fullmatch(line.text) for line in others)
    return BoardText(
        lines={line.number: line for line in lines},
        length=len(texts),
        headings=headings,
        body=body,
        has_margin=bool(margins) or any(line.label for line in body),
        direction=next((found[1].lower() for found in directions if found), None),
    )


def _spelling_of(text: str) -> Spelling:
    """A text keeps to one, so that `C1` at the head of a column is not taken for an ace."""
    words = Counter(found[0] for found in WORD.finditer(text.upper()))

    def cards_in(spelling: Spelling) -> int:
        return sum(words[name] for name in spelling)

    spelling = max(RANK_FIRST, SUIT_FIRST, key=cards_in)
    if (
        cards_in(spelling) + sum(words[word] for word in words if is_placeholder(word))
        > _MOST_TOKENS
    ):
        raise BadInputError(_("Expected one board, got thousands of cards or dashes."))
    return spelling


def _check_words(lines: list[TextLine], headings: list[TextLine], body: list[TextLine]) -> None:
    """Prose may stand above the cards or below them, but not among them."""
    for line in lines:
        if line.is_heading or (body and body[0].number <= line.number <= body[-1].number):
            line.check_words()
    if body or headings:
        return
    if word := next((word for line in lines for word in line.other_words), None):
        raise BadInputError(
            _("Expected a board, but found no cards such as 'TD', only words like {word}.").format(
                word=quoted(word)
            )
        )
    raise BadInputError(_("Expected a board, but found no cards such as 'TD'."))
