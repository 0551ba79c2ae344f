"""The baseline: Freecell Solver, a C program. Its lines are counted as ours are."""

import shutil
import subprocess
from time import perf_counter

from benchmarks.solver.runners import TimedAnswer
from freecell.engine.boards import format_board
from freecell.engine.notation import format_moves
from freecell.engine.position import Position
from freecell.engine.rules import replay
from freecell.engine.solutions import parse_solution, play_solution

IS_INSTALLED = shutil.which("fc-solve") is not None


def win(start: Position, preset: str) -> TimedAnswer:
    """Return its win of a winnable position. The time includes starting the program."""
    command = ["fc-solve", "-l", preset, "-m", "-snx", "-sel"]
    started = perf_counter()
    output = subprocess.check_output(
        command, input=format_board(start), stderr=subprocess.DEVNULL, text=True
    )
    seconds = perf_counter() - started
    line = [move for action in play_solution(start, parse_solution(output)) for move in action]
    if not replay(start, line).is_won:
        raise RuntimeError(f"fc-solve did not win:\n{format_board(start)}")
    return TimedAnswer(seconds, "winnable", format_moves(line))
