"""The built game on a phone-sized screen, with a view of what its worker is doing."""

import json
import math
import pickle
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

from playwright.sync_api import Page, Playwright

from benchmarks.site.phone import expect_stat, new_phone, visit
from freecell.engine.deals import deal
from freecell.engine.position import Position
from freecell.engine.rules import Move
from freecell.player.codes import board_code
from freecell.solver.questions import Request, Think
from scripts.host import running_host
from scripts.releases import loopback_site

PATIENCE = 60  # seconds
_POLL_MS = 40
_REPORT_MS = 200  # a long task is reported some time after it
_FIRST_DEAL = 1000  # no part measures it


class CoachPage:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._requests: list[Request] = []  # since the deal was opened
        self._seconds: dict[int, float] = {}  # that each took
        self.long_tasks: list[float] = []  # in milliseconds, while `watched`

    def open_deal(self, number: int) -> None:
        self._listen(0)
        self._requests.clear()
        self._page.evaluate("number => void (location.hash = `deal=${number}`)", number)
        self._page.locator('#game-line [data-stat="deal"]').get_by_text(
            str(number), exact=True
        ).wait_for()

    def open_board(self, position: Position) -> None:
        self._page.evaluate(
            """code => new Promise((resolve) => {
                addEventListener("hashchange", () => probe.frame().then(resolve), { once: true });
                location.hash = `board=${code}`;
            })""",
            board_code(position),
        )
        expect_stat(self._page, "score", position.score)

    def play(self, moves: Iterable[Move]) -> None:
        """Type single-card moves into a game that has just begun, with autoplay off."""
        keys = list(map(str, moves))
        self._page.evaluate("keys => probe.timeMoves(keys)", keys)
        expect_stat(self._page, "moves", len(keys))

    def follow(self, fragment: str) -> None:
        self._page.evaluate("fragment => void (location.hash = fragment)", fragment)

    def type(self, keys: str) -> None:
        self._page.keyboard.type(keys)

    def press(self, *names: str) -> None:
        for name in names:
            self._page.evaluate("name => coach.press(name)", name)

    def seconds_until(self, selector: str, text: str = "", patience: float = PATIENCE) -> float:
        """Return the time from the last press until something shows, or infinity."""
        wait = "details => coach.secondsUntil(...details)"
        return float(self._page.evaluate(wait, [selector, text, patience]))

    def wait_for(self, selector: str, text: str = "") -> None:
        if self.seconds_until(selector, text) == math.inf:
            raise AssertionError(f"The page never showed {selector} {text}.")

    def stat(self, name: str) -> int:
        return int(self._page.locator(f'#stats [data-stat="{name}"]').text_content() or 0)

    def text(self, selector: str) -> str:
        return self._page.locator(selector).text_content() or ""

    def let_think(self, seconds: float) -> None:
        """Wait so long, or until the worker rests."""
        deadline = monotonic() + seconds
        while (left := deadline - monotonic()) > 0:
            self._listen(min(_POLL_MS, 1000 * left))
            if self._requests and self._requests[-1].question is None:
                return

    def let_think_ahead(self, number: int) -> float:
        """Wait until a deal has been studied unasked, and return the seconds that it took."""
        deadline = monotonic() + PATIENCE
        while not any(_is_about(request, deal(number)) for request in self._requests):
            if monotonic() > deadline:
                raise AssertionError(f"The worker was never asked about deal {number}.")
            self._listen(_POLL_MS)
        self.let_think(deadline - monotonic())
        return sum(self._seconds.get(request.id, 0) for request in self._requests)

    def _listen(self, milliseconds: float) -> None:
        self._page.wait_for_timeout(milliseconds)
        for text in self._page.evaluate("coach.takeMessages()"):
            message = pickle.loads(text.encode("latin-1"))
            if isinstance(message, Request):
                self._requests.append(message)
            else:
                self._seconds[message.id] = message.seconds

    @contextmanager
    def watched(self) -> Iterator[None]:
        self._page.evaluate("probe.takeLongTasks()")
        yield
        self._page.wait_for_timeout(_REPORT_MS)
        self.long_tasks += self._page.evaluate("probe.takeLongTasks()")


def _is_about(request: Request, position: Position) -> bool:
    return isinstance(request.question, Think) and request.question.position == position


@contextmanager
def coach_page(playwright: Playwright, *, autoplay: bool) -> Iterator[CoachPage]:
    """Open the game for a new player, and wait until its worker is running and at rest."""
    settings = json.dumps({"version": 1, "welcomed": True, "autoplay": autoplay})
    with running_host() as host, new_phone(playwright) as phone:
        phone.add_init_script(path=Path(__file__).with_name("coach_probe.js"))
        address = host.publish(loopback_site())
        phone.pages[0].goto(f"{address}notices.txt")
        phone.pages[0].evaluate("text => localStorage['freecell.settings'] = text", settings)
        with visit(phone, f"{address}#deal={_FIRST_DEAL}") as page:
            game = CoachPage(page)
            game.let_think_ahead(_FIRST_DEAL)
            yield game
