"""A phone-sized touch screen with a profile of its own, and the ways to play on it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from freecell.engine.cards import CARD_CODES
from freecell.engine.game import Game
from freecell.engine.position import HOME, Place, Position
from freecell.engine.rules import Move
from freecell.solver.solve import solve
from freecell.solver.verdicts import Winnable
from scripts import chromium

_SETTLE_MS = 1000
_SEARCH_PAUSES = 200


class TapStep(NamedTuple):
    """One move, as a finger or a keyboard makes it."""

    card: str  # selectors
    onto: str
    keys: str
    moves_after: int


@contextmanager
def new_phone(
    playwright: Playwright, locale: str = "en-US", density: int = 1
) -> Iterator[BrowserContext]:
    screen = {
        "viewport": {"width": 390, "height": 844},
        "device_scale_factor": density,
        "has_touch": True,
        "is_mobile": True,
    }
    with (
        TemporaryDirectory() as profile,
        chromium.launch_with_profile(playwright, Path(profile), locale=locale, **screen) as phone,
    ):
        phone.add_init_script(path=Path(__file__).with_name("probe.js"))
        phone.pages[0].wait_for_timeout(_SETTLE_MS)
        yield phone


@contextmanager
def visit(
    phone: BrowserContext,
    address: str,
    until: str = "snapshot-ready",
    devtools: Mapping[str, dict[str, Any]] | None = None,
) -> Iterator[Page]:
    """Open an address in a new tab, once the browser is quiet, and wait for `data-UNTIL`.

    `devtools` holds commands to send to the tab first, with their parameters.
    """
    with phone.new_page() as page:
        settle(page)
        if devtools:
            session = phone.new_cdp_session(page)
            for command, parameters in devtools.items():
                session.send(command, parameters)
        page.goto(address, wait_until="commit")
        # Not wait_for_selector, whose polling would slow the page that it is timing.
        page.evaluate("state => probe.reaches(state)", until)
        yield page


def settle(page: Page) -> None:
    page.wait_for_timeout(_SETTLE_MS)


def winning_steps(number: int) -> list[TapStep]:
    """Return the moves that win a deal with autoplay on, or none if no win is quickly found."""
    game = Game.numbered(number)
    verdict = next(filter(None, islice(solve(game.start), _SEARCH_PAUSES)), None)
    if not isinstance(verdict, Winnable):
        return []
    steps, planned = [], Game.numbered(number)
    for move in verdict.line:
        card = planned.position.pile(move.source)[-1]
        planned.play(move)
        if (source := game.position.place_of(card)) != HOME:
            onto = _target(game.position, move.to)
            game.play(Move(source, move.to), autoplay=True)
            selector = f'[data-card="{CARD_CODES[card]}"]'
            steps.append(TapStep(selector, onto, source + move.to, game.move_count))
    return steps


def expect_stat(page: Page, name: str, value: int) -> None:
    """Make sure that what was timed really happened."""
    shown = page.evaluate(f"document.querySelector('#stats [data-stat={name}]').textContent")
    if shown != str(value):
        raise AssertionError(f"The page shows {name} {shown}, not {value}.")


def _target(position: Position, place: Place) -> str:
    if place != HOME and (pile := position.pile(place)):
        return f'[data-card="{CARD_CODES[pile[-1]]}"]'
    return f'[data-slot="{place}"]'
