"""Keeps an open page true while results arrive from another device."""

from collections.abc import Callable

from freecell.player.results import Results
from freecell.scope import Scope

_SECONDS_BETWEEN = 1  # a long history arrives in many parts, and takes a while to read each time


def follow_results(scope: Scope, results: Results, draw_again: Callable[[], None]) -> None:
    timer = scope.timer()

    def hear(_results: object) -> None:
        if not timer.is_running:
            timer.start(_SECONDS_BETWEEN, draw_again)

    scope.own(results.changed.listen(hear))
