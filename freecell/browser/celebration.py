"""The stages of a win on the table. `win.css` draws them."""

import js

from freecell.app.ports import Device
from freecell.app.timer import Timer
from freecell.browser.dom import find, listen, root

_WREATH_SECONDS = 4


def wants_stillness() -> bool:
    return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)


class Celebration:
    def __init__(self, device: Device) -> None:
        self._timer = Timer(device)
        self._focusing = Timer(device)
        self._is_running = False
        self._is_won = root.hasAttribute("data-won")
        for kind in ("pointerdown", "keydown"):
            listen(js.document, kind, lambda _: self._skip())

    def show(self, *, won: bool) -> None:
        """Lay the wreath at once, or clear it."""
        if won != self._is_won:
            self._is_won = won
            self._stop()

    def start(self, after_seconds: float) -> None:
        """Let the last cards reach home, then wheel them all into the wreath."""
        if wants_stillness():
            self._reveal()
            return
        self._is_running = True
        root.removeAttribute("data-won")
        root.setAttribute("data-celebrating", "")
        self._timer.start(after_seconds, self._wheel)

    def _wheel(self) -> None:
        self._reveal()
        self._timer.start(_WREATH_SECONDS, self._stop)

    def _skip(self) -> None:
        if self._is_running:
            self._stop()
            self._reveal()

    def _reveal(self) -> None:
        root.setAttribute("data-won", "")
        # Not now: focusing would force the restyle of 52 cards into this same task.
        self._focusing.start(0.1, lambda: find("#panel").focus())

    def _stop(self) -> None:
        self._is_running = False
        self._timer.stop()
        root.removeAttribute("data-celebrating")
        root.toggleAttribute("data-won", self._is_won)
