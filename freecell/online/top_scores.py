"""Fetching one relay's best entries, when it will only give the newest that match.

It is quickselect. Ask for a few entries from a band of scores. If that is all there are, the band
is done; if not, the best of the sample becomes the end of a narrower band. Each round leaves about
a tenth, so ten times the entries costs one more round.

A short answer does not show that a band is done, since a relay may give fewer entries than it has.
Only an empty answer about the older entries does.
"""

from collections.abc import Callable, Collection

from freecell.online.events import Event, Filter
from freecell.online.relay import Relay
from freecell.online.requests import Batch
from freecell.online.standings import TOP, Order, Standings
from freecell.online.timing import Chore, Chores
from freecell.timer import Cancel

MOST_EVENTS = 20_000  # a relay could invent them for ever

_SAMPLE = 10
_WIDENING = 3
_SECOND_LOOK = 100  # some relays count deleted entries towards the limit, and then leave them out
_LONGEST_PAGE = 500
_MOST_PAGES = 400


class TopScoresQuery:
    def __init__(
        self,
        relay: Relay,
        chores: Chores,
        standings: Standings,
        authors: Collection[str],
        on_progress: Callable[[], None],
    ) -> None:
        self.relay = relay
        self.has_ended = False
        self.has_failed = False
        self.withdrawals = 0  # when it started: any since may have freed places
        self.served: dict[Event, int] = {}  # with the score that each claims
        self._chores = chores
        self._standings = standings
        self._contest = standings.contest
        self._authors = authors
        self._on_progress = on_progress
        self._band = self._contest.scores
        self._reach = _WIDENING  # how many of the scores seen so far the next band takes in
        self._is_second_look = False
        self._pages = 0
        self._cancel: Cancel = lambda: None

    @property
    def is_spent(self) -> bool:
        return self._pages > _MOST_PAGES or len(self.served) > MOST_EVENTS

    def start(self) -> None:
        self.has_ended, self._reach = False, _WIDENING
        self.withdrawals = self._standings.withdrawals
        self._fetch_band(self._contest.scores, is_sample=True)

    def stop(self) -> None:
        self.has_ended = True
        self._cancel()

    def _fetch_band(self, band: range, *, is_sample: bool) -> None:
        if cutoff := self._standings.cutoff:
            band = range(band.start, min(band.stop, cutoff.score + 1))
        self._band, self._is_second_look = band, False
        places_left = max(TOP - self._standings.ahead_of(band.start), 0)
        self._fetch(_SAMPLE if is_sample and len(band) > 1 else places_left + _SAMPLE)

    def _fetch(self, limit: int, until: int | None = None) -> None:
        self._pages += 1
        self.has_failed = self.is_spent
        if self.has_failed or not self._band:
            self.has_ended = True
            return
        asked = Filter(
            [self._contest.kind], self._contest.topics(self._band), self._authors, limit, until
        )
        self._cancel = self.relay.fetch_batch(
            asked, lambda batch: self._chores.add(self._read(asked, batch))
        )

    def _read(self, asked: Filter, batch: Batch | None) -> Chore:
        known = len(self.served)
        for event in batch.events if batch else ():
            if (score := self._contest.claimed_score(event)) is not None:
                self.served[event] = score
                self._standings.add(event, score)
            yield
        band, is_full = self._band, batch is not None and len(batch.times) == asked.limit
        # A sample is mostly of entries that will never place, so it is left unchecked.
        if not (is_full or self._is_second_look) or len(band) == 1 or not batch:
            last = band[-1] if batch else self._contest.scores[-1]
            yield from self._standings.check_through(last, lambda: not self.has_ended)
        if self.has_ended:
            return
        if batch:
            self._go_on(asked, batch.times, has_news=len(self.served) > known)
        else:
            self.has_ended = self.has_failed = True
        self._on_progress()

    def _go_on(self, asked: Filter, times: list[int], *, has_news: bool) -> None:
        band, limit = self._band, asked.limit or 0
        was_second_look, self._is_second_look = self._is_second_look, True
        if not times:
            if was_second_look:
                self._next_band()
            else:
                self._fetch(max(limit, _SECOND_LOOK))
            return
        oldest = times[-1]
        # Time cannot page through one second, so an answer that ends within one may be cut too.
        is_cut = len(times) == limit or was_second_look or times.count(oldest) > 1
        if is_cut and len(band) > 1 and (seen := self._scores_seen(band)):
            self._reach = _WIDENING
            self._fetch_band(range(band.start, max(seen[0], band.start + 1)), is_sample=True)
        elif not self._standings.could_place(Order(band.start, -oldest)):
            self._next_band()
        elif not is_cut:
            self._fetch(max(limit, _SECOND_LOOK), oldest - 1)
        else:
            # One second later than need be, since some relays leave out `until` itself.
            until = oldest + 1
            can_grow = len(times) == limit < _LONGEST_PAGE
            if asked.until is not None and not can_grow:
                until = min(until, asked.until - 1)
            if not (has_news or len(times) == limit):
                until = min(until, oldest - 1)
            self._fetch(min(max(4 * limit, _SECOND_LOOK), _LONGEST_PAGE), until)

    def _next_band(self) -> None:
        """Each band that fits in one answer is followed by a wider one."""
        rest = range(self._band.stop, self._contest.scores.stop)
        seen, reach = self._scores_seen(rest), self._reach
        self._reach *= _WIDENING
        stop = seen[reach - 1] + 1 if len(seen) >= reach else rest.stop
        self._fetch_band(range(rest.start, stop), is_sample=False)

    def _scores_seen(self, scores: range) -> list[int]:
        return sorted(score for score in self.served.values() if score in scores)
