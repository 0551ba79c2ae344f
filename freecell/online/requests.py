"""The subscriptions and queries that are open on one relay, and those that wait for a place."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import NamedTuple

from freecell.online.connection import Connection
from freecell.online.events import Event, Filter
from freecell.online.frames import CaughtUp, Counted, Found, Refused, Reply, Unreadable
from freecell.online.ports import TimeAndChance
from freecell.timer import Cancel, Timer

MOST_SUBSCRIPTIONS = 5  # half of what nostream allows
BACK_OFF = 60  # seconds

_QUERY_PATIENCE = 10


class Batch(NamedTuple):
    """One answer to a query. However short it is, the relay may hold more."""

    events: list[Event]
    times: list[int]  # of every event in it, even one that cannot be read; the newest first


@dataclass
class _Request:
    verb: str
    filter: Filter
    hear: Callable[[Reply | None], None]  # None: it was sent again, so its answers start over
    patience: Timer | None = None  # only a query has any
    is_answered: bool = False

    @property
    def needs_place(self) -> bool:
        return self.verb == "REQ"


class Requests:
    def __init__(self, device: TimeAndChance, connection: Connection) -> None:
        self._device = device
        self._connection = connection
        self._open: dict[str, _Request] = {}
        self._waiting: dict[str, _Request] = {}
        self._numbers = count()
        self._pause = Timer(device)

    def subscribe(self, filter: Filter, hear: Callable[[Reply | None], None]) -> Cancel:
        """`hear` gets None when the connection is new, and the answers start over."""
        return self._add(_Request("REQ", filter, hear))

    def fetch(self, filter: Filter, then: Callable[[Batch | None], None]) -> Cancel:
        found: dict[str, Event] = {}
        unreadable: list[int] = []

        def is_last(reply: Reply | None) -> bool:
            if reply is None:
                unreadable.clear()
            elif isinstance(reply, Found) and filter.matches(reply.event):
                found[reply.event.id + reply.event.sig] = reply.event
            elif isinstance(reply, Unreadable) and filter.reaches(reply.created_at):
                unreadable.append(reply.created_at)
            # Some relays would never stop.
            return isinstance(reply, CaughtUp) or len(found) + len(unreadable) == filter.limit

        def end(is_answered: bool) -> None:
            times = [*unreadable, *(event.created_at for event in found.values())]
            then(Batch([*found.values()], sorted(times, reverse=True)) if is_answered else None)

        return self._ask("REQ", filter, is_last, end)

    def count(self, filter: Filter, then: Callable[[int | None], None]) -> Cancel:
        number = None

        def is_last(reply: Reply | None) -> bool:
            nonlocal number
            number = reply.number if isinstance(reply, Counted) else None
            return number is not None

        return self._ask("COUNT", filter, is_last, lambda _: then(number))

    def hear(self, reply: Reply) -> None:
        if request := self._open.get(reply.request):
            if not request.is_answered:
                self._renew_patience()
            request.is_answered = True
            request.hear(reply)

    def send_again(self) -> None:
        for name, request in self._open.items():
            request.hear(None)
            self._send(name, request)

    def unanswered(self, verb: str) -> list[str]:
        requests = self._open.items()
        return [name for name, each in requests if each.verb == verb and not each.is_answered]

    def pause(self) -> None:
        """For a while, fail every new query without sending it."""
        self._pause.start(BACK_OFF, lambda: None)

    def _ask(
        self,
        verb: str,
        filter: Filter,
        is_last: Callable[[Reply | None], bool],
        on_end: Callable[[bool], None],
    ) -> Cancel:
        def hear(reply: Reply | None) -> None:
            if is_last(reply) or isinstance(reply, Refused):
                close()
                on_end(not isinstance(reply, Refused))

        close = self._add(_Request(verb, filter, hear, Timer(self._device)))
        return close

    def _add(self, request: _Request) -> Cancel:
        def close() -> None:
            if request.patience:
                request.patience.stop()
            self._waiting.pop(name, None)
            if self._open.pop(name, None) and request.verb == "REQ":
                self._connection.send("CLOSE", name, expects_answer=False)
            self._admit()

        self._waiting[name := str(next(self._numbers))] = request
        self._admit()
        return close

    def _admit(self) -> None:
        # Subscriptions go first: a duel must not wait behind a ranking.
        for name in sorted(self._waiting, key=lambda name: bool(self._waiting[name].patience)):
            if not self._waiting[name].needs_place or self._has_place():
                self._start(name, self._waiting.pop(name))

    def _renew_patience(self) -> None:
        """A relay that answers one request at a time has not ignored those behind it."""
        for name, request in self._open.items():
            if request.patience and request.needs_place:
                request.patience.start(_QUERY_PATIENCE, partial(request.hear, Refused(name)))

    def _has_place(self) -> bool:
        """Only a query will give up its place, so nothing waits unless one is open."""
        placed = [each for each in self._open.values() if each.needs_place]
        return len(placed) < MOST_SUBSCRIPTIONS or not any(each.patience for each in placed)

    def _start(self, name: str, request: _Request) -> None:
        is_barred = bool(request.patience) and self._pause.is_running
        if request.patience:
            seconds = 0 if is_barred else _QUERY_PATIENCE
            request.patience.start(seconds, partial(request.hear, Refused(name)))
        if not is_barred:
            self._open[name] = request
            self._send(name, request)

    def _send(self, name: str, request: _Request) -> None:
        request.is_answered = False
        wire = request.filter.on_the_wire()
        self._connection.send(request.verb, name, wire, expects_answer=request.verb == "REQ")
