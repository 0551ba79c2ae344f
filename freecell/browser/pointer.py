"""Touch, mouse and pen on the table, and presses of the toolbar."""

from js import document, window

from freecell.app.input.commands import Commands
from freecell.app.input.gestures import Gestures
from freecell.app.input.selection import Selection
from freecell.browser.dom import Event, find, listen, root, spot_of
from freecell.ui.spots import FELT, Spot

# A finger that lands in the gap between two piles, or just under one, meant a pile.
_NEAR_MISSES = ((-4, 0), (4, 0), (0, -8))
_ECHO_MS = 100
_RIGHT_BUTTON = 2
_ZOOMED = 1.05


class Pointer:
    def __init__(self, gestures: Gestures, selection: Selection, commands: Commands) -> None:
        self._gestures = gestures
        self._selection = selection
        self._commands = commands
        self._last_lift = float("-inf")
        self._peeked = FELT
        self._table = table = find("#table")
        listen(window, "pointerdown", self._down)
        listen(window, "pointermove", self._move)
        listen(window, "pointerup", self._up)
        listen(window, "pointercancel", lambda event: gestures.cancel(event.pointerId))
        listen(window, "resize", lambda _: gestures.cancel_drag())
        listen(window, "blur", lambda _: gestures.cancel_drag())
        listen(window, "blur", lambda _: self._peek(FELT))
        listen(window, "touchend", self._touch_end)
        listen(window.visualViewport, "resize", _note_zoom)
        listen(table, "click", self._click)
        listen(table, "contextmenu", lambda event: event.preventDefault())
        listen(find("#toolbar"), "click", self._command)

    def _down(self, event: Event) -> None:
        # Not the event's target: Chromium moves that to any button near the finger, even one that
        # lies under the cards.
        x, y = event.clientX, event.clientY
        under = document.elementFromPoint(x, y)
        if event.button == _RIGHT_BUTTON:
            self._peek(spot_of(under))
        elif event.button == 0 and under and self._table.contains(under):
            nearby = (spot_of(document.elementFromPoint(x + dx, y + dy)) for dx, dy in _NEAR_MISSES)
            spot = spot_of(under) or next(filter(None, nearby), "")
            self._gestures.down(event.pointerId, spot, x, y)

    def _move(self, event: Event) -> None:
        if self._gestures.has_presses:
            self._gestures.move(event.pointerId, event.clientX, event.clientY)

    def _up(self, event: Event) -> None:
        finger = event.pointerId
        self._peek(FELT)
        if self._gestures.is_pressing(finger):
            self._last_lift, is_click = event.timeStamp, event.pointerType == "mouse"
            time = event.timeStamp / 1000
            self._gestures.up(finger, event.clientX, event.clientY, time, is_click=is_click)

    def _peek(self, spot: Spot) -> None:
        if spot != self._peeked:
            self._peeked = spot
            self._selection.peek(spot)

    def _touch_end(self, event: Event) -> None:
        """No zoom after two taps, and no late click on a button nearby or on what appears."""
        is_ours = abs(event.timeStamp - self._last_lift) < 1 or self._table.contains(event.target)
        if is_ours and event.cancelable:
            event.preventDefault()

    def _click(self, event: Event) -> None:
        """Enter and a screen reader press a slot with a click alone."""
        slot = event.target.closest("[data-slot]")
        if slot and event.timeStamp - self._last_lift > _ECHO_MS:
            self._selection.press_pile(slot.dataset.slot)

    def _command(self, event: Event) -> None:
        if button := event.target.closest("[data-command]"):
            self._commands.run(button.dataset.command)


def _note_zoom(event: Event) -> None:
    root.toggleAttribute("data-zoomed", event.target.scale > _ZOOMED)
