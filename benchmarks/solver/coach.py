"""The coach, measured on the game's own page."""

import math
from collections.abc import Iterator
from statistics import mean, median
from time import monotonic
from typing import Any

from playwright.sync_api import Playwright

from benchmarks.site.figures import Figure
from benchmarks.solver.coach_page import CoachPage, coach_page
from benchmarks.solver.measures import CPYTHON, Cases, over_optimum, percentile
from freecell.engine.boards import parse_board
from freecell.engine.deals import deal
from freecell.engine.notation import parse_moves
from freecell.engine.position import Position
from freecell.engine.rules import replay
from freecell.engine.solutions import parse_solution, play_solution
from freecell.solver.verdicts import Line

_SECONDS_A_HINT = 1
_REFERENCE_SECONDS = 10
_MOST_HINTS = 400
_REVIEWED_MOVES = 100
_REVIEWS = 20  # of wins, and of lost games
_QUICK = 8  # a sample takes so many times as many of the cases that need only a moment
_SETTLED = '.chart[aria-label^="Your best possible result"]'


def obeying(playwright: Playwright, cases: Cases) -> Iterator[Figure]:
    """The first hint is asked for as soon as the deal shows, with no time to think ahead."""
    rows, hard = cases.rows("optimal_single_card.tsv"), cases.hard_deals()
    with coach_page(playwright, autoplay=True) as page:
        ours = [_obey(page, int(row["deal"])) for row in rows]
        ours_on_hard = [_obey(page, number) for number in hard]
    optima = [int(row["optimal_single_card_moves"]) for row in rows]
    yield over_optimum("Obeying every hint, over the optimum", ours, optima, 3)
    solved = [CPYTHON.answers("solve", deal(each), _REFERENCE_SECONDS)[-1].length for each in hard]
    over = 100 * (sum(ours_on_hard) / sum(solved) - 1)
    detail = f"{mean(ours_on_hard):.2f} against {mean(solved):.2f}, on {len(hard)} deals"
    yield Figure(f"… on hard deals, over solve in {_REFERENCE_SECONDS} s", over, "%", 4, detail)
    yield _long_tasks("obeying hints", page)


def _obey(page: CoachPage, number: int) -> int:
    page.open_deal(number)
    with page.watched():
        for _ in range(_MOST_HINTS):
            next_at = monotonic() + _SECONDS_A_HINT
            page.press("Hint", "Play it")
            if page.stat("score") == 520:
                return page.stat("moves")
            # Once the worker rests, the rest of the second would change nothing.
            page.let_think(next_at - monotonic())
    raise AssertionError(f"{_MOST_HINTS} hints did not win deal {number}.")


def hint_time(playwright: Playwright, cases: Cases) -> Iterator[Figure]:
    """Each position is new to the coach. One on a line that it knows needs no search."""
    cases = cases.times(_QUICK)
    in_play = []
    for index, row in enumerate(cases.rows("solutions.jsonl")):
        in_play.append(replay(deal(row["deal"]), _moves(row, "extended")[: 7 * index % 50]))
    hard = [row for row in cases.all_rows("positions.jsonl") if row["verdict"] == "winnable"]
    boards = [parse_board(row["board"]) for row in cases.some(hard)]
    with coach_page(playwright, autoplay=True) as page:
        for name, positions in ("A hint in a game", in_play), ("A hint in a hard position", boards):
            times = [_hint_seconds(page, position) for position in positions]
            yield Figure(f"{name}: median", median(times), "s", 0.3, f"of {len(times)}")
            slowest = f"slowest {max(times):.2f} s"
            yield Figure(f"{name}: p95", percentile(times, 95), "s", 1.5, slowest)
    yield _long_tasks("first hints", page)


def _hint_seconds(page: CoachPage, position: Position) -> float:
    page.open_board(position)
    with page.watched():
        page.press("Hint")
        seconds = page.seconds_until("button", "Play it")
    return math.inf if "no win yet" in page.text("#notice") else seconds


def par_in_time(playwright: Playwright, cases: Cases) -> Iterator[Figure]:
    """A hard deal is won as soon as the worker rests, which is well within a minute."""
    times, late = [], 0
    with coach_page(playwright, autoplay=False) as page:
        for number in cases.hard_deals():
            win = parse_moves(CPYTHON.answers("first", deal(number), math.inf)[0].moves)
            page.open_deal(number)
            with page.watched():
                times.append(page.let_think_ahead(number))
            page.play(win)
            page.wait_for(".summary")
            late += "Par…" in page.text(".summary")
    yield Figure("Summaries that waited for par", late, "", 0, f"of {len(times)} hard deals")
    yield Figure("Thinking ahead: longest", max(times), "s", 5, f"median {median(times):.1f} s")
    yield _long_tasks("thinking ahead", page)


def review_time(playwright: Playwright, cases: Cases) -> Iterator[Figure]:
    """The games are those nearest to 100 moves. The worker has thought ahead, as in real play."""
    wins = _nearest(cases, "solutions.jsonl", "extended")
    losses = _nearest(cases, "lost_games.jsonl", "moves")
    losing, settled = [], []
    with coach_page(playwright, autoplay=False) as page:
        for number, moves in wins + losses:
            page.open_deal(number)
            page.let_think_ahead(number)
            page.play(moves)
            is_won = (number, moves) in wins
            page.press(*(() if is_won else ("Menu",)))
            page.wait_for("button", "Review")
            with page.watched():
                page.press("Review")
                if not is_won:
                    losing.append(page.seconds_until("#viewer", "lost the game"))
                settled.append(page.seconds_until(_SETTLED))
            page.press("Close")
    length = mean(len(moves) for _, moves in losses)
    detail = f"slowest {max(losing):.1f} s; {len(losing)} games of {length:.0f} moves"
    yield Figure("Review: the losing move, median", median(losing), "s", 2, detail)
    length = mean(len(moves) for _, moves in wins)
    detail = f"median {median(settled):.1f} s; those, and {len(wins)} wins of {length:.0f} moves"
    yield Figure("Review: all settled, slowest", max(settled), "s", 10, detail)
    yield _long_tasks("reviews", page)


def _nearest(cases: Cases, name: str, field: str) -> list[tuple[int, Line]]:
    games = {row["deal"]: _moves(row, field) for row in cases.all_rows(name)}
    numbers = sorted(games, key=lambda number: abs(len(games[number]) - _REVIEWED_MOVES))
    return [(number, games[number]) for number in cases.some(numbers[:_REVIEWS])]


def _moves(row: dict[str, Any], field: str) -> Line:
    actions = play_solution(deal(row["deal"]), parse_solution(row[field]))
    return tuple(move for action in actions for move in action)


def _long_tasks(during: str, page: CoachPage) -> Figure:
    detail = f"longest {max(page.long_tasks):.0f} ms" if page.long_tasks else ""
    return Figure(f"Long tasks in {during}", len(page.long_tasks), "", 0, detail)
