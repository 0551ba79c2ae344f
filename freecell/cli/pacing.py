"""Runs one of the solver's searches against the clock, with progress on a terminal."""

import sys
from collections.abc import Callable, Iterator
from time import monotonic
from typing import TypeVar

from freecell.solver.verdicts import Paced

_Answer = TypeVar("_Answer")

_QUIET_SECONDS = 0.5
_SECONDS_BETWEEN_UPDATES = 0.1


def best_answer(
    search: Paced[_Answer],
    is_enough: Callable[[_Answer | None, float], bool],
    describe: Callable[[_Answer | None], str],
) -> _Answer | None:
    """Return the last answer before the search ends or `is_enough(answer, seconds)`."""
    best, shown, next_update = None, "", _QUIET_SECONDS
    try:
        for answer, seconds in zip(search, _stopwatch(monotonic()), strict=False):
            best = answer or best
            if is_enough(best, seconds):
                break
            if seconds >= next_update and sys.stderr.isatty():
                shown = _overwrite(shown, f"{seconds:.1f} s: {describe(best)}")
                next_update = seconds + _SECONDS_BETWEEN_UPDATES
    finally:
        if shown:
            _overwrite(shown, "")
    return best


def _stopwatch(started: float) -> Iterator[float]:
    while True:
        yield monotonic() - started


def _overwrite(shown: str, text: str) -> str:
    print(text.ljust(len(shown)), end="\r", file=sys.stderr, flush=True)
    return text
