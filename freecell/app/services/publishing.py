"""Sends what is owed to each relay: the player's Daily wins, or their deletion."""

from freecell.app.ports import Device
from freecell.app.services.calendar import today
from freecell.app.services.relay_access import RelayAccess
from freecell.online.outbox import Outbox
from freecell.online.publisher import Publisher
from freecell.player.archive import Archive
from freecell.player.entries import collect_wins
from freecell.player.online_store import OnlineStore
from freecell.player.results import Results
from freecell.scope import Scope
from freecell.signals import Signal
from freecell.timer import Timer

# A relay can be away for days, so the wait doubles from the first of these to the second.
_FIRST_RETRY, _LONGEST_RETRY = 300, 3600  # seconds


class Publishing:
    def __init__(
        self,
        device: Device,
        results: Results,
        archive: Archive,
        store: OnlineStore,
        relays: RelayAccess,
    ) -> None:
        self.changed: Signal[None] = Signal()  # what is owed, or whether it is being sent
        self._device = device
        self._results, self._archive = results, archive
        self._store = store
        self._relays = relays
        self._sending: Scope | None = None
        self._retry = Timer(device)
        self._retry_seconds = _FIRST_RETRY

    @property
    def is_sending(self) -> bool:
        return self._sending is not None

    def collect(self) -> None:
        """Put the wins that count in the outbox, and send them."""
        if self._relays.has_agreed:
            now, day = self._device.now(), today(self._device)
            collect_wins(self._results, self._archive, self._store, now, day, self.send)

    def set_publishing(self, is_publishing: bool) -> None:
        self._store.edit_outbox(lambda outbox: outbox.set_publishing(is_publishing))
        self.collect()

    def delete_entries(self) -> None:
        self._store.edit_outbox(Outbox.delete_everything)
        self.send()

    def give_up_deleting(self, url: str) -> None:
        self._store.edit_outbox(lambda outbox: outbox.give_up_deleting(url))
        self.send()

    def send_if_pressing(self) -> None:
        if self._store.outbox().has_work:
            self.send()

    def send(self) -> None:
        """Try every relay again, even one that has refused. Only what is owed is written."""
        self._stop()
        if self._relays.has_agreed and not self._store.outbox().is_empty:
            self._sending = Scope(self._device)
            self._relays.load(self._sending, self._publish)
        self.changed.emit(None)

    def _publish(self, is_loaded: bool) -> None:
        def progress() -> None:
            if not publisher.is_busy:
                self._rest()
            self.changed.emit(None)

        if not (is_loaded and self._sending):
            self._rest()
            self.changed.emit(None)
            return
        publisher = Publisher(self._relays.hold(self._sending), self._relays.key(), self._store)
        self._sending.own(publisher.close)
        publisher.on_change = progress
        publisher.send()

    def _rest(self) -> None:
        self._stop()
        if self._store.outbox().has_work:
            self._retry.start(self._retry_seconds, self.send_if_pressing)
            self._retry_seconds = min(2 * self._retry_seconds, _LONGEST_RETRY)
        else:
            self._retry_seconds = _FIRST_RETRY

    def _stop(self) -> None:
        sending, self._sending = self._sending, None
        if sending:
            sending.close()
