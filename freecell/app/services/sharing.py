"""Text that leaves the game: by the share sheet, the clipboard, or shown to be copied by hand."""

from freecell.app.ports import Delivery, Device
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.messages import Messages
from freecell.language import _, in_use
from freecell.ui.nodes import Sheet, node
from freecell.ui.widgets import quiet


class Sharing:
    def __init__(self, device: Device, dialogs: Dialogs, messages: Messages) -> None:
        self._device = device
        self._dialogs = dialogs
        self._messages = messages

    def link(self, fragment: str) -> str:
        return f"{self._device.address()}{in_use.language.link_page}#{fragment}"

    def share(self, *lines: str) -> None:
        text = "\n".join(lines)
        self._device.share(text, lambda delivery: self._report(delivery, text))

    def copy(self, text: str) -> None:
        self._device.copy(text, lambda delivery: self._report(delivery, text))

    def _report(self, delivery: Delivery, text: str) -> None:
        if delivery is Delivery.COPIED:
            self._messages.say(_("Copied to the clipboard."))
        elif delivery is Delivery.FAILED:
            note = quiet(_("Select the text and copy it."))
            field = node("textarea", text, readonly=True, rows="6", aria_label=_("Text to copy"))
            self._dialogs.open_over(Sheet(_("Copy"), (note, field)))
