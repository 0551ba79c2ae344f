"""Whether a long game slows down, and whether many games fill the memory."""

from collections.abc import Iterable
from itertools import count, islice
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from benchmarks.site.figures import Figure
from benchmarks.site.phone import TapStep, expect_stat, settle, visit, winning_steps

_LOOK_AT_PYTHON = """
import gc, js, pyodide_js
gc.collect()
js.python = js.Array.of(pyodide_js._module.HEAP8.length, len(gc.get_objects()))
"""
_OPEN_DEAL = """async (number) => {
    location.hash = `deal=${number}`;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    await probe.frame();
}"""


class Memory(NamedTuple):
    size: int  # of JavaScript's heap, the DOM's and Python's
    python_objects: int  # Python's heap grows in large steps, so a leak shows here first


def measure(phone: BrowserContext, address: str, rounds: int) -> list[Figure]:
    with visit(phone, f"{address}#deal=616") as page:
        # Or move 20 would be timed while the browser is still optimising Python.
        page.evaluate("keys => probe.type(keys)", "1a" + "abba" * 200)
        pairs = [_move_times(page, 617 + turn) for turn in range(rounds)]
    early, late = map(median, zip(*pairs, strict=True))
    with visit(phone, address) as page:
        games = ((number, steps) for number in count(101) if (steps := winning_steps(number)))
        after_20 = _win(page, islice(games, 20))
        after_200 = _win(page, islice(games, 180))
    sizes = (
        f"{after_20.size / 1e6:.1f} to {after_200.size / 1e6:.1f} MB; "
        f"{after_20.python_objects} to {after_200.python_objects} Python objects"
    )
    return [
        Figure(
            "Move 2,000 beside move 20", late / early, "×", 1.5, f"{early:.1f} to {late:.1f} ms"
        ),
        Figure("Memory after 200 games beside 20", after_200.size / after_20.size, "×", 1.1, sizes),
    ]


def _move_times(page: Page, number: int) -> tuple[float, float]:
    """Pass a card from cell to cell; return the median times of moves 11-30 and 1,991-2,010."""
    moves = ["1a", *["ab", "ba"] * 1005][:2010]

    def timed(some: list[str]) -> float:
        return float(median(page.evaluate("moves => probe.timeMoves(moves)", some)))

    page.evaluate(_OPEN_DEAL, number)
    page.locator("#game-line", has_text="Par").wait_for()  # the search would slow the early moves
    timed(moves[:10])
    before = int(page.locator("#stats [data-stat=moves]").inner_text())  # with any sent home
    early = timed(moves[10:30])
    page.evaluate("keys => probe.type(keys)", "".join(moves[30:1980]))
    timed(moves[1980:1990])
    late = timed(moves[1990:])
    expect_stat(page, "moves", before + len(moves) - 10)
    return early, late


def _win(page: Page, games: Iterable[tuple[int, list[TapStep]]]) -> Memory:
    for number, steps in games:
        page.evaluate(_OPEN_DEAL, number)
        keys = "".join(step.keys for step in steps)
        page.evaluate("keys => (probe.type(keys), probe.frame())", keys)
        expect_stat(page, "score", 520)
    settle(page)
    page.add_script_tag(content=_LOOK_AT_PYTHON, type="py")
    python_size, objects = page.wait_for_function("() => window.python").json_value()
    page.evaluate("delete window.python")
    browser = page.context.new_cdp_session(page)
    browser.send("HeapProfiler.collectGarbage")
    heap = browser.send("Runtime.getHeapUsage")
    return Memory(heap["usedSize"] + heap["embedderHeapUsedSize"] + python_size, objects)
