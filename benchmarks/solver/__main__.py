"""Measure the solver beside fc-solve, in CPython and a browser; exit 1 if a target is missed."""

import argparse
import os
import platform
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.site.figures import Figure, table
from benchmarks.solver import coach, fc_solve, grades, measures, practice
from benchmarks.solver.measures import CPYTHON, Cases
from benchmarks.solver.runners import ROOT, Runner, browser_worker
from scripts import chromium

PARTS = {
    "first": measures.first_win,
    "length": measures.length,
    "par": measures.par,
    "fc-solve": measures.beside_fc_solve,
    "positions": measures.positions,
    "variants": measures.variants,
    "losing": measures.losing_move,
    "why": measures.why,
    "proof": measures.proof,
    "memory": measures.memory,
    "coach-memory": measures.coach_memory,
    "grades": grades.grades,
}
PAGE_PARTS = {
    "obeying": coach.obeying,
    "hint": coach.hint_time,
    "summary": coach.par_in_time,
    "review": coach.review_time,
    "practice": practice.judging_time,
}


def measure(runner: Runner, parts: list[str], cases: Cases) -> Iterator[Figure]:
    for part in filter(PARTS.__contains__, parts):
        if part == "fc-solve" and not fc_solve.IS_INSTALLED:
            yield Figure(part, float("nan"), "", None, "not measured: fc-solve is not on PATH")
        else:
            yield from _given_its_data(part, PARTS[part](runner, cases))


def _given_its_data(part: str, figures: Iterator[Figure]) -> Iterator[Figure]:
    print(f"Measuring {part}", file=sys.stderr)
    try:
        yield from figures
    except FileNotFoundError as error:
        yield Figure(part, float("nan"), "", None, f"not measured: no {error.filename}")


def on_page(parts: list[str], cases: Cases) -> tuple[str, list[Figure]]:
    chromium.provide()
    figures: list[Figure] = []
    with sync_playwright() as playwright:
        for part in filter(PAGE_PARTS.__contains__, parts):
            figures += _given_its_data(part, PAGE_PARTS[part](playwright, cases))
    return "The game's page in Chromium", figures


def in_browser(parts: list[str], cases: Cases) -> tuple[str, list[Figure]]:
    chromium.provide()
    with browser_worker() as worker:
        figures = list(measure(Runner(in_browser=True, run=worker.run), parts, cases))
    figures.append(Figure("Worker heap, after all these", worker.heap_bytes / 1e6, "MB", 128))
    figures.append(Figure("Long tasks on the page", worker.long_tasks, "", 0))
    return f"A worker in Chromium {worker.version}", figures


def in_cpython(parts: list[str], cases: Cases) -> tuple[str, list[Figure]]:
    return f"CPython {platform.python_version()}", list(measure(CPYTHON, parts, cases))


PLACES = {"cpython": in_cpython, "browser": in_browser, "page": on_page}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.solver", description=__doc__)
    parts = [*PARTS, *PAGE_PARTS]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="default: all")
    parser.add_argument("--on", nargs="+", choices=PLACES, default=PLACES, help="default: all")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth case")
    parser.add_argument(
        "--sample", type=int, metavar="N", help="take N cases of each slow part, spread evenly"
    )
    parser.add_argument(
        "--data",
        type=Path,
        default=ROOT.parent / "shared" / "data",
        metavar="DIR",
        help="the optimal lengths and fc-solve's verdicts; parts that lack theirs are skipped",
    )
    options = parser.parse_args()
    if options.every < 1 or (options.sample is not None and options.sample < 1):
        parser.error("--every and --sample must be 1 or more")
    missed = False
    for place in options.on:
        if set(options.only).isdisjoint(PAGE_PARTS if place == "page" else PARTS):
            continue
        cases = Cases(options.data, options.every, options.sample)
        title, figures = PLACES[place](list(options.only), cases)
        print(f"{title}, {os.cpu_count()} cores\n\n{table(figures)}\n", flush=True)
        missed |= any(figure.is_missed for figure in figures)
    return int(missed)


sys.exit(main())
