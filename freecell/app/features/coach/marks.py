"""How a suggested move is shown on the table."""

from freecell.engine.cards import Card
from freecell.engine.position import Position
from freecell.engine.rules import Move
from freecell.ui.marks import Marks, gain_marks, hint_marks


def advice_marks(position: Position, move: Move, gain: Card | None) -> Marks:
    """`gain` is the card that the move is for, if there is one."""
    return hint_marks(position, move) | gain_marks([] if gain is None else [gain])
