"""Find the move that lost a game, and the moves that wasted most."""

import argparse
import json
from collections.abc import Iterator

from freecell.cli import inputs
from freecell.cli.pacing import best_answer
from freecell.cli.record import Record, replayed
from freecell.cli.why import loss_fields, loss_words
from freecell.engine.notation import format_moves
from freecell.engine.rules import replay
from freecell.solver.reasons import purpose
from freecell.solver.remarks import better_move
from freecell.solver.review import Fault, GameReview, review


def add_arguments(parser: argparse.ArgumentParser) -> None:
    inputs.add_start(parser)
    inputs.add_moves(parser)
    parser.add_argument(
        "--seconds",
        type=inputs.seconds,
        default=10,
        metavar="S",
        help="stop after this long (default: 10)",
    )


def run(arguments: argparse.Namespace) -> int:
    game = replayed(arguments)
    if game is None:
        return 1
    found = best_answer(
        review(game.start, game.actions()),
        lambda _, seconds: seconds >= arguments.seconds,
        _progress,
    ) or GameReview((None,) * (len(game.names) + 1), None, None, ())
    fields = _fields(found) | inputs.board_read(arguments, game.start)
    print(json.dumps(fields) if arguments.json else "\n".join(_words(game, found)))
    return 0


def _progress(found: GameReview | None) -> str:
    if found is None:
        return "deciding the last position"
    if found.losing:
        return f"move {found.losing.action} lost the game; looking for wasted moves"
    return "looking for wasted moves" if found.first_lost is None else "looking for the losing move"


def _fields(found: GameReview) -> dict[str, object]:
    return {
        "losing_move": found.losing.action if found.losing else None,
        "better": format_moves(found.losing.better) if found.losing else None,
        **loss_fields(found.loss),
        "first_lost": found.first_lost,
        "needed": found.needed,
        "wasteful": [
            {"move": fault.action, "wasted": fault.wasted, "better": format_moves(fault.better)}
            for fault in found.wasteful
        ],
    }


def _words(game: Record, found: GameReview) -> Iterator[str]:
    def fault_words(fault: Fault, what: str) -> str:
        played = (move for action in game.actions()[: fault.action - 1] for move in action)
        before = replay(game.start, played)
        move, reason, _ = better_move(before, fault.better, autoplay=False, runs=True)
        name = f"Move {fault.action} ({game.names[fault.action - 1]})"
        return f"{name} {what}. Better was {move}, which {purpose(reason)}."

    if found.losing:
        yield fault_words(found.losing, "lost the game")
        yield from loss_words(found.loss) if found.loss else ()
    else:
        yield _outcome(game, found)
    if found.needed[0] is not None:
        yield f"The shortest win found from the start takes {found.needed[0]} moves."
    for fault in found.wasteful:
        yield fault_words(fault, f"wasted {fault.wasted}")


def _outcome(game: Record, found: GameReview) -> str:
    if game.position.is_won:
        return f"Won in {game.move_count} moves."
    if found.needed[-1] is not None:
        return f"Not lost: it can still be won in {found.needed[-1]} more moves."
    if found.first_lost is None:
        return "Unknown: the last position is not proved winnable or lost."
    if found.first_lost == 0:
        return "No move lost the game: it could not be won from the start."
    return f"Lost by move {found.first_lost}, but no move is proved to be the one that lost it."
