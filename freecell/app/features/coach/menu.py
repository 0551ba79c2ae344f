"""The coach's own menu."""

from functools import partial

from freecell.app.routes import Command, Go, Review, Screen
from freecell.app.shell.dialogs import Dialogs
from freecell.engine.game import Game
from freecell.language import _
from freecell.ui.nodes import Sheet
from freecell.ui.widgets import quiet, row, rows
from freecell.ui.words import facts


def show_coach(dialogs: Dialogs, game: Game, go: Go) -> None:
    review = row(
        "chart-line",
        _("Review this game"),
        partial(go, Review(game)),
        _("See which moves cost most"),
    )
    solution = row(
        "play",
        _("Show a solution"),
        partial(go, Command.SHOW_SOLUTION),
        facts(_("From the position on the table"), _("counts as help")),
    )
    choices = rows(review if game.can_undo else None, None if game.position.is_won else solution)
    note = quiet(
        _("Once you have been shown a move of a deal, a win of it earns no star or record.")
    )
    dialogs.open(Sheet(_("Coach"), (choices, note), partial(go, Screen.MENU)))
