"""Replay a solution, and count its single-card moves."""

import argparse
import json
import sys

from freecell.cli import inputs
from freecell.engine.errors import IllegalMoveError
from freecell.engine.game import Game
from freecell.engine.position import Position
from freecell.engine.solutions import WrittenMove, play_solution


def add_arguments(parser: argparse.ArgumentParser) -> None:
    inputs.add_start(parser)
    inputs.add_moves(parser)


def run(arguments: argparse.Namespace) -> int:
    game = replayed(*inputs.read_game(arguments), arguments)
    if game is None:
        return 1
    won, count, home = game.position.is_won, game.move_count, game.position.cards_home
    if arguments.json:
        print(json.dumps({"won": won, "count": count, "cards_home": home}))
    elif won:
        print(f"Won in {count} moves.")
    else:
        print(f"Not won: {home} of 52 cards are home after {count} legal moves.")
    return 0


def replayed(
    start: Position, moves: list[WrittenMove], arguments: argparse.Namespace
) -> Game | None:
    """Return the game, with an action for each move in the file, or report an illegal move."""
    game = Game(start)
    try:
        for action in play_solution(start, moves, autoplay=arguments.autoplay):
            game.record(action)
    except IllegalMoveError as error:
        print(f"freecell: {error}", file=sys.stderr)
        if arguments.json:
            fault = {"illegal_move": game.action_count + 1, "error": str(error)}
            print(json.dumps({"won": False, "count": game.move_count, **fault}))
        return None
    return game
