"""Chooses which game is on the table, and settles the one that leaves it."""

from freecell.app.ports import Device
from freecell.app.screen import Screen
from freecell.app.table import Table
from freecell.engine.deals import fresh_deal
from freecell.engine.game import Game
from freecell.player.profile import Profile
from freecell.player.results import LOST, result_of
from freecell.player.save import Mode, Save, new_id


class Dealer:
    def __init__(self, table: Table, screen: Screen, device: Device, profile: Profile) -> None:
        self._table = table
        self._screen = screen
        self._device = device
        self._profile = profile
        self._saves = profile.saves

    def begin(self, painted: int | None) -> None:
        """Lay the last game, or else the deal that the first paint chose."""
        game = Game.numbered(painted or fresh_deal(self._device.random_below))
        self._table.lay(self._saves.last_on_table() or self.save_for(game))

    def save_for(self, game: Game, mode: Mode = Mode.SOLO, date: str = "") -> Save:
        return Save(new_id(self._device.random_below), game, int(self._device.now()), mode, date)

    def give_up_for(self, game: Game) -> None:
        """Lay a new solo game. A solo game that it ends is lost; any other waits."""
        old = self._leaving()
        self.switch_to(self.save_for(game))
        if old and old.mode is Mode.SOLO:
            if old.begun and not old.is_decided:
                lost = result_of(old, LOST, old.game.move_count, int(self._device.now()))
                self._profile.record(lost, old.game)
            self._saves.discard(old)

    def restart(self) -> None:
        """Lay the same cards again."""
        game = self._table.game
        self._rewrite(Game(game.start, game.number), milliseconds=0)

    def go_on_from(self, viewed: Game) -> None:
        """Play on from a position that the coach has shown."""
        old, game = self._table.save, viewed.copy()
        if game.start == old.game.start and old.mode is not Mode.DUEL:
            self._rewrite(game, old.milliseconds)
        else:
            self.switch_to(self.save_for(game))
        self._table.save.begun = True
        self._table.assist()

    def open(self, wanted: Save, link: str = "") -> None:
        """Go to the game in progress that is like `wanted`, or else begin `wanted` itself."""

        def is_like(save: Save) -> bool:
            facts = [(s.mode, s.date, s.game.start, s.rival) for s in (save, wanted)]
            return facts[0] == facts[1]

        if is_like(self._table.save):
            self._screen.close()
            self._screen.page.set_link(link)
        else:
            self.switch_to(next(filter(is_like, self._saves.all()), wanted), link)

    def switch_to(self, save: Save, link: str = "") -> None:
        """Lay another game. The present one waits under Unfinished, and is no loss."""
        old = self._leaving()
        self._screen.page.set_link(link)
        self._table.lay(save)
        is_spent = old and (not old.begun or old.game.position.is_won)
        if old and is_spent and old.id != save.id and old.mode is not Mode.DUEL:
            self._saves.discard(old)

    def leave_duel(self) -> None:
        """Go back to the last game that was not a duel, or to a fresh deal."""
        others = (save for save in self._saves.all() if save.mode is not Mode.DUEL)
        fresh = Game.numbered(fresh_deal(self._device.random_below))
        self.switch_to(next(others, None) or self.save_for(fresh))

    def unfinished(self) -> list[Save]:
        return [save for save in self._saves.all() if save.id != self._table.save.id]

    def has_unfinished(self) -> bool:
        return self._saves.count() > 1

    def _rewrite(self, game: Game, milliseconds: int) -> None:
        """Give the table's game other moves. It is still the same game, unless it was won."""
        is_ours, old = self._leaving() is not None, self._table.save
        save = self.save_for(game, old.mode, old.date)
        save.assisted, save.rival, save.rival_key = old.assisted, old.rival, old.rival_key
        if is_ours and not old.is_decided:
            save.id, save.started, save.begun = old.id, old.started, old.begun
            save.milliseconds = milliseconds
        self._table.lay(save)
        if is_ours and save.id != old.id:
            self._saves.discard(old)

    def _leaving(self) -> Save | None:
        """Store the table's game, and return it unless its fate now lies with another tab."""
        self._screen.close()
        self._table.keep()
        return None if self._table.is_stale else self._table.save
