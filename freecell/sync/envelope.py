"""Parts as events. A relay sees a key that nothing else uses, made-up addresses, and sizes."""

from collections.abc import Callable, Sequence
from functools import partial

from freecell.engine.errors import BadInputError
from freecell.online.events import PROTOCOL, SYNC, Event, Filter, digest
from freecell.online.identity import Key
from freecell.online.pool import Pool
from freecell.online.relay import Relay
from freecell.online.requests import Batch
from freecell.scope import Scope
from freecell.sync.parts import Part, deflated, inflated

_EVENTS_IN_A_PAGE = 50


class Envelope:
    def __init__(self, pool: Pool, code: str) -> None:
        self.pool = pool
        self._sealing, signing, self._naming = (
            digest(f"{PROTOCOL}:sync:{purpose}:{code}") for purpose in ("seal", "sign", "name")
        )
        self.key = Key(signing, pool.crypto.public_key(signing))
        self.everything = Filter([SYNC], (), [self.key.public])
        self.heads = self.everything._replace(topics=[self.address("heads")])

    def address(self, name: str) -> str:
        return digest(f"{self._naming}:{name}")[:32]

    def named(self, names: Sequence[str]) -> Filter:
        return self.everything._replace(topics=list(map(self.address, names)), tag="d")

    def seal(self, scope: Scope, part: Part, after: int, then: Callable[[Event], None]) -> None:
        """The event replaces any that was made at the time `after`."""

        def sign(content: str) -> None:
            tags = [("d", self.address(part.name)), *[("t", *self.heads.topics)] * part.is_head]
            if scope.is_open:
                then(self.pool.signed(self.key, SYNC, tuple(tags), content, after=after))

        self.pool.crypto.seal_bytes(deflated(part.text), self._sealing, sign)

    def open_all(
        self,
        scope: Scope,
        events: Sequence[Event],
        on_each: Callable[[Event, Part | None], None],
        then: Callable[[], None],
    ) -> None:
        """Pass on each event that our key signed, with its part unless that is damaged."""
        waiting = list(reversed(events))

        def opened(event: Event, data: bytes) -> None:
            if scope.is_open:
                on_each(event, self._part_in(event, data))
                go_on()

        def go_on() -> None:
            while scope.is_open and waiting:
                if self.pool.crypto.verify(event := waiting.pop()):
                    opening = partial(opened, event)
                    self.pool.crypto.unseal_bytes(event.content, self._sealing, opening)
                    return
            if scope.is_open:
                then()

        go_on()

    def _part_in(self, event: Event, data: bytes) -> Part | None:
        try:
            part = inflated(data)
        except BadInputError:
            return None
        return part if event.tagged("d")[:1] == [self.address(part.name)] else None


def fetch_every(
    scope: Scope, relay: Relay, filter: Filter, then: Callable[[list[Event] | None], None]
) -> None:
    """Go back until an answer brings nothing, since a short one does not mean the end."""
    found: dict[Event, None] = {}

    def ask(until: int | None) -> None:
        page = filter._replace(limit=_EVENTS_IN_A_PAGE, until=until)
        scope.own(relay.fetch_batch(page, partial(hear, until)))

    def hear(until: int | None, batch: Batch | None) -> None:
        if batch is None or not batch.times:
            then(None if batch is None else list(found))
            return
        has_news, oldest = not found.keys() >= set(batch.events), batch.times[-1]
        found.update(dict.fromkeys(batch.events))
        # More may share the oldest one's second.
        ask(oldest if has_news else min(oldest, until or oldest) - 1)

    ask(None)
