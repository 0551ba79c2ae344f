"""Everything around the table: messages, the panel, the dialog and the live region."""

from collections.abc import Callable, Sequence

import js
from js import document
from pyodide.ffi import create_once_callable

from freecell.browser.address import Address
from freecell.browser.dom import Event, find, listen, root
from freecell.browser.folding import Folding
from freecell.browser.intl import speak_as_the_page_does
from freecell.browser.region import Region
from freecell.ui.nodes import Child, Node, Sheet
from freecell.ui.widgets import sheet_parts

_LINES_OF_SPEECH = 6  # enough that one action's messages are all still there to be read


class DomPage:
    def __init__(self, address: Address) -> None:
        self.on_dismiss: Callable[[], None] = lambda: None
        self.on_new_language: Callable[[], None] = lambda: None
        self._address = address
        self._game_line = Region(find("#game-line"))
        self._notice = Region(find("#notice"))
        self._panel = Region(find("#panel"))
        self._folding = Folding()
        self._viewer = Region(find("#viewer"))
        self._dialog = dialog = find("#sheet")
        self._sheet = Region(find("#sheet-content"))
        # An open dialog hides the rest of the page from a screen reader, so it has its own toast.
        self._sheet_toast = Region(find("#sheet-toast"))
        self._has_viewer = self._is_covered = False
        self._speech = find("#speech")
        self._identity: object = None  # of the dialog on show
        self._pressed_outside = False
        listen(dialog, "close", self._closed)
        listen(dialog, "pointerdown", self._press)
        listen(dialog, "click", self._click)

    def show_message(self, box: Node | None) -> None:
        self._show_in_tray(self._notice, box)

    def show_over_dialog(self, line: str) -> None:
        self._sheet_toast.show(line if line and self._identity else None)

    def show_game_line(self, line: Sequence[Child]) -> None:
        self._game_line.show(*line)

    def show_panel(self, panel: Node | None) -> None:
        self._show_in_tray(self._panel, panel)

    def show_viewer(self, viewer: Node | None) -> None:
        self._viewer.show(viewer)
        had_viewer, self._has_viewer = self._has_viewer, viewer is not None
        if had_viewer != self._has_viewer:
            if viewer:
                js.requestAnimationFrame(create_once_callable(lambda _time: self._focus_viewer()))
            else:
                _focus_table()

    def show_sheet(self, sheet: Sheet | None, identity: object) -> None:
        dialog = self._dialog
        is_another, self._identity = identity is not self._identity, identity
        root.toggleAttribute("data-sheet", sheet is not None)
        self._catch_back_button()
        if sheet is None:
            dialog.close()
            # The browser gives the focus back to what opened the dialog, if that is still there.
            if document.activeElement == document.body or dialog.contains(document.activeElement):
                _focus_table()
        if is_another:
            self._sheet.show()
            self._sheet_toast.show()
        if sheet is not None:
            self._sheet.show(*sheet_parts(sheet, self.on_dismiss))
            if not dialog.open:
                dialog.showModal()
            if is_another or not dialog.contains(document.activeElement):
                first = dialog.querySelector("[autofocus]") or find("#sheet-title")
                first.focus()
                if first.tagName == "INPUT":
                    first.select()  # so that typing replaces a suggestion

    def catch_back(self, is_covered: bool) -> None:
        if is_covered != self._is_covered:
            self._is_covered = is_covered
            self._catch_back_button()

    def change_language(self, code: str, then: Callable[[bool], None]) -> None:
        def arrive(has_worked: bool) -> None:
            if has_worked:
                speak_as_the_page_does()
                self.on_new_language()
            then(has_worked)

        js.freecellLanguage.change(code, create_once_callable(arrive))

    def announce(self, text: str) -> None:
        line = document.createElement("p")
        line.textContent = text
        self._speech.append(line)
        if self._speech.childElementCount > _LINES_OF_SPEECH:
            self._speech.firstElementChild.remove()

    def set_title(self, title: str) -> None:
        document.title = title

    def set_link(self, fragment: str) -> None:
        self._address.set_link(fragment)

    def _show_in_tray(self, region: Region, shown: Node | None) -> None:
        """If what had the focus goes, the table gets it."""
        had_focus = not region.is_empty and region.element.contains(document.activeElement)
        if region.show(shown):
            self._folding.follow_words()
        if had_focus and (region.is_empty or not region.element.contains(document.activeElement)):
            _focus_table()

    def _focus_viewer(self) -> None:
        """This waits for a frame, since it has the browser lay out the whole table again."""
        if self._has_viewer and not self._identity:
            find("#viewer input").focus()

    def _catch_back_button(self) -> None:
        self._address.set_dialog(is_open=bool(self._identity) or self._is_covered)

    def _closed(self, _: Event) -> None:
        # The event comes late, and by then another sheet may have opened.
        if self._identity and not self._dialog.open:
            self.on_dismiss()

    def _press(self, event: Event) -> None:
        self._pressed_outside = event.target == self._dialog

    def _click(self, event: Event) -> None:
        """The backdrop counts as the dialog itself; its content covers all the rest."""
        if self._pressed_outside and event.target == self._dialog:
            self.on_dismiss()


def _focus_table() -> None:
    find('[data-slot][tabindex="0"]').focus()
