"""Shorter wins: a beam search."""

from collections.abc import Generator
from heapq import heapify, heappop, heappush

from freecell.engine.position import Position
from freecell.solver.costs import SHORT
from freecell.solver.states import STATES_BETWEEN_PAUSES, TO_HOME, Child, State
from freecell.solver.verdicts import Winnable


def shorten(position: Position, best: Winnable, width: int) -> Generator[None, None, Winnable]:
    """Return a shorter win than `best` if a beam of this width finds one, or else `best`."""
    spare = len(best.line) - (52 - position.cards_home)
    root = State.of(position, SHORT)
    if root.must_move >= spare:
        return Winnable(best.line, shortest=True)
    seen: set[int] = set()
    layer: dict[int, Child] = {}
    state: State | None = root
    complete, tried = True, 0
    for detours in range(spare):
        waiting = list(layer.values())
        heapify(waiting)
        following: dict[int, Child] = {}
        room = width
        while room and (state or waiting):
            if state is None:
                _, _, parent, source, to = heappop(waiting)
                state = parent.after(source, to)
            if not state.key:
                return Winnable(state.winning_line(position), complete)
            if state.key not in seen and detours + state.must_move < spare:
                seen.add(state.key)
                room -= 1
                for child in state.children():
                    if child[4] != TO_HOME:
                        following[child[1]] = child
                    elif child[1] not in layer:
                        layer[child[1]] = child
                        heappush(waiting, child)
            state = None
            tried += 1
            if tried % STATES_BETWEEN_PAUSES == 0:
                yield None
        complete = complete and not waiting
        layer = following
    return Winnable(best.line, complete)
