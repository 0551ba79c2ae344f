"""Ways to make room that leave the results, and so the statistics and the streak, as they are."""

from functools import partial

from freecell.app.routes import Go, Screen
from freecell.app.session.switcher import GameSwitcher
from freecell.app.shell.dialogs import Dialogs
from freecell.language import _
from freecell.player.saves import Saves
from freecell.store.store import Store
from freecell.ui.nodes import Sheet, node
from freecell.ui.widgets import confirmation, quiet, row, rows


def show_make_room(
    dialogs: Dialogs, store: Store, saves: Saves, games: GameSwitcher, go: Go
) -> None:
    again = partial(go, Screen.MAKE_ROOM)

    def delete() -> None:
        for save in list(games.unfinished()):
            saves.discard(save)
        store.save(lambda _is_saved: again())

    title = _("Delete unfinished games")
    cost = _("All but the game on the table will be gone for good. They will not count as losses.")
    sure = confirmation(title, cost, _("Keep them"), _("Delete"), delete, again)
    ways = rows(
        row("archive", _("Backup"), partial(go, Screen.BACKUP), _("Keep a copy first")),
        row("trash-2", title, partial(dialogs.open, sure)),
    )
    store.retry()
    if store.working.is_failing:
        state = _("There is no room yet. Nothing here touches your statistics or streak.")
    else:
        state = _("There is room now, and everything is saved.")
    elsewhere = _("If that does not help, check this site’s storage in the browser’s settings.")
    body = (
        node("p", state, role="status"),
        ways,
        quiet(elsewhere if store.working.is_failing else ""),
    )
    dialogs.open(Sheet(_("Make room"), body))
