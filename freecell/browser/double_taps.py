"""When a button's first tap changes what lies there, the second tap of a double-tap was never
meant for the new thing."""

from math import dist
from typing import NamedTuple

from js import document, window

from freecell.browser.dom import Element, Event, listen
from freecell.ui.taps import DOUBLE_TAP_SECONDS

_NEAR = 24  # CSS pixels


class _ButtonPress(NamedTuple):
    button: Element
    point: tuple[float, float]
    time: float


class DoubleTapGuard:
    def __init__(self) -> None:
        self._first: _ButtonPress | None = None
        self._pointer = ""
        self._is_stray = False
        listen(window, "pointerdown", self._down, capture=True)
        listen(window, "click", self._click, capture=True)

    def _down(self, event: Event) -> None:
        first, is_same_pointer = self._first, event.pointerType == self._pointer
        self._first, self._pointer = None, event.pointerType
        self._is_stray = bool(first and is_same_pointer and _is_stray_after(first, event))
        if self._is_stray:
            event.stopImmediatePropagation()

    def _click(self, event: Event) -> None:
        # A key's click has a count of 0. A mouse counts a double-click as the player has set it.
        is_second = event.detail >= (2 if self._pointer == "mouse" else 1)
        was_stray, self._is_stray = self._is_stray, False
        if was_stray and is_second:
            event.stopImmediatePropagation()
            event.preventDefault()
        elif event.detail and (button := event.target.closest("button:not([data-slot])")):
            self._first = _ButtonPress(button, (event.clientX, event.clientY), event.timeStamp)


def _is_stray_after(first: _ButtonPress, event: Event) -> bool:
    is_soon = event.timeStamp - first.time <= 1000 * DOUBLE_TAP_SECONDS
    if not (is_soon and dist(first.point, (event.clientX, event.clientY)) <= _NEAR):
        return False
    now_there = document.elementFromPoint(*first.point)
    return not (now_there and first.button.contains(now_there))
