"""The table explains itself until the player's first wins."""

from functools import partial
from itertools import islice

from freecell.app.session.events import Laid
from freecell.app.session.session import GameSession
from freecell.app.shell.board import BoardPresenter, Change
from freecell.app.shell.notices import Notice, Notices, Rank
from freecell.language import _, pgettext
from freecell.player.results import Results
from freecell.player.settings import Preferences
from freecell.ui.widgets import button

FIRST_WINS = 3


def retire_guides(
    session: GameSession,
    board: BoardPresenter,
    notices: Notices,
    preferences: Preferences,
    results: Results,
) -> None:
    """Turn the guides off, once, unless the player has made a choice about them."""

    def follow(change: Change) -> None:
        is_calm = isinstance(change, Laid) and session.mode.shows_tips and not board.cover
        if not is_calm or session.win or preferences.settings.outgrew_guides:
            return
        wins = len(list(islice((each for each in results if each.is_won), FIRST_WINS + 1)))
        if wins < FIRST_WINS:
            return
        if "guides" in preferences.chosen():
            preferences.change(outgrew_guides=True)
            return
        preferences.change(outgrew_guides=True, guides=False)
        if wins == FIRST_WINS:
            notices.watch(offer, board.scope)

    def offer() -> Notice | None:
        if preferences.settings.guides:
            return None
        keep = button(
            "",
            partial(preferences.change, guides=True),
            pgettext("turn the labels and tips back on", "Keep them"),
        )
        text = _("You know your way now, so the labels and tips are off.")
        return Notice(text, (keep,), Rank.INTRODUCTION)

    board.changes.listen(follow)
