"""Whether a position can be won: a best-first search that leaves nothing out."""

from collections.abc import Callable
from heapq import heappop, heappush

from freecell.engine.position import Position
from freecell.solver.costs import QUICK, Costs
from freecell.solver.states import STATES_BETWEEN_PAUSES, State
from freecell.solver.verdicts import Pausing, Unknown, Unwinnable, Verdict, Winnable

# These keep Pyodide's heap under 128 MB. A waiting state holds its parent, so it takes more.
MOST_SEEN = 600_000
MOST_WAITING = 150_000

# A search can shuffle cards for ever around one promising dead end. So each state tried makes
# those with the same cards unmoved look worse, until the search digs deeper or backs up.
_BOREDOM = 19
_MOVE_COST = 34  # favours short lines, which also end sooner


def decide(
    position: Position,
    seen: set[int] | None = None,
    costs: Costs = QUICK,
    visit: Callable[[State], None] | None = None,
) -> Pausing[Verdict]:
    """Return the verdict, with the first win found.

    `seen` may hold the keys of lost states from the same game. The search adds all that it meets,
    so they are all lost if the position is. `visit` is shown each state that is tried.
    """
    seen = set() if seen is None else seen
    state = State.of(position, costs)
    if state.key in seen:
        return Unwinnable()
    seen.add(state.key)
    waiting: list[tuple[int, int, State, int, int, int]] = []
    boredom: dict[int, int] = {}
    tried = 0
    while state.key:
        if visit:
            visit(state)
        penalty = boredom[state.unmoved] = boredom.get(state.unmoved, 0) + _BOREDOM
        for cost, key, _, source, to in state.children():
            if key not in seen:
                seen.add(key)
                heappush(waiting, (cost + penalty, key, state, source, to, cost))
        while waiting:
            _, key, parent, source, to, cost = heappop(waiting)
            state = parent.after(source, to, cost + _MOVE_COST)
            if state.key == key or state.key not in seen:
                break
        else:
            return Unwinnable()
        seen.add(state.key)
        tried += 1
        if tried % STATES_BETWEEN_PAUSES == 0:
            if len(seen) > MOST_SEEN or len(waiting) > MOST_WAITING:
                return Unknown()
            yield None
    return Winnable(state.winning_line())
