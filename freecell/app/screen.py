"""Telling the player things. Whatever is shown is also spoken."""

from collections.abc import Callable

from freecell.app.ports import Device, Page
from freecell.timer import Timer
from freecell.ui.nodes import Child, Sheet
from freecell.ui.widgets import notice
from freecell.ui.words import spoken


class Screen:
    def __init__(self, page: Page, device: Device) -> None:
        self.page = page
        self.is_covered = False  # by the dialog
        self.on_cover: list[Callable[[], None]] = []
        self._fading = Timer(device)
        self._warning_shows = False
        self._on_leave: Callable[[], None] | None = None

    def announce(self, text: str) -> None:
        """Say something to a screen reader alone."""
        self.page.announce(spoken(text))

    def say(self, text: str, *, lasting: bool = False) -> None:
        """Show a line for long enough to read it; a lasting one stays until `hush`."""
        self.page.show_toast(text)
        self.announce(text)
        self._fading.stop()
        if not lasting:
            self._fading.start(2.5 + len(text) / 25, self.hush)

    def hush(self) -> None:
        self._fading.stop()
        self.page.show_toast(None)

    def offer(self, text: str, *actions: Child) -> None:
        """Show a notice about the game as it stands, unless a warning is still unread."""
        if not self._warning_shows:
            self._show_notice(text, *actions)

    def warn(self, text: str, *actions: Child) -> None:
        """Show a notice that stays, whatever the game does, until `withdraw` is told to."""
        self.hush()
        self._show_notice(text, *actions)
        self._warning_shows = True

    def withdraw(self, *, warnings: bool = False) -> None:
        if warnings or not self._warning_shows:
            self._warning_shows = False
            self.page.show_notice(None)

    def open(self, sheet: Sheet, on_leave: Callable[[], None] | None = None) -> None:
        """Show a sheet, or redraw it. `on_leave` is called when another, or none, follows."""
        self._cover(sheet, on_leave)

    def leave(self) -> None:
        """End whatever the open sheet is doing, ahead of the one that will replace it."""
        left, self._on_leave = self._on_leave, None
        if left:
            left()

    def close(self) -> None:
        if self.is_covered:
            self._cover(None)

    def _show_notice(self, text: str, *actions: Child) -> None:
        self.page.show_notice(notice(text, lambda: self.withdraw(warnings=True), *actions))
        self.announce(text)

    def _cover(self, sheet: Sheet | None, on_leave: Callable[[], None] | None = None) -> None:
        if on_leave != self._on_leave:
            self.leave()
            self._on_leave = on_leave
        self.page.show_sheet(sheet)
        if self.is_covered != (sheet is not None):
            self.is_covered = sheet is not None
            for listener in self.on_cover:
                listener()
