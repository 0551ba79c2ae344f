"""Where every card lies. A position is a value: playing a move makes a new one."""

from typing import NamedTuple, TypeAlias

from freecell.engine.cards import Card, card_of

__all__ = ["Position", "Rules"]

Column: TypeAlias = tuple[Card, ...]  # the last card is the exposed one
Place: TypeAlias = str  # as in the notation: a column 1-8, a cell a-d, or h for home

COLUMNS = tuple("12345678")
CELLS = tuple("abcd")
HOME = "h"


class Rules(NamedTuple):
    cells: int = 4
    bakers: bool = False  # Baker's Game builds by suit, not by alternate colours


STANDARD = Rules()


class Position(NamedTuple):
    columns: tuple[Column, ...]
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...]  # cards sent home, for each suit
    bakers: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(len(self.cells), self.bakers)

    @property
    def places(self) -> tuple[Place, ...]:
        """The columns and cells of this game: everywhere that a card can move from."""
        return COLUMNS + CELLS[: len(self.cells)]

    @property
    def cards_home(self) -> int:
        return sum(self.foundations)

    @property
    def score(self) -> int:
        return 10 * self.cards_home

    @property
    def is_won(self) -> bool:
        return self.cards_home == 52

    def pile(self, place: Place) -> Column:
        """Return the cards in one of `places`, buried card first."""
        if place in COLUMNS:
            return self.columns[COLUMNS.index(place)]
        card = self.cells[CELLS.index(place)]
        return () if card is None else (card,)

    def foundation(self, suit: int) -> Column:
        """Return the cards of a suit that are home, ace first."""
        return tuple(card_of(rank, suit) for rank in range(1, self.foundations[suit] + 1))

    def place_of(self, card: Card) -> Place:
        for place, column in zip(COLUMNS, self.columns, strict=False):
            if card in column:
                return place
        return CELLS[self.cells.index(card)] if card in self.cells else HOME

    def cards_from(self, card: Card) -> Column:
        """Return a card that is not home, followed by the cards that lie on it."""
        pile = self.pile(self.place_of(card))
        return pile[pile.index(card) :]

    def empty(self, places: tuple[Place, ...]) -> list[Place]:
        """Return those of `places` that this game has, and that hold no card."""
        return [place for place in self.places if place in places and not self.pile(place)]

    def key(self) -> bytes:
        """Return a value shared by positions that differ only in the order of their columns
        or of their cells. The columns decide it: a card in none is in a cell or home."""
        return b"\xff".join([bytes(self.foundations), *sorted(map(bytes, self.columns))])
