"""Keeps this tab level with the durable copy, and with whatever an old release has stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from freecell.app.ports import Device
from freecell.app.routes import Go, Screen
from freecell.app.session.events import Event, News
from freecell.app.session.session import GameSession
from freecell.app.shell.notices import Notices
from freecell.language import _
from freecell.player.old import has_old_keys
from freecell.player.results import Results
from freecell.player.saves import Saves
from freecell.store.cache import Cache
from freecell.store.store import Store
from freecell.ui.widgets import button

if TYPE_CHECKING:
    from freecell.player.old.migration import Migration

NEARLY_FULL = 4_700_000  # characters, of the 5,242,880 that a browser allows


@dataclass
class OldData:
    store: Store
    cache: Cache
    results: Results
    saves: Saves
    device: Device

    def read_keys(self) -> list[str]:
        """Return a sentence for each game that could not be read."""
        return self._migration().run() if has_old_keys(self.cache) else []

    def read_journal(self) -> None:
        def hear(entries: Sequence[str], erase: Callable[[], None]) -> None:
            if entries:
                self._migration().read_journal(entries, erase)

        self.device.read_old_journal(hear)

    def _migration(self) -> "Migration":
        from freecell.player.old.migration import Migration

        return Migration(self.store, self.cache, self.results, self.saves)


@dataclass
class Upkeep:
    store: Store
    session: GameSession
    notices: Notices
    go: Go

    def __post_init__(self) -> None:
        self.session.events.listen(self._follow)

    def recover(self) -> None:
        def conclude(size: int) -> None:
            self.session.catch_up()
            if size > NEARLY_FULL:
                text = _("This browser has little room left for your games. Keep a backup.")
                self.notices.tell(text, button("", partial(self.go, Screen.BACKUP), _("Backup")))

        self.store.recover(conclude)

    def _follow(self, event: Event) -> None:
        if event is News.STORAGE_CLEARED:
            self.store.durable.names(self._after_clearing, with_work=True)

    def _after_clearing(self, shelves_left: Sequence[str]) -> None:
        if not shelves_left:
            text = _("This browser’s storage was cleared, so your earlier games are gone.")
            self.notices.tell(text)
        self.recover()
