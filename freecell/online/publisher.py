"""Empties the outbox into the relays, each at its own pace."""

from collections.abc import Callable

from freecell.online.frames import Answered
from freecell.online.identity import Key
from freecell.online.outbox import OutboxStore
from freecell.online.pool import Pool, Watcher
from freecell.online.relay import Relay
from freecell.online.relay_updater import RelayUpdater
from freecell.online.signer import Signer


class Publisher:
    """Call `send` at first, and after each change to the outbox. Until it is closed, it follows
    the pool's list, and serves each relay that comes back."""

    def __init__(self, pool: Pool, key: Key, store: OutboxStore) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._pool, self._store = pool, store
        self._signer = Signer(pool, key, store)
        self._updaters: dict[str, RelayUpdater] = {}
        self._unwatch = pool.watch(
            Watcher(self._go_on, lambda: self.on_change(), self._hear, on_new_list=self.send)
        )

    @property
    def is_busy(self) -> bool:
        """Whether a relay that can be reached may yet take something."""
        outbox = self._store.outbox()
        return any(updater.is_busy(outbox) for updater in self._updaters.values())

    def send(self) -> None:
        if self._store.outbox().relays != (urls := self._pool.urls):
            self._store.edit_outbox(lambda outbox: outbox.use_relays(urls))
        self._signer.date_deletion()
        self._follow_outbox()
        for updater in [*self._updaters.values()]:
            updater.start()
        self.on_change()

    def close(self) -> None:
        self._unwatch()
        while self._updaters:
            self._updaters.popitem()[1].close()

    def _follow_outbox(self) -> None:
        """A relay that the player has removed is connected only while it owes a deletion."""
        deleting = (url for each in self._store.outbox().to_delete.values() for url in each)
        urls = dict.fromkeys([*self._pool.urls, *deleting])
        for url in self._updaters.keys() - urls:
            self._updaters.pop(url).close()
        for url in urls:
            if url not in self._updaters:
                updater = RelayUpdater(self._pool, url, self._signer, self._store, self._changed)
                self._updaters[url] = updater

    def _go_on(self) -> None:
        for updater in [*self._updaters.values()]:
            updater.go_on()

    def _hear(self, relay: Relay, answered: Answered) -> None:
        if updater := self._updaters.get(relay.url):
            updater.hear(answered)

    def _changed(self) -> None:
        self._follow_outbox()
        self._go_on()  # what one relay has taught us may be owed to the others
        self.on_change()
