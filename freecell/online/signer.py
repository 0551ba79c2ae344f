"""Signs the player's entries and deletions, each dated so that it takes effect."""

from freecell.online.contests import Draft
from freecell.online.events import FURTHEST_AHEAD, Event, Tags, unsigned
from freecell.online.identity import Key
from freecell.online.outbox import Outbox, OutboxStore
from freecell.online.pool import Pool

_MINUTE = 60
_LEEWAY = 600  # seconds from the clock that relays still take


class Signer:
    def __init__(self, pool: Pool, key: Key, store: OutboxStore) -> None:
        self.player = key.public
        self._pool, self._key, self._store = pool, key, store
        self._entries: dict[str, Event] = {}  # one copy for all the relays: a reader checks it once

    def date_deletion(self) -> None:
        """Give a new deletion its date, or one from a clock that was far ahead a better."""
        now = self._pool.now()

        def is_undated(time: int | None) -> bool:
            return time is None or time > now + FURTHEST_AHEAD

        def date(outbox: Outbox) -> None:
            time = max(now, min(outbox.last_signed, now + _LEEWAY) + 1)
            if is_undated(outbox.deleted_at):
                outbox.deleted_at = time
            for address, withdrawal in outbox.withdrawals.items():
                if is_undated(withdrawal.at):
                    outbox.withdrawals[address] = withdrawal._replace(at=time)

        outbox = self._store.outbox()
        times = (outbox.deleted_at, *(each.at for each in outbox.withdrawals.values()))
        if any(map(is_undated, times)):
            self._store.edit_outbox(date)

    def entry(self, draft: Draft, after: int) -> Event:
        """Return an event that is dated later than `after`."""
        known, now = self._entries.get(draft.address), self._pool.now()
        if not (
            known
            and known.content == draft.content
            and known.created_at > after
            and abs(known.created_at - now) < _LEEWAY
        ):
            # Later than another tab's, which may still be on its way; but not after a wrong clock.
            last = self._store.outbox().last_signed
            time = max(now, after + 1, last + 1 if last < now + _MINUTE else 0)
            known = self.dated(time, draft.kind, draft.tags, draft.content)
            self._entries[draft.address] = known
        return known

    def dated(self, time: int, kind: int, tags: Tags, content: str = "") -> Event:
        event = unsigned(self.player, time, kind, tags, content)
        return event._replace(sig=self._pool.crypto.sign(event, self._key.secret))
