"""The two things said only once: how to move, and that the game can be installed."""

from functools import partial

from freecell.app.ports import Device, Install
from freecell.app.routes import Go, LessonNumber, Screen
from freecell.app.session.events import Played
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter, Change
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.language import _
from freecell.player.settings import Preferences
from freecell.ui.widgets import button


def welcome_newcomer(
    session: GameSession,
    board: BoardPresenter,
    notices: Notices,
    preferences: Preferences,
    device: Device,
    go: Go,
) -> None:
    def how_to_move() -> Notice | None:
        if preferences.settings.welcomed or session.save.begun:
            return None
        learn = button("main", partial(go, LessonNumber(1)), _("Learn to play"))
        if device.has_mouse():
            text = _(
                "Build four piles, from ace up to king. Click a card, then where it should go."
            )
        else:
            text = _("Build four piles, from ace up to king. Tap a card, then where it should go.")
        return Notice(text, (learn,), Rank.TIP)

    def offer_installing() -> None:
        offer = board.scope.child()

        def install() -> None:
            offer.close()
            go(Screen.INSTALL)

        actions = (button("", install, _("Install")),)
        notices.hold(Notice(_("Keep FreeCell on your home screen?"), actions, Rank.TIP), offer)

    def follow(change: Change) -> None:
        if not isinstance(change, Played) or not session.mode.shows_tips:
            return
        if not preferences.settings.welcomed:
            preferences.change(welcomed=True)
        # A challenge's summary compares two games, and needs all of a small screen.
        is_plain_win = session.game.position.is_won and not session.save.rival
        is_due = is_plain_win and not preferences.settings.offered_install
        if is_due and device.way_to_install() is not Install.NOT_OFFERED:
            preferences.change(offered_install=True)
            offer_installing()

    notices.watch(how_to_move)
    board.changes.listen(follow)
