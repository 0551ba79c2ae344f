"""What online play keeps on the device: a key, friends, entries, duels and the last rankings."""

from collections.abc import Callable
from typing import TypeVar

from freecell.documents import NewerVersionError, is_newer
from freecell.engine.errors import BadInputError
from freecell.online.duel_save import DuelSave, format_duel, parse_duel
from freecell.online.identity import Key, format_key, parse_key
from freecell.online.invitations import Claim, Hosting, format_hosting, parse_hosting
from freecell.online.leaderboard import Leaderboard, format_leaderboard, parse_leaderboard
from freecell.online.outbox import Outbox
from freecell.online.outbox_format import VERSION, format_outbox, parse_outbox
from freecell.player.following import Following
from freecell.player.saves import DUEL_KEY
from freecell.player.storage import ENTRIES_WAIT, INVITING, Storage

_RANKINGS_KEPT = 6

_Kept = TypeVar("_Kept")


class OnlineStore:
    def __init__(self, storage: Storage) -> None:
        self.following = Following(storage)
        self._storage = storage
        self._last_outbox = "", Outbox()  # with its text: years of entries are slow to read

    def key(self) -> Key | None:
        return self._read("key", parse_key)

    def keep_key(self, key: Key) -> None:
        self._write("key", format_key(key))

    def outbox(self) -> Outbox:
        """Return it for reading now. Only `edit_outbox` may change it, and does so in place."""
        text = self._storage.get("outbox") or ""
        if not text or text != self._last_outbox[0]:
            self._last_outbox = text, self._read("outbox", parse_outbox) or Outbox()
        return self._last_outbox[1]

    def keep_outbox(self, outbox: Outbox) -> None:
        self._write("outbox", format_outbox(outbox))
        self._storage.set_flag(ENTRIES_WAIT, outbox.has_work)

    def edit_outbox(self, change: Callable[[Outbox], object]) -> None:
        """Make a change on top of what any tab has stored."""

        def edited(text: str) -> str:
            (last_text, outbox), self._last_outbox = self._last_outbox, ("", Outbox())
            try:
                if not text or text != last_text:
                    outbox = parse_outbox(text) if text else Outbox()
            except BadInputError:
                return text
            change(outbox)
            self._last_outbox = format_outbox(outbox), outbox
            return self._last_outbox[0]

        self.outbox()  # sets aside one that cannot be read
        self._storage.edit("outbox", edited)
        self._storage.set_flag(ENTRIES_WAIT, self.outbox().has_work)

    def hosting(self) -> Hosting | None:
        return self._read("hosting", parse_hosting)

    def keep_hosting(self, hosting: Hosting) -> None:
        self._write("hosting", format_hosting(hosting))

    def end_hosting(self) -> None:
        self._remove("hosting")
        self._storage.remove(INVITING)

    def take_invitation(self, tab: str) -> None:
        """Host the stored invitation in this tab, and in no other. `tab` is any word of its own."""
        if self.hosting():
            self._storage.set(INVITING, tab)

    def is_invitation_taken(self) -> bool:
        return bool(self._storage.get(INVITING))

    def is_invitation_elsewhere(self, tab: str) -> bool:
        return (self._storage.get(INVITING) or tab) != tab

    def release_invitation(self, tab: str) -> None:
        if self._storage.get(INVITING) == tab:
            self._storage.remove(INVITING)

    def claim(self, hosting: Hosting, tab: str) -> Claim:
        if self.hosting() != hosting:
            return Claim.SPENT
        return Claim.HERE if self._storage.get(INVITING) == tab else Claim.ELSEWHERE

    def duel(self, id: str) -> DuelSave | None:
        return self._read(DUEL_KEY + id, parse_duel)

    def keep_duel(self, id: str, duel: DuelSave) -> None:
        self._write(DUEL_KEY + id, format_duel(duel))

    def drop_duel(self, id: str) -> None:
        self._remove(DUEL_KEY + id)

    def duel_text(self, id: str) -> str | None:
        return self._storage.get(DUEL_KEY + id)

    def ranking(self, name: str) -> Leaderboard | None:
        return self._read(f"ranking.{name}", parse_leaderboard)

    def keep_ranking(self, name: str, leaderboard: Leaderboard) -> None:
        if self._is_ours(f"ranking.{name}"):
            self._storage.cache(f"ranking.{name}", format_leaderboard(leaderboard))
        keys = self._storage.starting_with("ranking.")
        if len(keys) > _RANKINGS_KEPT:
            leaderboards = {key: self._read(key, parse_leaderboard) for key in keys}
            ages = {key: kept.fetched_at for key, kept in leaderboards.items() if kept}
            for key in sorted(ages, key=ages.__getitem__)[:-_RANKINGS_KEPT]:
                self._storage.remove(key)

    def _read(self, name: str, parse: Callable[[str], _Kept]) -> _Kept | None:
        if text := self._storage.get(name):
            try:
                return parse(text)
            except NewerVersionError:
                pass
            except BadInputError:
                self._storage.set_aside(name)
        return None

    def _write(self, name: str, text: str) -> None:
        if self._is_ours(name):
            self._storage.set(name, text)

    def _remove(self, name: str) -> None:
        if self._is_ours(name):
            self._storage.remove(name)

    def _is_ours(self, name: str) -> bool:
        return not is_newer(self._storage.get(name) or "", than=VERSION if name == "outbox" else 1)
