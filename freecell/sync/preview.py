"""Looking at what a code holds, before joining. Nothing is written, and nothing is kept."""

from collections.abc import Callable
from functools import partial

from freecell.documents import Document
from freecell.online.events import Event
from freecell.online.relay import Relay, RelayState
from freecell.scope import Scope
from freecell.sync.envelope import Envelope, fetch_every
from freecell.sync.parts import END, Part


class Preview:
    def __init__(self, scope: Scope, envelope: Envelope, on_change: Callable[[], None]) -> None:
        self.has_ended = False
        self.has_an_answer = False
        self._heads: dict[str, Part] = {}
        self._scope, self._envelope, self._on_change = scope, envelope, on_change
        self._awaited = set(envelope.pool.relays)
        for relay in envelope.pool.relays:
            self._ask(relay)

    @property
    def is_looking(self) -> bool:
        return any(relay.state is not RelayState.DOWN for relay in self._awaited)

    def found(self) -> list[Document]:
        """Return what each device has said of its record."""
        return [head.about for head in self._heads.values() if head.about]

    def _ask(self, relay: Relay) -> None:
        def hear(events: list[Event] | None) -> None:
            self.has_an_answer |= events is not None
            self._envelope.open_all(
                self._scope, events or (), self._take, partial(self._end, relay)
            )

        fetch_every(self._scope, relay, self._envelope.heads, hear)

    def _take(self, _event: Event, part: Part | None) -> None:
        if part:
            self.has_ended |= part.name == END
            self._heads[part.name] = max(
                part, self._heads.get(part.name, part), key=lambda p: p.rank
            )

    def _end(self, relay: Relay) -> None:
        self._awaited.discard(relay)
        self._on_change()
