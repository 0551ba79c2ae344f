"""Fetching one relay's best entries, when it will only give the newest that match.

It is quickselect. Ask for a few entries from a band of scores. If that is all there are, the band
is done; if not, the best of the sample becomes the end of a narrower band. Each round leaves about
a tenth, so ten times the entries costs one more round.
"""

from collections.abc import Callable, Collection

from freecell.online.events import Event, Filter
from freecell.online.relay import Relay
from freecell.online.standings import TOP, Order, Standings
from freecell.online.timing import Chore, Chores
from freecell.timer import Cancel

_SAMPLE = 10
_LONGEST_PAGE = 500
_SMALLEST_CAP = 50  # a relay may give fewer than we ask for, without saying so
_MOST_PAGES = 400
_MOST_EVENTS = 20_000  # a relay could invent them for ever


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
        self._pages = 0
        self._cancel: Cancel = lambda: None

    def start(self) -> None:
        self.has_ended = False
        self.withdrawals = self._standings.withdrawals
        self._fetch_band(self._contest.scores)

    def stop(self) -> None:
        self.has_ended = True
        self._cancel()

    def _fetch_band(self, band: range) -> None:
        if cutoff := self._standings.cutoff:
            band = range(band.start, min(band.stop, cutoff.score + 1))
        self._band = band
        places_left = TOP - self._standings.ahead_of(band.start)
        self._fetch(max(places_left, _SAMPLE) if len(band) == 1 else _SAMPLE)

    def _fetch(self, limit: int, until: int | None = None) -> None:
        self._pages += 1
        self.has_failed = self._pages > _MOST_PAGES or len(self.served) > _MOST_EVENTS
        if self.has_failed or not self._band:
            self.has_ended = True
            return
        asked = Filter(
            [self._contest.kind], self._contest.topics(self._band), self._authors, limit, until
        )
        self._cancel = self.relay.fetch(
            asked, lambda page: self._chores.add(self._read(asked, page))
        )

    def _read(self, asked: Filter, page: list[Event] | None) -> Chore:
        for event in page or []:
            if (score := self._contest.claimed_score(event)) is not None:
                self.served[event] = score
                self._standings.add(event, score)
            yield
        band, limit = self._band, asked.limit or 0
        is_full = page is not None and len(page) >= min(limit, _SMALLEST_CAP)
        # A sample is mostly of entries that will never place, so it is left unchecked.
        if not is_full or len(band) == 1:
            last = self._contest.scores[-1] if page is None else band[-1]
            for _ in self._standings.check_through(last):
                if self.has_ended:
                    return
                yield
        if self.has_ended:
            return
        if page is None:
            self.has_ended = self.has_failed = True
        elif is_full:
            self._look_deeper(limit, asked.until, min(event.created_at for event in page))
        else:
            self._next_band()
        self._on_progress()

    def _look_deeper(self, limit: int, until: int | None, oldest: int) -> None:
        band = self._band
        if len(band) > 1 and (best := self._best_seen(band)) is not None:
            self._fetch_band(range(band.start, max(best, band.start + 1)))
        elif self._standings.could_place(Order(band.start, -oldest + 1)):
            # One second later than need be, since some relays leave out `until` itself.
            next_until = oldest + 1
            if until is not None and limit == _LONGEST_PAGE:
                next_until = min(next_until, until - 1)  # one second holds more than a page
            self._fetch(min(4 * limit, _LONGEST_PAGE), next_until)
        else:
            self._next_band()

    def _next_band(self) -> None:
        rest = range(self._band.stop, self._contest.scores.stop)
        best = self._best_seen(rest)
        self._fetch_band(rest if best is None else range(rest.start, best + 1))

    def _best_seen(self, scores: range) -> int | None:
        return min((score for score in self.served.values() if score in scores), default=None)
