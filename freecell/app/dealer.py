"""Chooses which game is on the table, and settles the one that leaves it."""

from freecell.app.ports import Device
from freecell.app.screen import Screen
from freecell.app.table import Table
from freecell.engine.autoplay import can_finish
from freecell.engine.deals import fresh_deal
from freecell.engine.game import Game
from freecell.engine.position import STANDARD
from freecell.player.results import LOST, Results, result_of
from freecell.player.save import Mode, Save, new_id
from freecell.player.saves import Saves


class Dealer:
    def __init__(
        self, table: Table, screen: Screen, device: Device, saves: Saves, results: Results
    ) -> None:
        self._table = table
        self._screen = screen
        self._device = device
        self._saves = saves
        self._results = results

    def begin(self, linked: int | None, painted: int | None) -> None:
        """Lay the first game: the linked deal, else the last game, else the deal on show."""
        last = self._saves.last_on_table()
        if linked is None:
            number = painted or fresh_deal(self._device.random_below)
            self._table.lay(last or self._new_save(Game.numbered(number)))
        elif last and _is_deal(last, linked):
            self._table.lay(last)
        else:
            self._table.lay(self._save_for(linked))
            if last:
                self._shelve(last)

    def new_deal(self) -> None:
        """Give up the game on the table for a fresh deal."""
        self._screen.close()
        self._table.keep()
        old = self._table.save
        if old.begun and not can_finish(old.game.position):
            now = int(self._device.now())
            self._results.add([result_of(old, LOST, old.game.move_count, now)])
        self._lay(self._new_save(Game.numbered(fresh_deal(self._device.random_below))))
        self._saves.discard(old)

    def restart(self) -> None:
        """Lay the same cards again. It is still the same game, unless that one was won."""
        old = self._table.save
        again = self._new_save(Game(old.game.start, old.game.number), old.mode, old.date)
        again.assisted = old.assisted
        if can_finish(old.game.position):
            self.switch_to(again)
            return
        again.id, again.started, again.begun = old.id, old.started, old.begun
        self._screen.close()
        self._table.lay(again)

    def open_deal(self, number: int) -> None:
        """Go to a numbered deal: to the game in progress, if it has one."""
        is_on_table = _is_deal(self._table.save, number)
        self.switch_to(
            self._table.save if is_on_table else self._save_for(number), f"deal={number}"
        )

    def switch_to(self, save: Save, link: str = "") -> None:
        """Lay another game. The present one waits under Unfinished, and is no loss."""
        self._screen.close()
        self._table.keep()
        old = self._table.save
        self._lay(save, link)
        if old.id != save.id:
            self._shelve(old)

    def unfinished(self) -> list[Save]:
        return [save for save in self._saves.all() if save.id != self._table.save.id]

    def has_unfinished(self) -> bool:
        return self._saves.count() > 1

    def _lay(self, save: Save, link: str = "") -> None:
        self._screen.page.set_link(link)
        self._table.lay(save)

    def _shelve(self, save: Save) -> None:
        if not save.begun or save.game.position.is_won:
            self._saves.discard(save)

    def _save_for(self, number: int) -> Save:
        waiting = (save for save in self._saves.all() if _is_deal(save, number))
        return next(waiting, None) or self._new_save(Game.numbered(number))

    def _new_save(self, game: Game, mode: Mode = Mode.SOLO, date: str = "") -> Save:
        return Save(new_id(self._device.random_below), game, int(self._device.now()), mode, date)


def _is_deal(save: Save, number: int) -> bool:
    game = save.game
    return save.mode is Mode.SOLO and game.number == number and game.start.rules == STANDARD
