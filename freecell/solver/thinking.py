"""Going on from the best lines known: the search behind par, hints and the solution."""

from collections.abc import Iterator, Sequence, Set

from freecell.engine.cards import DECK, rank, suit
from freecell.engine.position import Position
from freecell.solver.best_lines import FULL_EFFORT, KnownLine, best_of, known_line
from freecell.solver.costs import SHORT
from freecell.solver.decide import decide
from freecell.solver.shorten import shorten
from freecell.solver.states import State
from freecell.solver.tidying import tidied
from freecell.solver.verdicts import Paced, Unknown, Unwinnable, Winnable

_WIDTHS = (12, 60, 250, 1100)
_FIT_TO_SHOW = 2


def think(
    position: Position, known: Sequence[KnownLine] = (), avoid: Set[bytes] = frozenset()
) -> Paced[KnownLine | Unwinnable | Unknown]:
    """Yield a win that is fit to be shown, and then the best after each further search."""
    if best := best_of(known, position, avoid):
        yield best
    else:
        verdict = yield from decide(position)
        if not isinstance(verdict, Winnable):
            yield verdict
            return
        best = known_line(position, tidied(position, verdict.line))
    barred = set(_barred(position, avoid))
    while best.effort < FULL_EFFORT:
        win = Winnable(best.moves(position))
        win = yield from shorten(position, win, _WIDTHS[best.effort], barred=barred)
        if len(win.line) < best.length:
            found = known_line(position, tidied(position, win.line), best.effort)
            best = best_of([best, found], position, avoid) or best
        best = best._replace(effort=FULL_EFFORT if win.shortest else best.effort + 1)
        yield best if best.effort >= _FIT_TO_SHOW else None


def _barred(position: Position, avoid: Set[bytes]) -> Iterator[int]:
    """Yield the keys of the states to avoid, and of those that one move reached from them."""
    here = State.of(position, SHORT).key
    for key in avoid:
        # Nothing comes back from home, so no other position can come again.
        if key.startswith(bytes(position.foundations)):
            state = State.of(_position_of(key, position), SHORT)
            if state.key != here:
                yield state.key
                yield from (child[1] for child in state.children())


def _position_of(key: bytes, like: Position) -> Position:
    columns = tuple(map(tuple, key.split(b"\xff")[1:]))
    in_columns = {card for column in columns for card in column}
    loose = [c for c in DECK if c not in in_columns and rank(c) > like.foundations[suit(c)]]
    return like._replace(columns=columns, cells=(*loose, *[None] * (len(like.cells) - len(loose))))
