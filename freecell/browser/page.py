"""Everything around the table: messages, the panel, the dialog and the live region."""

from collections.abc import Callable

from js import document

from freecell.browser.address import Address
from freecell.browser.dom import Event, find, listen, root
from freecell.browser.region import Region
from freecell.ui.nodes import Node, Sheet
from freecell.ui.widgets import sheet_parts

_LINES_OF_SPEECH = 6  # enough that one action's messages are all still there to be read


class DomPage:
    def __init__(self, address: Address) -> None:
        self.on_dismiss: Callable[[], None] = lambda: None
        self._address = address
        self._toast = Region(find("#toast"))
        self._notice = Region(find("#notice"))
        self._panel = Region(find("#panel"))
        self._viewer = Region(find("#viewer"))
        self._dialog = dialog = find("#sheet")
        self._sheet = Region(find("#sheet-content"))
        # An open dialog hides the rest of the page from a screen reader, so it has its own toast.
        self._sheet_toast = Region(find("#sheet-toast"))
        self._has_viewer = False
        self._speech = find("#speech")
        self._sheet_title = ""
        self._pressed_outside = False
        listen(dialog, "close", self._closed)
        listen(dialog, "pointerdown", self._press)
        listen(dialog, "click", self._click)

    def show_toast(self, text: str | None) -> None:
        self._toast.show(text)
        self._sheet_toast.show(text if self._sheet_title else None)

    def show_notice(self, notice: Node | None) -> None:
        self._notice.show(notice)

    def show_panel(self, panel: Node | None) -> None:
        self._panel.show(panel)

    def show_viewer(self, viewer: Node | None) -> None:
        self._viewer.show(viewer)
        had_viewer, self._has_viewer = self._has_viewer, viewer is not None
        if had_viewer != self._has_viewer:
            self._catch_back_button()
            find("#viewer input" if viewer else '[data-slot][tabindex="0"]').focus()

    def show_sheet(self, sheet: Sheet | None) -> None:
        dialog = self._dialog
        is_another = (title := sheet.title if sheet else "") != self._sheet_title
        self._sheet_title = title
        root.toggleAttribute("data-sheet", sheet is not None)
        self._catch_back_button()
        if sheet is None:
            dialog.close()
        if is_another:
            self._sheet.show()
            self._sheet_toast.show()
        if sheet is not None:
            self._sheet.show(*sheet_parts(sheet, self.on_dismiss))
            if not dialog.open:
                dialog.showModal()
            if is_another or not dialog.contains(document.activeElement):
                (dialog.querySelector("[autofocus]") or find("#sheet-title")).focus()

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

    def _catch_back_button(self) -> None:
        self._address.set_dialog(is_open=bool(self._sheet_title) or self._has_viewer)

    def _closed(self, _: Event) -> None:
        # The event comes late, and by then another sheet may have opened.
        if not self._dialog.open:
            self.on_dismiss()

    def _press(self, event: Event) -> None:
        self._pressed_outside = event.target == self._dialog

    def _click(self, event: Event) -> None:
        """The backdrop counts as the dialog itself; its content covers all the rest."""
        if self._pressed_outside and event.target == self._dialog:
            self.on_dismiss()
