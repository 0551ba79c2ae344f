"""Sends what is owed to each relay: the player's Daily wins, or their deletion."""

from collections.abc import Collection
from datetime import date

from freecell.app.ports import Device
from freecell.app.services.calendar import today
from freecell.app.services.relay_access import Agreement, RelayAccess
from freecell.online.outbox import Outbox
from freecell.online.publisher import Publisher
from freecell.player.archive import Archive
from freecell.player.entries import collect_wins, withdraw_wins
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
        relays.came_up.listen(lambda _none: None if self._sending else self.send_if_pressing())

    @property
    def is_sending(self) -> bool:
        return self._sending is not None

    def collect(self) -> None:
        """Put the wins that count in the outbox, and send them."""
        if self._relays.is_ranked:
            now, day = self._device.now(), today(self._device)
            collect_wins(self._results, self._archive, self._store, now, day, self.send)
        else:
            self.send()

    def withdraw(self, days: Collection[date]) -> None:
        withdraw_wins(days, self._results, self._archive, self._store, self.collect)

    def set_publishing(self, is_publishing: bool) -> None:
        self._store.edit_outbox(lambda outbox: outbox.set_publishing(is_publishing))
        self.collect()

    def delete_entries(self) -> None:
        """Asking for this is agreeing to connect for it. No win that was waiting goes first."""
        self._store.take_on_entries()
        self._store.edit_outbox(Outbox.delete_everything)
        if self._store.outbox().to_delete and not self._relays.has_agreed:
            self._relays.agree(Agreement.RANKINGS)
        self.send()

    def give_up_deleting(self, url: str) -> None:
        self._store.edit_outbox(lambda outbox: outbox.give_up_deleting(url))
        self.send()

    def send_if_pressing(self) -> None:
        if self._has_work():
            self.send()

    def send(self) -> None:
        """Try every relay again, even one that has refused. Only what is owed is written."""
        self._stop()
        outbox = self._store.outbox()
        if outbox.is_publishing and not (outbox.is_empty or self._relays.is_ranked):
            self._store.edit_outbox(lambda outbox: outbox.set_publishing(False))
        is_needed = (
            not outbox.is_empty if self._relays.has(Agreement.RANKINGS) else outbox.to_delete
        )
        if self._relays.has_agreed and (is_needed or self._store.retired()):
            self._sending = Scope(self._device)
            self._relays.load(self._sending, self._publish)
        self.changed.emit(None)

    def _publish(self, is_loaded: bool) -> None:
        def progress() -> None:
            if not any(each.is_busy for each in publishers):
                self._rest()
            self.changed.emit(None)

        if not (is_loaded and self._sending):
            self._rest()
            self.changed.emit(None)
            return
        sending, pool = self._sending, self._relays.hold(self._sending)
        publishers = [Publisher(pool, self._relays.key(), self._store)]
        publishers += [Publisher(pool, key, outbox) for key, outbox in self._store.retired()]
        for publisher in publishers:
            sending.own(publisher.close)
            publisher.send()
        for publisher in publishers:
            publisher.on_change = progress
        progress()

    def _has_work(self) -> bool:
        return self._store.outbox().has_work or bool(self._store.retired())

    def _rest(self) -> None:
        self._stop()
        if self._has_work():
            self._retry.start(self._retry_seconds, self.send_if_pressing)
            self._retry_seconds = min(2 * self._retry_seconds, _LONGEST_RETRY)
        else:
            self._retry_seconds = _FIRST_RETRY

    def _stop(self) -> None:
        sending, self._sending = self._sending, None
        if sending:
            sending.close()
