"""The stages of a win on the table. `win.css` draws them."""

import js

from freecell.app.ports import Device
from freecell.browser.dom import find, find_all, listen, root
from freecell.timer import Timer

_SUITS_IN_TURN = "HSDC"
_SUIT_SECONDS = 13 * 0.024  # as in win.css
_WREATH_SECONDS = 3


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

    def _wheel(self, suits: str = _SUITS_IN_TURN) -> None:
        """A suit at a time: starting all 52 in one frame would be a long task."""
        if suits == _SUITS_IN_TURN:
            self._reveal()
        for card in find_all(f'[data-card][data-suit="{suits[0]}"]'):
            card.setAttribute("data-wheeling", "")
        if suits[1:]:
            self._timer.start(_SUIT_SECONDS, lambda: self._wheel(suits[1:]))
        else:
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
        for card in find_all("[data-wheeling]"):
            card.removeAttribute("data-wheeling")
        root.removeAttribute("data-celebrating")
        root.toggleAttribute("data-won", self._is_won)
