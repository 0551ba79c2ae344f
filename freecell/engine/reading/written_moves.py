"""Moves as a file gives them, which need a position to say just what they do."""

from typing import NamedTuple, TypeAlias

from freecell.engine.cards import CARD_CODES, Card, label
from freecell.engine.errors import IllegalMoveError
from freecell.engine.position import CELLS, COLUMNS, HOME, Place, Position
from freecell.engine.rules import Move, fitting_cards
from freecell.language import _

TO_CELL, TO_EMPTY_COLUMN, TO_HOME = "to temp", "to empty pile", "out"  # Patsolve's words


class WrittenMove(NamedTuple):
    """A move that names its places, such as `26`."""

    source: Place
    to: Place
    cards: int | None  # None leaves it to the position
    line: int

    def __str__(self) -> str:
        return str(Move(self.source, self.to, self.cards or 1))

    def made_in(self, position: Position) -> Move:
        """Onto a card it carries the run that fits, and anywhere else one card."""
        if self.cards or self.source not in COLUMNS or self.to not in COLUMNS:
            return Move(self.source, self.to, self.cards or 1)
        # With none that fit, the rules say why the exposed card cannot go.
        return Move(self.source, self.to, fitting_cards(position, self.source, self.to) or 1)


class CardMove(NamedTuple):
    """A move that names its card, such as Patsolve's `9H to TS`."""

    card: Card
    to: Card | str  # the card to build on, `TO_CELL`, `TO_EMPTY_COLUMN` or `TO_HOME`
    line: int

    def __str__(self) -> str:
        to = self.to if isinstance(self.to, str) else f"to {CARD_CODES[self.to]}"
        return f"{CARD_CODES[self.card]} {to}"

    def made_in(self, position: Position) -> Move:
        """It takes the first empty cell or column, and any cards on it go along."""
        source = position.place_of(self.card)
        if source == HOME:
            raise IllegalMoveError(_("{card} is already home.").format(card=label(self.card)))
        return Move(source, self._destination(position), len(position.cards_from(self.card)))

    def _destination(self, position: Position) -> Place:
        if self.to == TO_HOME:
            return HOME
        if isinstance(self.to, str):
            if empty := position.empty(CELLS if self.to == TO_CELL else COLUMNS):
                return empty[0]
            raise IllegalMoveError(
                _("No cell is empty.") if self.to == TO_CELL else _("No column is empty.")
            )
        place = position.place_of(self.to)
        if place not in COLUMNS or position.pile(place)[-1] != self.to:
            raise IllegalMoveError(
                _("{card} is not on top of a column.").format(card=label(self.to))
            )
        return place


Written: TypeAlias = WrittenMove | CardMove
