"""Something to achieve in a few moves, read off a winning line. This imports no search."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from freecell.engine.cards import DECK, rank, suit
from freecell.engine.game import action_for
from freecell.engine.position import HOME, Position
from freecell.engine.rules import Move, replay
from freecell.solver.best_lines import KnownLine
from freecell.solver.steps import move_for

FEWEST_MOVES, MOST_MOVES = 3, 8  # by the player, with safe cards going home by themselves


class Aim(StrEnum):
    CARD_HOME = "h"
    EMPTY_COLUMNS = "e"
    FREE_CELLS = "c"


class NearGoal(NamedTuple):
    aim: Aim
    what: int  # the card, or how many

    def is_met(self, position: Position) -> bool:
        if self.aim is Aim.CARD_HOME:
            return position.place_of(self.what) == HOME
        places = position.cells if self.aim is Aim.FREE_CELLS else position.columns
        return sum(place in (None, ()) for place in places) >= self.what


def goal_on(position: Position, line: KnownLine) -> tuple[NearGoal, tuple[Move, ...]]:
    """Return a goal that the line meets, a few moves away if any is, and the moves to it."""
    wanted, moves = list(_goals(position)), list[Move]()
    met: list[tuple[NearGoal, tuple[Move, ...]]] = []
    while not position.is_won and (len(moves) < MOST_MOVES or not met):
        ahead = line.from_position(position)
        assert ahead, "a line plays safe cards as autoplay does"
        moves.append(move_for(position, ahead.steps[0]))
        position = replay(position, action_for(position, moves[-1], autoplay=True))
        met += [(goal, tuple(moves)) for goal in wanted if goal.is_met(position)]
        wanted = [goal for goal in wanted if not goal.is_met(position)]
    return next((each for each in met if len(each[1]) >= FEWEST_MOVES), met[-1])


def _goals(position: Position) -> Iterator[NearGoal]:
    """Of two that one move meets, the earlier here is the better to name."""
    yield NearGoal(Aim.EMPTY_COLUMNS, position.columns.count(()) + 1)
    for card in DECK:
        if rank(card) == position.foundations[suit(card)] + 1:
            yield NearGoal(Aim.CARD_HOME, card)
    if (free := position.cells.count(None) + 2) <= len(position.cells):
        yield NearGoal(Aim.FREE_CELLS, free)
