"""The winning hint: the next move of a winning line, and what it is for.

It needs a line, not the search, so the page can import it cheaply.
"""

from collections.abc import Iterator
from typing import NamedTuple

from freecell.engine.autoplay import safe_moves
from freecell.engine.game import action_for
from freecell.engine.position import COLUMNS, HOME, Position
from freecell.engine.rules import Move, exposed_run, play, refusal, replay
from freecell.solver.best_lines import KnownLine, prepared
from freecell.solver.plans import line_from
from freecell.solver.reasons import SOON, Reason, purpose, reason_for
from freecell.solver.steps import move_for, steps_of
from freecell.solver.verdicts import Line

__all__ = ["winning_hint"]


class _Parts(NamedTuple):
    move: Move
    purpose: str  # follows the move in a sentence: "frees the A♣"
    rest: Line  # wins once the player has obeyed and autoplay has finished


class Hint(_Parts):
    """Programs unpack it as its three parts, so `reason` lies outside the tuple."""

    reason: Reason  # the purpose as a value, which the worker can send with no language


def winning_hint(
    position: Position, line: Line | KnownLine, *, autoplay: bool, runs: bool = True
) -> Hint:
    """Return the hint for a position that is not yet won, given a line that wins it.

    Obeying, and asking again with `rest`, wins without repeating a position.
    """
    ahead = prepared(position, line).from_position(position)
    assert ahead, "the position is on the line"
    move = move_for(position, ahead.steps[0])
    if runs and move.to != HOME:
        move = max(_runs(position, move, ahead), key=lambda run: run.cards, default=move)
    after = play(position, move)
    rest = line_from(position, ahead, after)
    assert rest is not None, "a line plays safe cards as autoplay does"
    automatic = len(list(safe_moves(after))) if autoplay else 0
    reason = reason_for(position, move, steps_of(after, rest[:SOON]))
    hint = Hint(move, purpose(reason), rest[automatic:])
    hint.reason = reason
    return hint


def _runs(position: Position, first: Move, line: KnownLine) -> Iterator[Move]:
    """Yield the run moves that do what the line begins by doing, in no more moves."""
    for cards in range(2, len(exposed_run(position, first.source)) + 1):
        for run in (Move(first.source, to, cards) for to in COLUMNS):
            if refusal(position, run) is None:
                action = action_for(position, run, autoplay=True)
                if replay(position, action).key() in line.keys[len(action) :]:
                    yield run
