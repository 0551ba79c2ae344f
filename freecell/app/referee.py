"""After each change, says how the game stands: won, ready to finish, or stuck."""

from freecell.app.dealer import Dealer
from freecell.app.ports import Device
from freecell.app.screen import Screen
from freecell.app.table import Change, Table
from freecell.engine.autoplay import can_finish
from freecell.engine.deals import UNWINNABLE
from freecell.engine.position import STANDARD
from freecell.engine.stuck import Stuck, stuck
from freecell.player.results import WON, Results, result_of
from freecell.ui.screens.summary import win_summary
from freecell.ui.widgets import button
from freecell.ui.words import counted

_STUCK = {
    Stuck.NO_MOVE: "No move is left. Undo to try another way.",
    Stuck.NO_PROGRESS: "No progress is possible: cards can only shuttle. Undo to try another way.",
}


class Referee:
    def __init__(
        self, table: Table, screen: Screen, device: Device, dealer: Dealer, results: Results
    ) -> None:
        self._table = table
        self._screen = screen
        self._device = device
        self._dealer = dealer
        self._results = results
        table.on_change.append(self._judge)

    def _judge(self, change: Change) -> None:
        table, screen = self._table, self._screen
        game, position = table.game, table.position
        how_stuck = stuck(position)
        table.felt.set_flags({"stuck": "" if how_stuck and game.can_undo else None})
        if not position.is_won:
            screen.page.show_panel(None)
        if can_finish(position):
            self._decided(change)
        elif how_stuck:
            screen.offer(_STUCK[how_stuck], button("", self._dealer.restart, "Restart"))
        elif change is Change.LAID and game.number in UNWINNABLE and position.rules == STANDARD:
            screen.offer(f"Deal {game.number} is one of the very few that cannot be won.")

    def _decided(self, change: Change) -> None:
        """Nothing can stop the win now, so it is recorded now: leaving early cannot lose it."""
        table, screen = self._table, self._screen
        position = table.position
        moves = table.game.move_count + 52 - position.cards_home
        if table.save.begun:
            self._results.add([result_of(table.save, WON, moves, int(self._device.now()))])
        if not position.is_won:
            screen.offer("Every card can go home.", button("main", table.finish, "Finish"))
            return
        next_deal = button("main", self._dealer.new_deal, "New deal")
        screen.page.show_panel(win_summary(table.save, next_deal, timed=table.settings.clock))
        screen.announce(f"You won in {counted(moves, 'move')}.")
        if change is Change.PLAYED:
            table.felt.celebrate()
