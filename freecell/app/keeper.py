"""Stores the game on the table, without ever overwriting what another tab has played."""

from freecell.app.ports import Device
from freecell.app.screen import Screen
from freecell.engine.position import STANDARD
from freecell.player.profile import Profile
from freecell.player.save import Mode, Save, format_save, moves_in, new_id
from freecell.ui.view import TableView, picture

_FORKED = "This game was also played in another tab. Both are kept: see Unfinished, or the history."
_CLEARED = "This browser’s storage was cleared, so earlier games are not saved. This one is, again."


class Keeper:
    def __init__(self, screen: Screen, device: Device, profile: Profile) -> None:
        self._screen = screen
        self._device = device
        self._profile = profile
        self._id = self._moves = ""  # of the game that this tab last stored
        self._was_decided = False

    def keep(self, save: Save) -> bool:
        """Return False if nothing was stored, because another tab is ahead with this game."""
        save.touched = int(self._device.now())
        text = format_save(save)
        if self._is_overtaken(save):
            if moves_in(text) == self._moves:
                return False
            if not self._was_decided:
                save.id = new_id(self._device.random_below)
                text = format_save(save)
                self._screen.warn(_FORKED)
        self._profile.saves.keep(save.id, text)
        self._id, self._moves = save.id, moves_in(text)
        self._was_decided = save.is_decided
        return True

    def keep_picture(self, save: Save, view: TableView, clock: str) -> None:
        """Store what the next visit paints before Python starts."""
        has_link = save.mode is Mode.SOLO and save.game.start.rules == STANDARD and not save.rival
        deal, settings = save.game.number if has_link else None, self._profile.preferences.settings
        self._profile.storage.set("picture", picture(view, settings, clock, deal))

    def newer(self, save: Save) -> Save | None:
        """Return the game as another tab has played on with it, if it is still to be decided."""
        other = self._profile.saves.read(save.id) if self._is_overtaken(save) else None
        return other if other and not other.is_decided else None

    def forget(self) -> None:
        """The next game is laid on purpose, whatever is stored under its id."""
        self._id = ""

    def _is_overtaken(self, save: Save) -> bool:
        saves = self._profile.saves
        if save.id != self._id:
            return False
        if stored := saves.text_of(save.id):
            return moves_in(stored) != self._moves
        if saves.is_cleared():
            self._screen.warn(_CLEARED)
        return self._profile.results.of_save(save) is not None
