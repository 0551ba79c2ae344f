"""How many cards a catalogue means by a move into an empty column, which it does not say."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from freecell.engine.autoplay import safe_moves
from freecell.engine.errors import BadInputError, IllegalMoveError
from freecell.engine.position import COLUMNS, Position
from freecell.engine.reading.written_moves import Written, WrittenMove
from freecell.engine.rules import Move, exposed_run, play, replay, run_capacity
from freecell.language import _

_Limit: TypeAlias = Callable[[Position, Move], int]
_Choices: TypeAlias = "tuple[_Choices, int] | None"  # the earlier counts, then the last

# The most that go, by each catalogue's habit, in order of preference.
_LIMITS: tuple[_Limit, ...] = (
    lambda position, move: run_capacity(position, move.to),
    lambda position, move: position.cells.count(None) + 1,
    lambda position, move: 1,
)
# A wrong count soon makes a move illegal, so a real solution needs a few hundred at most.
MOST_SIDE_STEPS = 50_000


class _Progress(NamedTuple):
    legal_moves: int
    is_won: bool
    choices: _Choices


def is_uncounted(position: Position, written: Written) -> bool:
    """Return whether it is a move into an empty column that leaves its count open."""
    if not isinstance(written, WrittenMove) or written.cards:
        return False
    if written.source not in COLUMNS or written.to not in COLUMNS or position.pile(written.to):
        return False
    return len(exposed_run(position, written.source)) > 1


def counts_meant(start: Position, moves: Sequence[Written]) -> list[int]:
    """Return a count for each uncounted move, up to the first move that no counts make legal.

    One habit throughout is preferred to a mixture. The first stands whenever it is legal; among
    the others, one that wins comes before one that is only legal.
    """
    best = _attempt(start, moves, _LIMITS[:1])
    if best.legal_moves < len(moves) and best.choices:
        for limits in (_LIMITS[1:2], _LIMITS[2:], _LIMITS):
            try:
                best = max(best, _attempt(start, moves, limits), key=lambda each: each[:2])
            except BadInputError:
                if best.legal_moves < len(moves):
                    raise
            if best.is_won and best.legal_moves == len(moves):
                break
    counts, choices = [], best.choices
    while choices:
        choices, count = choices
        counts.append(count)
    return counts[::-1]


def _attempt(start: Position, moves: Sequence[Written], limits: Sequence[_Limit]) -> _Progress:
    """Follow every count that the limits give at once. Ways that meet again go on as one."""
    ways: dict[Position, _Choices] = {start: None}  # the preferred first
    played = side_steps = 0
    for written in moves:
        following: dict[Position, _Choices] = {}
        for position, choices in ways.items():
            with suppress(IllegalMoveError):
                move = written.made_in(position)
                if not is_uncounted(position, written):
                    following.setdefault(_after(position, move), choices)
                    continue
                run = len(exposed_run(position, move.source))
                for cards in (min(run, limit(position, move)) for limit in limits):
                    after = _after(position, move._replace(cards=cards))
                    following.setdefault(after, (choices, cards))
        if not following:
            break
        ways, played = following, played + 1
        if (side_steps := side_steps + len(ways) - 1) > MOST_SIDE_STEPS:
            raise BadInputError(
                _(
                    "Line {line}: these moves can be read in too many ways. Say how many cards go "
                    "into each empty column, as in '26v4'."
                ).format(line=written.line)
            )
    end = next((position for position in ways if position.is_won), next(iter(ways)))
    return _Progress(played, end.is_won, ways[end])


@lru_cache(maxsize=1024)
def _after(position: Position, move: Move) -> Position:
    position = play(position, move)
    return replay(position, safe_moves(position))
