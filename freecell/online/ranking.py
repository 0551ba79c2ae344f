"""One ranking, fetched from every relay at once, and shown as far as it is known."""

from collections.abc import Callable, Collection
from enum import Enum

from freecell.online.contests import Contest
from freecell.online.deletions import DeletionsQuery
from freecell.online.events import Filter
from freecell.online.frames import Answer, Answered
from freecell.online.leaderboard import Figure, Leaderboard, Row
from freecell.online.own_entries import OwnEntries, Survey, survey
from freecell.online.pool import Pool, Watcher
from freecell.online.relay import Relay, RelayState
from freecell.online.standings import TOP, Standings
from freecell.online.timing import Chore
from freecell.online.top_scores import TopScoresQuery
from freecell.timer import Cancel, Timer

MOST_FRIENDS = 100  # as many keys as every relay takes in one filter

_REDRAW_GAP = 0.25


class RankingState(Enum):
    LOADING = "loading"  # the rows are genuine, but better ones may come
    DONE = "done"  # every relay that can be reached has given its best
    FAILED = "failed"  # no relay did


class Ranking:
    """Only what relays serve is ranked, the player's own entry too. With `friends`, only they and
    the player are. `on_change` is called when `state` or `leaderboard()` may have changed."""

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
        self._counts: dict[range, int] = {}  # the most that any one relay holds, for some scores
        self._counted: set[tuple[Relay, range]] = set()
        self._scores: dict[Relay, TopScoresQuery] = {}
        self._deletions: dict[Relay, DeletionsQuery] = {}
        self._looking: dict[Relay, Cancel] = {}  # for the player's own entry
        self._redraw = Timer(pool.device)
        watcher = Watcher(
            on_relay_down=self._changed, on_answer=self._answered, on_new_list=self._follow_list
        )
        self._cancels = [pool.watch(watcher), self._redraw.stop]
        self._follow_list()

    @property
    def state(self) -> RankingState:
        for relay, query in self._scores.items():
            is_asking = relay in self._looking or self._deletions[relay].is_asking
            if (is_asking or not query.has_ended) and relay.state is not RelayState.DOWN:
                return RankingState.LOADING
        is_done = any(query.has_ended and not query.has_failed for query in self._scores.values())
        return RankingState.DONE if is_done else RankingState.FAILED

    def leaderboard(self) -> Leaderboard:
        standings = self._standings
        rows: list[Row] = []
        for place, (_, entry) in enumerate(standings.entries[:TOP], 1):
            is_tied = rows and rows[-1].entry.score == entry.score
            rows.append(Row(rows[-1].rank if is_tied else place, entry))
        more, place_of_player = self._more(), self._place()
        players = max(
            len(rows) + more,
            len(standings.entries),
            place_of_player.number if place_of_player else 0,
            self._counts.get(self._contest.scores, 0),
        )
        everyone = Figure(players, is_estimate=standings.cutoff is not None)
        own = self._own.store.outbox().holding(self._contest.address) if self._own else None
        now = int(self._pool.device.now())
        return Leaderboard(tuple(rows), more, everyone, place_of_player, now, own)

    def close(self) -> None:
        for relay in [*self._scores]:
            self._leave(relay)
        for cancel in self._cancels:
            cancel()

    def _follow_list(self) -> None:
        pool, standings = self._pool, self._standings
        for relay in self._scores.keys() - pool.relays:
            self._leave(relay)
        for relay in pool.relays:
            if relay not in self._scores:
                self._deletions[relay] = DeletionsQuery(pool, relay, standings, self._progress)
                self._scores[relay] = TopScoresQuery(
                    relay, pool.chores, standings, self._authors, self._progress
                )
                self._look_for_player(relay, is_first_look=True)
                self._scores[relay].start()
        self._changed()

    def _leave(self, relay: Relay) -> None:
        self._scores.pop(relay).stop()
        self._deletions.pop(relay).stop()
        self._looking.pop(relay, lambda: None)()

    def _look_for_player(self, relay: Relay, *, is_first_look: bool) -> None:
        """Their entry may be far below the table."""

        def read(found: Survey | None) -> Chore:
            # Only once: a relay that takes entries and drops them would be written to for ever.
            if found and self._own and self._own.enter(found) and is_first_look:
                self._own.on_owed()
            for event in found.newest.values() if found else ():
                yield from self._standings.check(event)
            if self._looking.get(relay) is cancel:
                del self._looking[relay]
                self._progress()

        if self._player:
            self._looking.pop(relay, lambda: None)()
            self._looking[relay] = cancel = survey(
                self._pool,
                relay,
                self._player,
                [self._contest.address],
                lambda found: self._pool.chores.add(read(found)),
            )

    def _answered(self, relay: Relay, answered: Answered) -> None:
        if answered.answer is Answer.ACCEPTED and relay in self._scores:
            self._look_for_player(relay, is_first_look=False)
        self._changed()

    def _more(self) -> int:
        if not (cutoff := self._standings.cutoff):
            return 0
        counted = self._counts.get(range(cutoff.score, cutoff.score + 1), 0)
        tied = max(self._standings.players_at(cutoff.score), counted)
        return self._standings.ahead_of(cutoff.score) + tied - TOP

    def _place(self) -> Figure | None:
        if not (own := self._standings.entry_of(self._player)):
            return None
        ahead, cutoff = self._standings.ahead_of(own.score), self._standings.cutoff
        if cutoff is None or own.score <= cutoff.score:
            return Figure(ahead + 1, is_estimate=False)
        counted = self._counts.get(range(self._contest.scores.start, own.score), 0)
        return Figure(max(ahead, TOP + self._more(), counted) + 1, is_estimate=True)

    def _progress(self) -> None:
        done = [query for query in self._scores.values() if query.has_ended]
        for deletions in self._deletions.values() if done else ():
            deletions.catch_up()
        for query in (each for each in done if not each.has_failed):
            if query.withdrawals != self._standings.withdrawals:
                query.start()
                continue
            for scores in self._scores_to_count():
                if (query.relay, scores) not in self._counted:
                    self._counted.add((query.relay, scores))
                    self._count(query, scores)
        self._changed()

    def _scores_to_count(self) -> list[range]:
        if not (cutoff := self._standings.cutoff):
            return []
        wanted = [self._contest.scores, range(cutoff.score, cutoff.score + 1)]
        if (own := self._standings.entry_of(self._player)) and own.score > cutoff.score:
            wanted.append(range(self._contest.scores.start, own.score))
        return wanted

    def _count(self, query: TopScoresQuery, scores: range) -> None:
        def note(number: int | None) -> None:
            rejected = self._standings.rejected
            junk = sum(query.served.get(event, -1) in scores for event in rejected)
            # Never the sum: a player sends their entry to every relay.
            self._counts[scores] = max(self._counts.get(scores, 0), (number or 0) - junk)
            self._changed()

        filter = Filter([self._contest.kind], self._contest.topics(scores), self._authors)
        self._cancels.append(query.relay.count(filter, note))

    def _changed(self) -> None:
        if self.state is not RankingState.LOADING:
            self._redraw.start(0, lambda: self.on_change())
        elif not self._redraw.is_running:
            self._redraw.start(_REDRAW_GAP, lambda: self.on_change())
