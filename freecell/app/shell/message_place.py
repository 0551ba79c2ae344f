"""The table's one place for a message. The others that are due are a tap away, in the dialog."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from freecell.app.ports import Page
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.ui.message_boxes import Message, message_box, messages_sheet


class Buttons(Enum):
    """Where a message's buttons are while it waits behind another."""

    IN_THE_DIALOG = auto()
    BESIDE_A_LASTING_LINE = auto()  # which may stay for minutes, and has no buttons of its own
    BESIDE_ANY = auto()


class Due(NamedTuple):
    message: Message
    is_passing: bool = False
    reach: Buttons = Buttons.IN_THE_DIALOG


class MessagePlace:
    """What has just happened shows before what lasts, and of each sort a line before a notice."""

    def __init__(self, page: Page, dialogs: Dialogs) -> None:
        self._page = page
        self._dialogs = dialogs
        self._lines: Sequence[Due] = ()
        self._notices: Sequence[Due] = ()
        self._dialog: Dialog | None = None
        self._being_read: Sequence[Due] = ()  # passing messages, which the dialog outlasts

    def show_lines(self, lines: Sequence[Due]) -> None:
        self._lines = lines
        self._draw()

    def show_notices(self, notices: Sequence[Due]) -> None:
        """The most pressing comes first."""
        self._notices = notices
        self._draw()

    def _due(self) -> list[Due]:
        return sorted([*self._lines, *self._notices], key=lambda each: not each.is_passing)

    def _draw(self) -> None:
        if due := self._due():
            shown, *waiting = due
            near = [Buttons.BESIDE_ANY]
            if shown in self._lines and not shown.is_passing:
                near.append(Buttons.BESIDE_A_LASTING_LINE)
            carried = next((each.message.actions for each in waiting if each.reach in near), ())
            self._page.show_message(message_box(shown.message, carried, len(waiting), self._unfold))
        else:
            self._page.show_message(None)
        self._draw_dialog()

    def _unfold(self) -> None:
        self._being_read = [each for each in self._due() if each.is_passing]
        self._dialog = self._dialogs.open()
        self._draw_dialog()

    def _draw_dialog(self) -> None:
        if not (self._dialog and self._dialog.is_open):
            return
        if due := [*self._being_read, *(each for each in self._due() if not each.is_passing)]:
            self._dialog.show(messages_sheet([each.message for each in due], self._close_dialog))
        else:
            self._close_dialog()

    def _close_dialog(self) -> None:
        """A button may have opened another dialog in its place, which stays."""
        if self._dialog and self._dialog.is_open:
            self._dialogs.close()
