"""Keys, and moving the focus about the table."""

from js import document

from freecell.app.input.commands import Commands
from freecell.app.input.selection import Selection
from freecell.app.shell.dialogs import Dialogs
from freecell.browser.board_view import DomBoardView
from freecell.browser.dom import Event, find, listen, spot_of
from freecell.ui.geometry import neighbour
from freecell.ui.keys import ARROWS, key_meant


class Keyboard:
    def __init__(
        self, commands: Commands, selection: Selection, dialogs: Dialogs, view: DomBoardView
    ) -> None:
        self._commands = commands
        self._selection = selection
        self._dialogs = dialogs
        self._view = view
        listen(document, "keydown", self._press)
        listen(find("#table"), "focusin", lambda event: view.set_tab_stop(spot_of(event.target)))

    def _press(self, event: Event) -> None:
        if event.altKey:
            return
        control = event.ctrlKey or event.metaKey
        key = key_meant(str(event.key), str(event.code), control=control, shift=event.shiftKey)
        if self._commands.key(key, control=control, shift=event.shiftKey):
            event.preventDefault()
        elif key in ARROWS and not (control or self._is_off_the_table(event)):
            event.preventDefault()
            across, down = ARROWS[key]
            if event.shiftKey and down:
                self._selection.slide(down)
            else:
                self._arrow(across, down)

    def _is_off_the_table(self, event: Event) -> bool:
        return bool(self._dialogs.are_open or event.target.tagName == "INPUT")

    def _arrow(self, across: int, down: int) -> None:
        slot = self._view.tab_stop
        if spot_of(document.activeElement):
            slot = neighbour(self._view.slot_boxes(), slot, across, down)
        self._view.slots[slot].focus()
