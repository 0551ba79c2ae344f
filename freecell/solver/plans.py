"""Carrying a winning line over to another position. This imports no search."""

from freecell.engine.position import Position
from freecell.engine.rules import play
from freecell.solver.best_lines import KnownLine, prepared
from freecell.solver.steps import FOUNDATION, legal_move_for, lying_on, steps_of
from freecell.solver.verdicts import Line

__all__ = ["line_from"]


def line_from(start: Position, line: Line | KnownLine, position: Position) -> Line | None:
    """Return what is left of a line that wins from `start`, once play has reached `position`.

    The order of the columns and of the cells does not matter. None means that play has left
    the line.
    """
    rest = prepared(start, line).from_position(position)
    return rest.moves(position) if rest else None


def adapted(start: Position, line: Line, position: Position) -> Line | None:
    """Return the line's steps as played from a nearby position, if they win from there too.

    A step is left out when its card is already where it would go.
    """
    moves = []
    for step in steps_of(start, line):
        lying = lying_on(position, step.card)
        if lying in (step.onto, FOUNDATION):
            continue
        if not (move := legal_move_for(position, step)):
            return None
        moves.append(move)
        position = play(position, move)
    return tuple(moves) if position.is_won else None
