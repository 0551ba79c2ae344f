"""The stages of a win: the last cards land, the cascade begins, and the summary rises before it."""

from typing import TYPE_CHECKING

import js

from freecell.app.ports import Device
from freecell.browser.dom import find, listen, root
from freecell.timer import Timer

if TYPE_CHECKING:
    from freecell.browser.cascade import Cascade

_SECONDS_BEFORE_THE_SUMMARY = 3.2  # the last card has set off by then


def wants_stillness() -> bool:
    return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)


class Celebration:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._timer = Timer(device)
        self._focusing = Timer(device)
        self._cascade: Cascade | None = None
        self._is_running = False
        self._is_won = root.hasAttribute("data-won")
        for kind in ("pointerdown", "keydown", "resize", "visibilitychange"):
            listen(js.window, kind, lambda _: self._skip(), capture=True)

    def show(self, *, won: bool) -> None:
        if won != self._is_won:
            self._is_won = won
            self._stop()

    def start(self, after_seconds: float) -> None:
        self._stop()
        if wants_stillness() or not self._device.is_visible():
            self._reveal()
            return
        self._is_running = True
        root.removeAttribute("data-won")
        root.setAttribute("data-celebrating", "")
        self._timer.start(after_seconds, self._bounce)

    def _bounce(self) -> None:
        from freecell.browser.cascade import Cascade

        self._timer.start(_SECONDS_BEFORE_THE_SUMMARY, self._reveal)
        self._cascade = Cascade(self._device, self._stop)

    def _skip(self) -> None:
        if self._is_running:
            if not root.hasAttribute("data-won"):
                self._reveal()
            self._stop()

    def _reveal(self) -> None:
        root.setAttribute("data-won", "")
        # Not now: focusing would force the restyle of 52 cards into this same task.
        self._focusing.start(0.1, lambda: find("#panel").focus())

    def _stop(self) -> None:
        self._is_running = False
        self._timer.stop()
        if self._cascade:
            self._cascade.stop()
            self._cascade = None
        root.removeAttribute("data-celebrating")
        root.toggleAttribute("data-won", self._is_won)
