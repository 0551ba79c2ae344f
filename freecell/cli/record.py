"""A file's moves, played from their start, for `check` and `review`."""

import argparse
import json
import sys
from functools import lru_cache

from freecell.cli import inputs
from freecell.engine.errors import FreeCellError, IllegalMoveError
from freecell.engine.game import Action
from freecell.engine.position import Position
from freecell.engine.rules import replay
from freecell.engine.solutions import Written, play_solution


class Record:
    """Unlike a `Game`, it keeps only the last position: a file may hold 350,000 moves."""

    def __init__(self, start: Position) -> None:
        self.start = self.position = start
        self.move_count = 0
        self.names: list[str] = []  # of each move, as the file has it
        self._actions: list[Action] = []

    def actions(self) -> list[Action]:
        """Return one for each move in the file."""
        return self._actions

    def play(self, moves: list[Written], *, autoplay: bool) -> None:
        shared: dict[Action, Action] = {}
        after = lru_cache(maxsize=1024)(replay)  # a very long file goes round in circles
        actions = play_solution(self.position, moves, autoplay=autoplay)
        for written, action in zip(moves, actions, strict=True):
            self.position = after(self.position, action)
            self.move_count += len(action)
            self.names.append(sys.intern(str(written)))
            self._actions.append(shared.setdefault(action, action))


def replayed(arguments: argparse.Namespace) -> Record | None:
    """Return the game that the arguments name, or report its illegal move."""
    start, moves = inputs.read_game(arguments)
    game = Record(start)
    try:
        game.play(moves, autoplay=arguments.autoplay)
    except IllegalMoveError as error:
        reason = f"{error}{_cure(start, moves, arguments.autoplay)}"
        if arguments.json:
            fault = {"illegal_move": len(game.names) + 1, "error": reason}
            fields = {"won": False, "count": game.move_count, **fault}
            # First, so that a full disk is the only line on standard error.
            print(json.dumps(fields | inputs.board_read(arguments, start)), flush=True)
        print(f"freecell: {reason}", file=sys.stderr)
        return None
    return game


def _cure(start: Position, moves: list[Written], autoplay: bool) -> str:
    try:
        for _action in play_solution(start, moves, autoplay=not autoplay):
            pass
    except FreeCellError:
        return ""
    if autoplay:
        return " Every move is legal without --autoplay."
    return " Every move is legal with --autoplay, for files that leave out safe foundation moves."
