"""Keys, and the one slot of the table that holds its place in the tab order."""

from js import document

from freecell.app.app import App
from freecell.browser.dom import Event, find, listen, spot_of
from freecell.browser.felt import DomFelt
from freecell.engine.position import COLUMNS
from freecell.ui.geometry import neighbour
from freecell.ui.keys import ARROWS


class Keyboard:
    def __init__(self, app: App, felt: DomFelt) -> None:
        self._app = app
        self._felt = felt
        self._slot = COLUMNS[0]
        listen(document, "keydown", self._press)
        listen(find("#table"), "focusin", self._focused)

    def _press(self, event: Event) -> None:
        if self._app.screen.is_covered or event.altKey:
            return
        key, control = str(event.key), event.ctrlKey or event.metaKey
        # The digit row of a French keyboard needs Shift to give digits.
        if str(event.code).startswith("Digit") and not event.shiftKey and not control:
            key = event.code[-1]
        if self._app.commands.key(key, control=control, shift=event.shiftKey):
            event.preventDefault()
        elif key in ARROWS and not control and event.target.tagName != "INPUT":
            event.preventDefault()
            self._arrow(*ARROWS[key])

    def _arrow(self, across: int, down: int) -> None:
        boxes = self._felt.slot_boxes()
        slot = self._slot if self._slot in boxes else COLUMNS[0]
        if spot_of(document.activeElement):
            if down and self._app.hand.slide_selection(slot, down):
                return
            slot = neighbour(boxes, slot, across, down)
        self._felt.slots[slot].focus()

    def _focused(self, event: Event) -> None:
        self._felt.slots[self._slot].tabIndex = -1
        self._slot = spot_of(event.target)
        event.target.tabIndex = 0
