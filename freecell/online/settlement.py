"""Hearing how a duel ended, after the player has left it."""

from collections.abc import Callable

from freecell.online.computer import computer_at
from freecell.online.duel import Phase
from freecell.online.duel_save import DuelSave
from freecell.online.live import KEPT_FOR, LiveDuel
from freecell.online.pool import Pool
from freecell.online.sides import TIME_LIMIT, at_time
from freecell.timer import Timer

_LISTENS_FOR = 45  # seconds, once the duel's clock has run out


def has_run_out(save: DuelSave, now: float) -> bool:
    return now * 1000 > save.starts_at + TIME_LIMIT


def is_overdue(save: DuelSave, now: float) -> bool:
    """Whether the relays will have dropped whatever the opponent said in time."""
    return has_run_out(save, now - KEPT_FOR)


def play_out(save: DuelSave) -> None:
    """End each side that is in our hands, as the time limit would."""
    if not save.is_live:
        save.theirs = computer_at(save, TIME_LIMIT)
    save.mine = at_time(save.mine, save.theirs, TIME_LIMIT)


class Settlement:
    """Sends our end, and listens for theirs until a little after the duel's clock runs out.

    `on_news` follows each change to `save`. `on_end` is told whether the duel is settled.
    """

    def __init__(
        self,
        pool: Pool,
        save: DuelSave,
        on_news: Callable[[], None],
        on_end: Callable[[bool], None],
    ) -> None:
        self._device, self._on_end = pool.device, on_end
        self._duel = LiveDuel(pool, save, is_left=True)
        self._duel.on_change = on_news
        self._next_look = Timer(pool.device)
        seconds_left = (save.starts_at + TIME_LIMIT) / 1000 - pool.device.now()
        seconds = min(max(seconds_left, 0), TIME_LIMIT / 1000) + _LISTENS_FOR
        self._ends_at = pool.device.monotonic() + seconds
        self._next_look.start(1, self._look)
        on_news()

    def close(self) -> None:
        self._next_look.stop()
        self._duel.close()

    def _look(self) -> None:
        is_settled = self._duel.is_settled or self._duel.phase is Phase.CALLED_OFF
        if is_settled or self._device.monotonic() >= self._ends_at:
            self.close()
            self._on_end(is_settled)
        else:
            self._next_look.start(1, self._look)
