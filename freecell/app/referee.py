"""After each change, says how the game stands: won, ready to finish, or stuck."""

from functools import partial
from typing import TYPE_CHECKING

from freecell.app.table import Change
from freecell.app.wins import Win
from freecell.engine.deals import UNWINNABLE
from freecell.engine.position import STANDARD
from freecell.engine.stuck import Stuck, stuck
from freecell.ui.widgets import button

if TYPE_CHECKING:
    from freecell.app.app import App

_STUCK = {
    Stuck.NO_MOVE: "No move is left. Undo to try another way.",
    Stuck.NO_PROGRESS: "No progress is possible: cards can only shuttle. Undo to try another way.",
}


class Referee:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._win: Win | None = None
        app.table.on_change.append(self._judge)

    def _judge(self, change: Change) -> None:
        app, table, screen = self._app, self._app.table, self._app.screen
        game, position = table.game, table.game.position
        how_stuck = None if table.is_duel else stuck(position)
        table.felt.set_flags({"stuck": "" if how_stuck and game.can_undo else None})
        if change is Change.LAID or not position.is_won:
            screen.page.show_panel(None)
        if table.is_duel:
            return
        if table.save.is_decided:
            self._decided(change)
        elif how_stuck and game.can_undo:
            review = button("", partial(app.review, game), "Review")
            screen.offer(_STUCK[how_stuck], review, button("", app.dealer.restart, "Restart"))
        elif how_stuck:
            screen.offer("This board has no way forward.")
        elif change is Change.LAID and game.number in UNWINNABLE and position.rules == STANDARD:
            screen.offer(f"Deal {game.number} is one of the very few that cannot be won.")

    def _decided(self, change: Change) -> None:
        """Nothing can stop the win now, so it is recorded now: leaving early cannot lose it."""
        table = self._app.table
        if not (self._win and self._win.is_on_table()):
            self._win = Win(self._app)
        if not table.game.position.is_won:
            self._app.screen.offer(
                "Every card can go home.", button("main", table.finish, "Finish")
            )
            return
        self._win.sum_up()
        if change is Change.PLAYED:
            table.felt.celebrate()
