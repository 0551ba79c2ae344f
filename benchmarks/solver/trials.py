"""One timed search. This runs unchanged in CPython and in the worker, so it speaks JSON."""

import gc
import json
from collections.abc import Iterator
from time import perf_counter
from typing import Any, TypeVar

from freecell.engine.layouts import parse_layout
from freecell.engine.notation import format_moves, parse_rules
from freecell.engine.position import Position
from freecell.engine.solutions import parse_solution, play_solution
from freecell.solver.losing import explain_loss, find_turn
from freecell.solver.questions import StudyGame
from freecell.solver.remarks import findings
from freecell.solver.solve import par, solve
from freecell.solver.verdicts import Paced, Winnable

_Answer = TypeVar("_Answer")


def run(request: str) -> str:
    """Return each answer that a search gave within its time, and when."""
    return json.dumps(list(_answers(**json.loads(request))))


def _answers(search: str, layout: str, rules: str, moves: str, seconds: float) -> Iterator[Any]:
    start = parse_layout(layout, parse_rules(rules))
    gc.collect()
    actions = tuple(play_solution(start, parse_solution(moves)))
    if search == "turn":
        for at, turn in _timed(find_turn(start, actions), seconds):
            yield {"seconds": at, "losing_move": turn.losing_action}
    elif search == "loss":
        for at, loss in _timed(explain_loss(start, actions), seconds):
            yield {"seconds": at, **loss.why._asdict()}
    elif search == "review":
        yield from (
            {"seconds": at} for at, _ in _timed(findings(StudyGame(start, actions)), seconds)
        )
    else:
        yield from _verdicts(search, start, seconds)


def _verdicts(search: str, start: Position, seconds: float) -> Iterator[Any]:
    for at, verdict in _timed(par(start) if search == "par" else solve(start), seconds):
        line = format_moves(verdict.line) if isinstance(verdict, Winnable) else ""
        yield {"seconds": at, "verdict": type(verdict).__name__.lower(), "moves": line}
        if search == "first":
            return


def _timed(search: Paced[_Answer], seconds: float) -> Iterator[tuple[float, _Answer]]:
    started = perf_counter()
    for answer in search:
        if (at := perf_counter() - started) > seconds:
            return
        if answer:
            yield at, answer
