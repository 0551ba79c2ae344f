"""Telling, without a solver, that a game can go no further."""

from enum import Enum

from freecell.engine.position import HOME, Position
from freecell.engine.rules import Move, builds_on, exposed_run, legal_moves, play

# A table with this many ways to rearrange it has room to spare, and the check must stay quick.
_MOST_REARRANGEMENTS = 100


class Stuck(Enum):
    NO_MOVE = "no move"
    NO_PROGRESS = "no progress"  # cards can only shuttle back and forth


def stuck(position: Position) -> Stuck | None:
    """Return how the game is stuck. None does not promise that it can be won."""
    if position.is_won or _can_uncover_for_good(position):
        return None
    if not any(legal_moves(position)):
        return Stuck.NO_MOVE
    seen, waiting = {position.key()}, [position]
    while waiting:
        here = waiting.pop()
        if len(seen) > _MOST_REARRANGEMENTS:
            return None
        # One at a time, since the first move or two of most positions settle it.
        for move in legal_moves(here):
            if not _reversible(here, move):
                return None
            after = play(here, move)
            if after.key() not in seen:
                seen.add(after.key())
                waiting.append(after)
    return Stuck.NO_PROGRESS


def _can_uncover_for_good(position: Position) -> bool:
    """This settles most positions at a glance, and is asked after every move."""
    return None in position.cells and any(
        len(column) > 1 and not builds_on(position, column[-1], column[-2])
        for column in position.columns
    )


def _reversible(position: Position, move: Move) -> bool:
    alone = len(position.pile(move.source)) == 1
    return move.to != HOME and (alone or len(exposed_run(position, move.source)) > 1)
