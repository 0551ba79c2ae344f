"""Messages between players: signed JSON objects, encrypted when there is a shared secret."""

from collections.abc import Callable
from contextlib import suppress

from freecell.documents import Document, read_json, write_json
from freecell.engine.errors import BadInputError
from freecell.online.events import LONGEST_CONTENT, Event, Filter, Tags
from freecell.online.frames import Answer, Answered
from freecell.online.identity import Key
from freecell.online.pool import Pool, Watcher
from freecell.online.relay import Relay
from freecell.timer import Cancel


class Channel:
    def __init__(self, pool: Pool, key: Key, secret: str) -> None:
        self._pool = pool
        self._key = key
        self._secret = secret
        self._last_time = 0
        self._cancels: list[Cancel] = []
        self._is_closed = False

    def say(self, kind: int, tags: Tags, message: Document, send: Callable[[Event], None]) -> None:
        def sign(content: str) -> None:
            event = self._pool.signed(self._key, kind, tags, content, after=self._last_time)
            self._last_time = event.created_at
            send(event)

        if self._secret:
            self._pool.crypto.seal(write_json(message), self._secret, sign)
        else:
            sign(write_json(message))

    def listen(
        self,
        filter: Filter,
        on_message: Callable[[str, Document], None],
        *,
        stored: bool = True,
        on_copy: Callable[[Relay], None] = lambda relay: None,
    ) -> None:
        """Pass on each message with its author. Raising `BadInputError` drops the message."""

        def hear(event: Event) -> None:
            def read(text: str) -> None:
                if not self._is_closed:
                    with suppress(BadInputError):
                        on_message(event.pubkey, read_json(text, dict, LONGEST_CONTENT))

            if event.pubkey == self._key.public:
                return
            if self._secret:
                self._pool.crypto.unseal(event.content, self._secret, read)
            else:
                read(event.content)

        self._cancels.append(self._pool.listen(filter, hear, stored=stored, on_copy=on_copy))

    def when_a_relay_comes_up(self, work: Callable[[], None]) -> None:
        self._cancels.append(self._pool.watch(Watcher(on_relay_up=work)))

    def when_one_is_taken(self, work: Callable[[str], None]) -> None:
        """Pass on the id of each event that a relay accepts."""

        def hear(_relay: Relay, answered: Answered) -> None:
            if answered.answer is Answer.ACCEPTED:
                work(answered.event_id)

        self._cancels.append(self._pool.watch(Watcher(on_answer=hear)))

    def close(self) -> None:
        self._is_closed = True
        for cancel in self._cancels:
            cancel()
