"""Backups: carrying progress to another device, as a file or through the clipboard."""

from dataclasses import dataclass
from functools import partial

from freecell.app.ports import Device
from freecell.app.routes import Go, Screen
from freecell.app.services.calendar import today
from freecell.app.services.sharing import Sharing
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.dialogs import Dialogs
from freecell.app.shell.notices import Notices
from freecell.engine.errors import BadInputError
from freecell.engine.text import decoded
from freecell.language import _, ngettext
from freecell.player import backup
from freecell.player.online_store import OnlineStore
from freecell.player.profile import Profile
from freecell.ui.nodes import Sheet
from freecell.ui.widgets import action_row, error_line, quiet, row, rows
from freecell.ui.words import number, sentences


@dataclass
class Backups:
    dialogs: Dialogs
    notices: Notices
    board: BoardPresenter
    session: GameSession
    profile: Profile
    sharing: Sharing
    device: Device
    go: Go

    def show(self, error: str = "") -> None:
        about = _(
            "Your games are kept only in this browser. A backup carries your results, unfinished "
            "games, lessons and settings to another device. Importing one adds to what is here, "
            "and counts nothing twice."
        )
        secret = _("Whoever has it can play online under your name, so keep it to yourself.")
        pick = partial(self.device.pick_file, backup.MOST_BYTES, self._read_file)
        body = (
            quiet(about),
            quiet(secret if OnlineStore(self.profile.storage).key() else ""),
            rows(
                action_row("download", _("Export a file"), self._download),
                action_row("copy", _("Copy progress"), self.copy_progress),
            ),
            rows(
                action_row("upload", _("Import a file"), pick),
                row("clipboard-paste", _("Paste progress"), partial(self.go, Screen.PASTE)),
            ),
            error_line(error),
        )
        self.dialogs.open(Sheet(_("Backup"), body, partial(self.go, Screen.STATISTICS)))

    def copy_progress(self) -> None:
        self.sharing.copy(self._text())

    def bring_in(self, found: backup.Backup) -> None:
        self.dialogs.close()
        gained = backup.restore(self.profile, found)
        self.session.catch_up()
        self.board.scope.own(self.notices.tell(_report(gained)))

    def _download(self) -> None:
        self.device.download(f"freecell-{today(self.device)}.json", self._text())

    def _read_file(self, data: bytes | None) -> None:
        try:
            if data is None:
                raise backup.too_large()
            found = backup.read_backup(decoded(data))
        except BadInputError as fault:
            self.show(str(fault))
        else:
            self.bring_in(found)

    def _text(self) -> str:
        self.session.store()
        self.device.ask_to_keep_storage()
        return backup.write_backup(self.profile)


def _report(gained: backup.Gained) -> str:
    results = ngettext(
        "The backup added {count} result.", "The backup added {count} results.", gained.results
    )
    games = ngettext(
        "It brought {count} unfinished game.", "It brought {count} unfinished games.", gained.games
    )
    lessons = ngettext(
        "It brought your stars from {count} lesson.",
        "It brought your stars from {count} lessons.",
        gained.lessons,
    )
    if gained.is_whole and not (gained.results or gained.games or gained.lessons):
        return _("Every game in that backup was already here.")
    return sentences(
        results.format(count=number(gained.results)),
        games.format(count=number(gained.games)) if gained.games else "",
        lessons.format(count=gained.lessons) if gained.lessons and gained.is_whole else "",
        "" if gained.is_whole else _("There was no room for the rest, so keep the backup."),
    )
