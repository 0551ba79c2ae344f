"""A verdict as soon as there is one, then ever shorter wins; and par."""

from freecell.engine.position import Position
from freecell.solver.decide import decide
from freecell.solver.shorten import shorten
from freecell.solver.verdicts import Paced, Verdict, Winnable

_WIDTHS = (10, 40, 150, 500, 1500, 4000, 10_000)
_PAUSES_FOR_PAR = 400


def solve(position: Position) -> Paced[Verdict]:
    """Yield the verdict, then each shorter win.

    It ends by itself, once a win is proved the shortest or memory allows no wider search.
    """
    best = yield from decide(position)
    yield best
    for width in _WIDTHS:
        if not isinstance(best, Winnable) or best.shortest:
            return
        better = yield from shorten(position, best, width)
        if better != best:
            yield (best := better)


def par(position: Position) -> Paced[Verdict]:
    """Yield one verdict: the best that `solve` reaches within a fixed number of states.

    Nothing in the search depends on time, hashing or word size, so every device agrees.
    """
    best = None
    for pauses, answer in enumerate(solve(position)):
        best = answer or best
        if best and pauses >= _PAUSES_FOR_PAR:
            break
        yield None
    yield best
