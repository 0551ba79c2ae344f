"""A game is its record: a start, and single-card moves grouped into the player's actions."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from freecell.engine.autoplay import safe_moves
from freecell.engine.deals import deal
from freecell.engine.notation import format_moves
from freecell.engine.position import STANDARD, Position, Rules
from freecell.engine.rules import Move, play, replay
from freecell.engine.runs import single_moves

__all__ = ["Game"]

Action: TypeAlias = tuple[Move, ...]  # one move by the player, with its run and automatic cards


def action_for(position: Position, move: Move, *, autoplay: bool) -> Action:
    """Return the single-card moves that follow from the player's making `move`."""
    moves = single_moves(position, move)
    return (*moves, *safe_moves(play(position, move))) if autoplay else moves


class _Stage(NamedTuple):
    """The game as it stood after one action."""

    position: Position
    move_count: int
    action: Action


class Game:
    """A record with a cursor. Playing, Undo and Redo cost the same however long it grows."""

    def __init__(self, start: Position, number: int | None = None) -> None:
        self.start = start
        self.number = number  # None for a custom layout
        self._stages = [_Stage(start, 0, ())]
        self._cursor = 0
        self._visits = Counter([start.key()])
        # Kept beside the stages, since every action saves the whole record.
        self._written: list[str] = []

    @classmethod
    def numbered(cls, number: int, rules: Rules = STANDARD) -> "Game":
        return cls(deal(number, rules), number)

    @classmethod
    def of_line(cls, start: Position, number: int | None, line: Iterable[Move]) -> "Game":
        """Return a game in which each single-card move is an action of its own."""
        game = cls(start, number)
        for move in line:
            game.record([move])
        return game

    @property
    def position(self) -> Position:
        return self._stages[self._cursor].position

    @property
    def move_count(self) -> int:
        return self._stages[self._cursor].move_count

    @property
    def action_count(self) -> int:
        return self._cursor

    @property
    def length(self) -> int:
        """The number of actions, with those that Redo would play."""
        return len(self._written)

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._written)

    def actions(self) -> list[Action]:
        """Return the actions that lead to the present position."""
        return [stage.action for stage in self._stages[1 : self._cursor + 1]]

    def moves(self) -> Iterator[Move]:
        """Yield the single-card moves that lead to the present position."""
        return (move for action in self.actions() for move in action)

    def written(self) -> tuple[list[str], list[str]]:
        """Return, in the notation, the actions played and those that Redo would play."""
        return self._written[: self._cursor], self._written[self._cursor :]

    def copy(self) -> "Game":
        """Return the game up to the present position, to go on with separately."""
        other = Game(self.start, self.number)
        other._stages, other._written = self._stages[: self._cursor + 1], self.written()[0]
        other._cursor, other._visits = self._cursor, self._visits.copy()
        return other

    def go_to(self, action_count: int) -> None:
        """Undo or redo until that many actions are played, or as near as there are."""
        while self._cursor > action_count and self.undo():
            pass
        while self._cursor < action_count and self.redo():
            pass

    def has_been_in(self, position: Position) -> bool:
        return self._visits[position.key()] > 0

    def play(self, move: Move, *, autoplay: bool = False) -> Action:
        """Make the player's move, or raise `IllegalMoveError` and change nothing."""
        return self.record(action_for(self.position, move, autoplay=autoplay))

    def record(self, moves: Iterable[Move]) -> Action:
        """Play single-card moves as one action, and forget what Redo would have played."""
        action = tuple(moves)
        stage = _Stage(replay(self.position, action), self.move_count + len(action), action)
        self._stages[self._cursor + 1 :] = [stage]
        self._written[self._cursor :] = [format_moves(action)]
        return self.redo()

    def undo(self) -> Action:
        """Take back the last action and return it; it is empty if there was none."""
        if not self.can_undo:
            return ()
        self._visits[self.position.key()] -= 1
        self._cursor -= 1
        return self._stages[self._cursor + 1].action

    def redo(self) -> Action:
        """Play the last undone action again and return it; it is empty if there was none."""
        if not self.can_redo:
            return ()
        self._cursor += 1
        self._visits[self.position.key()] += 1
        return self._stages[self._cursor].action
