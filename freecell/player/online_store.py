"""What online play keeps: the player's keys, their entries, an invitation and the last rankings."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from freecell.engine.errors import BadInputError
from freecell.online.identity import Key, checked_key
from freecell.online.invitations import Claim, Hosting, format_hosting, parse_hosting
from freecell.online.leaderboard import Leaderboard, format_leaderboard, parse_leaderboard
from freecell.online.outbox import Outbox, Receipt
from freecell.online.outbox_format import format_outbox, is_address, parse_outbox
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
)
from freecell.store.cache import Cache
from freecell.store.records import Choices, Words
from freecell.store.store import Store

_RANKING = "ranking."
_RANKINGS_KEPT = 6

_Kept = TypeVar("_Kept")


class OnlineStore:
    def __init__(self, store: Store, cache: Cache, now: Callable[[], float]) -> None:
        self.following = Following(store, now)
        self._keys, self._published = Words(store, KEYS), Words(store, PUBLISHED)
        self._state = Choices(store, ONLINE, now)
        self._cache = cache
        self._last_outbox = "", Outbox()  # with its text: years of entries are slow to read

    def keys(self) -> list[Key]:
        """Return every key that the player has had, on any device."""
        keys = []
        for public, secrets in self._keys.items():
            for secret in sorted(secrets):
                with suppress(BadInputError):
                    keys.append(checked_key(secret, public))
        return keys

    def key(self) -> Key | None:
        """Return the key in use. A device that has none takes one that a backup has brought."""
        keys, name = self.keys(), self._state.text(NAME)
        if in_use := next((key for key in keys if key.public == name), None):
            return in_use
        if keys:
            self.use_key(max(keys, key=lambda key: len(self._published.get(key.public) or ())))
        return self.key() if keys else None

    def use_key(self, key: Key) -> None:
        """Play under this key from now on, and answer for what it has published elsewhere."""
        addresses = list(filter(is_address, self._published.get(key.public) or ()))

        def take_on(outbox: Outbox) -> None:
            for address in addresses:
                outbox.receipts.setdefault(address, Receipt("0" * 16, {}))

        self._keys.add(key.public, key.secret)
        self._state.set(NAME, key.public)
        if addresses:
            self.edit_outbox(take_on)

    def outbox(self) -> Outbox:
        """Return it for reading now. Only `edit_outbox` may change it, and does so in place."""
        text = self._state.text(OUTBOX)
        if not text or text != self._last_outbox[0]:
            self._last_outbox = text, _read(text, parse_outbox) or Outbox()
        return self._last_outbox[1]

    def edit_outbox(self, change: Callable[[Outbox], object]) -> None:
        """Make a change on top of what any tab has stored."""
        outbox, self._last_outbox = self.outbox(), ("", Outbox())
        known = set(outbox.receipts)
        change(outbox)
        self._last_outbox = format_outbox(outbox), outbox
        self._state.set(OUTBOX, self._last_outbox[0])
        self._state.set(ENTRIES_WAIT, "yes" * outbox.has_work)
        if (new := outbox.receipts.keys() - known) and (name := self._state.text(NAME)):
            self._published.add(name, *new)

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
