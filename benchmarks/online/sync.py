"""How soon a record reaches another device, and what that costs, through one relay."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.decade import decade
from benchmarks.online.pages import watched_page
from benchmarks.site.phone import winning_steps
from freecell.site.build import finished_site, with_relays
from scripts import chromium
from scripts.host import running_host
from scripts.relays.processes import good_relay

_GAMES_A_DAY = 10
_RESULTS = """() => Object.keys(localStorage).filter((key) => key.startsWith("freecell:results."))
    .reduce((count, key) => count + localStorage[key].split("\\n").length, 0)"""
_TYPE = """(keys) => [...keys].forEach((key) => document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })))"""
_ROUND_TRIP = """(url) => new Promise((resolve) => {
    const socket = new WebSocket(url);
    socket.onopen = () => {
        const began = performance.now();
        socket.onmessage = () => resolve(performance.now() - began, socket.close());
        socket.send(JSON.stringify(["REQ", "bare", { kinds: [34855], limit: 1 }]));
    };
})"""
_MINUTE = 60_000
_LONG_WAIT = 1_200_000


def report() -> None:
    with sync_playwright() as playwright, running_host() as host, good_relay() as relay:
        browser = chromium.launch(playwright)
        address = host.publish(with_relays(finished_site(), [relay.url]))
        with _veteran(browser, address) as laptop:
            began = time.monotonic()
            laptop.get_by_role("button", name="Turn on sync").click()
            code = laptop.locator("[data-sync-code]").get_attribute("data-sync-code")
            _until_done(laptop)
            results = laptop.evaluate(_RESULTS)
            print(f"Sending {results:,} results: {time.monotonic() - began:.0f} s, {_cost(laptop)}")
            print(f"A bare query of the relay: {laptop.evaluate(_ROUND_TRIP, relay.url):.0f} ms")
            with watched_page(browser, f"{address}#sync={code}") as phone:
                _join(phone, results)
                _play_a_day(laptop, phone)


@contextmanager
def _veteran(browser: Browser, address: str) -> Iterator[Page]:
    with watched_page(browser, address) as page:
        page.goto(f"{address}notices.txt")
        page.evaluate("keys => void Object.assign(localStorage, keys)", decade(abandons=False).keys)
        page.goto(f"{address}#sync")
        yield page


def _join(phone: Page, results: int) -> None:
    join = phone.get_by_role("button", name="Join")
    join.wait_for()
    began = time.monotonic()
    join.click()
    phone.evaluate("location.hash = 'statistics'")
    phone.get_by_role("dialog").get_by_text("3,650").first.wait_for()
    print(f"A new device shows the streak: {time.monotonic() - began:.1f} s")
    _until_done(phone)
    print(f"It has everything: {time.monotonic() - began:.1f} s")
    if phone.evaluate(_RESULTS) != results:
        raise AssertionError("The new device lacks some results.")


def _play_a_day(laptop: Page, phone: Page) -> None:
    """Play in bursts, with a pause half-way that is long enough for the game to be sent."""
    _cost(laptop)
    laptop.wait_for_timeout(_MINUTE)  # the history has used up this minute's writes
    seconds = []
    for number in range(3, 3 + _GAMES_A_DAY):
        *keys, last = (step.keys for step in winning_steps(number))
        laptop.evaluate(f"location.hash = 'deal={number}'")
        laptop.locator("#game-line", has_text=f"Deal {number}").wait_for()
        laptop.evaluate(_TYPE, "".join(keys))
        _until_done(laptop)
        laptop.wait_for_timeout(_MINUTE / 6)  # nobody wins more games in a minute
        before, began = phone.inner_text("dialog"), time.monotonic()
        laptop.evaluate(_TYPE, last)
        phone.wait_for_function(
            "was => document.querySelector('dialog').innerText != was", arg=before
        )
        seconds.append(time.monotonic() - began)
        _until_done(laptop)
    print(f"A win shows on the other device: {median(seconds):.1f} s, at most {max(seconds):.1f} s")
    print(f"A day of {_GAMES_A_DAY} games: {_cost(laptop)}")


def _until_done(page: Page) -> None:
    page.wait_for_selector("html[data-sync=done]", state="attached", timeout=_LONG_WAIT)


def _cost(page: Page) -> str:
    """Describe the events that the page has sent since this was last asked."""
    frames = page.evaluate("events.splice(0)")
    addresses = {json.loads(frame)[1]["tags"][0][1] for frame in frames}
    size = sum(map(len, frames)) / 1000
    return f"{len(frames)} events to {len(addresses)} addresses, {size:.0f} kB"
