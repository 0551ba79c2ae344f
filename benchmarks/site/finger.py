"""Touches that enter the browser as a screen's do, at about a person's pace."""

from playwright.sync_api import Page

from benchmarks.site.phone import settle

_PRESS_MS = 60
_DRAG_FRAMES = 20
_CENTRE = """(selector) => {
    const box = document.querySelector(selector).getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}"""


class Finger:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._screen = page.context.new_cdp_session(page)
        settle(page)
        page.evaluate("probe.watchPlay()")

    def tap(self, selector: str) -> float:
        """Return the milliseconds from the lift to the end of the next frame."""
        self._touch("touchStart", self._page.evaluate(_CENTRE, selector))
        self._page.wait_for_timeout(_PRESS_MS)
        self._touch("touchEnd")
        return float(self._page.evaluate("probe.lastTap()"))

    def drag(self, selector: str, onto: str) -> None:
        start, end = (self._page.evaluate(_CENTRE, each) for each in (selector, onto))
        self._touch("touchStart", start)
        for frame in range(1, _DRAG_FRAMES + 1):
            share = frame / _DRAG_FRAMES
            self._touch("touchMove", {at: start[at] + (end[at] - start[at]) * share for at in "xy"})
        self._touch("touchEnd")

    def _touch(self, kind: str, *points: dict[str, float]) -> None:
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points]})
