"""One relay: what we have asked of it, and how often we may write to it."""

from collections import deque
from collections.abc import Callable
from enum import Enum
from itertools import count
from typing import NamedTuple, TypeVar

from freecell.online.connection import Connection
from freecell.online.events import LOBBY, Event, Filter
from freecell.online.frames import Answer, Answered, CaughtUp, Counted, Found, Frame, Refused
from freecell.online.ports import Network, TimeAndChance
from freecell.online.refusals import Refusal
from freecell.online.timing import LONG_AGO, Chores
from freecell.timer import Cancel, Timer

# The strictest of the default limits of strfry, nostream and noteguard.
ROUTINE_GAP = 8.0
MOST_WRITES_A_MINUTE = 24
MOST_LOBBY_WRITES_A_MINUTE = 40  # counted apart, so that a crowded lobby cannot starve the duel
BACK_OFF = 60

_QUERY_PATIENCE = 10

_Part = TypeVar("_Part")


class RelayState(Enum):
    OFF = "off"
    CONNECTING = "connecting"
    UP = "up"
    BUSY = "busy"  # it asked us to slow down
    READ_ONLY = "read only"  # it refuses our events
    DOWN = "down"


class _Request(NamedTuple):
    verb: str
    filter: Filter
    hear: Callable[[Frame | None], None]  # None: it was sent again, so its answers start over


class Relay:
    def __init__(
        self,
        url: str,
        device: TimeAndChance,
        network: Network,
        chores: Chores,
        on_change: Callable[["Relay"], None],
        on_answer: Callable[["Relay", Answered], None],
    ) -> None:
        self.url = url
        self.refusal: Refusal | None = None  # of the last event that it answered
        self._device = device
        self._on_change = on_change
        self._on_answer = on_answer
        self._connection = Connection(url, device, network, chores, self._hear, self._changed)
        self._is_wanted = False
        self._keeps_us_out = False
        self._busy = Timer(device)
        self._writes = deque([LONG_AGO], MOST_WRITES_A_MINUTE)
        self._lobby_writes = deque([LONG_AGO], MOST_LOBBY_WRITES_A_MINUTE)
        self._last_routine = LONG_AGO
        self._requests: dict[str, _Request] = {}
        self._numbers = count()

    @property
    def state(self) -> RelayState:
        if not self._is_wanted:
            return RelayState.OFF
        if not self._connection.is_open:
            return RelayState.DOWN if self._connection.has_failed else RelayState.CONNECTING
        if self._keeps_us_out:
            return RelayState.READ_ONLY
        return RelayState.BUSY if self._busy.is_running else RelayState.UP

    def connect(self) -> None:
        self._is_wanted = True
        self._connection.dial()

    def disconnect(self) -> None:
        self._is_wanted = self._keeps_us_out = False
        self.refusal = Refusal.RATE if self._busy.is_running else None
        self._connection.hang_up()

    def rested_in(self) -> float:
        """Return the seconds until the next routine write is allowed; 0 or less means now."""
        return self._last_routine + ROUTINE_GAP - self._device.monotonic()

    def write(self, event: Event, *, routine: bool = False) -> bool:
        """Send an event, if the relay is up and its limits allow. Return whether it went."""
        now = self._device.monotonic()
        writes = self._lobby_writes if event.kind == LOBBY else self._writes
        too_soon = now - writes[0] < 60 or (routine and self.rested_in() > 0)
        if self.state is not RelayState.UP or too_soon:
            return False
        writes.append(now)
        if routine:
            self._last_routine = now
        self._connection.send("EVENT", event._asdict())
        return True

    def listen(self, filter: Filter, on_event: Callable[[Event], None], *, stored: bool) -> Cancel:
        """Pass on matching events, through any reconnection. Signatures are not checked."""
        is_caught_up = False

        def hear(frame: Frame | None) -> None:
            nonlocal is_caught_up
            if isinstance(frame, Found):
                if (stored or is_caught_up) and filter.matches(frame.event):
                    on_event(frame.event)
            elif isinstance(frame, Refused):
                self._connection.retry_in(BACK_OFF)
            else:
                is_caught_up = frame is not None

        return self._open(_Request("REQ", filter, hear))

    def fetch(self, filter: Filter, then: Callable[[list[Event] | None], None]) -> Cancel:
        """Pass on the stored events that match, or None if the relay fails to answer."""

        def join(pages: list[list[Event]]) -> list[Event]:
            events = dict.fromkeys(event for page in pages for event in page)
            return sorted(events, key=lambda event: -event.created_at)[: filter.limit]

        return _part_by_part(self._fetch, filter, join, then)

    def count(self, filter: Filter, then: Callable[[int | None], None]) -> Cancel:
        """Pass on how many events the relay says match (NIP-45), or None if it does not say.

        No event may have two of the filter's topics.
        """
        join: Callable[[list[int]], int] = sum
        return _part_by_part(self._count, filter, join, then)

    def _fetch(self, filter: Filter, then: Callable[[list[Event] | None], None]) -> Cancel:
        found: dict[str, Event] = {}

        def hear(frame: Frame | None) -> bool:
            if isinstance(frame, Found):
                if filter.matches(frame.event):
                    found[frame.event.id + frame.event.sig] = frame.event
                return len(found) == filter.limit  # some relays would never stop
            return isinstance(frame, CaughtUp)

        return self._ask("REQ", filter, hear, lambda ok: then([*found.values()] if ok else None))

    def _count(self, filter: Filter, then: Callable[[int | None], None]) -> Cancel:
        number = None

        def hear(frame: Frame | None) -> bool:
            nonlocal number
            number = frame.number if isinstance(frame, Counted) else None
            return number is not None

        return self._ask("COUNT", filter, hear, lambda _: then(number))

    def _ask(
        self,
        verb: str,
        filter: Filter,
        is_last: Callable[[Frame | None], bool],
        on_end: Callable[[bool], None],
    ) -> Cancel:
        def cancel() -> None:
            close()
            stop_waiting()

        def end(answered: bool) -> None:
            cancel()
            on_end(answered)

        def hear(frame: Frame | None) -> None:
            if is_last(frame) or isinstance(frame, Refused):
                end(not isinstance(frame, Refused))

        stop_waiting = self._device.later(_QUERY_PATIENCE, lambda: end(False))
        close = self._open(_Request(verb, filter, hear))
        return cancel

    def _open(self, request: _Request) -> Cancel:
        name = str(next(self._numbers))
        self._requests[name] = request
        self._send(name, request)

        def close() -> None:
            if self._requests.pop(name, None) and request.verb == "REQ":
                self._connection.send("CLOSE", name, expects_answer=False)

        return close

    def _send(self, name: str, request: _Request) -> None:
        wire = request.filter.on_the_wire()
        self._connection.send(request.verb, name, wire, expects_answer=request.verb == "REQ")

    def _changed(self) -> None:
        if self._connection.is_open:
            for name, request in self._requests.items():
                request.hear(None)
                self._send(name, request)
        self._on_change(self)

    def _hear(self, frame: Frame) -> None:
        if not isinstance(frame, Answered):
            if request := self._requests.get(frame.request):
                request.hear(frame)
            return
        before = self.state, self.refusal
        if frame.answer is Answer.SLOW_DOWN:
            self._busy.start(BACK_OFF, self._rested)
        self._keeps_us_out |= frame.answer is Answer.KEEP_OUT
        if frame.refusal or self.state is RelayState.UP:
            self.refusal = frame.refusal
        self._on_answer(self, frame)
        if (self.state, self.refusal) != before:
            self._on_change(self)

    def _rested(self) -> None:
        if self.refusal is Refusal.RATE and not self._keeps_us_out:
            self.refusal = None
        self._on_change(self)


def _part_by_part(
    ask: Callable[[Filter, Callable[[_Part | None], None]], Cancel],
    filter: Filter,
    join: Callable[[list[_Part]], _Part],
    then: Callable[[_Part | None], None],
) -> Cancel:
    parts, answers, cancels = filter.in_parts(), list[_Part](), list[Cancel]()

    def hear(answer: _Part | None) -> None:
        if answer is None:
            then(None)
            return
        answers.append(answer)
        if len(answers) == len(parts):
            then(join(answers))
        else:
            cancels.append(ask(parts[len(answers)], hear))

    cancels.append(ask(parts[0], hear))
    return lambda: cancels[-1]()
