"""How quickly the table answers a finger."""

from statistics import median

from playwright.sync_api import BrowserContext, Page

from benchmarks.site.figures import Figure
from benchmarks.site.finger import Finger
from benchmarks.site.phone import TapStep, expect_stat, settle, visit, winning_steps
from freecell.engine.cards import RANKS, SUITS
from freecell.engine.game import Game
from freecell.engine.layouts import parse_layout
from freecell.engine.position import STANDARD
from freecell.player.modes import SOLO
from freecell.player.on_table import GAME, TABLE
from freecell.player.save import Save, format_save
from freecell.store.kinds import Stamped
from freecell.store.working import PREFIX

_TAPS, _TAPS_WHILE_THINKING = 20, 6  # in each round
_BETWEEN_MOVES_MS = 300  # a fast player
_FINISH_MS = 4500  # the last cards, the start of the cascade, and the summary


def measure(phone: BrowserContext, address: str, rounds: int) -> list[Figure]:
    taps: list[float] = []
    slow_taps: list[float] = []
    opening_taps: list[float] = []
    for turn in range(rounds):
        # New deals each round, or the game would resume, and know its par.
        first, second, third = range(11 + 3 * turn, 14 + 3 * turn)
        with visit(phone, f"{address}#deal={first}") as page:
            taps += _tap(page, winning_steps(first)[:_TAPS])
        with visit(phone, f"{address}#deal={second}") as page:
            page.locator("#game-line", has_text="Par").wait_for()
            slow_taps += _tap(_slowed(page), winning_steps(second)[:_TAPS])
        with visit(phone, f"{address}#deal={third}") as page:
            opening_taps += _tap(_slowed(page), winning_steps(third)[:_TAPS_WHILE_THINKING])
    with visit(phone, f"{address}#deal=3") as page:
        dragging = _drag(page, winning_steps(3)[:20])
    finishing = [task for turn in range(rounds) for task in _finish(phone, address, turn)]
    return [
        _taps("Tap to its frame", taps, 30),
        _taps("Tap to its frame, CPU slowed 4×", slow_taps, 70),
        _taps("The same, while the solver looks for par", opening_taps, 70),
        _long_tasks("20 drags", dragging),
        _long_tasks(f"{rounds} finishes of 52 cards", finishing),
    ]


def _slowed(page: Page) -> Page:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def _at_rest(page: Page) -> Finger:
    settle(page)
    page.evaluate("probe.takeLongTasks()")
    return Finger(page)


def _tap(page: Page, steps: list[TapStep]) -> list[float]:
    """Return the time of each tap that moves a card; one that only selects does less."""
    finger = _at_rest(page)
    times = []
    for step in steps:
        finger.tap(step.card)
        times.append(finger.tap(step.onto))
        expect_stat(page, "moves", step.moves_after)
        page.wait_for_timeout(_BETWEEN_MOVES_MS)
    return times


def _drag(page: Page, steps: list[TapStep]) -> list[float]:
    finger = _at_rest(page)
    for step in steps:
        finger.drag(step.card, step.onto)
        page.wait_for_timeout(_BETWEEN_MOVES_MS)
        expect_stat(page, "moves", step.moves_after)
    return list(page.evaluate("probe.takeLongTasks()"))


def _finish(phone: BrowserContext, address: str, turn: int) -> list[float]:
    """Each suit lies in order, so that one ace sent home brings all the others."""
    columns = ["".join(rank + suit for rank in reversed(RANKS)) for suit in SUITS]
    game = Game(parse_layout("/".join(columns + [""] * 8), STANDARD))
    save = Save(f"finish{turn:02}", game, 0, SOLO)
    with phone.new_page() as page:
        page.goto(f"{address}notices.txt")
        stored = {PREFIX + TABLE.stem: TABLE.line(GAME, Stamped(2**50 + turn, format_save(save)))}
        page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    with visit(phone, address) as page:
        finger = _at_rest(page)
        finger.tap('[data-card="AC"]')
        finger.tap('[data-slot="h"]')
        page.wait_for_timeout(_FINISH_MS)
        expect_stat(page, "score", 520)
        return list(page.evaluate("probe.takeLongTasks()"))


def _taps(name: str, times: list[float], target: int) -> Figure:
    return Figure(name, median(times), "ms", target, f"slowest {max(times):.0f}")


def _long_tasks(during: str, tasks: list[float]) -> Figure:
    detail = f"longest {max(tasks):.0f} ms" if tasks else ""
    return Figure(f"Long tasks in {during}", len(tasks), "tasks", 0, detail)
