"""Offers sync once, when the player has something to lose."""

from functools import partial

from freecell.app.ports import Device
from freecell.app.routes import Go, Screen
from freecell.app.session.events import Laid
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter, Change
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.language import _
from freecell.player.dailies import current_streak
from freecell.player.online_records import SYNC_CODE
from freecell.player.results import Results
from freecell.player.settings import Preferences
from freecell.store.records import Choices
from freecell.ui.widgets import button

_STREAK, _GAMES = 3, 30
_AFTER_THE_CARDS = 1  # seconds


def offer_sync(
    session: GameSession,
    board: BoardPresenter,
    notices: Notices,
    preferences: Preferences,
    results: Results,
    online: Choices,
    device: Device,
    go: Go,
) -> None:
    def follow(change: Change) -> None:
        """A game with no move yet is the calm moment: a summary has enough to say."""
        is_calm = isinstance(change, Laid) and not (session.save.begun or session.save.replaced)
        if is_calm and not (preferences.settings.offered_sync or board.cover):
            board.scope.timer().start(_AFTER_THE_CARDS, consider)

    def consider() -> None:
        has_much = results.text().count("\n") >= _GAMES
        if online.text(SYNC_CODE) or not (
            has_much or current_streak(results, device.now()) >= _STREAK
        ):
            return
        preferences.change(offered_sync=True)
        text = _("Keep your games safe, and the same on all your devices?")
        offer = Notice(text, (button("", partial(go, Screen.SYNC), _("Sync")),), Rank.STANDING)
        notices.watch(lambda: None if online.text(SYNC_CODE) else offer, board.scope)

    board.changes.listen(follow)
