"""Shows that the coach is thinking about the position on the table, until that changes."""

from freecell.app.screen import Screen
from freecell.app.table import Table
from freecell.timer import Cancel


class Thinking:
    def __init__(self, table: Table, screen: Screen) -> None:
        self._table = table
        self._screen = screen
        self._cancel: Cancel | None = None
        table.on_change.append(lambda _: self.stop())

    @property
    def is_busy(self) -> bool:
        return self._cancel is not None

    def start(self, text: str, cancel: Cancel) -> None:
        self.stop()
        self._cancel = cancel
        self._table.felt.set_flags({"thinking": ""})
        self._screen.withdraw()
        self._screen.say(text, lasting=True)

    def stop(self) -> None:
        cancel, self._cancel = self._cancel, None
        if cancel:
            cancel()
            self._table.felt.set_flags({"thinking": None})
            self._screen.hush()
