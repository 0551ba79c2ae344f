"""Tells a player, once, that an earlier release put their Daily wins in the rankings."""

from collections.abc import Callable

from freecell.app.session.events import Played
from freecell.app.shell.board import BoardPresenter
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.language import _
from freecell.player.settings import Preferences
from freecell.ui.widgets import button


def tell_of_rankings(
    board: BoardPresenter, notices: Notices, preferences: Preferences, leave: Callable[[], None]
) -> None:
    def end() -> None:
        if preferences.settings.must_hear_of_rankings:
            preferences.change(must_hear_of_rankings=False)

    def leave_now() -> None:
        leave()
        end()
        notices.tell(_("You have left the rankings."))

    def notice() -> Notice | None:
        if not preferences.settings.must_hear_of_rankings:
            return None
        text = _("Your Daily wins are in the public rankings, under a made-up name.")
        return Notice(text, (button("", leave_now, _("Leave the rankings")),), Rank.STANDING, end)

    def follow(change: object) -> None:
        if isinstance(change, Played) and not board.cover:
            end()

    notices.watch(notice)
    board.changes.listen(follow)
