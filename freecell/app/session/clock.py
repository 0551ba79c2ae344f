"""Counts the time spent on a game into its save."""

from collections.abc import Callable

from freecell.app.ports import Device
from freecell.player.save import Save
from freecell.timer import Timer

# Drawing each second is nearly all that a page at rest costs, and hurries a player who is thinking.
_RESTS_AFTER_MS = 8000


class Clock:
    def __init__(self, device: Device, on_tick: Callable[[], None]) -> None:
        self.is_resting = False  # it then ticks once a minute, until the game is next touched
        self._device = device
        self._on_tick = on_tick
        self._ticks = Timer(device)
        self._timed: Save | None = None
        self._since = self._touched = 0

    def time(self, save: Save | None) -> None:
        """Credit the time that has passed, then go on timing `save`; None stops the clock."""
        self._credit()
        was_ticking = save is self._timed and not self.is_resting
        self._timed, self._touched, self.is_resting = save, self._since, False
        if not save:
            self._ticks.stop()
        elif not was_ticking:
            self._await_tick(save)

    def _credit(self) -> None:
        now = round(self._device.monotonic() * 1000)
        if self._timed:
            self._timed.milliseconds += now - self._since
        self._since = now

    def _await_tick(self, save: Save) -> None:
        def tick() -> None:
            self._credit()
            self.is_resting = self._since - self._touched >= _RESTS_AFTER_MS
            self._on_tick()
            self._await_tick(save)

        period = 60_000 if self.is_resting else 1000
        self._ticks.start((period - save.milliseconds % period) / 1000, tick)
