"""A verdict as soon as there is one, then ever shorter wins; and par."""

from freecell.engine.position import Position
from freecell.solver.best_lines import PROVED, KnownLine
from freecell.solver.decide import decide
from freecell.solver.shorten import WIDEST, shorten
from freecell.solver.thinking import PAR_WIDTHS, think
from freecell.solver.tidying import tidied
from freecell.solver.verdicts import Paced, Verdict, Winnable

__all__ = ["par", "solve"]

_WIDTHS = (*PAR_WIDTHS, 4000, WIDEST)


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
            yield (best := Winnable(tidied(position, better.line), better.shortest))


def par(position: Position) -> Paced[Verdict]:
    """Yield one verdict: the best that the coach finds when it starts from nothing.

    Nothing in the search depends on time, hashing or word size, so every device agrees.
    """
    best = None
    for answer in think(position):
        best = answer or best
        yield None
    if isinstance(best, KnownLine):
        yield Winnable(best.moves(position), shortest=best.effort == PROVED)
    else:
        yield best
