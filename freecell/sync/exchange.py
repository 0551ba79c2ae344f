"""One relay's side of sync: learning what it holds, and giving it what it lacks.

Nothing is assumed of a relay that has not answered. One that fails to is simply asked again.
"""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from freecell.online.events import Event
from freecell.online.frames import Answer, Answered
from freecell.online.relay import Relay, RelayState
from freecell.scope import Scope
from freecell.sync.envelope import Envelope, fetch_every
from freecell.sync.library import Library
from freecell.sync.parts import END, Part

_PARTS_AT_ONCE = 40
_SPOT_CHECKS = 4  # sealed parts, at each connection
_PATIENCE = 10  # seconds, as are the rest
_FIRST_PAUSE, _LONGEST_PAUSE = 5, 3600
_OWNERS_TURN = 10  # another device's news is left to that device to spread, for so long
_OPEN = RelayState.UP, RelayState.BUSY, RelayState.READ_ONLY


class Exchange:
    def __init__(
        self,
        relay: Relay,
        envelope: Envelope,
        library: Library,
        held: set[str],
        on_part: Callable[[Part], None],
        on_change: Callable[[], None],
    ) -> None:
        """`held` names the sealed parts that the relay has confirmed, in any visit."""
        self.relay, self.held = relay, held
        self.is_read = self.has_failed = False
        self.absent: set[str] = set()
        self._envelope, self._library = envelope, library
        self._on_part, self._on_change = on_part, on_change
        self._device = device = envelope.pool.device
        self._newest: dict[str, Event] = {}  # by address
        self._heads: dict[str, Part] = {}  # as the relay has them
        self._trusted: set[str] = set()  # held, but not seen since this connection began
        self._expected: set[str] = set()  # the parts that were known when it began
        self._writing: tuple[Event, Part] | None = None
        self._is_busy = False
        self._pause = _FIRST_PAUSE
        self._whole = Scope(device)
        self._round = self._whole.child()
        self._next_look, self._patience = self._whole.timer(), self._whole.timer()
        self._whole.own(relay.follow(envelope.everything, self._hear_live, self._begin))
        self.follow_state()

    def close(self) -> None:
        self._whole.close()

    @property
    def is_awaited(self) -> bool:
        """Whether it may be about to bring something."""
        if self.has_failed or self.relay.state in (RelayState.DOWN, RelayState.OFF):
            return False
        return not self.is_read or any(name not in self.absent for name in self._library.missing())

    def lacks(self) -> list[Part]:
        """Return what it has not confirmed, in the order in which to send it."""
        library = self._library
        heads = [
            head
            for head in library.heads()
            if head.name not in self._heads or self._heads[head.name].rank < head.rank
        ]
        # A head that has handed its lines to a sealed part must not replace its old self first.
        first = (name for head in heads if head.name in self._heads for name in head.moved_to)
        names = dict.fromkeys([*first, *(head.name for head in heads), *library.listed()])
        return [
            library.parts[name] for name in names if name in library.parts and name not in self.held
        ]

    def follow_state(self) -> None:
        if self.relay.state not in _OPEN:
            self._stop()
        elif not (self.is_read or self._is_busy or self.has_failed):
            self._patience.start(_PATIENCE, self._fail)  # it may never let itself be followed
        self.go_on()

    def doubt(self) -> None:
        """Check every sealed part again."""
        self.held.clear()
        self._trusted.clear()

    def go_on(self) -> None:
        if self._is_busy or not self.is_read:
            return
        library = self._library
        heads = (name for name in (END, *library.head_names()) if name not in self._heads)
        sealed = (name for name in library.listed() if name not in self.held)
        unknown = [name for name in dict.fromkeys([*heads, *sealed]) if name not in self.absent]
        if unknown:
            alike = takewhile(lambda name: name[0] == unknown[0][0] or name[0] > "9", unknown)
            self._ask(list(alike)[:_PARTS_AT_ONCE])
        elif self.relay.state is RelayState.UP and (lacking := self.lacks()):
            part = lacking[0]
            wait = library.heard_at.get(part.name, -_OWNERS_TURN) + _OWNERS_TURN
            own = next((each for each in lacking if each.name not in library.heard_at), None)
            if (seconds := wait - self._device.monotonic()) <= 0:
                self._write(part)
            elif own:
                self._write(own)
            else:
                self._next_look.start(seconds, self.go_on)

    def hear_answer(self, answered: Answered) -> None:
        if not self._writing or answered.event_id != self._writing[0].id:
            return
        (event, part), self._writing = self._writing, None
        if answered.answer is Answer.ACCEPTED:
            self._pause = _FIRST_PAUSE
            self._note(event, part)
            self._rest()
        else:
            self._fail()

    def _begin(self) -> None:
        def conclude() -> None:
            self.is_read, self.has_failed = True, False
            self._rest()

        self._stop()
        self._is_busy = True
        self._heads, self.absent = {}, set()
        # A relay may forget some events and keep others, so a few are always checked.
        self.held.intersection_update(self._library.parts)
        for _ in range(min(_SPOT_CHECKS, len(self.held))):
            self.held.remove(sorted(self.held)[self._device.random_below(len(self.held))])
        self._trusted, self._expected = set(self.held), set(self._library.parts)
        self._newest.clear()
        fetch_every(self._round, self.relay, self._envelope.heads, partial(self._open, conclude))

    def _ask(self, names: list[str]) -> None:
        def conclude() -> None:
            absent = set(names) - self.held - self._heads.keys()
            self.absent |= absent
            if absent & self._expected:  # it forgets, so its old word counts for nothing
                self.held -= self._trusted
                self._trusted.clear()
            self._rest()

        self._is_busy = True
        self._round.own(
            self.relay.fetch_each(self._envelope.named(names), partial(self._open, conclude))
        )

    def _open(self, then: Callable[[], None], events: list[Event] | None) -> None:
        if events is None:
            self._fail()
        else:
            self._envelope.open_all(self._round, events, self._take, then)

    def _write(self, part: Part) -> None:
        def send(event: Event) -> None:
            if self.relay.write(event):
                self._writing = event, part
                self._patience.start(_PATIENCE, self._fail)
            else:  # it has had all that it allows for now
                self._patience.start(_FIRST_PAUSE, self._rest)

        self._is_busy = True
        known = self._newest.get(self._envelope.address(part.name))
        self._envelope.seal(self._round, part, known.created_at if known else 0, send)

    def _hear_live(self, event: Event) -> None:
        is_echo = event in self._newest.values() or (self._writing and event == self._writing[0])
        if not is_echo:
            self._envelope.open_all(self._round, [event], self._take, self._changed)

    def _take(self, event: Event, part: Part | None) -> None:
        self._note(event, part)
        if part:
            self._on_part(part)

    def _note(self, event: Event, part: Part | None) -> None:
        address = "".join(event.tagged("d")[:1])
        known = self._newest.get(address)
        if known and (known.created_at, event.id) > (event.created_at, known.id):
            return
        self._newest[address] = event
        if part:
            self.absent.discard(part.name)
            self._trusted.discard(part.name)
            if part.is_head:
                self._heads[part.name] = part
            else:
                self.held.add(part.name)
            return
        for name in [n for n in (*self._heads, *self.held) if self._envelope.address(n) == address]:
            self._heads.pop(name, None)
            self.held.discard(name)

    def _fail(self) -> None:
        """Start again after a pause, since what the relay now holds is not known."""
        self._stop()
        self.has_failed = True
        self._patience.start(self._pause, self._retry)
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)
        self._on_change()

    def _retry(self) -> None:
        if self.relay.state in _OPEN:
            self._begin()

    def _stop(self) -> None:
        self._round.close()
        self._round = self._whole.child()
        self._patience.stop()
        self._is_busy = self.is_read = False
        self._writing = None

    def _rest(self) -> None:
        self._patience.stop()
        self._is_busy = False
        self._changed()

    def _changed(self) -> None:
        self._on_change()
        self.go_on()
