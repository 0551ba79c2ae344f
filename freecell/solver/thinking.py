"""Going on from the best lines known: the search behind par, hints and the solution."""

from binascii import crc32
from collections.abc import Iterator, Sequence, Set

from freecell.engine.cards import DECK, rank, suit
from freecell.engine.position import Position
from freecell.solver.best_lines import FULL_EFFORT, PROVED, KnownLine, best_of, known_line
from freecell.solver.costs import SHORT, shaken
from freecell.solver.decide import decide
from freecell.solver.shorten import WIDEST, shorten
from freecell.solver.states import State
from freecell.solver.tidying import tidied
from freecell.solver.verdicts import Paced, Unknown, Unwinnable, Winnable

PAR_WIDTHS = (12, 60, 250, 1100)  # one for each effort, and each about four times the last
_FIT_TO_SHOW = 2
# Hints come about a second apart, so these beams are measured in states, and widen as the end
# nears. The middle one is done within that second.
_STATES_BETWEEN_HINTS = (2000, 19_000, 60_000)


def think(
    position: Position, known: Sequence[KnownLine] = (), avoid: Set[bytes] = frozenset()
) -> Paced[KnownLine | Unwinnable | Unknown]:
    """Yield a win that is fit to be shown, and then the best after each further search.

    `avoid` holds the keys of the positions that hints have led through on the way here.
    """
    if best := best_of(known, position, avoid):
        yield best
    else:
        verdict = yield from decide(position)
        if not isinstance(verdict, Winnable):
            yield verdict
            return
        best = known_line(position, verdict.line)
    barred = set(_barred(position, avoid))
    for effort, width in _beams(position, best, is_following=bool(avoid)):
        # One move on, the same costs would mostly find the same line again.
        costs = shaken(SHORT, crc32(position.key(), effort)) if avoid else SHORT
        win = yield from shorten(position, Winnable(best.moves(position)), width, costs, barred)
        if len(win.line) < best.length or effort == 1:
            found = known_line(position, tidied(position, win.line))
            best = best_of([found, best], position, avoid) or best
        best = best._replace(effort=PROVED if win.shortest else effort)
        yield best if best.effort >= _FIT_TO_SHOW else None
        if win.shortest:
            return


def _beams(position: Position, best: KnownLine, *, is_following: bool) -> list[tuple[int, int]]:
    """Return the effort and the width of each beam that is still to be tried."""
    layers = max(1, best.length - (len(DECK) - position.cards_home))
    following = [min(states // layers, WIDEST) for states in _STATES_BETWEEN_HINTS]
    widths = following if is_following else PAR_WIDTHS
    beams = enumerate(widths, FULL_EFFORT + 1 - len(widths))
    return [(effort, width) for effort, width in beams if effort > best.effort]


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
