"""Solutions as people keep them: our notation, solvers' output, and players' catalogues."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from freecell.engine.errors import IllegalMoveError
from freecell.engine.game import Action, action_for
from freecell.engine.position import Position
from freecell.engine.reading.catalogues import counts_meant, is_uncounted
from freecell.engine.reading.exports import lines_before_moves
from freecell.engine.reading.moves import moves_in
from freecell.engine.reading.plain import plain_lines
from freecell.engine.reading.written_moves import Written as Written
from freecell.engine.rules import Move, replay
from freecell.language import _

__all__ = ["parse_solution", "play_solution"]


def parse_solution(text: str) -> list[Written]:
    """Read the moves, or raise `BadInputError` naming the line and the word at fault.

    A board above the moves is passed over.
    """
    lines = plain_lines(text)
    return list(moves_in(lines, lines_before_moves(lines)))


def play_solution(
    position: Position, moves: Iterable[Written], *, autoplay: bool = False
) -> Iterator[Action]:
    """Yield one action for each written move, or raise `IllegalMoveError` naming it.

    `autoplay` reads them as catalogues mean them: safe cards go home unwritten, and a move into
    an empty column carries as many cards as can move, at most the empty cells + 1, or one,
    whichever makes the rest legal.
    """
    if autoplay:
        moves = list(moves)
        counts = iter(counts_meant(position, moves))
    for number, written in enumerate(moves, 1):
        try:
            move = written.made_in(position)
            if autoplay and is_uncounted(position, written):
                move = move._replace(cards=next(counts))
            action, position = _step(position, move, autoplay)
        except IllegalMoveError as error:
            raise IllegalMoveError(
                _("Move {number} ({move}, line {line}) is illegal: {reason}").format(
                    number=number, move=written, line=written.line, reason=error
                )
            ) from None
        yield action


@lru_cache(maxsize=1024)  # a very long file goes round in circles
def _step(position: Position, move: Move, autoplay: bool) -> tuple[Action, Position]:
    action = action_for(position, move, autoplay=autoplay)
    return action, replay(position, action)
