"""Shorter wins, by beam search.

Every win sends the same cards home, so lines differ only in their other moves: their detours.
The search takes one layer for each detour, and keeps the states that look best in each.
"""

from collections.abc import Set
from heapq import heapify, heappop, heappush

from freecell.engine.position import Position
from freecell.solver.costs import SHORT, Costs
from freecell.solver.states import STATES_BETWEEN_PAUSES, TO_HOME, Child, State
from freecell.solver.verdicts import Pausing, Winnable

# These keep Pyodide's heap under 128 MB.
WIDEST = 12_000
MOST_SEEN = 500_000


def shorten(
    position: Position,
    best: Winnable,
    width: int,
    costs: Costs = SHORT,
    barred: Set[int] = frozenset(),
) -> Pausing[Winnable]:
    """Return a shorter win than `best` if a beam of this width finds one, or else the same line.

    If the beam never had to drop a state, the answer is proved the shortest of those that pass
    through no state whose key is `barred`.
    """
    to_beat = len(best.line) - (52 - position.cards_home)
    beam = _Beam(width)
    root = State.of(position, costs)
    if not root.key:
        return Winnable(root.winning_line(), shortest=True)
    beam.seen |= barred
    beam.expand(root)
    for detours in range(to_beat):
        if won := (yield from beam.search_layer(to_beat - detours)):
            return Winnable(won.winning_line(), shortest=beam.dropped_none)
        if len(beam.seen) > MOST_SEEN:
            return best
        beam.advance()
    return Winnable(best.line, shortest=best.shortest or beam.dropped_none)


class _Beam:
    def __init__(self, width: int) -> None:
        self.width = width
        self.seen: set[int] = set()
        self.dropped_none = True
        self._tried = 0
        self._waiting: list[Child] = []  # a heap
        # The children of this layer and of the next, by key.
        self._layer: dict[int, Child] = {}
        self._following: dict[int, Child] = {}

    def search_layer(self, to_beat: int) -> Pausing[State | None]:
        """Expand the best states that could win in under `to_beat` more detours; return a win."""
        seen, waiting = self.seen, self._waiting
        full = len(seen) + self.width
        while waiting and len(seen) < full:
            cost, key, parent, source, to = heappop(waiting)
            if key in seen:
                continue
            state = parent.after(source, to, cost)
            if not state.key:
                return state
            if state.key not in seen and state.fewest_detours() < to_beat:
                self.expand(state)
            self._tried += 1
            if self._tried % STATES_BETWEEN_PAUSES == 0:
                yield None
        return None

    def expand(self, state: State) -> None:
        self.seen.add(state.key)
        following = self._following
        for child in state.children():
            if child[4] != TO_HOME:
                following[child[1]] = child
            elif self._layer.setdefault(child[1], child) is child:
                heappush(self._waiting, child)

    def advance(self) -> None:
        self.dropped_none = self.dropped_none and not self._waiting
        self._layer, self._following = self._following, {}
        self._waiting = list(self._layer.values())
        heapify(self._waiting)
