"""How soon the cards show and Python takes over, beside a one-line page on stock PyScript."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import Page, Playwright

from benchmarks.site.figures import Figure
from benchmarks.site.phone import expect_stat, new_phone, visit, winning_steps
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
_TARGETS = {
    "52 cards on screen, first visit": 0.10,
    "52 cards on screen, return visit": 0.10,
    "Python in control, first visit": 0.70,
    "Python in control, return visit": 0.33,
}


def baseline_site() -> Files:
    packages = CHECKOUT / "node_modules"
    folders = {"pyscript": packages / "@pyscript/core/dist", "pyodide": packages / "pyodide"}
    return {"index.html": _BASELINE} | {
        f"{name}/{path}": content
        for name, folder in folders.items()
        for path, content in read_folder(folder).items()
    }


def measure(playwright: Playwright, site: Files, rounds: int) -> list[Figure]:
    times: defaultdict[str, list[float]] = defaultdict(list)
    steps = winning_steps(617)[:30]
    with running_host() as host, running_host() as other_host:
        game, stock = host.publish(site), other_host.publish(baseline_site())
        host.cache_control = other_host.cache_control = "max-age=600"
        host.compress_now()
        # In turn, so that a change in the machine's load falls on both alike.
        for _ in range(rounds):
            with new_phone(playwright) as phone:
                with visit(phone, stock, until="ready"):
                    pass
                with visit(phone, stock, until="ready") as page:
                    times["baseline"].append(page.evaluate("probe.reaches('ready')")["ready"])
                with visit(phone, f"{game}#deal=617") as page:
                    _note(page, "first visit", times)
                    page.evaluate("keys => probe.type(keys)", "".join(s.keys for s in steps))
                with visit(phone, game) as page:
                    _note(page, "return visit", times)
                    expect_stat(page, "moves", steps[-1].moves_after)

    baseline = median(times["baseline"])
    figures = [Figure("Baseline, return visit", baseline, "ms", None, _spread(times["baseline"]))]
    for name, target in _TARGETS.items():
        detail = f"{median(times[name]):.0f} ms; {_spread(times[name])}"
        figures.append(Figure(name, median(times[name]) / baseline, "× baseline", target, detail))
    return figures


def _note(page: Page, kind: str, times: dict[str, list[float]]) -> None:
    reached = page.evaluate("probe.reaches('ready')")
    assert reached["cards"] == 52
    presented = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
    times[f"52 cards on screen, {kind}"].append(max(reached["painted"], presented))
    times[f"Python in control, {kind}"].append(reached["ready"])


def _spread(times: list[float]) -> str:
    return f"{min(times):.0f} to {max(times):.0f}"
