"""The kinds of poor move that have a name. This imports no search."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from freecell.engine.autoplay import is_safe
from freecell.engine.cards import Card, rank
from freecell.engine.game import Action
from freecell.engine.position import CELLS, COLUMNS, HOME, Position
from freecell.engine.rules import can_go_home, replay
from freecell.solver.steps import steps_of
from freecell.solver.verdicts import Line

LOW_RANK = 3  # the highest rank that is low even when its foundation is not ready for it


class Habit(StrEnum):
    """The values are stored."""

    LAST_CELL = "cell"
    EMPTY_COLUMN = "column"
    BURYING = "bury"
    HOME_TOO_SOON = "home"
    RUN_TWICE = "run"


class Slip(NamedTuple):
    """An action that wasted moves, or lost the game."""

    action: int  # 1-based
    wasted: int | None  # None if it lost the game
    habit: Habit | None
    better: Line = ()  # wins from the position before it


def habit_of(before: Position, action: Action, *, moves_run_again: bool = False) -> Habit | None:
    """Say what kind of move an action is. Whether it was a poor one is for a search to find."""
    if not (cards := moved_cards(before, action)):
        is_unsafe = not is_safe(before, before.pile(action[0].source)[-1])
        return Habit.HOME_TOO_SOON if is_unsafe else None
    after = replay(before, [move for move in action if move.to != HOME])
    to = after.place_of(cards[0])
    if len(cards) > 1 and moves_run_again:
        return Habit.RUN_TWICE
    if to in CELLS:
        return Habit.LAST_CELL if None in before.cells and None not in after.cells else None
    if len(after.empty(COLUMNS)) < len(before.empty(COLUMNS)):
        return Habit.EMPTY_COLUMN
    is_low = (rank(card) <= LOW_RANK or can_go_home(before, card) for card in before.pile(to))
    return Habit.BURYING if any(is_low) else None


def proven_habit(
    before: Position, actions: Sequence[Action], number: int, better: Line
) -> Habit | None:
    """Name the habit behind a costly action, unless the better line begins with the same move.

    `number` is the action's, from 1, and `before` is where it was made.
    """
    action = actions[number - 1]
    if steps_of(before, action[:1]) == steps_of(before, better[:1]) and len(action) == 1:
        return None
    cards, position, is_again = moved_cards(before, action), replay(before, action), False
    for later in actions[number:] if len(cards) > 1 else ():
        is_again |= set(cards) <= set(moved_cards(position, later))
        position = replay(position, later)
    return habit_of(before, action, moves_run_again=is_again)


def moved_cards(before: Position, action: Action) -> tuple[Card, ...]:
    """Return the card or the run that the player moved; none if they sent a card home."""
    if action[0].to == HOME:
        return ()
    source = action[0].source
    left = replay(before, [move for move in action if move.to != HOME]).pile(source)
    return before.pile(source)[len(left) :]
