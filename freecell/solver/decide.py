"""Whether a position can be won: a best-first search that leaves nothing out."""

from collections.abc import Generator
from heapq import heappop, heappush

from freecell.engine.position import Position
from freecell.solver.costs import QUICK
from freecell.solver.states import STATES_BETWEEN_PAUSES, Child, State
from freecell.solver.verdicts import Unknown, Unwinnable, Verdict, Winnable

MOST_STATES = 300_000


def decide(position: Position, seen: set[int] | None = None) -> Generator[None, None, Verdict]:
    """Return the verdict, with the first win found."""
    seen = set() if seen is None else seen
    state = State.of(position, QUICK)
    waiting: list[Child] = []
    seen.add(state.key)
    tried = 0
    while state.key:
        for child in state.children():
            if child[1] not in seen:
                seen.add(child[1])
                heappush(waiting, child)
        if not waiting:
            return Unwinnable()
        _, _, parent, source, to = heappop(waiting)
        state = parent.after(source, to)
        tried += 1
        if tried % STATES_BETWEEN_PAUSES == 0:
            if len(seen) > MOST_STATES:
                return Unknown()
            yield None
    return Winnable(state.winning_line(position))
