"""An outbox, kept as one record of this device."""

from collections.abc import Callable

from freecell.engine.errors import BadInputError
from freecell.online.outbox import Outbox
from freecell.online.outbox_format import format_outbox, parse_outbox
from freecell.store.records import Choices


class StoredOutbox:
    def __init__(self, records: Choices, key: str) -> None:
        self._records, self._key = records, key
        self._last = "", Outbox()  # with its text: years of entries are slow to read

    def outbox(self) -> Outbox:
        """Return it for reading now. Only `edit_outbox` may change it, and does so in place."""
        text = self._records.text(self._key)
        if not text or text != self._last[0]:
            try:
                self._last = text, parse_outbox(text) if text else Outbox()
            except BadInputError:
                self._last = text, Outbox()
        return self._last[1]

    def edit_outbox(self, change: Callable[[Outbox], object]) -> None:
        """Make a change on top of what any tab has stored."""
        outbox, self._last = self.outbox(), ("", Outbox())
        change(outbox)
        self._last = format_outbox(outbox), outbox
        self._records.set(self._key, self._last[0])
