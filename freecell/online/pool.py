"""All the relays, used as one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from freecell.online.events import Event, Filter, Tags, unsigned
from freecell.online.frames import Answered
from freecell.online.identity import Key
from freecell.online.ports import Crypto, Network, TimeAndChance
from freecell.online.refusals import Refusal, likeliest
from freecell.online.relay import Relay, RelayState
from freecell.online.timing import Chores
from freecell.timer import Cancel

_EVENTS_REMEMBERED = 500


class Watcher(NamedTuple):
    on_relay_up: Callable[[], None] = lambda: None
    on_relay_down: Callable[[], None] = lambda: None
    on_answer: Callable[[Relay, Answered], None] = lambda relay, answered: None
    on_new_list: Callable[[], None] = lambda: None


class Pool:
    """Keep one for the life of the page: it remembers when each relay was last written to."""

    def __init__(
        self,
        urls: Sequence[str],
        device: TimeAndChance,
        network: Network,
        crypto: Crypto,
        on_change: Callable[[], None] = lambda: None,
        allows: Callable[[int], bool] = lambda kind: True,
    ) -> None:
        """`allows` says whether the player has agreed to send events of a kind."""
        self._allows = allows
        self.device = device
        self.crypto = crypto
        self.on_change = on_change
        self.chores = Chores(device)
        self._network = network
        self._known: dict[str, Relay] = {}  # listed now or before
        self._borrowed: list[Relay] = []
        self._is_wanted = False
        self._up: set[Relay] = set()
        self.relays = [self._relay_at(url) for url in urls]
        self._watchers: dict[object, Watcher] = {}

    @property
    def urls(self) -> list[str]:
        return [relay.url for relay in self.relays]

    def use(self, urls: Sequence[str]) -> None:
        """Change the list at once. Whoever is listening goes on, on the new relays."""
        if list(urls) != self.urls:
            self.relays = [self._relay_at(url) for url in urls]
            self._follow_demand()
            for watcher in [*self._watchers.values()]:
                watcher.on_new_list()
            self.on_change()

    def borrow(self, url: str) -> tuple[Relay, Cancel]:
        """Return any relay, listed or not, and how to give it back. Nothing else is sent to it."""
        self._borrowed.append(relay := self._relay_at(url))
        self._follow_demand()

        def give_back() -> None:
            self._borrowed.remove(relay)
            self._follow_demand()

        return relay, give_back

    def states(self) -> dict[str, RelayState]:
        return {relay.url: relay.state for relay in self.relays}

    @property
    def is_down(self) -> bool:
        """Whether every relay has been tried, and none can be reached."""
        return all(relay.state is RelayState.DOWN for relay in self.relays)

    @property
    def refusal(self) -> Refusal | None:
        """The likely cause, if some relays can be reached but every one refuses our events."""
        causes = [relay.refusal for relay in self.relays if relay.state is not RelayState.DOWN]
        return likeliest(filter(None, causes)) if causes and all(causes) else None

    def connect(self) -> None:
        self._is_wanted = True
        self._follow_demand()

    def reconnect(self) -> None:
        """Replace every socket: after sleep or a change of network, open ones may be dead.

        A relay that was down counts as connecting again, so that nobody gives up on it meanwhile.
        """
        self._up.clear()
        for relay in self._known.values():
            if relay.state is not RelayState.OFF:
                relay.connect()

    def disconnect(self) -> None:
        self._is_wanted = False
        self._follow_demand()

    def now(self) -> int:
        """Return Unix seconds, corrected: relays refuse events from a clock that is far out."""
        return int(self.device.now() + self._network.clock_error())

    def signed(self, key: Key, kind: int, tags: Tags, content: str, *, after: int = 0) -> Event:
        """Return an event that replaces any made at the time `after`."""
        event = unsigned(key.public, max(self.now(), after + 1), kind, tags, content)
        return event._replace(sig=self.crypto.sign(event, key.secret))

    def send(self, event: Event) -> None:
        """Write to every relay now. For the few events that someone is waiting for."""
        for relay in self.relays:
            relay.write(event)

    def send_to_rested(self, event: Event) -> None:
        """Write to the relays that are due a routine event."""
        for relay in self.relays:
            relay.write(event, routine=True)

    def listen(
        self,
        filter: Filter,
        on_event: Callable[[Event], None],
        *,
        stored: bool = True,
        on_copy: Callable[[Relay], None] = lambda relay: None,
    ) -> Cancel:
        """Pass on each matching event once, if its signature is good.

        `on_copy` is told of every relay that brings such an event.
        """
        seen: dict[str, None] = {}

        def hear(relay: Relay, event: Event) -> None:
            # Only a checked event is remembered, or a forged copy would shut out the real one.
            if event.id not in seen and self.crypto.verify(event):
                seen[event.id] = None
                if len(seen) > _EVENTS_REMEMBERED:
                    del seen[next(iter(seen))]
                on_event(event)
            if event.id in seen:
                on_copy(relay)

        def follow_list() -> None:
            for relay in cancels.keys() - self.relays:
                cancels.pop(relay)()
            for relay in self.relays:
                if relay not in cancels:
                    cancels[relay] = relay.listen(filter, partial(hear, relay), stored=stored)

        def cancel() -> None:
            unwatch()
            for each in cancels.values():
                each()

        cancels: dict[Relay, Cancel] = {}
        unwatch = self.watch(Watcher(on_new_list=follow_list))
        follow_list()
        return cancel

    def watch(self, watcher: Watcher) -> Cancel:
        ticket = object()
        self._watchers[ticket] = watcher

        def cancel() -> None:
            self._watchers.pop(ticket, None)

        return cancel

    def _relay_at(self, url: str) -> Relay:
        if url not in self._known:
            self._known[url] = Relay(
                url,
                self.device,
                self._network,
                self.chores,
                self._changed,
                self._answered,
                self._allows,
            )
        return self._known[url]

    def _follow_demand(self) -> None:
        wanted = [*self.relays, *self._borrowed] if self._is_wanted else []
        for relay in self._known.values():
            if relay not in wanted:
                relay.disconnect()
                self._up.discard(relay)
            elif relay.state is RelayState.OFF:
                relay.connect()

    def _changed(self, relay: Relay) -> None:
        was_up = relay in self._up  # if so, only its last answer is new
        self._up.discard(relay)
        if relay.state is RelayState.UP:
            self._up.add(relay)
        if relay.state is RelayState.UP and not was_up:
            for watcher in [*self._watchers.values()]:
                watcher.on_relay_up()
        elif relay.state is RelayState.DOWN:
            for watcher in [*self._watchers.values()]:
                watcher.on_relay_down()
        self.on_change()

    def _answered(self, relay: Relay, answered: Answered) -> None:
        for watcher in [*self._watchers.values()]:
            watcher.on_answer(relay, answered)
