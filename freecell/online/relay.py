"""One relay: how to read from it, how often we may write to it, and what its refusals mean."""

from collections import deque
from collections.abc import Callable
from enum import Enum

from freecell.online.connection import PATIENCE, Connection
from freecell.online.events import LOBBY, Event, Filter
from freecell.online.frames import (
    Answer,
    Answered,
    CaughtUp,
    Found,
    Frame,
    Objection,
    Refused,
    Reply,
)
from freecell.online.ports import Network, TimeAndChance
from freecell.online.queries import count_all, fetch_batch, fetch_each
from freecell.online.refusals import Refusal
from freecell.online.requests import BACK_OFF, Batch, Requests
from freecell.online.timing import LONG_AGO, Chores
from freecell.timer import Cancel, Timer

# The strictest of the default limits of strfry, nostream and noteguard.
ROUTINE_GAP = 8.0
MOST_WRITES_A_MINUTE = 24
MOST_WRITES_AN_HOUR = 720
# The lobby is counted apart by the minute, and stops sooner by the hour, so it starves no duel.
MOST_LOBBY_WRITES_A_MINUTE = 40
_KEPT_FROM_THE_LOBBY = 120

_BENEFIT_OF_DOUBT = 1  # seconds after a notice, for answers to the messages that it did not mean


class RelayState(Enum):
    OFF = "off"
    CONNECTING = "connecting"
    UP = "up"
    BUSY = "busy"  # it asked us to slow down
    READ_ONLY = "read only"  # it refuses our events
    DOWN = "down"


class Relay:
    def __init__(
        self,
        url: str,
        device: TimeAndChance,
        network: Network,
        chores: Chores,
        on_change: Callable[["Relay"], None],
        on_answer: Callable[["Relay", Answered], None],
        allows: Callable[[int], bool],
    ) -> None:
        self.url = url
        self.refusal: Refusal | None = None  # of the last event that it answered
        self._device = device
        self._on_change = on_change
        self._on_answer = on_answer
        self._allows = allows
        self._connection = Connection(url, device, network, chores, self._hear, self._changed)
        self._is_wanted = False
        self._keeps_us_out = False
        self._busy = Timer(device)
        self._writes = deque([LONG_AGO], MOST_WRITES_A_MINUTE)
        self._lobby_writes = deque([LONG_AGO], MOST_LOBBY_WRITES_A_MINUTE)
        self._last_routine = LONG_AGO
        self._hours_writes = deque([LONG_AGO] * MOST_WRITES_AN_HOUR, MOST_WRITES_AN_HOUR)
        self._unanswered: dict[str, float] = {}  # when each event was written, by id
        self._requests = Requests(device, self._connection)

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
        if not self._allows(event.kind):
            return False
        now = self._device.monotonic()
        writes = self._lobby_writes if event.kind == LOBBY else self._writes
        an_hours_worth_ago = self._hours_writes[_KEPT_FROM_THE_LOBBY if event.kind == LOBBY else 0]
        is_spent = now - writes[0] < 60 or now - an_hours_worth_ago < 3600
        if self.state is not RelayState.UP or is_spent or (routine and self.rested_in() > 0):
            return False
        writes.append(now)
        self._hours_writes.append(now)
        if routine:
            self._last_routine = now
        self._unanswered = {id: at for id, at in self._unanswered.items() if now - at < PATIENCE}
        self._unanswered[event.id] = now
        self._connection.send("EVENT", event._asdict())
        return True

    def listen(self, filter: Filter, on_event: Callable[[Event], None], *, stored: bool) -> Cancel:
        """Pass on matching events, through any reconnection. Signatures are not checked.

        A relay that refuses is of no use to the caller, so it counts as down for a while.
        """
        is_caught_up = False

        def hear(reply: Reply | None) -> None:
            nonlocal is_caught_up
            if isinstance(reply, Found):
                if (stored or is_caught_up) and filter.matches(reply.event):
                    on_event(reply.event)
            elif isinstance(reply, Refused):
                self._connection.retry_in(BACK_OFF)
            elif reply is None or isinstance(reply, CaughtUp):
                is_caught_up = reply is not None

        return self._requests.subscribe(filter, hear)

    def follow(
        self, filter: Filter, on_event: Callable[[Event], None], on_live: Callable[[], None]
    ) -> Cancel:
        """Pass on new events. `on_live` is called when they start to come, and after each gap.

        A relay that refuses stays connected, and is asked again later.
        """
        is_live, again = False, Timer(self._device)
        close: Cancel

        def subscribe() -> Cancel:
            # Some relays take a limit of 0 for none.
            return self._requests.subscribe(filter._replace(limit=1), hear)

        def renew() -> None:
            nonlocal close
            close = subscribe()

        def hear(reply: Reply | None) -> None:
            nonlocal is_live
            if isinstance(reply, Found) and is_live and filter.matches(reply.event):
                on_event(reply.event)
            elif isinstance(reply, CaughtUp) and not is_live:
                is_live = True
                on_live()
            elif isinstance(reply, Refused):
                is_live = False
                close()
                again.start(BACK_OFF, renew)
            elif reply is None:
                is_live = False

        def cancel() -> None:
            again.stop()
            close()

        close = subscribe()
        return cancel

    def fetch(self, filter: Filter, then: Callable[[list[Event] | None], None]) -> Cancel:
        """Pass on one answer's events, newest first, or None if the relay fails to answer."""
        return self.fetch_batch(filter, lambda batch: then(batch.events if batch else None))

    def fetch_batch(self, filter: Filter, then: Callable[[Batch | None], None]) -> Cancel:
        """As `fetch`, with what is needed to ask for the older events that may be left."""
        return fetch_batch(self._requests, filter, then)

    def fetch_each(self, filter: Filter, then: Callable[[list[Event] | None], None]) -> Cancel:
        """As `fetch`, but the newest event of every topic is there, however short the answers."""
        return fetch_each(self._requests, filter, then)

    def count(self, filter: Filter, then: Callable[[int | None], None]) -> Cancel:
        """Pass on how many events the relay says match (NIP-45), or None if it does not say.

        No event may have two of the filter's topics.
        """
        return count_all(self._requests, filter, then)

    def _changed(self) -> None:
        self._unanswered.clear()
        if self._connection.is_open:
            self._requests.send_again()
        self._on_change(self)

    def _hear(self, frame: Frame) -> None:
        if isinstance(frame, Answered):
            self._hear_answer(frame)
        elif isinstance(frame, Objection):
            self._hear_objection(frame)
        else:
            if isinstance(frame, Refused) and frame.is_too_fast:
                self._slow_down()
            self._requests.hear(frame)

    def _hear_answer(self, answered: Answered) -> None:
        before = self.state, self.refusal
        self._unanswered.pop(answered.event_id, None)
        if answered.answer is Answer.SLOW_DOWN:
            self._busy.start(BACK_OFF, self._rested)
        self._keeps_us_out |= answered.answer is Answer.KEEP_OUT
        if answered.refusal or self.state is RelayState.UP:
            self.refusal = answered.refusal
        self._on_answer(self, answered)
        if (self.state, self.refusal) != before:
            self._on_change(self)

    def _hear_objection(self, objection: Objection) -> None:
        """It means whichever of the messages that await an answer then get no other."""
        verbs, answer, refusal = objection
        if answer is Answer.SLOW_DOWN:
            self._slow_down()
        elif "COUNT" in verbs and (counts := self._requests.unanswered("COUNT")):
            self._requests.hear(Refused(counts[0]))  # the one verb that a relay need not know
            return
        requests = {name: verb for verb in verbs for name in self._requests.unanswered(verb)}
        events = [*self._unanswered] if "EVENT" in verbs else []

        def refuse_the_unanswered() -> None:
            for name, verb in requests.items():
                if self._connection.is_open and name in self._requests.unanswered(verb):
                    self._requests.hear(Refused(name))
            for id in events:
                if id in self._unanswered:
                    self._hear_answer(Answered(id, answer, refusal))

        if requests or events:
            self._device.later(_BENEFIT_OF_DOUBT, refuse_the_unanswered)

    def _slow_down(self) -> None:
        """The relay counts messages of every sort, so queries stop as well as writes."""
        self._requests.pause()
        self._busy.start(BACK_OFF, self._rested)
        self.refusal = Refusal.RATE
        self._on_change(self)

    def _rested(self) -> None:
        if self.refusal is Refusal.RATE and not self._keeps_us_out:
            self.refusal = None
        self._on_change(self)
