"""Spreads a duel's progress over the relays, each of which may be written to only seldom."""

from freecell.online.events import Event
from freecell.online.pool import Pool
from freecell.online.relay import ROUTINE_GAP, Relay, RelayState
from freecell.online.timing import LONG_AGO
from freecell.timer import Timer

_HEARD_LATELY = 75  # seconds


class Rota:
    """The relays where the opponent is heard take turns, so four carry four times the news of one.

    The latest event reaches every other relay too, in case the opponent has moved there.
    """

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._heard_at: dict[Relay, float] = {}
        self._event: Event | None = None
        self._sent_to: set[Relay] = set()
        self._last_turn = LONG_AGO
        self._timer = Timer(pool.device)

    def note_heard_on(self, relay: Relay) -> None:
        self._heard_at[relay] = self._pool.device.monotonic()

    def send(self, event: Event) -> None:
        """Write to each relay when it is due, unless a newer event has taken this one's place."""
        self._event, self._sent_to = event, set()
        self._go_on()

    def stop(self) -> None:
        self._event = None
        self._timer.stop()

    def _go_on(self) -> None:
        if not (event := self._event):
            return
        now = self._pool.device.monotonic()
        up = [relay for relay in self._pool.relays if relay.state is RelayState.UP]
        shared = [r for r in up if now - self._heard_at.get(r, LONG_AGO) < _HEARD_LATELY] or up

        def due_in(relay: Relay) -> float:
            # Spread evenly: a burst over all the relays would be followed by a long silence.
            turn = self._last_turn + ROUTINE_GAP / len(shared) - now if relay in shared else 0
            return max(relay.rested_in(), turn)

        for relay in sorted(up, key=Relay.rested_in):
            if relay not in self._sent_to and due_in(relay) <= 0:
                self._sent_to.add(relay)
                if relay.write(event, routine=True) and relay in shared:
                    self._last_turn = now
        if waits := [due_in(relay) for relay in up if relay not in self._sent_to]:
            self._timer.start(min(waits), self._go_on)
