"""The best entries found so far. Only those that could make the table are checked."""

from bisect import insort
from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple

from freecell.engine.errors import BadInputError
from freecell.online.contests import Contest, Entry
from freecell.online.events import Event
from freecell.online.ports import Crypto
from freecell.online.timing import Chore

TOP = 50


class Order(NamedTuple):
    """Within a tie the newest comes first, since those are the ones that a relay will give."""

    score: int
    age: int
    id: str = ""


class Standings:
    def __init__(self, contest: Contest, crypto: Crypto) -> None:
        self.contest = contest
        self.entries: list[tuple[Order, Entry]] = []  # checked, best first, one for each player
        self.rejected: set[Event] = set()
        self.withdrawals = 0  # how often a deletion has taken an entry out
        self._crypto = crypto
        self._checked: dict[str, list[tuple[Order, Entry]]] = {}  # by player
        self._void_until: dict[str, int] = {}  # by player
        self._best: dict[str, tuple[Order, Entry]] = {}
        self._seen: set[Event] = set()
        self._unchecked: list[tuple[Order, Event]] = []

    @property
    def cutoff(self) -> Order | None:
        """The last of the table, once it is full."""
        return self.entries[TOP - 1][0] if len(self.entries) >= TOP else None

    def could_place(self, order: Order) -> bool:
        return self.cutoff is None or order < self.cutoff

    def entry_of(self, player: str) -> Entry | None:
        return self._best[player][1] if player in self._best else None

    def ahead_of(self, score: int) -> int:
        return sum(order.score < score for order, _ in self.entries)

    def players_in(self, scores: range) -> int:
        """Count those who claim one of these scores, checked or not."""
        claiming = {
            event.pubkey
            for order, event in self._unchecked
            if order.score in scores and event.created_at > self._void_until.get(event.pubkey, -1)
        }
        checked = sum(order.score in scores for order, _ in self.entries)
        return checked + len(claiming - self._best.keys())

    def add(self, event: Event, score: int) -> None:
        if event not in self._seen:
            self._seen.add(event)
            heappush(self._unchecked, (Order(score, -event.created_at, event.id), event))

    def check_through(self, score: int, is_wanted: Callable[[], bool]) -> Chore:
        """Check, best first, the entries up to this score that could still make the table."""
        waiting = self._unchecked
        while waiting and waiting[0][0].score <= score and self.could_place(waiting[0][0]):
            if not is_wanted():  # only between entries, or the one in hand would be lost
                return
            yield from self.check(heappop(waiting)[1])
            yield

    def check(self, event: Event) -> Chore:
        if any(order.id == event.id for order, _ in self._checked.get(event.pubkey, [])):
            return
        try:
            entry = yield from self.contest.check(event)  # first, as most junk fails it sooner
        except BadInputError:
            self.rejected.add(event)
            return
        if not self._crypto.verify(event):
            self.rejected.add(event)
            return
        standing = (Order(entry.score, -event.created_at, event.id), entry)
        self._checked.setdefault(entry.player, []).append(standing)
        self._rank(entry.player)

    def honour(self, deletion: Event) -> None:
        """Leave out its author's entries that are no newer, whichever relay serves them."""
        self._void(deletion, deletion.created_at)

    def replace_with(self, event: Event) -> Chore:
        """Take in an entry or a blank that has just been published, in place of its author's."""
        if (score := self.contest.claimed_score(event)) is not None and event not in self._seen:
            if event.pubkey in self._best or self.could_place(Order(score, -event.created_at)):
                self._seen.add(event)
                yield from self.check(event)
            else:
                self.add(event, score)
        if event.pubkey in self._best:
            self._void(event, event.created_at - 1)

    def _void(self, signed: Event, until: int) -> None:
        player = signed.pubkey
        if until > self._void_until.get(player, -1) and self._crypto.verify(signed):
            self._void_until[player], before = until, self._best.get(player)
            self._rank(player)
            self.withdrawals += before != self._best.get(player)

    def _rank(self, player: str) -> None:
        if known := self._best.pop(player, None):
            self.entries.remove(known)
        void_until, checked = self._void_until.get(player, -1), self._checked.get(player, [])
        if standing := [each for each in checked if -each[0].age > void_until]:
            self._best[player] = min(standing)
            insort(self.entries, min(standing))
