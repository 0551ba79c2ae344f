"""Each part of the table: its trials, and its targets in CPython and in the browser."""

import csv
import json
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean, median
from typing import Any, NamedTuple

from benchmarks.site.figures import Figure
from benchmarks.solver import fc_solve, trials
from benchmarks.solver.runners import Answer, Runner
from freecell.engine.boards import parse_board
from freecell.engine.deals import deal
from freecell.engine.position import Position, Rules

CPYTHON = Runner(in_browser=False, run=trials.run)

_PATIENCE = 10  # seconds, for any one verdict
_VARIANTS = {f"cells{cells}": Rules(cells) for cells in (1, 2, 3)} | {"bakers": Rules(bakers=True)}


class Cases(NamedTuple):
    data: Path  # deals and verdicts from other programs
    every: int  # take only every so many

    def deals(self, last: int) -> list[Position]:
        return [deal(number) for number in range(1, last + 1, self.every)]

    def rows(self, name: str) -> list[dict[str, Any]]:
        lines = (self.data / name).read_text("utf-8").splitlines()
        is_table = name.endswith(".tsv")
        rows = csv.DictReader(lines, delimiter="\t") if is_table else map(json.loads, lines)
        return list(rows)[:: self.every]


def first_win(runner: Runner, cases: Cases) -> Iterator[Figure]:
    deals = cases.deals(1000)
    answers = [_verdict(runner, start) for start in deals]
    times = [1000 * answer.seconds for answer in answers]
    missed = sum(answer.verdict != "winnable" for answer in answers)
    middle, tail = (30, 1000) if runner.in_browser else (10, 300)
    length = mean(answer.length for answer in answers)
    yield Figure("First win: deals not won", missed, "", 0, f"of {len(deals)}")
    yield Figure("First win: median", median(times), "ms", middle, f"{length:.1f} moves")
    yield Figure("First win: p99", _p99(times), "ms", tail, f"slowest {max(times):.0f} ms")
    if fc_solve.IS_INSTALLED and not runner.in_browser:
        theirs = [fc_solve.win(start, "lg") for start in deals]
        times = [1000 * answer.seconds for answer in theirs]
        detail = f"p99 {_p99(times):.1f} ms; {mean(each.length for each in theirs):.1f} moves"
        yield Figure("fc-solve -l lg: median, with start-up", median(times), "ms", None, detail)


def length(runner: Runner, cases: Cases) -> Iterator[Figure]:
    targets = {2: 3.5, 10: 1.5} if runner.in_browser else {1: 3.5}
    rows = cases.rows("optimal_single_card.tsv")
    optima = [int(row["optimal_single_card_moves"]) for row in rows]
    runs = [runner.answers("solve", deal(int(row["deal"])), max(targets)) for row in rows]
    for seconds, target in targets.items():
        lengths = [_length_within(answers, seconds) for answers in runs]
        yield _over_optimum(f"Length over the optimum, in {seconds} s", lengths, optima, target)


def par(runner: Runner, cases: Cases) -> Iterator[Figure]:
    rows = cases.rows("optimal_single_card.tsv")
    deals = [deal(int(row["deal"])) for row in rows]
    optima = [int(row["optimal_single_card_moves"]) for row in rows]
    pars = [runner.answers("par", start, math.inf)[0] for start in deals]
    times = [answer.seconds for answer in pars]
    yield _over_optimum("Par over the optimum", [each.length for each in pars], optima, None)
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


def _verdict(runner: Runner, start: Position) -> Answer:
    return next(iter(runner.answers("first", start, _PATIENCE)), Answer(_PATIENCE, "unknown"))


def _wrong(answers: Sequence[Answer], rows: Sequence[dict[str, Any]]) -> int:
    pairs = zip(answers, rows, strict=True)
    return sum({ours.verdict, row["verdict"]} == {"winnable", "unwinnable"} for ours, row in pairs)


def _length_within(answers: Sequence[Answer], seconds: float) -> float:
    wins = (answer.length for answer in answers if answer.moves and answer.seconds <= seconds)
    return min(wins, default=math.inf)


def _over_optimum(
    measure: str, lengths: Sequence[float], optima: Sequence[int], target: float | None
) -> Figure:
    equal = sum(ours == optimum for ours, optimum in zip(lengths, optima, strict=True))
    detail = f"{mean(lengths):.2f} against {mean(optima):.2f}; {equal} of {len(optima)} optimal"
    return Figure(measure, 100 * (sum(lengths) / sum(optima) - 1), "%", target, detail)


def _share(measure: str, count: int, total: int, target: float | None) -> Figure:
    return Figure(measure, 100 * count / total, "%", target, f"{count} of {total}")


def _p99(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(0.99 * len(values)) - 1]
