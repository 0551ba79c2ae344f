"""The two places where a trial can run."""

import io
import json
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from freecell.engine.layouts import format_layout
from freecell.engine.notation import format_rules
from freecell.engine.position import Position
from freecell.site.node import NodeJs
from scripts import chromium
from scripts.host import running_host

HERE = Path(__file__).parent
ROOT = HERE.parents[1]

_PYODIDE = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("pyodide-lock.json", "python_stdlib.zip"),
)
_SOURCES = (
    *(f"freecell/{package}/**/*.py" for package in ("engine", "language", "solver")),
    "benchmarks/solver/trials.py",
)


class TimedAnswer(NamedTuple):
    seconds: float
    verdict: str = ""
    moves: str = ""
    losing_move: int | None = None
    never_free: Sequence[int] = ()
    most_home: int = 0

    @property
    def length(self) -> int:
        return len(self.moves.split())


class Runner(NamedTuple):
    in_browser: bool
    run: Callable[[str], str]  # as `trials.run`

    def answers(
        self, search: str, start: Position, seconds: float, moves: str = ""
    ) -> list[TimedAnswer]:
        """Run the search named `first`, `solve`, `par`, `turn`, `loss` or `review`."""
        position = {"layout": format_layout(start), "rules": format_rules(start.rules)}
        request = {"search": search, **position, "moves": moves, "seconds": seconds}
        return [TimedAnswer(**answer) for answer in json.loads(self.run(json.dumps(request)))]


class BrowserWorker:
    """A worker in Chromium, and what its page has seen so far."""

    def __init__(self, page: Page, version: str) -> None:
        self._page, self.version = page, version
        self.heap_bytes = self.long_tasks = 0

    def run(self, request: str) -> str:
        reply = self._page.evaluate("request => runTrial(request)", request)
        self.heap_bytes, self.long_tasks = reply["heap"], reply["longTasks"]
        return str(reply["answers"])


@contextmanager
def browser_worker() -> Iterator[BrowserWorker]:
    node = NodeJs(ROOT)
    node.install_packages()
    files = {name: (node.packages / "pyodide" / name).read_bytes() for name in _PYODIDE}
    files["index.html"] = (HERE / "page.html").read_bytes()
    files["worker.js"] = (HERE / "worker.js").read_bytes()
    files["sources.zip"] = _sources()
    with running_host() as host, sync_playwright() as tool, chromium.launch(tool) as browser:
        page = browser.new_page()
        page.goto(host.publish(files))
        yield BrowserWorker(page, browser.version)


def _sources() -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in (path for pattern in _SOURCES for path in ROOT.glob(pattern)):
            archive.write(path, path.relative_to(ROOT))
    return content.getvalue()
