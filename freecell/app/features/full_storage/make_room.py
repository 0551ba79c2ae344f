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
    cost = _("The game on the table stays. The others go, and do not count as losses.")
    sure = confirmation(title, cost, _("Keep them"), _("Delete"), delete, again)
    ways = rows(
        row("archive", _("Backup"), partial(go, Screen.BACKUP), _("Keep a copy of it all first")),
        row("trash-2", title, partial(dialogs.open, sure)),
    )
    store.retry()
    if store.working.is_failing:
        state = _("There is no room yet. Your statistics and your streak are not touched by these.")
    else:
        state = _("There is room now, and everything is saved.")
    elsewhere = _("If none of these helps, look in the browser’s settings for this site’s data.")
    body = (
        node("p", state, role="status"),
        ways,
        quiet(elsewhere if store.working.is_failing else ""),
    )
    dialogs.open(Sheet(_("Make room"), body))
