"""Works out the difficulty of old games while the statistics are open."""

from collections.abc import Callable, Container, Sequence
from itertools import islice

from freecell.app.services.grader import Grader
from freecell.scope import Scope

_AT_ONCE = 20  # a few seconds' work


class Grading:
    """It does the latest few unasked. A long history would take an hour, so the rest must wait."""

    def __init__(self, scope: Scope, grader: Grader) -> None:
        self._scope = scope
        self._grader = grader
        self._batches: float = 1  # that may still be begun
        self._is_busy = False
        self._on_failure: Callable[[], None] = lambda: None

    def go_on(self) -> None:
        self._batches = float("inf")

    def grade_next(
        self, deals: Sequence[int], known: Container[int], on_failure: Callable[[], None]
    ) -> bool:
        """Return whether work is under way. The grades go on the results, which tell of them."""
        self._on_failure = on_failure
        if self._batches and not self._is_busy:
            self._batches -= 1
            self._is_busy = True
            unknown = (deal for deal in reversed(deals) if deal and deal not in known)
            self._grader.grade(self._scope, list(islice(unknown, _AT_ONCE)), self._end)
        return self._is_busy

    def _end(self, has_answered: bool) -> None:
        self._is_busy = False
        if not has_answered:
            self._batches = 0
            self._on_failure()
