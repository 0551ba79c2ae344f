"""How quickly the table answers a finger."""

from statistics import median

from playwright.sync_api import BrowserContext, Page

from benchmarks.site.figures import Figure
from benchmarks.site.phone import Step, centre, expect_stat, settle, visit, winning_steps
from freecell.engine.cards import RANKS, SUITS
from freecell.engine.game import Game
from freecell.engine.layouts import parse_layout
from freecell.engine.position import STANDARD
from freecell.player.save import Mode, Save, format_save

_BETWEEN_MOVES_MS = 300  # a fast player
_DRAG_FRAMES = 20
_FINISH_MS = 4000  # the cascade, the summary and the start of the celebration


def measure(phone: BrowserContext, address: str, rounds: int) -> list[Figure]:
    with visit(phone, f"{address}#deal=1") as page:
        taps = _tap(page, winning_steps(1)[:30])
    with visit(phone, f"{address}#deal=2") as page:
        phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        slow_taps = _tap(page, winning_steps(2)[:30])
    with visit(phone, f"{address}#deal=3") as page:
        dragging = _drag(page, winning_steps(3)[:20])
    finishing = [task for turn in range(rounds) for task in _finish(phone, address, turn)]
    return [
        Figure("Tap to its frame", median(taps), "ms", 30, f"slowest {max(taps):.0f}"),
        Figure(
            "Tap to its frame, CPU slowed 4×",
            median(slow_taps),
            "ms",
            100,
            f"slowest {max(slow_taps):.0f}",
        ),
        _long_tasks("20 drags", dragging),
        _long_tasks(f"{rounds} finishes of 52 cards", finishing),
    ]


def _tap(page: Page, steps: list[Step]) -> list[float]:
    """Return the time of each tap that moves a card; one that only selects does less."""
    _watch(page)
    times = []
    for step in steps:
        page.touchscreen.tap(*centre(page, step.card))
        page.evaluate("probe.lastTap()")
        page.touchscreen.tap(*centre(page, step.onto))
        times.append(page.evaluate("probe.lastTap()"))
        expect_stat(page, "moves", step.moves_after)
        page.wait_for_timeout(_BETWEEN_MOVES_MS)
    return times


def _drag(page: Page, steps: list[Step]) -> list[float]:
    screen = page.context.new_cdp_session(page)

    def touch(kind: str, *points: tuple[float, float]) -> None:
        fingers = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    _watch(page)
    for step in steps:
        (x, y), (end_x, end_y) = centre(page, step.card), centre(page, step.onto)
        touch("touchStart", (x, y))
        for frame in range(1, _DRAG_FRAMES + 1):
            share = frame / _DRAG_FRAMES
            touch("touchMove", (x + (end_x - x) * share, y + (end_y - y) * share))
        touch("touchEnd")
        page.wait_for_timeout(_BETWEEN_MOVES_MS)
        expect_stat(page, "moves", step.moves_after)
    return list(page.evaluate("probe.takeLongTasks()"))


def _finish(phone: BrowserContext, address: str, turn: int) -> list[float]:
    """Each suit lies in order, so that one ace sent home brings all the others."""
    columns = ["".join(rank + suit for rank in reversed(RANKS)) for suit in SUITS]
    game = Game(parse_layout("/".join(columns + [""] * 8), STANDARD))
    save = Save(f"finish{turn:02}", game, 0, Mode.SOLO)
    with phone.new_page() as page:
        page.goto(f"{address}notices.txt")
        stored = {"freecell.table": save.id, f"freecell.game.{save.id}": format_save(save)}
        page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    with visit(phone, address) as page:
        _watch(page)
        page.touchscreen.tap(*centre(page, '[data-card="AC"]'))
        page.touchscreen.tap(*centre(page, '[data-slot="h"]'))
        page.wait_for_timeout(_FINISH_MS)
        expect_stat(page, "score", 520)
        return list(page.evaluate("probe.takeLongTasks()"))


def _watch(page: Page) -> None:
    settle(page)
    page.evaluate("probe.watchPlay()")


def _long_tasks(during: str, tasks: list[float]) -> Figure:
    detail = f"longest {max(tasks):.0f} ms" if tasks else ""
    return Figure(f"Long tasks in {during}", len(tasks), "tasks", 0, detail)
