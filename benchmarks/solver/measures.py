"""Each part of the table: its trials, and its targets in CPython and in the browser."""

import csv
import json
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean, median
from typing import Any, NamedTuple, TypeVar

from benchmarks.site.figures import Figure
from benchmarks.solver import fc_solve, trials
from benchmarks.solver.naive import naive_why
from benchmarks.solver.runners import Runner, TimedAnswer
from freecell.engine.boards import parse_board
from freecell.engine.deals import deal
from freecell.engine.position import Position, Rules
from freecell.engine.rules import replay
from freecell.engine.solutions import parse_solution, play_solution
from freecell.solver.losses import Why

CPYTHON = Runner(in_browser=False, run=trials.run)

_PATIENCE = 10  # seconds, for any one verdict
_VARIANTS = {f"cells{cells}": Rules(cells) for cells in (1, 2, 3)} | {"bakers": Rules(bakers=True)}
_NAIVE_POSITIONS = 10_000

_Case = TypeVar("_Case")


class Cases(NamedTuple):
    data: Path  # deals and verdicts from other programs
    every: int  # take only every so many
    most: int | None = None  # and no more than this, spread evenly

    def some(self, cases: Sequence[_Case]) -> list[_Case]:
        cases = cases[:: self.every]
        count = min(len(cases), self.most or len(cases))
        return [cases[index * len(cases) // count] for index in range(count)]

    def times(self, factor: int) -> "Cases":
        return self._replace(most=self.most and self.most * factor)

    def deals(self, last: int) -> list[Position]:
        return list(map(deal, self.some(range(1, last + 1))))

    def hard_deals(self) -> list[int]:
        return list(map(int, self.some((self.data / "hard_deals.txt").read_text("utf-8").split())))

    def rows(self, name: str) -> list[dict[str, Any]]:
        return self.some(self.all_rows(name))

    def all_rows(self, name: str) -> list[dict[str, Any]]:
        lines = (self.data / name).read_text("utf-8").splitlines()
        is_table = name.endswith(".tsv")
        return list(csv.DictReader(lines, delimiter="\t") if is_table else map(json.loads, lines))


def first_win(runner: Runner, cases: Cases) -> Iterator[Figure]:
    deals = cases.deals(1000)
    answers = [_verdict(runner, start) for start in deals]
    times = [1000 * answer.seconds for answer in answers]
    missed = sum(answer.verdict != "winnable" for answer in answers)
    middle, tail = (30, 1000) if runner.in_browser else (10, 300)
    length = mean(answer.length for answer in answers)
    yield Figure("First win: deals not won", missed, "", 0, f"of {len(deals)}")
    yield Figure("First win: median", median(times), "ms", middle, f"{length:.1f} moves")
    yield Figure(
        "First win: p99", percentile(times, 99), "ms", tail, f"slowest {max(times):.0f} ms"
    )
    if fc_solve.IS_INSTALLED and not runner.in_browser:
        theirs = [fc_solve.win(start, "lg") for start in deals]
        times = [1000 * answer.seconds for answer in theirs]
        detail = (
            f"p99 {percentile(times, 99):.1f} ms; {mean(each.length for each in theirs):.1f} moves"
        )
        yield Figure("fc-solve -l lg: median, with start-up", median(times), "ms", None, detail)


def length(runner: Runner, cases: Cases) -> Iterator[Figure]:
    targets = {2: 3.5, 10: 1.5} if runner.in_browser else {1: 3.5}
    rows = cases.rows("optimal_single_card.tsv")
    optima = [int(row["optimal_single_card_moves"]) for row in rows]
    runs = [runner.answers("solve", deal(int(row["deal"])), max(targets)) for row in rows]
    for seconds, target in targets.items():
        lengths = [_length_within(answers, seconds) for answers in runs]
        yield over_optimum(f"Length over the optimum, in {seconds} s", lengths, optima, target)


def par(runner: Runner, cases: Cases) -> Iterator[Figure]:
    rows = cases.rows("optimal_single_card.tsv")
    deals = [deal(int(row["deal"])) for row in rows]
    optima = [int(row["optimal_single_card_moves"]) for row in rows]
    pars = [runner.answers("par", start, math.inf)[0] for start in deals]
    times = [answer.seconds for answer in pars]
    yield over_optimum("Par over the optimum", [each.length for each in pars], optima, None)
    yield Figure("Par: median time", median(times), "s", None, f"slowest {max(times):.1f} s")
    if runner.in_browser:
        theirs = (CPYTHON.answers("par", start, math.inf)[0] for start in deals)
        differing = sum(one.moves != other.moves for one, other in zip(pars, theirs, strict=True))
        yield Figure("Par: lines unlike CPython's", differing, "", 0, f"of {len(deals)}")


def beside_fc_solve(runner: Runner, cases: Cases) -> Iterator[Figure]:
    if runner.in_browser:
        return
    ours, theirs = [], []
    for start in cases.deals(50):
        theirs.append(fc_solve.win(start, "ve"))
        answers = runner.answers("solve", start, theirs[-1].seconds)
        # Where it is done before our first win, that win stands, and is reported as late.
        ours.append(answers[-1] if answers else _verdict(runner, start))
    late = sum(one.seconds > other.seconds for one, other in zip(ours, theirs, strict=True))
    our, their = (mean(answer.length for answer in each) for each in (ours, theirs))
    time = median(answer.seconds for answer in theirs)
    detail = f"{our:.1f} against {their:.1f} moves; its median {time:.2f} s; {late} of ours late"
    yield Figure("Length beside fc-solve -l ve, in its time", our / their, "×", 0.82, detail)


def positions(runner: Runner, cases: Cases) -> Iterator[Figure]:
    rows = cases.rows("positions.jsonl")
    answers = [_verdict(runner, parse_board(row["board"])) for row in rows]
    for seconds, target in ({2: 10, 10: 2} if runner.in_browser else {2: 5}).items():
        left = sum(each.verdict == "unknown" or each.seconds > seconds for each in answers)
        yield _share(f"Hard positions undecided in {seconds} s", left, len(rows), target)
    yield Figure("Hard positions: wrong verdicts", _wrong(answers, rows), "", 0)


def variants(runner: Runner, cases: Cases) -> Iterator[Figure]:
    rows = cases.rows("variants.tsv")
    answers = [_verdict(runner, deal(int(row["deal"]), _VARIANTS[row["variant"]])) for row in rows]
    left = sum(answer.verdict == "unknown" for answer in answers)
    yield _share(f"Other rules undecided in {_PATIENCE} s", left, len(rows), None)
    yield Figure("Other rules: wrong verdicts", _wrong(answers, rows), "", 0)


def losing_move(runner: Runner, cases: Cases) -> Iterator[Figure]:
    rows = cases.rows("lost_games.jsonl")
    missed = wrong = 0
    for row in rows:
        answers = runner.answers("turn", deal(row["deal"]), _PATIENCE, row["moves"])
        named = {answer.losing_move for answer in answers} - {None}
        missed += not named
        wrong += bool(named - {row["losing_move_number"]})
    target = 10 if runner.in_browser else 5
    yield _share(f"Losing move not found in {_PATIENCE} s", missed, len(rows), target)
    yield Figure("Losing move: wrong", wrong, "", 0)


def why(runner: Runner, cases: Cases) -> Iterator[Figure]:
    rows = cases.times(8).rows("lost_games.jsonl")
    compared = wrong = 0
    for row in rows:
        start = deal(row["deal"])
        actions = list(play_solution(start, parse_solution(row["moves"])))
        lost = replay(
            start, (move for each in actions[: row["losing_move_number"]] for move in each)
        )
        if expected := naive_why(lost, _NAIVE_POSITIONS):
            [ours] = runner.answers("loss", start, math.inf, row["moves"])
            compared += 1
            wrong += Why(tuple(ours.never_free), ours.most_home) != expected
    detail = f"of the {compared} games in {len(rows)} where that ends"
    yield Figure("Why it was lost: unlike a naive search", wrong, "", 0, detail)


def proof(runner: Runner, cases: Cases) -> Iterator[Figure]:
    answers = [_verdict(runner, deal(11982)) for _ in range(3)]
    times = [each.seconds if each.verdict == "unwinnable" else math.inf for each in answers]
    target = 3 if runner.in_browser else 1.5
    yield Figure("Deal 11982 proved lost", median(times), "s", target, "median of 3")


def memory(runner: Runner, cases: Cases) -> Iterator[Figure]:
    """Let both searches run to their bounds, so that the heap is as large as it gets."""
    if runner.in_browser:
        for name, start in ("Verdict", deal(90, Rules(1))), ("Shortening", deal(1)):
            answer = runner.answers("solve", start, math.inf)[-1]
            detail = f"{answer.verdict}, {answer.length} moves" if answer.moves else answer.verdict
            yield Figure(
                f"{name} with no time limit: last answer", answer.seconds, "s", None, detail
            )


def coach_memory(runner: Runner, cases: Cases) -> Iterator[Figure]:
    """Run the coach's largest searches where the heap can be read: a loss, then a whole review."""
    if runner.in_browser:
        for name, field in ("lost_games.jsonl", "moves"), ("solutions.jsonl", "extended"):
            rows = cases.rows(name)[:5]
            runs = [
                runner.answers("review", deal(row["deal"]), math.inf, row[field]) for row in rows
            ]
            slowest = max(answers[-1].seconds for answers in runs)
            yield Figure(f"Reviews from {name}, with no par known: slowest", slowest, "s", None)


def _verdict(runner: Runner, start: Position) -> TimedAnswer:
    return next(iter(runner.answers("first", start, _PATIENCE)), TimedAnswer(_PATIENCE, "unknown"))


def _wrong(answers: Sequence[TimedAnswer], rows: Sequence[dict[str, Any]]) -> int:
    pairs = zip(answers, rows, strict=True)
    return sum({ours.verdict, row["verdict"]} == {"winnable", "unwinnable"} for ours, row in pairs)


def _length_within(answers: Sequence[TimedAnswer], seconds: float) -> float:
    wins = (answer.length for answer in answers if answer.moves and answer.seconds <= seconds)
    return min(wins, default=math.inf)


def over_optimum(
    measure: str, lengths: Sequence[float], optima: Sequence[int], target: float | None
) -> Figure:
    equal = sum(ours == optimum for ours, optimum in zip(lengths, optima, strict=True))
    detail = f"{mean(lengths):.2f} against {mean(optima):.2f}; {equal} of {len(optima)} optimal"
    return Figure(measure, 100 * (sum(lengths) / sum(optima) - 1), "%", target, detail)


def _share(measure: str, count: int, total: int, target: float | None) -> Figure:
    return Figure(measure, 100 * count / total, "%", target, f"{count} of {total}")


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[math.ceil(percent * len(values) / 100) - 1]
