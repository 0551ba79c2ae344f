"""One way to lay out the cards of a text, before it is known whether that makes a board."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from freecell.engine.cards import Card, card_of, rank, suit
from freecell.engine.position import Column, Position, Rules

DEALT = (7, 7, 7, 7, 6, 6, 6, 6)  # the cards in each column of a deal


class Form(Enum):
    COLUMNS = auto()
    FIRST_COLUMNS = auto()  # fewer than eight, and nothing says where the empty ones are
    CELLS_ABOVE = auto()
    CELLS_BELOW = auto()
    HOMES_BELOW = auto()  # the cells, and then the foundations
    ROWS = auto()
    CELLS_LEFT = auto()  # rows, under a top row of the cells and then the foundations
    CELLS_RIGHT = auto()
    DECK_BY_ROWS = auto()
    DECK_BY_COLUMNS = auto()

    @property
    def direction(self) -> str:
        rows = Form.ROWS, Form.CELLS_LEFT, Form.CELLS_RIGHT, Form.DECK_BY_ROWS
        return "rows" if self in rows else "columns"


class Layout(NamedTuple):
    form: Form
    columns: tuple[Column, ...]
    cells: tuple[Card | None, ...] = ()
    homes: tuple[Card, ...] = ()  # each with the lower cards of its suit beneath it
    fault: str | None = None  # why the text cannot be in this form after all
    # The rest are facts about rows.
    has_gaps: bool = False  # between cards or before them, as a column never has
    has_marks_of_columns: bool = False  # such as eight labels
    may_be_squeezed: bool = False
    crooked_line: int | None = None  # the first with a card that stands between two columns

    @property
    def is_deal(self) -> bool:
        return tuple(map(len, self.columns)) == DEALT

    @property
    def copies(self) -> Counter[Card]:
        copies = Counter(card for column in self.columns for card in column)
        copies.update(card for card in self.cells if card is not None)
        copies.update(
            card_of(below + 1, suit(top)) for top in self.homes for below in range(rank(top))
        )
        return copies

    @property
    def wrong_cards(self) -> int:
        """How many cards are missing, and how many are there too often."""
        copies = self.copies
        return (52 - len(copies)) + (copies.total() - len(copies))

    def position(self, rules: Rules) -> Position:
        cells = (*self.cells, *[None] * rules.cells)[: rules.cells]
        counts = {suit(card): rank(card) for card in self.homes}
        foundations = tuple(counts.get(each, 0) for each in range(4))
        return Position(self.columns, cells, foundations, rules.bakers)


def highest_of_each_suit(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple({suit(card): card for card in sorted(cards)}.values())
