"""What follows on this device when another device's records have arrived."""

from collections.abc import Callable
from dataclasses import dataclass

from freecell.app.features.sync.running import RunningSync
from freecell.app.session.session import GameSession
from freecell.app.shell.messages import Messages
from freecell.language import _
from freecell.player.online_store import OnlineStore
from freecell.sync.status import SyncStage
from freecell.timer import Scheduler, Timer


@dataclass
class Arrivals:
    sync: RunningSync
    session: GameSession
    messages: Messages
    online: OnlineStore
    scheduler: Scheduler
    is_mid_move: Callable[[], bool]
    on_new_name: Callable[[], None]
    _has_keys_to_compare = True

    def __post_init__(self) -> None:
        self._later = Timer(self.scheduler)
        self.sync.arrived.listen(lambda _none: self._catch_up())
        self.sync.changed.listen(lambda _none: self._settle_name())

    def _catch_up(self) -> None:
        self._has_keys_to_compare = True
        if self.is_mid_move():
            self._later.start(1, self._catch_up)
        elif self.session.catch_up():
            self.messages.say(_("Brought up to date from another device."))

    def _settle_name(self) -> None:
        """Only with all the other devices' records at hand does each pick the same."""
        if self._has_keys_to_compare and self.sync.status().stage is SyncStage.DONE:
            self._has_keys_to_compare = False
            if self.online.settle_on_one_name():
                self.on_new_name()
