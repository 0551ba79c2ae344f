"""All that one ranking asks of one relay: its best entries, the player's own, and then the news."""

from collections.abc import Callable, Collection

from freecell.online.deletions import DeletionsQuery, deletions_of_kind, names
from freecell.online.events import FURTHEST_AHEAD, Event, Filter
from freecell.online.own_entries import OwnEntries, Survey, survey
from freecell.online.pool import Pool
from freecell.online.relay import Relay, RelayState
from freecell.online.requests import BACK_OFF
from freecell.online.standings import TOP, Standings
from freecell.online.timing import LONG_AGO, Chore
from freecell.online.top_scores import MOST_EVENTS, TopScoresQuery
from freecell.timer import Cancel, Timer

_RECOUNT_GAP = 60  # seconds
_LONGEST_PAUSE = 900


class RankingSource:
    """Adds what it finds to `standings`, which it shares with the other relays' sources."""

    def __init__(
        self,
        pool: Pool,
        relay: Relay,
        standings: Standings,
        authors: Collection[str],
        player: str,
        own: OwnEntries | None,
        on_progress: Callable[[], None],
    ) -> None:
        self.has_given_its_best = False  # at least once
        self.counts: dict[range, int] = {}  # of the entries that it holds, for some scores
        self._pool, self._relay, self._standings = pool, relay, standings
        self._contest = standings.contest
        self._authors, self._player, self._own = authors, player, own
        self._on_progress = on_progress
        self._scores = TopScoresQuery(relay, pool.chores, standings, authors, self._progress)
        self._deletions = DeletionsQuery(pool, relay, standings, on_progress)
        self._looking: Cancel | None = None  # for the player's own entry
        self._counting: dict[range, Cancel] = {}
        self._has_sampled = self._has_been_live = self._is_closed = False
        self._searched_at = LONG_AGO
        self._pause = BACK_OFF  # before a search that has failed is tried again
        self._news_left = MOST_EVENTS
        self._retry, self._recount = Timer(pool.device), Timer(pool.device)
        self._cancels: list[Cancel] = [self._retry.stop, self._recount.stop]

    @property
    def is_searching(self) -> bool:
        return not self._scores.has_ended

    @property
    def is_awaited(self) -> bool:
        is_asking = self.is_searching or bool(self._looking) or self._deletions.is_asking
        return is_asking and self._relay.state is not RelayState.DOWN

    def start(self) -> None:
        kind, address = self._contest.kind, self._contest.address
        entries = Filter([kind], [address], self._authors, tag="d")
        deletions = deletions_of_kind(kind, self._authors)
        # The search is asked for first: some relays answer only a few requests promptly.
        self._search()
        self._cancels.append(self._relay.follow(entries, self._hear, self._catch_up))
        self._cancels.append(self._relay.follow(deletions, self._hear, lambda: None))

    def close(self) -> None:
        self._is_closed = True
        self._scores.stop()
        self._deletions.stop()
        self._stop_looking()
        for cancel in (*self._cancels, *self._counting.values()):
            cancel()

    def check_deletions(self) -> None:
        self._deletions.catch_up()

    def follow_standings(self, scores_to_count: Collection[range]) -> None:
        """Once the search is done, fill the places that deletions have freed, and then count."""
        if self.is_searching or self._scores.has_failed:
            return
        if self._scores.withdrawals != self._standings.withdrawals:
            self._scores.start()
            return
        for scores in scores_to_count:
            if scores not in self._counting:
                self._count(scores)

    def look_for_player(self, *, may_mend: bool) -> None:
        """Their entry may be far below the table."""

        def read(found: Survey | None) -> Chore:
            if self._looking is not cancel:
                return
            # Not after a write: a relay that drops entries would be written to for ever.
            if found and self._own and self._own.enter(found) and may_mend:
                self._own.on_owed()
            for event in found.newest.values() if found else ():
                yield from self._standings.check(event)
            if self._looking is cancel:
                self._looking = None
                self._on_progress()

        if self._player:
            self._stop_looking()
            self._looking = cancel = survey(
                self._pool,
                self._relay,
                self._player,
                [self._contest.address],
                lambda found: self._pool.chores.add(read(found)),
            )

    def _stop_looking(self) -> None:
        if self._looking:
            self._looking()
        self._looking = None

    def _search(self) -> None:
        self._retry.stop()
        self._searched_at = self._pool.device.monotonic()
        self._scores.stop()
        self._scores = TopScoresQuery(
            self._relay, self._pool.chores, self._standings, self._authors, self._progress
        )
        self._scores.start()
        self._deletions.start_over()
        self.look_for_player(may_mend=not self.has_given_its_best)

    def _search_again(self) -> None:
        self._search()
        self._count_again()

    def _catch_up(self) -> None:
        """Whatever was published while we could not hear has to be searched for."""
        has_missed, self._has_been_live = self._has_been_live, True
        if self._scores.has_failed and not self._scores.is_spent:
            self._search_again()
        elif has_missed:
            # However often the connection drops, a finished search is redone once a minute.
            rested = self._pool.device.monotonic() - self._searched_at
            self._retry.start(BACK_OFF - rested, self._search_again)

    def _progress(self) -> None:
        if self._scores.has_ended and not self._scores.has_failed:
            self.has_given_its_best, self._pause = True, BACK_OFF
        elif self._scores.has_failed and not self._scores.is_spent:
            self._retry.start(self._pause, self._search_again)
            self._pause = min(2 * self._pause, _LONGEST_PAUSE)
        self._on_progress()

    def _hear(self, event: Event) -> None:
        if self._news_left and event.created_at <= self._pool.now() + FURTHEST_AHEAD:
            self._news_left -= 1
            self._pool.chores.add(self._read_news(event))

    def _read_news(self, event: Event) -> Chore:
        standings = self._standings
        if event.kind == self._contest.kind:
            yield from standings.replace_with(event)
        elif names(event, self._contest.address):
            standings.honour(event)
        else:
            return
        if not self._is_closed:
            if not self._recount.is_running:
                self._recount.start(_RECOUNT_GAP, self._count_again)
            self._on_progress()

    def _count_again(self) -> None:
        while self._counting:
            self._counting.popitem()[1]()
        self._on_progress()

    def _count(self, scores: range) -> None:
        def note(number: int | None) -> None:
            if number is not None:
                served = self._scores.served
                junk = sum(served.get(event, -1) in scores for event in self._standings.rejected)
                self.counts[scores] = number - junk
            elif not self._has_sampled:
                self._sample_the_rest()
            self._on_progress()

        self._counting[scores] = self._relay.count(self._filter(scores), note)

    def _sample_the_rest(self) -> None:
        """A relay that cannot count can still show who is below the table, if they are few."""

        def note(events: list[Event] | None) -> None:
            for event in events or ():
                if (score := self._contest.claimed_score(event)) is not None:
                    self._standings.add(event, score)
            self._on_progress()

        self._has_sampled = True
        if cutoff := self._standings.cutoff:
            rest = self._filter(range(cutoff.score, self._contest.scores.stop))
            self._cancels.append(self._relay.fetch(rest._replace(limit=TOP), note))

    def _filter(self, scores: range) -> Filter:
        return Filter([self._contest.kind], self._contest.topics(scores), self._authors)
