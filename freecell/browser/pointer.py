"""Touch, mouse and pen on the table, and presses of the toolbar."""

from js import document, window

from freecell.app.app import App
from freecell.browser.dom import Event, find, listen, spot_of

# A finger that lands in the gap between two piles, or just under one, meant a pile.
_NEAR_MISSES = ((-4, 0), (4, 0), (0, -8))
_ECHO_MS = 100


class Pointer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._fingers = fingers = app.fingers
        self._last_lift = float("-inf")
        table = find("#table")
        listen(table, "pointerdown", self._down)
        listen(window, "pointermove", self._move)
        listen(window, "pointerup", self._up)
        listen(window, "pointercancel", lambda event: fingers.cancel(event.pointerId))
        listen(window, "resize", lambda _: fingers.cancel_drag())
        listen(window, "blur", lambda _: fingers.cancel_drag())
        listen(table, "click", self._click)
        # No zoom after two taps, no menu after a long one, and no late click on what appears.
        listen(table, "touchend", lambda event: event.cancelable and event.preventDefault())
        listen(table, "contextmenu", lambda event: event.preventDefault())
        listen(find("#toolbar"), "click", self._command)

    def _down(self, event: Event) -> None:
        if event.button != 0:
            return
        x, y = event.clientX, event.clientY
        nearby = (spot_of(document.elementFromPoint(x + dx, y + dy)) for dx, dy in _NEAR_MISSES)
        spot = spot_of(event.target) or next(filter(None, nearby), "")
        self._fingers.down(event.pointerId, spot, x, y)

    def _move(self, event: Event) -> None:
        if self._fingers.are_down:
            self._fingers.move(event.pointerId, event.clientX, event.clientY)

    def _up(self, event: Event) -> None:
        if self._fingers.are_down:
            self._last_lift = event.timeStamp
            self._fingers.up(event.pointerId, event.clientX, event.clientY, event.timeStamp / 1000)

    def _click(self, event: Event) -> None:
        """Enter and a screen reader press a slot with a click alone."""
        slot = event.target.closest("[data-slot]")
        if slot and event.timeStamp - self._last_lift > _ECHO_MS:
            self._app.hand.press_pile(slot.dataset.slot)

    def _command(self, event: Event) -> None:
        if button := event.target.closest("[data-command]"):
            self._app.commands.run(button.dataset.command)
