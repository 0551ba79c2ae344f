"""How hard the game works a phone, beside release 1.1: processor time, and the first paint."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import cycle, islice
from statistics import mean, median

from playwright.sync_api import BrowserContext, Page, Playwright

from benchmarks.site import early
from benchmarks.site.figures import Figure
from benchmarks.site.finger import Finger, centre_of
from benchmarks.site.phone import expect_stat, new_phone, visit, winning_steps
from freecell.site.files import Files
from scripts.host import running_host
from scripts.releases import RELEASE_1_1, released_site

_OLD, _NEW = "1.1", "now"
# Like most fresh deals, these are not in the shipped table of grades. Each takes about 100 moves.
_DEALS = (500_002, 500_003, 500_004, 500_005, 500_006)
_BETWEEN_MOVES_MS = 500
_AFTER_THE_WIN_MS = 12_000
_RETURNS_IN_A_ROUND = 5
_QUIET_SHARE = 0.1  # of one core

_THINKING, _MOVES, _WIN = "Thinking about a new deal", "The moves", "After the win"
_IDLE, _CARDS = "An idle minute", "Cards on a return visit, CPU slowed 4×"


class ProcessorTime:
    """The time used by all the browser's processes."""

    def __init__(self, phone: BrowserContext) -> None:
        assert phone.browser
        self._browser = phone.browser.new_browser_cdp_session()
        self._used: dict[int, float] = {}
        self.lap()

    def lap(self) -> float:
        """Return the seconds that have been used since the last lap."""
        processes = self._browser.send("SystemInfo.getProcessInfo")["processInfo"]
        before, self._used = self._used, {each["id"]: each["cpuTime"] for each in processes}
        return sum(used - before.get(id, 0) for id, used in self._used.items())

    def until_quiet(self, page: Page) -> float:
        """Return a lap that ends once the browser has had next to nothing to do for two seconds."""
        total = 0.0
        while True:
            began = time.monotonic()
            page.wait_for_timeout(2000)
            total += (lap := self.lap())
            if lap < _QUIET_SHARE * (time.monotonic() - began):
                return total


def _play(phone: BrowserContext, address: str, deal: int) -> Iterator[tuple[str, float]]:
    """The page has been open for a while, so starting Python and its worker is not counted."""
    steps, used = winning_steps(deal), ProcessorTime(phone)
    with visit(phone, f"{address}#deal={deal + 1000}") as page:
        page.locator("#game-line", has_text="Par").wait_for()
        used.until_quiet(page)
        page.evaluate("deal => void (location.hash = `deal=${deal}`)", deal)
        page.wait_for_timeout(3000)
        yield _THINKING, used.until_quiet(page)
        finger = Finger(page)
        for step in steps:
            finger.tap_at(centre_of(page, step.card))
            page.wait_for_timeout(_BETWEEN_MOVES_MS / 2)
            finger.tap_at(centre_of(page, step.onto))
            page.wait_for_timeout(_BETWEEN_MOVES_MS)
        yield _MOVES, used.lap() * 100 / steps[-1].moves_after
        page.wait_for_timeout(_AFTER_THE_WIN_MS)
        yield _WIN, used.lap()
        expect_stat(page, "score", 520)


def _idle(phone: BrowserContext, address: str, deal: int) -> Iterator[tuple[str, float]]:
    """The minute begins with a move, so the clock is running."""
    first, used = winning_steps(deal + 1000)[0], ProcessorTime(phone)
    with visit(phone, f"{address}#deal={deal + 1000}") as page:
        page.wait_for_timeout(2000)
        used.until_quiet(page)
        page.keyboard.type(first.keys)
        page.wait_for_timeout(1000)
        used.lap()
        page.wait_for_timeout(60_000)
        yield _IDLE, used.lap()
        expect_stat(page, "moves", first.moves_after)


def _rest(phone: BrowserContext, address: str) -> float:
    """Return what the browser itself uses in a minute, with only a page of plain text open."""
    with phone.new_page() as page:
        page.goto(f"{address}notices.txt")
        (used := ProcessorTime(phone)).until_quiet(page)
        page.wait_for_timeout(60_000)
        return used.lap()


def _return(phone: BrowserContext, address: str, _deal: int) -> Iterator[tuple[str, float]]:
    with visit(phone, address, until="painted", devtools=early.SLOW_CPU) as page:
        yield _CARDS, early.cards_on_screen(page)


def measure(playwright: Playwright, site: Files, rounds: int) -> list[Figure]:
    taken: dict[tuple[str, str], list[float]] = defaultdict(list)
    with ExitStack() as stack:
        phones = {
            release: (
                stack.enter_context(new_phone(playwright, density=2)),
                stack.enter_context(running_host()).publish(files),
            )
            for release, files in {_OLD: released_site(RELEASE_1_1), _NEW: site}.items()
        }
        for deal in islice(cycle(_DEALS), rounds):
            for part in (_play, _idle, *[_return] * _RETURNS_IN_A_ROUND):
                # In turn, so that a change in the machine's load falls on both alike.
                for release, (phone, address) in phones.items():
                    for name, value in part(phone, address, deal):
                        taken[release, name].append(value)
        floor = _rest(*phones[_NEW])

    def ratio(name: str, target: float | None, *parts: str) -> Figure:
        middle, unit = (median, "ms") if name == _CARDS else (mean, "s")
        new, old = (
            sum(middle(taken[release, part]) for part in parts or [name])
            for release in (_NEW, _OLD)
        )
        return Figure(name, new / old, "× 1.1", target, f"{new:.3g} and {old:.3g} {unit}")

    return [
        ratio("Processor time for a game of 100 moves", 0.5, _THINKING, _MOVES, _WIN),
        *(ratio(part, None) for part in (_THINKING, _MOVES, _WIN)),
        ratio(_IDLE, 0.2),
        Figure("A minute with only plain text open", floor, "s", None),
        ratio(_CARDS, 0.75),
    ]
