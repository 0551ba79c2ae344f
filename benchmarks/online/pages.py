"""The game in a browser that counts what its sockets carry, and times its tasks."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, Page

_PROBE = """
Object.assign(window, { bytes: 0, sockets: [], events: [] });
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        sockets.push(this);
        this.addEventListener("message", ({ data }) => (bytes += data.length));
    }
    send(text) {
        bytes += text.length;
        if (text.startsWith('["EVENT"')) events.push(text);
        super.send(text);
    }
};
"""


class Task(NamedTuple):
    elapsed: float  # milliseconds
    computing: float  # less whatever other programs took


@contextmanager
def watched_page(browser: Browser, address: str) -> Iterator[Page]:
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        context.add_init_script(_PROBE)
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector("html[data-snapshot-ready]", state="attached")
        yield page


@contextmanager
def traced_tasks(browser: Browser, page: Page) -> Iterator[list[Task]]:
    """Yield a list that, afterwards, holds the tasks of the page's main thread."""
    tasks: list[Task] = []
    browser.start_tracing(page=page, categories=["toplevel"])
    yield tasks
    events = json.loads(browser.stop_tracing())["traceEvents"]
    names = {(e["pid"], e["tid"]): e["args"]["name"] for e in events if e["name"] == "thread_name"}
    tasks += (
        Task(event["dur"] / 1000, event["tdur"] / 1000)
        for event in events
        if "tdur" in event and names.get((event["pid"], event["tid"])) == "CrRendererMain"
    )


def longest(tasks: list[Task]) -> str:
    elapsed, computing = map(max, zip(*tasks, strict=True))
    return f"longest task {elapsed:.0f} ms, or {computing:.0f} ms of processor time"
