"""One ranking as the relays bring and update it, with the last one fetched to fall back on."""

from collections.abc import Callable

from freecell.app.features.rankings.screens import Choice, age_words
from freecell.app.ports import Device
from freecell.app.routes import Period
from freecell.app.services.calendar import today
from freecell.app.services.relay_access import RelayAccess
from freecell.language import _
from freecell.online.contests import Contest, daily_contest, streak_contest, week_contest
from freecell.online.leaderboard import Leaderboard
from freecell.online.own_entries import OwnEntries
from freecell.online.ranking import Ranking, RankingState
from freecell.player import daily
from freecell.player.online_store import OnlineStore
from freecell.scope import Scope
from freecell.ui.words import sentences

_ROWS_AT_ONCE = 13
_SAME_AGE = 60  # seconds; the page gives a stored table's age in minutes


class Fetch:
    def __init__(
        self,
        scope: Scope,
        choice: Choice,
        relays: RelayAccess,
        store: OnlineStore,
        device: Device,
        on_change: Callable[[], None],
        on_owed: Callable[[], None],
    ) -> None:
        """`on_owed` is called if a relay turns out to lack the player's entry."""
        contest = _contest(choice, device)
        self._relays = relays
        self._store = store
        self._device = device
        self._on_change = on_change
        self._name = contest.name + ".friends" * choice.among_friends
        self._kept = store.ranking(self._name)
        self._rows_drawn = 0
        self._more_rows = scope.timer()
        self._pool = relays.hold(scope)
        # Even a question names its player, so someone who has left asks as nobody.
        self.player = relays.key().public if relays.is_ranked else ""
        own = OwnEntries(store, on_owed) if self.player else None
        friends = store.following.players() if choice.among_friends else None
        self._ranking = Ranking(self._pool, contest, self.player, own, friends)
        self._ranking.on_change = on_change
        scope.own(self._ranking.close)

    @property
    def is_loading(self) -> bool:
        return self._ranking.state is RankingState.LOADING

    @property
    def has_failed(self) -> bool:
        return self._ranking.state is RankingState.FAILED

    def to_show(self) -> tuple[Leaderboard, str]:
        """Return the rows, and why they are not simply the present ones, if they are not."""
        found, kept, age = self._ranking.leaderboard(), self._kept, ""
        if not (self.is_loading or self.has_failed):
            if self._pool.is_down:
                return self._in_part(found), self._relays.trouble()
            if self._is_worth_keeping(found):
                self._kept = found._replace(own=None)
                self._store.keep_ranking(self._name, found)
            return self._in_part(found), ""
        if kept and (self.has_failed or len(kept.rows) > len(found.rows)):
            # An old place is not claimed for an entry that has since been deleted.
            found = kept._replace(own=found.own, place=kept.place if found.own else None)
            age = age_words(self._device.now() - kept.fetched_at)
        elif self.has_failed:
            found = found._replace(rows=(), place=None)
        failure = self._relays.trouble() or _("No answer came.")
        return self._in_part(found), sentences(failure if self.has_failed else _("Loading…"), age)

    def _is_worth_keeping(self, found: Leaderboard) -> bool:
        if not (kept := self._kept):
            return True
        # What slow relays have yet to fill in does not replace a longer table.
        if self._ranking.state is RankingState.FILLING and len(found.rows) < len(kept.rows):
            return False
        is_same = found._replace(own=None, fetched_at=kept.fetched_at) == kept
        return not is_same or abs(found.fetched_at - kept.fetched_at) >= _SAME_AGE

    def _in_part(self, leaderboard: Leaderboard) -> Leaderboard:
        """Add a few rows at a time: making all fifty at once would be a long task."""
        self._rows_drawn = min(self._rows_drawn + _ROWS_AT_ONCE, len(leaderboard.rows))
        if self._rows_drawn < len(leaderboard.rows):
            self._more_rows.start(0, self._on_change)
        return leaderboard._replace(rows=leaderboard.rows[: self._rows_drawn])


def _contest(choice: Choice, device: Device) -> Contest:
    now = int(device.now())
    if choice.period is Period.DAY:
        return daily_contest(choice.day, daily)
    if choice.period is Period.WEEK:
        return week_contest(today(device), daily, now)
    return streak_contest(daily, now)
