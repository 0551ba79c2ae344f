"""Backups: carrying progress to another device, as a file or through the clipboard."""

from functools import partial
from typing import TYPE_CHECKING

from freecell.app.calendar import today
from freecell.engine.errors import BadInputError
from freecell.engine.text import decoded
from freecell.player import backup
from freecell.ui.nodes import Press, Sheet, node
from freecell.ui.widgets import deed, error_line, row, rows
from freecell.ui.words import counted

if TYPE_CHECKING:
    from freecell.app.app import App

_ABOUT = (
    "Your games are kept only in this browser. A backup carries your results, unfinished games "
    "and settings to another device. Importing one adds to what is here, and counts nothing twice."
)
_SECRET = "It also carries the key behind your online name, so keep it to yourself."


def show_backup(app: "App", back: Press, error: str = "") -> None:
    def download() -> None:
        app.device.download(f"freecell-{today(app.device)}.json", _backup_text(app))

    def opened(data: bytes | None) -> None:
        try:
            if data is None:
                raise BadInputError(backup.TOO_LARGE)
            found = backup.read_backup(decoded(data))
        except BadInputError as fault:
            show_backup(app, back, str(fault))
        else:
            bring_in(app, found)

    body = (
        node("p.quiet", _ABOUT),
        node("p.quiet", _SECRET) if app.online.store.key() else None,
        rows(
            deed("download", "Export a file", download),
            deed("copy", "Copy progress", partial(copy_progress, app)),
        ),
        rows(
            deed(
                "upload", "Import a file", lambda: app.device.pick_file(backup.MOST_BYTES, opened)
            ),
            row("clipboard-paste", "Paste progress", app.menus.paste),
        ),
        error_line(error),
    )
    app.screen.open(Sheet("Backup", body, back))


def copy_progress(app: "App") -> None:
    app.sharing.copy(_backup_text(app))


def bring_in(app: "App", found: backup.Backup) -> None:
    gained = backup.restore(app.profile, found)
    app.screen.close()
    app.change_settings()
    for save in gained.games:
        if save.id == app.table.save.id:
            app.table.lay(save)
    app.publish_wins()
    parts = (counted(gained.results, "result"), counted(len(gained.games), "unfinished game"))
    if gained.results or gained.games:
        app.screen.offer(f"The backup added {parts[0]} and {parts[1]}.")
    else:
        app.screen.offer("Every game in that backup was already here.")


def _backup_text(app: "App") -> str:
    app.table.keep()
    app.device.ask_to_keep_storage()
    return backup.write_backup(app.profile)
