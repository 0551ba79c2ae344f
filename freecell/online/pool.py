"""All the relays, used as one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from freecell.online.events import Event, Filter, Tags, unsigned
from freecell.online.frames import Answered
from freecell.online.identity import Key
from freecell.online.ports import Crypto, Network, TimeAndChance
from freecell.online.refusals import Refusal, likeliest
from freecell.online.relay import ROUTINE_GAP, Relay, RelayState
from freecell.online.timing import LONG_AGO, Chores
from freecell.timer import Cancel, Timer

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
    ) -> None:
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
        self._in_turn: Event | None = None
        self._last_turn = LONG_AGO
        self._next_turn = Timer(device)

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
        """Replace every socket: after sleep or a change of network, open ones may be dead."""
        self._up.clear()
        for relay in self._known.values():
            if relay.state is not RelayState.OFF:
                relay.connect()

    def disconnect(self) -> None:
        self._in_turn, self._is_wanted = None, False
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

    def send_in_turn(self, event: Event) -> None:
        """Write to one relay, as soon as one is due, unless a newer event takes its place.

        Everyone listens to every relay, so four of them carry four times the news of one.
        """
        self._in_turn = event
        self._take_turn()

    def listen(
        self, filter: Filter, on_event: Callable[[Event], None], *, stored: bool = True
    ) -> Cancel:
        """Pass on each matching event once, if its signature is good."""
        seen: dict[str, None] = {}

        def hear(event: Event) -> None:
            # Only a checked event is remembered, or a forged copy would shut out the real one.
            if event.id not in seen and self.crypto.verify(event):
                seen[event.id] = None
                if len(seen) > _EVENTS_REMEMBERED:
                    del seen[next(iter(seen))]
                on_event(event)

        def follow_list() -> None:
            for relay in cancels.keys() - self.relays:
                cancels.pop(relay)()
            for relay in self.relays:
                if relay not in cancels:
                    cancels[relay] = relay.listen(filter, hear, stored=stored)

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
                url, self.device, self._network, self.chores, self._changed, self._answered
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

    def _take_turn(self) -> None:
        up = [relay for relay in self.relays if relay.state is RelayState.UP]
        if not (self._in_turn and up):
            return
        now, relay = self.device.monotonic(), min(up, key=Relay.rested_in)
        # Spread evenly: a burst over all the relays would be followed by a long silence.
        wait = max(relay.rested_in(), self._last_turn + ROUTINE_GAP / len(up) - now)
        if wait <= 0 and relay.write(self._in_turn, routine=True):
            self._in_turn, self._last_turn = None, now
        else:
            self._next_turn.start(wait if wait > 0 else ROUTINE_GAP, self._take_turn)

    def _changed(self, relay: Relay) -> None:
        was_up = relay in self._up  # if so, only its last answer is new
        self._up.discard(relay)
        if relay.state is RelayState.UP:
            self._up.add(relay)
        if relay.state is RelayState.UP and not was_up:
            self._take_turn()
            for watcher in [*self._watchers.values()]:
                watcher.on_relay_up()
        elif relay.state is RelayState.DOWN:
            for watcher in [*self._watchers.values()]:
                watcher.on_relay_down()
        self.on_change()

    def _answered(self, relay: Relay, answered: Answered) -> None:
        for watcher in [*self._watchers.values()]:
            watcher.on_answer(relay, answered)
