"""Says that the working copy has no room, for as long as that is so, and keeps trying."""

from functools import partial

from freecell.app.routes import Go, Screen
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.app.shell.panel import Panel
from freecell.language import _
from freecell.store.store import Store
from freecell.timer import Scheduler, Timer
from freecell.ui.widgets import button

_RETRY_SECONDS = 10


def warn_while_failing(
    store: Store, notices: Notices, panel: Panel, scheduler: Scheduler, go: Go
) -> None:
    retrying = Timer(scheduler)

    def warning() -> Notice | None:
        if not store.working.is_failing:
            return None
        text = _("This browser’s storage is full or turned off, so your game may not be saved.")
        backup = button("", partial(go, Screen.BACKUP), _("Backup"))
        make_room = button("", partial(go, Screen.MAKE_ROOM), _("Make room"))
        return Notice(text, (backup, make_room), Rank.WARNING)

    def retry() -> None:
        store.retry()
        follow()

    def follow() -> None:
        if store.working.is_failing and not retrying.is_running:
            retrying.start(_RETRY_SECONDS, retry)
        notices.refresh()
        panel.refresh()

    notices.watch(warning)
    store.saved.listen(lambda _none: follow() if store.working.is_failing else None)
    if store.working.is_failing:
        retrying.start(_RETRY_SECONDS, retry)
    # Not at once: a write fails in the middle of a change, which the screen must not show.
    store.working.failing.listen(lambda _is_failing: scheduler.later(0, follow))
