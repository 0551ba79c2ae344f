"""The winning hint: the next move of a winning line, and what it is for.

It needs a line, not the search, so the page can import it cheaply.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from freecell.engine.autoplay import safe_moves
from freecell.engine.cards import SUIT_NAMES, label, suit
from freecell.engine.game import action_for
from freecell.engine.position import CELLS, COLUMNS, HOME, Position
from freecell.engine.rules import Move, can_go_home, exposed_run, play, refusal, replay
from freecell.solver.plans import FOUNDATION, Plan, Step, move_for, plan_of, steps_of
from freecell.solver.verdicts import Line

_SOON = 4  # a player sees the point of a move if it pays off within this many more


class Hint(NamedTuple):
    move: Move
    purpose: str  # follows the move in a sentence: "frees the A♣"
    rest: Line  # wins once the player has obeyed and autoplay has finished


def winning_hint(position: Position, line: Line, *, autoplay: bool, runs: bool = True) -> Hint:
    """Return the hint for a position that is not yet won, given a line that wins it.

    Obeying, and asking again with `rest`, wins without repeating a position.
    """
    plan = plan_of(position, line)
    move = move_for(position, plan.steps[0])
    if runs and move.to != HOME:
        move = max(_runs(position, move, plan), key=lambda run: run.cards, default=move)
    after = play(position, move)
    rest = plan.line_from(after)
    assert rest is not None, "a plan plays safe cards as autoplay does"
    automatic = len(list(safe_moves(after))) if autoplay else 0
    return Hint(move, _purpose(position, move, steps_of(after, rest)), rest[automatic:])


def _runs(position: Position, first: Move, plan: Plan) -> Iterator[Move]:
    """Yield the run moves that do what the plan begins by doing, in no more moves."""
    for cards in range(2, len(exposed_run(position, first.source)) + 1):
        for run in (Move(first.source, to, cards) for to in COLUMNS):
            if refusal(position, run) is None:
                action = action_for(position, run, autoplay=True)
                if plan.steps_to.get(replay(position, action).key(), 0) >= len(action):
                    yield run


def _purpose(position: Position, move: Move, later: Sequence[Step]) -> str:
    after = play(position, move)
    moved, left = position.pile(move.source)[-1], after.pile(move.source)
    if after.is_won:
        return "wins the game"
    if left and can_go_home(after, left[-1]):
        return f"frees the {label(left[-1])}"
    if not left and move.source in COLUMNS:
        return f"empties column {move.source}"
    for card, onto in later[:_SOON]:
        if left and card == left[-1]:
            break
        if onto == moved:
            return f"makes a place for the {label(card)}"
        if left and onto == left[-1]:
            return f"uncovers the {label(onto)} for the {label(card)}"
    if move.source in CELLS:
        return "frees a cell"
    if move.to == HOME:
        return f"builds up the {SUIT_NAMES[suit(moved)]}"
    sought = next(card for card, onto in later if onto == FOUNDATION and card in left)
    return f"{'uncovers' if sought == left[-1] else 'digs toward'} the {label(sought)}"
