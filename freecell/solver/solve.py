"""A verdict as soon as there is one, then ever shorter wins; and par."""

from collections.abc import Sequence

from freecell.engine.position import Position
from freecell.solver.decide import decide
from freecell.solver.shorten import WIDEST, shorten
from freecell.solver.states import STATES_BETWEEN_PAUSES
from freecell.solver.tidying import tidied
from freecell.solver.verdicts import Paced, Verdict, Winnable

# Each beam takes about three times as long as all those before it.
_PAR_WIDTHS = (12, 60, 250, 1100)
_WIDTHS = (*_PAR_WIDTHS, 4000, WIDEST)
_PAR_STATES = 80_000


def solve(position: Position) -> Paced[Verdict]:
    """Yield the verdict, then each shorter win.

    It ends by itself, once a win is proved the shortest or memory allows no wider search.
    """
    return _solve(position, _WIDTHS)


def par(position: Position) -> Paced[Verdict]:
    """Yield one verdict: the best of `solve`'s first answers, within a fixed number of states.

    Nothing in the search depends on time, hashing or word size, so every device agrees. The
    limit is on shortening: a hard deal takes as many states as its verdict needs.
    """
    best, states = None, 0
    for answer in _solve(position, _PAR_WIDTHS):
        if answer:
            best = answer
        elif best and (states := states + STATES_BETWEEN_PAUSES) > _PAR_STATES:
            break
        yield None
    yield best


def _solve(position: Position, widths: Sequence[int]) -> Paced[Verdict]:
    best = yield from decide(position)
    yield best
    for width in widths:
        if not isinstance(best, Winnable) or best.shortest:
            return
        better = yield from shorten(position, best, width)
        if better != best:
            yield (best := Winnable(tidied(position, better.line), better.shortest))
