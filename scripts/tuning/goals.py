"""What each set of costs is for: the positions that it is tried on, and its loss on one."""

import math
from collections.abc import Callable
from itertools import islice
from random import Random
from typing import NamedTuple

from freecell.engine.deals import deal
from freecell.engine.game import Action
from freecell.engine.position import Position
from freecell.engine.rules import legal_moves, play
from freecell.solver.costs import QUICK, SHORT, Costs
from freecell.solver.decide import decide
from freecell.solver.losing import find_turn
from freecell.solver.shorten import shorten
from freecell.solver.verdicts import Paced, Winnable

_MOST_PAUSES = 100  # so that one hard position cannot hold up a round
_RANDOM_MOVES = 30
_BEAM_WIDTH = 60


class TuningGoal(NamedTuple):
    shipped: Costs
    unit: str  # of the loss
    position: Callable[[int], Position]  # for a deal's number
    loss: Callable[[Costs, Position], float]


def _deal_or_brink(number: int) -> Position:
    """Return the deal, or for an odd number the last winnable position of a random game of it."""
    positions, chance = [deal(number)], Random(number)
    if number % 2 == 0:
        return positions[0]
    actions: list[Action] = []
    while len(positions) <= _RANDOM_MOVES and (moves := list(legal_moves(positions[-1]))):
        actions.append((move := chance.choice(moves),))
        positions.append(play(positions[-1], move))
    turns = filter(None, islice(find_turn(positions[0], actions), _MOST_PAUSES))
    return positions[max((turn.last_winnable or 0 for turn in turns), default=0)]


def _states_seen(costs: Costs, position: Position) -> float:
    seen: set[int] = set()
    for _ in islice(decide(position, seen, costs), _MOST_PAUSES):
        pass
    return math.log2(len(seen))  # or else the rare long search would be all that counts


def _length(costs: Costs, position: Position) -> float:
    def search() -> Paced[Winnable]:
        if isinstance(first := (yield from decide(position)), Winnable):
            yield (yield from shorten(position, first, _BEAM_WIDTH, costs))

    return next((len(win.line) for win in search() if win), 0)


GOALS = {
    "quick": TuningGoal(QUICK, "log₂ of the states seen", _deal_or_brink, _states_seen),
    "short": TuningGoal(SHORT, "moves", deal, _length),
}
