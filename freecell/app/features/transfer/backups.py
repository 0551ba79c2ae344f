"""Backups: carrying progress to another device, as a file or through the clipboard."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from freecell.app.features.transfer.importing import Importing
from freecell.app.ports import Device
from freecell.app.routes import Go, Screen
from freecell.app.services.calendar import today
from freecell.app.services.sharing import Sharing
from freecell.app.session.session import GameSession
from freecell.app.shell.dialogs import Dialog, Dialogs
from freecell.engine.errors import BadInputError
from freecell.engine.text import decoded
from freecell.language import _
from freecell.player import backup
from freecell.player.online_records import KEYS
from freecell.store.collection import Travels
from freecell.store.store import Store
from freecell.store.transfer import gather, outbound
from freecell.ui.nodes import Sheet
from freecell.ui.widgets import action_row, error_line, quiet, row, rows


@dataclass
class Backups:
    dialogs: Dialogs
    session: GameSession
    store: Store
    importing: Importing
    sharing: Sharing
    device: Device
    go: Go
    _gathered: dict[str, str] | None = None

    def show(self, error: str = "") -> None:
        about = _(
            "A backup is a copy of your results, games and lessons. Importing one counts "
            "nothing twice."
        )
        secret = _("Keep the file to yourself: whoever has it can play online under your name.")
        pick = partial(self.device.pick_file, backup.MOST_BYTES, self._read_file)
        body = (
            error_line(error),
            quiet(about),
            rows(
                action_row("download", _("Export a file"), self._export),
                action_row("copy", _("Copy progress"), self._copy),
            ),
            quiet(secret if any(self.store.texts(KEYS).values()) else ""),
            rows(
                action_row("upload", _("Import a file"), pick),
                row("clipboard-paste", _("Paste progress"), partial(self.go, Screen.PASTE)),
            ),
        )
        back = partial(self.go, Screen.STATISTICS)
        self._get_ready(self.dialogs.open(Sheet(_("Backup"), body, back)))

    def _get_ready(self, dialog: Dialog) -> None:
        """Read the durable copy ahead, since Safari shares and copies only within the tap."""

        def keep(gathered: dict[str, str]) -> None:
            self._gathered = gathered if dialog.is_open else None

        dialog.own(partial(keep, {}))
        gather(self.store, keep)

    def _copy(self) -> None:
        self._write((Travels.EVERYWHERE,), self.sharing.copy)

    def _export(self) -> None:
        save = partial(self.device.save_file, f"freecell-{today(self.device)}.json")
        self._write((Travels.EVERYWHERE, Travels.IN_FILES), save)

    def _write(self, ways: tuple[Travels, ...], then: Callable[[str], None]) -> None:
        def write(gathered: dict[str, str]) -> None:
            then(backup.write_backup(outbound(self.store, gathered, ways)))

        self.session.store()
        self.device.ask_to_keep_storage()
        if self._gathered is None:
            gather(self.store, write)
        else:
            write(self._gathered)

    def _read_file(self, data: bytes | None) -> None:
        try:
            if data is None:
                raise backup.too_large()
            found = backup.read_backup(decoded(data))
        except BadInputError as fault:
            self.show(str(fault))
        else:
            self.importing.begin(found)
