"""A line told by its cards, not its places, so that it holds whichever cell a card is put in."""

from collections.abc import Iterable
from typing import TypeAlias

from freecell.engine.cards import Card
from freecell.engine.position import CELLS, COLUMNS, HOME, Position
from freecell.engine.rules import Move, play
from freecell.solver.verdicts import Line

# Where a card lands, when it is not on another card.
ANY_CELL, EMPTY_COLUMN, FOUNDATION = 52, 53, 54

Step: TypeAlias = tuple[Card, int]  # a card, and the card or kind of place that it lands on


def step_for(position: Position, move: Move) -> Step:
    card = position.pile(move.source)[-move.cards]
    if move.to not in COLUMNS:
        return card, FOUNDATION if move.to == HOME else ANY_CELL
    column = position.pile(move.to)
    return card, column[-1] if column else EMPTY_COLUMN


def move_for(position: Position, step: Step) -> Move:
    """Return the move that makes a step, using the first empty place if it needs one."""
    card, onto = step
    if onto == FOUNDATION:
        to = HOME
    elif onto == ANY_CELL:
        to = CELLS[position.cells.index(None)]
    elif onto == EMPTY_COLUMN:
        to = COLUMNS[position.columns.index(())]
    else:
        to = position.place_of(onto)
    return Move(position.place_of(card), to)


def plan_of(position: Position, line: Iterable[Move]) -> list[Step]:
    plan = []
    for move in line:
        plan.append(step_for(position, move))
        position = play(position, move)
    return plan


def winning_line(position: Position, plan: Iterable[Step]) -> Line:
    """Return a plan's moves, once the engine has played them to a win."""
    line = []
    for step in plan:
        line.append(move_for(position, step))
        position = play(position, line[-1])
    if not position.is_won:
        raise AssertionError("the plan stops short of a win")
    return tuple(line)
