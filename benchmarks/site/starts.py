"""How soon the cards show and Python takes over, beside a one-line page on stock PyScript."""

from collections import defaultdict
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from benchmarks.site import early
from benchmarks.site.figures import Figure
from benchmarks.site.phone import TapStep, expect_stat, new_phone, visit, winning_steps
from freecell.site.build import CHECKOUT
from freecell.site.files import Files, read_folder
from scripts.host import running_host

_BASELINE = b"""<!doctype html>
<meta name="viewport" content="width=device-width">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.documentElement.setAttribute("data-ready", "")
</script>
"""
_CARDS_TARGET = 0.08
_PYTHON_TARGETS = {"first visit": 0.70, "return visit": 0.25}
_FIRST_MOVE_TARGET_MS = 100
_POOR = "first visit at 1.6 Mbit/s and 150 ms"
_SLOW = "return visit, CPU slowed 4×"


class _Times(NamedTuple):
    """Each by the kind of visit."""

    cards: defaultdict[str, list[float]]
    python: defaultdict[str, list[float]]
    first_move: defaultdict[str, list[float]]
    longest_task: defaultdict[str, list[float]]


def baseline_site() -> Files:
    packages = CHECKOUT / "node_modules"
    folders = {"pyscript": packages / "@pyscript/core/dist", "pyodide": packages / "pyodide"}
    return {"index.html": _BASELINE} | {
        f"{name}/{path}": content
        for name, folder in folders.items()
        for path, content in read_folder(folder).items()
    }


def measure(playwright: Playwright, site: Files, rounds: int) -> list[Figure]:
    baseline: list[float] = []
    times = _Times(defaultdict(list), defaultdict(list), defaultdict(list), defaultdict(list))
    steps, links = winning_steps(617), early.kinds_of_link()
    with running_host() as host, running_host() as other_host, running_host() as link_host:
        game, stock = host.publish(site), other_host.publish(baseline_site())
        # On an origin of its own, where Python never gets to start, every visit is a first one.
        unseen = link_host.publish(site)
        link_host.faults["*.wasm"] = "stall"
        host.cache_control = other_host.cache_control = "max-age=600"
        host.compress_now()
        link_host.compress_now()
        # In turn, so that a change in the machine's load falls on both alike.
        for _ in range(rounds):
            with new_phone(playwright) as phone:
                with visit(phone, stock, until="ready"):
                    pass
                with visit(phone, stock, until="ready") as page:
                    baseline.append(page.evaluate("probe.reaches('ready')")["ready"])
                _visit_and_return(phone, game, steps, times)
                _follow_links(phone, unseen, links, steps[0], times)
    return _figures(baseline, times)


def _visit_and_return(
    phone: BrowserContext, address: str, steps: list[TapStep], times: _Times
) -> None:
    def note(page: Page, kind: str) -> None:
        times.cards[kind].append(early.cards_on_screen(page))
        times.python[kind].append(page.evaluate("probe.reaches('ready')")["ready"])
        times.longest_task[kind].append(early.longest_task(page))

    played, next_step = steps[:30], steps[30]
    with visit(phone, f"{address}#deal=617") as page:
        note(page, "first visit")
        page.evaluate("keys => probe.type(keys)", "".join(step.keys for step in played))
    with visit(phone, address) as page:
        note(page, "return visit")
        expect_stat(page, "moves", played[-1].moves_after)
        taps = early.aim(page, next_step)
    times.longest_task[_SLOW].append(early.longest_task_on_a_slow_cpu(phone, address))
    times.first_move[_SLOW].append(early.on_a_slow_cpu(phone, address, taps, next_step))


def _follow_links(
    phone: BrowserContext, address: str, links: dict[str, str], step: TapStep, times: _Times
) -> None:
    cards, first_move = early.on_a_poor_network(phone, f"{address}#deal=617", step)
    times.cards[_POOR].append(cards)
    times.first_move[_POOR].append(first_move)
    for turn, (kind, link) in enumerate(links.items()):
        # The query keeps the page out of the browser's cache.
        with visit(phone, f"{address}?{turn}#{link}", until="painted") as page:
            times.cards[f"link to {kind}"].append(early.cards_on_screen(page))


def _figures(baseline: list[float], times: _Times) -> list[Figure]:
    def as_time(name: str, taken: list[float], target: float | None = None) -> Figure:
        return Figure(name, median(taken), "ms", target, _spread(taken))

    def as_ratio(name: str, taken: list[float], target: float) -> Figure:
        detail = f"{median(taken):.0f} ms; {_spread(taken)}"
        return Figure(name, median(taken) / median(baseline), "× baseline", target, detail)

    return [
        as_time("Baseline, return visit", baseline),
        *(
            as_ratio(f"52 cards on screen, {kind}", taken, _CARDS_TARGET)
            for kind, taken in times.cards.items()
            if kind != _POOR
        ),
        as_time(f"52 cards on screen, {_POOR}", times.cards[_POOR]),
        *(
            as_time(f"First move to its frame, {kind}", taken, _FIRST_MOVE_TARGET_MS)
            for kind, taken in times.first_move.items()
        ),
        *(
            as_time(f"Longest task while Python starts, {kind}", taken)
            for kind, taken in times.longest_task.items()
        ),
        *(
            as_ratio(f"Python in control, {kind}", taken, _PYTHON_TARGETS[kind])
            for kind, taken in times.python.items()
        ),
    ]


def _spread(times: list[float]) -> str:
    return f"{min(times):.0f} to {max(times):.0f}"
