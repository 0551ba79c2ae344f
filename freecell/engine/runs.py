"""A run move is a shortcut. This spells it out as the single-card moves that it stands for."""

from collections.abc import Iterator, Sequence
from functools import cache

from freecell.engine.errors import IllegalMoveError
from freecell.engine.position import CELLS, COLUMNS, Place, Position
from freecell.engine.rules import Move, refusal


def single_moves(position: Position, move: Move) -> tuple[Move, ...]:
    """Return the fewest single-card moves that make `move`, parking cards only in empty
    cells and in the empty columns other than its destination."""
    if reason := refusal(position, move):
        raise IllegalMoveError(reason)
    if move.cards == 1:
        return (move,)
    spare = [place for place in position.empty(COLUMNS) if place != move.to]
    return tuple(_carry(move.cards, move.source, move.to, position.empty(CELLS), spare))


def _carry(
    cards: int, source: Place, to: Place, cells: list[Place], spare: Sequence[Place]
) -> Iterator[Move]:
    if cards <= len(cells) + len(spare) + 1:
        parking = [*cells, *spare][: cards - 1]
        yield from (Move(source, place) for place in parking)
        yield Move(source, to)
        yield from (Move(place, to) for place in reversed(parking))
        return
    _, parked = _best_split(cards, len(cells), len(spare))
    yield from _carry(parked, source, spare[0], cells, spare[1:])
    yield from _carry(cards - parked, source, to, cells, spare[1:])
    yield from _carry(parked, spare[0], to, cells, spare[1:])


@cache
def _best_split(cards: int, cells: int, spare: int) -> tuple[int, int]:
    """Return the least cost in moves, and how many cards to park in one column to get it."""
    if cards <= cells + spare + 1:
        return 2 * cards - 1, 0
    room = (cells + 1) << (spare - 1)

    def cost(part: int) -> int:
        return _best_split(part, cells, spare - 1)[0]

    splits = range(max(1, cards - room), min(cards - 1, room) + 1)
    return min((2 * cost(parked) + cost(cards - parked), parked) for parked in splits)
