"""Gives a code up on one relay: tells the other devices to stop, and asks it to delete the rest."""

from collections.abc import Callable

from freecell.online.events import DELETION, SYNC, Event
from freecell.online.frames import Answer, Answered
from freecell.online.pool import Watcher
from freecell.online.relay import Relay
from freecell.scope import Scope
from freecell.sync.envelope import Envelope, fetch_every
from freecell.sync.parts import END, Part, part_text

_EVENTS_IN_A_DELETION = 20
_TRY_AGAIN = 10  # seconds


class Erasure:
    """`on_end` is told whether the relay agreed to it all. One that is down is waited for."""

    def __init__(
        self, scope: Scope, envelope: Envelope, relay: Relay, on_end: Callable[[bool], None]
    ) -> None:
        self._scope, self._envelope, self._relay = scope, envelope, relay
        self._on_end = on_end
        self._timer = scope.timer()
        self._sent: tuple[str, Callable[[], None]] | None = None
        scope.own(envelope.pool.watch(Watcher(on_answer=self._hear)))
        # First, or a device that is open would put back what is deleted.
        last_word = Part(part_text((), head=END))
        envelope.seal(scope, last_word, 0, lambda event: self._send(event, self._list))

    def _list(self) -> None:
        def hear(events: list[Event] | None) -> None:
            end = [self._envelope.address(END)]
            if events is None:
                self._on_end(False)
            else:
                self._delete([event for event in events if event.tagged("d") != end])

        fetch_every(self._scope, self._relay, self._envelope.everything, hear)

    def _delete(self, events: list[Event]) -> None:
        if not events:
            self._on_end(True)
            return
        some, rest = events[:_EVENTS_IN_A_DELETION], events[_EVENTS_IN_A_DELETION:]
        pool, key = self._envelope.pool, self._envelope.key
        tags = [("a", f"{SYNC}:{key.public}:{name}") for each in some for name in each.tagged("d")]
        tags += [("e", each.id) for each in some]
        newest = min(max(each.created_at for each in some), pool.now() + 600)
        deletion = pool.signed(key, DELETION, tuple(tags), "", after=newest)
        self._send(deletion, lambda: self._delete(rest))

    def _send(self, event: Event, then: Callable[[], None]) -> None:
        if self._relay.write(event):
            self._sent = event.id, then
            self._timer.start(_TRY_AGAIN, lambda: self._on_end(False))
        else:
            self._timer.start(1, lambda: self._send(event, then))

    def _hear(self, relay: Relay, answered: Answered) -> None:
        if relay is self._relay and self._sent and answered.event_id == self._sent[0]:
            (_id, then), self._sent = self._sent, None
            self._timer.stop()
            then() if answered.answer is Answer.ACCEPTED else self._on_end(False)
