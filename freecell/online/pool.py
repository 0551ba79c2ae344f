"""All the relays, used as one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from freecell.online.events import Event, Filter, Tags, unsigned
from freecell.online.frames import Answered
from freecell.online.identity import Key
from freecell.online.ports import Crypto, Device, Network
from freecell.online.relay import ROUTINE_GAP, Relay, RelayState
from freecell.online.timing import LONG_AGO, Chores
from freecell.timer import Cancel, Timer

_EVENTS_REMEMBERED = 500


class Watcher(NamedTuple):
    on_relay_up: Callable[[], None] = lambda: None
    on_relay_down: Callable[[], None] = lambda: None
    on_answer: Callable[[Relay, Answered], None] = lambda relay, answered: None


class Pool:
    """Keep one for the life of the page: it remembers when each relay was last written to."""

    def __init__(
        self,
        urls: Sequence[str],
        device: Device,
        network: Network,
        crypto: Crypto,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self.device = device
        self.crypto = crypto
        self.on_change = on_change
        self.chores = Chores(device)
        self.relays = [
            Relay(url, device, network, self.chores, self._changed, self._answered) for url in urls
        ]
        self._network = network
        self._watchers: dict[object, Watcher] = {}
        self._in_turn: Event | None = None
        self._last_turn = LONG_AGO
        self._next_turn = Timer(device)

    def states(self) -> dict[str, RelayState]:
        return {relay.url: relay.state for relay in self.relays}

    @property
    def is_down(self) -> bool:
        """Whether every relay has been tried, and none can be reached."""
        return all(relay.state is RelayState.DOWN for relay in self.relays)

    @property
    def is_refused(self) -> bool:
        """Whether some relays can be reached, but none of them takes our events."""
        states = set(self.states().values()) - {RelayState.DOWN}
        return bool(states) and states <= {RelayState.BUSY, RelayState.READ_ONLY}

    def connect(self) -> None:
        for relay in self.relays:
            if relay.state is RelayState.OFF:
                relay.connect()

    def reconnect(self) -> None:
        """Replace every socket: after sleep or a change of network, open ones may be dead."""
        for relay in self.relays:
            if relay.state is not RelayState.OFF:
                relay.connect()

    def disconnect(self) -> None:
        self._in_turn = None
        for relay in self.relays:
            relay.disconnect()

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

        cancels = [relay.listen(filter, hear, stored=stored) for relay in self.relays]

        def cancel() -> None:
            for each in cancels:
                each()

        return cancel

    def watch(self, watcher: Watcher) -> Cancel:
        ticket = object()
        self._watchers[ticket] = watcher

        def cancel() -> None:
            self._watchers.pop(ticket, None)

        return cancel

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
        if relay.state is RelayState.UP:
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
