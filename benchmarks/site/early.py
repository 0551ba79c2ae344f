"""What a player can see and do before Python is ready."""

from datetime import date

from playwright.sync_api import BrowserContext, Page

from benchmarks.site.finger import Finger, Point, centre_of
from benchmarks.site.phone import TapStep, expect_stat, visit
from freecell.engine.game import Game
from freecell.engine.rules import replay
from freecell.player.codes import Challenge, board_code, challenge_code
from freecell.solver.solve import solve
from freecell.solver.verdicts import Winnable

_POOR_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 0.75e6 / 8,
}
SLOW_CPU = {"Emulation.setCPUThrottlingRate": {"rate": 4}}


def kinds_of_link() -> dict[str, str]:
    """Return a fragment of each kind, by what it leads to."""
    start = Game.numbered(617).start
    win = next(filter(None, solve(start)))
    assert isinstance(win, Winnable)
    return {
        "a Daily": f"daily={date.today()}",
        "a challenge": f"challenge={challenge_code(Challenge(start, 617, win.line))}",
        "a board": f"board={board_code(replay(start, win.line[:10]))}",
        "a page": "daily",
    }


def cards_on_screen(page: Page) -> float:
    reached = page.evaluate("probe.reaches('painted')")
    assert reached["cards"] == 52
    return float(max(reached["painted"], page.evaluate("probe.firstPaint()")))


def aim(page: Page, step: TapStep) -> tuple[Point, Point]:
    """Find a move's two taps ahead of time: a player does not wait for a busy page to answer."""
    return centre_of(page, step.card), centre_of(page, step.onto)


def on_a_poor_network(phone: BrowserContext, address: str, step: TapStep) -> tuple[float, float]:
    """Return the times of the cards, and of the first move."""
    slowing = {"Network.enable": {}, "Network.emulateNetworkConditions": _POOR_NETWORK}
    with visit(phone, address, until="painted", devtools=slowing) as page:
        return cards_on_screen(page), _first_move(page, aim(page, step), step)


def on_a_slow_cpu(
    phone: BrowserContext, address: str, taps: tuple[Point, Point], step: TapStep
) -> float:
    with visit(phone, address, until="painted", devtools=SLOW_CPU) as page:
        return _first_move(page, taps, step)


def longest_task(page: Page) -> float:
    """Return how long a tap at the worst moment of this page's start would have gone unheard."""
    return float(page.evaluate("probe.longestTaskOfStart()"))


def longest_task_on_a_slow_cpu(phone: BrowserContext, address: str) -> float:
    with visit(phone, address, until="ready", devtools=SLOW_CPU) as page:
        return longest_task(page)


def _first_move(page: Page, taps: tuple[Point, Point], step: TapStep) -> float:
    finger = Finger(page)
    for point in taps:
        finger.tap_at(point)
    shown = finger.last_tap()
    expect_stat(page, "moves", step.moves_after)
    if not page.evaluate("probe.lastTapWasEarly()"):
        raise AssertionError("Python was ready before the first move was made.")
    return shown
