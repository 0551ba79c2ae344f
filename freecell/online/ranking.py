"""One ranking, fetched from every relay at once, shown as far as it is known, and kept current."""

from collections.abc import Callable, Collection
from enum import Enum

from freecell.online.contests import Contest
from freecell.online.frames import Answer, Answered
from freecell.online.leaderboard import Figure, Leaderboard, Row
from freecell.online.own_entries import OwnEntries
from freecell.online.pool import Pool, Watcher
from freecell.online.ranking_source import RankingSource
from freecell.online.relay import Relay, RelayState
from freecell.online.standings import TOP, Standings
from freecell.online.timing import Chore
from freecell.timer import Timer

MOST_FRIENDS = 100  # as many keys as every relay takes in one filter

_REDRAW_GAP = 0.25
_PATIENCE = 1  # seconds, before what is known is shown in place of what is awaited


class RankingState(Enum):
    LOADING = "loading"  # the rows are genuine, but better ones may come
    FILLING = "filling"  # one relay has given its best, and slower ones may add to it
    DONE = "done"  # every relay that can be reached has given its best
    FAILED = "failed"  # no relay did


class Ranking:
    """Only what relays serve is ranked, the player's own entry too. With `friends`, only they and
    the player are. Until the ranking is closed, `on_change` is called when `state` or
    `leaderboard()` may have changed."""

    def __init__(
        self,
        pool: Pool,
        contest: Contest,
        player: str = "",
        own: OwnEntries | None = None,
        friends: Collection[str] | None = None,
    ) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._pool, self._contest, self._player, self._own = pool, contest, player, own
        self._standings = Standings(contest, pool.crypto)
        # Never empty for friends, since to a relay no authors means all.
        self._authors = [] if friends is None else [player or "0" * 64, *friends][:MOST_FRIENDS]
        self._sources: dict[Relay, RankingSource] = {}
        self._down: set[Relay] = set()
        self._state_drawn = RankingState.LOADING
        self._is_closed = self._has_waited_enough = False
        self._redraw, self._preview, self._patience = (Timer(pool.device) for _ in range(3))
        self._unwatch = pool.watch(
            Watcher(self._note_outages, self._note_outages, self._answered, self._follow_list)
        )
        self._follow_list()
        self._note_outages()

    @property
    def state(self) -> RankingState:
        sources = self._sources.values()
        if not any(source.is_awaited for source in sources):
            return RankingState.DONE if self._has_an_answer() else RankingState.FAILED
        return RankingState.FILLING if self._has_waited_enough else RankingState.LOADING

    def leaderboard(self) -> Leaderboard:
        standings = self._standings
        rows: list[Row] = []
        for place, (_, entry) in enumerate(standings.entries[:TOP], 1):
            is_tied = rows and rows[-1].entry.score == entry.score
            rows.append(Row(rows[-1].rank if is_tied else place, entry))
        place_of_player = self._place()
        players = max(
            self._players_in(self._contest.scores) if standings.cutoff else len(rows),
            place_of_player.number if place_of_player else 0,
        )
        everyone = Figure(players, is_estimate=standings.cutoff is not None)
        own = self._own.store.outbox().holding(self._contest.address) if self._own else None
        now = int(self._pool.device.now())
        return Leaderboard(tuple(rows), players - len(rows), everyone, place_of_player, now, own)

    def close(self) -> None:
        self._is_closed = True
        self._unwatch()
        while self._sources:
            self._sources.popitem()[1].close()
        for timer in (self._redraw, self._preview, self._patience):
            timer.stop()

    def _has_an_answer(self) -> bool:
        return any(source.has_given_its_best for source in self._sources.values())

    def _follow_list(self) -> None:
        pool, standings = self._pool, self._standings
        for relay in self._sources.keys() - pool.relays:
            self._sources.pop(relay).close()
        for relay in pool.relays:
            if relay not in self._sources:
                self._sources[relay] = RankingSource(
                    pool, relay, standings, self._authors, self._player, self._own, self._progress
                )
                self._sources[relay].start()
        self._changed()

    def _note_outages(self) -> None:
        """Whoever was publishing may have given up while a relay was away."""
        back = {relay for relay in self._down if relay.state is RelayState.UP}
        self._down -= back
        self._down.update(relay for relay in self._sources if relay.state is RelayState.DOWN)
        if back and self._own:
            self._own.report_owed_to([relay.url for relay in back])
        self._changed()

    def _answered(self, relay: Relay, answered: Answered) -> None:
        if (
            answered.answer is Answer.ACCEPTED
            and relay in self._sources
            and self._awaits_entry(relay)
        ):
            self._sources[relay].look_for_player(may_mend=False)
        self._changed()

    def _awaits_entry(self, relay: Relay) -> bool:
        """Most accepted events are a search's or a duel's, and are no reason to look."""
        owed = self._own.store.outbox().entries_owed_to(relay.url) if self._own else []
        return any(draft.address == self._contest.address for draft in owed)

    def _players_in(self, scores: range) -> int:
        # Never the sum: a player sends their entry to every relay.
        counts = (source.counts.get(scores, 0) for source in self._sources.values())
        return max([self._standings.players_in(scores), *counts])

    def _place(self) -> Figure | None:
        if not (own := self._standings.entry_of(self._player)):
            return None
        cutoff = self._standings.cutoff
        if cutoff is None or own.score <= cutoff.score:
            return Figure(self._standings.ahead_of(own.score) + 1, is_estimate=False)
        ahead = self._players_in(range(self._contest.scores.start, own.score))
        return Figure(ahead + 1, is_estimate=True)

    def _progress(self) -> None:
        sources = [*self._sources.values()]
        has_one_ended = not all(source.is_searching for source in sources)
        for source in sources if has_one_ended else ():
            source.check_deletions()
            source.follow_standings(self._scores_to_count())
        if self._is_searching() and not self._preview.is_running:
            self._preview.start(_PATIENCE, lambda: self._pool.chores.add(self._check_samples()))
        self._changed()

    def _check_samples(self) -> Chore:
        """A search is taking its time, so rank what it has found so far."""
        for _ in self._standings.check_through(self._contest.scores[-1], self._is_searching):
            self._changed()
            yield

    def _is_searching(self) -> bool:
        return any(source.is_searching for source in self._sources.values())

    def _scores_to_count(self) -> list[range]:
        if not (cutoff := self._standings.cutoff):
            return []
        wanted = [self._contest.scores]
        if (own := self._standings.entry_of(self._player)) and own.score > cutoff.score:
            wanted.append(range(self._contest.scores.start, own.score))
        return wanted

    def _stop_waiting(self) -> None:
        self._has_waited_enough = True
        self._changed()

    def _changed(self) -> None:
        if self._is_closed:
            return
        # An empty table says that nobody is ranked, so it waits for every relay.
        is_worth_showing = self._standings.entries and self._has_an_answer()
        if self.state is RankingState.DONE:
            self._has_waited_enough = True
        elif is_worth_showing and not (self._has_waited_enough or self._patience.is_running):
            self._patience.start(_PATIENCE, self._stop_waiting)
        if self.state is not self._state_drawn:
            self._redraw.start(0, self._draw)
        elif not self._redraw.is_running:
            self._redraw.start(_REDRAW_GAP, self._draw)

    def _draw(self) -> None:
        self._state_drawn = self.state
        self.on_change()
