"""How soon the page shows the exact top 50, of entries spread unevenly over three relays."""

import random
import time
from contextlib import ExitStack
from datetime import date
from itertools import pairwise
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.online.duels import win_of
from benchmarks.online.pages import Task, longest, traced_tasks, watched_page
from freecell.engine.lines import format_line
from freecell.engine.position import CELLS
from freecell.online.contests import daily_draft
from freecell.online.events import Event, unsigned
from freecell.online.identity import name_of, new_key
from freecell.player.daily import deal_for
from freecell.site.build import finished_site, with_relays
from scripts import chromium
from scripts.host import running_host
from scripts.relays.native import NativeCrypto
from scripts.relays.processes import good_relay

_DAY = date.today()
_SHARES = (0.7, 0.35, 0.1)  # the chance that each relay has an entry
_RUNS = 3

# From a press of "Go online" until the page shows these names and is no longer fetching.
_FETCH = """(best) => new Promise((resolve) => {
    const dialog = document.querySelector("dialog");
    const began = performance.now();
    new MutationObserver(() => {
        const rows = [...dialog.querySelectorAll("[data-rank] > :first-child")];
        if (rows.length < 50 || dialog.querySelector(".ranking [role=status]").textContent) return;
        const names = rows.map((row) => row.childNodes[1].textContent);
        if (String(names) !== String(best)) return;
        requestAnimationFrame(() => resolve([performance.now() - began, window.bytes]));
    }).observe(dialog, { childList: true, subtree: true });
    setTimeout(() => resolve(null), 60_000);
    dialog.querySelector("button.main").click();
})"""


def report(sizes: list[int], false_entries: int) -> None:
    site = finished_site()
    with sync_playwright() as playwright, running_host() as host:
        browser = chromium.launch(playwright)
        for size in sizes:
            honest, false = _entries(size, false_entries)
            best = sorted(honest, key=lambda e: (len(e.content), -e.created_at, e.id))[:50]
            with ExitStack() as stack:
                urls = [stack.enter_context(good_relay(e)).url for e in _spread(honest + false)]
                address = host.publish(with_relays(site, urls))
                runs = [_measure(browser, address, best) for _ in range(_RUNS)]
            seconds, kilobytes, tasks = zip(*runs, strict=True)
            print(
                f"{size:,} entries and {false_entries:,} false: the exact top 50 in "
                f"{median(seconds):.2f} s and {median(kilobytes):.0f} kB (medians of {_RUNS}); "
                f"{longest([task for run in tasks for task in run])}"
            )


def _entries(size: int, false_entries: int) -> tuple[list[Event], list[Event]]:
    """Return honest entries of about 35 moves over the best, and false ones at the best."""
    crypto, chance, now = NativeCrypto(), random.Random(size), int(time.time())
    win = format_line(win_of(deal_for(_DAY)))

    def entry(line: str, age: int) -> Event:
        key, draft = new_key(crypto), daily_draft(_DAY, line)
        event = unsigned(key.public, now - age, draft.kind, draft.tags, draft.content)
        return event._replace(sig=crypto.sign(event, key.secret))

    extras = (max(0, round(chance.gauss(35, 11))) for _ in range(size))
    honest = [entry(_lengthened(win, extra), 600 + chance.randrange(86_400)) for extra in extras]
    # The dearest kind to refuse: legal until the last move.
    false = [entry(win[: -2 * (1 + n % 3)], chance.randrange(600)) for n in range(false_entries)]
    return honest, false


def _lengthened(line: str, extra: int) -> str:
    """Have the first card that goes to a cell wander there, through a cell that is still empty."""
    at = next(at for at in range(0, len(line), 2) if line[at + 1] in CELLS)
    cells = line[at + 1] + next(cell for cell in CELLS if cell != line[at + 1])
    stops = [line[at], *(cells[step % 2] for step in range(extra, -1, -1))]
    return line[:at] + "".join(map("".join, pairwise(stops))) + line[at + 2 :]


def _spread(events: list[Event]) -> list[list[Event]]:
    chance = random.Random(0)
    relays: list[list[Event]] = [[] for _ in _SHARES]
    for event in events:
        holders = [r for r, share in zip(relays, _SHARES, strict=True) if chance.random() < share]
        for relay in holders or relays[:1]:
            relay.append(event)
    return relays


def _measure(browser: Browser, address: str, best: list[Event]) -> tuple[float, float, list[Task]]:
    with watched_page(browser, address) as page:
        page.evaluate("location.hash = 'ranking'")
        page.get_by_role("button", name="Go online").wait_for()
        with traced_tasks(browser, page) as tasks:
            shown = page.evaluate(_FETCH, [name_of(event.pubkey) for event in best])
        if not shown:
            raise AssertionError("The page's top 50 is not the true one.")
        milliseconds, size = shown
        return milliseconds / 1000, size / 1000, tasks
