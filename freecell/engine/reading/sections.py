"""Cells and foundations whose heading stands on the line above them."""

import re
from itertools import pairwise

from freecell.engine.reading.lines import WORD, TextLine
from freecell.engine.reading.spellings import CELL_LETTERS, SUIT_SIGNS

_TITLE = re.compile(
    r"\W*+(?:(?P<home>found(?:ation)?s?|home)|(?P<cells>(?:free ?)?cells)"
    r"|(?P<columns>tableau|cascades|columns|piles|stacks))\W*+",
    re.IGNORECASE,
)


def with_sections(lines: list[TextLine]) -> list[TextLine]:
    """Give the label of each such heading to the line under it."""
    # A bare `Freecells:` may have the first column under it, unless the columns have a title too.
    columns_title = next((line.number for line in lines if _title(line) == "columns"), 0)
    labelled = {}
    for line, below in pairwise(lines):
        label = _named_places(line) or (_title(line) if line.number < columns_title else None)
        if label:
            labelled[line.number] = line._replace(label=label, tokens=(), other_words=())
            is_content = len(below.tokens) <= 4 and not (below.label or below.other_words)
            if is_content and below.number == line.number + 1:
                labelled[below.number] = below._replace(label=label)
    return [labelled.get(line.number, line) for line in lines]


def _title(line: TextLine) -> str | None:
    title = _TITLE.fullmatch(line.text)
    return title.lastgroup if title else None


def _named_places(line: TextLine) -> str | None:
    """Return the label that a line such as `a b c d` or `CC DD HH SS` stands for."""
    words = WORD.findall(line.text.upper())
    letters = {word[0] for word in words if word in (word[0], word[0] * 2)}
    if not len(words) == len(letters) == 4:
        return None
    return "cells" if letters == CELL_LETTERS else "home" if letters <= SUIT_SIGNS else None
