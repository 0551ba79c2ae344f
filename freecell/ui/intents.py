"""What a tap, a drop or a key comes to. Interpreting input never plays it."""

from typing import NamedTuple, TypeAlias

from freecell.engine.cards import Card
from freecell.engine.position import Position
from freecell.engine.rules import Move
from freecell.ui.reach import explained_refusal, move_for


class Select(NamedTuple):
    """Leave this card selected, or none, and say why if the player hoped for more."""

    card: Card | None
    refusal: str | None = None
    refused: Card | None = None  # the card that could not do what was asked


class Instead(NamedTuple):
    """Take the last action back, and make this move in its place."""

    move: Move


Intent: TypeAlias = Move | Select | Instead


def put_down(position: Position, card: Card, to: str, *, runs: bool) -> Move | Select:
    """Return the move of a card to a place, or the reason that it stays, unselected."""
    move = move_for(position, card, to)
    reason = explained_refusal(position, move, runs=runs)
    return Select(None, reason, card) if reason else move
