"""What online play keeps: the player's keys, their entries, an invitation and the last rankings."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from freecell.engine.errors import BadInputError
from freecell.online.identity import Key, checked_key
from freecell.online.invitations import Claim, Hosting, format_hosting, parse_hosting
from freecell.online.leaderboard import Leaderboard, format_leaderboard, parse_leaderboard
from freecell.online.outbox import Outbox, Receipt
from freecell.online.outbox_format import is_address
from freecell.player.following import Following
from freecell.player.online_records import (
    ENTRIES_WAIT,
    HOSTING,
    INVITING,
    KEYS,
    NAME,
    ONLINE,
    OUTBOX,
    PUBLISHED,
    SYNC_CODE,
)
from freecell.player.stored_outbox import StoredOutbox
from freecell.store.cache import Cache
from freecell.store.records import Choices, Words
from freecell.store.store import Store

_RETIRED = "retired-"  # then a public key
_RANKING = "ranking."
_RANKINGS_KEPT = 6

_Kept = TypeVar("_Kept")


class OnlineStore:
    def __init__(self, store: Store, cache: Cache, now: Callable[[], float]) -> None:
        self.following = Following(store, now)
        self._keys, self._published = Words(store, KEYS), Words(store, PUBLISHED)
        self._state = Choices(store, ONLINE, now)
        self._cache = cache
        self._outbox = StoredOutbox(self._state, OUTBOX)

    def all_keys(self) -> list[Key]:
        """Return every key that the player has had, on any device."""
        keys = []
        for public, secrets in self._keys.items():
            for secret in sorted(secrets):
                with suppress(BadInputError):
                    keys.append(checked_key(secret, public))
        return keys

    def key(self) -> Key | None:
        """Return the key in use. A device that has none takes one that a backup has brought."""
        keys, name = self.all_keys(), self._state.text(NAME)
        if in_use := next((key for key in keys if key.public == name), None):
            return in_use
        if best := self._best_key():
            self.use_key(best)
        return best

    def use_key(self, key: Key) -> None:
        """Play under this key from now on, and answer for what it has published elsewhere.

        The entries of the key that was in use are withdrawn.
        """
        if (earlier := self._state.text(NAME)) not in ("", key.public):
            self._retire(earlier)
        self._keys.add(key.public, key.secret)
        self._state.set(_RETIRED + key.public, "")
        self._state.set(NAME, key.public)
        self.take_on_entries()

    def take_on_entries(self) -> None:
        """Answer for what the key in use has published from other devices."""

        def take_on(outbox: Outbox) -> None:
            for address in filter(is_address, addresses):
                outbox.receipts.setdefault(address, Receipt("0" * 16, {}))

        if addresses := self._published.get(self._state.text(NAME)) or ():
            self.edit_outbox(take_on)

    def is_synced(self) -> bool:
        return bool(self._state.text(SYNC_CODE))

    def settle_on_one_name(self) -> bool:
        """Use the key that every synced device will pick. Return whether that was a change."""
        if (best := self._best_key()) and best != self.key():
            self.use_key(best)
            return True
        return False

    def retired(self) -> list[tuple[Key, StoredOutbox]]:
        """Return each key that is no longer used here, and whose entries are still to delete."""
        boxes = ((key, StoredOutbox(self._state, _RETIRED + key.public)) for key in self.all_keys())
        return [(key, stored) for key, stored in boxes if stored.outbox().to_delete]

    def outbox(self) -> Outbox:
        return self._outbox.outbox()

    def edit_outbox(self, change: Callable[[Outbox], object]) -> None:
        known = set(self.outbox().receipts)
        self._outbox.edit_outbox(change)
        self._state.set(ENTRIES_WAIT, "yes" * (self.outbox().has_work or bool(self.retired())))
        if (new := self.outbox().receipts.keys() - known) and (name := self._state.text(NAME)):
            self._published.add(name, *new)

    def _best_key(self) -> Key | None:
        def standing(key: Key) -> tuple[int, str]:
            return len(self._published.get(key.public) or ()), key.public

        return max(self.all_keys(), key=standing, default=None)

    def _retire(self, public: str) -> None:
        def carry_wins_over(outbox: Outbox) -> None:
            outbox.receipts, outbox.to_delete, outbox.withdrawals = {}, {}, {}
            outbox.deleted_at = outbox.last_signed = 0

        self._state.set(_RETIRED + public, self._state.text(OUTBOX))
        StoredOutbox(self._state, _RETIRED + public).edit_outbox(Outbox.delete_everything)
        self.edit_outbox(carry_wins_over)

    def hosting(self) -> Hosting | None:
        return _read(self._state.text(HOSTING), parse_hosting)

    def keep_hosting(self, hosting: Hosting) -> None:
        self._state.set(HOSTING, format_hosting(hosting))

    def end_hosting(self) -> None:
        self._state.set(HOSTING, "")
        self._state.set(INVITING, "")

    def end_lapsed_hosting(self, now: float) -> None:
        if (hosting := self.hosting()) and hosting.has_lapsed(now):
            self.end_hosting()

    def take_invitation(self, tab: str) -> None:
        """Host the stored invitation in this tab, and in no other. `tab` is any word of its own."""
        if self.hosting():
            self._state.set(INVITING, tab)

    def is_invitation_taken(self) -> bool:
        return bool(self._state.text(INVITING))

    def is_invitation_elsewhere(self, tab: str) -> bool:
        return (self._state.text(INVITING) or tab) != tab

    def release_invitation(self, tab: str) -> None:
        if self._state.text(INVITING) == tab:
            self._state.set(INVITING, "")

    def claim(self, hosting: Hosting, tab: str) -> Claim:
        if self.hosting() != hosting:
            return Claim.SPENT
        return Claim.HERE if self._state.text(INVITING) == tab else Claim.ELSEWHERE

    def ranking(self, name: str) -> Leaderboard | None:
        return _read(self._cache.get(_RANKING + name), parse_leaderboard)

    def keep_ranking(self, name: str, leaderboard: Leaderboard) -> None:
        def age(key: str) -> float:
            kept = self.ranking(key.removeprefix(_RANKING))
            return kept.fetched_at if kept else 0

        self._cache.set(_RANKING + name, format_leaderboard(leaderboard))
        if len(keys := self._cache.names(_RANKING)) > _RANKINGS_KEPT:
            for key in sorted(keys, key=age)[:-_RANKINGS_KEPT]:
                self._cache.remove(key)


def _read(text: str, parse: Callable[[str], _Kept]) -> _Kept | None:
    try:
        return parse(text) if text else None
    except BadInputError:
        return None
