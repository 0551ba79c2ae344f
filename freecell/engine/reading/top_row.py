"""The row above the columns, which holds the cells on one side and the foundations on the other."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from freecell.engine.reading.layout import Form, Layout
from freecell.engine.reading.lines import TextLine, Token
from freecell.engine.reading.spellings import CELL_LETTERS, SUIT_SIGNS

_Half: TypeAlias = Sequence[Token | None]


def under_top_row(top: TextLine, places: Sequence[int] | None, rows: Layout) -> Iterator[Layout]:
    """Yield the rows under each reading of the top row. `places` is None if nothing shows them."""
    for left, right in _halves(top.tokens, places):
        for form, cells, homes in (Form.CELLS_LEFT, left, right), (Form.CELLS_RIGHT, right, left):
            # An empty place that shows a suit or a cell's letter says which half it is in.
            if _shows(cells, SUIT_SIGNS - CELL_LETTERS) or _shows(homes, CELL_LETTERS - SUIT_SIGNS):
                continue
            yield rows._replace(
                form=form,
                cells=tuple(token.card if token else None for token in cells),
                homes=tuple(token.card for token in homes if token and token.card is not None),
            )


def _halves(tokens: Sequence[Token], places: Sequence[int] | None) -> Iterator[tuple[_Half, _Half]]:
    if places is None or len(tokens) == 8:
        for cut in range(max(0, len(tokens) - 4), min(4, len(tokens)) + 1):
            yield tokens[:cut], tokens[cut:]
    elif places[-1] < 8:
        placed = dict(zip(places, tokens, strict=True))
        row = [placed.get(place) for place in range(8)]
        yield row[:4], row[4:]


def _shows(half: _Half, words: frozenset[str]) -> bool:
    return any(token and token.word in words for token in half)
