"""How soon the page judges a move in Practice, beside the same search in CPython."""

from collections.abc import Iterator
from statistics import median
from time import monotonic

from playwright.sync_api import Playwright

from benchmarks.site.figures import Figure
from benchmarks.solver.coach_page import coach_page
from benchmarks.solver.measures import Cases, percentile
from freecell.engine.game import Game
from freecell.engine.position import Position
from freecell.engine.rules import Move, legal_moves
from freecell.solver.losing import check_play
from freecell.solver.losses import Loss
from freecell.solver.practice_positions import parse_row, shipped_rows

_STRIDE = 10


def judging_time(playwright: Playwright, cases: Cases) -> Iterator[Figure]:
    """Every tenth position is played: a losing move if it has one, and then the way to its goal."""
    on_page, in_cpython = [], []
    with coach_page(playwright, autoplay=True) as page:
        page.follow("practice")
        for index, row in enumerate(shipped_rows().values()):
            if index % _STRIDE:
                page.press("Skip")
                continue
            page.wait_for("button", "Skip")
            drill = parse_row(row)
            tries = (
                (move, *_checked(drill.position, move)) for move in legal_moves(drill.position)
            )
            for move, _is_lost, seconds in [each for each in tries if each[1]][:1]:
                page.type(str(move))
                on_page.append(page.seconds_until("p", "That move loses"))
                in_cpython.append(seconds)
                page.press("Try another move")
            for move in drill.way:
                page.let_think(1)
                page.type(str(move))
            on_page.append(page.seconds_until("[data-outcome]"))
            in_cpython.append(_checked(drill.position, *drill.way)[1])
            page.press("Next position")
    for name, measure in (
        ("median", median),
        ("p95", lambda s: percentile(s, 95)),
        ("slowest", max),
    ):
        detail = f"of {len(on_page)}; the search alone in CPython, {measure(in_cpython):.3f} s"
        yield Figure(f"Judging a practice move: {name}", measure(on_page), "s", 0.5, detail)


def _checked(start: Position, *moves: Move) -> tuple[bool, float]:
    """Return whether the moves lose, and the seconds that it took to find out."""
    game, began = Game(start), monotonic()
    actions = [game.play(move, autoplay=True) for move in moves]
    is_lost = any(isinstance(verdict, Loss) for verdict in check_play(start, actions))
    return is_lost, monotonic() - began
