"""The panel that sums up a game that has ended."""

from freecell.app.ports import Page
from freecell.app.shell.derived import Derived
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.ui.message_boxes import summary_box, summary_sheet
from freecell.ui.nodes import Node


class Panel(Derived[Node]):
    """Where cards are still out, the page folds a summary that has no room under them."""

    def __init__(self, page: Page, dialogs: Dialogs) -> None:
        super().__init__()
        self._page = page
        self._dialogs = dialogs
        self._dialog: Dialog | None = None

    def refresh(self) -> None:
        if not (summary := next(self._true_now(), None)):
            self._page.show_panel(None)
            self._close_dialog()
            return
        self._page.show_panel(summary_box(summary, self._unfold))
        if self._dialog and self._dialog.is_open:
            self._dialog.show(summary_sheet(summary, self._close_dialog))

    def _unfold(self) -> None:
        self._dialog = self._dialogs.open()
        self.refresh()

    def _close_dialog(self) -> None:
        """A button may have opened another dialog in its place, which stays."""
        if self._dialog and self._dialog.is_open:
            self._dialogs.close()
